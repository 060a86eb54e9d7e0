//! Which commands work where. Within a scope no two can share a key.

use super::Command::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Score,
    Games,
    Stats,
    Practice,
    Season,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Score,
    BowlerMenu,
    FormatMenu,
    MoveMenu,
    Games,
    Replay,
    Importing,
    Stats,
    Drills,
    Reading,
    Choosing,
    Setting,
    Aiming,
    Feedback,
    Exploring,
    Shooting,
    Season,
    Grid,
    Form,
    Page,
}

impl Tab {
    pub const ALL: [Tab; 5] = [Tab::Score, Tab::Games, Tab::Stats, Tab::Practice, Tab::Season];

    pub fn scopes(self) -> &'static [Scope] {
        use Scope::*;
        match self {
            Tab::Score => &[Score, BowlerMenu, FormatMenu, MoveMenu],
            Tab::Games => &[Games, Replay, Importing],
            Tab::Stats => &[Stats],
            Tab::Practice => {
                &[Drills, Reading, Choosing, Setting, Aiming, Feedback, Exploring, Shooting]
            }
            Tab::Season => &[Season, Grid],
        }
    }

    pub fn commands(self) -> impl Iterator<Item = Command> {
        self.scopes().iter().flat_map(|scope| scope.commands())
    }
}

const THROUGH_A_LIST: &[Command] = &[Up, Down, PageUp, PageDown, First, Last];

impl Scope {
    pub fn all() -> impl Iterator<Item = Scope> {
        let on_screens = Tab::ALL.into_iter().flat_map(Tab::scopes).copied();
        [Scope::Everywhere].into_iter().chain(on_screens).chain([Scope::Form, Scope::Page])
    }

    pub fn title(self) -> &'static str {
        match self {
            Scope::Everywhere => "Everywhere",
            Scope::Score => "Score",
            Scope::BowlerMenu => "Score: the bowler's menu",
            Scope::FormatMenu => "Score: the menu of formats",
            Scope::MoveMenu => "Score: moving a frame",
            Scope::Games => "Games",
            Scope::Replay => "Games: a replay",
            Scope::Importing => "Games: a file to import",
            Scope::Stats => "Stats",
            Scope::Drills => "Practice",
            Scope::Reading => "Practice: Read it",
            Scope::Choosing => "Practice: choosing an answer",
            Scope::Setting => "Practice: Set it",
            Scope::Aiming => "Practice: Shoot it",
            Scope::Feedback => "Practice: after an answer",
            Scope::Exploring => "Practice: Explore",
            Scope::Shooting => "Practice: at the lane",
            Scope::Season => "Season",
            Scope::Grid => "Season: a paper recap",
            Scope::Form => "Forms",
            Scope::Page => "Pages",
        }
    }

    /// The command that opens it, if it is a menu.
    pub fn opened_by(self) -> Option<Command> {
        match self {
            Scope::BowlerMenu => Some(More),
            Scope::FormatMenu => Some(ScoringFormat),
            Scope::MoveMenu => Some(MoveFrame),
            _ => None,
        }
    }

    /// Whether it is a dialog's, where the keys that work everywhere else do not.
    pub fn is_modal(self) -> bool {
        self.opened_by().is_some() || matches!(self, Scope::Form | Scope::Page)
    }

    #[rustfmt::skip]
    pub fn commands(self) -> impl Iterator<Item = Command> + Clone {
        let groups: &[&[Command]] = match self {
            Scope::Everywhere => &[&[NextScreen, PreviousScreen, Palette, Help, Quit, Suspend]],
            Scope::Score => &[
                &Command::PINS,
                &[Record, Strike, Spare, Miss, Foul, Unseen, Invert, Unmark],
                &[CountMode, MarkSplit, MarkWashout, Total, Undo, Redo],
                &[EarlierThrow, LaterThrow, FillGap, Clear, MoveFrame, Cancel],
                &[PreviousBowler, NextBowler, LeftLane, RightLane, PreviousGame, NextGame],
                &[More, AddBowler, Details, League, Recap, NewSeries, OpenUnfinished],
                &[ChooseBall, PractiseCostliest, ShowShot, Scoreboard, Forecast],
            ],
            Scope::BowlerMenu => &[
                &[BallAndNotes, LastGameNotes, ScoringFormat, Total, FramesInstead],
                &[CatchUp, JoinLate, Absent, Vacancy, GoHome, BowlEarlier, Substitute, RemoveBowler],
                &[BowlerRecord, AddBowler, Details, League, PreviousGame, NextGame, Recap, NewSeries, Quit],
            ],
            Scope::FormatMenu => &[&[StandardScoring, NoTap9, NoTap8, NoTap7, CurrentFrame]],
            Scope::MoveMenu => &[&[ShiftDown, ShiftUp]],
            Scope::Games => &[
                THROUGH_A_LIST,
                &[Left, Right, Replay, Continue, Details, Rename, Delete, Undo, Redo, History, Recap],
                &[Notes, Search, Filter, Sort, Bin, Import, Cancel],
            ],
            Scope::Replay => &[
                &[EarlierThrow, LaterThrow, Step, First, Last, PreviousBowler, NextBowler],
                &[PreviousGame, NextGame, Deciding, ShowShot, Continue, Notes, Recap, Cancel],
            ],
            Scope::Importing => &[THROUGH_A_LIST, &[Left, Right, ChooseRole, ImportOptions, ImportReplacing, ImportAdding, Confirm, Cancel]],
            Scope::Stats => &[
                &[Left, Right, Overview, Trends, Leaves, Misses, Compare, Highs, Bowlers, AtTheLane],
                THROUGH_A_LIST,
                &[OpenRow, DrillLeave, LeaveTrend, ShowShot, GroupBy, Sort],
                &[Lineup, TickBowler, TickEverybody, TeamSize],
                &[ChooseBowler, Filter, BakerThrows, Report, Definitions, Undo, Redo, Cancel],
            ],
            Scope::Drills => &[
                &[TodaysPractice, SameDrill, ReadIt, CallIt, SetIt, NameIt, ShootIt, SpotIt],
                &[ShootSpares, Explore, ShowProgress],
                &[ChooseBowler, SomebodyElse, SwitchHand, LeavePool, Timed, RackView, Undo, Cancel],
            ],
            Scope::Reading => &[&Command::PINS, &[Proceed, Unmark, Invert, RackView, Cancel]],
            Scope::Choosing => &[
                &[CallSplit, CallWashout, CallMakeable, Answer1, Answer2, Answer3, Answer4],
                &[RackView, Cancel],
            ],
            Scope::Setting => &[&[Left, Right, Up, Down, SetPin, GiveAnswer, Unmark, Cancel]],
            Scope::Aiming => &[&[Left, Right, Up, Down, Proceed, Cancel]],
            Scope::Feedback => &[&[Proceed, ShowShot, Cancel]],
            Scope::Exploring => &[
                &Command::PINS,
                &[Left, Right, Up, Down, Roll, Clear, StartOver, Unmark, Invert, ShootSpares, Cancel],
            ],
            Scope::Shooting => &[&[Made, Missed, Up, Down, Roll, ChooseLeaves, Undo, Redo, Cancel]],
            Scope::Season => &[
                &[LeagueNight, PaperRecap, Left, Right, Standings, Matches, Averages, SeasonHighs, Schedule],
                THROUGH_A_LIST,
                &[PreviousWeek, NextWeek, OpenRow, WeeklySheet, CorrectScores, SetPoints, BowledAhead],
                &[Arrange, MakeSchedule, Publish, Corrections, Rescore, LeaveAsBowled, Undo, Redo],
                &[AddTeam, Substitutes, SeasonRules, Gather, NewSeason, ChooseSeason, DeleteSeason],
            ],
            Scope::Grid => &[
                &[Confirm, Left, Right, Up, Down, Unmark, Clear, Absent, Vacancy, Substitute],
                &[HandicapByHand, Details, Undo, Redo, Cancel],
            ],
            Scope::Form => &[&[Confirm, AsLastTime, AddLeagueRules, Cancel]],
            Scope::Page => &[THROUGH_A_LIST, &[Copy, Cancel]],
        };
        groups.iter().copied().flatten().copied()
    }
}

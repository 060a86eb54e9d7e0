//! The table of commands. Each has a name, which settings files and the palette use, and a sentence
//! for the help.

use crate::rules::Pin;

/// Declares [`Command`] from rows that each have a variant, a name and a sentence.
macro_rules! commands {
    ($($command:ident $name:literal $sentence:literal)*) => {
        /// Something that the user can ask for, by a key, a click, a menu or the palette.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Command {
            $(#[doc = $sentence] $command),*
        }

        impl Command {
            pub const ALL: &[Command] = &[$(Command::$command),*];

            /// The name by which settings files and the palette know this command.
            pub const fn name(self) -> &'static str {
                match self { $(Command::$command => $name),* }
            }

            /// What this command does, in a sentence for the user.
            pub const fn sentence(self) -> &'static str {
                match self { $(Command::$command => $sentence),* }
            }
        }
    };
}

commands! {
    // Everywhere.
    NextScreen "next-screen" "The next screen."
    PreviousScreen "previous-screen" "The screen before."
    Palette "palette" "Find a command by its name, and run it."
    Help "help" "Help."
    Quit "quit" "Quit. Everything is already saved."
    Suspend "suspend" "Suspend, back to the shell."
    Undo "undo" "Undo the last change, and again for the one before."
    Redo "redo" "Redo what was undone."
    History "history" "List the imports, renames and other large changes, to undo or redo one."
    Cancel "cancel" "Go back: drop the marks, the selection, the filter or the drill."

    // Marking pins.
    Pin1 "pin-1" "Mark or unmark the 1 pin."
    Pin2 "pin-2" "Mark or unmark the 2 pin."
    Pin3 "pin-3" "Mark or unmark the 3 pin."
    Pin4 "pin-4" "Mark or unmark the 4 pin."
    Pin5 "pin-5" "Mark or unmark the 5 pin."
    Pin6 "pin-6" "Mark or unmark the 6 pin."
    Pin7 "pin-7" "Mark or unmark the 7 pin."
    Pin8 "pin-8" "Mark or unmark the 8 pin."
    Pin9 "pin-9" "Mark or unmark the 9 pin."
    Pin10 "pin-10" "Mark or unmark the 10 pin."
    Unmark "unmark" "Take back the last pin marked, or digit typed."
    Invert "invert" "Invert the marks, for a throw that took few pins."

    // Throws.
    Record "record" "Record the marked pins as left standing."
    Strike "strike" "A strike, or a spare on a spare attempt."
    Spare "spare" "A spare. With pins marked on a first throw: that leave and its spare."
    Miss "miss" "A miss or gutter ball. With pins marked it is only the dash in 3-10."
    Foul "foul" "A foul."
    Unseen "unseen" "A throw that nobody saw: a gap, to fill later."
    CountMode "count-mode" "Count mode on or off. A digit is then the pins knocked down."
    MarkSplit "mark-split" "In count mode, the next count is a split."
    MarkWashout "mark-washout" "In count mode, the next count is a washout."
    Total "total" "Enter this bowler's game as a total only."

    // Looking and correcting.
    EarlierThrow "earlier-throw" "Select the throw before."
    LaterThrow "later-throw" "Select the throw after."
    Clear "clear" "Clear the selected throw or score, or the rack."
    FillGap "fill-gap" "Select the first throw that is still to be filled in."
    MoveFrame "move-frame" "Move the selected frame, or a run from it, to another row."
    ShiftDown "shift-down" "Move the frame and all since one row down: a frame was missed."
    ShiftUp "shift-up" "Move the frame and all since one row up, over the frame before."
    PreviousBowler "previous-bowler" "The row above."
    NextBowler "next-bowler" "The row below."
    LeftLane "left-lane" "With two teams, whoever is next on the left lane."
    RightLane "right-lane" "With two teams, whoever is next on the right lane."
    PreviousGame "previous-game" "The game before."
    NextGame "next-game" "The next game."

    // The series.
    AddBowler "add-bowler" "Add bowlers, with commas between their names."
    Details "details" "Edit the series' names and details."
    League "league" "League set-up: teams, handicap and points."
    ShowShot "show-shot" "Watch the shot for the leave, in a simulation."
    Scoreboard "scoreboard" "The scoreboard in large digits, or the sheet again."
    Forecast "forecast" "The forecast on or off."
    Recap "recap" "A recap to paste into a chat."
    NewSeries "new-series" "Start a new series."
    OpenUnfinished "open-unfinished" "Open the unfinished series that is offered at the start."
    More "more" "More for this bowler: ball, notes, scoring format, absent, late, substitute."

    // One bowler.
    Line "line" "Note this bowler's line on this lane: where they stand, and where they aim."
    LastLine "last-line" "Start on the line that this bowler began with last time here."
    SpareBook "spare-book" "This bowler's own feet, target and ball for each spare."
    ChooseBall "choose-ball" "Pick a ball from this bowler's bag: on a spare attempt, the spare ball."
    PractiseCostliest "practise-costliest" "Practise the leave that has cost this bowler the most in this series."
    BallAndNotes "ball-and-notes" "The ball in use, and notes on the frame and the game."
    LastGameNotes "last-game-notes" "Between games, notes on the one that has just ended."
    BowlerRecord "bowler-record" "This bowler's hand and usual balls, and whose laptop this is."
    ScoringFormat "scoring-format" "Choose standard, no-tap or current-frame scoring."
    FramesInstead "frames-instead" "Enter frames in place of a total."
    CatchUp "catch-up" "A late bowler is here, and catches up."
    JoinLate "join-late" "A late bowler is here, and joins at this frame."
    Absent "absent" "This bowler is absent."
    Vacancy "vacancy" "This place is a vacancy."
    GoHome "go-home" "This bowler goes home."
    BowlEarlier "bowl-earlier" "This bowler goes one place earlier in the order."
    Substitute "substitute" "A substitute takes over."
    RemoveBowler "remove-bowler" "Take this bowler out of the lineup."
    StandardScoring "standard-scoring" "Standard scoring."
    NoTap9 "no-tap-9" "No-tap: nine pins on a first throw are a strike."
    NoTap8 "no-tap-8" "No-tap: eight pins on a first throw are a strike."
    NoTap7 "no-tap-7" "No-tap: seven pins on a first throw are a strike."
    CurrentFrame "current-frame-scoring" "Current-frame scoring: a strike is 30."

    // Lists.
    Up "up" "Move up."
    Down "down" "Move down."
    Left "left" "Move left: the game, page or pin before."
    Right "right" "Move right: the game, page or pin after."
    PageUp "page-up" "Move up a page."
    PageDown "page-down" "Move down a page."
    First "first" "Go to the first."
    Last "last" "Go to the last."
    Filter "filter" "Filter by bowler, team, dates, event, centre, pattern, ball, lane, game or format."
    Sort "sort" "Sort another way."
    ChooseBowler "choose-bowler" "Choose another bowler."

    // Games.
    Replay "replay" "Step through the series, throw by throw."
    Step "step" "On to the next throw."
    MovesOrChart "moves-or-chart" "Show the night's moves or the chart, where only one fits."
    Deciding "deciding-throw" "Go to the next of the throws that decided the game."
    Notes "notes" "Read all the series' notes."
    Continue "continue" "Continue or correct it on the Score screen."
    Rename "rename" "Rename a bowler everywhere, or merge two spellings."
    Delete "delete" "Delete the series to the bin. In the bin, restore what is selected."
    Search "search" "Search names, dates, places, balls and notes."
    Bin "bin" "Look in the bin, or leave it."
    Import "import" "Import a file."
    ChooseRole "choose-role" "Say what the selected column is."
    ImportReplacing "import-replacing" "Where a night may be here already, take the file's side."
    ImportAdding "import-adding" "Where a night may be here already, keep both."
    ImportOptions "import-options" "Change the file, the bowler, the dates or the season."

    // Stats.
    Overview "overview" "The plan: what is going well, and what to work on."
    Trends "trends" "Am I getting better? Any figure over time."
    Leaves "leaves" "Every leave."
    Misses "misses" "The strike ball against the spares: what each kind of miss costs."
    Compare "compare" "Compare balls, centres, patterns, lanes, events, games, months or years."
    Highs "highs" "The best games and series, and the worst games."
    Bowlers "bowlers" "Bowlers side by side."
    Lineup "lineup" "A team's lineup, from the bowlers who are there."
    TickBowler "tick-bowler" "In the lineup: this bowler is here, or is not."
    TickEverybody "tick-everybody" "In the lineup: everybody is here, or nobody."
    TeamSize "team-size" "In the lineup: how many bowl."
    ScoreLineup "score-lineup" "In the lineup: score a new series with these bowlers."
    AtTheLane "at-the-lane" "Spare shooting in practice, beside the same leaves in games."
    LineBook "line-book" "The lines of each night, by centre and pattern."
    OpenRow "open-row" "Open what is behind the selected row."
    GroupBy "group-by" "Choose what to compare."
    LeaveTrend "leave-trend" "The selected leave's rate over time."
    BakerThrows "baker-throws" "Count the frames that each bowler threw in Baker games, or stop."
    Report "report" "Write a report as a web page, for this bowler or for the team in the filter."
    DrillLeave "drill-leave" "Practise what is selected: a single pin or a family at the lane, and any other leave with its look-alikes."
    ShootPlan "shoot-plan" "Shoot the spares of the plan at the lane."
    Definitions "definitions" "What each figure means."

    // Practice.
    TodaysPractice "todays-practice" "Today's practice: what is due, and the leaves that you get."
    FindLevel "find-level" "Find your level, in about a minute."
    SkipFindingLevel "skip-finding-level" "Go straight to today's practice, even on a first visit."
    SameDrill "same-drill" "Another round like the last."
    ReadIt "read-it" "A round of Read it: glance at a rack, then mark what stood."
    CallIt "call-it" "A round of Call it: split, washout or makeable?"
    SetIt "set-it" "A round of Set it: from numbers to pins."
    NameIt "name-it" "A round of Name it: the leaves that have names."
    ShootIt "shoot-it" "A round of Shoot it: aim at each leave, and roll."
    SpotIt "spot-it" "A round of Spot it: tell two look-alikes apart."
    ShootSpares "shoot-spares" "Spare shooting at the lane."
    ShowProgress "progress" "The leaves that you know, and your practice day by day."
    Explore "explore" "Explore any leave."
    SomebodyElse "somebody-else" "Practise as a bowler who is not on the list."
    SwitchHand "switch-hand" "Right- or left-handed."
    LeavePool "leave-pool" "Which leaves to drill: common, own most costly, or all."
    Timed "timed" "Racks at a glance, or for as long as you like."
    RackView "rack-view" "See racks from above, or from the approach."
    Proceed "proceed" "Hide the rack, give the answer, or go on to the next card."
    CallSplit "call-split" "It is a split."
    CallWashout "call-washout" "It is a washout."
    CallMakeable "call-makeable" "It is makeable."
    Answer1 "answer-1" "The first answer."
    Answer2 "answer-2" "The second answer."
    Answer3 "answer-3" "The third answer."
    Answer4 "answer-4" "The fourth answer."
    TogglePin "set-pin" "Set or clear the pin, as a click does."
    GiveAnswer "give-answer" "Give the pins that are set as the answer."
    Roll "roll" "Roll the ball, in the simulation."
    Made "made" "You made the spare."
    Missed "missed" "You missed it."
    ChooseLeaves "choose-leaves" "Choose the leaves to shoot at."
    StartOver "start-over" "Clear the rack, to explore another leave."

    // Season.
    LeagueNight "league-night" "Score a match of the season, with its lineups and this week's averages."
    PaperRecap "paper-recap" "Type a match of the season in from its paper recap."
    Standings "standings" "The standings."
    Matches "matches" "The week's matches."
    Averages "averages" "Every bowler's average and handicap. Again, for the order of merit."
    SeasonHighs "season-highs" "The week's and the season's high scores."
    Schedule "schedule" "The schedule."
    MakeSchedule "make-schedule" "Make the season's schedule, or read the league's own."
    Arrange "arrange" "Change what is selected: postpone, move or forfeit a match, redate a week, or move a bowler."
    Publish "publish" "Write the schedule, blank recaps, the web site or the final averages."
    HandicapByHand "handicap-by-hand" "Set this bowler's handicap for the night."
    PreviousWeek "previous-week" "The week before."
    NextWeek "next-week" "The week after."
    WeeklySheet "weekly-sheet" "Write the weekly sheet as a web page."
    CorrectScores "correct-scores" "Correct the selected match's scores, in the recap's grid."
    SetPoints "set-points" "Set the selected match's points by hand."
    BowledAhead "bowled-ahead" "Put games that were bowled ahead into the selected match."
    Corrections "corrections" "See what a corrected score would move in later weeks."
    Rescore "rescore-weeks" "Rescore the later weeks with the corrected averages."
    LeaveAsBowled "leave-as-bowled" "Leave the later weeks as they were bowled."
    AddTeam "add-team" "Add a team and its roster."
    Substitutes "substitutes" "The substitutes, and their entering averages."
    SeasonRules "season-rules" "Change the season's name and rules."
    Announce "announce" "Put a line from the secretary on the weekly sheet."
    Gather "gather" "Gather the series that were saved with an event's name into the season."
    NewSeason "new-season" "Start a season."
    ChooseSeason "choose-season" "Choose another season."
    DeleteSeason "delete-season" "Move the season to the bin; its matches stay in Games. On Matches, delete the match."

    // Forms and pages.
    Confirm "confirm" "Take what has been typed."
    AsLastTime "as-last-time" "Fill the set-up in as it was for this event last time."
    AddLeagueRules "add-league-rules" "Add teams and a league's rules to the set-up."
    Copy "copy" "Copy the page to the clipboard."
}

impl Command {
    /// The names of commands that no longer exist. A saved settings file may still give them keys.
    pub const RETIRED_NAMES: &[&str] = &["try-import"];

    /// The commands that mark pins, from the head pin to the ten pin.
    pub const PINS: [Command; 10] = [
        Command::Pin1,
        Command::Pin2,
        Command::Pin3,
        Command::Pin4,
        Command::Pin5,
        Command::Pin6,
        Command::Pin7,
        Command::Pin8,
        Command::Pin9,
        Command::Pin10,
    ];

    /// The commands that move up and down a list.
    pub const LIST_MOTIONS: &[Command] = &[
        Command::Up,
        Command::Down,
        Command::PageUp,
        Command::PageDown,
        Command::First,
        Command::Last,
    ];

    pub fn named(name: &str) -> Option<Command> {
        Command::ALL.iter().copied().find(|command| command.name() == name)
    }

    /// The pin that this command marks, if it marks one.
    pub fn pin(self) -> Option<Pin> {
        let (number, _) = (1..).zip(Command::PINS).find(|&(_, command)| command == self)?;
        Pin::new(number)
    }
}

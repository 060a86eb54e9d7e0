//! The Practice screen: drills in seeing leaves and shooting them, and spare shooting at the lane.

mod bowlers;
mod explore;
mod feedback;
mod home;
mod lane;
mod play;
mod progress;
mod question;
mod results;

use jiff::Timestamp;

use self::{
    explore::Exploring,
    lane::Shooting,
    play::{Asking, Phase, Reply},
};
use super::{Caption, Hint, Screen, hints};
use crate::{
    practice::{Attempt, Drill, Pool, PracticeEdit, Profile, Programme, Round, View},
    rules::Pins,
    scorebook::{Change, Transaction, TransactionKind},
    series::BowlerEdit,
    stats::{Figures, Filter, LeaveRow},
    text::Name,
    tui::{
        commands::{Command, Scope},
        context::Context,
        dialogs::Host,
        motion::Motion,
        ui::*,
    },
};

pub struct PracticeScreen {
    /// Taken afresh from the library after every event.
    profile: Profile,
    /// Whether the bowler was chosen, as opposed to being the likeliest.
    chosen: bool,
    stage: Stage,
    /// Those of the bowler's games, as they were at a count of the library's changes.
    leaves: Vec<LeaveRow>,
    counted: Option<(u64, Name)>,
}

enum Stage {
    Home,
    Playing(Asking),
    Results(Round),
    Explore(Exploring),
    Progress,
    Lane(Shooting),
}

impl Default for PracticeScreen {
    fn default() -> PracticeScreen {
        PracticeScreen {
            profile: Profile::new(Name::unnamed_bowler()),
            chosen: false,
            stage: Stage::Home,
            leaves: Vec::new(),
            counted: None,
        }
    }
}

fn practise(bowler: &Name, edits: impl IntoIterator<Item = PracticeEdit>, cx: &mut Context) {
    let changes = edits.into_iter().map(|edit| Change::Practice(bowler.clone(), edit));
    if let Err(refusal) = cx.book.commit(Transaction::new(TransactionKind::Practice, changes)) {
        cx.warn(refusal);
    }
}

impl PracticeScreen {
    /// Whether a rack is up for a glance.
    fn is_showing(&self) -> bool {
        matches!(self.stage, Stage::Playing(Asking { phase: Phase::Showing(_), .. }))
    }

    pub fn switch_to(&mut self, bowler: &Name, cx: &Context) {
        self.profile = cx.book.library().profile(bowler);
        self.chosen = true;
        self.stage = Stage::Home;
    }

    /// Starts a round on one leave and its look-alikes.
    pub fn drill(&mut self, bowler: Option<Name>, leave: Pins, cx: &mut Context) {
        if let Some(bowler) = bowler {
            self.switch_to(&bowler, cx);
        }
        self.start(Programme::Leave(leave), cx);
    }

    fn start(&mut self, programme: Programme, cx: &mut Context) {
        cx.book.whole_library();
        self.catch_up(cx);
        let drill = if let Programme::Drill(drill) = programme { Some(drill) } else { None };
        if std::mem::replace(&mut self.profile.plan.drill, drill) != drill {
            self.keep_plan(cx);
        }
        if drill.is_some()
            && self.profile.plan.pool == Pool::Costly
            && self.leaves.iter().all(|row| row.lost_a_game == 0.0)
        {
            cx.say(format_args!(
                "No misses by {} are on record, so these are common leaves.",
                self.profile.bowler
            ));
        }
        let round = Round::new(
            &self.profile,
            programme,
            &self.leaves,
            cx.book.clock.today(),
            cx.book.rng.u64(..),
        );
        self.stage = Asking::next(round, &self.profile, cx.book.clock.now);
    }

    fn last_programme(&self) -> Programme {
        match &self.stage {
            Stage::Results(round) => round.programme,
            _ => self.profile.plan.drill.map_or(Programme::Today, Programme::Drill),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
            Stage::Playing(asking) => asking.update(reply, &self.profile, cx),
            Stage::Explore(mut exploring) => {
                exploring.update(reply, self.profile.hand);
                Stage::Explore(exploring)
            }
            other => other,
        };
    }

    fn change_plan(&mut self, command: Command, cx: &mut Context) {
        let plan = &mut self.profile.plan;
        match command {
            Command::RackView => {
                let other = |view| if view == View::Above { View::Approach } else { View::Above };
                plan.view = if let Stage::Playing(Asking { round, .. }) = &mut self.stage {
                    round.view = other(round.view);
                    round.view
                } else {
                    other(plan.view)
                };
            }
            Command::Timed => plan.untimed = !plan.untimed,
            _ => {
                plan.pool = match plan.pool {
                    Pool::Common => Pool::Costly,
                    Pool::Costly => Pool::All,
                    Pool::All => Pool::Common,
                };
            }
        }
        self.keep_plan(cx);
    }

    fn keep_plan(&self, cx: &mut Context) {
        practise(&self.profile.bowler, [PracticeEdit::Plan(self.profile.plan.clone())], cx);
    }
}

impl Screen for PracticeScreen {
    fn scope(&self) -> Scope {
        match &self.stage {
            Stage::Home | Stage::Results(_) | Stage::Progress => Scope::Drills,
            Stage::Lane(_) => Scope::Shooting,
            Stage::Explore(..) => Scope::Exploring,
            Stage::Playing(asking) => {
                match (asking.phase, asking.round.prompt().map(|prompt| prompt.card.drill)) {
                    (Phase::Feedback, _) | (_, None) => Scope::Feedback,
                    (_, Some(Drill::Read)) => Scope::Reading,
                    (_, Some(Drill::Set)) => Scope::Setting,
                    (_, Some(Drill::Shoot)) => Scope::Aiming,
                    (_, Some(Drill::Call | Drill::Name | Drill::Spot)) => Scope::Choosing,
                }
            }
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::TodaysPractice => self.start(Programme::Today, cx),
            Command::SameDrill => self.start(self.last_programme(), cx),
            _ if let Some(&(_, drill, _)) =
                home::DRILLS.iter().find(|(own, ..)| *own == command) =>
            {
                self.start(Programme::Drill(drill), cx)
            }
            Command::Explore => self.stage = Stage::Explore(Exploring::default()),
            Command::Roll => {
                if let Stage::Explore(exploring) = &mut self.stage {
                    exploring.roll();
                }
                cx.roll();
            }
            Command::ShowShot
                if let Stage::Playing(Asking { round, phase: Phase::Feedback, .. }) =
                    &self.stage =>
            {
                round
                    .log()
                    .last()
                    .inspect(|marked| cx.show_shot(marked.card.leave, self.profile.hand));
            }
            Command::ShowProgress => self.stage = Stage::Progress,
            Command::ShootSpares => self.go_to_the_lane(cx),
            Command::Made => self.record(Attempt::Made, cx),
            Command::Missed => self.record(Attempt::Missed, cx),
            Command::ChooseLeaves => lane::choose_leaves(&self.profile, cx),
            _ if let (Scope::Shooting, Some(motion)) =
                (self.scope(), Motion::down_a_list(command)) =>
            {
                self.scroll(motion)
            }
            Command::Undo if self.scope() == Scope::Shooting => self.take_back(cx),
            Command::Undo => bowlers::give_back(cx),
            Command::Redo => self.put_back(cx),
            Command::ChooseBowler => bowlers::choose(&self.profile.bowler, cx),
            Command::SomebodyElse => bowlers::ask_for_name(cx),
            Command::SwitchHand => {
                let other = BowlerEdit::Hand(self.profile.hand.other());
                if let Err(refusal) =
                    cx.book.commit(Change::Bowler(self.profile.bowler.clone(), other))
                {
                    cx.warn(refusal);
                }
            }
            Command::RackView | Command::Timed | Command::LeavePool => {
                self.change_plan(command, cx)
            }
            Command::Cancel => {
                self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
                    Stage::Playing(asking) if !asking.round.log().is_empty() => {
                        Stage::Results(asking.round)
                    }
                    _ => Stage::Home,
                };
            }
            _ if let Some(reply) = Reply::of(command) => self.reply(reply, cx),
            _ => {}
        }
    }

    fn click(&mut self, target: Target, cx: &mut Context) {
        let takes_pins = matches!(self.scope(), Scope::Reading | Scope::Setting | Scope::Exploring);

        match target {
            Target::Pin(pin) if takes_pins && !self.is_showing() => self.reply(Reply::Pin(pin), cx),
            Target::Board(board) if matches!(self.scope(), Scope::Aiming | Scope::Exploring) => {
                self.reply(Reply::Aim(board), cx)
            }
            Target::Row(row) => self.select_leave(|_, _| row),
            _ => {}
        }
    }

    fn scroll(&mut self, motion: Motion) {
        self.select_leave(|at, rows| motion.from(at, rows));
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        use {Command::*, Scope::*};
        let scope = self.scope();
        hints([
            (scope == Drills, &[TodaysPractice], "today's practice"),
            (
                scope == Drills && !matches!(self.stage, Stage::Progress),
                &[ShowProgress],
                "progress",
            ),
            (scope == Shooting, &[Made], "made"),
            (scope == Shooting, &[Missed], "missed"),
            (scope == Shooting, &[Up, Down], "leave"),
            (scope == Shooting, &[ChooseLeaves], "choose leaves"),
            (scope == Shooting, &[Undo], "undo"),
            (matches!(scope, Exploring | Aiming), &[Left, Right], "aim"),
            (scope == Aiming, &[Up, Down], "five boards"),
            (scope == Aiming, &[Proceed], "roll"),
            (matches!(scope, Exploring | Shooting), &[Roll], "roll"),
            (scope == Exploring, &[ShootSpares], "at the lane"),
            (scope == Setting, &[Left, Right], "move"),
            (scope == Setting, &[SetPin], "set"),
            (scope == Setting, &[GiveAnswer], "answer"),
            (scope == Reading, &[Proceed], if self.is_showing() { "hide it" } else { "answer" }),
            (scope == Feedback, &[Proceed], "next"),
            (scope == Feedback, &[ShowShot], "the advised shot"),
            (scope == Exploring, &[Clear], "clear"),
            (matches!(scope, Reading | Setting | Exploring), &[Unmark], "unmark"),
            (matches!(scope, Reading | Exploring), &[Invert], "invert"),
            (matches!(scope, Reading | Choosing), &[RackView], "view"),
            (
                !matches!(self.stage, Stage::Home),
                &[Cancel],
                if scope == Drills { "back" } else { "stop" },
            ),
        ])
    }

    fn caption(&self, cx: &Context) -> Caption {
        let detail = match &self.stage {
            Stage::Playing(asking) => format!("{} to go", asking.round.remaining()),
            Stage::Progress => progress::run_of_days(&self.profile, cx.book.clock.today()),
            _ => String::new(),
        };
        Caption { name: self.profile.bowler.to_string(), detail }
    }

    fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (profile, today) = (&self.profile, cx.book.clock.today());
        match &self.stage {
            Stage::Home => home::render(ui, profile, &self.leaves, today, area, buf),
            Stage::Results(round) => results::render(ui, profile, round, today, area, buf),
            Stage::Playing(play) => {
                match (play.phase, play.round.prompt(), play.round.log().last()) {
                    (Phase::Feedback, _, Some(marked)) => {
                        feedback::render(ui, marked, play.round.view, profile, area, buf)
                    }
                    (_, Some(prompt), _) => question::render(ui, play, prompt, area, buf),
                    _ => {}
                }
            }
            Stage::Explore(exploring) => exploring.render(ui, &self.leaves, profile, area, buf),
            Stage::Progress => progress::render(ui, profile, &self.leaves, area, buf),
            Stage::Lane(shooting) => self.render_lane(ui, shooting, today, area, buf),
        }
    }

    fn aside(&self, cx: &Context, ui: &Ui) -> Line<'static> {
        let theme = ui.theme;
        match (&self.stage, cx.book.library().practice_problems().first()) {
            (Stage::Playing(Asking { round, .. }) | Stage::Results(round), _) => {
                let ticks = round.log().iter().map(|marked| progress::tick(ui, marked.right));
                Line::from_iter(ticks.chain(["·".repeat(round.remaining()).set_style(theme.faint)]))
            }
            (_, Some(problem)) => Line::styled(problem.in_brief(), theme.bad),
            (Stage::Home, None) => Line::styled(
                bowlers::advice(&self.profile, cx).unwrap_or_default(),
                theme.correcting,
            ),
            (_, None) => Line::default(),
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let library = cx.book.library();
        self.profile = library.profile(&bowlers::whose(&self.profile, cx));
        let bowler = &self.profile.bowler;
        let current = Some((library.generation(), bowler.clone()));
        if library.is_loaded() && self.counted != current {
            self.leaves = Figures::of(
                &library.counted().collect::<Vec<_>>(),
                &Filter::standard(Some(bowler.clone())),
            )
            .leaves();
            self.counted = current;
        }
        if let Stage::Playing(play) = &mut self.stage {
            play.tick(cx.book.clock.now);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if !self.chosen && matches!(self.stage, Stage::Home) {
            self.switch_to(&bowlers::likeliest(cx), cx);
            self.chosen = false;
        }
        // Time spent on another screen is no part of an answer.
        self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
            Stage::Playing(play) if play.phase != Phase::Feedback => {
                Asking::next(play.round, &self.profile, cx.book.clock.now)
            }
            other => other,
        };
    }

    fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Playing(Asking { phase: Phase::Showing(until), .. }) => until,
            _ => None,
        }
    }
}

//! The Practice screen: drills in leave recognition.

mod home;
mod play;
mod view;

use jiff::Timestamp;
use ratatui::layout::Rect;

use self::play::{Asking, Phase, Reply};
use super::{Caption, Hint, Screen, hints};
use crate::{
    practice::{Drill, Focus, Pool, Profile, Round, View},
    rules::{LeaveKind, Pins},
    series::{Bowler, Series},
    stats::{Figures, Filter},
    text::Name,
    tui::{
        commands::{Command, Scope},
        context::{Context, Request},
        dialogs::{FieldFault, Fields, Form, Menu},
        forms::known,
        surface::{Surface, Target},
        widgets::marks::Marks,
    },
};

pub struct PracticeScreen {
    /// A working copy, put back whenever it changes and then taken afresh.
    profile: Profile,
    /// Whether the bowler was chosen, as opposed to being the likeliest.
    chosen: bool,
    stage: Stage,
}

enum Stage {
    Home,
    Playing(Asking),
    Results(Round),
    Explore(Marks, Box<Figures>),
}

impl Default for PracticeScreen {
    fn default() -> PracticeScreen {
        PracticeScreen {
            profile: Profile::new(Name::unnamed_bowler()),
            chosen: false,
            stage: Stage::Home,
        }
    }
}

impl PracticeScreen {
    pub fn switch_to(&mut self, bowler: &Name, cx: &Context) {
        (self.profile, self.chosen, self.stage) =
            (cx.book.cabinet().profile(bowler), true, Stage::Home);
    }

    /// Starts a mixed round on one leave and its look-alikes.
    pub fn drill(&mut self, bowler: Option<Name>, leave: Pins, cx: &mut Context) {
        if let Some(bowler) = bowler {
            self.switch_to(&bowler, cx);
        }
        self.start(None, &Focus::Around(leave), cx);
    }

    fn figures(&self, cx: &mut Context) -> Figures {
        let library: Vec<_> = cx.book.whole_library().series().collect();
        Figures::of(&library, &Filter::standard(Some(self.profile.bowler.clone())))
    }

    fn focus(&self, cx: &mut Context) -> Focus {
        match self.profile.plan.pool {
            Pool::Common => Focus::Common,
            Pool::All => Focus::All,
            Pool::Costly => {
                let mut leaves = self.figures(cx).leaves();
                // Nobody is expected to make a split, so they come last whatever they cost.
                leaves.retain(|row| row.lost_a_game > 0.0);
                leaves.sort_by_key(|row| row.kind == LeaveKind::Split);
                if leaves.is_empty() {
                    cx.say(format_args!(
                        "No misses by {} are on record, so these are common leaves.",
                        self.profile.bowler
                    ));
                }
                Focus::Costly(leaves.into_iter().map(|row| row.pins).collect())
            }
        }
    }

    fn start(&mut self, drill: Option<Drill>, focus: &Focus, cx: &mut Context) {
        let round =
            Round::new(&self.profile, drill, focus, cx.book.clock.today(), cx.book.rng.u64(..));
        self.stage = Asking::next(round, &self.profile, cx.book.clock.now);
    }

    fn start_chosen(&mut self, drill: Option<Drill>, cx: &mut Context) {
        if std::mem::replace(&mut self.profile.plan.drill, drill) != drill {
            cx.book.keep_progress(self.profile.clone());
        }
        let focus = self.focus(cx);
        self.start(drill, &focus, cx);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
            Stage::Playing(asking) => asking.update(reply, &mut self.profile, cx),
            Stage::Explore(mut marks, figures) => {
                play::mark(&mut marks, reply);
                Stage::Explore(marks, figures)
            }
            other => other,
        };
    }

    fn switch_hand(&mut self, cx: &mut Context) {
        let record = cx.book.cabinet().record(&self.profile.bowler);
        if let Err(refusal) =
            cx.book.put_record(Bowler { hand: record.hand.other(), ..record }, Vec::new())
        {
            cx.warn(refusal);
        }
    }

    fn change_plan(&mut self, command: Command, cx: &mut Context) {
        let plan = &mut self.profile.plan;
        match command {
            Command::RackView if plan.view == View::Above => plan.view = View::Approach,
            Command::RackView => plan.view = View::Above,
            Command::Timed => plan.untimed = !plan.untimed,
            _ => {
                plan.pool = match plan.pool {
                    Pool::Common => Pool::Costly,
                    Pool::Costly => Pool::All,
                    Pool::All => Pool::Common,
                };
            }
        }
        cx.book.keep_progress(self.profile.clone());
    }
}

/// Whoever practised last under a name; or else the laptop's owner, or the first on the sheet.
fn likeliest_bowler(cx: &Context) -> Name {
    let named =
        cx.book.cabinet().profiles().filter(|profile| profile.bowler != Name::unnamed_bowler());
    let last = named.max_by_key(|profile| profile.practised).map(|profile| &profile.bowler);
    let unnamed = cx.book.cabinet().profiles().map(|profile| &profile.bowler).next();
    let bowler = last.or(cx.book.owner()).or(unnamed).or(cx.series().bowlers().next());
    bowler.cloned().unwrap_or(Name::unnamed_bowler())
}

fn choose_bowler(cx: &mut Context) {
    let mut menu = Menu::new("Who is practising?");
    let mut bowlers: Vec<_> =
        cx.book.cabinet().profiles().map(|profile| profile.bowler.clone()).collect();
    bowlers.extend(cx.book.owner().cloned());
    bowlers.sort_by_cached_key(Name::key);
    bowlers.dedup_by(|a, b| a.is(b));
    menu.command(Command::SomebodyElse, "Somebody else");
    for bowler in bowlers {
        menu.numbered(bowler.to_string(), |cx: &mut Context| cx.request(Request::Practise(bowler)));
    }
    cx.open(menu);
}

fn ask_for_name(cx: &mut Context) {
    let mut fields = Fields::default();
    let name = fields.text("Name", 44, None::<Name>);
    fields[name].known(&known(cx.book.whole_library().series(), Series::bowlers));
    fields.column([name]);
    cx.open(Form::new("Who is practising?", fields).done(move |fields, cx: &mut Context| {
        let bowler = fields.name(name).ok_or("type a name").map_err(FieldFault::at(name));
        bowler.map(|bowler| cx.request(Request::Practise(bowler)))
    }));
}

impl Screen for PracticeScreen {
    fn scope(&self) -> Scope {
        match &self.stage {
            Stage::Home | Stage::Results(_) => Scope::Drills,
            Stage::Explore(..) => Scope::Exploring,
            Stage::Playing(asking) => {
                match (asking.phase, asking.round.prompt().map(|prompt| prompt.card.drill)) {
                    (Phase::Feedback, _) | (_, None) => Scope::Feedback,
                    (_, Some(Drill::Read)) => Scope::Reading,
                    (_, Some(Drill::Set)) => Scope::Setting,
                    (_, Some(Drill::Call | Drill::Name)) => Scope::Choosing,
                }
            }
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::SameDrill => self.start_chosen(self.profile.plan.drill, cx),
            Command::ReadIt => self.start_chosen(Some(Drill::Read), cx),
            Command::CallIt => self.start_chosen(Some(Drill::Call), cx),
            Command::SetIt => self.start_chosen(Some(Drill::Set), cx),
            Command::NameIt => self.start_chosen(Some(Drill::Name), cx),
            Command::MixedRound => self.start_chosen(None, cx),
            Command::Explore => {
                self.stage = Stage::Explore(Marks::default(), self.figures(cx).into())
            }
            Command::ChooseBowler => choose_bowler(cx),
            Command::SomebodyElse => ask_for_name(cx),
            Command::SwitchHand => self.switch_hand(cx),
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
        let is_showing =
            matches!(self.stage, Stage::Playing(Asking { phase: Phase::Showing(_), .. }));
        if let (Target::Pin(pin), true) = (target, takes_pins && !is_showing) {
            self.reply(Reply::Pin(pin), cx);
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        use {Command::*, Scope::*};
        let scope = self.scope();
        hints([
            (scope == Drills, &[SameDrill], "same drill as last time"),
            (scope == Setting, &[Left, Right], "move"),
            (scope == Setting, &[SetPin], "set"),
            (scope == Setting, &[GiveAnswer], "answer"),
            (scope == Reading, &[Proceed], "answer"),
            (scope == Feedback, &[Proceed], "next"),
            (scope == Exploring, &[Clear], "clear"),
            (matches!(scope, Reading | Setting | Exploring), &[Unmark], "unmark"),
            (matches!(scope, Reading | Exploring), &[Invert], "invert"),
            (matches!(scope, Drills | Reading | Choosing), &[RackView], "view"),
            (scope != Drills, &[Cancel], "stop"),
        ])
    }

    fn caption(&self, _: &Context) -> Caption {
        let detail = match &self.stage {
            Stage::Playing(asking) => format!("{} to go", asking.round.remaining()),
            _ => String::new(),
        };
        Caption { name: self.profile.bowler.to_string(), detail }
    }

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect) {
        match &self.stage {
            Stage::Home => home::home(s, area, &self.profile, cx.book.clock.today()),
            Stage::Results(round) => {
                home::results(s, area, round, &self.profile, cx.book.clock.today())
            }
            Stage::Playing(play) => view::card(s, area, play, &self.profile),
            Stage::Explore(marks, figures) => {
                view::explore(s, area, marks.pins(), figures, &self.profile)
            }
        }
    }

    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect) {
        let theme = s.theme;
        let mut pen = s.pen(row);
        match (&self.stage, cx.book.cabinet().problems().next()) {
            (Stage::Playing(Asking { round, .. }) | Stage::Results(round), _) => {
                for marked in round.log() {
                    if marked.right {
                        pen.put("✓", theme.good)
                    } else {
                        pen.put("✗", theme.bad)
                    };
                }
                pen.put(&"·".repeat(round.remaining()), theme.faint);
            }
            (_, Some(problem)) => drop(pen.put(&problem.in_brief(), theme.bad)),
            (_, None) => {}
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.profile = cx.book.cabinet().profile(&self.profile.bowler);
        if let Stage::Playing(play) = &mut self.stage {
            play.tick(cx.book.clock.now);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        // A bowler who was renamed in Games has their progress under the new name.
        let is_known =
            cx.book.cabinet().profiles().any(|profile| profile.bowler.is(&self.profile.bowler));
        let was_renamed = !is_known && !self.profile.cards.is_empty();
        if was_renamed || !self.chosen && matches!(self.stage, Stage::Home) {
            self.switch_to(&likeliest_bowler(cx), cx);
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

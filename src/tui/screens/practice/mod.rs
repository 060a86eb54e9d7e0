//! The Practice screen: drills in leave recognition.

mod home;
mod keys;
mod play;
mod view;

use jiff::Timestamp;
use ratatui::layout::Rect;

pub use self::keys::{Action, KEYMAPS};
use self::play::{Phase, Play};
use super::{Screen, setup::known};
use crate::{
    practice::{Drill, Focus, Hand, Pool, Profile, Round, View},
    rules::{LeaveKind, Pins},
    series::Series,
    stats::{Figures, Filter},
    text::Name,
    tui::{
        context::{Context, Request},
        dialogs::{Form, Menu},
        keymap::{self, Keymap},
        surface::Surface,
        widgets::marks::Marks,
    },
};

pub struct Practice {
    /// A working copy, put back into the store whenever it changes.
    profile: Profile,
    /// Whether the bowler has been chosen yet.
    begun: bool,
    stage: Stage,
}

enum Stage {
    Home,
    Playing(Play),
    Results(Round),
    Explore(Marks, Box<Figures>),
}

impl Default for Practice {
    fn default() -> Practice {
        Practice {
            profile: Profile::new(Name::numbered("Bowler", 0)),
            begun: false,
            stage: Stage::Home,
        }
    }
}

impl Practice {
    pub fn switch_to(&mut self, bowler: Name, cx: &mut Context) {
        self.profile = cx.profiles().get(&bowler).cloned().unwrap_or_else(|| Profile::new(bowler));
        (self.begun, self.stage) = (true, Stage::Home);
    }

    /// Starts a mixed round on one leave and its look-alikes.
    pub fn drill(&mut self, bowler: Option<Name>, leave: Pins, cx: &mut Context) {
        if let Some(bowler) = bowler {
            self.switch_to(bowler, cx);
        }
        self.start(None, &Focus::Around(leave), cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.profile.practised = cx.now;
        cx.profiles().put(self.profile.clone());
    }

    fn figures(&self, cx: &mut Context) -> Figures {
        cx.library.ensure_loaded();
        let library: Vec<_> = cx.library.series().collect();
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
        let round = Round::new(&self.profile, drill, focus, cx.today(), cx.rng.u64(..));
        self.stage = Play::next(round, &self.profile, cx.now);
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) {
        let plan = &mut self.profile.plan;
        match action {
            Action::Start(drill) => {
                plan.drill = drill;
                let focus = self.focus(cx);
                return self.start(drill, &focus, cx);
            }
            Action::Again => return self.update(Action::Start(self.profile.plan.drill), cx),
            Action::Explore => {
                return self.stage = Stage::Explore(Marks::default(), self.figures(cx).into());
            }
            Action::Bowler => return choose_bowler(cx),
            Action::Hand => {
                plan.hand = if plan.hand == Hand::Right { Hand::Left } else { Hand::Right }
            }
            Action::View => {
                plan.view = if plan.view == View::Above { View::Approach } else { View::Above }
            }
            Action::Timed => plan.untimed = !plan.untimed,
            Action::Pool => {
                plan.pool = match plan.pool {
                    Pool::Common => Pool::Costly,
                    Pool::Costly => Pool::All,
                    Pool::All => Pool::Common,
                };
            }
            Action::Reply(reply) => {
                let answers = self.answers();
                self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
                    Stage::Playing(play) => play.update(reply, &mut self.profile, cx),
                    Stage::Explore(mut marks, figures) => {
                        play::mark(&mut marks, reply);
                        Stage::Explore(marks, figures)
                    }
                    other => other,
                };
                if self.answers() <= answers {
                    return;
                }
            }
            Action::Stop => {
                return self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
                    Stage::Playing(play) if !play.round.log().is_empty() => {
                        Stage::Results(play.round)
                    }
                    _ => Stage::Home,
                };
            }
        }
        self.keep(cx);
    }

    fn answers(&self) -> usize {
        if let Stage::Playing(play) = &self.stage { play.round.log().len() } else { 0 }
    }
}

fn choose_bowler(cx: &mut Context) {
    cx.library.ensure_loaded();
    let others = known(cx.library.series(), Series::bowlers);
    let mut menu = Menu::new("Who is practising?");
    menu.item('n', "Somebody else", move |cx| {
        let (mut form, field) =
            Form::prompt("Who is practising?", "Name", None::<Name>, |text, cx| {
                cx.request(Request::Practise(Name::new(text).ok_or("type a name")?));
                Ok(())
            });
        form[field].known(&others);
        cx.open(form);
    });
    let mut bowlers: Vec<_> = cx.profiles().all().map(|profile| profile.bowler.clone()).collect();
    bowlers.sort_by_cached_key(Name::key);
    bowlers.dedup_by(|a, b| a.is(b));
    for bowler in bowlers {
        menu.numbered(bowler.to_string(), |cx| cx.request(Request::Practise(bowler)));
    }
    cx.open(menu);
}

impl Screen for Practice {
    fn keymap(&self) -> &'static Keymap {
        match &self.stage {
            Stage::Home | Stage::Results(_) => &keys::HOME,
            Stage::Explore(..) => &keys::EXPLORE,
            Stage::Playing(play) => {
                match (play.phase, play.round.prompt().map(|prompt| prompt.card.drill)) {
                    (Phase::Feedback, _) | (_, None) => &keys::FEEDBACK,
                    (_, Some(Drill::Read)) => &keys::READ,
                    (_, Some(Drill::Set)) => &keys::SET,
                    (_, Some(Drill::Call | Drill::Name)) => &keys::CHOOSE,
                }
            }
        }
    }

    fn offers(&self, action: keymap::Action, _: &Context) -> bool {
        action != Action::Stop.into() || !matches!(self.stage, Stage::Home | Stage::Results(_))
    }

    fn caption(&self, _: &Context) -> [String; 2] {
        let detail = match &self.stage {
            Stage::Playing(play) => format!("{} to go", play.round.remaining()),
            _ => String::new(),
        };
        [self.profile.bowler.to_string(), detail]
    }

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect) {
        match &self.stage {
            Stage::Home => home::home(s, area, &self.profile, cx.today()),
            Stage::Results(round) => home::results(s, area, round, &self.profile, cx.today()),
            Stage::Playing(play) => view::card(s, area, play, &self.profile),
            Stage::Explore(marks, figures) => {
                view::explore(s, area, marks.pins(), figures, &self.profile)
            }
        }
    }

    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect) {
        let theme = s.theme;
        let mut pen = s.pen(row);
        match (&self.stage, cx.profiles.as_ref().and_then(|profiles| profiles.problems().first())) {
            (Stage::Playing(Play { round, .. }) | Stage::Results(round), _) => {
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
        if let Stage::Playing(play) = &mut self.stage {
            play.tick(cx.now);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        // A bowler who was renamed in Games has their progress under the new name.
        let renamed = self.profile.practised != Timestamp::UNIX_EPOCH
            && cx.profiles().get(&self.profile.bowler).is_none();
        if !self.begun || renamed {
            let last = cx
                .profiles()
                .all()
                .max_by_key(|profile| profile.practised)
                .map(|profile| profile.bowler.clone());
            let first = cx.series().bowlers().next().cloned();
            let bowler =
                last.or(cx.settings.name.clone()).or(first).unwrap_or(self.profile.bowler.clone());
            self.switch_to(bowler, cx);
        }
        // Time spent on another screen is no part of an answer.
        self.stage = match std::mem::replace(&mut self.stage, Stage::Home) {
            Stage::Playing(play) if play.phase != Phase::Feedback => {
                Play::next(play.round, &self.profile, cx.now)
            }
            other => other,
        };
    }

    fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Playing(Play { phase: Phase::Showing(until), .. }) => until,
            _ => None,
        }
    }
}

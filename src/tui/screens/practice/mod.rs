//! The Practice screen: drills in seeing leaves and shooting them, and spare shooting at the lane.

mod asking;
mod bowlers;
mod card;
mod explore;
mod feedback;
mod home;
mod lane;
mod lane_form;
mod lane_view;
mod progress;
mod question;
mod reply;
mod results;
mod saving;
mod stage;

use std::mem;

use jiff::Timestamp;
use ratatui::{buffer::Buffer, layout::Rect, style::Styled, text::Line};

use self::{
    asking::{Asking, Phase},
    explore::Exploring,
    lane::Shooting,
    reply::Reply,
    saving::save_practice,
    stage::Stage,
};
use super::{Caption, Hint, Screen};
use crate::{
    practice::{LaneAttempt, Pool, PracticeEdit, PracticeRound, Profile, RoundKind, Viewpoint},
    rules::Pins,
    scorebook::Change,
    series::BowlerEdit,
    stats::{Figures, Filter, LeaveRow},
    store::Library,
    text::Name,
    tui::{
        commands::{Command, Key, Scope},
        context::Context,
        dialogs::Host,
        motion::Motion,
        ui::{ClickTarget, Ui},
    },
};

/// Who is practising, and what they are doing.
pub struct PracticeScreen {
    /// The bowler's practice, which is taken afresh from the library after every event.
    profile: Profile,
    /// Whether the bowler was chosen, as opposed to being the likeliest.
    is_bowler_chosen: bool,
    stage: Stage,
    /// The leaves of the bowler's games.
    game_leaves: Vec<LeaveRow>,
    /// What `game_leaves` was counted from.
    game_leaves_key: Option<LeavesKey>,
}

/// A bowler's leaves have to be counted again when either of these changes.
#[derive(PartialEq)]
struct LeavesKey {
    library_generation: u64,
    bowler: Name,
}

impl Default for PracticeScreen {
    fn default() -> PracticeScreen {
        PracticeScreen {
            profile: Profile::new(Name::unnamed_bowler()),
            is_bowler_chosen: false,
            stage: Stage::Home,
            game_leaves: Vec::new(),
            game_leaves_key: None,
        }
    }
}

impl PracticeScreen {
    /// Goes to the choice of drills, for this bowler.
    pub fn switch_bowler(&mut self, bowler: &Name, context: &Context) {
        self.profile = context.scorebook.library().profile(bowler);
        self.is_bowler_chosen = true;
        self.stage = Stage::Home;
    }

    /// Starts a round of cards on one leave, or spare shooting at the lane if it is a single pin.
    pub fn drill_leave(&mut self, bowler: Option<Name>, leave: Pins, context: &mut Context) {
        // Nobody misses a single pin by misreading it, so cards would not help.
        if leave.count().get() == 1 {
            self.shoot_leaves(bowler, vec![leave], context);
            return;
        }
        if let Some(bowler) = bowler {
            self.switch_bowler(&bowler, context);
        }
        self.start_round(RoundKind::Leave(leave), context);
    }

    /// Starts spare shooting at the lane, with these leaves on the list.
    pub fn shoot_leaves(&mut self, bowler: Option<Name>, leaves: Vec<Pins>, context: &mut Context) {
        if let Some(bowler) = bowler {
            self.switch_bowler(&bowler, context);
        }
        context.scorebook.whole_library();
        self.stage = Stage::Lane(Shooting::new(leaves));
    }

    fn start_round(&mut self, programme: RoundKind, context: &mut Context) {
        // The bowler's games choose the leaves, so they all have to be read first.
        context.scorebook.whole_library();
        self.sync_with_model(context);

        let drill = match programme {
            RoundKind::Drill(drill) => Some(drill),
            _ => None,
        };
        if self.profile.settings.drill != drill {
            self.profile.settings.drill = drill;
            self.save_plan(context);
        }
        let wants_costly_leaves = drill.is_some() && self.profile.settings.pool == Pool::Costly;
        if wants_costly_leaves && self.game_leaves.iter().all(|row| row.pins_lost_per_game == 0.0) {
            context.inform(format_args!(
                "No misses by {} are on record, so these are common leaves.",
                self.profile.bowler
            ));
        }

        let today = context.scorebook.clock.today();
        let seed = context.scorebook.rng.u64(..);
        let round = PracticeRound::new(&self.profile, programme, &self.game_leaves, today, seed);
        self.stage = Stage::next_card(round, &self.profile, context.scorebook.clock.now);
    }

    /// The programme of the round whose results are in view, or else of the last that was started.
    fn last_programme(&self) -> RoundKind {
        match &self.stage {
            Stage::Results(round) => round.kind,
            _ => self.profile.settings.drill.map_or(RoundKind::Today, RoundKind::Drill),
        }
    }

    /// Passes a reply to the card that is being asked, or to Explore.
    fn take_reply(&mut self, reply: Reply, context: &mut Context) {
        self.stage = match mem::take(&mut self.stage) {
            Stage::Playing(asking)
                if asking.phase == Phase::Feedback && reply == Reply::Proceed =>
            {
                Stage::next_card(asking.round, &self.profile, context.scorebook.clock.now)
            }
            Stage::Playing(mut asking) => {
                asking.take_reply(reply, &self.profile, context);
                Stage::Playing(asking)
            }
            Stage::Explore(mut exploring) => {
                exploring.take_reply(reply, self.profile.hand);
                Stage::Explore(exploring)
            }
            other => other,
        };
        self.keep_reading_time(context);
    }

    /// Once a round is over, saves the bowler's reading time if it is their best.
    fn keep_reading_time(&self, context: &mut Context) {
        if matches!(self.stage, Stage::Results(_))
            && let Some(speed) = self.profile.reading_speed(&self.game_leaves)
            && speed.is_complete()
            && self.profile.best_reading_time.is_none_or(|best| speed.time < best)
        {
            save_practice(&self.profile.bowler, [PracticeEdit::TimeReading(speed.time)], context);
        }
    }

    /// Goes back to the choice of drills, by way of the results if any card has been answered.
    fn stop(&mut self, context: &mut Context) {
        self.stage = match mem::take(&mut self.stage) {
            Stage::Playing(asking) if !asking.round.log().is_empty() => {
                Stage::Results(asking.round)
            }
            _ => Stage::Home,
        };
        self.keep_reading_time(context);
    }

    fn roll_ball(&mut self, context: &mut Context) {
        if let Stage::Explore(exploring) = &mut self.stage {
            exploring.roll();
        }
        context.start_roll();
    }

    /// Shows how to shoot the leave of the card that has just been answered.
    fn show_advised_shot(&self, context: &mut Context) {
        if let Stage::Playing(Asking { round, phase: Phase::Feedback, .. }) = &self.stage
            && let Some(marked) = round.log().last()
        {
            context.show_bowlers_shot(marked.card.leave, self.profile.hand, &self.profile.bowler);
        }
    }

    /// Starts spare shooting, with the leave that was in view if there is one.
    fn go_to_the_lane(&mut self, context: &mut Context) {
        let leave_in_view = match (&self.stage, self.last_programme()) {
            (Stage::Explore(exploring), _) if !exploring.leave().is_empty() => {
                Some(exploring.leave())
            }
            (_, RoundKind::Leave(leave)) => Some(leave),
            _ => None,
        };
        context.scorebook.whole_library();
        self.stage = Stage::Lane(Shooting::new(leave_in_view));
    }

    fn record_attempt(&mut self, attempt: LaneAttempt, context: &mut Context) {
        if let Stage::Lane(shooting) = &mut self.stage {
            shooting.record(attempt, &self.profile, &self.game_leaves, context);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        match &mut self.stage {
            Stage::Lane(shooting) => shooting.undo(&self.profile, &self.game_leaves, context),
            _ => bowlers::undo_claim(context),
        }
    }

    fn redo(&mut self, context: &mut Context) {
        if let Stage::Lane(shooting) = &mut self.stage {
            shooting.redo(&self.profile.bowler, context);
        }
    }

    fn switch_hand(&self, context: &mut Context) {
        let edit = BowlerEdit::Hand(self.profile.hand.other());
        let change = Change::Bowler { name: self.profile.bowler.clone(), edit };
        if let Err(refusal) = context.scorebook.commit(change) {
            context.warn(refusal);
        }
    }

    /// Switches between the rack from above and from the approach, for this round and the next.
    fn switch_view(&mut self, context: &mut Context) {
        if let Stage::Playing(Asking { round, .. }) = &mut self.stage {
            round.view = other_view(round.view);
            self.profile.settings.view = round.view;
        } else {
            self.profile.settings.view = other_view(self.profile.settings.view);
        }
        self.save_plan(context);
    }

    fn switch_timing(&mut self, context: &mut Context) {
        self.profile.settings.untimed = !self.profile.settings.untimed;
        self.save_plan(context);
    }

    fn switch_pool(&mut self, context: &mut Context) {
        self.profile.settings.pool = match self.profile.settings.pool {
            Pool::Common => Pool::Costly,
            Pool::Costly => Pool::All,
            Pool::All => Pool::Common,
        };
        self.save_plan(context);
    }

    fn save_plan(&self, context: &mut Context) {
        let edit = PracticeEdit::ChangeSettings(self.profile.settings.clone());
        save_practice(&self.profile.bowler, [edit], context);
    }

    /// Counts the leaves of the bowler's games, unless nothing has changed since the last count.
    fn refresh_game_leaves(&mut self, library: &Library) {
        let bowler = &self.profile.bowler;
        let key =
            Some(LeavesKey { library_generation: library.generation(), bowler: bowler.clone() });
        if library.is_loaded() && self.game_leaves_key != key {
            let all_series: Vec<_> = library.counted().collect();
            let filter = Filter::standard(Some(bowler.clone()));
            self.game_leaves = Figures::of(&all_series, &filter).leaves();
            self.game_leaves_key = key;
        }
    }
}

fn other_view(view: Viewpoint) -> Viewpoint {
    match view {
        Viewpoint::Above => Viewpoint::Approach,
        Viewpoint::Approach => Viewpoint::Above,
    }
}

/// A tick or a cross for each card that has been answered, and a dot for each that is to come.
fn round_so_far(ui: &Ui, round: &PracticeRound) -> Line<'static> {
    let mut line: Line =
        round.log().iter().map(|marked| progress::tick_or_cross(ui, marked.is_right)).collect();
    line.push_span("·".repeat(round.remaining()).set_style(ui.theme.faint));
    line
}

impl Screen for PracticeScreen {
    fn scope(&self) -> Scope {
        self.stage.scope()
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::TodaysPractice if self.profile.is_newcomer() => {
                self.start_round(RoundKind::Placement, context)
            }
            Command::FindLevel => self.start_round(RoundKind::Placement, context),
            Command::TodaysPractice | Command::SkipFindingLevel => {
                self.start_round(RoundKind::Today, context)
            }
            Command::SameDrill => self.start_round(self.last_programme(), context),
            Command::Explore => self.stage = Stage::Explore(Exploring::default()),
            Command::Roll => self.roll_ball(context),
            Command::ShowShot => self.show_advised_shot(context),
            Command::ShowProgress => self.stage = Stage::Progress,
            Command::ShootSpares => self.go_to_the_lane(context),
            Command::Made => self.record_attempt(LaneAttempt::Made, context),
            Command::Missed => self.record_attempt(LaneAttempt::Missed, context),
            Command::ChooseLeaves => lane_form::open(&self.profile, context),
            Command::Undo => self.undo(context),
            Command::Redo => self.redo(context),
            Command::ChooseBowler => bowlers::open_menu(&self.profile.bowler, context),
            Command::SomebodyElse => bowlers::ask_for_name(context),
            Command::SwitchHand => self.switch_hand(context),
            Command::RackView => self.switch_view(context),
            Command::Timed => self.switch_timing(context),
            Command::LeavePool => self.switch_pool(context),
            Command::Cancel => self.stop(context),
            _ => {
                if let Some(drill) = home::drill_started_by(command) {
                    self.start_round(RoundKind::Drill(drill), context);
                } else if self.scope() == Scope::AtTheLane
                    && let Some(motion) = Motion::from_command(command)
                {
                    self.scroll(motion);
                } else if let Some(reply) = Reply::from_command(command) {
                    self.take_reply(reply, context);
                }
            }
        }
    }

    fn click(&mut self, target: ClickTarget, context: &mut Context) {
        let scope = self.scope();
        let takes_pins = self.stage.takes_pins();
        let takes_aim = matches!(scope, Scope::ShootIt | Scope::Exploring);
        match target {
            ClickTarget::Pin(pin) if takes_pins => self.take_reply(Reply::TogglePin(pin), context),
            ClickTarget::Board(board) if takes_aim => self.take_reply(Reply::Aim(board), context),
            ClickTarget::Row(row) if let Stage::Lane(shooting) = &mut self.stage => {
                shooting.select_row(row, &self.profile, &self.game_leaves);
            }
            _ => {}
        }
    }

    /// Any key skips the rise over the deck, and does nothing else.
    fn take_as_text(&mut self, _: Key, _: &mut Context) -> bool {
        let Stage::Playing(asking @ Asking { phase: Phase::Rising, .. }) = &mut self.stage else {
            return false;
        };
        asking.phase = Phase::Feedback;
        true
    }

    fn scroll(&mut self, motion: Motion) {
        if let Stage::Lane(shooting) = &mut self.stage {
            shooting.move_selection(motion, &self.profile, &self.game_leaves);
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        self.stage.hints(&self.profile)
    }

    fn caption(&self, context: &Context) -> Caption {
        let detail = match &self.stage {
            Stage::Playing(asking) => format!("{} to go", asking.round.remaining()),
            Stage::Progress => {
                progress::describe_streak(&self.profile, context.scorebook.clock.today())
            }
            _ => String::new(),
        };
        Caption { name: self.profile.bowler.to_string(), detail }
    }

    fn render(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let profile = &self.profile;
        let leaves = &self.game_leaves;
        let today = context.scorebook.clock.today();
        match &self.stage {
            Stage::Home => home::render(ui, profile, leaves, today, area, buf),
            Stage::Results(round) => results::render(ui, profile, leaves, round, today, area, buf),
            Stage::Playing(asking) => {
                let round = &asking.round;
                if asking.is_answered()
                    && let Some(marked) = round.log().last()
                {
                    feedback::render(ui, marked, profile, area, buf);
                } else if let Some(prompt) = round.prompt() {
                    question::render(ui, asking, prompt, area, buf);
                }
            }
            Stage::Explore(exploring) => exploring.render(ui, profile, leaves, area, buf),
            Stage::Progress => progress::render(ui, profile, leaves, area, buf),
            Stage::Lane(shooting) => {
                lane_view::render(ui, shooting, profile, leaves, context, area, buf)
            }
        }
    }

    fn status_line(&self, context: &Context, ui: &Ui) -> Line<'static> {
        if let Stage::Playing(Asking { round, .. }) | Stage::Results(round) = &self.stage {
            return round_so_far(ui, round);
        }
        if let Some(problem) = context.scorebook.library().practice_problems().first() {
            return Line::styled(problem.in_brief(), ui.theme.bad);
        }
        if matches!(self.stage, Stage::Home) {
            let advice = bowlers::advice_on_names(&self.profile, context).unwrap_or_default();
            return Line::styled(advice, ui.theme.correcting);
        }
        Line::default()
    }

    fn sync_with_model(&mut self, context: &mut Context) {
        let library = context.scorebook.library();
        self.profile = library.profile(&bowlers::current_name(&self.profile, context));
        self.refresh_game_leaves(library);
        if let Stage::Playing(asking) = &mut self.stage {
            asking.keep_time(context);
        }
    }

    fn enter(&mut self, context: &mut Context) {
        if !self.is_bowler_chosen && matches!(self.stage, Stage::Home) {
            self.profile = context.scorebook.library().profile(&bowlers::likeliest_bowler(context));
        }
        // The card is asked afresh, since time spent on another screen is no part of an answer.
        self.stage = match mem::take(&mut self.stage) {
            Stage::Playing(asking) if !asking.is_answered() => {
                Stage::next_card(asking.round, &self.profile, context.scorebook.clock.now)
            }
            other => other,
        };
    }

    fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Playing(Asking { phase: Phase::Showing { until }, .. }) => until,
            Stage::Playing(Asking { phase: Phase::Ready { until }, .. }) => Some(until),
            _ => None,
        }
    }
}

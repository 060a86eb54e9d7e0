//! What every screen and form shares, and the requests by which they reach each other.

use std::{collections::VecDeque, fmt::Display, path::PathBuf, sync::Arc};

use super::{
    commands::{Command, Keymap, Tab},
    dialogs::{Dialog, Host, ShotDialog},
    roll_animation::RollAnimation,
};
use crate::{
    import,
    rules::{Pins, Place, Rack, Upset},
    scorebook::{Change, Refused, Scorebook, ShownSeries, Transaction},
    series::{Edit, Hand, SeasonId, Seat, Series},
    stats::{Filter, Grouping},
    store::{Problem, Settings},
    text::{Name, capitalize},
};

/// A dialog of any kind that acts on the [`Context`].
pub type AnyDialog = Dialog<Context>;

/// The state that does not belong to one screen.
pub struct Context {
    pub scorebook: Scorebook,
    pub settings: Settings,
    pub keymap: Keymap,
    pub notice: Option<Notice>,
    pub roll_animation: RollAnimation,
    requests: VecDeque<Request>,
    effects: Vec<Effect>,
}

/// A message that stays at the foot of the screen until the next key.
pub enum Notice {
    Info(String),
    Warning(String),
}

/// What a screen or a dialog asks the app to do, once the present event has been handled.
pub enum Request {
    RunCommand(Command),
    OpenDialog(AnyDialog),
    SwitchTab(Tab),
    /// Tells the Score screen that the live series has been edited at this seat.
    FollowEdit(Seat),
    /// Sets the filter of the screen in view.
    SetFilter(Filter),
    /// Sets what the Stats screen compares.
    CompareBy(Grouping),
    /// Replays a series on the Games screen, from one throw.
    Replay {
        shown: ShownSeries,
        seat: Seat,
        place: Place,
    },
    /// Selects a throw of the live series on the Score screen, so that it can be corrected.
    Correct {
        seat: Seat,
        place: Place,
    },
    /// Starts a series for these bowlers on the Score screen.
    StartSeries(Vec<Name>),
    ShowSeason(SeasonId),
    /// Opens the Season screen's grid, in which the live series is typed in from a paper recap.
    OpenRecapGrid,
    /// Sets who is practising.
    PractiseAs(Name),
    /// Starts a drill of one leave on the Practice screen.
    Drill {
        bowler: Option<Name>,
        leave: Pins,
    },
    /// Starts spare shooting at the lane on the Practice screen.
    ShootLeaves {
        bowler: Option<Name>,
        leaves: Vec<Pins>,
    },
}

/// What only the event loop can do.
pub enum Effect {
    Quit,
    Suspend,
    /// Puts text on the clipboard.
    Copy(String),
    /// Reads a file to import, in the background.
    Import(Box<ImportJob>),
}

/// A file to read, how to read it, and what to do with its games.
#[derive(Clone)]
pub struct ImportJob {
    pub path: PathBuf,
    pub options: import::ImportOptions,
    pub purpose: ImportPurpose,
}

/// Why a file is being read.
#[derive(Clone, Copy, PartialEq)]
pub enum ImportPurpose {
    /// To show what an import would do.
    Preview,
    /// To import it, with the user's answer about any nights that may be here already.
    Import(Option<import::OverlapAnswer>),
}

impl Context {
    /// If the keys in `settings` cannot be used, this warns and keeps the keyboard's usual keys.
    pub fn new(scorebook: Scorebook, settings: Settings) -> Context {
        let mut context = Context {
            scorebook,
            keymap: Keymap::for_keyboard(settings.keyboard),
            settings,
            notice: None,
            roll_animation: RollAnimation::default(),
            requests: VecDeque::new(),
            effects: Vec::new(),
        };
        let bindings = &context.settings.keys.0;
        if !bindings.is_empty() {
            match context.keymap.with_bindings(bindings) {
                Ok(keymap) => context.keymap = keymap,
                Err(error) => {
                    context.warn(format_args!("The keys in settings.ron are not used: {error}."));
                }
            }
        }
        context
    }

    /// The series on the Score screen.
    pub fn live_series(&self) -> &Arc<Series> {
        self.scorebook.series()
    }

    /// A command's key, as it is written in a message.
    pub fn key_label(&self, command: Command) -> String {
        self.keymap.key_label(command)
    }

    /// Shows a message at the foot of the screen, as a sentence.
    pub fn inform(&mut self, message: impl Display) {
        self.notice = Some(Notice::Info(capitalize(message)));
    }

    /// Shows a warning at the foot of the screen, as a sentence.
    pub fn warn(&mut self, message: impl Display) {
        self.notice = Some(Notice::Warning(capitalize(message)));
    }

    /// Shows a problem with a saved file at the foot of the screen.
    pub fn warn_of_problem(&mut self, problem: &Problem) {
        self.notice = Some(Notice::Warning(problem.in_brief()));
    }

    /// Queues a request for the app.
    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Takes the oldest request from the queue.
    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// Queues an effect for the event loop.
    pub fn request_effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Opens a dialog, in place of any that is open.
    pub fn open_dialog(&mut self, dialog: impl Into<AnyDialog>) {
        self.request(Request::OpenDialog(dialog.into()));
    }

    /// Opens the simulation of the shot that picks up `leave`, and rolls the ball.
    pub fn show_shot(&mut self, leave: Pins, hand: Hand) {
        self.open_dialog(ShotDialog { leave, hand, own_line: None });
        self.start_roll();
    }

    /// Opens the shot for one bowler, with their own line if their spare book has one.
    pub fn show_bowlers_shot(&mut self, leave: Pins, hand: Hand, bowler: &Name) {
        let own_line = self.scorebook.library().record(bowler).spares.line_for(leave).cloned();
        self.open_dialog(ShotDialog { leave, hand, own_line });
        self.start_roll();
    }

    /// Shows the shot for the latest leave of a game, up to the throw at `place`.
    pub fn show_shot_for_latest_leave(&mut self, series: &Series, seat: Seat, place: Place) {
        let Some(leave) = latest_leave(series, seat, place) else {
            self.inform("There is no leave to show yet. Explore, in Practice, has any.");
            return;
        };
        let hand = self.scorebook.library().record(series.thrower(seat, place)).hand;
        self.show_bowlers_shot(leave, hand, series.thrower(seat, place));
    }

    /// Edits the live series, or warns with the reason why it cannot.
    pub fn edit_live_series(&mut self, edit: Edit) {
        if let Err(refusal) = self.try_edit_live_series(vec![edit]) {
            self.warn(refusal);
        }
    }

    /// Edits the live series as one step, and warns if that upset other throws.
    pub fn try_edit_live_series(&mut self, edits: Vec<Edit>) -> Result<(), Refused> {
        let last_edited_seat = edits.iter().rev().find_map(Edit::seat);
        let committed =
            self.scorebook.commit(Change::Series { id: self.scorebook.live().series, edits })?;
        if committed.upset != Upset::default() {
            self.warn(committed.description);
        }
        if let Some(seat) = last_edited_seat {
            self.request(Request::FollowEdit(seat));
        }
        Ok(())
    }

    /// Makes a change, and tells the user what it did or why it could not be made.
    pub fn commit_and_report(&mut self, change: impl Into<Transaction>) {
        match self.scorebook.commit(change) {
            Ok(committed) => {
                let undo_key = self.key_label(Command::Undo);
                self.inform(format_args!("{}. {undo_key} undoes.", committed.description));
            }
            Err(refusal) => self.warn(refusal),
        }
    }

    /// Writes a web page into the saves folder, and tells the user where it is.
    pub fn write_web_page(&mut self, title: &str, html: &str) {
        match self.scorebook.library().folder().write_report(title, "html", html) {
            Ok(path) => self.inform(format_args!("Open this in a browser: {}", path.display())),
            Err(error) => self.warn(format_args!("The page could not be written: {error}")),
        }
    }

    /// Warns if the total that has just been typed for `seat` is probably a slip.
    pub fn warn_if_total_is_unlikely(&mut self, seat: Seat) {
        let series = self.live_series();
        if series.get(seat).is_none() {
            return;
        }
        let bowler = series.bowler(seat);
        if series.is_unlikely_total(seat, self.scorebook.usual_average(bowler)) {
            let total = series.totals(seat).scratch;
            let undo_key = self.key_label(Command::Undo);
            self.warn(format!(
                "{total} is an unlikely game for {bowler}. It is saved; {undo_key} takes it back."
            ));
        }
    }
}

/// The pins last left by a throw at a full rack, at or before `place`.
fn latest_leave(series: &Series, seat: Seat, place: Place) -> Option<Pins> {
    series[seat]
        .game()?
        .shots()
        .filter(|shot| shot.rack() == Rack::Full && shot.place() <= place)
        .filter_map(|shot| shot.standing())
        .filter(|leave| !leave.is_empty())
        .last()
}

impl Host for Context {
    fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    fn run_command(&mut self, command: Command) {
        self.request(Request::RunCommand(command));
    }

    fn copy_to_clipboard(&mut self, text: String) {
        self.request_effect(Effect::Copy(text));
        self.inform("Copied, if your terminal allows it. If not: pindeck show last --recap");
    }

    fn start_roll(&mut self) {
        self.roll_animation = RollAnimation::starting_at(self.scorebook.clock.now);
    }
}

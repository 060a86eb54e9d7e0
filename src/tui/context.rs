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
    scorebook::{Change, Refused, Scorebook, Shown, Transaction},
    series::{Edit, Hand, SeasonId, Seat, Series},
    stats::{Filter, Grouping},
    store::{Problem, Settings},
    text::{Name, sentence},
};

/// A dialog of any kind that acts on the [`Context`].
pub type AnyDialog = Dialog<Context>;

/// The state that does not belong to one screen.
pub struct Context {
    // RENAME: scorebook
    pub book: Scorebook,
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
    // RENAME: RunCommand
    Run(Command),
    OpenDialog(AnyDialog),
    // RENAME: SwitchTab
    Go(Tab),
    /// Tells the Score screen that the live series has been edited at this seat.
    FollowEdit(Seat),
    /// Sets the filter of the screen in view.
    // RENAME: SetFilter
    Filter(Filter),
    /// Sets what the Stats screen compares.
    CompareBy(Grouping),
    /// Replays a series on the Games screen, from one throw.
    // FIELDS: shown, seat, place
    Replay(Shown, Seat, Place),
    /// Selects a throw of the live series on the Score screen, so that it can be corrected.
    // FIELDS: seat, place
    Correct(Seat, Place),
    ShowSeason(SeasonId),
    /// Opens the Season screen's grid, in which the live series is typed in from a paper recap.
    // RENAME: OpenRecapGrid
    TypeRecap,
    /// Sets who is practising.
    // RENAME: PractiseAs
    Practise(Name),
    /// Starts a drill of one leave on the Practice screen.
    // FIELDS: bowler, leave
    Drill(Option<Name>, Pins),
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
    pub options: import::Options,
    pub purpose: Purpose,
}

/// Why a file is being read.
#[derive(Clone, Copy, PartialEq)]
// RENAME: ImportPurpose
pub enum Purpose {
    /// To show what an import would do.
    // RENAME: Preview
    Look,
    /// To import it, with the user's answer about any nights that may be here already.
    Import(Option<import::Answer>),
}

impl Context {
    /// If the keys in `settings` cannot be used, this warns and keeps the keyboard's usual keys.
    pub fn new(scorebook: Scorebook, settings: Settings) -> Context {
        let mut context = Context {
            book: scorebook,
            keymap: Keymap::for_keyboard(settings.keyboard),
            settings,
            notice: None,
            roll_animation: RollAnimation::default(),
            requests: VecDeque::new(),
            effects: Vec::new(),
        };
        let bindings = &context.settings.keys.0;
        if !bindings.is_empty() {
            match context.keymap.rebound(bindings) {
                Ok(keymap) => context.keymap = keymap,
                Err(error) => {
                    context.warn(format_args!("The keys in settings.ron are not used: {error}."));
                }
            }
        }
        context
    }

    /// The series on the Score screen.
    // RENAME: live_series
    pub fn series(&self) -> &Arc<Series> {
        self.book.series()
    }

    /// A command's key, as it is written in a message.
    // RENAME: key_label
    pub fn key(&self, command: Command) -> String {
        self.keymap.key(command)
    }

    /// Shows a message at the foot of the screen, as a sentence.
    // RENAME: inform
    pub fn say(&mut self, message: impl Display) {
        self.notice = Some(Notice::Info(sentence(message)));
    }

    /// Shows a warning at the foot of the screen, as a sentence.
    pub fn warn(&mut self, message: impl Display) {
        self.notice = Some(Notice::Warning(sentence(message)));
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
    // RENAME: request_effect
    pub fn cause(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Opens a dialog, in place of any that is open.
    // RENAME: open_dialog
    pub fn open(&mut self, dialog: impl Into<AnyDialog>) {
        self.request(Request::OpenDialog(dialog.into()));
    }

    /// Opens the simulation of the shot that picks up `leave`, and rolls the ball.
    pub fn show_shot(&mut self, leave: Pins, hand: Hand) {
        self.open(ShotDialog { leave, hand });
        self.start_roll();
    }

    /// Shows the shot for the latest leave of a game, up to the throw at `place`.
    // RENAME: show_shot_for_latest_leave
    pub fn show_shot_at(&mut self, series: &Series, seat: Seat, place: Place) {
        let Some(leave) = latest_leave(series, seat, place) else {
            self.say("There is no leave to show yet. Explore, in Practice, has any.");
            return;
        };
        let hand = self.book.library().record(series.thrower(seat, place)).hand;
        self.show_shot(leave, hand);
    }

    /// Edits the live series, or warns with the reason why it cannot.
    // RENAME: edit_live_series
    pub fn edit(&mut self, edit: Edit) {
        if let Err(refusal) = self.try_edit(vec![edit]) {
            self.warn(refusal);
        }
    }

    /// Edits the live series as one step, and warns if that upset other throws.
    // RENAME: try_edit_live_series
    pub fn try_edit(&mut self, edits: Vec<Edit>) -> Result<(), Refused> {
        let last_edited_seat = edits.iter().rev().find_map(Edit::seat);
        let committed = self.book.commit(Change::Series(self.book.live().series, edits))?;
        if committed.upset != Upset::default() {
            self.warn(committed.description);
        }
        if let Some(seat) = last_edited_seat {
            self.request(Request::FollowEdit(seat));
        }
        Ok(())
    }

    /// Makes a change, and tells the user what it did or why it could not be made.
    // RENAME: commit_and_report
    pub fn commit(&mut self, change: impl Into<Transaction>) {
        match self.book.commit(change) {
            Ok(committed) => {
                let undo_key = self.key(Command::Undo);
                self.say(format_args!("{}. {undo_key} undoes.", committed.description));
            }
            Err(refusal) => self.warn(refusal),
        }
    }

    /// Writes a web page into the saves folder, and tells the user where it is.
    // RENAME: write_web_page
    pub fn write_page(&mut self, title: &str, html: &str) {
        match self.book.library().folder().write_report(title, "html", html) {
            Ok(path) => self.say(format_args!("Open this in a browser: {}", path.display())),
            Err(error) => self.warn(format_args!("The page could not be written: {error}")),
        }
    }

    /// Warns if the total that has just been typed for `seat` is probably a slip.
    // RENAME: warn_if_total_is_unlikely
    pub fn query_total(&mut self, seat: Seat) {
        let series = self.series();
        if series.get(seat).is_none() {
            return;
        }
        let bowler = series.bowler(seat);
        if series.is_unlikely_total(seat, self.book.usual_average(bowler)) {
            let total = series.totals(seat).scratch;
            let undo_key = self.key(Command::Undo);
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
        self.request(Request::Run(command));
    }

    fn copy_to_clipboard(&mut self, text: String) {
        self.cause(Effect::Copy(text));
        self.say("Copied, if your terminal allows it. If not: pindeck show last --recap");
    }

    fn start_roll(&mut self) {
        self.roll_animation = RollAnimation::starting_at(self.book.clock.now);
    }
}

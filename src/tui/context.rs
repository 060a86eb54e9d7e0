//! What every screen and form shares.

use std::{collections::VecDeque, fmt::Display, path::PathBuf, sync::Arc};

use super::{
    commands::{Command, Keymap, Tab},
    dialogs::{self, Host, ShotDialog},
    rolling::Rolling,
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

pub type AnyDialog = dialogs::Dialog<Context>;

pub struct Context {
    pub book: Scorebook,
    pub settings: Settings,
    pub keymap: Keymap,
    pub notice: Option<Notice>,
    pub rolling: Rolling,
    requests: VecDeque<Request>,
    effects: Vec<Effect>,
}

/// A line for the foot of the screen, until the next key.
pub enum Notice {
    News(String),
    Warning(String),
}

/// What one part of the program asks of another.
pub enum Request {
    Run(Command),
    Open(AnyDialog),
    Go(Tab),
    /// The live series has been edited at this seat.
    Edited(Seat),
    /// For the screen in view.
    Filter(Filter),
    CompareBy(Grouping),
    Replay(Shown, Seat, Place),
    Correct(Seat, Place),
    ShowSeason(SeasonId),
    /// For the live series.
    TypeRecap,
    Practise(Name),
    Drill(Option<Name>, Pins),
}

/// What only the event loop can do.
pub enum Effect {
    Quit,
    Suspend,
    Copy(String),
    Import(Box<ImportJob>),
}

#[derive(Clone)]
pub struct ImportJob {
    pub path: PathBuf,
    pub options: import::Options,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Look,
    /// With the answer about any nights that may be here already.
    Import(Option<import::Answer>),
}

impl Context {
    /// Keys that clash are reported, and the keyboard's own are used instead.
    pub fn new(book: Scorebook, settings: Settings) -> Context {
        let keymap = Keymap::for_keyboard(settings.keyboard);
        let (notice, rolling, requests, effects) = Default::default();
        let mut cx = Context { book, settings, keymap, notice, rolling, requests, effects };
        if !cx.settings.keys.0.is_empty() {
            match cx.keymap.rebound(&cx.settings.keys.0) {
                Ok(keymap) => cx.keymap = keymap,
                Err(why) => cx.warn(format_args!("The keys in settings.ron are not used: {why}.")),
            }
        }
        cx
    }

    /// The series on the Score screen.
    pub fn series(&self) -> &Arc<Series> {
        self.book.series()
    }

    /// A command's key, for a message.
    pub fn key(&self, command: Command) -> String {
        self.keymap.key(command)
    }

    pub fn say(&mut self, text: impl Display) {
        self.notice = Some(Notice::News(sentence(text)));
    }

    pub fn warn(&mut self, text: impl Display) {
        self.notice = Some(Notice::Warning(sentence(text)));
    }

    pub fn warn_of(&mut self, problem: &Problem) {
        self.notice = Some(Notice::Warning(problem.in_brief()));
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn open(&mut self, dialog: impl Into<AnyDialog>) {
        self.request(Request::Open(dialog.into()));
    }

    pub fn show_shot(&mut self, leave: Pins, hand: Hand) {
        self.open(ShotDialog { leave, hand });
        self.roll();
    }

    /// For the latest leave of a game, up to a throw.
    pub fn show_shot_at(&mut self, series: &Series, seat: Seat, place: Place) {
        let shots = series[seat].game().into_iter().flat_map(|game| game.shots());
        let firsts = shots.filter(|shot| shot.rack() == Rack::Full && shot.place() <= place);
        match firsts.filter_map(|shot| shot.standing()).filter(|leave| !leave.is_empty()).last() {
            Some(leave) => {
                self.show_shot(leave, self.book.library().record(series.thrower(seat, place)).hand)
            }
            None => self.say("There is no leave to show yet. Explore, in Practice, has any."),
        }
    }

    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn cause(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Edits the live series as one step, and says so if that upset other throws.
    pub fn try_edit(&mut self, edits: Vec<Edit>) -> Result<(), Refused> {
        let seat = edits.iter().rev().find_map(Edit::seat);
        let done = self.book.commit(Change::Series(self.book.live().series, edits))?;
        if done.upset != Upset::default() {
            self.warn(done.description);
        }
        self.requests.extend(seat.map(Request::Edited));
        Ok(())
    }

    /// Makes a change, and says what it did or why it could not.
    pub fn commit(&mut self, change: impl Into<Transaction>) {
        match self.book.commit(change) {
            Ok(done) => {
                self.say(format_args!("{}. {} undoes.", done.description, self.key(Command::Undo)))
            }
            Err(refusal) => self.warn(refusal),
        }
    }

    /// Writes a web page into the saves folder, and says where.
    pub fn write_page(&mut self, title: &str, html: &str) {
        match self.book.library().folder().write_report(title, "html", html) {
            Ok(path) => self.say(format_args!("Open this in a browser: {}", path.display())),
            Err(error) => self.warn(format_args!("The page could not be written: {error}")),
        }
    }

    /// Warns once of a total that has just been typed, if it is unlikely.
    pub fn query_total(&mut self, seat: Seat) {
        let series = self.series();
        if series.get(seat).is_some()
            && series.is_unlikely_total(seat, self.book.usual_average(series.bowler(seat)))
        {
            let total = series.totals(seat).scratch;
            let bowler = series.bowler(seat);
            let undo = self.key(Command::Undo);
            self.warn(format!(
                "{total} is an unlikely game for {bowler}. It is saved; {undo} takes it back."
            ));
        }
    }

    /// Edits the live series, or says why not.
    pub fn edit(&mut self, edit: Edit) {
        if let Err(refusal) = self.try_edit(vec![edit]) {
            self.warn(refusal);
        }
    }
}

impl Host for Context {
    fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    fn run(&mut self, command: Command) {
        self.request(Request::Run(command));
    }

    fn roll(&mut self) {
        self.rolling = Rolling::since(self.book.clock.now);
    }

    fn copy(&mut self, text: String) {
        self.cause(Effect::Copy(text));
        self.say("Copied, if your terminal allows it. If not: pindeck show last --recap");
    }
}

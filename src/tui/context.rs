//! What every screen and dialog shares.

use std::{cell::OnceCell, collections::VecDeque, fmt::Display, path::PathBuf, sync::Arc};

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{
    dialogs::Dialog,
    history::{History, Live, Version},
    keymap::Action,
};
use crate::{
    exchange::import,
    rules::{Pins, Place},
    series::{EditError, Seat, Series, SeriesId, Slot, Team},
    stats::Filter,
    store::{Folder, Key, Library, Problem, Profiles, Settings, Shelf, examples},
    text::Name,
};

pub struct Context {
    pub library: Library,
    pub settings: Settings,
    pub history: History,
    pub live: Live,
    /// When the live series was last scored, if it is the one to resume next time.
    pub scored: Option<Timestamp>,
    pub notice: Option<Notice>,
    /// When the event being handled happened.
    pub now: Timestamp,
    pub rng: fastrand::Rng,
    /// Each of these takes time to get, and is not needed for the first frame.
    pub zone: OnceCell<TimeZone>,
    pub profiles: Option<Profiles>,
    examples: OnceCell<Vec<Arc<Series>>>,
    requests: VecDeque<Request>,
    effects: Vec<Effect>,
}

/// A line for the foot of the screen, until the next key.
pub struct Notice {
    pub text: String,
    pub warning: bool,
}

/// What one part of the program asks of another.
pub enum Request {
    Act(Action),
    Open(Dialog),
    /// For the screen in view.
    Filter(Filter),
    Replay(Shown, Seat, Place),
    Correct(Seat, Place),
    Practise(Name),
    Drill(Option<Name>, Pins),
}

/// What only the event loop can do.
pub enum Effect {
    Quit,
    Suspend,
    Copy(String),
    Import(ImportJob),
}

pub struct ImportJob {
    pub path: PathBuf,
    pub options: import::Options,
    pub dry_run: bool,
}

/// A series as Games and Stats show it. An example has no key, so nothing can change it.
#[derive(Clone)]
pub struct Shown {
    pub key: Option<Key>,
    pub series: Arc<Series>,
}

impl Context {
    pub fn new(folder: Folder, settings: Settings, now: Timestamp) -> Context {
        let mut library = Library::new(folder);
        let placeholder = library.draft(Series::new(SeriesId::default(), now, None, Vec::new()));
        Context {
            library,
            settings,
            history: History::default(),
            live: Live { series: placeholder, team: 0 },
            scored: None,
            notice: None,
            now,
            rng: fastrand::Rng::new(),
            zone: OnceCell::new(),
            profiles: None,
            examples: OnceCell::new(),
            requests: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    pub fn zone(&self) -> &TimeZone {
        self.zone.get_or_init(TimeZone::system)
    }

    pub fn today(&self) -> Date {
        self.zone().to_datetime(self.now).date()
    }

    pub fn profiles(&mut self) -> &mut Profiles {
        self.profiles.get_or_insert_with(|| Profiles::load(self.library.folder().clone()))
    }

    /// The series on the Score screen.
    pub fn series(&self) -> &Arc<Series> {
        &self.library[self.live.series]
    }

    pub fn say(&mut self, text: impl Display) {
        self.notice = Some(Notice { text: sentence(text), warning: false });
    }

    pub fn warn(&mut self, text: impl Display) {
        self.notice = Some(Notice { text: sentence(text), warning: true });
    }

    pub fn warn_of(&mut self, problem: &Problem) {
        self.notice = Some(Notice { text: problem.in_brief(), warning: true });
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.request(Request::Act(action.into()));
    }

    pub fn open(&mut self, dialog: impl Into<Dialog>) {
        self.request(Request::Open(dialog.into()));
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

    /// Makes one undoable step of changes to any number of series.
    pub fn apply(&mut self, label: String, versions: Vec<Version>) {
        self.history.apply(&mut self.library, label, versions, [self.live; 2]);
    }

    /// Changes a series as one undoable step. `change` says what it did; if it fails, nothing
    /// happens.
    pub fn try_edit<E>(
        &mut self,
        key: Key,
        change: impl FnOnce(&mut Series) -> Result<String, E>,
    ) -> Result<(), E> {
        let mut series = Series::clone(&self.library[key]);
        let label = change(&mut series)?;
        if self.library.is_draft(key) && series.has_begun() {
            // The program may have been left open since another day.
            (series.created, series.date) = (self.now, Some(self.today()));
        }
        if series != *self.library[key] {
            let fresh = self.library.is_draft(key) || self.scored.is_some();
            if key == self.live.series && fresh {
                self.scored = Some(self.now);
            }
            self.apply(label, vec![(key, series.into(), self.library.shelf(key))]);
        }
        Ok(())
    }

    /// Changes the live series, or says why not. Returns whether it was allowed.
    pub fn edit(&mut self, change: impl FnOnce(&mut Series) -> Result<String, EditError>) -> bool {
        self.try_edit(self.live.series, change).map_err(|refusal| self.warn(refusal)).is_ok()
    }

    /// Moves a turn. That is saved, but is no step to undo.
    pub fn steer(&mut self, change: impl FnOnce(&mut Series)) {
        let mut series = Series::clone(self.series());
        change(&mut series);
        if series != **self.series() {
            self.library.touch_up(self.live.series, series.into());
        }
    }

    /// A series for today, which has no file until something is entered.
    pub fn draft(&mut self, mut teams: Vec<Team>) -> Key {
        if let (true, Some(own)) = (teams.is_empty(), &self.settings.name) {
            teams.push(Team::new(None, vec![Slot::new(own.clone())]));
        }
        let id = SeriesId::random(&mut self.rng);
        self.library.draft(Series::new(id, self.now, Some(self.today()), teams))
    }

    /// Puts another series on the Score screen, as a step that can be undone.
    pub fn switch_to(&mut self, series: Key, label: &str) {
        if series != self.live.series {
            let live = Live { series, team: 0 };
            self.history.apply(&mut self.library, label.into(), Vec::new(), [self.live, live]);
            (self.live, self.scored) = (live, None);
        }
    }

    /// Picks up an outside edit before a series is opened, unless undoing could then overwrite it.
    pub fn refresh(&mut self, key: Key) {
        if !self.history.has_snapshot_of(key) {
            self.library.refresh(key);
        }
    }

    /// The series on a shelf, oldest first; or the examples, while the library is empty.
    pub fn shown(&self, shelf: Shelf) -> Vec<Shown> {
        let own = self.library.shelved(shelf);
        if own.is_empty() && shelf == Shelf::Open && self.library.is_loaded() {
            let examples =
                self.examples.get_or_init(|| examples().into_iter().map(Arc::new).collect());
            return examples
                .iter()
                .map(|series| Shown { key: None, series: series.clone() })
                .collect();
        }
        own.into_iter()
            .map(|key| Shown { key: Some(key), series: self.library[key].clone() })
            .collect()
    }
}

/// `text` with a capital.
pub fn sentence(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

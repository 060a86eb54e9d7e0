//! The open library and the series being scored, with undo, saving and the clock.
//!
//! Everything that the screens change goes through a [`Scorebook`], which knows of no terminal.

mod clock;
mod history;
mod live;
mod manage;
mod opening;
mod saving;
mod seasons;

use std::{cell::OnceCell, sync::Arc};

pub use self::{
    clock::Clock,
    history::Taken,
    opening::{Opened, Opening},
};
use self::{history::History, saving::Saver};
use crate::{
    practice::{LaneLog, Profile},
    series::{Bowler, Series, SeriesId, TeamId},
    stats::{last_note, recent_average},
    store::{Cabinet, Folder, Library, Refuge, Scan, SeriesKey, Shelf, examples},
    text::{Name, Note},
};

pub struct Scorebook {
    library: Library,
    cabinet: Cabinet,
    history: History,
    /// Bowlers whose practice has gone to another name, for the screen that shows it to follow.
    renames: Vec<(Name, Name)>,
    saver: Saver,
    live: Live,
    /// When the live series was last scored, if it is the one to resume next time.
    scored: Option<jiff::Timestamp>,
    /// When the live series was last opened or scored.
    attended: jiff::Timestamp,
    /// An older series with a game unfinished, which can be opened in place of a new one.
    offered: Option<SeriesKey>,
    /// The owner that the settings name.
    named_owner: Option<Name>,
    examples: OnceCell<Vec<Arc<Series>>>,
    pub habits: Habits,
    pub clock: Clock,
    pub rng: fastrand::Rng,
}

/// The series being scored, and the team whose throw is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Live {
    pub series: SeriesKey,
    pub team: TeamId,
}

/// How the scorer likes to work, which is remembered from one start to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub entry_mode: EntryMode,
    pub forecast: bool,
}

/// How throws are being entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntryMode {
    #[default]
    Pins,
    Counts,
}

/// A series as it is reviewed. An example has no key, so nothing can change it.
#[derive(Clone)]
pub struct Shown {
    pub key: Option<SeriesKey>,
    pub series: Arc<Series>,
}

impl Scorebook {
    /// Reads the bowlers, but no series until it is [opened](Self::open).
    pub fn new(
        folder: Folder,
        refuge: Refuge,
        named_owner: Option<Name>,
        clock: Clock,
    ) -> Scorebook {
        let cabinet = Cabinet::load(&folder);
        let mut library = Library::new(folder);
        let nothing = Series::new(SeriesId::default(), clock.now, None, Vec::new());
        Scorebook {
            live: Live { series: library.draft(nothing), team: TeamId::FIRST },
            library,
            cabinet,
            history: History::default(),
            renames: Vec::new(),
            saver: Saver::new(refuge),
            scored: None,
            attended: clock.now,
            offered: None,
            named_owner,
            examples: OnceCell::new(),
            habits: Habits { entry_mode: EntryMode::Pins, forecast: true },
            clock,
            rng: fastrand::Rng::new(),
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The library with every series in it, even if that means waiting for them.
    pub fn whole_library(&mut self) -> &Library {
        self.library.ensure_loaded();
        &self.library
    }

    pub fn absorb(&mut self, scan: Scan) {
        let changed = self.library.absorb(scan);
        self.follow(&changed);
    }

    /// Picks up what other programs have done in the folder.
    pub fn refresh(&mut self) {
        let changed = self.library.refresh();
        self.cabinet.refresh();
        self.follow(&changed);
    }

    /// The library as the folder has it now.
    pub fn fresh_library(&mut self) -> &Library {
        self.refresh();
        self.whole_library()
    }

    fn follow(&mut self, changed: &[SeriesKey]) {
        self.forget_steps_for(changed);
        self.keep_live_in_view();
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    /// Whose laptop this is.
    pub fn owner(&self) -> Option<&Name> {
        self.named_owner.as_ref().or(self.cabinet.owner())
    }

    /// A bowler's average lately, in series other than the live one.
    pub fn usual_average(&self, bowler: &Name) -> Option<u16> {
        recent_average(self.library.series().filter(|series| series.id != self.series().id), bowler)
    }

    /// A bowler's latest note, from the live series or the last that they bowled in.
    pub fn last_note(&self, bowler: &Name) -> Option<Note> {
        let live = self.series();
        let others = self.library.on_shelf(Shelf::Open).map(|key| &*self.library[key]);
        let earlier = others.filter(|other| {
            other.chronology() < live.chronology() && other.bowlers().any(|name| name.is(bowler))
        });
        last_note(live, bowler)
            .or_else(|| last_note(earlier.max_by_key(|other| other.chronology())?, bowler))
            .cloned()
    }

    /// Changes a bowler's attempts at the lane, as their file has them now.
    pub fn at_the_lane<T>(&mut self, bowler: &Name, change: impl FnOnce(&mut LaneLog) -> T) -> T {
        self.cabinet.refresh();
        let mut profile = self.cabinet.profile(bowler);
        let outcome = change(&mut profile.lane);
        self.keep_practice(profile);
        outcome
    }

    /// Practice is saved like everything else, but is no step in the history.
    pub fn keep_practice(&mut self, profile: Profile) {
        self.cabinet.put_profile(Profile { practised: self.clock.now, ..profile });
    }

    /// Changes the hand that a bowler practises with. Doing it again undoes it, so it is no step.
    pub fn switch_hand(&mut self, bowler: &Name) {
        let record = self.cabinet.record(bowler);
        self.cabinet.put_record(Bowler { hand: record.hand.other(), ..record });
    }

    /// The series on a shelf, oldest first; or the examples, while the library is empty.
    pub fn shown(&self, shelf: Shelf) -> Vec<Shown> {
        let own = self.library.shelved(shelf);
        if own.is_empty() && shelf == Shelf::Open && self.library.is_loaded() {
            let all = self.examples.get_or_init(|| examples().into_iter().map(Arc::new).collect());
            return all.iter().map(|series| Shown { key: None, series: series.clone() }).collect();
        }
        let shown = |key| Shown { key: Some(key), series: self.library[key].clone() };
        own.into_iter().map(shown).collect()
    }
}

//! The open library and the series being scored, with undo, saving and the clock.
//!
//! Screens, commands and import change the library in one way: [`Scorebook::commit`].

mod bowlers;
mod changes;
mod clock;
mod commit;
mod later_work;
mod live;
mod opening;
mod reach;
mod refused;
mod run_step;
mod saver;
mod saving;
mod seasons;
mod session;
mod steps;
mod transaction;
mod waiting;

use std::{cell::OnceCell, sync::Arc};

pub use self::{
    clock::Clock,
    opening::{Opened, Opening},
    refused::Refused,
    session::{EntryMode, Habits, Live},
    transaction::{Change, Committed, Transaction, TransactionKind},
};
use self::{run_step::RunStep, saver::Saver};
use crate::{
    series::{Series, SeriesId, SetUp, TeamId},
    stats::{last_note, recent_average},
    store::{Files, Folder, Library, Recovery, Shelf, examples},
    text::{Name, Note},
};

/// The library as one run of pindeck has it open, with the series that is being scored.
pub struct Scorebook {
    library: Library,
    /// This run's steps, the latest last.
    done: Vec<RunStep>,
    /// The steps that this run has undone, with the next to redo last.
    undone: Vec<RunStep>,
    saver: Saver,
    live: Live,
    /// When the live series was last scored, if it is the one to resume next time.
    last_scored: Option<jiff::Timestamp>,
    /// When the live series was last opened or scored.
    last_active: jiff::Timestamp,
    /// An older series with a game unfinished, which can be opened in place of a new one.
    offered: Option<SeriesId>,
    /// The owner that the settings name.
    named_owner: Option<Name>,
    /// The example series, which are built when they are first shown.
    examples: OnceCell<Vec<Arc<Series>>>,
    pub habits: Habits,
    pub clock: Clock,
    pub rng: fastrand::Rng,
}

/// A series as it is reviewed. An example is not in the library, so nothing can change it.
#[derive(Clone)]
pub struct ShownSeries {
    /// Its id in the library, which an example does not have.
    pub library_id: Option<SeriesId>,
    pub series: Arc<Series>,
}

impl Scorebook {
    /// Makes a scorebook, which reads no series until it is [opened](Self::open).
    pub fn new(
        folder: Folder,
        recovery: Recovery,
        named_owner: Option<Name>,
        clock: Clock,
    ) -> Scorebook {
        let mut library = Library::open(folder);
        library.series.draft(Series::new(SeriesId::default(), clock.now, None, Vec::new()));
        Scorebook {
            live: Live { series: SeriesId::default(), team: TeamId::FIRST },
            library,
            done: Vec::new(),
            undone: Vec::new(),
            saver: Saver::new(recovery),
            last_scored: None,
            last_active: clock.now,
            offered: None,
            named_owner,
            examples: OnceCell::new(),
            habits: Habits { entry_mode: EntryMode::Pins, shows_forecast: true },
            clock,
            rng: fastrand::Rng::new(),
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The library with every series in it, even if that means waiting for them.
    pub fn whole_library(&mut self) -> &Library {
        if !self.library.is_loaded() {
            self.refresh();
        }
        &self.library
    }

    /// Takes in the series that were read in the background.
    pub fn absorb(&mut self, files: Files<Series>) {
        self.library.series.absorb(files);
        self.keep_live_in_view();
    }

    /// Picks up what other programs have done in the folder.
    pub fn refresh(&mut self) {
        self.library.refresh();
        self.keep_live_in_view();
    }

    /// Whose laptop this is.
    pub fn owner(&self) -> Option<&Name> {
        self.named_owner.as_ref().or(self.library.owner())
    }

    /// A bowler's average lately, in series other than the live one.
    pub fn usual_average(&self, bowler: &Name) -> Option<u16> {
        recent_average(
            self.library.counted().filter(|series| series.id() != self.series().id()),
            bowler,
        )
    }

    /// A bowler's latest note, from the live series or the last that they bowled in.
    pub fn last_note(&self, bowler: &Name) -> Option<Note> {
        let live = self.series();
        if let Some(note) = last_note(live, bowler) {
            return Some(note.clone());
        }
        let previous = self
            .library
            .series
            .on(Shelf::Open)
            .filter(|series| series.chronology() < live.chronology())
            .filter(|series| series.bowlers().any(|name| name.is_same_as(bowler)))
            .max_by_key(|series| series.chronology())?;
        last_note(previous, bowler).cloned()
    }

    /// A series' set-up, with the averages of its week if it is in a season.
    pub fn set_up_of(&mut self, id: SeriesId) -> SetUp {
        let library = self.whole_library();
        let series = &library[id];
        let season = library.season_of(series).zip(series.fixture());
        let books = season.map(|(season, fixture)| {
            let ledger = library.ledger(season);
            ledger.books_before(ledger.moment(fixture.week, series.date()))
        });
        SetUp { season_books: books.map(Into::into), ..series.set_up() }
    }

    /// The series on a shelf, oldest first; or the examples, while the library is empty.
    pub fn series_to_show(&self, shelf: Shelf) -> Vec<ShownSeries> {
        let on_shelf = self.library.series_on(shelf);
        if on_shelf.is_empty() && shelf == Shelf::Open && self.library.is_loaded() {
            let all = self.examples.get_or_init(|| examples().into_iter().map(Arc::new).collect());
            return all
                .iter()
                .map(|series| ShownSeries { library_id: None, series: series.clone() })
                .collect();
        }
        on_shelf
            .into_iter()
            .map(|series| ShownSeries { library_id: Some(series.id()), series: series.clone() })
            .collect()
    }
}

#[cfg(test)]
mod tests;

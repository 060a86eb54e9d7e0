//! Every series, in memory, and kept equal to its file.

mod writing;

use std::{
    collections::HashMap,
    ffi::OsStr,
    ops::Index,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(super) use self::writing::as_a_copy;
use super::{
    Fault, Folder, Problem, Scan,
    scan::{Counted, SavedSeries, scan},
};
use crate::series::Series;

/// Names a series for as long as the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeriesKey(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Open,
    Bin,
}

impl Shelf {
    pub(super) fn path(self, folder: &Folder) -> PathBuf {
        match self {
            Shelf::Open => folder.path().into(),
            Shelf::Bin => folder.path().join("bin"),
        }
    }
}

struct Record {
    series: Arc<Series>,
    /// A draft has none, and nor has a series that is no longer in the folder.
    shelf: Option<Shelf>,
    /// As it was last read or written.
    file: Option<SavedSeries>,
    /// Other files that say the same, such as a sync tool makes.
    copies: Vec<Arc<Path>>,
    unsaved: bool,
}

impl From<SavedSeries> for Record {
    fn from(file: SavedSeries) -> Record {
        let series = file.series.clone();
        let shelf = Some(file.shelf);
        Record { series, shelf, file: Some(file), copies: Vec::new(), unsaved: false }
    }
}

pub struct Library {
    folder: Folder,
    records: Vec<Record>,
    /// The unsaved series, the latest change last.
    waiting: Vec<SeriesKey>,
    scan: Scan,
    problems: Vec<Problem>,
    loaded: bool,
    has_written: bool,
    changes: u64,
}

impl Library {
    /// A library that has read nothing yet.
    pub fn new(folder: Folder) -> Library {
        let (records, waiting, scan, problems) = Default::default();
        Library {
            folder,
            records,
            waiting,
            scan,
            problems,
            loaded: false,
            has_written: false,
            changes: 0,
        }
    }

    pub fn load(folder: Folder) -> Library {
        let mut library = Library::new(folder);
        library.ensure_loaded();
        library
    }

    pub fn ensure_loaded(&mut self) {
        if !self.loaded {
            self.absorb(scan(&self.folder));
        }
    }

    /// Takes in the first scan. Returns the series that it has otherwise than they were opened.
    pub fn absorb(&mut self, scan: Scan) -> Vec<SeriesKey> {
        if std::mem::replace(&mut self.loaded, true) {
            return Vec::new();
        }
        self.scan = scan;
        if self.has_written {
            // The scan may be from before that.
            for file in self.records.iter().flat_map(|record| &record.file) {
                self.scan.forget(&file.path);
            }
            self.scan.update(&self.folder);
        }
        self.changes += 1;
        self.follow_scan()
    }

    /// Picks up files that have come, gone or been changed. Returns the series that were here and
    /// are now different. One with unsaved changes stays as it is.
    pub fn refresh(&mut self) -> Vec<SeriesKey> {
        if self.loaded && self.scan.update(&self.folder) { self.follow_scan() } else { Vec::new() }
    }

    fn follow_scan(&mut self) -> Vec<SeriesKey> {
        let (counted, problems) = self.scan.survey();
        let known = self.records.len();
        let mut changed = Vec::new();
        let mut unmatched: HashMap<_, _> =
            self.records.iter().map(|record| record.series.id).zip(0..).collect();
        for Counted { file, copies } in counted {
            let found = Record { copies, ..file.clone().into() };
            match unmatched.remove(&file.series.id).map(|at| (SeriesKey(at), &mut self.records[at]))
            {
                None => self.records.push(found),
                Some((_, own)) if own.unsaved => own.copies = found.copies,
                Some((key, own)) => {
                    if own.series != found.series || own.shelf != found.shelf {
                        changed.push(key);
                    }
                    *own = found;
                }
            }
        }
        for (key, own) in unmatched.into_values().map(|at| (SeriesKey(at), at)) {
            let own = &mut self.records[own];
            let is_damaged =
                |file: &SavedSeries| problems.iter().any(|problem| *problem.path == *file.path);
            if !own.unsaved && own.file.as_ref().is_some_and(|file| !is_damaged(file)) {
                (own.shelf, own.file) = (None, None);
                changed.push(key);
            }
        }
        if known < self.records.len() || !changed.is_empty() || problems != self.problems {
            self.changes += 1;
        }
        self.problems = problems;
        changed
    }

    /// Reads one file alone.
    pub fn open(&mut self, file_name: &OsStr) -> Result<SeriesKey, Fault> {
        let file = SavedSeries::read(self.folder.path().join(file_name).into(), Shelf::Open)?;
        let known = self.keys().find(|&key| self[key].id == file.series.id);
        Ok(known.unwrap_or_else(|| self.push(file.into())))
    }

    fn push(&mut self, record: Record) -> SeriesKey {
        self.changes += 1;
        self.records.push(record);
        SeriesKey(self.records.len() - 1)
    }

    /// Holds a new series, which gets no file and is not listed until it is [`put`](Self::put).
    pub fn draft(&mut self, series: Series) -> SeriesKey {
        self.push(Record {
            series: series.into(),
            shelf: None,
            file: None,
            copies: Vec::new(),
            unsaved: false,
        })
    }

    /// Replaces a series, to be written by [`save_next`](Self::save_next). It keeps its identity.
    pub fn put(&mut self, key: SeriesKey, mut series: Arc<Series>, shelf: Shelf) {
        let record = &mut self.records[key.0];
        if series.id != record.series.id {
            let own = Arc::make_mut(&mut series);
            (own.id, own.copy_of) = (record.series.id, record.series.copy_of);
        }
        record.series = series;
        record.shelf = Some(shelf);
        self.await_saving(key);
    }

    /// Makes a series a draft again. Its file will be removed.
    pub fn discard(&mut self, key: SeriesKey) {
        self.records[key.0].shelf = None;
        self.await_saving(key);
    }

    fn await_saving(&mut self, key: SeriesKey) {
        if std::mem::replace(&mut self.records[key.0].unsaved, true) {
            self.waiting.retain(|&other| other != key);
        }
        self.waiting.push(key);
        self.changes += 1;
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Rises with every change, so that anything derived knows when it is stale.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn shelf(&self, key: SeriesKey) -> Shelf {
        self.records[key.0].shelf.unwrap_or(Shelf::Open)
    }

    pub fn is_draft(&self, key: SeriesKey) -> bool {
        self.records[key.0].shelf.is_none()
    }

    pub fn path(&self, key: SeriesKey) -> Option<&Path> {
        self.records[key.0].file.as_ref().map(|file| &*file.path)
    }

    /// The series as its file had it.
    pub(super) fn as_saved(&self, key: SeriesKey) -> Option<&Arc<Series>> {
        self.records[key.0].file.as_ref().map(|file| &file.series)
    }

    /// Every series but drafts, in the bin or not, in no order.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = SeriesKey> + '_ {
        (0..self.records.len()).map(SeriesKey).filter(|&key| !self.is_draft(key))
    }

    /// The series on a shelf, in no order.
    pub fn on_shelf(&self, shelf: Shelf) -> impl Iterator<Item = SeriesKey> + '_ {
        self.keys().filter(move |&key| self.shelf(key) == shelf)
    }

    /// The series on a shelf, oldest first.
    pub fn shelved(&self, shelf: Shelf) -> Vec<SeriesKey> {
        let mut keys: Vec<_> = self.on_shelf(shelf).collect();
        keys.sort_by_cached_key(|&key| self[key].chronology());
        keys
    }

    /// The series that are not in the bin, oldest first.
    pub fn series(&self) -> impl DoubleEndedIterator<Item = &Series> + Clone {
        self.shelved(Shelf::Open).into_iter().map(|key| &*self[key])
    }

    pub fn unsaved(&self) -> &[SeriesKey] {
        &self.waiting
    }
}

impl Index<SeriesKey> for Library {
    type Output = Arc<Series>;

    fn index(&self, key: SeriesKey) -> &Arc<Series> {
        &self.records[key.0].series
    }
}

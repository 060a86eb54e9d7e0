//! Every series, in memory, and kept equal to its file.

use std::{
    collections::HashMap,
    ffi::OsStr,
    io,
    ops::Index,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Folder, Problem, Scan,
    folder::{Fingerprint, Locked, slug, unused_path},
    scan::{SavedSeries, open, scan},
    write_series,
};
use crate::series::{Series, SeriesId};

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
    shelf: Shelf,
    file: Option<OnDisk>,
    unsaved: bool,
}

struct OnDisk {
    path: PathBuf,
    shelf: Shelf,
    fingerprint: Fingerprint,
}

impl From<SavedSeries> for Record {
    fn from(SavedSeries { series, path, fingerprint, shelf }: SavedSeries) -> Record {
        Record { series, shelf, file: Some(OnDisk { path, shelf, fingerprint }), unsaved: false }
    }
}

pub struct Library {
    folder: Folder,
    records: Vec<Record>,
    /// The unsaved series, the latest change last.
    waiting: Vec<SeriesKey>,
    problems: Vec<Problem>,
    loaded: bool,
    revision: u64,
}

impl Library {
    /// A library that has read nothing yet.
    pub fn new(folder: Folder) -> Library {
        let (records, waiting, problems) = Default::default();
        Library { folder, records, waiting, problems, loaded: false, revision: 0 }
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

    /// Takes in the first scan. A series that was opened meanwhile stays as it is, unless the scan
    /// counts another file with its id instead.
    pub fn absorb(&mut self, scan: Scan) {
        if !std::mem::replace(&mut self.loaded, true) {
            let open: HashMap<_, _> =
                self.records.iter().map(|record| record.series.id).zip(0..).collect();
            for found in scan.found {
                match open.get(&found.series.id).map(|&at| &mut self.records[at]) {
                    None => self.records.push(found.into()),
                    Some(own)
                        if own.unsaved
                            || own.file.as_ref().is_none_or(|file| file.path == found.path) => {}
                    Some(own) => *own = found.into(),
                }
            }
            self.problems = scan.problems;
            self.revision += 1;
        }
    }

    /// Reads one file alone.
    pub fn open(&mut self, file_name: &OsStr) -> Result<SeriesKey, Problem> {
        let found = open(self.folder.path().join(file_name), Shelf::Open, &mut Vec::new())?;
        Ok(self.push(found.into()))
    }

    /// Picks up changes made to a series' file from outside. Returns whether there were any.
    pub fn refresh(&mut self, key: SeriesKey) -> bool {
        let record = &mut self.records[key.0];
        let (Some(file), false) = (&record.file, record.unsaved) else { return false };
        match open(file.path.clone(), file.shelf, &mut Vec::new()) {
            Ok(found) if found.fingerprint != file.fingerprint => *record = found.into(),
            _ => return false,
        }
        self.revision += 1;
        true
    }

    fn push(&mut self, record: Record) -> SeriesKey {
        self.revision += 1;
        self.records.push(record);
        SeriesKey(self.records.len() - 1)
    }

    /// Holds a new series, which gets no file and is not listed until it is [`put`](Self::put).
    pub fn draft(&mut self, series: Series) -> SeriesKey {
        self.push(Record { series: series.into(), shelf: Shelf::Open, file: None, unsaved: false })
    }

    /// Replaces a series, to be written by [`save_next`](Self::save_next). It keeps its identity.
    pub fn put(&mut self, key: SeriesKey, mut series: Arc<Series>, shelf: Shelf) {
        let record = &mut self.records[key.0];
        if series.id != record.series.id {
            let own = Arc::make_mut(&mut series);
            (own.id, own.copy_of) = (record.series.id, record.series.copy_of);
        }
        if record.unsaved {
            self.waiting.retain(|&other| other != key);
        }
        (record.series, record.shelf, record.unsaved) = (series, shelf, true);
        self.waiting.push(key);
        self.revision += 1;
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Rises with every change, so that anything derived knows when it is stale.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn shelf(&self, key: SeriesKey) -> Shelf {
        self.records[key.0].shelf
    }

    pub fn is_draft(&self, key: SeriesKey) -> bool {
        self.records[key.0].file.is_none() && !self.records[key.0].unsaved
    }

    pub fn path(&self, key: SeriesKey) -> Option<&Path> {
        self.records[key.0].file.as_ref().map(|file| file.path.as_path())
    }

    /// Every series but drafts, in the bin or not, in no order.
    pub fn keys(&self) -> impl Iterator<Item = SeriesKey> + '_ {
        (0..self.records.len()).map(SeriesKey).filter(|&key| !self.is_draft(key))
    }

    /// The series on a shelf, oldest first.
    pub fn shelved(&self, shelf: Shelf) -> Vec<SeriesKey> {
        let mut keys: Vec<_> = self.keys().filter(|&key| self.shelf(key) == shelf).collect();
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

    /// Writes the series that was changed last.
    ///
    /// If its file was changed from outside, that file is left alone and this version becomes a
    /// new series. The result is then what to tell the user.
    pub fn save_next(&mut self) -> io::Result<Option<String>> {
        let Some(&key) = self.waiting.last() else { return Ok(None) };
        let folder = self.folder.clone();
        let disk = folder.lock()?;
        let news = self.part_ways_if_changed(key, &disk)?;
        let Record { series, shelf, file, unsaved } = &mut self.records[key.0];
        let home = shelf.path(&folder);
        if let Some(file) = file.as_mut().filter(|file| file.shelf != *shelf) {
            let moved =
                unused_path(&home, &file.path.file_stem().unwrap_or_default().to_string_lossy());
            if file.path.exists() {
                disk.rename(&file.path, &moved)?;
            }
            (file.path, file.shelf) = (moved, *shelf);
        }
        let path =
            file.as_ref().map_or_else(|| unused_path(&home, &stem(series)), |f| f.path.clone());
        let fingerprint = disk.write(&path, &write_series(series)?)?;
        (*file, *unsaved) = (Some(OnDisk { path, shelf: *shelf, fingerprint }), false);
        self.waiting.pop();
        Ok(news)
    }

    fn part_ways_if_changed(
        &mut self,
        key: SeriesKey,
        disk: &Locked,
    ) -> io::Result<Option<String>> {
        let record = &mut self.records[key.0];
        let Some(OnDisk { path, shelf, fingerprint }) = &record.file else { return Ok(None) };
        if disk.changed(path, Some(*fingerprint))?.is_none() {
            return Ok(None);
        }
        let theirs = open(path.clone(), *shelf, &mut Vec::new());
        let ours = Arc::make_mut(&mut record.series);
        let id = SeriesId::random(&mut fastrand::Rng::new());
        ours.copy_of = Some(std::mem::replace(&mut ours.id, id));
        record.file = None;
        match theirs {
            Ok(theirs) => drop(self.push(theirs.into())),
            Err(problem) => self.problems.push(problem),
        }
        self.revision += 1;
        Ok(Some("Its file was changed elsewhere. Both versions are kept, and both count until one is deleted in Games.".into()))
    }
}

impl Index<SeriesKey> for Library {
    type Output = Arc<Series>;

    fn index(&self, key: SeriesKey) -> &Arc<Series> {
        &self.records[key.0].series
    }
}

/// `date-event-id`.
fn stem(series: &Series) -> String {
    let date = series.date.map_or("undated".into(), |date| date.to_string());
    let event = series.details.event.as_ref().map(|event| slug(event.as_str()));
    let parts = [Some(date), event.filter(|event| !event.is_empty()), Some(series.id.to_string())];
    crate::text::listed(parts.into_iter().flatten(), "-")
}

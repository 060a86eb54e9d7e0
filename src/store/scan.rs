//! Reading every series in the folder, and later only those that have changed.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::prelude::*;

use super::{
    Fault, Folder, Problem, Shelf,
    folder::{Stamp, read, ron_files},
    formats::{Revision, read_revised},
    settings,
};
use crate::series::Series;

/// A series, as one file has it.
#[derive(Clone)]
pub(super) struct SavedSeries {
    pub series: Arc<Series>,
    pub revision: Revision,
    pub path: Arc<Path>,
    pub shelf: Shelf,
}

/// What the folder and its bin held when they were last looked at.
#[derive(Default)]
pub struct Scan {
    files: HashMap<Arc<Path>, ScannedFile>,
    unreadable_folders: Vec<Problem>,
}

struct ScannedFile {
    stamp: Option<Stamp>,
    content: Result<SavedSeries, Fault>,
}

/// The file that counts for one id, and any others that say the same.
pub(super) struct Counted<'a> {
    pub file: &'a SavedSeries,
    pub copies: Vec<Arc<Path>>,
}

/// Of the files with one id, the least counts. Modification times are no guide, since copying
/// and syncing change them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Precedence {
    latest: Reverse<Revision>,
    shelf: Shelf,
    furthest_along: Reverse<usize>,
    /// A copy's name is the original's with something added.
    name_length: usize,
    path: PathBuf,
}

fn scanned(path: Arc<Path>, shelf: Shelf, bytes: &mut Vec<u8>) -> ScannedFile {
    let stamp = read(&path, bytes);
    let saved = |(series, revision): (Series, _)| SavedSeries {
        series: series.into(),
        revision,
        path,
        shelf,
    };
    ScannedFile {
        stamp: stamp.as_ref().ok().copied(),
        content: stamp.map_err(Fault::from).and_then(|_| read_revised(bytes)).map(saved),
    }
}

impl SavedSeries {
    pub fn read(path: Arc<Path>, shelf: Shelf) -> Result<SavedSeries, Fault> {
        scanned(path, shelf, &mut Vec::new()).content
    }

    fn precedence(&self) -> Precedence {
        let games = self.series.seats().filter_map(|seat| self.series[seat].game());
        Precedence {
            latest: Reverse(self.revision),
            shelf: self.shelf,
            furthest_along: Reverse(games.map(|game| game.shots().count()).sum()),
            name_length: self.path.as_os_str().len(),
            path: self.path.to_path_buf(),
        }
    }

    /// One file imported on two laptops gives the same series, but for the time of the import.
    fn says_the_same(&self, other: &SavedSeries) -> bool {
        let mut theirs = Series::clone(&other.series);
        theirs.created = self.series.created;
        theirs == *self.series
    }
}

/// Reads the folder and its bin, on every core. A file that cannot be read stops no other.
pub fn scan(folder: &Folder) -> Scan {
    let mut scan = Scan::default();
    scan.update(folder);
    scan
}

impl Scan {
    /// Reads the files that are new or have changed. Returns whether anything is different.
    pub(super) fn update(&mut self, folder: &Folder) -> bool {
        let mut known = std::mem::take(&mut self.files);
        let mut listed = Vec::new();
        let were_unreadable = std::mem::take(&mut self.unreadable_folders);
        for shelf in [Shelf::Open, Shelf::Bin] {
            let path = shelf.path(folder);
            match ron_files(&path) {
                Ok(paths) => {
                    listed.extend(paths.into_iter().map(|path| (Arc::<Path>::from(path), shelf)))
                }
                Err(error) => self.unreadable_folders.push(Problem { path, fault: error.into() }),
            }
        }
        listed.retain(|(path, _)| !path.ends_with(settings::FILE));
        self.files.reserve(listed.len());
        listed.retain(|(path, _)| match known.remove(path) {
            Some(file) if file.stamp == fs::metadata(path).ok().map(Stamp::from) => {
                self.files.insert(path.clone(), file);
                false
            }
            _ => true,
        });
        let differs =
            !listed.is_empty() || !known.is_empty() || were_unreadable != self.unreadable_folders;
        let fresh = listed
            .into_par_iter()
            .map_init(Vec::new, |bytes, (path, shelf)| (path.clone(), scanned(path, shelf, bytes)));
        self.files.par_extend(fresh);
        differs
    }

    /// Has the next update read a file again, whatever its stamp says.
    pub(super) fn forget(&mut self, path: &Path) {
        self.files.remove(path);
    }

    /// One file for each id, and what is wrong with any of the rest.
    pub(super) fn survey(&self) -> (Vec<Counted<'_>>, Vec<Problem>) {
        let mut saves = Vec::new();
        let mut problems = self.unreadable_folders.clone();
        for (path, file) in &self.files {
            match &file.content {
                Ok(saved) => saves.push(saved),
                Err(fault) => {
                    problems.push(Problem { path: path.to_path_buf(), fault: fault.clone() })
                }
            }
        }
        saves.sort_by_cached_key(|saved| saved.series.id);
        let mut counted = Vec::with_capacity(saves.len());
        for twins in saves.chunk_by_mut(|a, b| a.series.id == b.series.id) {
            twins.sort_by_cached_key(|saved| saved.precedence());
            let file = twins[0];
            let mut copies = Vec::new();
            for twin in twins[1..].iter().filter(|twin| twin.shelf == Shelf::Open) {
                if twin.says_the_same(file) {
                    copies.push(twin.path.clone());
                } else {
                    problems.push(differs(twin, file));
                }
            }
            counted.push(Counted { file, copies });
        }
        problems.sort_by(|a, b| a.path.cmp(&b.path));
        (counted, problems)
    }
}

fn differs(twin: &SavedSeries, counted: &SavedSeries) -> Problem {
    let name = counted.path.file_name().unwrap_or_default().display();
    let reason = format!(
        "differs from {name} but has its id, so it is not counted: remove one, or change an id to keep both"
    );
    Problem { path: twin.path.to_path_buf(), fault: Fault { at: None, reason } }
}

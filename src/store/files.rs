//! Reading every file of one kind, and later only those that have changed.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fs::{self, Metadata},
    path::Path,
    sync::Arc,
    time::SystemTime,
};

use rayon::prelude::*;

use super::{
    Folder, Problem, Shelf, Stored, Trouble,
    folder::{files_in, read},
    formats::{Fault, Revision},
    settings,
    stored::Version,
};

/// What one file holds.
#[derive(Clone)]
pub(super) struct Saved<T> {
    pub version: Version<T>,
    pub revision: Revision,
    pub path: Arc<Path>,
}

/// What a folder and its bin held when they were last looked at.
pub struct Files<T> {
    known: HashMap<Arc<Path>, Scanned<T>>,
    /// Folders that cannot be listed, and files that are not there to read.
    missing: Vec<Problem>,
}

struct Scanned<T> {
    stamp: Option<Stamp>,
    content: Result<Saved<T>, Fault>,
}

/// A file's length and time, which tell cheaply that it has changed.
type Stamp = (u64, Option<SystemTime>);

fn stamp(file: &Metadata) -> Stamp {
    (file.len(), file.modified().ok())
}

impl<T: Stored> Scanned<T> {
    fn read(path: Arc<Path>, shelf: Shelf, bytes: &mut Vec<u8>) -> Scanned<T> {
        let file = read(&path, bytes);
        let saved = |(value, revision): (T, _)| Saved {
            version: Version { value: value.into(), shelf },
            revision,
            path,
        };
        Scanned {
            stamp: file.as_ref().ok().map(stamp),
            content: file.map_err(Fault::from).and_then(|_| T::read(bytes)).map(saved),
        }
    }
}

impl<T: Stored> Saved<T> {
    pub fn read(path: Arc<Path>, shelf: Shelf) -> Result<Saved<T>, Fault> {
        Scanned::read(path, shelf, &mut Vec::new()).content
    }

    /// Of the files with one id, the least counts. Modification times are no guide, since copying
    /// and syncing change them. A copy's name is the original's with something added.
    fn precedence(&self) -> impl Ord {
        let Saved { version: Version { value, shelf }, revision, path } = self;
        (Reverse(revision), shelf, Reverse(value.progress()), path.as_os_str().len(), path)
    }
}

impl<T> Default for Files<T> {
    fn default() -> Files<T> {
        Files { known: HashMap::new(), missing: Vec::new() }
    }
}

impl<T: Stored> Files<T> {
    /// A file that cannot be read stops no other.
    pub fn read(folder: &Folder) -> Files<T> {
        let mut files = Files::default();
        files.update(folder);
        files
    }

    /// Reads the files that are new or have changed. Returns whether anything is different.
    pub(super) fn update(&mut self, folder: &Folder) -> bool {
        let Files { mut known, missing } = std::mem::take(self);
        let mut listed = self.list(folder);
        self.known.reserve(listed.len());
        listed.retain(|(path, _)| match known.remove(path) {
            Some(file) if file.stamp == fs::metadata(path).ok().as_ref().map(stamp) => {
                self.known.insert(path.clone(), file);
                false
            }
            _ => true,
        });
        let differs =
            !listed.is_empty() || !known.is_empty() || missing.len() != self.missing.len();
        let scan = |bytes: &mut _, (path, shelf): (Arc<Path>, _)| {
            (path.clone(), Scanned::read(path, shelf, bytes))
        };
        // A few files are read sooner than threads are started.
        if listed.len() < 50 {
            self.known.extend(listed.into_iter().map(|file| scan(&mut Vec::new(), file)));
        } else {
            self.known.par_extend(listed.into_par_iter().map_init(Vec::new, scan));
        }
        differs
    }

    fn list(&mut self, folder: &Folder) -> Vec<(Arc<Path>, Shelf)> {
        let mut listed = Vec::new();
        for shelf in [Shelf::Open, Shelf::Bin] {
            let home = shelf.folder::<T>(folder.path());
            let paths = files_in(&home).unwrap_or_else(|error| {
                self.missing.push(Problem::unreadable(&home, error));
                Vec::new()
            });
            for path in paths {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let is_ron = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
                if let Some(hidden) = name.strip_prefix('.') {
                    let wanted = hidden.strip_suffix(".icloud").filter(|own| own.ends_with(".ron"));
                    let trouble = Trouble::NotDownloaded;
                    self.missing
                        .extend(wanted.map(|own| Problem { path: home.join(own), trouble }));
                } else if is_ron && name != settings::FILE {
                    listed.push((path.into(), shelf));
                }
            }
        }
        listed
    }

    /// Has the next update read a file again, whatever its stamp says.
    pub(super) fn forget(&mut self, path: &Path) {
        self.known.remove(path);
    }

    pub(super) fn fault(&self, path: &Path) -> Option<&Fault> {
        self.known.get(path)?.content.as_ref().err()
    }

    /// The files of each id, the one that counts first.
    pub(super) fn by_id(&self) -> Vec<Vec<Saved<T>>> {
        let mut all: Vec<_> = self.known.values().flat_map(|file| &file.content).collect();
        all.sort_by_cached_key(|file| file.version.value.id());
        let twins = all.chunk_by_mut(|a, b| a.version.value.id() == b.version.value.id());
        let in_order = |twins: &mut [&Saved<T>]| {
            twins.sort_by(|a, b| a.precedence().cmp(&b.precedence()));
            twins.iter().copied().cloned().collect()
        };
        twins.map(in_order).collect()
    }

    pub(super) fn problems(&self) -> impl Iterator<Item = Problem> {
        let faults = self.known.iter().filter_map(|(path, file)| {
            Some(Problem::unreadable(&**path, file.content.as_ref().err()?.clone()))
        });
        faults.chain(self.missing.iter().cloned())
    }
}

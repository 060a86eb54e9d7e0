//! Where unsaved work waits while the saves folder cannot be written.
//!
//! A recovery folder is laid out like a saves folder. Beside each file is a `.was`, the version
//! that it was changed from, so that bringing it back overwrites nothing that was changed
//! meanwhile. A `.was` alone is something that was taken away.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{
    collection::{Collection, Swap},
    disk,
    folder::{Folder, open_lock_file},
    history,
    journal::{self, WritePlan},
    library::Library,
    problem::Problem,
    stored::{Shelf, Stored, Version},
};
use crate::{
    platform,
    series::{Digest, SeriesId},
};

/// A running pindeck holds a lock on this file while it has work in the folder. That work is its
/// own to save, and another pindeck that took it would make a second version of the series.
const IN_USE: &str = ".in-use";
const BEFORE_EXTENSION: &str = "was";
const AFTER_EXTENSION: &str = "ron";

pub struct Recovery {
    /// The recovery folders, to be tried in order.
    places: Vec<PathBuf>,
    /// The files that this program has put there or taken from there, with their texts.
    files: BTreeMap<PathBuf, String>,
    in_use: Option<File>,
}

#[derive(Debug, thiserror::Error)]
#[error("there is nowhere else to put it")]
struct NoPlace;

/// Everything that is unsaved, as files with their paths within a saves folder.
pub fn unsaved_files(library: &Library) -> io::Result<Vec<(PathBuf, String)>> {
    let mut files: Vec<_> = library.history.unsaved_files().collect();
    add_unsaved_files(&library.series, &mut files)?;
    add_unsaved_files(&library.seasons, &mut files)?;
    add_unsaved_files(&library.bowlers, &mut files)?;
    add_unsaved_files(&library.practice, &mut files)?;
    add_unsaved_files(&library.readings, &mut files)?;
    Ok(files)
}

fn add_unsaved_files<T: Stored>(
    collection: &Collection<T>,
    files: &mut Vec<(PathBuf, String)>,
) -> io::Result<()> {
    for Swap { before, after } in collection.unsaved_swaps() {
        let (before_text, after_text) = (before.text()?, after.text()?);
        let digest = Digest::derived(before_text.iter().chain(&after_text));
        let name = format!("{}-{digest}", after.value.stem());
        let path = after.shelf.folder::<T>(Path::new("")).join(name);
        files.extend(before_text.map(|text| (path.with_extension(BEFORE_EXTENSION), text)));
        files.extend(after_text.map(|text| (path.with_extension(AFTER_EXTENSION), text)));
    }
    Ok(())
}

impl Recovery {
    /// Keeps work in the user's data folder or, failing that, in the temporary folder.
    pub fn for_folder(folder: &Folder) -> Recovery {
        let data = etcetera::base_strategy::choose_native_strategy().map(|base| base.data_dir());
        Recovery::within(data.into_iter().chain([std::env::temp_dir()]), folder)
    }

    /// Keeps the work for `folder` in the first of `homes` that can be written.
    pub fn within(homes: impl IntoIterator<Item = PathBuf>, folder: &Folder) -> Recovery {
        let saves: PathBuf = folder.path().components().collect();
        let name = format!("pindeck-unsaved-{}", Digest::derived([&*saves.to_string_lossy()]));
        let places = homes.into_iter().map(|home| home.join(&name)).collect();
        Recovery { places, files: BTreeMap::new(), in_use: None }
    }

    /// Writes everything that is unsaved, and returns the folder that it is in.
    pub fn keep(&mut self, library: &Library) -> io::Result<PathBuf> {
        let files = unsaved_files(library)?;
        let mut last_error = io::Error::other(NoPlace);
        for place in self.places.clone() {
            match self.keep_in(&place, &files) {
                Ok(()) => return Ok(place),
                Err(error) => last_error = error,
            }
        }
        Err(last_error)
    }

    fn keep_in(&mut self, place: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
        platform::create_private_folder(place)?;
        if !platform::is_owned_by_user(place) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let in_use = open_lock_file(&place.join(IN_USE))?;
        // A drive without locks is still worth writing to.
        let _ = in_use.try_lock_shared();

        let wanted: BTreeMap<_, _> =
            files.iter().map(|(path, text)| (place.join(path), text.clone())).collect();
        let mut plan = WritePlan::default();
        for (path, text) in &wanted {
            if self.files.get(path) != Some(text) {
                plan.write(path.clone(), text.clone());
            }
        }
        for path in self.files.keys() {
            if path.starts_with(place) && !wanted.contains_key(path) {
                plan.remove(path);
            }
        }
        journal::carry_out(plan, &Folder::at(place).lock()?)?;

        // What is left is in another place.
        self.files.retain(|path, _| !path.starts_with(place));
        self.clear();
        self.files = wanted;
        self.in_use = Some(in_use);
        Ok(())
    }

    /// Removes what it holds, which must have been saved.
    pub fn clear(&mut self) {
        for path in std::mem::take(&mut self.files).keys() {
            let _ = fs::remove_file(path);
        }
        self.in_use = None;
    }

    /// Takes back what an earlier run left, to be saved. Returns the series among that.
    pub fn recover(&mut self, library: &mut Library) -> Vec<SeriesId> {
        let mut series = Vec::new();
        for place in self.places.clone() {
            if !platform::is_owned_by_user(&place) || is_in_use(&place) {
                continue;
            }
            // What cannot be finished now stays there for the next start.
            let Ok(lock) = Folder::at(&place).lock() else { continue };
            let mut problems = journal::finish_all(&lock);
            series.extend(self.take(&place, &mut library.series, &mut problems));
            self.take(&place, &mut library.seasons, &mut problems);
            self.take(&place, &mut library.bowlers, &mut problems);
            self.take(&place, &mut library.practice, &mut problems);
            self.take(&place, &mut library.readings, &mut problems);
            for path in disk::files_in(&place.join(history::FOLDER)).unwrap_or_default() {
                if let Ok(text) = fs::read_to_string(&path) {
                    library.history.recover(&path, text.clone());
                    self.files.insert(path, text);
                }
            }
            library.recovery_problems.extend(problems);
        }
        series
    }

    /// Takes back one collection's work, and returns the ids of the items.
    fn take<T: Stored>(
        &mut self,
        place: &Path,
        collection: &mut Collection<T>,
        problems: &mut Vec<Problem>,
    ) -> Vec<T::Id> {
        let mut ids = Vec::new();
        for shelf in [Shelf::Open, Shelf::Bin] {
            let files = disk::files_in(&shelf.folder::<T>(place)).unwrap_or_default();
            let stems: BTreeSet<_> = files.iter().map(|path| path.with_extension("")).collect();
            for stem in stems {
                let before_path = stem.with_extension(BEFORE_EXTENSION);
                let after_path = stem.with_extension(AFTER_EXTENSION);
                let after = match read_version(&after_path, shelf) {
                    Ok(after) => after,
                    Err(problem) => {
                        problems.push(problem);
                        continue;
                    }
                };
                // Without the version that it was changed from, the work replaces no file.
                let before = read_version(&before_path, shelf).unwrap_or(None);
                let Some(swap) = Swap::<T>::of(before, after) else { continue };
                if ids.is_empty() {
                    collection.refresh();
                }
                ids.push(swap.id());
                collection.recover(swap);
                self.files.insert(before_path, String::new());
                self.files.insert(after_path, String::new());
            }
        }
        ids
    }
}

fn is_in_use(place: &Path) -> bool {
    let lock_file = open_lock_file(&place.join(IN_USE));
    lock_file.is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

/// Returns `None` if there is no such file.
fn read_version<T: Stored>(path: &Path, shelf: Shelf) -> Result<Option<Version<T>>, Problem> {
    let bytes = disk::read_if_present(path).map_err(|error| Problem::unreadable(path, error))?;
    let version = bytes.map(|bytes| Version::read(&bytes, shelf));
    version.transpose().map_err(|fault| Problem::unreadable(path, fault))
}

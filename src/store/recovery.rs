//! Where unsaved work waits while the saves folder cannot be written.
//!
//! A recovery folder is laid out like a saves folder. Beside each file is a `.was`, the version that it was
//! changed from, so that bringing it back overwrites nothing that was changed meanwhile. A `.was`
//! alone is something that was taken away.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::{
    Collection, Folder, Library, Shelf, Stored, collection::Swap, folder::files_in, journal::Plan,
    stored::Version,
};
use crate::{
    platform,
    series::{Digest, SeriesId},
};

pub struct Recovery {
    /// To be tried in order.
    places: Vec<PathBuf>,
    /// The files that this program has put there or taken from there, with their texts.
    files: BTreeMap<PathBuf, String>,
}

/// Everything that is unsaved, as files with their paths within a saves folder.
pub fn unsaved_files(library: &Library) -> io::Result<Vec<(PathBuf, String)>> {
    let Library { series, seasons, bowlers, practice, readings, .. } = library;
    Ok([texts(series)?, texts(seasons)?, texts(bowlers)?, texts(practice)?, texts(readings)?]
        .concat())
}

fn texts<T: Stored>(collection: &Collection<T>) -> io::Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for Swap { before, after } in collection.unsaved() {
        let texts = [before.text()?, after.text()?];
        let name = format!("{}-{}", after.value.stem(), Digest::derived(texts.iter().flatten()));
        let path = after.shelf.folder::<T>(Path::new("")).join(name);
        let endings = ["was", "ron"].into_iter().zip(texts);
        files.extend(endings.filter_map(|(end, text)| Some((path.with_extension(end), text?))));
    }
    Ok(files)
}

impl Recovery {
    /// In the user's data folder or, failing that, the temporary folder.
    pub fn for_folder(folder: &Folder) -> Recovery {
        let data = etcetera::base_strategy::choose_native_strategy().map(|base| base.data_dir());
        Recovery::within(data.into_iter().chain([std::env::temp_dir()]), folder)
    }

    pub fn within(homes: impl IntoIterator<Item = PathBuf>, folder: &Folder) -> Recovery {
        let saves: PathBuf = folder.path().components().collect();
        let name = format!("pindeck-unsaved-{}", Digest::derived([&*saves.to_string_lossy()]));
        let places = homes.into_iter().map(|home| home.join(&name)).collect();
        Recovery { places, files: BTreeMap::new() }
    }

    /// Writes everything that is unsaved. Returns the folder that it is in.
    pub fn keep(&mut self, library: &Library) -> io::Result<PathBuf> {
        let files = unsaved_files(library)?;
        let mut outcome = Err(io::Error::other("there is nowhere else to put it"));
        for place in self.places.clone() {
            outcome = outcome.or_else(|_| self.keep_in(&place, &files).map(|()| place));
        }
        outcome
    }

    fn keep_in(&mut self, place: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
        platform::create_private_folder(place)?;
        if !platform::is_own(place) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let files: BTreeMap<_, _> =
            files.iter().map(|(path, text)| (place.join(path), text.clone())).collect();
        let mut plan = Plan::default();
        for (path, text) in files.iter().filter(|&(path, text)| self.files.get(path) != Some(text))
        {
            plan.write(path.clone(), text.clone());
        }
        self.files.retain(|path, _| !files.contains_key(path));
        self.files.keys().filter(|old| old.starts_with(place)).for_each(|old| plan.remove(old));
        Folder::at(place).lock()?.carry_out(plan)?;
        self.clear();
        self.files = files;
        Ok(())
    }

    /// Removes what it holds, which must have been saved.
    pub fn clear(&mut self) {
        for path in std::mem::take(&mut self.files).keys() {
            let _ = fs::remove_file(path);
        }
    }

    /// Takes back what an earlier run left, to be saved. Returns the series among that.
    pub fn recover(&mut self, library: &mut Library) -> Vec<SeriesId> {
        let mut series = Vec::new();
        for place in self.places.clone().iter().filter(|place| platform::is_own(place)) {
            // What cannot be finished now stays there for the next start.
            if Folder::at(place).finish_any_change().is_ok() {
                series.extend(self.take(place, &mut library.series));
                self.take(place, &mut library.seasons);
                self.take(place, &mut library.bowlers);
                self.take(place, &mut library.practice);
                self.take(place, &mut library.readings);
            }
        }
        series
    }

    fn take<T: Stored>(&mut self, place: &Path, collection: &mut Collection<T>) -> Vec<T::Id> {
        let mut ids = Vec::new();
        for shelf in [Shelf::Open, Shelf::Bin] {
            let files = files_in(&shelf.folder::<T>(place)).into_iter().flatten();
            for stem in files.map(|path| path.with_extension("")).collect::<BTreeSet<_>>() {
                let paths = ["was", "ron"].map(|ending| stem.with_extension(ending));
                let read = |path| Version::<T>::read(&fs::read(path).ok()?, shelf).ok();
                let [before, after] = paths.each_ref().map(read);
                let is_damaged = after.is_none() && paths[1].exists();
                if let Some(swap) = Swap::of(before, after).filter(|_| !is_damaged) {
                    if ids.is_empty() {
                        collection.refresh();
                    }
                    ids.push(swap.after.value.id());
                    collection.recover(swap);
                    self.files.extend(paths.map(|path| (path, String::new())));
                }
            }
        }
        ids
    }
}

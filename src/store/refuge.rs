//! Where unsaved work waits while the saves folder cannot be written.
//!
//! A refuge is laid out like a saves folder. Beside each series is the version that it was changed
//! from, so that bringing it back overwrites nothing that was changed meanwhile.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use etcetera::BaseStrategy;

use super::{
    Cabinet, Folder, Library, SeriesKey, library::as_a_copy, scan, scan::SavedSeries, write_series,
};
use crate::{
    platform,
    series::{Series, SeriesId},
};

pub struct Refuge {
    /// To be tried in order.
    places: Vec<PathBuf>,
    /// The files that this program has put there or taken from there, with the series in each.
    files: HashMap<PathBuf, Option<Arc<Series>>>,
}

impl Refuge {
    /// In the user's data folder or, failing that, the temporary folder.
    pub fn for_folder(folder: &Folder) -> Refuge {
        let data = etcetera::base_strategy::choose_native_strategy().map(|base| base.data_dir());
        Refuge::within(data.into_iter().chain([std::env::temp_dir()]), folder)
    }

    pub fn within(homes: impl IntoIterator<Item = PathBuf>, folder: &Folder) -> Refuge {
        let saves: PathBuf = folder.path().components().collect();
        let name = format!("pindeck-unsaved-{}", SeriesId::derived([saves.to_string_lossy()]));
        Refuge {
            places: homes.into_iter().map(|home| home.join(&name)).collect(),
            files: HashMap::new(),
        }
    }

    /// Writes everything that is unsaved. Returns the folder that it is in.
    pub fn keep(&mut self, library: &Library, cabinet: &Cabinet) -> io::Result<PathBuf> {
        let mut outcome = Err(io::Error::other("there is nowhere else to put it"));
        for place in self.places.clone() {
            outcome = outcome.or_else(|_| self.keep_in(&place, library, cabinet).map(|()| place));
        }
        outcome
    }

    fn keep_in(&mut self, place: &Path, library: &Library, cabinet: &Cabinet) -> io::Result<()> {
        platform::create_private_folder(place)?;
        if !platform::is_own(place) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = Folder::at(place);
        let mut kept = HashMap::new();
        let disk = folder.lock()?;
        for &key in library.unsaved().iter().filter(|&&key| !library.is_draft(key)) {
            let path = library.shelf(key).path(&folder).join(format!("{}.ron", library[key].id));
            let before = library.as_saved(key).map(|series| (path.with_extension("was"), series));
            for (path, series) in before.into_iter().chain([(path, &library[key])]) {
                if self.files.get(&path).is_none_or(|old| old.as_ref() != Some(series)) {
                    disk.write(&path, &write_series(series)?)?;
                }
                kept.insert(path, Some(series.clone()));
            }
        }
        for (name, text) in cabinet.unsaved() {
            disk.write(&place.join(&name), &text?)?;
            kept.insert(place.join(name), None);
        }
        self.files.retain(|path, _| !kept.contains_key(path));
        self.clear();
        self.files = kept;
        Ok(())
    }

    /// Removes what it holds, which must have been saved.
    pub fn clear(&mut self) {
        for (path, _) in self.files.drain() {
            let _ = fs::remove_file(path);
        }
    }

    /// Takes back what an earlier run left, to be saved. Returns those series.
    pub fn recover(&mut self, library: &mut Library, cabinet: &mut Cabinet) -> Vec<SeriesKey> {
        let mut recovered = Vec::new();
        for folder in self
            .places
            .iter()
            .filter(|place| platform::is_own(place))
            .map(|place| Folder::at(place))
        {
            for found in scan(&folder).survey().0 {
                let left = found.file;
                let was = found.file.path.with_extension("was");
                let before = SavedSeries::read(was.as_path().into(), left.shelf).ok();
                recovered.push(restore(
                    library,
                    left,
                    before.as_ref().map(|before| &before.series),
                ));
                self.files.extend([(left.path.to_path_buf(), None), (was, None)]);
            }
            self.files.extend(
                cabinet.take_in(Cabinet::load(&folder)).into_iter().map(|path| (path, None)),
            );
        }
        recovered
    }
}

fn restore(library: &mut Library, left: &SavedSeries, before: Option<&Arc<Series>>) -> SeriesKey {
    library.ensure_loaded();
    let own = library.keys().find(|&key| library[key].id == left.series.id);
    let (key, series) = match own {
        Some(key) if library[key] == left.series || Some(&library[key]) == before => {
            (Some(key), left.series.clone())
        }
        Some(_) => (None, as_a_copy(&left.series)),
        None => (None, left.series.clone()),
    };
    let key = key.unwrap_or_else(|| library.draft(Series::clone(&series)));
    library.put(key, series, left.shelf);
    key
}

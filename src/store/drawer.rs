//! A subfolder of small files that each hold one named thing.

use std::{io, path::PathBuf};

use super::{
    Fault, Folder, Problem,
    folder::{Fingerprint, read, ron_files, slug, unused_path},
};
use crate::text::Name;

/// Something that is kept in a [`Drawer`].
pub trait Filed: Clone + PartialEq {
    const FOLDER: &str;
    /// Starts each file's name, which keeps it from being one that Windows reserves.
    const PREFIX: &str;

    fn name(&self) -> &Name;
    fn read(bytes: &[u8]) -> Result<Self, Fault>;
    fn write(&self) -> io::Result<String>;

    /// Ours and `theirs` as one, when both have come from `base`, or from a past that is not known.
    fn joined(self, theirs: Self, base: Option<&Self>) -> Self;
}

pub struct Drawer<T> {
    folder: Folder,
    kept: Vec<Kept<T>>,
    problems: Vec<Problem>,
}

struct Kept<T> {
    value: T,
    file: Option<Seen<T>>,
}

/// A file as it was last read or written.
struct Seen<T> {
    path: PathBuf,
    fingerprint: Fingerprint,
    value: T,
}

impl<T: Filed> Kept<T> {
    fn is_unsaved(&self) -> bool {
        self.file.as_ref().is_none_or(|file| file.value != self.value)
    }
}

impl<T: Filed> Drawer<T> {
    /// Two files with one name, such as a sync tool's copy, are read as one.
    pub fn load(folder: Folder) -> Drawer<T> {
        let mut drawer = Drawer::<T> { folder, kept: Vec::new(), problems: Vec::new() };
        let path = drawer.home();
        let mut paths = ron_files(&path).unwrap_or_else(|error| {
            drawer.problems.push(Problem { path, fault: error.into() });
            Vec::new()
        });
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        let mut bytes = Vec::new();
        for path in paths {
            match read(&path, &mut bytes).map_err(Fault::from).and_then(|()| T::read(&bytes)) {
                Ok(value) => {
                    drawer.take_in(Seen { path, fingerprint: Fingerprint::of(&bytes), value })
                }
                Err(fault) => drawer.problems.push(Problem { path, fault }),
            }
        }
        drawer
    }

    fn take_in(&mut self, file: Seen<T>) {
        match self.find(file.value.name()) {
            Some(Kept { value, file: Some(first) }) => {
                *value = value.clone().joined(file.value, None);
                first.value = value.clone();
            }
            _ => self.kept.push(Kept { value: file.value.clone(), file: Some(file) }),
        }
    }

    fn home(&self) -> PathBuf {
        self.folder.path().join(T::FOLDER)
    }

    fn find(&mut self, name: &Name) -> Option<&mut Kept<T>> {
        self.kept.iter_mut().find(|kept| kept.value.name().is(name))
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.kept.iter().map(|kept| &kept.value)
    }

    pub fn get(&self, name: &Name) -> Option<&T> {
        self.all().find(|value| value.name().is(name))
    }

    /// Adds or replaces one, to be written by [`save`](Self::save).
    pub fn put(&mut self, value: T) {
        self.replace(&value.name().clone(), value);
    }

    /// Puts `value` in the file of the one called `name`.
    pub fn replace(&mut self, name: &Name, value: T) {
        match self.find(name) {
            Some(kept) => kept.value = value,
            None => self.kept.push(Kept { value, file: None }),
        }
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &T> {
        self.kept.iter().filter(|kept| kept.is_unsaved()).map(|kept| &kept.value)
    }

    /// Writes what has changed, together with whatever its file has gained from outside. A file
    /// that can no longer be read is left alone, and ours goes beside it.
    pub fn save(&mut self) -> io::Result<()> {
        let home = self.home();
        for kept in self.kept.iter_mut().filter(|kept| kept.is_unsaved()) {
            let disk = self.folder.lock()?;
            let stem = format!("{}-{}", T::PREFIX, slug(kept.value.name().as_str()));
            let file = kept.file.as_ref();
            let mut path =
                file.map_or_else(|| home.join(format!("{stem}.ron")), |f| f.path.clone());
            let mut value = kept.value.clone();
            if let Some(bytes) = disk.changed(&path, file.map(|file| file.fingerprint))? {
                match T::read(&bytes) {
                    Ok(theirs) if file.is_some() || theirs.name().is(value.name()) => {
                        value = value.joined(theirs, file.map(|file| &file.value));
                    }
                    _ => path = unused_path(&home, &stem),
                }
            }
            let fingerprint = disk.write(&path, &value.write()?)?;
            *kept = Kept { value: value.clone(), file: Some(Seen { path, fingerprint, value }) };
        }
        Ok(())
    }
}

//! A subfolder of small files that each hold one named thing.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    Fault, Folder, Problem,
    folder::{aside, read, ron_files, slug, unused_path},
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
    /// The files of those that have been removed, until that is saved.
    removed: Vec<PathBuf>,
    /// The names of those that have been changed from outside, until they are asked for.
    news: Vec<Name>,
    problems: Vec<Problem>,
}

struct Kept<T> {
    value: T,
    file: Option<Seen<T>>,
}

/// A file as it was last read or written.
struct Seen<T> {
    path: PathBuf,
    /// What the file itself holds.
    alone: T,
    /// Other files with the same name in them.
    copies: Vec<PathBuf>,
    /// The file and its copies, joined.
    value: T,
}

impl<T: Filed> Seen<T> {
    fn new(path: PathBuf, value: T) -> Seen<T> {
        Seen { path, alone: value.clone(), copies: Vec::new(), value }
    }

    /// What the file holds unless it has been edited. Whoever took its copies away joined them to it.
    fn base(&self) -> &T {
        if self.copies.iter().any(|copy| copy.exists()) { &self.alone } else { &self.value }
    }
}

impl<T: Filed> Kept<T> {
    fn is_unsaved(&self) -> bool {
        self.file.as_ref().is_none_or(|file| file.value != self.value)
    }
}

impl<T: Filed> Drawer<T> {
    /// Two files with one name, such as a sync tool's copy, are read as one.
    pub fn load(folder: Folder) -> Drawer<T> {
        let mut drawer = Drawer::<T> {
            folder,
            kept: Vec::new(),
            removed: Vec::new(),
            news: Vec::new(),
            problems: Vec::new(),
        };
        let path = drawer.home();
        let mut paths = ron_files(&path).unwrap_or_else(|error| {
            drawer.problems.push(Problem { path, fault: error.into() });
            Vec::new()
        });
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        let mut bytes = Vec::new();
        for path in paths {
            match read(&path, &mut bytes).map_err(Fault::from).and_then(|_| T::read(&bytes)) {
                Ok(value) => drawer.take_in(Seen::new(path, value)),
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
                first.copies.push(file.path);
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

    /// Its file is kept, under a name that ends in `.removed`.
    pub fn remove(&mut self, name: &Name) {
        let files = self
            .kept
            .extract_if(.., |kept| kept.value.name().is(name))
            .filter_map(|kept| kept.file);
        self.removed.extend(files.flat_map(|file| [file.path].into_iter().chain(file.copies)));
    }

    /// Each that is unsaved, as a file with a path within a saves folder.
    pub fn unsaved(&self) -> impl Iterator<Item = (PathBuf, io::Result<String>)> {
        let unsaved = self.kept.iter().filter(|kept| kept.is_unsaved()).map(|kept| &kept.value);
        unsaved.map(|value| (Path::new(T::FOLDER).join(stem(value) + ".ron"), value.write()))
    }

    /// Joins what another drawer holds to this one's. Returns the files that it came from.
    pub fn take_from(&mut self, other: Drawer<T>) -> Vec<PathBuf> {
        let take = |Kept { value, file }: Kept<T>| {
            let own = self.get(value.name()).cloned();
            self.put(own.into_iter().fold(value, |value, own| value.joined(own, None)));
            Some(file?.path)
        };
        other.kept.into_iter().filter_map(take).collect()
    }

    /// Picks up what has been changed from outside, unless something here is still unsaved.
    pub fn refresh(&mut self) {
        if self.kept.iter().any(Kept::is_unsaved) || !self.removed.is_empty() {
            return;
        }
        let before = std::mem::replace(self, Drawer::load(self.folder.clone()));
        let names = before.all().chain(self.all()).map(T::name);
        let changed = names.filter(|name| before.get(name) != self.get(name));
        self.news = before.news.iter().chain(changed).cloned().collect();
    }

    /// The names of those that have been changed from outside since this was last asked.
    pub fn take_news(&mut self) -> Vec<Name> {
        std::mem::take(&mut self.news)
    }

    /// Writes what has changed, together with whatever its file has gained from outside. A file
    /// that can no longer be read is left alone, and ours goes beside it.
    pub fn save(&mut self) -> io::Result<()> {
        while let Some(path) = self.removed.last() {
            if path.exists() {
                self.folder.lock()?.rename(path, &aside(path, "removed"))?;
            }
            self.removed.pop();
        }
        let home = self.home();
        let mut bytes = Vec::new();
        for kept in self.kept.iter_mut().filter(|kept| kept.is_unsaved()) {
            let disk = self.folder.lock()?;
            let stem = stem(&kept.value);
            let mut value = kept.value.clone();
            let base = kept.file.as_ref().map(Seen::base);
            let mut path = kept
                .file
                .as_ref()
                .map_or(home.join(format!("{stem}.ron")), |file| file.path.clone());
            match read(&path, &mut bytes).map(|_| T::read(&bytes)) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error),
                Ok(Ok(theirs)) if Some(&theirs) == base => {}
                Ok(Ok(theirs)) if theirs.name().is(base.unwrap_or(&value).name()) => {
                    value = value.joined(theirs, base);
                    self.news.push(value.name().clone());
                }
                Ok(_) => path = unused_path(&home, &stem),
            }
            disk.write(&path, &value.write()?)?;
            // What copies had is in the file now, and would come back if it were changed again.
            for copy in kept.file.iter().flat_map(|file| &file.copies).filter(|copy| copy.exists())
            {
                disk.rename(copy, &aside(copy, "joined"))?;
            }
            *kept = Kept { value: value.clone(), file: Some(Seen::new(path, value)) };
        }
        Ok(())
    }
}

fn stem<T: Filed>(value: &T) -> String {
    format!("{}-{}", T::PREFIX, slug(value.name().as_str()))
}

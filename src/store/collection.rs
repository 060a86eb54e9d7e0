//! Everything of one kind: in memory, and kept equal to its files.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    ops::Index,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Files, Folder, Problem, Shelf, Stored, Trouble,
    files::Saved,
    formats::{Fault, Reason, Revision},
    journal::Plan,
    stored::Version,
};

pub struct Collection<T: Stored> {
    folder: Folder,
    files: Files<T>,
    /// Nothing leaves it, so an id that was once good can always be looked up.
    items: BTreeMap<T::Id, Item<T>>,
    /// What each unsaved item was changed from.
    unsaved: BTreeMap<T::Id, Version<T>>,
    /// What each item was when the change that is being made began.
    log: BTreeMap<T::Id, Version<T>>,
    /// Those whose differing copies the user has chosen among, until that is saved.
    settled: BTreeSet<T::Id>,
    /// The files that the unsaved items will have, once the plan has been carried out.
    planned: Vec<(T::Id, Vec<Saved<T>>)>,
    is_loaded: bool,
    changes: u64,
}

struct Item<T> {
    version: Version<T>,
    /// The first counts. Any others are copies, such as a sync tool makes.
    files: Vec<Saved<T>>,
    /// The highest that any of its files has had.
    revision: Option<Revision>,
}

/// One item, before and after a change.
#[derive(Clone)]
pub(super) struct Swap<T> {
    pub before: Version<T>,
    pub after: Version<T>,
}

impl<T: Stored> Item<T> {
    fn new(version: Version<T>) -> Item<T> {
        Item { version, files: Vec::new(), revision: None }
    }

    fn set_files(&mut self, files: Vec<Saved<T>>) {
        self.revision = self.revision.max(files.first().map(|file| file.revision));
        self.files = files;
    }

    /// Those outside the bin.
    fn copies(&self) -> impl Iterator<Item = &Saved<T>> {
        self.files.iter().skip(1).filter(|copy| copy.version.shelf == Shelf::Open)
    }
}

impl<T: Stored> Collection<T> {
    /// It has read nothing yet.
    pub(super) fn new(folder: &Folder) -> Collection<T> {
        let (files, items, unsaved, log, settled, planned, is_loaded, changes) = Default::default();
        let folder = folder.clone();
        Collection { folder, files, items, unsaved, log, settled, planned, is_loaded, changes }
    }

    /// Picks up files that have come, gone or been changed. What is unsaved stays as it is.
    pub fn refresh(&mut self) {
        if self.files.update(&self.folder) | !self.is_loaded {
            self.follow_files();
        }
    }

    /// Takes in files that were read in the background.
    pub fn absorb(&mut self, files: Files<T>) {
        if !self.is_loaded {
            self.files = files;
            self.files.update(&self.folder);
            self.follow_files();
        }
    }

    fn follow_files(&mut self) {
        let mut gone: BTreeSet<_> = self.items.keys().cloned().collect();
        let mut has_changed = !self.is_loaded;
        for files in self.files.by_id() {
            let (found, id) = (files[0].version.clone(), files[0].version.value.id());
            gone.remove(&id);
            let is_saved = !self.unsaved.contains_key(&id);
            let item = self.items.entry(id).or_insert_with(|| Item::new(found.on(Shelf::Absent)));
            if is_saved && !item.version.is(&found) {
                item.version = found;
                has_changed = true;
            }
            item.set_files(files);
        }
        for (id, item) in self.items.iter_mut().filter(|(id, _)| gone.contains(id)) {
            // A file that is half edited takes nothing away.
            item.files.retain(|file| self.files.fault(&file.path).is_some());
            if item.files.is_empty() && !self.unsaved.contains_key(id) {
                has_changed |=
                    std::mem::replace(&mut item.version.shelf, Shelf::Absent) != Shelf::Absent;
            }
        }
        self.is_loaded = true;
        self.changes += u64::from(has_changed);
    }

    /// Reads one item's file again and, only if that has changed, the rest.
    pub fn recheck(&mut self, id: &T::Id) {
        let Some(file) = self.items.get(id).and_then(|item| item.files.first()) else { return };
        let now = Saved::read(file.path.clone(), file.version.shelf);
        if !now.is_ok_and(|now| now.version.is(&file.version)) {
            self.files.forget(&file.path);
            self.is_loaded = false;
            self.refresh();
        }
    }

    /// Reads one file alone.
    pub fn open(&mut self, file_name: &str) -> Result<T::Id, Fault> {
        let path = Shelf::Open.folder::<T>(self.folder.path()).join(file_name);
        let file = Saved::<T>::read(path.into(), Shelf::Open)?;
        let id = file.version.value.id();
        self.items.entry(id.clone()).or_insert_with(|| {
            let mut item = Item::new(file.version.clone());
            item.set_files(vec![file]);
            item
        });
        Ok(id)
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Rises with every change, so that anything derived knows when it is stale.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// The item, unless it is in the bin or absent.
    pub fn get(&self, id: &T::Id) -> Option<&Arc<T>> {
        (self.shelf(id) == Shelf::Open).then(|| &self[id])
    }

    pub fn shelf(&self, id: &T::Id) -> Shelf {
        self.items.get(id).map_or(Shelf::Absent, |item| item.version.shelf)
    }

    pub fn path(&self, id: &T::Id) -> Option<&Path> {
        Some(&self.items.get(id)?.files.first()?.path)
    }

    /// Whether its file is the first that it ever had.
    pub fn is_as_first_saved(&self, id: &T::Id) -> bool {
        self.items.get(id).is_some_and(|item| item.revision == Some(Revision::default()))
    }

    pub fn on(&self, shelf: Shelf) -> impl DoubleEndedIterator<Item = &Arc<T>> + Clone {
        let versions = self.items.values().map(|item| &item.version);
        versions.filter(move |version| version.shelf == shelf).map(|version| &version.value)
    }

    /// In the bin or not.
    pub fn all(&self) -> impl Iterator<Item = &Arc<T>> + Clone {
        self.on(Shelf::Open).chain(self.on(Shelf::Bin))
    }

    pub fn unreadable(&self) -> impl Iterator<Item = Problem> {
        self.files.problems()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let differing = self.items.values().flat_map(|item| {
            let differs = |copy: &&Saved<T>| !copy.version.says_the_same(&item.files[0].version);
            item.copies().filter(differs).map(|copy| Problem {
                path: copy.path.to_path_buf(),
                trouble: Trouble::Differs(item.files[0].path.to_path_buf()),
            })
        });
        self.unreadable().chain(differing).collect()
    }

    /// Holds something new, which is not listed and gets no file until it is [`put`](Self::put).
    pub fn draft(&mut self, value: T) {
        let version = Version { value: value.into(), shelf: Shelf::Absent };
        self.items.entry(version.value.id()).or_insert(Item::new(version));
    }

    pub fn put(&mut self, value: T) {
        self.set(Version { value: value.into(), shelf: Shelf::Open });
    }

    /// Like [`put`](Self::put), but an item in the bin stays there.
    pub fn update(&mut self, value: T) {
        let shelf = if self.shelf(&value.id()) == Shelf::Bin { Shelf::Bin } else { Shelf::Open };
        self.set(Version { value: value.into(), shelf });
    }

    pub fn shelve(&mut self, id: &T::Id, shelf: Shelf) {
        if let Some(item) = self.items.get(id) {
            self.set(item.version.on(shelf));
        }
    }

    fn set(&mut self, version: Version<T>) {
        let id = version.value.id();
        let item = self.items.entry(id.clone()).or_insert(Item::new(version.on(Shelf::Absent)));
        let before = std::mem::replace(&mut item.version, version);
        self.log.entry(id.clone()).or_insert(before.clone());
        let base = self.unsaved.remove(&id).unwrap_or(before);
        if !base.is(&item.version) || self.settled.contains(&id) {
            self.unsaved.insert(id, base);
        }
        self.changes += 1;
    }

    /// Has one of an item's differing files count, and the others go to the bin. Returns whether
    /// there was such a file.
    pub(super) fn choose(&mut self, path: &Path) -> bool {
        let rivals = self.items.values().filter(|item| item.copies().next().is_some());
        let chosen = rivals.flat_map(|item| &item.files).find(|file| *file.path == *path);
        let Some(version) = chosen.map(|file| file.version.clone()) else { return false };
        self.settled.insert(version.value.id());
        self.set(version);
        true
    }

    fn since<'a>(&self, before: impl Iterator<Item = &'a Version<T>>) -> Vec<Swap<T>>
    where
        T: 'a,
    {
        let swap = |before: &Version<T>| Swap {
            before: before.clone(),
            after: self.items[&before.value.id()].version.clone(),
        };
        before.map(swap).filter(|swap| !swap.before.is(&swap.after)).collect()
    }

    /// What has been changed since this was last asked.
    pub(super) fn take_swaps(&mut self) -> Vec<Swap<T>> {
        let log = std::mem::take(&mut self.log);
        self.since(log.values())
    }

    pub(super) fn unsaved(&self) -> Vec<Swap<T>> {
        self.since(self.unsaved.values())
    }

    pub(super) fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Forgets the change that is being made.
    pub(super) fn roll_back(&mut self) {
        self.settled.clear();
        for before in std::mem::take(&mut self.log).into_values() {
            self.set(before);
        }
        self.log.clear();
    }

    /// Takes a change back. The error is a file that has been changed since.
    pub(super) fn revert(&mut self, swaps: &[Swap<T>]) -> Result<(), PathBuf> {
        for Swap { before, after } in swaps {
            let id = after.value.id();
            let now =
                self.items.get(&id).map_or(after.on(Shelf::Absent), |own| own.version.clone());
            if !now.is(after) && !now.is(before) {
                return Err(self.path(&id).map_or(after.value.stem().into(), Path::to_path_buf));
            }
            self.set(before.clone());
        }
        Ok(())
    }

    /// Takes in a change that an earlier run could not save.
    pub(super) fn recover(&mut self, Swap { before, after }: Swap<T>) {
        let id = after.value.id();
        self.set(after);
        self.log.remove(&id);
        self.unsaved.entry(id).and_modify(|base| *base = before);
    }

    /// Adds the steps that save what is unsaved.
    pub(super) fn plan(&mut self, plan: &mut Plan) -> io::Result<()> {
        let each =
            self.unsaved.iter().map(|(id, base)| Ok((id.clone(), self.plan_one(id, base, plan)?)));
        self.planned = each.collect::<io::Result<_>>()?;
        Ok(())
    }

    /// A file that is not what the item was changed from is left alone, and ours goes beside it.
    /// Returns the files that the item will have.
    fn plan_one(
        &self,
        id: &T::Id,
        base: &Version<T>,
        plan: &mut Plan,
    ) -> io::Result<Vec<Saved<T>>> {
        let item @ Item { version, files, revision } = &self.items[id];
        let [home, bin] =
            [version.shelf, Shelf::Bin].map(|own| own.folder::<T>(self.folder.path()));
        let own = match files.first().map(|file| (file, self.files.fault(&file.path))) {
            Some((_, Some(Fault { reason: Reason::Io(error), .. }))) => {
                return Err(io::Error::new(error.kind(), error.clone()));
            }
            Some((file, None)) => Some(file).filter(|file| {
                file.version.says_the_same(base) || file.version.says_the_same(version)
            }),
            _ => None,
        };
        let real = |file: &Saved<T>| fs::canonicalize(&file.path).ok();
        // A copy of what is being replaced would be left behind as a stale one.
        let retires = |copy: &Saved<T>| match own {
            Some(own) if real(own) == real(copy) => false,
            _ if self.settled.contains(id) => true,
            _ => own.is_some_and(|own| own.version.says_the_same(&copy.version)),
        };
        let mut remaining = Vec::from_iter(files.first().filter(|_| own.is_none()).cloned());
        for copy in item.copies() {
            if retires(copy) {
                plan.move_into(&bin, &copy.path);
            } else if own.is_none_or(|own| real(own) != real(copy)) {
                remaining.push(copy.clone());
            }
        }
        let path = match own {
            _ if version.shelf == Shelf::Absent => {
                own.inspect(|own| plan.remove(&own.path));
                return Ok(remaining);
            }
            Some(own) if own.version.shelf != version.shelf => plan.move_into(&home, &own.path),
            Some(own) if self.settled.contains(id) && !own.version.says_the_same(version) => {
                plan.move_into(&bin, &own.path);
                own.path.to_path_buf()
            }
            Some(own) => own.path.to_path_buf(),
            None => plan.unused(&home, &version.value.stem()),
        };
        let revision = revision.map_or(Revision::default(), Revision::next);
        plan.write(path.clone(), version.value.write(revision)?);
        remaining.retain(|file| self.files.fault(&file.path).is_none());
        remaining.insert(0, Saved { version: version.clone(), revision, path: path.into() });
        Ok(remaining)
    }

    /// The plan has been carried out.
    pub(super) fn saved(&mut self) {
        for (id, files) in self.planned.drain(..) {
            files.iter().take(1).for_each(|file| self.files.forget(&file.path));
            self.items.entry(id).and_modify(|item| item.set_files(files));
        }
        self.unsaved.clear();
        self.settled.clear();
    }
}

impl<T: Stored> Index<&T::Id> for Collection<T> {
    type Output = Arc<T>;

    fn index(&self, id: &T::Id) -> &Arc<T> {
        &self.items[id].version.value
    }
}

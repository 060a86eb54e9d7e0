//! Everything of one kind, such as every series: in memory, and kept equal to its files.

mod copies;
mod files;
mod item;
mod saving;
mod swaps;

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    ops::Index,
    path::Path,
    sync::Arc,
};

pub use self::{
    files::Files,
    swaps::{Mismatch, Swap, Swaps},
};
use self::{
    files::SavedFile,
    item::{PlannedFiles, TrackedItem},
};
use super::{
    folder::Folder,
    formats::FileFault,
    journal::WritePlan,
    problem::Problem,
    stored::{Shelf, Stored, Version},
};

/// Every item of one kind, with its files and the changes to it that are not saved yet.
pub struct Collection<T: Stored> {
    folder: Folder,
    files: Files<T>,
    /// Nothing leaves this map, so an id that was once good can always be looked up.
    items: BTreeMap<T::Id, TrackedItem<T>>,
    /// For each item that is not saved, the version that it was changed from.
    unsaved: BTreeMap<T::Id, Version<T>>,
    /// The moves of copies that are not saved, in order.
    unsaved_copy_moves: Vec<Swap<T>>,
    /// For each item that the change in hand has touched, the version that it had before.
    touched: BTreeMap<T::Id, Version<T>>,
    /// The moves of copies that the change in hand has made.
    touched_copies: Vec<Swap<T>>,
    /// The files that the unsaved items will have once the plan has been carried out.
    planned: Vec<PlannedFiles<T>>,
    is_loaded: bool,
    generation: u64,
    changes_read: u64,
}

/// What the library does to each of its collections alike, whatever they hold.
pub trait AnyCollection {
    /// The files that cannot be read, and the copies that differ from the file that counts.
    fn problems(&self) -> Vec<Problem>;

    fn has_unsaved(&self) -> bool;

    /// Forgets the change in hand.
    fn roll_back(&mut self);

    /// Has one of an item's differing files count, and sends the others to the bin. Returns
    /// whether `path` is such a file.
    fn choose(&mut self, path: &Path) -> bool;

    /// Has a copy in the bin count, and sends the version that counted to the bin. Returns whether
    /// `path` is such a copy.
    fn restore_copy(&mut self, path: &Path) -> bool;

    /// Adds the operations that save what is unsaved.
    fn plan_save(&mut self, plan: &mut WritePlan) -> io::Result<()>;

    /// Takes note that the plan has been carried out.
    fn mark_saved(&mut self);
}

impl<T: Stored> AnyCollection for Collection<T> {
    fn problems(&self) -> Vec<Problem> {
        self.unreadable().chain(self.differing_copies()).collect()
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn roll_back(&mut self) {
        self.forget_touched();
    }

    fn choose(&mut self, path: &Path) -> bool {
        self.settle_on(path)
    }

    fn restore_copy(&mut self, path: &Path) -> bool {
        self.take_copy_from_bin(path)
    }

    fn plan_save(&mut self, plan: &mut WritePlan) -> io::Result<()> {
        self.plan_unsaved(plan)
    }

    fn mark_saved(&mut self) {
        self.adopt_planned_files();
    }
}

impl<T: Stored> Collection<T> {
    /// Makes a collection that has read nothing yet.
    pub(super) fn new(folder: &Folder) -> Collection<T> {
        Collection {
            folder: folder.clone(),
            files: Files::default(),
            items: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            unsaved_copy_moves: Vec::new(),
            touched: BTreeMap::new(),
            touched_copies: Vec::new(),
            planned: Vec::new(),
            is_loaded: false,
            generation: 0,
            changes_read: 0,
        }
    }

    /// Picks up files that have come, gone or been changed. What is unsaved stays as it is.
    pub fn refresh(&mut self) {
        let files_differ = self.files.update(&self.folder);
        if files_differ || !self.is_loaded {
            self.follow_files();
        }
    }

    /// Takes in files that were read in the background.
    pub fn absorb(&mut self, files: Files<T>) {
        if !self.is_loaded {
            self.files = files;
            self.refresh();
        }
    }

    /// Makes each item what its files say, unless it has unsaved changes.
    fn follow_files(&mut self) {
        let mut has_changed = !self.is_loaded;
        let mut without_files: BTreeSet<_> = self.items.keys().cloned().collect();
        for mut files in self.files.grouped_by_id() {
            let id = files[0].version.value.id();
            without_files.remove(&id);
            let is_saved = !self.unsaved.contains_key(&id);
            let item =
                self.items.entry(id).or_insert_with(|| TrackedItem::absent(&files[0].version));
            let counted = copies::take_counted_file(&mut files);
            let found = match &counted {
                Some(file) => file.version.clone(),
                None => item.version.on(Shelf::Absent),
            };
            if is_saved && !item.version.is(&found) {
                item.version = found;
                has_changed = true;
            }
            item.set_files(counted, files);
        }
        for id in without_files {
            let Some(item) = self.items.get_mut(&id) else { continue };
            // A file that is half edited takes nothing away.
            item.file.take_if(|file| self.files.fault(&file.path).is_none());
            item.copies.clear();
            let is_saved = !self.unsaved.contains_key(&id);
            if is_saved && item.file.is_none() && item.version.shelf != Shelf::Absent {
                item.version.shelf = Shelf::Absent;
                has_changed = true;
            }
        }
        self.is_loaded = true;
        if has_changed {
            self.generation += 1;
            self.changes_read += 1;
        }
    }

    /// Reads one item's file again and, only if that has changed, all the others.
    pub fn recheck(&mut self, id: &T::Id) {
        let Some(file) = self.items.get(id).and_then(|item| item.file.as_ref()) else { return };
        let reread = SavedFile::read(file.path.clone(), file.version.shelf);
        if !reread.is_ok_and(|reread| reread.version.is(&file.version)) {
            self.files.forget(&file.path);
            self.files.update(&self.folder);
            self.follow_files();
        }
    }

    /// Reads one file alone, and returns the id of what it holds.
    pub fn open(&mut self, file_name: &str) -> Result<T::Id, FileFault> {
        let path = Shelf::Open.folder::<T>(self.folder.path()).join(file_name);
        let file = SavedFile::<T>::read(path.into(), Shelf::Open)?;
        let id = file.version.value.id();
        if !self.items.contains_key(&id) {
            let mut item = TrackedItem::absent(&file.version);
            item.version = file.version.clone();
            item.set_files(Some(file), Vec::new());
            self.items.insert(id.clone(), item);
        }
        Ok(id)
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// How many times reading the files has changed anything. A change made here does not count.
    pub fn changes_read(&self) -> u64 {
        self.changes_read
    }

    /// A number that rises with every change, so that anything derived knows when it is stale.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Returns the item, unless it is in the bin or absent.
    pub fn get(&self, id: &T::Id) -> Option<&Arc<T>> {
        let version = &self.items.get(id)?.version;
        if version.shelf == Shelf::Open { Some(&version.value) } else { None }
    }

    pub fn shelf(&self, id: &T::Id) -> Shelf {
        self.items.get(id).map_or(Shelf::Absent, |item| item.version.shelf)
    }

    /// The path of the item's file that counts.
    pub fn path(&self, id: &T::Id) -> Option<&Path> {
        Some(&self.items.get(id)?.file.as_ref()?.path)
    }

    /// The items on one shelf.
    pub fn on(&self, shelf: Shelf) -> impl DoubleEndedIterator<Item = &Arc<T>> + Clone {
        let versions = self.items.values().map(|item| &item.version);
        versions.filter(move |version| version.shelf == shelf).map(|version| &version.value)
    }

    /// Every item, in the bin or not.
    pub fn all(&self) -> impl Iterator<Item = &Arc<T>> + Clone {
        self.on(Shelf::Open).chain(self.on(Shelf::Bin))
    }

    pub fn unreadable(&self) -> impl Iterator<Item = Problem> {
        self.files.problems()
    }

    /// Holds something new, which is not listed and gets no file until it is [`put`](Self::put).
    pub fn draft(&mut self, value: T) {
        let version = Version { value: value.into(), shelf: Shelf::Absent };
        self.items.entry(version.value.id()).or_insert(TrackedItem::absent(&version));
    }

    pub fn put(&mut self, value: T) {
        self.set(Version { value: value.into(), shelf: Shelf::Open });
    }

    /// Does what [`put`](Self::put) does, except that an item in the bin stays there.
    pub fn update(&mut self, value: T) {
        let shelf = if self.shelf(&value.id()) == Shelf::Bin { Shelf::Bin } else { Shelf::Open };
        self.set(Version { value: value.into(), shelf });
    }

    /// Moves an item to another shelf.
    pub fn shelve(&mut self, id: &T::Id, shelf: Shelf) {
        if let Some(item) = self.items.get(id) {
            self.set(item.version.on(shelf));
        }
    }

    /// Adds something new straight to the bin.
    pub fn put_in_bin(&mut self, value: T) {
        self.set(Version { value: value.into(), shelf: Shelf::Bin });
    }

    /// Changes an item, as part of the change in hand.
    fn set(&mut self, version: Version<T>) {
        let id = version.value.id();
        let item = self.items.entry(id.clone()).or_insert(TrackedItem::absent(&version));
        let previous = std::mem::replace(&mut item.version, version);
        self.touched.entry(id.clone()).or_insert(previous.clone());
        let saved = self.unsaved.remove(&id).unwrap_or(previous);
        let has_moved_copies = self.unsaved_copy_moves.iter().any(|swap| swap.id() == id);
        if has_moved_copies || !saved.is(&item.version) {
            self.unsaved.insert(id, saved);
        }
        self.generation += 1;
    }
}

impl<T: Stored> Index<&T::Id> for Collection<T> {
    type Output = Arc<T>;

    fn index(&self, id: &T::Id) -> &Arc<T> {
        &self.items[id].version.value
    }
}

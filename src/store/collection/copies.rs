//! Further files for one item: noticing them, choosing among them, and restoring them from the bin.

use std::path::Path;

use super::{Collection, Swap, files::SavedFile, item::TrackedItem};
use crate::store::{
    problem::{Problem, Trouble},
    stored::{Shelf, Stored, Version},
};

/// Takes the file that counts out of an item's files, which are in order of precedence. The rest
/// are its copies.
pub(super) fn take_counted_file<T: Stored>(files: &mut Vec<SavedFile<T>>) -> Option<SavedFile<T>> {
    let can_count = |file: &SavedFile<T>| T::CAN_BE_DELETED || file.version.shelf == Shelf::Open;
    let position = files.iter().position(can_count)?;
    Some(files.remove(position))
}

impl<T: Stored> TrackedItem<T> {
    pub(super) fn copies_on(&self, shelf: Shelf) -> impl Iterator<Item = &SavedFile<T>> {
        self.copies.iter().filter(move |copy| copy.version.shelf == shelf)
    }

    /// Whether `path` is one of two or more files that compete to count.
    fn has_rival_at(&self, path: &Path) -> bool {
        let mut rivals = self.file.iter().chain(self.copies_on(Shelf::Open));
        self.copies_on(Shelf::Open).next().is_some() && rivals.any(|file| *file.path == *path)
    }
}

impl<T: Stored> Collection<T> {
    pub(super) fn differing_copies(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for item in self.items.values() {
            let Some(counted) = &item.file else { continue };
            for copy in item.copies_on(Shelf::Open) {
                if !copy.version.says_the_same(&counted.version) {
                    let trouble = Trouble::Differs(counted.path.to_path_buf());
                    problems.push(Problem { path: copy.path.to_path_buf(), trouble });
                }
            }
        }
        problems
    }

    /// The versions of an item that compete with the one that counts.
    pub fn rival_copies(&self, id: &T::Id) -> impl Iterator<Item = &T> {
        let copies = self.items.get(id).into_iter().flat_map(|item| item.copies_on(Shelf::Open));
        copies.map(|copy| &*copy.version.value)
    }

    /// Each copy in the bin, with its path.
    pub(in crate::store) fn copies_in_bin(&self) -> impl Iterator<Item = (&Path, &T)> {
        let copies = self.items.values().flat_map(|item| item.copies_on(Shelf::Bin));
        copies.map(|copy| (&*copy.path, &*copy.version.value))
    }

    pub(super) fn settle_on(&mut self, path: &Path) -> bool {
        let Some(item) = self.items.values().find(|item| item.has_rival_at(path)) else {
            return false;
        };
        let rivals: Vec<_> = item.copies_on(Shelf::Open).cloned().collect();
        for copy in rivals {
            if *copy.path == *path {
                self.promote_copy(copy.version);
            } else {
                self.move_copy(Swap { after: copy.version.on(Shelf::Bin), before: copy.version });
            }
        }
        true
    }

    pub(super) fn take_copy_from_bin(&mut self, path: &Path) -> bool {
        let mut copies = self.items.values().flat_map(|item| item.copies_on(Shelf::Bin));
        let Some(copy) = copies.find(|copy| *copy.path == *path) else { return false };
        let version = copy.version.clone();
        drop(copies);
        self.promote_copy(version);
        true
    }

    /// Has a copy count. The version that counted until now becomes a copy in the bin.
    fn promote_copy(&mut self, copy: Version<T>) {
        let demoted = self.items[&copy.value.id()].version.clone();
        self.move_copy(Swap { before: copy.clone(), after: copy.on(Shelf::Absent) });
        if demoted.shelf != Shelf::Absent {
            self.move_copy(Swap {
                before: demoted.on(Shelf::Absent),
                after: demoted.on(Shelf::Bin),
            });
        }
        self.set(copy.on(Shelf::Open));
    }

    /// Whether there is such a copy, or will be once everything has been saved.
    pub(super) fn has_copy(&self, version: &Version<T>) -> bool {
        let Some(item) = self.items.get(&version.value.id()) else { return false };
        let in_files = item.copies.iter().filter(|copy| copy.version.is(version)).count();
        let arriving = self.unsaved_copy_moves.iter().filter(|swap| swap.after.is(version)).count();
        let leaving = self.unsaved_copy_moves.iter().filter(|swap| swap.before.is(version)).count();
        in_files + arriving > leaving
    }

    /// Moves, makes or removes a copy, as part of the change in hand.
    pub(super) fn move_copy(&mut self, swap: Swap<T>) {
        let undoes = |earlier: &Swap<T>| {
            earlier.after.says_the_same(&swap.after)
                && earlier.before.shelf == swap.after.shelf
                && earlier.after.shelf == swap.before.shelf
        };
        match self.unsaved_copy_moves.iter().rposition(undoes) {
            Some(position) => {
                self.unsaved_copy_moves.remove(position);
            }
            None => self.unsaved_copy_moves.push(swap.clone()),
        }
        // The item is saved again too, which gives it a higher revision than any of its copies.
        let item = self.items.entry(swap.id()).or_insert(TrackedItem::absent(&swap.after));
        let version = item.version.clone();
        self.set(version);
        self.touched_copies.push(swap);
    }
}

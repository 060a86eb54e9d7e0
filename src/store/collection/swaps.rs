//! What a change did to a collection, and doing that again or taking it back.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::Collection;
use crate::store::{
    problem::file_name,
    stored::{Shelf, Stored, Version},
};

/// One item, or one copy of it, before and after a change.
#[derive(Clone)]
pub struct Swap<T> {
    pub before: Version<T>,
    pub after: Version<T>,
}

/// Everything that a change did to one collection.
#[derive(Clone)]
pub struct Swaps<T> {
    pub items: Vec<Swap<T>>,
    /// A copy keeps its contents, and only goes from one shelf to another.
    pub copies: Vec<Swap<T>>,
}

/// How a file is no longer what a change expects to find.
#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("that would lose later work in {file}")]
    Changed { file: String },
    #[error("{file} is not in the folder. If a sync is under way, let it finish")]
    Missing { file: String },
}

impl<T: Stored> Swap<T> {
    /// A swap with only one side brought the thing into being, or took it away.
    pub fn of(before: Option<Version<T>>, after: Option<Version<T>>) -> Option<Swap<T>> {
        let absent = before.as_ref().or(after.as_ref())?.on(Shelf::Absent);
        Some(Swap { before: before.unwrap_or(absent.clone()), after: after.unwrap_or(absent) })
    }

    pub fn id(&self) -> T::Id {
        self.after.value.id()
    }

    pub fn reversed(&self) -> Swap<T> {
        Swap { before: self.after.clone(), after: self.before.clone() }
    }
}

impl<T> Default for Swaps<T> {
    fn default() -> Swaps<T> {
        Swaps { items: Vec::new(), copies: Vec::new() }
    }
}

impl<T: Stored> Swaps<T> {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.copies.is_empty()
    }

    /// The ids of the items that were changed.
    pub fn ids(&self) -> BTreeSet<T::Id> {
        self.items.iter().map(Swap::id).collect()
    }

    /// The swaps that take these back.
    pub fn reversed(&self) -> Swaps<T> {
        Swaps {
            items: self.items.iter().map(Swap::reversed).collect(),
            copies: self.copies.iter().rev().map(Swap::reversed).collect(),
        }
    }
}

impl<T: Stored> Collection<T> {
    /// Ends the change in hand, and returns what it did.
    pub(in crate::store) fn take_swaps(&mut self) -> Swaps<T> {
        let touched = std::mem::take(&mut self.touched);
        Swaps {
            items: self.swaps_since(&touched),
            copies: std::mem::take(&mut self.touched_copies),
        }
    }

    /// Each item that is not saved, as it was last saved and as it is now.
    pub(in crate::store) fn unsaved_swaps(&self) -> Vec<Swap<T>> {
        self.swaps_since(&self.unsaved)
    }

    fn swaps_since(&self, earlier: &BTreeMap<T::Id, Version<T>>) -> Vec<Swap<T>> {
        let mut swaps = Vec::new();
        for (id, before) in earlier {
            let after = &self.items[id].version;
            if !before.is(after) {
                swaps.push(Swap { before: before.clone(), after: after.clone() });
            }
        }
        swaps
    }

    pub(super) fn forget_touched(&mut self) {
        for swap in std::mem::take(&mut self.touched_copies).iter().rev() {
            self.move_copy(swap.reversed());
        }
        for before in std::mem::take(&mut self.touched).into_values() {
            self.set(before);
        }
        self.touched.clear();
        self.touched_copies.clear();
    }

    /// Makes each swap, provided that it finds what it was made from.
    pub(in crate::store) fn apply(&mut self, swaps: &Swaps<T>) -> Result<(), Mismatch> {
        for swap in &swaps.items {
            self.check_item_is(&swap.before)?;
            self.set(swap.after.clone());
        }
        for swap in &swaps.copies {
            let mut swap = swap.clone();
            if swap.before.shelf != Shelf::Absent && !self.has_copy(&swap.before) {
                // A bin that has been emptied is no obstacle, since the swap has the contents.
                if swap.before.shelf != Shelf::Bin {
                    return Err(Mismatch::Missing { file: "the other copy".into() });
                }
                swap.before.shelf = Shelf::Absent;
            }
            self.move_copy(swap);
        }
        Ok(())
    }

    fn check_item_is(&self, expected: &Version<T>) -> Result<(), Mismatch> {
        let id = expected.value.id();
        if self.shelf(&id) == Shelf::Absent {
            // A bin that has been emptied is no obstacle, since nothing is there to be replaced.
            return match expected.shelf {
                Shelf::Absent | Shelf::Bin => Ok(()),
                Shelf::Open => Err(Mismatch::Missing { file: self.file_name_of(&expected.value) }),
            };
        }
        if self.items[&id].version.is(expected) {
            Ok(())
        } else {
            Err(Mismatch::Changed { file: self.file_name_of(&expected.value) })
        }
    }

    /// The name of an item's file or, if it has none, the name that one would get.
    pub fn file_name_of(&self, value: &T) -> String {
        match self.path(&value.id()) {
            Some(path) => file_name(path),
            None => format!("{}.ron", value.stem()),
        }
    }

    /// Takes in a change that an earlier run could not save. It is no part of the change in hand.
    pub(in crate::store) fn recover(&mut self, swap: Swap<T>) {
        let id = swap.id();
        self.set(swap.after);
        self.touched.remove(&id);
        if let Some(saved) = self.unsaved.get_mut(&id) {
            *saved = swap.before;
        }
    }

    /// The unsaved items whose files somebody else has changed meanwhile. Each swap is that other
    /// change: from the version that was last saved here to the one in the file.
    pub fn changes_under_unsaved(&self) -> Vec<Swap<T>> {
        let mut swaps = Vec::new();
        for (id, saved) in &self.unsaved {
            if let Some(file) = &self.items[id].file
                && !file.version.is(saved)
            {
                swaps.push(Swap { before: saved.clone(), after: file.version.clone() });
            }
        }
        swaps
    }

    /// Replaces an unsaved item with `value`, which has been made from what its file holds now.
    pub fn rebase(&mut self, value: Arc<T>, file_version: Version<T>) {
        let after = Version { value, shelf: file_version.shelf };
        self.recover(Swap { before: file_version, after });
    }
}

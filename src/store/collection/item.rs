//! What a collection knows about each of its items: its version, and its files now and once saved.

use super::files::SavedFile;
use crate::store::{
    formats::Revision,
    stored::{Shelf, Stored, Version},
};

/// One item, such as a series: the version that is in memory, and the files that hold it.
pub(super) struct TrackedItem<T> {
    pub version: Version<T>,
    /// The file that counts.
    pub file: Option<SavedFile<T>>,
    /// Other files with the same id, such as a sync tool makes or a settling leaves in the bin.
    pub copies: Vec<SavedFile<T>>,
    /// The highest revision that a file of its has had, even one that has since been removed.
    pub revision: Option<Revision>,
}

impl<T: Stored> TrackedItem<T> {
    /// Makes an item that has no file.
    pub fn absent(version: &Version<T>) -> TrackedItem<T> {
        TrackedItem {
            version: version.on(Shelf::Absent),
            file: None,
            copies: Vec::new(),
            revision: None,
        }
    }

    /// Notes which files the item has now, and keeps the highest revision seen.
    pub fn set_files(&mut self, file: Option<SavedFile<T>>, copies: Vec<SavedFile<T>>) {
        self.revision = self.revision.max(file.as_ref().map(|file| file.revision));
        self.file = file;
        self.copies = copies;
    }
}

/// The files that an item will have.
pub(super) struct PlannedFiles<T: Stored> {
    pub id: T::Id,
    pub file: Option<SavedFile<T>>,
    /// Whether other files are involved, so that the folder has to say which of them counts.
    pub has_copies: bool,
}

//! Working out which files to write, move and remove for the items that are unsaved.

use std::{fs, io, path::PathBuf};

use super::{
    Collection,
    files::SavedFile,
    item::{PlannedFiles, TrackedItem},
};
use crate::store::{
    formats::{FaultReason, FileFault, Revision},
    journal::WritePlan,
    stored::{Shelf, Stored, Version},
};

/// What stands where an item is to be saved.
enum SaveTarget<'a, T> {
    /// There is no file, or only one that is damaged.
    Nothing,
    /// The file is the one that the item was changed from, so it can be replaced.
    Seen(&'a SavedFile<T>),
    /// Somebody else has changed the file, so it is left alone.
    Changed(&'a SavedFile<T>),
}

impl<T: Stored> Collection<T> {
    pub(super) fn plan_unsaved(&mut self, plan: &mut WritePlan) -> io::Result<()> {
        let mut planned = Vec::new();
        for (id, saved) in &self.unsaved {
            let item = &self.items[id];
            let target = self.target_of(item, saved)?;
            let has_moved_copies = self.unsaved_copy_moves.iter().any(|swap| swap.id() == *id);
            if has_moved_copies {
                self.plan_copy_moves(item, plan)?;
            } else if let SaveTarget::Seen(file) = target {
                self.plan_stale_copies(item, file, plan);
            }
            let has_copies = has_moved_copies
                || !item.copies.is_empty()
                || matches!(target, SaveTarget::Changed(_));
            let file = self.plan_file(item, target, plan)?;
            planned.push(PlannedFiles { id: id.clone(), file, has_copies });
        }
        self.planned = planned;
        Ok(())
    }

    fn folder_of(&self, shelf: Shelf) -> PathBuf {
        shelf.folder::<T>(self.folder.path())
    }

    fn target_of<'a>(
        &self,
        item: &'a TrackedItem<T>,
        saved: &Version<T>,
    ) -> io::Result<SaveTarget<'a, T>> {
        let Some(file) = &item.file else { return Ok(SaveTarget::Nothing) };
        match self.files.fault(&file.path) {
            Some(FileFault { reason: FaultReason::Io(error), .. }) => {
                Err(io::Error::new(error.kind(), error.clone()))
            }
            Some(_) => Ok(SaveTarget::Nothing),
            None if file.version.says_the_same(saved) => Ok(SaveTarget::Seen(file)),
            None if file.version.says_the_same(&item.version) => Ok(SaveTarget::Seen(file)),
            None => Ok(SaveTarget::Changed(file)),
        }
    }

    /// Plans the item's own file, and returns what that will be.
    fn plan_file(
        &self,
        item: &TrackedItem<T>,
        target: SaveTarget<T>,
        plan: &mut WritePlan,
    ) -> io::Result<Option<SavedFile<T>>> {
        let version = &item.version;
        if version.shelf == Shelf::Absent {
            if let SaveTarget::Seen(file) = target {
                plan.remove(&file.path);
            }
            return Ok(None);
        }
        let folder = self.folder_of(version.shelf);
        let path = match target {
            SaveTarget::Seen(file) if file.version.shelf == version.shelf => {
                file.path.to_path_buf()
            }
            SaveTarget::Seen(file) => plan.move_into(&folder, &file.path),
            SaveTarget::Nothing | SaveTarget::Changed(_) => {
                plan.unused_path(&folder, &version.value.stem())
            }
        };
        let revision = match target {
            // Neither was made from the other. With equal revisions, the further along counts.
            SaveTarget::Changed(file) => file.revision,
            SaveTarget::Nothing | SaveTarget::Seen(_) => match item.revision {
                Some(revision) => revision.next(),
                None => Revision::default(),
            },
        };
        plan.write(path.clone(), version.value.write(revision)?);
        Ok(Some(SavedFile { version: version.clone(), revision, path: path.into() }))
    }

    /// A copy that says the same as a file that is being replaced would be left behind as a stale
    /// one. It goes to the bin, or goes altogether if the file itself does.
    fn plan_stale_copies(&self, item: &TrackedItem<T>, file: &SavedFile<T>, plan: &mut WritePlan) {
        for copy in item.copies_on(Shelf::Open) {
            let is_a_link_to_it =
                fs::canonicalize(&copy.path).ok() == fs::canonicalize(&file.path).ok();
            if is_a_link_to_it || !copy.version.says_the_same(&file.version) {
                continue;
            }
            if item.version.shelf == Shelf::Absent {
                plan.remove(&copy.path);
            } else {
                plan.move_into(&self.folder_of(Shelf::Bin), &copy.path);
            }
        }
    }

    fn plan_copy_moves(&self, item: &TrackedItem<T>, plan: &mut WritePlan) -> io::Result<()> {
        let id = item.version.value.id();
        let mut unmoved: Vec<_> = item.copies.iter().collect();
        for swap in self.unsaved_copy_moves.iter().filter(|swap| swap.id() == id) {
            let position = unmoved.iter().position(|copy| copy.version.is(&swap.before));
            let source = position.map(|position| unmoved.remove(position));
            let folder = self.folder_of(swap.after.shelf);
            match (source, swap.after.shelf) {
                (None, Shelf::Absent) => {}
                (Some(copy), Shelf::Absent) => plan.remove(&copy.path),
                (Some(copy), _) => {
                    plan.move_into(&folder, &copy.path);
                }
                (None, _) => {
                    let path = plan.unused_path(&folder, &swap.after.value.stem());
                    plan.write(path, swap.after.value.write(Revision::default())?);
                }
            }
        }
        Ok(())
    }

    pub(super) fn adopt_planned_files(&mut self) {
        let mut has_copies = false;
        for planned in std::mem::take(&mut self.planned) {
            has_copies |= planned.has_copies;
            if let Some(file) = &planned.file {
                self.files.forget(&file.path);
            }
            if let Some(item) = self.items.get_mut(&planned.id) {
                item.set_files(planned.file, Vec::new());
            }
        }
        self.unsaved.clear();
        self.unsaved_copy_moves.clear();
        if has_copies {
            self.files.update(&self.folder);
            self.follow_files();
        }
    }
}

//! Changing files whole or not at all.
//!
//! One file is written aside and renamed. A change to more is first written down as a journal: one
//! file in `.journal` that has every operation, with its text. Once that file is there the change
//! has been made, and whoever next takes the lock finishes it. Being one file, a journal cannot
//! half arrive through a sync tool and still be read.

#[cfg(test)]
pub mod mishaps;
mod operation;
mod plan;
mod version_1;

use std::{
    collections::HashSet,
    fs, io,
    path::{Component, Path, PathBuf},
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::operation::Operation;
pub use self::plan::WritePlan;
use super::{
    disk,
    folder::Locked,
    formats::{self, FileFault},
    problem::{Problem, Trouble},
};
use crate::{platform, series::Digest};

const FOLDER: &str = ".journal";
/// The folder, within that, where the new files are written before they are moved into place.
const DRAFTS: &str = "drafts";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Journal {
    version: u32,
    operations: Vec<Operation>,
}

/// Carries out a plan in a locked folder. After an error, nothing has been changed.
///
/// Returns the problem with a file that could not be touched yet, if there was one. The change has
/// then been made all the same, and what remains of it is tried again at each [`finish_all`].
pub fn carry_out(plan: WritePlan, lock: &Locked) -> io::Result<Option<Problem>> {
    if plan.is_empty() {
        return Ok(None);
    }
    if let Some((path, text)) = plan.only_write() {
        disk::replace(path, text.as_bytes())?;
        return Ok(None);
    }
    let saves = lock.path();
    let journal = Journal { version: VERSION, operations: plan.into_operations(saves)? };
    let outcome = journal.write_drafts(saves).and_then(|()| journal.write_down(saves));
    let unwritten_file = outcome.map(|file| journal.apply(&file, saves).err());
    tidy_up(saves);
    unwritten_file
}

/// Whether the folder has a journal, or the remains of one.
pub fn is_present(saves: &Path) -> bool {
    disk::exists(&saves.join(FOLDER))
}

/// Finishes every change that was cut off, and returns the reason for each that cannot be.
pub fn finish_all(lock: &Locked) -> Vec<Problem> {
    let saves = lock.path();
    if !is_present(saves) {
        return Vec::new();
    }
    let files = match disk::files_in(&saves.join(FOLDER)) {
        Ok(files) => files,
        Err(error) => return vec![Problem::damaged_working_file(saves.join(FOLDER), error)],
    };
    let mut problems = Vec::new();
    for file in files {
        if file.extension().is_some_and(|extension| extension == "json")
            && let Err(problem) = finish(&file, saves)
        {
            problems.push(problem);
        }
    }
    tidy_up(saves);
    problems
}

fn finish(file: &Path, saves: &Path) -> Result<(), Problem> {
    let journal = match Journal::read(file, saves) {
        Ok(Some(journal)) => journal,
        Ok(None) => return Err(Problem { path: file.into(), trouble: Trouble::StillArriving }),
        Err(fault) => return Err(Problem::damaged_working_file(file, fault)),
    };
    journal.write_drafts(saves).map_err(|error| Problem::unwritten_file(file, error))?;
    let outcome = journal.apply(file, saves);
    if file.ends_with(version_1::FILE) && !disk::exists(file) {
        let _ = version_1::remove_texts(&saves.join(FOLDER));
    }
    outcome
}

/// Removes the drafts, and the journals' folder if nothing else is in it.
fn tidy_up(saves: &Path) {
    let _ = fs::remove_dir_all(saves.join(FOLDER).join(DRAFTS));
    let _ = fs::remove_dir(saves.join(FOLDER));
}

fn draft_path(saves: &Path, operation_number: usize) -> PathBuf {
    saves.join(FOLDER).join(DRAFTS).join(operation_number.to_string())
}

#[derive(Debug, thiserror::Error)]
#[error("it names a file outside the folder")]
struct ReachesOutside;

impl Journal {
    /// Returns `None` if only part of the journal has arrived.
    fn read(file: &Path, saves: &Path) -> Result<Option<Journal>, FileFault> {
        let journal = if file.ends_with(version_1::FILE) {
            let Some(operations) = version_1::read(&saves.join(FOLDER), saves)? else {
                return Ok(None);
            };
            Journal { version: VERSION, operations }
        } else {
            formats::read_json(&fs::read(file)?, VERSION)?
        };
        for path in journal.paths() {
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(io::Error::other(ReachesOutside).into());
            }
        }
        Ok(Some(journal))
    }

    fn paths(&self) -> impl Iterator<Item = &Path> {
        self.operations.iter().flat_map(|operation| [operation.subject(), operation.destination()])
    }

    fn folders(&self, saves: &Path) -> HashSet<PathBuf> {
        self.paths().filter_map(Path::parent).map(|folder| saves.join(folder)).collect()
    }

    /// Does everything that needs room on the disk, or the right to write in a folder.
    fn write_drafts(&self, saves: &Path) -> io::Result<()> {
        for folder in self.folders(saves) {
            disk::prepare_folder(&folder)?;
        }
        let drafts = saves.join(FOLDER).join(DRAFTS);
        let _ = fs::remove_dir_all(&drafts);
        fs::create_dir_all(drafts).map_err(|error| disk::error_about(FOLDER.as_ref(), error))?;
        self.operations.par_iter().enumerate().try_for_each(|(number, operation)| match operation {
            Operation::Write { text, .. } => {
                disk::create(&draft_path(saves, number), text.as_bytes())
            }
            Operation::Move { .. } | Operation::Remove { .. } => Ok(()),
        })
    }

    /// Writes the journal's file, and returns its path. It is named after what it holds, so that
    /// the journals of two laptops never share a name.
    fn write_down(&self, saves: &Path) -> io::Result<PathBuf> {
        let json = serde_json::to_vec(self)?;
        let file = saves.join(FOLDER).join(format!("{}.json", Digest::derived([&json])));
        platform::sync_folder(saves)?;
        disk::replace(&file, &json)?;
        Ok(file)
    }

    /// Applies the operations, whose drafts have been written, and then removes the journal's
    /// `file`. Any that fail are left in a journal of their own.
    fn apply(&self, file: &Path, saves: &Path) -> Result<(), Problem> {
        let mut remaining = Journal { version: VERSION, operations: Vec::new() };
        let mut blocked_paths = HashSet::new();
        let mut first_problem = None;
        for (number, operation) in self.operations.iter().enumerate() {
            if !blocked_paths.contains(operation.subject()) {
                let Err(error) = apply_one(operation, number, saves) else { continue };
                first_problem
                    .get_or_insert(Problem::unwritten_file(saves.join(operation.subject()), error));
            }
            blocked_paths.insert(operation.destination());
            remaining.operations.push(operation.clone());
        }
        self.retire(file, &remaining, saves)
            .map_err(|error| Problem::unwritten_file(file, error))?;
        first_problem.map_or(Ok(()), Err)
    }

    /// Puts what remains of the journal in place of its `file`, once the rest is on the disk.
    fn retire(&self, file: &Path, remaining: &Journal, saves: &Path) -> io::Result<()> {
        if remaining.operations.len() == self.operations.len() && !self.operations.is_empty() {
            return Ok(());
        }
        for folder in self.folders(saves) {
            platform::sync_folder(&folder)?;
        }
        if !remaining.operations.is_empty() {
            remaining.write_down(saves)?;
        }
        fs::remove_file(file)?;
        platform::sync_folder(&saves.join(FOLDER))
    }
}

fn apply_one(operation: &Operation, number: usize, saves: &Path) -> io::Result<()> {
    #[cfg(test)]
    mishaps::before_touching(&saves.join(operation.subject()))?;
    operation.apply(saves, &draft_path(saves, number))
}

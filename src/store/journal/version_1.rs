//! The journal of version 0.3, read as today's operations.
//!
//! It was a list of steps in `steps.json`, beside a file for each write that had the step's number
//! as its name. That file was renamed into place, so a write whose file is gone has been made.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::operation::{Operation, digest_of};
use crate::{
    series::Digest,
    store::{disk, formats},
};

pub(super) const FILE: &str = "steps.json";

/// One entry of `steps.json`. Its variants are tuples because the file has them as arrays.
#[derive(Deserialize)]
enum JournalStepV1 {
    Write((PathBuf,)),
    Move(PathBuf, PathBuf),
    Remove(PathBuf),
}

/// Reads the journal in the folder `journal`. Returns `None` if only part of it has arrived.
pub(super) fn read(journal: &Path, saves: &Path) -> io::Result<Option<Vec<Operation>>> {
    let steps: Vec<JournalStepV1> = serde_json::from_slice(&fs::read(journal.join(FILE))?)?;
    let mut operations = Vec::new();
    let mut has_skipped_a_write = false;
    for (number, step) in steps.into_iter().enumerate() {
        match step {
            JournalStepV1::Write((path,)) => {
                let Some(bytes) = disk::read_if_present(&journal.join(number.to_string()))? else {
                    // Steps were taken in order, so the ones that are done come first.
                    let follows_a_write_to_make = operations.iter().any(is_a_write);
                    if follows_a_write_to_make || !disk::exists(&saves.join(&path)) {
                        return Ok(None);
                    }
                    has_skipped_a_write = true;
                    continue;
                };
                let replaced = saves.join(path_before_any_move(&path, &operations, saves));
                let seen = digest_if_older(&replaced, &bytes)?;
                let text = String::from_utf8(bytes).map_err(io::Error::other)?;
                operations.push(Operation::Write { path, seen, text });
            }
            JournalStepV1::Move(from, to) => {
                operations.push(Operation::Move { seen: digest_of(&saves.join(&from))?, from, to });
            }
            // It did not say what it had seen, so a save goes to the bin and not for good.
            JournalStepV1::Remove(path) => {
                let seen = digest_of(&saves.join(&path))?;
                operations.push(if path.starts_with(".history") {
                    Operation::Remove { path, seen }
                } else {
                    Operation::Move { to: Path::new("bin").join(&path), from: path, seen }
                });
            }
        }
    }
    // With none of its files here, there is no telling whether they have been used or are to come.
    if has_skipped_a_write && !operations.iter().any(is_a_write) {
        return Ok(None);
    }
    Ok(Some(operations))
}

fn is_a_write(operation: &Operation) -> bool {
    matches!(operation, Operation::Write { .. })
}

/// Where the file that will be at `path` is now.
fn path_before_any_move<'a>(path: &'a Path, earlier: &'a [Operation], saves: &Path) -> &'a Path {
    match earlier.last() {
        Some(Operation::Move { from, to, .. }) if to == path && !saves.join(to).exists() => from,
        _ => path,
    }
}

/// A file is taken to be the one that the journal saw if it has been saved less often than the
/// text that is to replace it.
fn digest_if_older(file: &Path, replacement: &[u8]) -> io::Result<Option<Digest>> {
    let Some(bytes) = disk::read_if_present(file)? else { return Ok(None) };
    if formats::revision_of(&bytes) < formats::revision_of(replacement) {
        Ok(Some(Digest::derived([bytes])))
    } else {
        Ok(None)
    }
}

/// Removes the files that held the texts of its writes.
pub(super) fn remove_texts(journal: &Path) -> io::Result<()> {
    for path in disk::files_in(journal)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.parse::<usize>().is_ok() {
            fs::remove_file(&path)?;
        }
    }
    Ok(())
}

//! Collecting the changes to files that are to be made together.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use super::operation::{Operation, digest_of};
use crate::store::disk;

#[derive(Default)]
pub struct WritePlan {
    intents: Vec<Intent>,
    /// The paths that have been handed out for new files.
    reserved: HashSet<PathBuf>,
    /// The last number that was tried after each stem.
    numbers: HashMap<PathBuf, usize>,
}

/// An operation that has not yet looked at its file.
enum Intent {
    Write { path: PathBuf, text: String },
    Move { from: PathBuf, to: PathBuf },
    Remove { path: PathBuf },
}

impl WritePlan {
    pub fn write(&mut self, path: PathBuf, text: String) {
        self.intents.push(Intent::Write { path, text });
    }

    pub fn remove(&mut self, path: &Path) {
        self.intents.push(Intent::Remove { path: path.into() });
    }

    /// Moves a save into `folder`, and returns its new path.
    pub fn move_into(&mut self, folder: &Path, file: &Path) -> PathBuf {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let to = self.unused_path(folder, &stem);
        self.intents.push(Intent::Move { from: file.into(), to: to.clone() });
        to
    }

    /// Returns a path for a new save in `folder`, named after `stem`.
    pub fn unused_path(&mut self, folder: &Path, stem: &str) -> PathBuf {
        let number = self.numbers.entry(folder.join(stem)).or_default();
        loop {
            *number += 1;
            let suffix = if *number > 1 { format!("-{number}") } else { String::new() };
            let path = folder.join(format!("{stem}{suffix}.ron"));
            if !disk::exists(&path) && self.reserved.insert(path.clone()) {
                return path;
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.intents.is_empty()
    }

    /// The path and the text, if the plan is one write and nothing else.
    pub(super) fn only_write(&self) -> Option<(&Path, &str)> {
        match &self.intents[..] {
            [Intent::Write { path, text }] => Some((path, text)),
            _ => None,
        }
    }

    /// Notes what each file holds now, so that the operations can be applied safely at any time.
    pub(super) fn into_operations(self, saves: &Path) -> io::Result<Vec<Operation>> {
        let mut operations = Vec::new();
        let mut moved = HashMap::new();
        for intent in self.intents {
            operations.push(match intent {
                Intent::Write { path, text } => {
                    let seen = match moved.remove(&path) {
                        Some(seen) => seen,
                        None => digest_of(&path)?,
                    };
                    Operation::Write { path: relative(&path, saves)?, seen, text }
                }
                Intent::Move { from, to } => {
                    let seen = digest_of(&from)?;
                    moved.insert(to.clone(), seen);
                    Operation::Move {
                        from: relative(&from, saves)?,
                        seen,
                        to: relative(&to, saves)?,
                    }
                }
                Intent::Remove { path } => {
                    Operation::Remove { seen: digest_of(&path)?, path: relative(&path, saves)? }
                }
            });
        }
        Ok(operations)
    }
}

/// The path within `saves`, with forward slashes, so that any system can finish the journal.
fn relative(path: &Path, saves: &Path) -> io::Result<PathBuf> {
    let within = path.strip_prefix(saves).map_err(io::Error::other)?;
    let parts: Vec<_> = within.iter().collect();
    Ok(parts.join("/".as_ref()).into())
}

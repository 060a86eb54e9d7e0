//! One change to one file, which applies only to the file that it saw.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    series::Digest,
    store::{disk, formats},
};

/// Applying an operation twice is the same as applying it once.
///
/// Its paths are relative to the saves folder, which may be somewhere else by the time that a
/// journal is finished. `seen` is the digest of the file as it was when the change was planned, or
/// `None` if there was no file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Operation {
    Write { path: PathBuf, seen: Option<Digest>, text: String },
    Move { from: PathBuf, seen: Option<Digest>, to: PathBuf },
    Remove { path: PathBuf, seen: Option<Digest> },
}

/// Returns the digest of a file's bytes, or `None` if there is no such file.
pub(super) fn digest_of(path: &Path) -> io::Result<Option<Digest>> {
    Ok(disk::read_if_present(path)?.map(|bytes| Digest::derived([bytes])))
}

impl Operation {
    /// The file that it changes, moves or removes.
    pub fn subject(&self) -> &Path {
        match self {
            Operation::Write { path, .. } | Operation::Remove { path, .. } => path,
            Operation::Move { from, .. } => from,
        }
    }

    /// The path that it leaves a file at, or removes one from.
    pub fn destination(&self) -> &Path {
        match self {
            Operation::Write { path, .. } | Operation::Remove { path, .. } => path,
            Operation::Move { to, .. } => to,
        }
    }

    /// Applies the operation in `saves`. If it is a write, `draft` is a file that has its text.
    pub fn apply(&self, saves: &Path, draft: &Path) -> io::Result<()> {
        let subject = saves.join(self.subject());
        let found = digest_of(&subject)?;
        match self {
            Operation::Write { seen, text, .. } => {
                if found == Some(Digest::derived([text])) {
                    Ok(())
                } else if found.is_none() || found == *seen {
                    disk::rename_over(draft, &disk::follow_link(&subject)?)
                } else {
                    write_beside(&subject, text)
                }
            }
            Operation::Move { seen, to, .. } => {
                let destination = saves.join(to);
                if found.is_some() && found == *seen && !disk::exists(&destination) {
                    disk::move_file_or_link(&subject, &destination)?;
                }
                Ok(())
            }
            Operation::Remove { seen, .. } => {
                if found.is_some() && found == *seen {
                    fs::remove_file(subject)?;
                }
                Ok(())
            }
        }
    }
}

/// Keeps both versions of a file that has been changed since the write was planned.
fn write_beside(changed_file: &Path, text: &str) -> io::Result<()> {
    // With equal revisions, whichever of the two files is further along will count.
    let second_version = formats::rewrite_with_revision_of(text, &fs::read(changed_file)?)?;
    let stem = changed_file.file_stem().unwrap_or_default().display();
    let extension = changed_file.extension().unwrap_or_default().display();
    let path =
        changed_file.with_file_name(format!("{stem}-{}.{extension}", Digest::derived([text])));
    if disk::exists(&path) {
        return Ok(());
    }
    disk::replace(&path, second_version.as_bytes())
}

//! Writing a file that the user has named, whole or not at all, and never onto a save.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use super::{disk, folder::Folder};
use crate::platform;

#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("that is the name of one of pindeck's own files: choose another")]
    OntoASave,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes what a command has printed into `path`.
pub fn write_output(path: &Path, bytes: &[u8], saves: &Folder) -> Result<(), OutputError> {
    if path.exists() && !path.is_file() {
        // A device or a pipe, such as /dev/null, is written into and not replaced.
        return Ok(fs::write(path, bytes)?);
    }
    let target = std::path::absolute(disk::follow_link(path)?)?;
    if is_named_like_a_save(path)
        || is_named_like_a_save(&target)
        || is_a_working_file(&target, saves)
    {
        return Err(OutputError::OntoASave);
    }
    Ok(write_whole(&target, bytes)?)
}

/// Nothing that pindeck prints is RON, so such a name is refused in any folder.
fn is_named_like_a_save(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("ron") || extension == "removed")
}

/// Whether `path` is hidden in the saves folder, as the history, the journal and the lock are.
fn is_a_working_file(path: &Path, saves: &Folder) -> bool {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return false };
    let (Ok(folder), Ok(saves)) = (folder.canonicalize(), saves.path().canonicalize()) else {
        return false;
    };
    let path = folder.join(name);
    let first_part = path.strip_prefix(saves).ok().and_then(|within| within.iter().next());
    first_part.is_some_and(|part| part.as_encoded_bytes().starts_with(b"."))
}

/// Writes a file beside `path`, and renames it into place once all of it is on the disk.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Creating the file ourselves gives it the usual permissions, and not a private file's.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    platform::sync_file(draft.as_file())?;
    disk::rename_over(&draft.into_temp_path(), path)
}

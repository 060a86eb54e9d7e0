//! Reading, listing and durably writing single files.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use crate::{limits, platform};

/// The name of a file that is being written. The folder's lock makes one name enough, so a kill
/// leaves no litter to pile up.
const DRAFT: &str = ".saving";

/// An error from the system, together with the file that it is about.
#[derive(Debug, thiserror::Error)]
#[error("{}: {error}", path.file_name().unwrap_or_default().display())]
struct FileError {
    path: PathBuf,
    error: io::Error,
}

/// Puts a file's name into an error's message.
pub fn error_about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), FileError { path: path.into(), error })
}

/// Reads a file into `bytes`, which a caller can use again for the next file. If the file is past
/// the limit for a save, only enough of it is read to show that.
pub fn read_into(path: &Path, bytes: &mut Vec<u8>) -> io::Result<Metadata> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    bytes.clear();
    bytes.reserve(8192);
    file.take(limits::SAVE.max as u64 + 1).read_to_end(bytes)?;
    Ok(metadata)
}

/// Returns a file's bytes, or `None` if there is no such file.
pub fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Lists the files in a folder. A folder that is not there has none.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let entry = entry?;
        let path = entry.path();
        // The listing already says which entries are plain files, so only links are looked up.
        if entry.file_type().is_ok_and(|kind| kind.is_file()) || path.is_file() {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Returns the file that a link leads to, or the path itself if it is no link.
pub fn follow_link(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.into()) }
}

/// Writes a new file, and returns once its bytes are on the disk.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    platform::sync_file(&file)
}

/// Makes a folder if need be, and finds out whether files can be written in it.
pub fn prepare_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| error_about(folder, error))?;
    let draft = folder.join(DRAFT);
    File::create(&draft).map_err(|error| error_about(&draft, error))?;
    fs::remove_file(draft)
}

/// Writes a file whole or not at all, and returns once it is on the disk. A link is written
/// through. The caller holds the folder's lock.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_link(path)?;
    let folder = target.parent().unwrap_or(&target);
    let draft = target.with_file_name(DRAFT);
    let _ = fs::remove_file(&draft);
    fs::create_dir_all(folder).map_err(|error| error_about(folder, error))?;
    create(&draft, bytes).map_err(|error| error_about(&draft, error))?;
    rename_over(&draft, &target).map_err(|error| error_about(&target, error))?;
    platform::sync_folder(folder)
}

/// Renames a file over any other, whose permissions it takes.
pub fn rename_over(from: &Path, to: &Path) -> io::Result<()> {
    if let Ok(replaced) = fs::metadata(to) {
        // Some network drives have no permissions to set.
        let _ = fs::set_permissions(from, replaced.permissions());
    }
    match platform::replace_file(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            replace(to, &fs::read(from)?)?;
            fs::remove_file(from)
        }
        outcome => outcome,
    }
}

/// Moves a file, or a link so that it still leads to the same file.
pub fn move_file_or_link(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_symlink() {
        return rename_over(from, to);
    }
    // A relative link would point elsewhere from its new folder.
    platform::create_symlink(&fs::canonicalize(from)?, to)?;
    fs::remove_file(from)
}

//! Windows.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
    thread,
    time::Duration,
};

use crossterm::{
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
};

use super::Signal;

const SHARING_VIOLATION: i32 = 32;

pub fn sync_file(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Renames a file over any other. A sync tool or a virus scanner may have that open for a moment.
pub fn replace(from: &Path, to: &Path) -> io::Result<()> {
    let is_busy = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    let mut pauses = [1, 4, 15, 60, 120, 300, 500, 500, 1000].into_iter();
    while let Err(error) = fs::rename(from, to) {
        match pauses.next() {
            Some(pause) if is_busy(&error) => thread::sleep(Duration::from_millis(pause)),
            _ => return Err(error),
        }
    }
    // A folder cannot be flushed here, but flushing the file commits its new name.
    let _ = File::options().write(true).open(to).and_then(|file| file.sync_all());
    Ok(())
}

/// [`replace`] has seen to it.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_file(target, link)
}

/// The data and temporary folders are each user's own.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn is_own(folder: &Path) -> bool {
    folder.is_dir()
}

/// There is no job control here.
pub fn suspend() {}

/// Closing a console ends its programs, and every throw has been saved by then.
pub fn watch_signals(_: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// A console has no such way of writing.
pub fn terminal_without_waiting() -> Option<File> {
    None
}

pub fn window_size() -> io::Result<(u16, u16)> {
    crossterm::terminal::size()
}

pub fn capture_input(out: &mut impl Write) -> io::Result<()> {
    execute!(out, EnableMouseCapture)
}

pub fn release_input(out: &mut impl Write) -> io::Result<()> {
    execute!(out, DisableMouseCapture)
}

/// The consoles here take the terminal's own request.
pub fn copy(_: &str) -> io::Result<()> {
    Ok(())
}

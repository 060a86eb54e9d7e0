//! Linux and macOS.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, IsTerminal, Read, Write},
    os::unix::fs::{DirBuilderExt, MetadataExt},
    path::Path,
    process::{Command, Stdio},
    sync::{Arc, atomic::AtomicBool},
    thread,
};

use rustix::io::Errno;
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use super::Signal;

/// Returns once a file is on the disk, as far as the disk can say.
pub fn sync_file(file: &File) -> io::Result<()> {
    let is_unsupported = |errno| {
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOSYS, Errno::NOTTY].contains(&errno)
    };
    match file.sync_all() {
        // On macOS that asks for a full flush, which a network share refuses.
        Err(error) if Errno::from_io_error(&error).is_some_and(is_unsupported) => {
            match rustix::fs::fsync(file) {
                Err(errno) if !is_unsupported(errno) => Err(errno.into()),
                _ => Ok(()),
            }
        }
        outcome => outcome,
    }
}

/// Renames a file over any other.
pub fn replace(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Returns once the names in a folder are on the disk.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    sync_file(&File::open(folder)?)
}

pub fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Makes a folder that no other user can read.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Whether a folder is this user's, and not one that somebody else put in a shared place.
pub fn is_own(folder: &Path) -> bool {
    fs::symlink_metadata(folder)
        .is_ok_and(|found| found.uid() == rustix::process::geteuid().as_raw())
}

/// Stops the program as Ctrl-Z does in a shell, and returns when it is continued.
pub fn suspend() {
    // To the whole group, so that a parent such as `cargo run` stops too.
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    // Another thread may be the one to take the signal, a moment from now.
    thread::sleep(std::time::Duration::from_millis(100));
}

/// Calls `tell`, from another thread, with each signal.
pub fn watch_signals(tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    // Caught, a limit on file size fails the save like a full disk instead of ending the game.
    signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGWINCH])?;
    let meaning = |signal| if signal == SIGWINCH { Signal::Resized } else { Signal::Stop };
    thread::Builder::new().spawn(move || signals.forever().map(meaning).for_each(tell)).map(drop)
}

/// Gives what the terminal sends, piece by piece, until it closes.
pub fn keyboard() -> io::Result<impl FnMut() -> Option<Vec<u8>>> {
    let mut terminal: Box<dyn Read + Send> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(File::open("/dev/tty")?)
    };
    let mut buffer = [0; 4096];
    Ok(move || {
        loop {
            match terminal.read(&mut buffer) {
                Ok(length @ 1..) => return Some(buffer[..length].to_vec()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return None,
            }
        }
    })
}

/// A terminal always does.
pub fn send_sequences(_: bool) -> io::Result<()> {
    Ok(())
}

/// Puts text on the clipboard without the terminal, since Terminal.app ignores that request.
pub fn copy(text: &str) -> io::Result<()> {
    if cfg!(target_os = "macos") {
        let mut pbcopy = Command::new("/usr/bin/pbcopy")
            .env("LC_CTYPE", "UTF-8")
            .stdin(Stdio::piped())
            .spawn()?;
        pbcopy.stdin.take().map_or(Ok(()), |mut pipe| pipe.write_all(text.as_bytes()))?;
        pbcopy.wait()?;
    }
    Ok(())
}

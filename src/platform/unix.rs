//! Files, signals, the keyboard and the clipboard on Linux and macOS.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, IsTerminal, Read, Write},
    os::unix::fs::{DirBuilderExt, MetadataExt},
    path::Path,
    process::{Command, Stdio},
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::Duration,
};

use rustix::io::Errno;
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use super::Signal;

/// The permissions of a folder that only its owner can use.
const OWNER_ONLY: u32 = 0o700;

/// Returns once a file is on the disk, as far as the disk can say.
pub fn sync_file(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On macOS that asks for a full flush, which a network share refuses.
        Err(error) if Errno::from_io_error(&error).is_some_and(means_unsupported) => {
            fsync_if_supported(file)
        }
        outcome => outcome,
    }
}

fn fsync_if_supported(file: &File) -> io::Result<()> {
    match rustix::fs::fsync(file) {
        Err(errno) if !means_unsupported(errno) => Err(errno.into()),
        _ => Ok(()),
    }
}

/// Whether the error says that the file system has no such operation.
fn means_unsupported(errno: Errno) -> bool {
    [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOSYS, Errno::NOTTY].contains(&errno)
}

/// Renames a file over any other.
pub fn replace_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Returns once the names in a folder are on the disk.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    sync_file(&File::open(folder)?)
}

/// Makes a symbolic link to the file `target`.
pub fn create_symlink(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Makes a folder that no other user can read.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(OWNER_ONLY).create(path)
}

/// Whether a folder is this user's, and not one that somebody else put in a shared place.
pub fn is_owned_by_user(folder: &Path) -> bool {
    fs::symlink_metadata(folder)
        .is_ok_and(|metadata| metadata.uid() == rustix::process::geteuid().as_raw())
}

/// Stops the program as Ctrl-Z does in a shell, and returns when it is continued.
pub fn suspend() {
    // The signal goes to the whole group, so that a parent such as `cargo run` stops too.
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    // Another thread may be the one to take the signal, a moment from now.
    thread::sleep(Duration::from_millis(100));
}

/// Calls `on_signal`, from another thread, with each signal.
pub fn watch_signals(on_signal: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    // With this signal caught, a limit on file size fails the save as a full disk does, instead of
    // ending the program.
    signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGWINCH])?;
    thread::Builder::new().spawn(move || {
        for number in signals.forever() {
            on_signal(if number == SIGWINCH { Signal::Resized } else { Signal::Stop });
        }
    })?;
    Ok(())
}

/// Returns a function that waits for the next bytes from the terminal, or gives `None` once the
/// terminal has closed.
pub fn open_keyboard() -> io::Result<impl FnMut() -> Option<Vec<u8>>> {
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

/// Does nothing, because a terminal always sends escape sequences.
pub fn set_escape_sequence_input(_enabled: bool) -> io::Result<()> {
    Ok(())
}

/// On macOS, puts text on the clipboard without the terminal, since Terminal.app ignores that
/// request. Elsewhere it does nothing.
pub fn copy_to_clipboard(text: &str) -> io::Result<()> {
    if cfg!(target_os = "macos") {
        let mut pbcopy = Command::new("/usr/bin/pbcopy")
            .env("LC_CTYPE", "UTF-8")
            .stdin(Stdio::piped())
            .spawn()?;
        // The pipe closes at the end of this block, which tells pbcopy that the text is complete.
        if let Some(mut pipe) = pbcopy.stdin.take() {
            pipe.write_all(text.as_bytes())?;
        }
        pbcopy.wait()?;
    }
    Ok(())
}

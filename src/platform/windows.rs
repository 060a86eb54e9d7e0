//! Windows.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

use crossterm::{
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
};

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};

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

/// Has the console send what a terminal does, in which a paste is marked as one.
pub fn send_sequences(on: bool) -> io::Result<()> {
    const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
    let mode = ConsoleMode::from(Handle::current_in_handle()?);
    if on {
        execute!(io::stdout(), EnableMouseCapture)?;
        mode.set_mode(mode.mode()? | VIRTUAL_TERMINAL_INPUT)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Gives what the console sends, piece by piece, until it closes. An empty piece is a resize.
pub fn keyboard() -> io::Result<impl FnMut() -> Option<Vec<u8>>> {
    const ALT_KEY: u16 = 0x12;
    let console = Console::from(Handle::current_in_handle()?);
    Ok(move || {
        let mut text = Vec::new();
        while text.is_empty() || console.number_of_console_input_events().ok()? > 0 {
            match console.read_single_input_event().ok()? {
                // A letter typed as an Alt code comes when Alt is let go.
                InputRecord::KeyEvent(key)
                    if key.u_char > 0 && key.key_down != (key.virtual_key_code == ALT_KEY) =>
                {
                    text.push(key.u_char)
                }
                InputRecord::WindowBufferSizeEvent(_) if text.is_empty() => break,
                _ => {}
            }
        }
        Some(String::from_utf16_lossy(&text).into_bytes())
    })
}

/// The consoles here take the terminal's own request.
pub fn copy(_: &str) -> io::Result<()> {
    Ok(())
}

//! Files, the console and its keyboard on Windows.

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

/// The error code for a file that another program has open.
const SHARING_VIOLATION: i32 = 32;
/// The console mode in which keys arrive as escape sequences.
const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
/// The virtual key code of Alt.
const ALT_KEY: u16 = 0x12;
/// How many milliseconds to wait before each new try at replacing a busy file.
const RETRY_PAUSES: [u64; 9] = [1, 4, 15, 60, 120, 300, 500, 500, 1000];

/// Returns once a file is on the disk, as far as the disk can say.
pub fn sync_file(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Renames a file over any other. A sync tool or a virus scanner may have that open for a moment.
pub fn replace_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut pauses = RETRY_PAUSES.into_iter();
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

/// Whether the error may only mean that another program has the file open.
fn is_busy(error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION)
}

/// Does nothing, because [`replace_file`] has already put the new name on the disk.
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes a symbolic link to the file `target`.
pub fn create_symlink(target: &Path, link: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_file(target, link)
}

/// Makes an ordinary folder, because each user has private data and temporary folders here.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Whether the folder exists. No place that pindeck uses is shared with other users here.
pub fn is_owned_by_user(folder: &Path) -> bool {
    folder.is_dir()
}

/// Does nothing, because there is no job control here.
pub fn suspend() {}

/// Does nothing. Closing a console ends its programs, and every throw has been saved by then.
pub fn watch_signals(_: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// Has the console send the escape sequences that a terminal does, in which a paste is marked as one.
pub fn set_escape_sequence_input(enabled: bool) -> io::Result<()> {
    let mode = ConsoleMode::from(Handle::current_in_handle()?);
    if enabled {
        execute!(io::stdout(), EnableMouseCapture)?;
        mode.set_mode(mode.mode()? | VIRTUAL_TERMINAL_INPUT)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Returns a function that waits for the next bytes from the console, or gives `None` once the
/// console has closed. It gives no bytes at all when the console is resized.
pub fn open_keyboard() -> io::Result<impl FnMut() -> Option<Vec<u8>>> {
    let console = Console::from(Handle::current_in_handle()?);
    Ok(move || read_typed_text(&console))
}

/// Waits for a key or a resize, and returns all the text that has been typed by then.
fn read_typed_text(console: &Console) -> Option<Vec<u8>> {
    let mut utf16 = Vec::new();
    while utf16.is_empty() || console.number_of_console_input_events().ok()? > 0 {
        match console.read_single_input_event().ok()? {
            InputRecord::KeyEvent(key) => {
                // A letter typed as an Alt code comes when Alt is let go.
                let is_alt = key.virtual_key_code == ALT_KEY;
                let is_typing = if is_alt { !key.key_down } else { key.key_down };
                if is_typing && key.u_char > 0 {
                    utf16.push(key.u_char);
                }
            }
            InputRecord::WindowBufferSizeEvent(_) if utf16.is_empty() => break,
            _ => {}
        }
    }
    Some(String::from_utf16_lossy(&utf16).into_bytes())
}

/// Does nothing, because the consoles here obey the escape sequence that asks them to copy.
pub fn copy_to_clipboard(_: &str) -> io::Result<()> {
    Ok(())
}

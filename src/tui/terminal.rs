//! Taking the terminal over, and always giving it back.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor, execute,
    style::{Attribute, Print, SetAttribute},
    terminal::{
        Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::backend::CrosstermBackend;

use crate::platform;

/// ratatui's terminal, which is never dropped. Its destructor prints, and printing aborts the
/// program if the terminal's window has been closed.
pub type Terminal = ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

/// Asks the terminal to report clicks and the wheel, and to mark pastes. crossterm's own command
/// would ask for every movement of the mouse too.
const ENABLE_MOUSE_AND_PASTE: &str = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const DISABLE_MOUSE_AND_PASTE: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;
/// The status with which Rust itself exits after a panic.
const PANIC_EXIT_STATUS: i32 = 101;

/// Puts the terminal into raw mode, on its alternate screen.
pub fn take_over() -> io::Result<Terminal> {
    // Under NO_COLOR crossterm would reset bold and reverse too. So its own handling is
    // turned off, and NO_COLOR is honoured by the plain theme instead.
    crossterm::style::force_color_output(true);
    enable_raw_mode()?;
    platform::set_escape_sequence_input(true)?;
    execute!(
        io::stdout(),
        Print(ENABLE_MOUSE_AND_PASTE),
        EnterAlternateScreen,
        Clear(ClearType::All)
    )?;
    let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
    let terminal = ratatui::Terminal::new(CrosstermBackend::new(output))?;
    Ok(ManuallyDrop::new(terminal))
}

/// Gives the terminal back. Each step is tried whatever became of the others, and none can panic.
pub fn restore() {
    let _ = execute!(
        io::stdout(),
        Print(DISABLE_MOUSE_AND_PASTE),
        SetAttribute(Attribute::Reset),
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = platform::set_escape_sequence_input(false);
    let _ = disable_raw_mode();
}

/// Makes a panic give the terminal back before its message is printed.
pub fn restore_on_panic() {
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        print_panic(panic);
        // Whichever thread panicked, the rest cannot carry on without the terminal.
        std::process::exit(PANIC_EXIT_STATUS);
    }));
}

/// Asks both the terminal and the system to put `text` on the clipboard. Either request may be
/// ignored.
pub fn copy_to_clipboard(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    let _ = platform::copy_to_clipboard(text);
}

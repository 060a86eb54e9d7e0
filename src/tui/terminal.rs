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

/// Never dropped, since that prints, and aborts if the terminal has been closed.
pub type Terminal = ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

/// Clicks and the wheel, and pastes marked as such. crossterm would ask for every movement too.
const CAPTURE: &str = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const RELEASE: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

pub fn enter() -> io::Result<Terminal> {
    // Under NO_COLOR crossterm would reset bold and reverse too. The plain theme honours it.
    crossterm::style::force_color_output(true);
    enable_raw_mode()?;
    platform::send_sequences(true)?;
    execute!(io::stdout(), Print(CAPTURE), EnterAlternateScreen, Clear(ClearType::All))?;
    let out = BufWriter::with_capacity(1 << 16, io::stdout());
    ratatui::Terminal::new(CrosstermBackend::new(out)).map(ManuallyDrop::new)
}

/// Each step is tried whatever became of the others, and none can panic.
pub fn leave() {
    let reset = SetAttribute(Attribute::Reset);
    let _ = execute!(io::stdout(), Print(RELEASE), reset, LeaveAlternateScreen, cursor::Show);
    let _ = platform::send_sequences(false);
    let _ = disable_raw_mode();
}

pub fn leave_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        // From any thread: the rest cannot carry on in a terminal that has been given back.
        std::process::exit(101);
    }));
}

/// Asks for `text` to be put on the clipboard. Not every terminal will.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    let _ = platform::copy(text);
}

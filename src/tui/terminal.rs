//! Taking the terminal over, and always giving it back.

use std::{
    io::{self, BufWriter, Stdout, Write},
    mem::ManuallyDrop,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Terminal, backend::CrosstermBackend};

use super::app::App;
use crate::platform;

pub struct Session {
    /// Never dropped: that prints, which aborts the program if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // An old Windows console has no bracketed paste, and can do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the others, and none can panic.
fn leave() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ =
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

impl Session {
    pub fn start() -> io::Result<Session> {
        // Under NO_COLOR crossterm would reset bold and reverse too. The plain theme honours it.
        crossterm::style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // From any thread: the rest cannot carry on in a terminal that has been given back.
            std::process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let session = Session { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        enter()?;
        Ok(session)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.terminal.draw(|frame| app.draw(frame)).map(drop)
    }

    /// Asks the terminal to put `text` on the clipboard. Not every terminal will.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        self.terminal.backend_mut().flush()?;
        leave();
        platform::suspend();
        enter()?;
        // Resizing makes the next frame draw every cell.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        leave();
    }
}

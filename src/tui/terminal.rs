//! Taking the terminal over, and always giving it back.
//!
//! Only the painter's thread writes to it, so a terminal that stops reading stops nothing else.

use std::{
    io::{self, BufWriter, Stdout, Write},
    mem::ManuallyDrop,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor, execute,
    style::{Attribute, SetAttribute},
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{
    Terminal,
    backend::CrosstermBackend,
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::platform;

/// How long a terminal gets to take its last bytes.
const FAREWELL: Duration = Duration::from_secs(1);

/// One frame.
pub struct Painting {
    pub cells: Buffer,
    pub caret: Option<Position>,
}

enum Job {
    Paint,
    Copy(String),
    Suspend,
}

pub struct Painter {
    jobs: Sender<Job>,
    /// Only the newest frame is worth painting.
    waiting: Arc<Mutex<Option<Painting>>>,
    finished: Receiver<io::Result<()>>,
}

pub fn window() -> io::Result<Rect> {
    crossterm::terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    platform::capture_input(&mut io::stdout())?;
    execute!(io::stdout(), EnterAlternateScreen)
}

/// Each step is tried whatever became of the others, and none can panic.
fn leave() {
    let _ = platform::release_input(&mut io::stdout());
    let _ =
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

impl Painter {
    /// `after` is called when the painter stops, by itself if the terminal fails.
    pub fn start(after: impl FnOnce() + Send + 'static) -> io::Result<Painter> {
        // Under NO_COLOR crossterm would reset bold and reverse too. The plain theme honours it.
        crossterm::style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // From any thread: the rest cannot carry on in a terminal that has been given back.
            std::process::exit(101);
        }));
        // Before anything reads it.
        enable_raw_mode()?;
        let ((jobs, queue), (finish, finished)) = (mpsc::channel(), mpsc::channel());
        let painter = Painter { jobs, waiting: Arc::default(), finished };
        let waiting = painter.waiting.clone();
        thread::Builder::new().spawn(move || {
            let outcome = work(&queue, &waiting);
            leave();
            let _ = finish.send(outcome);
            after();
        })?;
        Ok(painter)
    }

    pub fn paint(&self, painting: Painting) {
        if self.waiting.lock().is_ok_and(|mut waiting| waiting.replace(painting).is_none()) {
            let _ = self.jobs.send(Job::Paint);
        }
    }

    /// Asks for `text` to be put on the clipboard. Not every terminal will.
    pub fn copy(&self, text: String) {
        let _ = self.jobs.send(Job::Copy(text));
    }

    pub fn suspend(&self) {
        let _ = self.jobs.send(Job::Suspend);
    }

    /// Gives the terminal back, or as much of it as a stalled one allows.
    pub fn finish(self) -> io::Result<()> {
        drop(self.jobs);
        self.finished.recv_timeout(FAREWELL).unwrap_or_else(|_| disable_raw_mode())
    }
}

fn work(queue: &Receiver<Job>, waiting: &Mutex<Option<Painting>>) -> io::Result<()> {
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    // Never dropped: that prints, which aborts the program if the terminal has closed.
    let mut terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let mut shown = None;
    enter()?;
    for job in queue {
        match job {
            Job::Paint => shown = waiting.lock().ok().and_then(|mut waiting| waiting.take()),
            Job::Copy(text) => {
                // An old console cannot, which is no reason to stop.
                let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
                let _ = platform::copy(&text);
            }
            Job::Suspend => suspend(&mut terminal)?,
        }
        if let Some(Painting { cells, caret }) = &shown {
            terminal.draw(|frame| {
                // If the window has changed size meanwhile, another frame is on its way.
                if frame.area() == cells.area {
                    frame.buffer_mut().content.clone_from_slice(&cells.content);
                    caret.iter().for_each(|&caret| frame.set_cursor_position(caret));
                }
            })?;
        }
    }
    Ok(())
}

fn suspend(terminal: &mut Terminal<CrosstermBackend<BufWriter<Stdout>>>) -> io::Result<()> {
    terminal.backend_mut().flush()?;
    leave();
    platform::suspend();
    enter()?;
    // Resizing makes the next frame draw every cell.
    terminal.resize(window()?)
}

//! Taking the terminal over, and always giving it back.
//!
//! Whatever could wait on the terminal is done by another thread, so one that stops reading stops
//! nothing else.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor, execute, queue,
    style::{Attribute, SetAttribute},
    terminal::{
        Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::platform;

/// How long a terminal gets to take its last bytes.
const FAREWELL: Duration = Duration::from_secs(1);
/// With more jobs than this waiting, frames are left out.
const LONGEST_QUEUE: usize = 2;

/// One frame.
pub struct Painting {
    pub cells: Buffer,
    pub caret: Option<Position>,
}

enum Job {
    Write(Vec<u8>),
    Copy(String),
    Suspend,
}

/// What the writing thread tells the program.
pub enum Notice {
    /// It has caught up, after a frame was left out or the program was suspended.
    WantsFrame,
    Stopped,
}

#[derive(Default)]
struct Backlog {
    jobs: AtomicUsize,
    wants_frame: AtomicBool,
}

pub struct Painter {
    /// What the terminal has once all that was sent has arrived.
    shown: Option<Painting>,
    /// Most frames go straight through this, which saves waking the thread.
    direct: Option<File>,
    jobs: Sender<Job>,
    backlog: Arc<Backlog>,
    finished: Receiver<io::Result<()>>,
}

pub fn window() -> io::Result<Rect> {
    platform::window_size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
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

impl Painting {
    /// The bytes that turn `before` into this: none, if they are the same.
    fn since(&self, before: Option<&Painting>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let blank = || Buffer::empty(self.cells.area);
        let before = before.filter(|before| before.cells.area == self.cells.area);
        if before.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let old = before.map_or_else(|| Cow::Owned(blank()), |before| Cow::Borrowed(&before.cells));
        let mut changes = old.diff_iter(&self.cells).peekable();
        if changes.peek().is_some() || before.is_none_or(|before| before.caret != self.caret) {
            CrosstermBackend::new(&mut bytes).draw(changes)?;
            match self.caret {
                Some(Position { x, y }) => queue!(bytes, cursor::Show, cursor::MoveTo(x, y))?,
                None => queue!(bytes, cursor::Hide)?,
            }
        }
        Ok(bytes)
    }
}

impl Painter {
    pub fn start(tell: impl Fn(Notice) + Send + 'static) -> io::Result<Painter> {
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
        // Entering is the first job.
        let backlog = Arc::new(Backlog { jobs: 1.into(), ..Backlog::default() });
        let painter = Painter {
            shown: None,
            direct: platform::terminal_without_waiting(),
            jobs,
            backlog: backlog.clone(),
            finished,
        };
        thread::Builder::new().spawn(move || {
            let outcome = work(&queue, &backlog, &tell);
            leave();
            let _ = finish.send(outcome);
            tell(Notice::Stopped);
        })?;
        Ok(painter)
    }

    fn send(&self, job: Job) {
        self.backlog.jobs.fetch_add(1, SeqCst);
        let _ = self.jobs.send(job);
    }

    pub fn paint(&mut self, painting: Painting) -> io::Result<()> {
        // Set before looking, so that the thread cannot catch up unnoticed in between.
        self.backlog.wants_frame.store(true, SeqCst);
        let waiting = self.backlog.jobs.load(SeqCst);
        if waiting > LONGEST_QUEUE {
            return Ok(());
        }
        self.backlog.wants_frame.store(false, SeqCst);
        let mut bytes = painting.since(self.shown.as_ref())?;
        if let (0, Some(direct), false) = (waiting, &mut self.direct, bytes.is_empty()) {
            bytes.drain(..direct.write(&bytes).unwrap_or(0));
        }
        if !bytes.is_empty() {
            self.send(Job::Write(bytes));
        }
        self.shown = Some(painting);
        Ok(())
    }

    /// Asks for `text` to be put on the clipboard. Not every terminal will.
    pub fn copy(&self, text: String) {
        self.send(Job::Copy(text));
    }

    /// The next frame is drawn whole, once the program is continued.
    pub fn suspend(&mut self) {
        self.send(Job::Suspend);
        self.shown = None;
    }

    /// Gives the terminal back, or as much of it as a stalled one allows.
    pub fn finish(self) -> io::Result<()> {
        drop(self.jobs);
        self.finished.recv_timeout(FAREWELL).unwrap_or_else(|_| disable_raw_mode())
    }
}

fn work(queue: &Receiver<Job>, backlog: &Backlog, tell: impl Fn(Notice)) -> io::Result<()> {
    let done = || {
        if backlog.jobs.fetch_sub(1, SeqCst) == 1 && backlog.wants_frame.swap(false, SeqCst) {
            tell(Notice::WantsFrame);
        }
    };
    enter()?;
    done();
    for job in queue {
        match job {
            Job::Write(bytes) => {
                io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?
            }
            Job::Copy(text) => {
                // An old console cannot, which is no reason to stop.
                let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
                let _ = platform::copy(&text);
            }
            Job::Suspend => {
                leave();
                platform::suspend();
                enter()?;
                // The window may have been resized meanwhile.
                tell(Notice::WantsFrame);
            }
        }
        done();
    }
    Ok(())
}

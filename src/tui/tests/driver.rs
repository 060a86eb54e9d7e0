//! The whole program without a terminal: it is sent events, and its screen and files are read.

use std::{collections::HashMap, fs, path::PathBuf};

use jiff::{SignedDuration, Timestamp};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
};
use tempfile::TempDir;

use super::key_script::parse_keys;
use crate::{
    import,
    present::export,
    scorebook::{Clock, Opening, Scorebook},
    series::{Series, fixtures},
    stats::Filter,
    store::{self, Folder, Library, Recovery, Settings},
    text::{display_width, join},
    tui::{
        app::App,
        context::{Context, Effect},
        event::Event,
    },
};

pub const HOURS_IN_A_DAY: i64 = 24;
pub const HOURS_IN_A_WEEK: i64 = 7 * HOURS_IN_A_DAY;

/// A running pindeck with a saves folder and a clock of its own. Its methods return it, so that a
/// test can go on from one step to the next.
pub struct Driver {
    pub app: App,
    /// What was drawn after the last event.
    pub screen: Buffer,
    /// The folder that holds `saves`.
    pub dir: TempDir,
    now: Timestamp,
    pub has_quit: bool,
    /// What was last sent to the clipboard.
    pub copied: Option<String>,
}

/// Starts on an empty folder, with these bowlers on the sheet, on the evening of 17 March 2026.
pub fn playing(bowlers: &[&str]) -> Driver {
    let bowlers = bowlers.iter().copied().map(fixtures::name).collect();
    Driver::start(
        TempDir::new().unwrap(),
        "2026-03-17T19:00Z".parse().unwrap(),
        Opening::Play(bowlers),
        Settings::default(),
    )
}

/// Starts on a folder that holds these series.
pub fn with_library(library: &[Series]) -> Driver {
    let driver = playing(&[]);
    for series in library {
        driver.write(&format!("{}.ron", series.id()), &store::write_series(series).unwrap());
    }
    driver.restart_after_hours(0)
}

impl Driver {
    fn start(dir: TempDir, now: Timestamp, opening: Opening, settings: Settings) -> Driver {
        let folder = Folder::locate(Some(dir.path().join("saves"))).unwrap();
        let mut book = Scorebook::new(
            folder.clone(),
            Recovery::within([dir.path().into()], &folder),
            settings.name.clone(),
            Clock::at(now),
        );
        book.rng = fastrand::Rng::with_seed(now.as_second() as u64);
        let app = App::new(Context::new(book, settings), &opening);
        let mut driver = Driver {
            app,
            screen: Buffer::empty(Rect::new(0, 0, 80, 24)),
            dir,
            now,
            has_quit: false,
            copied: None,
        };
        driver.send(Event::LibraryLoaded(store::Files::read(&folder)));
        driver
    }

    /// Starts the program again some hours later, as if it had been killed.
    pub fn restart_after_hours(self, hours: i64) -> Driver {
        self.reopen(hours, Opening::Resume, Settings::default())
    }

    /// Starts the program again some hours later, with other arguments and settings.
    pub fn reopen(self, hours: i64, opening: Opening, settings: Settings) -> Driver {
        drop(self.app);
        Driver::start(self.dir, self.now + SignedDuration::from_hours(hours), opening, settings)
    }

    /// Lets time pass, as if the program were left open with nothing pressed.
    pub fn wait_hours(&mut self, hours: i64) -> &mut Driver {
        self.now += SignedDuration::from_hours(hours);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.send(Event::Paste(text.into()))
    }

    /// Writes a file, by its path from the saves folder, and returns its whole path.
    pub fn write(&self, file: &str, text: &str) -> PathBuf {
        let path = self.app.context.scorebook.library().folder().path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Runs one turn of the event loop, half a second after the last.
    pub fn send(&mut self, event: Event) -> &mut Driver {
        self.now += SignedDuration::from_millis(500);
        self.app.handle(event, self.now);
        for effect in self.app.context.take_effects() {
            self.carry_out(effect);
        }
        self.app.save();
        self.draw();
        self
    }

    /// Does at once what the real loop leaves to the terminal or to another thread.
    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Quit => self.has_quit = true,
            Effect::Copy(text) => self.copied = Some(text),
            Effect::Suspend => {}
            Effect::Import(job) => {
                let source = import::ReadSource::read(&job.path, &job.options);
                self.app.handle(Event::ImportFileRead(Box::new((*job, source))), self.now);
            }
        }
    }

    fn draw(&mut self) {
        let Rect { width, height, .. } = self.screen.area;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.screen = terminal.draw(|frame| self.app.render(frame)).unwrap().buffer.clone();
    }

    /// Presses each key of a script such as `x0/<enter><ctrl-r>`.
    pub fn press(&mut self, script: &str) -> &mut Driver {
        for key in parse_keys(script) {
            self.send(Event::Key(key));
        }
        self
    }

    /// Lets the clock tick a number of times, with nothing pressed.
    pub fn tick(&mut self, times: usize) -> &mut Driver {
        for _ in 0..times {
            self.send(Event::Tick);
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Driver {
        self.screen.resize(Rect::new(0, 0, columns, rows));
        self.send(Event::Tick)
    }

    /// The screen as lines of text.
    pub fn text(&self) -> String {
        join((0..self.screen.area.height).map(|y| self.row_text(y)), "\n")
    }

    fn row_text(&self, y: u16) -> String {
        let mut line = String::new();
        for x in 0..self.screen.area.width {
            // A wide symbol covers the cell after it.
            if display_width(&line) <= x.into() {
                line += self.screen[(x, y)].symbol();
            }
        }
        line.trim_end().to_string()
    }

    /// Where `text` last starts on the screen.
    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        for y in (0..self.screen.area.height).rev() {
            let line = self.row_text(y);
            if let Some(start) = line.rfind(text) {
                return Position::new(display_width(&line[..start]) as u16, y);
            }
        }
        panic!("{text:?} is not on the screen:\n{}", self.text())
    }

    /// Asserts that `text` is on the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Driver {
        self.find(text);
        self
    }

    /// Asserts that `text` is not on the screen.
    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Driver {
        assert!(!self.text().contains(text), "{text:?} is on the screen:\n{}", self.text());
        self
    }

    /// Clicks where `text` last starts on the screen.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Driver {
        self.send(Event::Click(self.find(text)))
    }

    #[track_caller]
    pub fn style_of(&self, text: &str) -> Style {
        self.screen[self.find(text)].style()
    }

    /// The library, read afresh from the saves folder.
    pub fn on_disk(&self) -> Library {
        let mut library = Library::open(self.app.context.scorebook.library().folder().clone());
        library.refresh();
        library
    }

    /// A second pindeck on the same folder.
    pub fn other_copy(&self) -> Scorebook {
        let folder = self.app.context.scorebook.library().folder();
        Scorebook::new(folder.clone(), Recovery::within([], folder), None, Clock::at(self.now))
    }

    /// These columns of the CSV export, a line for each game.
    pub fn exported(&self, columns: &[&str]) -> Vec<String> {
        let library = self.on_disk();
        let mut bytes = Vec::new();
        let selection: Vec<_> = library
            .counted()
            .map(|series| (series, Filter::default().scored_seats(series)))
            .collect();
        export::write(&mut bytes, &selection, export::FileKind::Csv, Default::default()).unwrap();
        let mut lines = Vec::new();
        for row in csv::Reader::from_reader(&bytes[..]).deserialize::<HashMap<String, String>>() {
            let row = row.unwrap();
            let values = columns.iter().map(|&column| &row[column]);
            lines.push(join(values, " ").trim().to_string());
        }
        lines
    }

    /// The rows of every series that is on the disk, and not in the bin.
    pub fn saved_rows(&self) -> Vec<String> {
        self.on_disk().counted().flat_map(fixtures::rows).collect()
    }
}

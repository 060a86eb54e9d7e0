//! The screens, driven by key scripts. A test reads as: before, keys, after.

mod aim;
mod board;
mod bowlers;
mod folder;
mod games;
mod keys;
mod league;
mod manual;
mod monkey;
mod picture;
mod practice;
mod schedule;
mod score;
mod season;
mod signs;
mod stats;

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
};
use tempfile::TempDir;

use super::{
    app::App,
    commands::Key,
    context::{Context, Effect},
    event::Event,
};
use crate::{
    import,
    present::export,
    scorebook::{Change, Clock, Opening, Scorebook},
    series::{Series, fixtures},
    stats::Filter,
    store::{self, Folder, Library, Recovery, Settings},
    text::width,
};

struct Driver {
    app: App,
    screen: Buffer,
    dir: TempDir,
    now: Timestamp,
    quit: bool,
    copied: Option<String>,
}

/// `x0/<enter><ctrl-r>`.
fn keys(mut script: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    while let Some(letter) = script.chars().next() {
        let (name, rest) = match script[letter.len_utf8()..].split_once('>') {
            Some(named) if letter == '<' => named,
            _ => ("", &script[letter.len_utf8()..]),
        };
        script = rest;
        keys.push(match name {
            "" => Key::Char(letter),
            "enter" => Key::Enter,
            "esc" => Key::Esc,
            "tab" => Key::Tab,
            "backtab" => Key::BackTab,
            "bs" => Key::Backspace,
            "del" => Key::Delete,
            "left" => Key::Left,
            "right" => Key::Right,
            "up" => Key::Up,
            "down" => Key::Down,
            "end" => Key::End,
            control => Key::Ctrl(control.strip_prefix("ctrl-").unwrap().parse().unwrap()),
        });
    }
    keys
}

fn playing(bowlers: &[&str]) -> Driver {
    let bowlers = bowlers.iter().copied().map(fixtures::name).collect();
    Driver::start(
        TempDir::new().unwrap(),
        "2026-03-17T19:00Z".parse().unwrap(),
        Opening::Play(bowlers),
        Settings::default(),
    )
}

/// Started on a folder that holds these series.
fn with_library(library: &[Series]) -> Driver {
    let driver = playing(&[]);
    for series in library {
        driver.write(&format!("{}.ron", series.id), &store::write_series(series).unwrap());
    }
    driver.restart(0)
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
            quit: false,
            copied: None,
        };
        driver.send(Event::Loaded(store::Files::read(&folder)));
        driver
    }

    /// As if killed, and started again some hours later.
    fn restart(self, hours: i64) -> Driver {
        self.reopen(hours, Opening::Resume, Settings::default())
    }

    fn reopen(self, hours: i64, opening: Opening, settings: Settings) -> Driver {
        drop(self.app);
        Driver::start(self.dir, self.now + SignedDuration::from_hours(hours), opening, settings)
    }

    /// As if left open, with nothing pressed.
    fn wait(&mut self, hours: i64) -> &mut Driver {
        self.now += SignedDuration::from_hours(hours);
        self
    }

    fn paste(&mut self, text: &str) -> &mut Driver {
        self.send(Event::Paste(text.into()))
    }

    fn write(&self, file: &str, text: &str) -> std::path::PathBuf {
        let path = self.app.cx.book.library().folder().path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    }

    /// One turn of the loop, half a second after the last.
    fn send(&mut self, event: Event) -> &mut Driver {
        self.now += SignedDuration::from_millis(500);
        self.app.handle(event, self.now);
        for effect in self.app.cx.take_effects() {
            match effect {
                Effect::Quit => self.quit = true,
                Effect::Copy(text) => self.copied = Some(text),
                Effect::Suspend => {}
                Effect::Import(job) => {
                    let outcome = import::ReadSource::read(&job.path, &job.options);
                    self.app.handle(Event::Read(Box::new((*job, outcome))), self.now);
                }
            }
        }
        self.app.save();
        let Rect { width, height, .. } = self.screen.area;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.screen = terminal.draw(|frame| self.app.render(frame)).unwrap().buffer.clone();
        self
    }

    fn press(&mut self, script: &str) -> &mut Driver {
        keys(script).into_iter().fold(self, |driver, key| driver.send(Event::Key(key)))
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Driver {
        self.screen.resize(Rect::new(0, 0, columns, rows));
        self.send(Event::Tick)
    }

    fn text(&self) -> String {
        let buffer = &self.screen;
        let row = |y| {
            let mut line = String::new();
            for x in 0..buffer.area.width {
                // A wide symbol covers the cell after it.
                if width(&line) <= x.into() {
                    line += buffer[(x, y)].symbol();
                }
            }
            line.trim_end().to_string()
        };
        crate::text::listed((0..buffer.area.height).map(row), "\n")
    }

    /// Where `text` last starts on the screen.
    #[track_caller]
    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .filter_map(|(y, line)| Some((width(&line[..line.rfind(text)?]) as u16, y)));
        found.last().unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}")).into()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Driver {
        self.find(text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Driver {
        assert!(!self.text().contains(text), "{text:?} is on the screen:\n{}", self.text());
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Driver {
        self.send(Event::Click(self.find(text)))
    }

    #[track_caller]
    fn style_of(&self, text: &str) -> Style {
        self.screen[self.find(text)].style()
    }

    fn on_disk(&self) -> Library {
        let mut library = Library::open(self.app.cx.book.library().folder().clone());
        library.refresh();
        library
    }

    /// A second pindeck on the same folder.
    fn other_copy(&self) -> Scorebook {
        let folder = self.app.cx.book.library().folder();
        Scorebook::new(folder.clone(), Recovery::within([], folder), None, Clock::at(self.now))
    }

    /// These columns of the CSV export, a line for each game.
    fn exported(&self, columns: &[&str]) -> Vec<String> {
        let library = self.on_disk();
        let mut bytes = Vec::new();
        let all: Vec<_> =
            library.counted().map(|own| (own, Filter::default().seats(own))).collect();
        export::write(&mut bytes, &all, export::FileKind::Csv, Default::default()).unwrap();
        let mut csv = csv::Reader::from_reader(&bytes[..]);
        let rows = csv.deserialize::<HashMap<String, String>>().map(Result::unwrap);
        rows.map(|row| {
            crate::text::listed(columns.iter().map(|&column| &row[column]), " ").trim().into()
        })
        .collect()
    }

    /// The rows of every series that is on the disk, and not in the bin.
    fn saved(&self) -> Vec<String> {
        self.on_disk().counted().flat_map(fixtures::rows).collect()
    }
}

//! The screens.
//!
//! One loop waits on one channel. A key becomes a [`Command`](commands::Command), a screen runs it
//! on the scorebook, whatever changed is saved, and the view draws the result.

// Each module imports only from those below it.
mod app;
mod input;

mod terminal;

mod chrome;
mod help;

mod screens;

mod event;
mod forms;

mod context;

mod dialogs;

mod widgets;

mod memo;

mod motion;
mod surface;

mod commands;
mod theme;

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use jiff::Timestamp;

use self::{
    app::App,
    context::{Context, Effect},
    event::Event,
    terminal::{Notice, Painter, window},
};
use crate::{
    import,
    platform::{self, Signal},
    scorebook::{Clock, Opening, Scorebook},
    store::{Files, Folder, Problem, Recovery, Settings, ThemeName},
};

/// However fast keys come, they are saved after this many.
const LONGEST_BURST: usize = 256;

/// Runs until the user quits. `trouble` is a fault in the settings, to be shown.
pub fn run(
    folder: Folder,
    mut settings: Settings,
    trouble: Option<Problem>,
    opening: Opening,
) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Err(io::Error::other(
            "the screens need a terminal: `pindeck --help` lists the commands that print",
        ));
    }
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        settings.theme = ThemeName::Plain;
    }
    let recovery = Recovery::for_folder(&folder);
    let book = Scorebook::new(folder, recovery, settings.name.clone(), Clock::system());
    let mut app = App::new(Context::new(book, settings), &opening);
    if let Some(problem) = &trouble {
        app.cx.warn_of(problem);
    }
    let (sender, events) = mpsc::channel();
    let (signalled, painted) = (sender.clone(), sender.clone());
    platform::watch_signals(move |signal| {
        drop(signalled.send(if signal == Signal::Stop { Event::End } else { Event::Tick }))
    })?;
    let mut painter = Painter::start(move |notice| {
        drop(painted.send(match notice {
            Notice::WantsFrame => Event::Tick,
            Notice::Stopped => Event::End,
        }))
    })?;
    let outcome = show(&mut app, &mut painter, &sender, &events);
    // Whatever ended the program, an unsaved game matters more than the terminal.
    app.cx.book.save_all();
    let painted = painter.finish();
    app.finish().and(outcome).and(painted)
}

fn show(
    app: &mut App,
    painter: &mut Painter,
    sender: &Sender<Event>,
    events: &Receiver<Event>,
) -> io::Result<()> {
    app.window = window()?;
    painter.paint(app.paint())?;
    input::forward(sender.clone())?;
    let folder = app.cx.book.library().folder().clone();
    in_background(sender, move || Event::Loaded(Files::read(&folder)))?;
    loop {
        let first = match app.deadline() {
            None => events.recv().unwrap_or(Event::End),
            Some(deadline) => {
                let wait = deadline.duration_since(Timestamp::now()).try_into().unwrap_or_default();
                events.recv_timeout(wait).unwrap_or(Event::Tick)
            }
        };
        app.window = window().unwrap_or(app.window);
        // A burst of keys is saved and drawn once.
        for event in [first].into_iter().chain(events.try_iter().take(LONGEST_BURST)) {
            app.handle(event, Timestamp::now());
            for effect in app.cx.take_effects() {
                match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Copy(text) => painter.copy(text),
                    Effect::Suspend => {
                        app.save();
                        painter.suspend();
                    }
                    Effect::Import(job) => in_background(sender, move || {
                        let outcome = import::read_file(&job.path, job.options.clone());
                        Event::Read(Box::new((*job, outcome)))
                    })?,
                }
            }
        }
        app.save();
        painter.paint(app.paint())?;
    }
}

fn in_background(
    sender: &Sender<Event>,
    work: impl FnOnce() -> Event + Send + 'static,
) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(move || drop(sender.send(work()))).map(drop)
}

#[cfg(test)]
mod tests;

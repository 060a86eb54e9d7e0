//! The screens.
//!
//! One loop waits on one channel. A key becomes a [`Command`](commands::Command), a screen runs it
//! on the scorebook, whatever changed is saved, and the view draws the result.

// Each module imports only from those below it.
mod input;
mod terminal;

mod app;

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
    sync::mpsc::{self, Sender},
    thread,
};

use jiff::Timestamp;

use self::{
    app::App,
    context::{Context, Effect},
    event::Event,
    terminal::Session,
};
use crate::{
    exchange::import,
    platform,
    scorebook::{Clock, Opening, Scorebook},
    store::{self, Folder, Problem, Settings, ThemeName},
};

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
    let book = Scorebook::new(folder, settings.name.clone(), Clock::system());
    let mut app = App::new(Context::new(book, settings), &opening);
    if let Some(problem) = &trouble {
        app.cx.warn_of(problem);
    }
    let outcome = show(&mut app);
    // Whatever ended the program, an unsaved game matters more.
    app.finish().and(outcome)
}

fn show(app: &mut App) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let ender = sender.clone();
    platform::watch_for_the_end(move || drop(ender.send(Event::End)))?;
    let mut session = Session::start()?;
    session.draw(app)?;
    input::forward(sender.clone())?;
    let folder = app.cx.book.library().folder().clone();
    in_background(&sender, move || Event::Loaded(store::scan(&folder)))?;
    loop {
        let first = match app.deadline() {
            None => events.recv().unwrap_or(Event::End),
            Some(deadline) => {
                let wait = deadline.duration_since(Timestamp::now()).try_into().unwrap_or_default();
                events.recv_timeout(wait).unwrap_or(Event::Tick)
            }
        };
        // A burst of keys is saved and drawn once.
        for event in [first].into_iter().chain(events.try_iter()) {
            app.handle(event, Timestamp::now());
            for effect in app.cx.take_effects() {
                match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Copy(text) => session.copy(&text)?,
                    Effect::Suspend => {
                        app.save();
                        session.suspend()?;
                    }
                    Effect::Import(job) => in_background(&sender, move || {
                        let outcome = import::read_file(&job.path, job.options.clone());
                        Event::Read(Box::new((job, outcome)))
                    })?,
                }
            }
        }
        app.save();
        session.draw(app)?;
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

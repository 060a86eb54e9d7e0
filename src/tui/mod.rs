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
mod rolling;
mod ui;

mod commands;
mod theme;

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use jiff::Timestamp;

use self::{
    app::App,
    context::{Context, Effect},
    event::Event,
};
use crate::{
    import,
    platform::{self, Signal},
    scorebook::{Clock, Opening, Scorebook},
    store::{Files, Folder, Problem, Recovery, Settings, ThemeName},
};

/// However fast keys come, they are saved after this many.
const LONGEST_BURST: usize = 256;

/// How long a terminal that has stopped reading can hold up a signal to stop.
const FAREWELL: Duration = Duration::from_secs(1);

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
    let signalled = sender.clone();
    platform::watch_signals(move |signal| {
        drop(signalled.send(if signal == Signal::Stop { Event::End } else { Event::Tick }));
        if signal == Signal::Stop {
            // A throw is saved before it is drawn, so one that is stuck there has been.
            thread::sleep(FAREWELL);
            let _ = crossterm::terminal::disable_raw_mode();
            std::process::exit(0);
        }
    })?;
    terminal::leave_on_panic();
    let outcome = show(&mut app, &sender, &events);
    // Whatever ended the program, an unsaved game matters more than the terminal.
    app.cx.book.save_all();
    terminal::leave();
    app.finish().and(outcome)
}

fn show(app: &mut App, sender: &Sender<Event>, events: &Receiver<Event>) -> io::Result<()> {
    let mut terminal = terminal::enter()?;
    terminal.draw(|frame| app.render(frame))?;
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

        // A burst of keys is saved and drawn once.
        for event in [first].into_iter().chain(events.try_iter().take(LONGEST_BURST)) {
            app.handle(event, Timestamp::now());
            for effect in app.cx.take_effects() {
                match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Copy(text) => terminal::copy(&text),
                    Effect::Suspend => {
                        app.save();
                        terminal::leave();
                        platform::suspend();
                        terminal = terminal::enter()?;
                    }
                    Effect::Import(job) => in_background(sender, move || {
                        let outcome = import::ReadSource::read(&job.path, &job.options);
                        Event::Read(Box::new((*job, outcome)))
                    })?,
                }
            }
        }
        app.save();
        terminal.draw(|frame| app.render(frame))?;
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

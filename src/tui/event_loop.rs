//! Starting and stopping the interface, and the loop that handles events, saves and draws.

use std::{
    io::{self, IsTerminal},
    iter,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use jiff::Timestamp;

use super::{
    app::App,
    context::{Context, Effect},
    event::Event,
    input, terminal,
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
const STOP_GRACE_PERIOD: Duration = Duration::from_secs(1);

/// Runs the interface until the user quits. Any `settings_problem` is shown at the start.
pub fn run(
    folder: Folder,
    mut settings: Settings,
    settings_problem: Option<Problem>,
    opening: Opening,
) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Err(io::Error::other(
            "the screens need a terminal: `pindeck --help` lists the commands that print",
        ));
    }
    if platform::wants_no_colour() {
        settings.theme = ThemeName::Plain;
    }
    let recovery = Recovery::for_folder(&folder);
    let scorebook = Scorebook::new(folder, recovery, settings.name.clone(), Clock::system());
    let mut app = App::new(Context::new(scorebook, settings), &opening);
    app.theme.has_true_colour = platform::has_true_colour();
    if let Some(problem) = &settings_problem {
        app.context.warn_of_problem(problem);
    }

    let (sender, events) = mpsc::channel();
    let signal_sender = sender.clone();
    platform::watch_signals(move |signal| forward_signal(signal, &signal_sender))?;
    terminal::restore_on_panic();
    let outcome = run_until_quit(&mut app, &sender, &events);

    // Whatever ended the program, an unsaved game matters more than the terminal.
    app.context.scorebook.save_all();
    terminal::restore();
    app.close().and(outcome)
}

/// Wakes the loop for a signal. After a signal to stop, this ends the program if the loop does not.
fn forward_signal(signal: Signal, sender: &Sender<Event>) {
    if signal != Signal::Stop {
        Event::Tick.send_to(sender);
        return;
    }
    Event::Stop.send_to(sender);
    // A throw is saved before it is drawn, so a loop that is stuck drawing has already saved.
    thread::sleep(STOP_GRACE_PERIOD);
    let _ = crossterm::terminal::disable_raw_mode();
    std::process::exit(0);
}

fn run_until_quit(
    app: &mut App,
    sender: &Sender<Event>,
    events: &Receiver<Event>,
) -> io::Result<()> {
    let mut terminal = terminal::take_over()?;
    terminal.draw(|frame| app.render(frame))?;
    input::start_reading(sender.clone())?;
    let folder = app.context.scorebook.library().folder().clone();
    run_in_background(sender, move || Event::LibraryLoaded(Files::read(&folder)))?;

    loop {
        // A burst of keys is saved and drawn once.
        let first_event = wait_for_event(events, app.deadline());
        let waiting_events = events.try_iter().take(LONGEST_BURST);
        for event in iter::once(first_event).chain(waiting_events) {
            app.handle(event, Timestamp::now());
            for effect in app.context.take_effects() {
                match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Copy(text) => terminal::copy_to_clipboard(&text),
                    Effect::Suspend => {
                        app.save();
                        terminal::restore();
                        platform::suspend();
                        terminal = terminal::take_over()?;
                    }
                    Effect::Import(job) => run_in_background(sender, move || {
                        let source = import::ReadSource::read(&job.path, &job.options);
                        Event::ImportFileRead(Box::new((*job, source)))
                    })?,
                }
            }
        }
        app.save();
        terminal.draw(|frame| app.render(frame))?;
    }
}

/// Returns the next event, or a tick if `deadline` comes first.
fn wait_for_event(events: &Receiver<Event>, deadline: Option<Timestamp>) -> Event {
    let Some(deadline) = deadline else {
        return events.recv().unwrap_or(Event::Stop);
    };
    let time_left = deadline.duration_since(Timestamp::now());
    let timeout = Duration::try_from(time_left).unwrap_or(Duration::ZERO);
    events.recv_timeout(timeout).unwrap_or(Event::Tick)
}

/// Does `work` on a new thread, and sends the event that it returns to the loop.
fn run_in_background(
    sender: &Sender<Event>,
    work: impl FnOnce() -> Event + Send + 'static,
) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(move || work().send_to(&sender))?;
    Ok(())
}

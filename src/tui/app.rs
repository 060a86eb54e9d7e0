//! The whole program's state, and where each event goes.

use std::io;

use jiff::Timestamp;
use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{
    chrome,
    context::{Context, Effect, ImportJob, Request},
    dialogs::Dialog,
    help,
    history::Taken,
    keymap::{self, Key, Keymap, Motion, bind},
    saving::Saver,
    screens::{
        Screen, Tab,
        games::{self, Games},
        practice::Practice,
        score::Score,
        stats::Stats,
    },
    surface::Surface,
    theme::Theme,
};
use crate::{
    exchange::import::{Batch, Refusal},
    store::Scan,
    text::Name,
};

/// How the program was started.
pub enum Opening {
    Resume,
    Play(Vec<Name>),
    Practice,
}

pub enum Event {
    Key(Key),
    Click(Position),
    Wheel(Key),
    Paste(String),
    /// A deadline passed, or the terminal was resized.
    Tick,
    Loaded(Scan),
    Read(Box<(ImportJob, Result<Batch, Refusal>)>),
    /// A signal to stop, or the terminal closed.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(Tab),
    Turn(Motion),
    Undo,
    Redo,
    Help,
    Quit,
    Suspend,
}

#[rustfmt::skip]
pub const EVERYWHERE: Keymap = Keymap {
    title: "Everywhere",
    bindings: &[
        bind(&[Key::Tab, Key::BackTab], |key| Action::Turn(key.motion()).into(), "Tab", "", "next screen; with Shift, the one before"),
        bind(&[Key::Char('?')], |_| Action::Help.into(), "?", "help", "help"),
        bind(&[Key::Char('q'), Key::Ctrl('c')], |_| Action::Quit.into(), "q Ctrl-C", "", "quit: everything is already saved"),
        bind(&[Key::Ctrl('z')], |_| Action::Suspend.into(), "Ctrl-Z", "", "suspend"),
    ],
};

pub struct App {
    pub cx: Context,
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    pub saver: Saver,
    theme: Theme,
    score: Score,
    games: Games,
    stats: Stats,
    practice: Practice,
    /// The size last drawn at, which is what a click was aimed at.
    area: Rect,
    /// The last key was a quit that had to be refused.
    warned: bool,
}

impl App {
    pub fn new(mut cx: Context, opening: Opening) -> App {
        let tab = if matches!(opening, Opening::Practice) { Tab::Practice } else { Tab::Score };
        let score = Score::open(opening, &mut cx);
        let theme = Theme::named(cx.settings.theme);
        let (dialog, saver, games, stats, practice, area) = Default::default();
        let mut app = App {
            cx,
            tab,
            dialog,
            saver,
            theme,
            score,
            games,
            stats,
            practice,
            area,
            warned: false,
        };
        if tab == Tab::Practice {
            app.cx.notice = None;
        }
        app.go(tab);
        app.settle();
        app
    }

    pub fn screen(&self) -> &dyn Screen {
        match self.tab {
            Tab::Score => &self.score,
            Tab::Games => &self.games,
            Tab::Stats => &self.stats,
            Tab::Practice => &self.practice,
        }
    }

    fn screen_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let screen: &mut dyn Screen = match self.tab {
            Tab::Score => &mut self.score,
            Tab::Games => &mut self.games,
            Tab::Stats => &mut self.stats,
            Tab::Practice => &mut self.practice,
        };
        (screen, &mut self.cx)
    }

    pub fn handle(&mut self, event: Event, now: Timestamp) {
        self.cx.now = now;
        if matches!(event, Event::Key(_) | Event::Click(_) | Event::Paste(_)) {
            self.cx.notice = None;
        }
        match event {
            Event::Key(key) => self.press(key),
            // On the Score screen, a brush of the trackpad must not change whose throw it is.
            Event::Wheel(key)
                if self.dialog.is_some() || matches!(self.tab, Tab::Games | Tab::Stats) =>
            {
                self.press(key);
            }
            Event::Click(at) => {
                if let Some(action) = self.target_at(at) {
                    self.cx.act(action);
                }
            }
            Event::Paste(text) => match &mut self.dialog {
                Some(dialog) => dialog.paste(&text),
                None => {
                    let (screen, cx) = self.screen_mut();
                    screen.paste(&text, cx);
                }
            },
            Event::Loaded(scan) => {
                self.cx.library.absorb(scan);
                let problem = self.cx.library.problems().first().cloned();
                if let Some(problem) = problem {
                    self.cx.warn_of(&problem);
                }
            }
            Event::Read(read) => games::finish_import(read.0, read.1, &mut self.cx),
            Event::End => self.cx.cause(Effect::Quit),
            Event::Wheel(_) | Event::Tick => {}
        }
        self.settle();
    }

    fn press(&mut self, key: Key) {
        let interrupts = matches!(key, Key::Ctrl('c' | 'z'));
        if let (Some(dialog), false) = (&mut self.dialog, interrupts) {
            return dialog.press(key, &mut self.cx);
        }
        if !interrupts && self.screen_mut().0.type_in(key) {
            return;
        }
        let action = self.screen().keymap().action(key).or(EVERYWHERE.action(key));
        if let Some(action) = action {
            self.cx.act(action);
        }
    }

    /// Carries out every request, then lets the screens catch up with the model.
    fn settle(&mut self) {
        while let Some(request) = self.cx.next_request() {
            let warned = std::mem::take(&mut self.warned);
            match request {
                Request::Act(keymap::Action::App(action)) => self.update(action, warned),
                Request::Act(keymap::Action::Dialog(action)) => {
                    self.dialog =
                        self.dialog.take().and_then(|dialog| dialog.update(action, &mut self.cx));
                }
                Request::Act(keymap::Action::Score(action)) => {
                    self.score.update(action, &mut self.cx)
                }
                Request::Act(keymap::Action::Games(action)) => {
                    self.games.update(action, &mut self.cx)
                }
                Request::Act(keymap::Action::Stats(action)) => {
                    self.stats.update(action, &mut self.cx)
                }
                Request::Act(keymap::Action::Practice(action)) => {
                    self.practice.update(action, &mut self.cx)
                }
                Request::Open(dialog) => self.dialog = Some(dialog),
                Request::Filter(filter) if self.tab == Tab::Games => self.games.set_filter(filter),
                Request::Filter(filter) => self.stats.set_filter(filter),
                Request::Replay(shown, seat, place) => {
                    self.games.replay(shown, seat, place, self.tab);
                    self.tab = Tab::Games;
                }
                Request::Correct(seat, place) => {
                    self.go(Tab::Score);
                    self.score.select(seat, place, &mut self.cx);
                }
                Request::Practise(bowler) => self.practice.switch_to(bowler, &mut self.cx),
                Request::Drill(bowler, leave) => {
                    self.go(Tab::Practice);
                    self.practice.drill(bowler, leave, &mut self.cx);
                }
            }
            self.score.catch_up(&mut self.cx);
        }
        self.score.catch_up(&mut self.cx);
        let (screen, cx) = self.screen_mut();
        screen.catch_up(cx);
    }

    fn go(&mut self, tab: Tab) {
        self.tab = tab;
        let (screen, cx) = self.screen_mut();
        screen.enter(cx);
    }

    fn update(&mut self, action: Action, warned: bool) {
        let cx = &mut self.cx;
        match action {
            Action::Go(tab) => self.go(tab),
            Action::Turn(motion) => {
                self.go(Tab::ALL[motion.around(self.tab as usize, Tab::ALL.len())])
            }
            Action::Undo => match cx.history.undo(&mut cx.library) {
                Some(taken) => self.follow(taken),
                None => cx.say("Nothing to undo"),
            },
            Action::Redo => match cx.history.redo(&mut cx.library) {
                Some(taken) => self.follow(taken),
                None => cx.say("Nothing to redo"),
            },
            Action::Help => self.dialog = Some(help::page(self.tab, cx).into()),
            Action::Quit if warned || self.saver.save_all(cx, self.score.is_counting()) => {
                cx.cause(Effect::Quit)
            }
            Action::Quit => {
                cx.warn("Not saved! Quit again to leave a copy in the temporary folder.");
                self.warned = true;
            }
            Action::Suspend => cx.cause(Effect::Suspend),
        }
    }

    fn follow(&mut self, Taken { label, live, rename }: Taken) {
        let cx = &mut self.cx;
        let same_series = std::mem::replace(&mut cx.live, live).series == live.series;
        let should_resume =
            if same_series { cx.scored.is_some() } else { cx.series().date == Some(cx.today()) };
        cx.scored = should_resume.then_some(cx.now);
        if let Some([from, to]) = rename {
            cx.profiles().rename(&from, &to);
        }
        cx.say(label);
        self.score.forget_entry();
    }

    pub fn save(&mut self) {
        self.saver.save(&mut self.cx, self.score.is_counting());
        self.settle();
    }

    /// Saves for the last time. What cannot be saved is put somewhere, and the error says where.
    pub fn finish(&mut self) -> io::Result<()> {
        let saved = self.saver.save_all(&mut self.cx, self.score.is_counting());
        if saved { Ok(()) } else { Err(self.saver.rescue(&self.cx)) }
    }

    /// When to wake without an event. There is none while idle.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.saver.deadline(&self.cx).into_iter().chain(self.screen().deadline()).min()
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.area = frame.area();
        let mut surface =
            Surface::new(frame.buffer_mut(), self.theme, self.cx.settings.charset(), None);
        chrome::view(self, &mut surface);
        if let Some(caret) = surface.caret {
            frame.set_cursor_position(caret);
        }
    }

    fn target_at(&self, at: Position) -> Option<keymap::Action> {
        let mut scratch = Buffer::empty(self.area);
        let mut surface =
            Surface::new(&mut scratch, self.theme, self.cx.settings.charset(), Some(at));
        chrome::view(self, &mut surface);
        surface.hit()
    }
}

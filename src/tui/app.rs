//! The whole program's state, and where each event goes.

use std::io;

use jiff::{SignedDuration, Timestamp};

use super::{
    chrome::{self, Chrome},
    commands::{Command, Key, Scope, Tab},
    context::{AnyDialog, Context, Effect, Request},
    event::Event,
    forms::history,
    help,
    motion::Motion,
    screens::{
        Screen, games::GamesScreen, practice::PracticeScreen, score::ScoreScreen,
        season::SeasonScreen, stats::StatsScreen,
    },
    theme::Theme,
    ui::*,
};
use crate::{limits, scorebook::Opening, store::Direction};

/// How often the screens that show the library look for what other programs have put in it.
const LOOK_EVERY: SignedDuration = SignedDuration::from_secs(2);

pub struct App {
    pub cx: Context,
    pub tab: Tab,
    pub dialog: Option<AnyDialog>,
    theme: Theme,
    screens: Screens,
    /// As it was last drawn.
    window: Rect,
    /// When the folder was last looked at.
    looked: Timestamp,
    /// The last command was a quit that had to be refused.
    quit_refused: bool,
}

#[derive(Default)]
struct Screens {
    score: ScoreScreen,
    games: GamesScreen,
    stats: StatsScreen,
    practice: PracticeScreen,
    season: SeasonScreen,
}

impl Screens {
    fn get(&self, tab: Tab) -> &dyn Screen {
        match tab {
            Tab::Score => &self.score,
            Tab::Games => &self.games,
            Tab::Stats => &self.stats,
            Tab::Practice => &self.practice,
            Tab::Season => &self.season,
        }
    }

    fn get_mut(&mut self, tab: Tab) -> &mut dyn Screen {
        match tab {
            Tab::Score => &mut self.score,
            Tab::Games => &mut self.games,
            Tab::Stats => &mut self.stats,
            Tab::Practice => &mut self.practice,
            Tab::Season => &mut self.season,
        }
    }
}

impl App {
    pub fn new(mut cx: Context, opening: &Opening) -> App {
        let tab = if matches!(opening, Opening::Practice) { Tab::Practice } else { Tab::Score };
        let opened = cx.book.open(opening);
        if tab == Tab::Score && cx.notice.is_none() {
            ScoreScreen::greet(opened, &mut cx);
        }
        let theme = Theme::named(cx.settings.theme);
        let screens = Screens::default();
        let looked = cx.book.clock.now;
        let mut app = App {
            cx,
            tab,
            looked,
            dialog: None,
            theme,
            screens,
            window: Rect::ZERO,
            quit_refused: false,
        };
        app.go(tab);
        app.settle();
        app
    }

    pub fn handle(&mut self, event: Event, now: Timestamp) {
        self.cx.book.clock.now = now;
        if matches!(event, Event::Key(_) | Event::Click(_) | Event::Paste(_)) {
            (self.cx.notice, self.cx.rolling) = Default::default();
        }
        if self.next_look().is_some_and(|next| next <= now) {
            self.look_at_the_folder();
        }
        if self.dialog.is_none() {
            self.cx.book.renew_draft();
            self.screens.score.catch_up(&mut self.cx);
        }
        match event {
            Event::Key(key) if !chrome::fits(self.window) => self.press_unseen(key),
            Event::Click(_) | Event::Wheel(_) | Event::Paste(_) if !chrome::fits(self.window) => {}
            Event::Paste(text) if let Err(excess) = limits::LINE.check(text.len()) => {
                self.cx.warn(format_args!("Not pasted: that is {excess}."));
            }
            Event::Key(key) => self.press(key),
            Event::Wheel(motion) => match &mut self.dialog {
                Some(dialog) => dialog.scroll(motion),
                None => self.screens.get_mut(self.tab).scroll(motion),
            },
            Event::Click(at) => self.click(at),
            Event::Paste(text) => match &mut self.dialog {
                Some(dialog) => dialog.paste(&text),
                None => self.screens.get_mut(self.tab).paste(&text, &mut self.cx),
            },
            Event::Loaded(files) => {
                self.cx.book.absorb(files);
                if let Some(problem) = self.cx.book.library().problems().first() {
                    self.cx.warn_of(problem);
                }
            }
            Event::Read(read) => self.screens.games.take_in(read.0, read.1, &mut self.cx),
            Event::End => self.cx.cause(Effect::Quit),
            Event::Tick => {}
        }
        self.settle();
    }

    /// A window too small to show what a key would do takes none but those that leave it.
    fn press_unseen(&mut self, key: Key) {
        match self.cx.keymap.command(Scope::Everywhere, key) {
            Some(Command::Quit) if self.dialog.is_some() && matches!(key, Key::Char(_)) => {}
            Some(command @ (Command::Quit | Command::Suspend)) => self.run(command),
            _ => {}
        }
    }

    fn next_look(&self) -> Option<Timestamp> {
        let shows_the_library =
            matches!(self.tab, Tab::Games | Tab::Stats | Tab::Season) && self.dialog.is_none();
        if shows_the_library { self.looked.checked_add(LOOK_EVERY).ok() } else { None }
    }

    fn look_at_the_folder(&mut self) {
        self.looked = self.cx.book.clock.now;
        self.cx.book.refresh();
    }

    fn press(&mut self, key: Key) {
        let everywhere = self.cx.keymap.command(Scope::Everywhere, key);
        // A control key is never text, so quitting and suspending work in the middle of typing.
        if let (Key::Ctrl(_), Some(command @ (Command::Quit | Command::Suspend))) =
            (key, everywhere)
        {
            return self.run(command);
        }
        if let Some(dialog) = self.dialog.take() {
            self.dialog = dialog.press(key, &mut self.cx);
            return;
        }
        let screen = self.screens.get_mut(self.tab);
        if !screen.type_in(key, &mut self.cx)
            && let Some(command) = self.cx.keymap.command(screen.scope(), key).or(everywhere)
        {
            self.run(command);
        }
    }

    fn click(&mut self, at: Position) {
        let Some(target) = self.target_at(at) else { return };
        match (self.dialog.take(), target) {
            (Some(dialog), _) => self.dialog = dialog.click(target, &mut self.cx),
            (None, Target::Command(command)) => self.run(command),
            (None, Target::Tab(tab)) => self.go(tab),
            (None, _) => self.screens.get_mut(self.tab).click(target, &mut self.cx),
        }
    }

    fn run(&mut self, command: Command) {
        let quit_was_refused = std::mem::take(&mut self.quit_refused);
        let beside = |motion: Motion| Tab::ALL[motion.around(self.tab as usize, Tab::ALL.len())];
        match command {
            Command::NextScreen => self.go(beside(Motion::Forward)),
            Command::PreviousScreen => self.go(beside(Motion::Back)),
            Command::Palette => self.cx.open(help::palette(self.tab)),
            Command::Help => self.cx.open(help::page(self.tab, &self.cx)),
            Command::Suspend => self.cx.cause(Effect::Suspend),
            Command::Quit if quit_was_refused || self.cx.book.save_all() => {
                self.cx.cause(Effect::Quit)
            }
            Command::Quit => {
                self.cx.warn(
                    "Not saved! Quit again to keep a copy, which comes back at the next start.",
                );
                self.quit_refused = true;
            }
            // At the lane they are for attempts, and never for a sheet that is out of sight.
            Command::Undo | Command::Redo if self.tab == Tab::Practice => {
                self.screens.practice.run(command, &mut self.cx)
            }
            Command::Undo => self.take_step(Direction::Undo),
            Command::Redo => self.take_step(Direction::Redo),
            Command::History => history::offer(None, &mut self.cx),
            _ => {
                // The palette has the commands of other screens too.
                let has_it = |tab: &Tab| tab.commands().any(|own| own == command);
                let tab = [self.tab].into_iter().chain(Tab::ALL).find(has_it).unwrap_or(self.tab);
                if tab != self.tab {
                    self.go(tab);
                }
                self.screens.get_mut(tab).run(command, &mut self.cx);
            }
        }
    }

    /// Takes this run's own step at once. One from before is named first, and chosen from a list.
    fn take_step(&mut self, direction: Direction) {
        // On Score, undo is for throws, and must not reach back to an import.
        let is_undo_on_score = self.tab == Tab::Score && direction == Direction::Undo;
        if !self.cx.book.has_run_step(direction) && !is_undo_on_score {
            return history::offer(Some(direction), &mut self.cx);
        }
        match self.cx.book.take_run_step(direction) {
            Ok(taken) => {
                self.cx.say(taken.message);
                self.screens.score.start_afresh(taken.returns_to, &mut self.cx);
            }
            Err(refusal) => self.cx.warn(refusal),
        }
    }

    /// Carries out every request, then lets the screens catch up with the model.
    fn settle(&mut self) {
        while let Some(request) = self.cx.next_request() {
            self.grant(request);
        }
        self.screens.score.catch_up(&mut self.cx);
        self.screens.get_mut(self.tab).catch_up(&mut self.cx);
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Run(command) => self.run(command),
            Request::Open(dialog) => self.dialog = Some(dialog),
            Request::Go(tab) => self.go(tab),
            Request::Edited(seat) => self.screens.score.follow_edit(seat, &self.cx),
            Request::Filter(filter) => self.screens.get_mut(self.tab).set_filter(filter),
            Request::CompareBy(grouping) => self.screens.stats.compare_by(grouping),
            Request::Replay(shown, seat, place) => {
                self.screens.games.replay(shown, seat, place, self.tab);
                self.tab = Tab::Games;
            }
            Request::Correct(seat, place) => {
                self.go(Tab::Score);
                self.screens.score.select(seat, place, &mut self.cx);
            }
            Request::ShowSeason(season) => self.screens.season.show(season),
            Request::TypeRecap => self.screens.season.open_grid(&self.cx),
            Request::Practise(bowler) => self.screens.practice.switch_to(&bowler, &self.cx),
            Request::Drill(bowler, leave) => {
                self.go(Tab::Practice);
                self.screens.practice.drill(bowler, leave, &mut self.cx);
            }
        }
    }

    fn go(&mut self, tab: Tab) {
        self.tab = tab;
        if tab != Tab::Score {
            self.look_at_the_folder();
        }
        let screen = self.screens.get_mut(tab);
        screen.enter(&mut self.cx);
        screen.catch_up(&mut self.cx);
    }

    pub fn save(&mut self) {
        self.cx.book.save();
        if let Some(problem) = self.cx.book.take_held_up() {
            self.cx.warn_of(&problem);
        }
        self.settle();
    }

    /// Saves for the last time. What cannot be saved is put somewhere, and the error says where.
    pub fn finish(&mut self) -> io::Result<()> {
        self.cx.book.close().map_err(io::Error::other)
    }

    /// When to wake without an event. There is none while the Score screen is idle.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.cx
            .book
            .next_save()
            .into_iter()
            .chain(self.next_look())
            .chain(self.cx.rolling.next_frame(self.cx.book.clock.now))
            .chain(self.screens.get(self.tab).deadline())
            .min()
    }

    pub fn render(&mut self, frame: &mut Frame) {
        self.window = frame.area();
        let ui = self.ui(None);
        frame.render_widget(self.chrome(&ui), self.window);
        if let Some(caret) = ui.caret.get() {
            frame.set_cursor_position(caret);
        }
    }

    fn target_at(&self, at: Position) -> Option<Target> {
        let ui = self.ui(Some(at));
        self.chrome(&ui).render(self.window, &mut Buffer::empty(self.window));
        ui.hit.get()
    }

    fn ui(&self, probe: Option<Position>) -> Ui<'_> {
        let (charset, keymap) = (self.cx.settings.charset(), &self.cx.keymap);
        let rolling = self.cx.rolling.progress(self.cx.book.clock.now);
        Ui {
            theme: self.theme,
            charset,
            keymap,
            rolling,
            probe,
            hit: None.into(),
            caret: None.into(),
        }
    }

    fn chrome<'a>(&'a self, ui: &'a Ui) -> Chrome<'a> {
        let (screen, dialog) = (self.screens.get(self.tab), self.dialog.as_ref());
        Chrome { ui, cx: &self.cx, tab: self.tab, screen, dialog }
    }
}

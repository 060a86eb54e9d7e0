//! The state of the whole interface, and the routing of each event to a screen or a dialog.

use std::{cell::Cell, io};

use jiff::{SignedDuration, Timestamp};
use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::Widget,
};

use super::{
    chrome::{self, Chrome},
    commands::{Command, Key, Scope, Tab},
    context::{AnyDialog, Context, Effect, Request},
    event::Event,
    forms::history,
    help,
    motion::Motion,
    roll_animation::RollAnimation,
    screens::{
        Screen, games::GamesScreen, practice::PracticeScreen, score::ScoreScreen,
        season::SeasonScreen, stats::StatsScreen,
    },
    theme::Theme,
    ui::{ClickTarget, Ui},
};
use crate::{limits, scorebook::Opening, store::Direction};

/// How often the screens that show the library look for what other programs have put in it.
const REFRESH_INTERVAL: SignedDuration = SignedDuration::from_secs(2);

/// The five screens, which of them is in view, and any dialog that is open over it.
pub struct App {
    pub context: Context,
    pub tab: Tab,
    pub dialog: Option<AnyDialog>,
    pub theme: Theme,
    screens: Screens,
    /// The terminal's area when it was last drawn.
    window: Rect,
    /// When the saves folder was last checked for changes.
    last_refresh: Timestamp,
    /// Whether the last command was a quit that was refused because saving failed.
    quit_was_refused: bool,
}

/// Every screen keeps its state while another is in view.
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
    /// Opens the scorebook as `opening` asks, on the Score screen or on Practice.
    pub fn new(mut context: Context, opening: &Opening) -> App {
        let tab = if matches!(opening, Opening::Practice) { Tab::Practice } else { Tab::Score };
        let opened = context.scorebook.open(opening);
        if tab == Tab::Score && context.notice.is_none() {
            ScoreScreen::greet(opened, &mut context);
        }
        let mut app = App {
            tab,
            dialog: None,
            theme: Theme::named(context.settings.theme),
            screens: Screens::default(),
            window: Rect::ZERO,
            last_refresh: context.scorebook.clock.now,
            quit_was_refused: false,
            context,
        };
        app.switch_to(tab);
        app.process_requests();
        app
    }

    /// Handles one event, and everything that the screens ask for as a result.
    pub fn handle(&mut self, event: Event, now: Timestamp) {
        self.context.scorebook.clock.now = now;
        if matches!(event, Event::Key(_) | Event::Click(_) | Event::Paste(_)) {
            self.context.notice = None;
            self.context.roll_animation = RollAnimation::default();
        }
        if self.next_refresh().is_some_and(|due| due <= now) {
            self.refresh_library();
        }
        if self.dialog.is_none() {
            self.context.scorebook.renew_draft();
            self.screens.score.sync_with_model(&mut self.context);
        }
        self.dispatch(event);
        self.process_requests();
    }

    fn dispatch(&mut self, event: Event) {
        let is_too_small = !chrome::is_large_enough(self.window);
        match event {
            Event::Key(key) if is_too_small => self.handle_key_in_small_window(key),
            Event::Click(_) | Event::Wheel(_) | Event::Paste(_) if is_too_small => {}
            Event::Key(key) => self.handle_key(key),
            Event::Click(position) => self.handle_click(position),
            Event::Wheel(motion) => match &mut self.dialog {
                Some(dialog) => dialog.scroll(motion),
                None => self.screens.get_mut(self.tab).scroll(motion),
            },
            Event::Paste(text) => self.handle_paste(&text),
            Event::LibraryLoaded(files) => {
                self.context.scorebook.absorb(files);
                if let Some(problem) = self.context.scorebook.library().problems().first() {
                    self.context.warn_of_problem(problem);
                }
            }
            Event::ImportFileRead(result) => {
                let (job, source) = *result;
                self.screens.games.continue_import(job, source, &mut self.context);
            }
            Event::Stop => self.context.request_effect(Effect::Quit),
            Event::Tick => {}
        }
    }

    /// When to check the saves folder again. That is only done while the library is in view.
    fn next_refresh(&self) -> Option<Timestamp> {
        let tab_shows_library = matches!(self.tab, Tab::Games | Tab::Stats | Tab::Season);
        if !tab_shows_library || self.dialog.is_some() {
            return None;
        }
        self.last_refresh.checked_add(REFRESH_INTERVAL).ok()
    }

    fn refresh_library(&mut self) {
        self.last_refresh = self.context.scorebook.clock.now;
        self.context.scorebook.refresh();
    }

    /// A window too small to show what a key would do takes only the keys that quit or suspend.
    fn handle_key_in_small_window(&mut self, key: Key) {
        let may_be_text = self.dialog.is_some() && matches!(key, Key::Char(_));
        match self.context.keymap.command_for(Scope::Everywhere, key) {
            Some(Command::Quit) if may_be_text => {}
            Some(command @ (Command::Quit | Command::Suspend)) => self.run(command),
            _ => {}
        }
    }

    fn handle_key(&mut self, key: Key) {
        let global_command = self.context.keymap.command_for(Scope::Everywhere, key);
        // A control key is never text, so quitting and suspending work in the middle of typing.
        if matches!(key, Key::Ctrl(_))
            && let Some(command @ (Command::Quit | Command::Suspend)) = global_command
        {
            self.run(command);
            return;
        }
        if let Some(dialog) = self.dialog.take() {
            self.dialog = dialog.handle_key(key, &mut self.context);
            return;
        }
        let screen = self.screens.get_mut(self.tab);
        let was_taken_as_text = screen.take_as_text(key, &mut self.context);
        if was_taken_as_text {
            return;
        }
        let screen_command = self.context.keymap.command_for(screen.scope(), key);
        if let Some(command) = screen_command.or(global_command) {
            self.run(command);
        }
    }

    fn handle_click(&mut self, position: Position) {
        let Some(target) = self.target_at(position) else { return };
        if let Some(dialog) = self.dialog.take() {
            self.dialog = dialog.handle_click(target, &mut self.context);
            return;
        }
        match target {
            ClickTarget::Command(command) => self.run(command),
            ClickTarget::Tab(tab) => self.switch_to(tab),
            _ => self.screens.get_mut(self.tab).click(target, &mut self.context),
        }
    }

    fn handle_paste(&mut self, text: &str) {
        if let Err(excess) = limits::LINE.check(text.len()) {
            self.context.warn(format_args!("Not pasted: that is {excess}."));
            return;
        }
        match &mut self.dialog {
            Some(dialog) => dialog.paste(text),
            None => self.screens.get_mut(self.tab).paste(text, &mut self.context),
        }
    }

    fn run(&mut self, command: Command) {
        let quit_was_refused = std::mem::take(&mut self.quit_was_refused);
        match command {
            Command::NextScreen => self.switch_to_neighbour(Motion::Forward),
            Command::PreviousScreen => self.switch_to_neighbour(Motion::Back),
            Command::Palette => self.context.open_dialog(help::palette(self.tab)),
            Command::Help => self.context.open_dialog(help::help_page(self.tab, &self.context)),
            Command::Suspend => self.context.request_effect(Effect::Suspend),
            Command::Quit if quit_was_refused => self.context.request_effect(Effect::Quit),
            Command::Quit => self.quit_if_saved(),
            // At the lane they are for attempts, and never for a sheet that is out of sight.
            Command::Undo | Command::Redo if self.tab == Tab::Practice => {
                self.screens.practice.run(command, &mut self.context);
            }
            Command::Undo => self.undo_or_redo(Direction::Undo),
            Command::Redo => self.undo_or_redo(Direction::Redo),
            Command::History => history::open_menu(None, &mut self.context),
            _ => self.run_on_its_screen(command),
        }
    }

    fn quit_if_saved(&mut self) {
        let is_saved = self.context.scorebook.save_all();
        if is_saved {
            self.context.request_effect(Effect::Quit);
        } else {
            self.context
                .warn("Not saved! Quit again to keep a copy, which comes back at the next start.");
            self.quit_was_refused = true;
        }
    }

    /// The palette lists the commands of other screens too, so this may have to switch screens.
    fn run_on_its_screen(&mut self, command: Command) {
        if !self.tab.offers(command)
            && let Some(tab) = Tab::ALL.into_iter().find(|tab| tab.offers(command))
        {
            self.switch_to(tab);
        }
        self.screens.get_mut(self.tab).run(command, &mut self.context);
    }

    /// A step made in this run of the program is undone or redone at once. An older one has to be
    /// chosen from a list, so that the user sees first what it is.
    fn undo_or_redo(&mut self, direction: Direction) {
        // On Score, undo is for throws, and must not reach back to an import.
        let is_undo_on_score = self.tab == Tab::Score && direction == Direction::Undo;
        if !self.context.scorebook.has_run_step(direction) && !is_undo_on_score {
            history::open_menu(Some(direction), &mut self.context);
            return;
        }
        match self.context.scorebook.take_run_step(direction) {
            Ok(step) => {
                self.context.inform(step.message);
                self.screens.score.reset_entry(step.returns_to, &mut self.context);
            }
            Err(refusal) => self.context.warn(refusal),
        }
    }

    /// Carries out every request, then lets the screens catch up with the model.
    fn process_requests(&mut self) {
        while let Some(request) = self.context.next_request() {
            self.carry_out(request);
        }
        self.screens.score.sync_with_model(&mut self.context);
        self.screens.get_mut(self.tab).sync_with_model(&mut self.context);
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::RunCommand(command) => self.run(command),
            Request::OpenDialog(dialog) => self.dialog = Some(dialog),
            Request::SwitchTab(tab) => self.switch_to(tab),
            Request::FollowEdit(seat) => self.screens.score.follow_edit(seat, &self.context),
            Request::SetFilter(filter) => self.screens.get_mut(self.tab).set_filter(filter),
            Request::CompareBy(grouping) => self.screens.stats.compare_by(grouping),
            Request::Replay { shown, seat, place } => {
                self.screens.games.open_replay(shown, seat, place, self.tab);
                self.tab = Tab::Games;
            }
            Request::Correct { seat, place } => {
                self.switch_to(Tab::Score);
                self.screens.score.select_throw(seat, place, &mut self.context);
            }
            Request::ShowSeason(season) => self.screens.season.show_season(season),
            Request::OpenRecapGrid => self.screens.season.open_recap_grid(&self.context),
            Request::PractiseAs(bowler) => {
                self.screens.practice.switch_bowler(&bowler, &self.context)
            }
            Request::Drill { bowler, leave } => {
                self.switch_to(Tab::Practice);
                self.screens.practice.drill_leave(bowler, leave, &mut self.context);
            }
        }
    }

    fn switch_to_neighbour(&mut self, motion: Motion) {
        let index = motion.move_wrapping(self.tab.index(), Tab::ALL.len());
        self.switch_to(Tab::ALL[index]);
    }

    fn switch_to(&mut self, tab: Tab) {
        self.tab = tab;
        if tab != Tab::Score {
            self.refresh_library();
        }
        let screen = self.screens.get_mut(tab);
        screen.enter(&mut self.context);
        screen.sync_with_model(&mut self.context);
    }

    /// Saves whatever has changed, and warns of anything that holds a save up.
    pub fn save(&mut self) {
        self.context.scorebook.save();
        if let Some(problem) = self.context.scorebook.take_unwritten_file_problem() {
            self.context.warn_of_problem(&problem);
        }
        self.process_requests();
    }

    /// Saves for the last time. What cannot be saved is kept elsewhere, and the error says where.
    pub fn close(&mut self) -> io::Result<()> {
        self.context.scorebook.close().map_err(io::Error::other)
    }

    /// When to wake without an event. There is no such time while the Score screen is idle.
    pub fn deadline(&self) -> Option<Timestamp> {
        let deadlines = [
            self.context.scorebook.next_retry_time(),
            self.next_refresh(),
            self.context.roll_animation.next_frame(self.context.scorebook.clock.now),
            self.screens.get(self.tab).deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    pub fn render(&mut self, frame: &mut Frame) {
        self.window = frame.area();
        let ui = self.ui(None);
        frame.render_widget(self.chrome(&ui), self.window);
        if let Some(caret) = ui.caret.get() {
            frame.set_cursor_position(caret);
        }
    }

    /// Finds what a click hit, by drawing everything again into a scratch buffer.
    fn target_at(&self, position: Position) -> Option<ClickTarget> {
        let ui = self.ui(Some(position));
        self.chrome(&ui).render(self.window, &mut Buffer::empty(self.window));
        ui.hit.get()
    }

    fn ui(&self, probe: Option<Position>) -> Ui<'_> {
        Ui {
            theme: self.theme,
            charset: self.context.settings.charset(),
            keymap: &self.context.keymap,
            roll_progress: self.context.roll_animation.progress(self.context.scorebook.clock.now),
            probe,
            hit: Cell::new(None),
            caret: Cell::new(None),
        }
    }

    fn chrome<'a>(&'a self, ui: &'a Ui) -> Chrome<'a> {
        Chrome {
            ui,
            context: &self.context,
            tab: self.tab,
            screen: self.screens.get(self.tab),
            dialog: self.dialog.as_ref(),
        }
    }
}

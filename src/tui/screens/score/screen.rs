//! The Score screen itself. It holds the screen's state, and hands each command and click to the
//! part that deals with it.

use std::cell::RefMut;

use jiff::{SignedDuration, Timestamp};
use ratatui::{buffer::Buffer, layout::Rect, style::Styled, text::Line};

use super::{
    acting,
    facts::{BowlerHistories, Facts, FactsKey},
    greeting,
    hints::score_hints,
    state::{Cheer, Cursor, LastKey, LastNights, Scorer, Subject, ThrowKey},
    view::{self, ScoreScene, ScoreView},
};
use crate::{
    rules::Place,
    scorebook::{EntryMode, Opened},
    series::{Seat, SeriesId, Shift, Side},
    stats::Highlight,
    text::Name,
    tui::{
        commands::{Command, Scope},
        context::{Context, Request},
        forms::{
            recap,
            setup::{self, SetUpExtent},
        },
        memo::Memo,
        motion::Motion,
        screens::{Caption, Hint, Screen},
        ui::{ClickTarget, Ui},
        widgets::grid::SheetSize,
    },
};

/// How long a good throw is acknowledged, unless a key comes sooner.
const CHEER_DURATION: SignedDuration = SignedDuration::from_secs(3);

/// A warning of this many columns leaves no room beside it for the last step.
const LONG_WARNING_WIDTH: usize = 54;

/// The screen on which throws are entered and corrected.
#[derive(Default)]
pub struct ScoreScreen {
    /// The series that the rest of this state is about.
    series: Option<SeriesId>,
    scorer: Scorer,
    view: ScoreView,
    /// The size of sheet that the layout allows for. It holds through a game, so that the triangle
    /// does not move.
    sheet_size: SheetSize,
    cheer: Option<Cheer>,
    histories: BowlerHistories,
    last_nights: LastNights,
    facts: Memo<FactsKey, Facts>,
}

impl ScoreScreen {
    /// Says what the program has started with.
    pub fn greet(opened: Opened, context: &mut Context) {
        greeting::announce_start(opened, context);
    }

    /// Drops whatever is half entered, which makes no sense after an undo or in another series.
    /// The cursor goes to `focus`, if the series has that seat.
    pub fn reset_entry(&mut self, focus: Option<Seat>, context: &mut Context) {
        self.series = Some(context.scorebook.live().series);
        self.histories.forget();
        self.facts = Memo::default();
        self.last_nights = LastNights::default();
        self.scorer = Scorer::default();
        self.cheer = None;
        if let Some(seat) = focus
            && context.live_series().get(seat).is_some()
        {
            self.scorer.look_at(seat, context);
        }
        self.fit_layout(context);
    }

    /// Selects a throw, to be corrected.
    pub fn select_throw(&mut self, seat: Seat, place: Place, context: &mut Context) {
        self.scorer.select_box(seat, place, context);
    }

    /// Moves the cursor on, now that the live series has been edited at a seat.
    pub fn follow_edit(&mut self, edited: Seat, context: &Context) {
        self.scorer.follow_edit(edited, context);
    }

    /// Sizes the layout for the rows that are on the sheet now.
    fn fit_layout(&mut self, context: &Context) {
        let size = SheetSize::of(context.live_series(), &self.scorer.seats_on_sheet(context));
        // A lone bowler's last game stays on the sheet.
        self.sheet_size = SheetSize { bowlers: size.bowlers.max(2), ..size };
    }

    /// Takes a step toward recording a throw, and cheers a good one.
    fn press_throw_key(&mut self, key: ThrowKey, context: &mut Context) {
        self.start_new_series_after_break(context);
        let generation_before = context.scorebook.library().generation();
        let was_correcting = self.scorer.is_correcting();
        acting::press_throw_key(&mut self.scorer, key, context);
        let has_changed = context.scorebook.library().generation() != generation_before;
        self.cheer =
            if has_changed && !was_correcting { self.cheer_for_last_throw(context) } else { None };
    }

    fn cheer_for_last_throw(&self, context: &Context) -> Option<Cheer> {
        let (seat, place) = self.scorer.last_entered?;
        let series = context.live_series();
        let bowler = series.thrower(seat, place);
        let highlight =
            Highlight::of_last_throw(series, seat, || self.histories.figures(bowler, context))?;
        let until = context.scorebook.clock.now.checked_add(CHEER_DURATION).ok()?;
        Some(Cheer { bowler: bowler.clone(), highlight, until })
    }

    /// Runs a command that is not a step toward a throw. `last_key` is the key before it.
    fn run_other_command(
        &mut self,
        command: Command,
        last_key: Option<LastKey>,
        context: &mut Context,
    ) {
        let scorer = &mut self.scorer;
        let live_series = context.scorebook.live().series;
        match command {
            Command::CountMode => self.toggle_entry_mode(context),
            Command::Scoreboard => self.view = self.view.other(),
            Command::Forecast => toggle_forecast(context),
            Command::FillGap => scorer.select_first_gap(context),
            Command::Cancel => scorer.cancel(context),
            Command::EarlierThrow => scorer.select_earlier(context),
            Command::LaterThrow => scorer.select_later(context),
            Command::Clear => acting::clear_selected_throw(scorer, context),
            Command::PreviousBowler => scorer.change_row(Motion::Back, context),
            Command::NextBowler => scorer.change_row(Motion::Forward, context),
            Command::LeftLane => scorer.go_to_lane(Side::Left, context),
            Command::RightLane => scorer.go_to_lane(Side::Right, context),
            Command::PreviousGame => scorer.go_to_previous_game(context),
            Command::NextGame => acting::go_to_next_game(scorer, last_key, context),
            Command::Line => acting::open_line(scorer, context),
            Command::LastLine => acting::take_last_line(scorer, &self.last_nights, context),
            Command::SpareBook => acting::open_spare_book(scorer, context),
            Command::MoveFrame => acting::open_move_menu(scorer, context),
            Command::ShiftDown => acting::shift_frames(scorer, Shift::Down, context),
            Command::ShiftUp => acting::shift_frames(scorer, Shift::Up, context),
            Command::Details => setup::open(live_series, SetUpExtent::NamesAndDetails, context),
            Command::League => setup::open(live_series, SetUpExtent::League, context),
            Command::Recap => {
                let game = scorer.focus(context).game;
                context.open_dialog(recap::recap_page(context.live_series(), game, context));
            }
            Command::NewSeries => self.start_new_series(context),
            Command::PractiseCostliest => match scorer.costliest_leave(context) {
                Some((bowler, leave)) => {
                    context.request(Request::Drill { bowler: Some(bowler), leave })
                }
                None => context.inform("No spare has been missed in this series."),
            },
            Command::ShowShot => show_shot(scorer, context),
            Command::OpenUnfinished => {
                if let Some(unfinished) = context.scorebook.unfinished_series_on_offer() {
                    context.scorebook.switch_to(unfinished, "opened the unfinished series");
                }
            }
            _ => acting::run_for_bowler(command, Subject::at_cursor(scorer, context), context),
        }
    }

    fn toggle_entry_mode(&mut self, context: &mut Context) {
        let habits = &mut context.scorebook.habits;
        habits.entry_mode = match habits.entry_mode {
            EntryMode::Counts => EntryMode::Pins,
            EntryMode::Pins => EntryMode::Counts,
        };
        self.scorer.pending.clear();
    }

    /// Whether a command leads to more bowling, as opposed to a look at what has been bowled.
    fn adds_to_series(&self, command: Command) -> bool {
        match command {
            Command::AddBowler | Command::Total | Command::More => true,
            Command::Line | Command::LastLine => true,
            Command::NextGame => self.scorer.cursor == Cursor::Turn,
            _ => false,
        }
    }

    pub fn start_series_for(&mut self, bowlers: &[Name], context: &mut Context) {
        context.scorebook.start_series_for(bowlers);
        self.reset_entry(None, context);
        greeting::announce_new_series(context);
    }

    fn start_new_series(&mut self, context: &mut Context) {
        context.scorebook.start_new_series();
        self.reset_entry(None, context);
        greeting::announce_new_series(context);
    }

    /// What is entered long after the last game ended belongs to a new series.
    fn start_new_series_after_break(&mut self, context: &mut Context) {
        if context.scorebook.outing_has_ended() && !self.scorer.is_correcting() {
            self.start_new_series(context);
        }
    }

    /// The facts for the series and the cursor as they are now.
    fn current_facts(&self, context: &Context) -> RefMut<'_, Facts> {
        let key = FactsKey::new(&self.scorer, context);
        self.facts.get_or_compute(key, |_| Facts::new(&self.scorer, &self.histories, context))
    }
}

/// Shows the shot for the marked pins or, with none marked, for the latest leave.
fn show_shot(scorer: &Scorer, context: &mut Context) {
    if let Ok(destination) = scorer.destination(context)
        && scorer.pending_at(destination).has_marked_pins()
    {
        let bowler = destination.thrower(context.live_series());
        let hand = context.scorebook.library().record(&bowler).hand;
        context.show_shot(scorer.pending_at(destination).marks.pins(), hand);
        return;
    }
    let subject = Subject::at_cursor(scorer, context);
    context.show_shot_for_latest_leave(&subject.series, subject.seat, subject.place);
}

fn toggle_forecast(context: &mut Context) {
    if !context.settings.forecast {
        context.warn("The forecast is turned off in settings.ron.");
        return;
    }
    let is_on = !context.scorebook.habits.shows_forecast;
    context.scorebook.habits.shows_forecast = is_on;
    context.inform(if is_on { "The forecast is on." } else { "The forecast is off." });
}

impl Screen for ScoreScreen {
    fn scope(&self) -> Scope {
        Scope::Score
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        if let Some(key) = ThrowKey::for_command(command) {
            self.press_throw_key(key, context);
            return;
        }
        let last_key = self.scorer.last_key.take();
        self.cheer = None;
        for pending in self.scorer.pending.values_mut() {
            pending.marks.end_pin_number();
        }
        if self.adds_to_series(command) {
            self.start_new_series_after_break(context);
        }
        self.run_other_command(command, last_key, context);
    }

    fn click(&mut self, target: ClickTarget, context: &mut Context) {
        if !matches!(target, ClickTarget::Pin(_)) {
            self.scorer.last_key = None;
        }
        match target {
            ClickTarget::Pin(pin) => self.press_throw_key(ThrowKey::Pin(pin), context),
            ClickTarget::Count(count) => self.press_throw_key(ThrowKey::Count(count), context),
            ClickTarget::LeaveAndMiss => self.press_throw_key(ThrowKey::LeaveAndMiss, context),
            ClickTarget::ThrowBox { seat, place } => self.scorer.select_box(seat, place, context),
            ClickTarget::Bowler(seat) => self.scorer.look_at(seat, context),
            _ => {}
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        score_hints(&self.scorer, self.view, &self.last_nights, context)
    }

    fn caption(&self, context: &Context) -> Caption {
        let series = context.live_series();
        let game = self.scorer.focus(context).game;
        let out_of = match series.league().games {
            Some(games) if series.is_scheduled(game) => format!(" of {games}"),
            Some(_) => ", extra".into(),
            None => String::new(),
        };
        let copy = if series.copy_of().is_some() { "copy · " } else { "" };
        let name = match (&series.details().event, series.date()) {
            (Some(event), _) => event.to_string(),
            (None, Some(date)) => date.to_string(),
            (None, None) => String::new(),
        };
        Caption { name, detail: format!("{copy}game {game}{out_of}") }
    }

    fn render(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let scorer = &self.scorer;
        let facts = self.current_facts(context);
        let destination = scorer.destination(context);
        let pending =
            destination.map(|destination| scorer.pending_at(destination)).unwrap_or_default();
        let scene = ScoreScene {
            ui,
            context,
            series: context.live_series(),
            scorer,
            facts: &facts,
            histories: &self.histories,
            last_nights: &self.last_nights,
            focus: scorer.focus(context),
            destination,
            pending: &pending,
            cheer: self.cheer.as_ref(),
        };
        view::render(&scene, self.view, self.sheet_size, area, buf);
    }

    fn status_line(&self, context: &Context, ui: &Ui) -> Line<'static> {
        let mut line = Line::default();
        if let Some(warning) = &self.current_facts(context).warning {
            line.push_span(format!("! {warning}   ").set_style(ui.theme.correcting));
        }
        if line.width() < LONG_WARNING_WIDTH
            && let Some(last_step) = context.scorebook.last_step()
        {
            line.push_span("Last: ".set_style(ui.theme.faint));
            line.push_span(last_step.to_string());
        }
        line
    }

    fn sync_with_model(&mut self, context: &mut Context) {
        if self.series != Some(context.scorebook.live().series) {
            self.reset_entry(None, context);
        }
        self.scorer.drop_stale_cursor(context);
        self.scorer.drop_stale_marks(context);
        if self.cheer.as_ref().is_some_and(|cheer| cheer.until <= context.scorebook.clock.now) {
            self.cheer = None;
        }
        let seats = self.scorer.seats_on_sheet(context);
        let game_has_begun = seats.iter().any(|&seat| context.live_series()[seat].has_begun());
        if !game_has_begun {
            self.fit_layout(context);
        }
    }

    /// Another screen may have changed the library that the histories and the facts came from.
    fn enter(&mut self, _: &mut Context) {
        self.histories.forget();
        self.last_nights = LastNights::default();
        self.facts = Memo::default();
        self.scorer.last_key = None;
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.cheer.as_ref().map(|cheer| cheer.until)
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.start_new_series_after_break(context);
        let seat = self.scorer.focus(context);
        if acting::paste_games(text, seat, context) {
            self.reset_entry(None, context);
        }
    }
}

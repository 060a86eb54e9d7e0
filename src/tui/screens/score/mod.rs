//! The Score screen: keeping score live.

// Each module imports only from those below it.
mod view;

mod panel;
mod scoreboard;

mod layout;
mod rack;
mod summary;

mod wrap_up;

mod scene;

mod bowler_menu;
mod entry;
mod facts;

mod bag;
mod prompts;
mod signs;

mod subject;

mod scorer;

mod pending;

mod cursor;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use self::{
    cursor::Cursor,
    facts::{Background, Facts},
    pending::{Keying, keying},
    scene::Scene,
    scorer::Scorer,
    view::ScoreView,
};
use super::{Caption, Hint, Screen, hints};
use crate::{
    rules::{Pins, Place},
    scorebook::{Change, EntryMode, Opened, Transaction},
    series::{Seat, Series, SeriesId, Side, TeamId},
    stats::{Highlight, Outing},
    store::Direction,
    store::Shelf,
    text::{Name, counted},
    tui::{
        commands::{Command, Scope},
        context::{Context, Request},
        forms::{
            recap,
            setup::{self, Extent},
        },
        memo::Memo,
        motion::Motion,
        ui::*,
        widgets::grid::SheetSize,
    },
};

/// How long a good throw is acknowledged, unless a key comes sooner.
const CHEER: SignedDuration = SignedDuration::from_secs(3);

#[derive(Default)]
pub struct ScoreScreen {
    /// The series that the rest of this state is about.
    series: Option<SeriesId>,
    scorer: Scorer,
    view: ScoreView,
    /// The sheet that the layout allows for. It holds through a game, so that
    /// the triangle does not move.
    sized_for: SheetSize,
    cheer: Option<(Name, Highlight, Timestamp)>,
    background: Background,
    /// By the series, the cursor's row, whether it corrects, and whether the library and the
    /// forecast are there.
    facts: Memo<(Arc<Series>, Seat, [bool; 3]), Facts>,
}

impl ScoreScreen {
    /// Says what the program has started with.
    pub fn greet(opened: Opened, cx: &mut Context) {
        if opened == Opened::Recovered {
            cx.say("This series could not be saved last time, and has been brought back.");
        } else if opened == Opened::Resumed {
            let series = cx.series().heading();
            let new = cx.key(Command::NewSeries);
            cx.say(format_args!("Resumed {series}. Press {new} for a new series."));
        } else if let Some(key) = cx.book.offered() {
            let series = cx.book.library()[key].heading();
            let open = cx.key(Command::OpenUnfinished);
            cx.say(format_args!("Press {open} to finish the game of {series}."));
        } else if cx.series().is_league() {
            say_rules_are_left_behind(cx);
        }
    }

    /// After an undo, nothing half entered makes sense.
    pub fn start_afresh(&mut self, at: Option<Seat>, cx: &mut Context) {
        if self.series.replace(cx.book.live().series) != Some(cx.book.live().series) {
            self.background = Background::default();
        }
        (self.scorer, self.cheer) = Default::default();
        if let Some(seat) = at.filter(|&seat| cx.series().get(seat).is_some()) {
            self.scorer.look_at(seat, cx);
        }
        self.fit_layout(cx);
    }

    pub fn select(&mut self, seat: Seat, place: Place, cx: &mut Context) {
        self.scorer.select(seat, place, cx);
    }

    pub fn follow_edit(&mut self, edited: Seat, cx: &Context) {
        self.scorer.follow_edit(edited, cx);
    }

    fn fit_layout(&mut self, cx: &Context) {
        let size = SheetSize::of(cx.series(), &self.scorer.seats(cx));
        // A lone bowler's last game stays on the sheet.
        self.sized_for = SheetSize { bowlers: size.bowlers.max(2), ..size };
    }

    fn take(&mut self, keying: Keying, cx: &mut Context) {
        self.mind_the_break(cx);
        let (changes, is_live) =
            (cx.book.library().generation(), self.scorer.cursor.selected().is_none());
        self.scorer.take(keying, cx);
        let is_new = is_live && cx.book.library().generation() != changes;
        self.cheer = self.scorer.last.filter(|_| is_new).and_then(|(seat, place)| {
            let series = cx.series();
            let bowler = series.thrower(seat, place);
            let record = || self.background.record(bowler, cx);
            let highlight = Highlight::of_last_throw(series, seat, record)?;
            Some((bowler.clone(), highlight, cx.book.clock.now.checked_add(CHEER).ok()?))
        });
    }

    /// The bowler in focus, and the leave that has cost them the most in this series.
    fn costliest(&self, cx: &Context) -> Option<(Name, Pins)> {
        let outing = Outing::of(cx.series(), cx.series().bowler(self.scorer.seat(cx)));
        outing.costliest.map(|(leave, _)| (outing.bowler, leave))
    }

    fn with_scene<T>(&self, cx: &Context, ui: &Ui, draw: impl FnOnce(&Scene) -> T) -> T {
        let ScoreScreen { scorer, background, .. } = self;
        let (series, focus, aim) = (cx.series(), scorer.seat(cx), scorer.aim(cx));
        let modes = [
            scorer.cursor.selected().is_some(),
            cx.book.library().is_loaded(),
            cx.book.habits.forecast,
        ];
        let facts =
            &self.facts.get((series.clone(), focus, modes), |_| Facts::new(scorer, background, cx));
        let pending = &aim.map(|aim| scorer.pending(aim)).unwrap_or_default();
        let cheer = self.cheer.as_ref().map(|(bowler, highlight, _)| (bowler, *highlight));
        draw(&Scene { ui, cx, series, scorer, facts, background, focus, aim, pending, cheer })
    }

    fn new_series(&mut self, cx: &mut Context) {
        cx.book.start_new_series();
        self.start_afresh(None, cx);
        if cx.series().is_league() {
            say_rules_are_left_behind(cx);
        } else {
            let undo = cx.key(Command::Undo);
            cx.say(format_args!("A new series. The last one is in Games; {undo} goes back to it."));
        }
    }

    /// What is entered long after the last game ended belongs to a new series.
    fn mind_the_break(&mut self, cx: &mut Context) {
        if cx.book.outing_has_ended() && self.scorer.cursor.selected().is_none() {
            self.new_series(cx);
        }
    }
}

fn say_rules_are_left_behind(cx: &mut Context) {
    let team = cx.series().team_name(TeamId::FIRST);
    if cx.book.library().seasons.on(Shelf::Open).any(|season| season.team(&team).is_some()) {
        let (screen, night) = (cx.key(Command::PreviousScreen), cx.key(Command::LeagueNight));
        return cx.say(format_args!(
            "A new series, outside the season. For league night: {screen}, then {night}."
        ));
    }
    let (league, recall) = (cx.key(Command::League), cx.key(Command::AsLastTime));
    cx.say(format_args!(
        "A new series, scratch. For last time's event and handicap: {league}, then {recall}."
    ));
}

impl Screen for ScoreScreen {
    fn scope(&self) -> Scope {
        Scope::Score
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        use Command::*;
        if let Some(keying) = keying(command) {
            return self.take(keying, cx);
        }
        let last_key = self.scorer.last_key.take();
        self.cheer = None;
        for pending in self.scorer.pending.values_mut() {
            pending.marks.interrupt();
        }
        if matches!(command, AddBowler | Total | More)
            || command == NextGame && self.scorer.cursor == Cursor::Turn
        {
            self.mind_the_break(cx);
        }
        match command {
            CountMode => {
                let counts = cx.book.habits.entry_mode == EntryMode::Counts;
                cx.book.habits.entry_mode =
                    if counts { EntryMode::Pins } else { EntryMode::Counts };
                self.scorer.pending.clear();
            }
            Scoreboard if self.view == ScoreView::Sheet => self.view = ScoreView::Scoreboard,
            Scoreboard => self.view = ScoreView::Sheet,
            Forecast if !cx.settings.forecast => {
                cx.warn("The forecast is turned off in settings.ron.")
            }
            Forecast => {
                cx.book.habits.forecast = !cx.book.habits.forecast;
                cx.say(if cx.book.habits.forecast {
                    "The forecast is on."
                } else {
                    "The forecast is off."
                });
            }
            FillGap => match cx.series().first_gap(self.scorer.seat(cx).game) {
                None => cx.say("No throw is missing."),
                gap => self.scorer.cursor = Cursor::selecting(gap),
            },
            Cancel => self.scorer.escape(cx),
            EarlierThrow => self.scorer.select_earlier(cx),
            LaterThrow => self.scorer.select_later(cx),
            Clear => self.scorer.clear(cx),
            PreviousBowler => self.scorer.change_row(Motion::Back, cx),
            NextBowler => self.scorer.change_row(Motion::Forward, cx),
            LeftLane => self.scorer.go_to_lane(Side::Left, cx),
            RightLane => self.scorer.go_to_lane(Side::Right, cx),
            PreviousGame => self.scorer.previous_game(cx),
            NextGame => self.scorer.next_game(last_key, cx),
            MoveFrame | ShiftDown | ShiftUp => self.scorer.move_frame(command, cx),
            Details => setup::open(cx.book.live().series, Extent::NamesAndDetails, cx),
            League => setup::open(cx.book.live().series, Extent::League, cx),
            Recap => cx.open(recap::page(cx.series(), self.scorer.seat(cx).game, cx)),
            NewSeries => self.new_series(cx),
            PractiseCostliest => match self.costliest(cx) {
                Some((bowler, leave)) => cx.request(Request::Drill(Some(bowler), leave)),
                None => cx.say("No spare has been missed in this series."),
            },
            ShowShot => {
                let subject = self.scorer.subject(cx);
                cx.show_shot_at(&subject.series, subject.seat, subject.place);
            }
            OpenUnfinished => {
                if let Some(key) = cx.book.offered() {
                    cx.book.switch_to(key, "opened the unfinished series");
                }
            }
            _ => self.scorer.subject(cx).run(command, cx),
        }
    }

    fn click(&mut self, target: Target, cx: &mut Context) {
        self.scorer.last_key.take_if(|_| !matches!(target, Target::Pin(_)));
        match target {
            Target::Pin(pin) => self.take(Keying::Pin(pin), cx),
            Target::Count(count) => self.take(Keying::Count(count), cx),
            Target::Box(seat, place) => self.scorer.select(seat, place, cx),
            Target::Bowler(seat) => self.scorer.look_at(seat, cx),
            _ => {}
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        use Command::*;
        let series = cx.series();
        let focus = self.scorer.seat(cx);
        let (begun, several) = (series.has_begun(), !series.is_solo());
        let correcting = self.scorer.cursor.selected().is_some();
        let marked = self.scorer.aim(cx).is_ok_and(|aim| !self.scorer.pending(aim).is_empty());
        let ended = series.team(focus.team).has_ended(focus.game);
        hints([
            (marked || self.scorer.cursor != Cursor::Turn, &[Cancel], "cancel"),
            (correcting, &[Clear], "clear"),
            (correcting && several, &[MoveFrame], "move"),
            (ended, &[Recap], "recap"),
            (ended && self.costliest(cx).is_some(), &[PractiseCostliest], "practise"),
            (cx.book.offered().is_some(), &[OpenUnfinished], "open it"),
            (cx.book.has_run_step(Direction::Redo), &[Redo], "redo"),
            (begun, &[EarlierThrow, LaterThrow], "correct"),
            (several, &[PreviousBowler, NextBowler], "bowler"),
            (!begun, &[AddBowler], "add bowlers"),
            (!begun, &[Details], "details"),
            (!begun && series.is_league(), &[League], "league set-up"),
            (
                begun || self.view == ScoreView::Scoreboard,
                &[Scoreboard],
                if self.view == ScoreView::Sheet { "scoreboard" } else { "sheet" },
            ),
            (true, &[More], "more"),
            (ended || series.game_count() > 1, &[PreviousGame, NextGame], "game"),
            (begun, &[NewSeries], "new series"),
            (true, &[Palette], "commands"),
            (begun, &[Forecast], "forecast"),
        ])
    }

    fn caption(&self, cx: &Context) -> Caption {
        let series = cx.series();
        let game = self.scorer.seat(cx).game;
        let of = match series.league.games {
            Some(games) if series.is_scheduled(game) => format!(" of {games}"),
            Some(_) => ", extra".into(),
            None => String::new(),
        };
        let copy = if series.copy_of.is_some() { "copy · " } else { "" };
        let event = series.details.event.as_ref().map(ToString::to_string);
        let name = event.or(series.date.map(|date| date.to_string())).unwrap_or_default();
        Caption { name, detail: format!("{copy}game {game}{of}") }
    }

    fn render(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        self.with_scene(cx, ui, |scene| view::render(scene, self.view, self.sized_for, area, buf));
    }

    fn aside(&self, cx: &Context, ui: &Ui) -> Line<'static> {
        self.with_scene(cx, ui, |scene| {
            let sign = scene
                .facts
                .sign
                .as_ref()
                .map(|sign| format!("! {sign}   ").set_style(ui.theme.correcting));
            let last =
                cx.book.last_step().filter(|_| sign.as_ref().is_none_or(|sign| sign.width() < 54));
            let last =
                last.map(|last| ["Last: ".set_style(ui.theme.faint), last.to_string().into()]);
            Line::from_iter(sign.into_iter().chain(last.into_iter().flatten()))
        })
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.series != Some(cx.book.live().series) {
            self.start_afresh(None, cx);
        }
        self.scorer.mend_cursor(cx);
        self.scorer.mend_marks(cx);
        self.cheer.take_if(|&mut (.., until)| until <= cx.book.clock.now);
        if self.scorer.seats(cx).iter().all(|&seat| !cx.series()[seat].has_begun()) {
            self.fit_layout(cx);
        }
    }

    fn enter(&mut self, _: &mut Context) {
        (self.background, self.facts, self.scorer.last_key) = Default::default();
    }

    fn deadline(&self) -> Option<Timestamp> {
        self.cheer.as_ref().map(|&(.., until)| until)
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.mind_the_break(cx);
        let edits = match cx.series().pasting(self.scorer.seat(cx), text) {
            Ok(edits) => edits,
            Err(reason) => return cx.warn(format_args!("Not pasted: {reason}")),
        };
        let words = format!("pasted {}", counted(edits.len(), "game"));
        let pasting = Transaction::scoring([Change::Series(cx.series().id, edits)]);
        match cx.book.commit(pasting.described_as(words)) {
            Ok(_) => self.start_afresh(None, cx),
            Err(reason) => cx.warn(format_args!("Not pasted: {reason}")),
        }
    }
}

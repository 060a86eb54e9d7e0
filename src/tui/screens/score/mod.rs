//! The Score screen: keeping score live.

mod bowler_menu;
mod cursor;
mod entry;
mod panel;
mod prompts;
mod rack;
mod scoreboard;
mod signs;
mod summary;
mod view;

use std::{collections::HashMap, sync::Arc};

use ratatui::layout::Rect;

use self::{
    cursor::{Cursor, Destination, Spot},
    entry::{Keying, Pending},
    view::{Caches, ScoreView},
};
use super::{Caption, Hint, Screen, hints};
use crate::{
    present::sheet::Results,
    rules::LeaveKind,
    scorebook::{Change, EntryMode, Opened, Transaction},
    series::{GameNumber, Seat, Series, SeriesId, Side, Slip, TeamId},
    stats::{Figures, Filter},
    store::Shelf,
    text::counted,
    tui::{
        commands::{Command, Scope},
        context::Context,
        forms::{
            recap,
            setup::{self, Extent},
        },
        memo::Memo,
        motion::Motion,
        surface::{Surface, Target},
        theme::PLAIN,
        widgets::grid::SheetSize,
    },
};

#[derive(Default)]
pub struct ScoreScreen {
    cursor: Cursor,
    /// What has been marked for each team's next throw, and for a correction.
    pending: HashMap<Spot, Pending>,
    /// The throw entered last.
    last: Option<Spot>,
    /// What the last key was refused for, if the next must know.
    refused: Option<Refused>,
    /// The series that the rest of this state is about.
    series: Option<SeriesId>,
    /// The sheet that the layout allows for. It holds through a game, so that
    /// the triangle does not move.
    sized_for: SheetSize,
    /// Each bowler's figures from other series, by name, worked out when first needed.
    records: HashMap<String, Figures>,
    view: ScoreView,
    caches: Caches,
    slips: Memo<Arc<Series>, Vec<Slip>>,
    /// A team that has another match today, once the library has loaded.
    twice_today: Memo<(Arc<Series>, bool), Option<TeamId>>,
    /// How many of its season's later matches would be scored otherwise.
    later_matches: Memo<(Arc<Series>, bool), usize>,
    prospect: Memo<(Arc<Series>, Seat), Option<String>>,
    /// Who is next on the left lane and on the right.
    next_up: Memo<Arc<Series>, [Option<Seat>; 2]>,
    final_table: Memo<(Arc<Series>, GameNumber), Option<Results>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Refused {
    /// So a `-` that follows is part of a leave as it is written, and no miss.
    Pin,
    /// So asking again is meant.
    ExtraGame,
}

/// The step toward a throw that a command is, if it is one.
fn keying(command: Command) -> Option<Keying> {
    Some(match command {
        Command::Record => Keying::Record,
        Command::Strike => Keying::Strike,
        Command::Spare => Keying::Spare,
        Command::Miss => Keying::Miss,
        Command::Foul => Keying::Foul,
        Command::Unseen => Keying::Gap,
        Command::Invert => Keying::Invert,
        Command::Unmark => Keying::Unmark,
        Command::MarkSplit => Keying::Kind(LeaveKind::Split),
        Command::MarkWashout => Keying::Kind(LeaveKind::Washout),
        _ => Keying::Digit(command.pin()?),
    })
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
            self.caches = Caches::default();
        }
        self.pending.clear();
        self.records.clear();
        self.cursor = Cursor::Turn;
        self.last = None;
        if let Some(seat) = at.filter(|&seat| cx.series().get(seat).is_some()) {
            self.look_at(seat, cx);
        }
        self.fit_layout(cx);
    }

    fn fit_layout(&mut self, cx: &Context) {
        let seats = self.seats(cx);
        self.sized_for = SheetSize::of(cx.series(), &seats);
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
        if cx.book.outing_has_ended() && self.cursor.selected().is_none() {
            self.new_series(cx);
        }
    }

    /// Works out the record of the bowler who has marked a leave, if the library is there to ask.
    fn study(&mut self, cx: &Context) {
        let library = cx.book.library();
        let Ok(aim) = self.aim(cx) else { return };
        if !library.is_loaded() || aim.is_first_throw() && !self.pending.contains_key(&aim.spot()) {
            return;
        }
        let bowler = aim.thrower(cx.series());
        self.records.entry(bowler.key()).or_insert_with(|| {
            let others: Vec<_> = library.counted().filter(|own| own.id != cx.series().id).collect();
            Figures::of(&others, &Filter::standard(Some(bowler)))
        });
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
        let refused = self.refused.take();
        for pending in self.pending.values_mut() {
            pending.marks.interrupt();
        }
        if matches!(command, AddBowler | Total | More)
            || command == NextGame && self.cursor == Cursor::Turn
        {
            self.mind_the_break(cx);
        }
        match command {
            CountMode => {
                let counts = cx.book.habits.entry_mode == EntryMode::Counts;
                cx.book.habits.entry_mode =
                    if counts { EntryMode::Pins } else { EntryMode::Counts };
                self.pending.clear();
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
            FillGap => match cx.series().first_gap(self.seat(cx).game) {
                None => cx.say("No throw is missing."),
                gap => self.cursor = Cursor::selecting(gap),
            },
            Cancel => self.escape(cx),
            EarlierThrow => self.select_earlier(cx),
            LaterThrow => self.select_later(cx),
            Clear => self.clear(cx),
            PreviousBowler => self.change_row(Motion::Back, cx),
            NextBowler => self.change_row(Motion::Forward, cx),
            LeftLane => self.go_to_lane(Side::Left, cx),
            RightLane => self.go_to_lane(Side::Right, cx),
            PreviousGame => self.previous_game(cx),
            NextGame => self.next_game(refused, cx),
            MoveFrame | ShiftDown | ShiftUp => self.move_frame(command, cx),
            Details => setup::open(cx.book.live().series, Extent::NamesAndDetails, cx),
            League => setup::open(cx.book.live().series, Extent::League, cx),
            Recap => cx.open(recap::page(cx.series(), self.seat(cx).game, cx)),
            NewSeries => self.new_series(cx),
            OpenUnfinished => {
                if let Some(key) = cx.book.offered() {
                    cx.book.switch_to(key, "opened the unfinished series");
                }
            }
            _ => self.subject(cx).run(command, cx),
        }
    }

    fn click(&mut self, target: Target, cx: &mut Context) {
        match target {
            Target::Pin(pin) => self.take(Keying::Pin(pin), cx),
            Target::Count(count) => self.take(Keying::Count(count), cx),
            Target::Box(seat, place) => self.select(seat, place, cx),
            Target::Bowler(seat) => self.look_at(seat, cx),
            _ => {}
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        use Command::*;
        let series = cx.series();
        let focus = self.seat(cx);
        let (begun, several) = (series.has_begun(), !series.is_solo());
        let correcting = self.cursor.selected().is_some();
        let marked = self.aim(cx).is_ok_and(|aim| !self.pending(aim).is_empty());
        let ended = series.team(focus.team).has_ended(focus.game);
        hints([
            (marked || self.cursor != Cursor::Turn, &[Cancel], "cancel"),
            (correcting, &[Clear], "clear"),
            (correcting && several, &[MoveFrame], "move"),
            (ended, &[Recap], "recap"),
            (cx.book.offered().is_some(), &[OpenUnfinished], "open it"),
            (cx.book.can_redo(), &[Redo], "redo"),
            (begun, &[EarlierThrow, LaterThrow], "correct"),
            (several, &[PreviousBowler, NextBowler], "bowler"),
            (!begun, &[AddBowler], "add bowler"),
            (!begun, &[Details], "names"),
            (!begun, &[League], "league set-up"),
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
        let game = self.seat(cx).game;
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

    fn view(&self, cx: &Context, s: &mut Surface, area: Rect) {
        self.draw(cx, s, area);
    }

    fn aside(&self, cx: &Context, s: &mut Surface, row: Rect) {
        let theme = s.theme;
        let sign = self.sign(cx);
        let mut pen = s.pen(row);
        if let Some(sign) = &sign {
            pen.put("! ", theme.correcting).put(sign, theme.correcting).gap(3);
        }
        if let Some(last) = cx.book.last_step()
            && (sign.is_none() || pen.room() > 24)
        {
            pen.put("Last: ", theme.faint).put(last, PLAIN);
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.series != Some(cx.book.live().series) {
            self.start_afresh(None, cx);
        }
        self.mend_cursor(cx);
        let series = cx.series();
        let live = series
            .team_ids()
            .filter_map(|team| series.next_throw(team).ok())
            .map(Destination::from);
        let aims: Vec<_> = live.chain(self.aim(cx)).collect();
        self.pending.retain(|&spot, pending| {
            aims.iter()
                .any(|aim| aim.spot() == spot && (pending.marks.pins() - aim.standing()).is_empty())
        });
        if self.seats(cx).iter().all(|&seat| !series[seat].has_begun()) {
            self.fit_layout(cx);
        }
        self.study(cx);
    }

    fn enter(&mut self, _: &mut Context) {
        self.records.clear();
        (self.caches, self.twice_today, self.later_matches) = Default::default();
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        self.mind_the_break(cx);
        let edits = match cx.series().pasting(self.seat(cx), text) {
            Ok(edits) => edits,
            Err(reason) => return cx.warn(format_args!("Not pasted: {reason}")),
        };
        let words = format!("pasted {}", counted(edits.len(), "game"));
        match cx.book.commit(Transaction::new(words, [Change::Series(cx.series().id, edits)])) {
            Ok(_) => self.start_afresh(None, cx),
            Err(reason) => cx.warn(format_args!("Not pasted: {reason}")),
        }
    }
}

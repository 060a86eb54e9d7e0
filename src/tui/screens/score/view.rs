//! Drawing the Score screen: the sheet, and the triangle or the count buttons.

use std::sync::Arc;

use ratatui::{layout::Rect, style::Style};

use super::{ScoreScreen, cursor::Aim};
use crate::{
    rules::{Count, LeaveKind, Pins, Place},
    scorebook::EntryMode,
    series::{Seat, Series, TeamId},
    sheet::margin,
    text::listed,
    tui::{
        commands::Command,
        context::Context,
        surface::{Cut, Surface, Target},
        widgets::{
            buttons::{self, Button},
            grid::Density,
            layout::Layout,
            rack::{Look, RackView, numbered},
            scoresheet::Scoresheet,
        },
    },
};

/// The state of the match or, for one bowler, of the series.
fn footer(series: &Series, focus: Seat) -> String {
    if let Some([ours, theirs]) = series.result().map(|result| result.points()) {
        let behind = series.team_ids().map(|team| series.up(team).game).fold(focus.game, Ord::min);
        let contest = series.contest(behind);
        let totals = contest.totals;
        let game = if behind == focus.game { String::new() } else { format!("game {behind}: ") };
        let [our_max, their_max] = totals.map(|totals| totals.max_with_handicap());
        let open = totals.iter().any(|totals| !totals.is_final());
        let max = if open { format!(" · max {our_max}-{their_max}") } else { String::new() };
        let newcomer = if series.handicap_is_provisional() { " · hcp provisional" } else { "" };
        return format!(
            "{game}{}{max} · points {ours}-{theirs}{newcomer}",
            margin(series, &contest)
        );
    }
    let games = series.row(focus).filter(|&seat| series.has_score(seat));
    match games.map(|seat| series.totals(seat).scratch).collect::<Vec<_>>() {
        scores if (2..9).contains(&scores.len()) && series.is_solo() => {
            format!("{} = {}", listed(&scores, " + "), scores.iter().sum::<i32>())
        }
        _ => String::new(),
    }
}

/// All that the sheet is drawn from.
#[derive(PartialEq)]
pub(super) struct SheetInputs {
    series: Arc<Series>,
    seats: Vec<Seat>,
    focus: Seat,
    cursor: Option<(Place, Style)>,
    has_headers: bool,
}

impl SheetInputs {
    fn draw(&self, s: &mut Surface, mut area: Rect) {
        let (series, focus, mut seats) = (&*self.series, self.focus, self.seats.clone());
        if seats.len() == 1 && !self.has_headers {
            let roomy = Density::fitting(area, 1, 0).clamp(Density::Ruled, Density::Pins);
            let games = (1..=focus.game.number())
                .take_while(|&games| Density::fitting(area, games, 0) >= roomy)
                .count();
            seats = series
                .row(focus)
                .take(focus.game.number())
                .skip(focus.game.number() - games.max(1))
                .collect();
        }
        let is_up = |&seat: &Seat| seat != focus && series[seat].due().is_some();
        let also_up: Vec<_> = series.team_ids().map(|team| series.up(team)).filter(is_up).collect();
        let sheet = Scoresheet {
            series,
            seats: &seats,
            focus: Some(focus),
            also_up: &also_up,
            cursor: self.cursor,
            footer: &footer(series, focus),
        };
        sheet.view(s, &mut area);
        if area.height >= 5 {
            match_table(s, area.cut_top(6), series);
        }
    }
}

impl ScoreScreen {
    pub(super) fn draw(&self, cx: &Context, s: &mut Surface, area: Rect) {
        let (layout, aim, focus) = (Layout::new(area, self.sized_for), self.aim(cx), self.seat(cx));
        let style = if self.cursor.selected().is_some() {
            s.theme.correcting.reversed()
        } else {
            s.theme.selected
        };
        let inputs = SheetInputs {
            series: cx.series().clone(),
            seats: self.seats(cx),
            focus,
            cursor: aim.ok().filter(|aim| aim.seat == focus).map(|aim| (aim.due.place(), style)),
            has_headers: self.sized_for.1 > 0,
        };
        self.sheet.view(s, layout.sheet, inputs, SheetInputs::draw);
        self.draw_input(cx, s, layout.rack, aim.ok());
        self.draw_panel(cx, s, layout.panel, aim);
    }

    fn draw_input(&self, cx: &Context, s: &mut Surface, area: Rect, aim: Option<Aim>) {
        let (theme, counting) = (s.theme, cx.book.entry_mode == EntryMode::Counts);
        let title = if counting { "How many pins fell?" } else { "Which pins are still standing?" };
        let inside = s.boxed(
            area,
            if self.cursor.selected().is_some() { theme.correcting } else { theme.faint },
            title,
            theme.strong,
        );
        s.pen(area.padded(1).cut_bottom(1)).link(Command::CountMode, |pen| {
            pen.gap(1).key(Command::CountMode);
            for (label, on) in [("pins left", !counting), ("count", counting)] {
                let (dot, style) =
                    if on { (" ● ", theme.strong) } else { (" ○ ", theme.faint) };
                pen.put(dot, style).put(label, style).gap(1);
            }
            pen
        });
        let pending = aim.map(|aim| self.pending(aim)).unwrap_or_default();
        if counting {
            return count_buttons(s, inside, aim, pending.kind);
        }
        let (before, marked) = (aim.map_or(Pins::NONE, Aim::standing), pending.marks.pins());
        let look = &|pin| Look::of(pin, before, marked);
        RackView { look, label: &numbered, cursor: None }.view(s, inside);
        if marked.is_empty() && aim.is_some() && inside.height >= 7 {
            s.flush_right(
                inside.padded(1).cut_bottom(1),
                &format!("keys {}", cx.keymap.joined(&Command::PINS)),
                theme.faint,
            );
        }
    }
}

fn count_buttons(s: &mut Surface, area: Rect, aim: Option<Aim>, kind: Option<LeaveKind>) {
    let most = aim.map(|aim| aim.due.rack().count().unwrap_or(Count::TEN));
    let counts =
        Count::all().map(|count| Button::new(Target::Count(count), "").when(Some(count) <= most));
    let marks =
        [(Command::MarkSplit, LeaveKind::Split), (Command::MarkWashout, LeaveKind::Washout)].map(
            |(command, own)| {
                let button = Button::new(command, own.to_string());
                if kind == Some(own) {
                    button.primary()
                } else {
                    button.when(aim.is_some_and(Aim::is_first_throw))
                }
            },
        );
    let counts: Vec<_> = counts.collect();
    let (tall, pitch) = match area.height {
        12.. => (3, 3),
        7.. => (1, 2),
        _ => (1, 1),
    };
    let mut grid = area.middle(44, 3 * pitch + tall).padded(1);
    for row in counts.chunks(4).chain([&marks[..]]) {
        buttons::row(s, grid.cut_top(pitch).cut_top(tall), row);
    }
}

/// Each team's games, total and points, with handicap.
fn match_table(s: &mut Surface, area: Rect, series: &Series) {
    let Some(result) = series.result() else { return };
    let (theme, hidden) = (s.theme, result.games.len().saturating_sub(4));
    let mut inside = s.panel(area, "The match").padded(1).middle(u16::MAX, 3);
    let mut pen = s.line(&mut inside);
    pen.gap(16);
    let games =
        series.games().take(result.games.len()).skip(hidden).map(|game| format!("game {game}"));
    for heading in games.chain(["total", "points"].map(String::from)) {
        pen.figure(9, &heading, theme.faint);
    }
    for (team, points) in TeamId::PAIR.into_iter().zip(result.points()) {
        let mut pen = s.line(&mut inside);
        pen.column(16, series.team_name(team).as_str(), theme.strong);
        for contest in result.games[hidden..].iter().chain([&result.total]) {
            pen.figure(
                9,
                &contest.totals[team.index()].with_handicap().to_string(),
                crate::tui::theme::PLAIN,
            );
        }
        pen.figure(9, &points.to_string(), theme.strong);
    }
}

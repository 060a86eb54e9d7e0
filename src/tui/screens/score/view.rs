//! Drawing the Score screen: the sheet, and the triangle or the count buttons.

use std::sync::Arc;

use ratatui::{layout::Rect, style::Style};

use super::{Action, Aim, Score, keys::Entry, layout::Layout};
use crate::{
    rules::{Count, LeaveKind, Pins, Place},
    series::{Seat, Series},
    sheet::margin,
    text::{Name, listed},
    tui::{
        context::Context,
        surface::{Cut, Surface},
        widgets::{
            buttons::{self, Button},
            grid::Density,
            rack::{Look, Rack, numbered},
            scoresheet::Scoresheet,
        },
    },
};

/// Who makes the throw, even in a game that is about to start.
pub(super) fn thrower(series: &Series, aim: Aim) -> &Name {
    match series.get(aim.seat) {
        Some(_) => series.thrower(aim.seat, aim.due.place()),
        None => series.starter_of_next_game(aim.seat),
    }
}

/// The state of the match or, for one bowler, of the series.
fn footer(series: &Series, focus: Seat) -> String {
    if let Some([ours, theirs]) = series.points() {
        let behind = (0..2).map(|team| series.up(team).game).min().unwrap_or(0).min(focus.game);
        let totals = [0, 1].map(|team| series.team_totals(team, behind));
        let game =
            if behind == focus.game { String::new() } else { format!("game {}: ", behind + 1) };
        let [our_max, their_max] = totals.map(|totals| totals.max_with_handicap());
        let open = totals.iter().any(|totals| !totals.is_final());
        let max = if open { format!(" · max {our_max}-{their_max}") } else { String::new() };
        let newcomer = if series.handicap_is_provisional() { " · hcp provisional" } else { "" };
        return format!("{game}{}{max} · points {ours}-{theirs}{newcomer}", margin(series, totals));
    }
    let games = series.row(focus).filter(|&seat| series.has_score(seat));
    match games.map(|seat| series.totals(seat).scratch).collect::<Vec<_>>() {
        scores if (2..9).contains(&scores.len()) && series.seats_in(0).count() == 1 => {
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
            let games = (1..=focus.game + 1)
                .take_while(|&games| Density::fitting(area, games, 0) >= roomy)
                .count();
            seats = series
                .row(focus)
                .take(focus.game + 1)
                .skip(focus.game + 1 - games.max(1))
                .collect();
        }
        let others = (0..series.teams().len()).filter(|&team| team != focus.team);
        let also_up: Vec<_> = others
            .map(|team| series.up(team))
            .filter(|&seat| series[seat].due().is_some())
            .collect();
        let sheet = Scoresheet {
            series,
            seats: &seats,
            focus: Some(focus),
            also_up: &also_up,
            cursor: self.cursor,
            footer: &footer(series, focus),
            on_click: |seat, place| Action::Point(seat, place).into(),
        };
        sheet.view(s, &mut area);
        if area.height >= 5 {
            match_table(s, area.cut_top(6), series);
        }
    }
}

impl Score {
    pub(super) fn draw(&self, cx: &Context, s: &mut Surface, area: Rect) {
        let (layout, aim, focus) = (Layout::new(area, self.sized_for), self.aim(cx), self.seat(cx));
        let style =
            if self.selected.is_some() { s.theme.correcting.reversed() } else { s.theme.selected };
        let inputs = SheetInputs {
            series: cx.series().clone(),
            seats: self.seats(cx),
            focus,
            cursor: aim.ok().filter(|aim| aim.seat == focus).map(|aim| (aim.due.place(), style)),
            has_headers: self.sized_for.1 > 0,
        };
        self.sheet.view(s, layout.sheet, inputs, SheetInputs::draw);
        self.draw_input(s, layout.rack, aim.ok());
        self.draw_panel(cx, s, layout.panel, aim);
    }

    fn draw_input(&self, s: &mut Surface, area: Rect, aim: Option<Aim>) {
        let theme = s.theme;
        let title =
            if self.counting { "How many pins fell?" } else { "Which pins are still standing?" };
        let inside = s.boxed(
            area,
            if self.selected.is_some() { theme.correcting } else { theme.faint },
            title,
            theme.strong,
        );
        s.pen(area.padded(1).cut_bottom(1)).link(Action::CountMode, |pen| {
            pen.gap(1).put("c", theme.accent);
            for (label, on) in [("pins left", !self.counting), ("count", self.counting)] {
                let (dot, style) =
                    if on { (" ● ", theme.strong) } else { (" ○ ", theme.faint) };
                pen.put(dot, style).put(label, style).gap(1);
            }
            pen
        });
        let pending = aim.map(|aim| self.pending(aim)).unwrap_or_default();
        if self.counting {
            return count_buttons(s, inside, aim, pending.kind);
        }
        let (before, marked) = (aim.map_or(Pins::NONE, Aim::standing), pending.marks.pins());
        let look = &|pin| Look::of(pin, before, marked);
        Rack { look, label: &numbered, cursor: None, on_click: Some(|pin| Entry::Pin(pin).into()) }
            .view(s, inside);
        if marked.is_empty() && aim.is_some() && inside.height >= 7 {
            s.flush_right(inside.padded(1).cut_bottom(1), "keys 1-0", theme.faint);
        }
    }
}

fn count_buttons(s: &mut Surface, area: Rect, aim: Option<Aim>, kind: Option<LeaveKind>) {
    let most = aim.map(|aim| aim.due.rack().count().unwrap_or(Count::TEN));
    let counts = Count::all().map(|count| {
        Button::new(count.to_string(), "", Entry::Count(count)).when(Some(count) <= most)
    });
    let marks = [("s", LeaveKind::Split), ("w", LeaveKind::Washout)].map(|(key, own)| {
        let button = Button::new(key, own.to_string(), Entry::Kind(own));
        if kind == Some(own) {
            button.primary()
        } else {
            button.when(aim.is_some_and(Aim::is_first_throw))
        }
    });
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
    let Some(points) = series.points() else { return };
    let (theme, games) = (s.theme, series.games().saturating_sub(4)..series.games());
    let mut inside = s.panel(area, "The match").padded(1).middle(u16::MAX, 3);
    let mut pen = s.line(&mut inside);
    pen.gap(16);
    for heading in games
        .clone()
        .map(|game| format!("game {}", game + 1))
        .chain(["total", "points"].map(String::from))
    {
        pen.figure(9, &heading, theme.faint);
    }
    for (team, points) in points.into_iter().enumerate() {
        let mut pen = s.line(&mut inside);
        pen.column(16, series.team_name(team).as_str(), theme.strong);
        for totals in games
            .clone()
            .map(|game| series.team_totals(team, game))
            .chain([series.team_series(team)])
        {
            pen.figure(9, &totals.with_handicap().to_string(), crate::tui::theme::PLAIN);
        }
        pen.figure(9, &points.to_string(), theme.strong);
    }
}

//! Drawing the grid of a paper recap, with its handicap and totals.

use ratatui::layout::Rect;

use super::grid::{RecapGrid, games};
use crate::{
    present::sheet::margin,
    series::{Away, GameNumber, Play, Seat, Series, TeamId, Totals},
    text::{listed, or_dash},
    tui::{
        context::Context,
        surface::{Cut, Surface, Target, cells, window},
        theme::PLAIN,
    },
};

const COLUMN: u16 = 7;

impl RecapGrid {
    pub fn view(&self, cx: &Context, s: &mut Surface, area: Rect) {
        let series = cx.series();
        let theme = s.theme;
        let cursor = self.seat(cx.series());
        let mut inside = s.panel(area, &series.heading()).padded(1);
        if series.has_begun()
            && let Some(result) = series.result()
        {
            let words = format!(
                " {} · points {} ",
                margin(series, &result.total),
                listed(result.points(), "-")
            );
            s.centred(area.padded(1).cut_bottom(1), &words, theme.strong);
        }
        let all: Vec<_> = games(series).collect();
        let room = usize::from(inside.width.saturating_sub(12 + 5 * COLUMN) / COLUMN).max(1);
        let games = &all[window(all.len(), cursor.map_or(0, |seat| seat.game.index()), room)];
        let mut lines = Vec::new();
        for team in series.team_ids() {
            lines.extend(
                [GridLine::Heading(team)]
                    .into_iter()
                    .chain(series.lineup(team, GameNumber::FIRST).map(GridLine::Bowler)),
            );
            lines.extend(
                series
                    .league
                    .handicap
                    .map(|_| GridLine::Handicap(team))
                    .into_iter()
                    .chain([GridLine::Total(team), GridLine::Blank]),
            );
        }
        let focus = lines.iter().position(|line| matches!(line, GridLine::Bowler(row) if cursor.is_some_and(|seat| Seat { game: row.game, ..seat } == *row)));
        let pitch = if usize::from(inside.height) >= 2 * lines.len() { 2 } else { 1 };
        inside = inside.middle(24 + COLUMN * cells(games.len() + 5), inside.height);
        for line in &lines[window(lines.len(), focus.unwrap_or(0), inside.height.into())] {
            self.draw_line(s, inside.cut_top(pitch).cut_top(1), series, *line, games);
        }
    }

    fn draw_line(
        &self,
        s: &mut Surface,
        mut row: Rect,
        series: &Series,
        line: GridLine,
        games: &[GameNumber],
    ) {
        let theme = s.theme;
        let result = series.result();
        let label = row.cut_left(row.width.saturating_sub(COLUMN * cells(games.len() + 5)));
        let in_games = |of: &dyn Fn(GameNumber) -> String| {
            games.iter().map(|&game| of(game)).collect::<Vec<_>>()
        };
        let of_team = |team, pins: fn(Totals) -> i32| {
            let each = in_games(&|game| {
                listed(
                    series.team(team).has_begun(game).then(|| pins(series.team_totals(team, game))),
                    "",
                )
            });
            [
                vec![String::new(); 2],
                each,
                vec![pins(series.team_series(team)).to_string(), String::new()],
            ]
            .concat()
        };
        let (name, figures, style) = match line {
            GridLine::Blank => return,
            GridLine::Heading(team) => {
                s.pen(label).put(series.team_name(team).as_str(), theme.accent);
                let headings = [
                    vec!["Avg".into(), "Hcp".into()],
                    in_games(&|game| format!("Game {game}")),
                    ["Total", "+Hcp", "Points"].map(String::from).into(),
                ];
                (String::new(), headings.concat(), theme.faint)
            }
            GridLine::Handicap(team) => {
                ("Handicap".into(), of_team(team, |totals| totals.handicap), theme.faint)
            }
            GridLine::Total(team) => {
                let points = result.as_ref().map(|result| result.award(team).won.to_string());
                (
                    "Total".into(),
                    of_team(team, Totals::with_handicap).into_iter().chain(points).collect(),
                    theme.strong,
                )
            }
            GridLine::Bowler(first) => {
                let mut names: Vec<_> =
                    series.row(first).map(|seat| series.bowler(seat).as_str()).collect();
                names.dedup();
                let totals = series.slot_series(first);
                let points = result
                    .as_ref()
                    .filter(|result| !result.duels.is_empty())
                    .map(|result| result.points_of(first));
                let scores = in_games(&|game| score(series, Seat { game, ..first }));
                let ends = vec![
                    totals.scratch.to_string(),
                    totals.with_handicap().to_string(),
                    listed(points, ""),
                ];
                (
                    listed(names, ", "),
                    [
                        vec![or_dash(series.average(first)), series.handicap(first).to_string()],
                        scores,
                        ends,
                    ]
                    .concat(),
                    PLAIN,
                )
            }
        };
        s.pen(label).put(&name, style);
        for (column, figure) in figures.iter().enumerate() {
            let cell = row.cut_left(COLUMN);
            let game = column.checked_sub(2).and_then(|at| games.get(at));
            let won = |team, game: &GameNumber| {
                series.is_match()
                    && series.contest(*game).is_decided()
                    && series.contest(*game).leader() == Some(team)
            };
            match (line, game) {
                (GridLine::Bowler(first), Some(&game)) => {
                    self.draw_box(s, cell, series, Seat { game, ..first }, figure)
                }
                (GridLine::Total(team), Some(game)) if won(team, game) => {
                    s.flush_right(cell, &format!("✓ {figure}"), theme.good)
                }
                _ => s.flush_right(cell, figure, style),
            }
        }
    }

    fn draw_box(&self, s: &mut Surface, mut cell: Rect, series: &Series, seat: Seat, figure: &str) {
        s.target(cell, Target::Bowler(seat));
        let (text, style) = match self.seat(series) == Some(seat) {
            true if !self.typed.is_empty() => (format!("{:_<3}", self.typed), s.theme.selected),
            true => (figure.into(), s.theme.selected),
            false if figure.is_empty() => ("·".into(), s.theme.faint),
            false => (figure.into(), s.theme.strong),
        };
        s.pen(cell.cut_right(5)).figure(5, &text, style);
    }
}

#[derive(Clone, Copy)]
enum GridLine {
    Heading(TeamId),
    /// By their seat in the first game.
    Bowler(Seat),
    Handicap(TeamId),
    Total(TeamId),
    Blank,
}

/// As on paper: `181`, `a183` for an absence, `v120` for a vacancy.
fn score(series: &Series, seat: Seat) -> String {
    let mark = match series.get(seat).map(|entry| (entry.play, entry.has_begun())) {
        Some((Play::Away(Away::Absent), _)) => "a",
        Some((Play::Away(Away::Vacant), _)) => "v",
        Some((_, true)) => "",
        _ => return String::new(),
    };
    format!("{mark}{}", series.totals(seat).scratch)
}

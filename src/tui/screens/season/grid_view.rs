//! Drawing the grid of a paper recap, with its handicap and totals.

use ratatui::widgets::{Row, Table};

use super::grid::{RecapGrid, games};
use crate::{
    present::sheet::margin,
    series::{Away, GameNumber, Play, Seat, Series, TeamId, Terms, Totals},
    text::{listed, or_dash},
    tui::ui::*,
};

const COLUMN: u16 = 7;

/// The average and handicap before the games, and the three totals after them.
const OTHER_COLUMNS: usize = 5;

impl RecapGrid {
    pub fn render(&self, series: &Series, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let mut block = ui.panel(&series.heading());
        if let Some(result) = series.result().filter(|_| series.has_begun()) {
            let words = format!(
                " {} · points {} ",
                margin(series, &result.total),
                listed(result.points(), "-")
            );
            block = block.title_bottom(words.set_style(ui.theme.strong).into_centered_line());
        }
        let inner = inside(block, area, buf);
        let (cursor, all) = (self.seat(series), Vec::from_iter(games(series)));
        let room =
            usize::from(inner.width.saturating_sub(12) / COLUMN).saturating_sub(OTHER_COLUMNS);
        let games =
            &all[window(all.len(), cursor.map_or(0, |seat| seat.game.index()), room.max(1))];
        let mut lines = Vec::new();
        for team in series.team_ids() {
            lines.push(GridLine::Heading(team));
            lines.extend(series.lineup(team, GameNumber::FIRST).map(GridLine::Bowler));
            lines.extend(series.league.handicap.map(|_| GridLine::Handicap(team)));
            lines.push(GridLine::Total(team));
            let is_unopposed = games.iter().any(|&game| target(series, team, game).is_some());
            lines.push(if is_unopposed { GridLine::Target(team) } else { GridLine::Blank });
        }
        let row = cursor.map(|seat| GridLine::Bowler(Seat { game: GameNumber::FIRST, ..seat }));
        let focus = lines.iter().position(|&line| Some(line) == row).unwrap_or(0);
        let pitch = if usize::from(inner.height) >= 2 * lines.len() { 2 } else { 1 };
        let lines = &lines[window(lines.len(), focus, inner.height.into())];

        let figures = games.len() + OTHER_COLUMNS;
        let area = middle(inner, 24 + COLUMN * cells(figures), inner.height);
        let label = area.width.saturating_sub(COLUMN * cells(figures));
        for (&line, y) in lines.iter().zip((area.y..).step_by(pitch.into())) {
            let GridLine::Bowler(first) = line else { continue };
            for (at, &game) in (2..).zip(games) {
                ui.target(
                    Rect::new(area.x + label + COLUMN * at, y, COLUMN, 1),
                    Target::Bowler(Seat { game, ..first }),
                );
            }
        }
        let rows = lines.iter().map(|&line| self.row(series, ui, line, games).height(pitch));
        Widget::render(
            Table::new(rows, [vec![label], vec![COLUMN; figures]].concat()).column_spacing(0),
            area,
            buf,
        );
    }

    fn row(&self, series: &Series, ui: &Ui, line: GridLine, games: &[GameNumber]) -> Row<'static> {
        let (theme, result, blank) = (ui.theme, series.result(), Span::default);
        let in_all = |team: TeamId| {
            result
                .as_ref()
                .map_or(series.team_series(team), |result| result.total.totals[team.index()])
        };
        let of_team = |team, game, pins: fn(Totals) -> i32| {
            listed(
                series.team(team).has_begun(game).then(|| pins(series.team_totals(team, game))),
                "",
            )
        };
        let (name, before, each, after, style): (Span, [Span; 2], Vec<Span>, [String; 3], _) =
            match line {
                GridLine::Blank => return Row::default(),
                GridLine::Heading(team) => (
                    series.team_name(team).to_string().set_style(theme.accent),
                    ["Avg", "Hcp"].map(Span::from),
                    games.iter().map(|game| format!("Game {game}").into()).collect(),
                    ["Total", "+Hcp", "Points"].map(String::from),
                    theme.faint,
                ),
                GridLine::Handicap(team) => (
                    "Handicap".into(),
                    [blank(), blank()],
                    games
                        .iter()
                        .map(|&game| of_team(team, game, |totals| totals.handicap).into())
                        .collect(),
                    [in_all(team).handicap.to_string(), String::new(), String::new()],
                    theme.faint,
                ),
                GridLine::Target(team) => (
                    "Scratch needed".into(),
                    [blank(), blank()],
                    games
                        .iter()
                        .map(|&game| listed(target(series, team, game), "").into())
                        .collect(),
                    Default::default(),
                    theme.faint,
                ),
                GridLine::Total(team) => {
                    let total = |&game: &GameNumber| {
                        let contest = series.is_match().then(|| series.contest(game));
                        let pins = match contest {
                            Some(_) if series.forfeits(team, game) => "0".into(),
                            _ => of_team(team, game, Totals::with_handicap),
                        };
                        let has_won = contest
                            .is_some_and(|own| own.is_decided() && own.leader() == Some(team));
                        if has_won {
                            format!("✓ {pins}").set_style(theme.good)
                        } else {
                            pins.into()
                        }
                    };
                    let points = listed(result.as_ref().map(|result| result.award(team).won), "");
                    let after = [in_all(team).with_handicap().to_string(), String::new(), points];
                    (
                        "Total".into(),
                        [blank(), blank()],
                        games.iter().map(total).collect(),
                        after,
                        theme.strong,
                    )
                }
                GridLine::Bowler(first) => {
                    let mut names: Vec<_> =
                        series.row(first).map(|seat| series.bowler(seat)).collect();
                    names.dedup();
                    let totals = series.slot_series(first);
                    let points = result
                        .as_ref()
                        .filter(|result| !result.duels.is_empty())
                        .map(|result| result.points_of(first));
                    (
                        listed(names, ", ").into(),
                        [
                            or_dash(series.average(first)).into(),
                            series.handicap(first).to_string().into(),
                        ],
                        games
                            .iter()
                            .map(|&game| self.score_box(series, ui, Seat { game, ..first }))
                            .collect(),
                        [
                            totals.scratch.to_string(),
                            totals.with_handicap().to_string(),
                            listed(points, ""),
                        ],
                        PLAIN,
                    )
                }
            };
        let figures = before.into_iter().chain(each).chain(after.map(Span::from));
        Row::new([name.into()].into_iter().chain(figures.map(Span::into_right_aligned_line)))
            .style(style)
    }

    fn score_box(&self, series: &Series, ui: &Ui, seat: Seat) -> Span<'static> {
        let score = score(series, seat);
        match self.seat(series) == Some(seat) {
            true if !self.typed.is_empty() => {
                format!("  {:_<3}", self.typed).set_style(ui.theme.selected)
            }
            true => format!("{score:>5}").set_style(ui.theme.selected),
            false if score.is_empty() => "·".set_style(ui.theme.faint),
            false => score.set_style(ui.theme.strong),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum GridLine {
    Heading(TeamId),
    /// By their seat in the first game.
    Bowler(Seat),
    Handicap(TeamId),
    Total(TeamId),
    Target(TeamId),
    Blank,
}

/// What a team has to score in a game, if it has no opponents.
fn target(series: &Series, team: TeamId, game: GameNumber) -> Option<i32> {
    match series.is_match().then(|| series.contest(game))?.terms {
        Terms::Unopposed(side, pins) if side == team => Some(pins),
        _ => None,
    }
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

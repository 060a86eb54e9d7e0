//! The ten-frame scoresheet, from one row a bowler to seven.

mod frame;

use ratatui::{layout::Rect, style::Style};

use super::grid::{Density, Figure, Grid, SheetSize};
use crate::{
    forecast::Outlook,
    present::sheet::{Body, Row, tag},
    rules::{FrameNumber, Place},
    series::{MatchResult, Seat, Series, TeamId, Totals},
    text::{clip, listed},
    tui::{
        surface::{Cut, Surface, Target, span, window},
        theme::PLAIN,
    },
};

pub struct Scoresheet<'a> {
    pub series: &'a Series,
    /// The rows: a game's lineups, or one bowler's games.
    pub seats: &'a [Seat],
    /// The row that keeps its running totals when the others shrink.
    pub focus: Option<Seat>,
    /// The other rows that are up.
    pub also_up: &'a [Seat],
    /// The rows that need looking at.
    pub flagged: &'a [Seat],
    /// The box that is next, or selected, and how to show it.
    pub cursor: Option<(Place, Style)>,
    pub outlook: Option<&'a Outlook>,
    pub footer: &'a str,
    pub result: Option<MatchResult>,
}

enum SheetLine {
    /// A rule above a team, which carries its name and totals.
    Team(Seat),
    Bowler(Seat),
}

fn at(column: Rect, rows: Rect) -> Rect {
    Rect { y: rows.y, height: rows.height, ..column }
}

impl<'a> Scoresheet<'a> {
    pub fn new(series: &'a Series, seats: &'a [Seat]) -> Scoresheet<'a> {
        Scoresheet {
            series,
            seats,
            focus: None,
            also_up: &[],
            flagged: &[],
            cursor: None,
            outlook: None,
            footer: "",
            result: series.result(),
        }
    }

    /// Whether the rows are one bowler's games.
    fn is_by_game(&self) -> bool {
        self.seats
            .windows(2)
            .any(|pair| pair[0].team == pair[1].team && pair[0].game != pair[1].game)
    }

    /// The most wanted first. Which are wanted does not change in the course of a game.
    fn grid(&self, area: Rect, density: Density) -> Grid {
        let series = self.series;
        let is_live = self.outlook.is_some()
            || self.seats.iter().any(|&seat| self.series[seat].due().is_some());
        let figures = [
            (Figure::Score, true),
            (Figure::WithHandicap, series.league.handicap.is_some()),
            (Figure::Points, self.result.as_ref().is_some_and(|result| !result.duels.is_empty())),
            (Figure::Expected, self.outlook.is_some()),
            (Figure::Series, series.game_count() > 1 && !self.is_by_game()),
            (Figure::Max, is_live),
        ];
        let wanted =
            figures.into_iter().filter_map(|(figure, wanted)| wanted.then_some(figure)).collect();
        let names = self.seats.iter().map(|&seat| span(series.bowler(seat).as_str()));
        Grid::new(area, wanted, names.max().unwrap_or(0).min(99), density)
    }

    /// Draws as tall as fits at the top of `area`, which gives those rows up.
    pub fn view(&self, s: &mut Surface, area: &mut Rect) {
        let size = SheetSize::of(self.series, self.seats);
        let density = Density::fitting(*area, size);
        let unfocused = u16::from(density == Density::Marks && self.focus.is_none());
        let mut room = area.cut_top(density.height(size) - unfocused);
        if room.height < 3 {
            return;
        }
        let grid = self.grid(room, density);
        let (top, bottom) = (room.cut_top(1), room.cut_bottom(1));
        self.heading(s, &grid, top);
        grid.rule(s, bottom, ['╰', '┴', '╯']);

        let mut lines = Vec::new();
        for lineup in self.seats.chunk_by(|a, b| a.team == b.team) {
            if size.headers > 0 {
                lines.push(SheetLine::Team(lineup[0]));
            }
            lines.extend(lineup.iter().map(|&seat| SheetLine::Bowler(seat)));
        }
        let focused = lines
            .iter()
            .position(|line| matches!(line, SheetLine::Bowler(seat) if Some(*seat) == self.focus));
        let fit = if density == Density::Marks {
            usize::from(room.height + unfocused - 1)
        } else {
            lines.len()
        };
        let shown = window(lines.len(), focused.unwrap_or(0), fit);
        for at in shown.clone() {
            let seat = match lines[at] {
                SheetLine::Team(seat) => {
                    self.team(s, &grid, room.cut_top(1), seat);
                    continue;
                }
                SheetLine::Bowler(seat) => seat,
            };
            let mut rows =
                room.cut_top(density.rows().max(1 + u16::from(self.focus == Some(seat))));
            self.bowler(s, &grid, rows, seat);
            match lines[..shown.end].get(at + 1) {
                Some(SheetLine::Bowler(_)) if density.is_ruled() => {
                    grid.rule(s, room.cut_top(1), ['├', '┼', '┤'])
                }
                Some(SheetLine::Bowler(_)) => s.underline(rows.cut_bottom(1).padded(1)),
                _ => {}
            }
        }
        self.more(s, at(grid.name, top), '↑', lines[..shown.start].iter().rev());
        self.more(s, at(grid.name, bottom), '↓', lines[shown.end..].iter());
        if !self.footer.is_empty() {
            let mut foot = bottom.padded(1);
            foot.cut_left(if shown.end < lines.len() { grid.name.width + 1 } else { 0 });
            s.centred(foot, &format!(" {} ", self.footer), s.theme.strong);
        }
    }

    fn heading(&self, s: &mut Surface, grid: &Grid, row: Rect) {
        let theme = s.theme;
        grid.rule(s, row, ['╭', '┬', '╮']);
        for (frame, column) in FrameNumber::all().zip(grid.frames) {
            let current = self.cursor.is_some_and(|(place, _)| place.frame == frame);
            s.centred(
                at(column, row),
                &frame.to_string(),
                if current { theme.accent } else { theme.faint },
            );
        }
        for &(kind, column) in &grid.figures {
            s.flush_right(
                at(column, row),
                kind.heading(),
                if kind == Figure::Score { PLAIN } else { theme.faint },
            );
        }
    }

    /// Says how many rows are out of sight, and leads to the nearest.
    fn more<'l>(
        &self,
        s: &mut Surface,
        area: Rect,
        arrow: char,
        hidden: impl Iterator<Item = &'l SheetLine>,
    ) {
        let mut seats = hidden
            .filter_map(|line| if let SheetLine::Bowler(seat) = line { Some(*seat) } else { None });
        if let Some(nearest) = seats.next() {
            let label = format!("{} more", seats.count() + 1);
            let accent = s.theme.accent;
            s.pen(area).link(Target::Bowler(nearest), |pen| {
                pen.put(&format!("{arrow} "), accent).put(&label, PLAIN)
            });
        }
    }

    /// The figures of some rows together. The score is the plainest.
    fn figures(
        &self,
        s: &mut Surface,
        grid: &Grid,
        row: Rect,
        seats: &[Seat],
        series: impl Fn() -> Totals,
    ) {
        let theme = s.theme;
        let totals = seats.iter().map(|&seat| self.series.totals(seat)).sum::<Totals>();
        let expected = |&seat: &Seat| match self.outlook?.games.get(&seat) {
            Some(likely) => Some(likely.expected),
            None => {
                Some(self.series.totals(seat)).filter(|own| own.is_final()).map(|own| own.scratch)
            }
        };
        for &(kind, column) in &grid.figures {
            let (figure, style) = match kind {
                Figure::Score => (Some(totals.scratch), theme.strong),
                Figure::WithHandicap => (Some(totals.with_handicap()), PLAIN),
                Figure::Points => {
                    self.points(s, at(column, row), seats);
                    continue;
                }
                Figure::Series => (Some(series().scratch), theme.faint),
                _ if totals.is_final() => continue,
                Figure::Expected => (seats.iter().map(expected).sum(), theme.faint),
                Figure::Max => (Some(totals.max), theme.faint),
            };
            let about = if kind == Figure::Expected { "~" } else { "" };
            s.flush_right(
                at(column, row),
                &listed(figure.map(|figure| format!("{about}{figure}")), ""),
                style,
            );
        }
    }

    /// A team's, or a bowler's with an arrow while they are ahead of their opponent.
    fn points(&self, s: &mut Surface, cell: Rect, seats: &[Seat]) {
        let (Some(result), Some(&seat)) = (&self.result, seats.first()) else { return };
        let mut open = result
            .duels_of(seat)
            .filter(|duel| duel.game == Some(seat.game) && !duel.contest.is_decided());
        let is_ahead = !self.series[seat].is_away()
            && open.any(|duel| duel.contest.leader() == Some(seat.team));
        match seats.len() {
            1 if is_ahead => {
                s.flush_right(cell, &format!("▲{}", result.points_of(seat)), s.theme.good)
            }
            1 => s.flush_right(cell, &result.points_of(seat).to_string(), PLAIN),
            _ => s.flush_right(cell, &result.award(seat.team).won.to_string(), s.theme.strong),
        }
    }

    /// The team's name runs on over the frames. A Baker team has its bowlers there instead.
    fn team(&self, s: &mut Surface, grid: &Grid, row: Rect, seat: Seat) {
        let (series, theme, Seat { team, game, .. }) = (self.series, s.theme, seat);
        grid.rule(s, row, ['├', '┼', '┤']);
        let apart = self.seats.iter().any(|other| other.game != game);
        let which_game = if apart { format!("game {game} ") } else { String::new() };
        if series[seat].is_baker() {
            for (frame, column) in FrameNumber::all().zip(grid.frames) {
                let name = series.thrower(seat, Place::first_in(frame)).as_str();
                let is_up = series[seat].due().is_some_and(|due| due.place().frame == frame);
                s.centred(
                    at(column, row),
                    &shortened(name, column.width),
                    if is_up { theme.accent } else { PLAIN },
                );
            }
            s.pen(at(grid.name, row))
                .put(&which_game, theme.correcting)
                .put(&self.chance_of(team).unwrap_or_default(), theme.accent);
        } else {
            let mut across = at(grid.name.union(grid.frames[9]), row);
            s.fill(across, '─', theme.faint);
            if let Some(chance) = self.chance_of(team).map(|chance| format!(" {chance} to win ")) {
                s.flush_right(across.cut_right(span(&chance)), &chance, theme.accent);
            }
            let lane = series.next_throw(team).ok().filter(|(next, _)| next.game == game);
            let lane = lane.and_then(|(next, due)| series.lane_in_words(next, due.place().frame));
            s.pen(across)
                .gap(1)
                .put(series.team_name(team).as_str(), theme.strong)
                .gap(1)
                .put(&which_game, theme.correcting)
                .put(&listed(lane.map(|lane| format!("· {lane} ")), ""), theme.faint);
        }
        let first = grid.figures[0].1;
        let lineup = series.lineup(team, game).collect::<Vec<_>>();
        if lineup.len() > 1 {
            s.fill(Rect { width: row.right() - 1 - first.x, ..at(first, row) }, ' ', PLAIN);
            self.figures(s, grid, row, &lineup, || series.team_series(team));
        }
    }

    fn chance_of(&self, team: TeamId) -> Option<String> {
        let odds =
            self.outlook?.odds.filter(|odds| !self.series.contest(odds.game).is_decided())?;
        Some(
            if team == TeamId::FIRST { odds.in_game } else { odds.in_game.other_side() }
                .to_string(),
        )
    }

    fn bowler(&self, s: &mut Surface, grid: &Grid, rows: Rect, seat: Seat) {
        let series = self.series;
        let theme = s.theme;
        let row = Row::of(self.series, seat);
        for row in rows.rows() {
            grid.rule(s, row, ['│'; 3]);
        }
        s.target(rows, Target::Bowler(seat));
        let (marker, style) = if self.focus == Some(seat) {
            ("▶", theme.accent)
        } else if self.flagged.contains(&seat) {
            ("!", theme.correcting)
        } else if self.also_up.contains(&seat) {
            ("▷", theme.strong)
        } else {
            (" ", PLAIN)
        };
        let name = if self.is_by_game() { format!("Game {}", seat.game) } else { row.name };
        let mut names = at(grid.name, rows);
        s.line(&mut names).put(marker, style).put(&name, style);
        let substitute = series[seat].throwers.takeovers().last().map(|name| format!("→ {name} "));
        s.line(&mut names)
            .gap(1)
            .put(&substitute.unwrap_or_default(), PLAIN)
            .put(&tag(series, seat), theme.faint);
        self.figures(s, grid, rows, &[seat], || series.slot_series(seat));
        match &row.body {
            Body::Frames(frames) => {
                for (cell, column) in frames.iter().zip(grid.frames) {
                    self.frame(s, at(column, rows), seat, cell);
                }
            }
            Body::Banner(text) => {
                let across = at(grid.frames[0].union(grid.frames[9]), rows);
                s.fill(across, ' ', PLAIN);
                s.centred(across, text, theme.faint);
            }
        }
    }
}

/// A name for a frame's width: whole, or else its initials or its first letters.
fn shortened(name: &str, columns: u16) -> String {
    match name.split_once(' ') {
        _ if span(name) <= columns => name.into(),
        Some((first, last)) => first.chars().take(1).chain(last.chars().take(2)).collect(),
        None => clip(name, usize::from(columns) + 1).trim_end_matches('…').into(),
    }
}

//! The ten-frame scoresheet, from one row a bowler to seven.

mod figures;
mod frame;
mod large;

use super::{
    grid::{Density, Figure, Grid, SheetSize},
    links::Links,
};
use crate::{
    forecast::Outlook,
    present::sheet::{Body, Row, tag},
    rules::{FrameNumber, Place},
    series::{MatchResult, Seat, Series, TeamId},
    text::{clip, listed, wrap},
    tui::ui::*,
};

/// It is as tall as fits, at the top of its area.
pub struct Scoresheet<'a> {
    pub ui: &'a Ui<'a>,
    pub series: &'a Series,
    /// The rows: a game's lineups, or one bowler's games.
    pub seats: &'a [Seat],
    /// The row that stays large when the others shrink.
    pub focus: Option<Seat>,
    /// The other rows that are up.
    pub also_up: &'a [Seat],
    /// The rows that need looking at.
    pub flagged: &'a [Seat],
    /// The box that is next, or selected, and how to show it.
    pub cursor: Option<(Place, Style)>,
    pub outlook: Option<&'a Outlook>,
    pub footer: &'a str,
    pub result: Option<&'a MatchResult>,
}

#[derive(Clone, Copy, PartialEq)]
enum SheetLine {
    /// A rule above a team, which carries its name and totals.
    Team(Seat),
    Bowler(Seat),
}

fn at(column: Rect, rows: Rect) -> Rect {
    Rect { y: rows.y, height: rows.height, ..column }
}

/// Empty, if `area` has no such row.
fn row_of(area: Rect, row: u16) -> Rect {
    Rect { y: area.y + row, height: (row < area.height).into(), ..area }
}

impl Widget for Scoresheet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = SheetSize::of(self.series, self.seats);
        let density = Density::fitting(area, size, self.focus.is_some());
        let area = Rect { height: self.height(area), ..area };
        if area.height < 3 {
            return;
        }
        let (grid, faint) = (self.grid(area, density), self.ui.theme.faint);
        let (top, bottom) = (row_of(area, 0), row_of(area, area.height - 1));
        self.heading(&grid, top, buf);
        grid.rule(['╰', '┴', '╯'], faint, bottom, buf);

        let mut lines = Vec::new();
        for lineup in self.seats.chunk_by(|a, b| a.team == b.team) {
            lines.extend((size.headers > 0).then_some(SheetLine::Team(lineup[0])));
            lines.extend(lineup.iter().map(|&seat| SheetLine::Bowler(seat)));
        }
        let focused =
            lines.iter().position(|&line| Some(line) == self.focus.map(SheetLine::Bowler));
        let room = area.height - 2 - u16::from(self.focus.is_some());
        let shown = window(
            lines.len(),
            focused.unwrap_or(0),
            if density == Density::Marks { room.into() } else { lines.len() },
        );
        let mut y = area.y + 1;
        for index in shown.clone() {
            let (SheetLine::Team(seat) | SheetLine::Bowler(seat)) = lines[index];
            let is_team = lines[index] == SheetLine::Team(seat);
            let height = if is_team { 1 } else { density.rows(self.focus == Some(seat)) };
            let rows = Rect { y, height, ..area };
            if is_team {
                self.team(&grid, seat, rows, buf)
            } else {
                self.bowler(&grid, seat, rows, buf)
            }
            y += height;
            match lines[..shown.end].get(index + 1).filter(|_| !is_team) {
                Some(SheetLine::Bowler(_)) if density.is_ruled() => {
                    grid.rule(['├', '┼', '┤'], faint, Rect { y, height: 1, ..area }, buf);
                    y += 1;
                }
                Some(SheetLine::Bowler(_)) => {
                    underline(inset(row_of(rows, height - 1), 1), faint, buf)
                }
                _ => {}
            }
        }
        self.more('↑', lines[..shown.start].iter().rev()).render(at(grid.name, top), buf);
        self.more('↓', lines[shown.end..].iter()).render(at(grid.name, bottom), buf);
        if !self.footer.is_empty() {
            let taken = if shown.end < lines.len() { grid.name.width + 1 } else { 0 };
            let [_, foot] = horizontal![==taken, *=1].areas(inset(bottom, 1));
            let text = format!(" {} ", clip(self.footer, foot.width.saturating_sub(2).into()));
            text.set_style(self.ui.theme.strong).into_centered_line().render(foot, buf);
        }
    }
}

/// Parts a row from the next, where there is no room for a rule.
fn underline(row: Rect, blank: Style, buf: &mut Buffer) {
    for at in row.intersection(buf.area).positions() {
        let cell = &mut buf[at];
        if cell.symbol() == " " && cell.modifier.is_empty() {
            cell.set_style(blank);
        }
        cell.modifier |= Modifier::UNDERLINED;
    }
}

impl<'a> Scoresheet<'a> {
    pub fn new(
        ui: &'a Ui,
        series: &'a Series,
        seats: &'a [Seat],
        result: Option<&'a MatchResult>,
    ) -> Scoresheet<'a> {
        let (focus, also_up, flagged, cursor, outlook, footer) = Default::default();
        Scoresheet { ui, series, seats, focus, also_up, flagged, cursor, outlook, footer, result }
    }

    /// The rows of `area` that it takes.
    pub fn height(&self, area: Rect) -> u16 {
        let size = SheetSize::of(self.series, self.seats);
        let density = Density::fitting(area, size, self.focus.is_some());
        let unfocused = u16::from(density == Density::Marks && self.focus.is_none());
        (density.height(size) - unfocused).min(area.height)
    }

    /// Whether the rows are one bowler's games.
    fn is_by_game(&self) -> bool {
        self.seats
            .windows(2)
            .any(|pair| pair[0].team == pair[1].team && pair[0].game != pair[1].game)
    }

    fn grid(&self, area: Rect, density: Density) -> Grid {
        let names = self.seats.iter().map(|&seat| columns(self.series.bowler(seat).as_str()));
        Grid::new(area, self.wanted_figures(), names.max().unwrap_or(0).min(99), density)
    }

    fn heading(&self, grid: &Grid, row: Rect, buf: &mut Buffer) {
        let theme = self.ui.theme;
        grid.rule(['╭', '┬', '╮'], theme.faint, row, buf);
        for (frame, column) in FrameNumber::all().zip(grid.frames) {
            let is_current = self.cursor.is_some_and(|(place, _)| place.frame == frame);
            let number =
                frame.to_string().set_style(if is_current { theme.accent } else { theme.faint });
            number.into_centered_line().render(at(column, row), buf);
        }
        for &(kind, column) in &grid.figures {
            let style = if kind == Figure::Score { PLAIN } else { theme.faint };
            kind.heading().set_style(style).into_right_aligned_line().render(at(column, row), buf);
        }
    }

    /// Says how many rows are out of sight, and leads to the nearest.
    fn more<'l>(
        &self,
        arrow: char,
        hidden: impl Iterator<Item = &'l SheetLine>,
    ) -> Option<Links<'_>> {
        let mut seats = hidden
            .filter_map(|line| if let SheetLine::Bowler(seat) = line { Some(*seat) } else { None });
        let nearest = Target::Bowler(seats.next()?);
        let words = format!(" {} more", seats.count() + 1).set_style(PLAIN);
        Some(
            Links::new(self.ui)
                .link(nearest, [arrow.to_string().set_style(self.ui.theme.accent), words]),
        )
    }

    /// The team's name runs on over the frames. A Baker team has its bowlers there instead.
    fn team(&self, grid: &Grid, seat: Seat, row: Rect, buf: &mut Buffer) {
        let (series, theme, Seat { team, game, .. }) = (self.series, self.ui.theme, seat);
        grid.rule(['├', '┼', '┤'], theme.faint, row, buf);
        let is_apart = self.seats.iter().any(|other| other.game != game);
        let which_game =
            listed(is_apart.then(|| format!("game {game} ")), "").set_style(theme.correcting);
        if series[seat].is_baker() {
            for (frame, column) in FrameNumber::all().zip(grid.frames) {
                let name =
                    shortened(series.thrower(seat, Place::first_in(frame)).as_str(), column.width);
                let is_up = series[seat].due().is_some_and(|due| due.place().frame == frame);
                let name = name.set_style(if is_up { theme.accent } else { PLAIN });
                name.into_centered_line().render(at(column, row), buf);
            }
            let chance = self.chance_of(team).unwrap_or_default().set_style(theme.accent);
            Line::from_iter([which_game, chance]).render(at(grid.name, row), buf);
        } else {
            let across = at(grid.name.union(grid.frames[9]), row);
            fill(across, buf, '─', theme.faint);
            let lane = series.next_throw(team).ok().filter(|(next, _)| next.game == game);
            let lane = lane.and_then(|(next, due)| series.lane_in_words(next, due.place().frame));
            let lane = listed(lane.map(|lane| format!("· {lane} ")), "").set_style(theme.faint);
            let name = format!(" {} ", series.team_name(team)).set_style(theme.strong);
            Line::from_iter([name, which_game, lane]).render(across, buf);
            let chance = self
                .chance_of(team)
                .map(|chance| format!(" {chance} to win ").set_style(theme.accent));
            chance.map(Span::into_right_aligned_line).render(across, buf);
        }
        let lineup = series.lineup(team, game).collect::<Vec<_>>();
        if lineup.len() > 1 {
            let first = grid.figures[0].1;
            Clear.render(
                Rect { width: (row.right() - 1).saturating_sub(first.x), ..at(first, row) },
                buf,
            );
            self.figures(grid, &lineup, row, buf);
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

    fn bowler(&self, grid: &Grid, seat: Seat, rows: Rect, buf: &mut Buffer) {
        let (series, theme, row) = (self.series, self.ui.theme, Row::of(self.series, seat));
        rows.rows().for_each(|row| grid.rule(['│'; 3], theme.faint, row, buf));
        self.ui.target(rows, Target::Bowler(seat));
        let (marker, style) = match seat {
            _ if self.focus == Some(seat) => ('▶', theme.accent),
            _ if self.flagged.contains(&seat) => ('!', theme.correcting),
            _ if self.also_up.contains(&seat) => ('▷', theme.strong),
            _ => (' ', PLAIN),
        };
        let name = if self.is_by_game() { format!("Game {}", seat.game) } else { row.name };
        let room = usize::from(grid.name.width.saturating_sub(1));
        let words = if rows.height > 3 { wrap(&name, room) } else { vec![&*name] };
        let markers = [marker, ' '].into_iter();
        let name = markers
            .zip(words)
            .map(|(marker, part)| format!("{marker}{}", clip(part, room)).set_style(style));
        let substitute = series[seat].throwers.takeovers().last().map(|name| format!("→ {name} "));
        let details = Line::from_iter([
            format!(" {}", substitute.unwrap_or_default()).into(),
            tag(series, seat).set_style(theme.faint),
        ]);
        Text::from_iter(name.map(Line::from).chain([details])).render(at(grid.name, rows), buf);
        self.figures(grid, &[seat], rows, buf);
        match &row.body {
            Body::Frames(frames) => {
                for (cell, column) in frames.iter().zip(grid.frames) {
                    self.frame(seat, cell, at(column, rows), buf);
                }
            }
            Body::Banner(text) => {
                let across = at(grid.frames[0].union(grid.frames[9]), rows);
                Clear.render(across, buf);
                let line = text.to_string().set_style(theme.faint).into_centered_line();
                line.render(middle(across, across.width, 1), buf);
            }
        }
    }
}

/// A name for a frame's width: whole, or else its initials or its first letters.
fn shortened(name: &str, room: u16) -> String {
    match name.split_once(' ') {
        _ if columns(name) <= room => name.into(),
        Some((first, last)) => first.chars().take(1).chain(last.chars().take(2)).collect(),
        None => clip(name, usize::from(room) + 1).trim_end_matches('…').into(),
    }
}

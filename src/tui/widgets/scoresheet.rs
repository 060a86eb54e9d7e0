//! The ten-frame scoresheet, from one row a bowler to seven.

use ratatui::{layout::Rect, style::Style};

use super::{
    grid::{Density, Figure, Grid},
    rack::thumbnail,
};
use crate::{
    rules::{FrameNumber, Place},
    series::{Seat, Series, Side},
    sheet::{Body, Cell, Row, glyph, tag},
    tui::{
        surface::{Cut, Surface, Target, cells, window},
        theme::PLAIN,
    },
};

pub struct Scoresheet<'a> {
    pub series: &'a Series,
    /// The rows: a game's lineups, or one bowler's games.
    pub seats: &'a [Seat],
    /// The row that keeps its running totals when the others shrink.
    pub focus: Option<Seat>,
    /// The rows that are up, for teams other than the focus.
    pub also_up: &'a [Seat],
    /// The box that is next, or selected, and how to show it.
    pub cursor: Option<(Place, Style)>,
    pub footer: &'a str,
}

enum SheetLine {
    /// A rule above a team, which carries its lanes and totals.
    Team(Seat),
    Bowler(Seat),
}

/// How many team headers these rows have.
pub fn headers(series: &Series, seats: &[Seat]) -> usize {
    let one_game =
        seats.windows(2).all(|pair| pair[0].team != pair[1].team || pair[0].game == pair[1].game);
    let wanted = one_game
        && (series.is_league() || series.details.lanes.is_some_and(|lanes| lanes.is_pair()));
    if wanted { seats.chunk_by(|a, b| a.team == b.team).count() } else { 0 }
}

fn at(column: Rect, rows: Rect) -> Rect {
    Rect { y: rows.y, height: rows.height, ..column }
}

/// A figure's place in its column, clear of the rule if there is room.
fn figure_cell(column: Rect, row: Rect) -> Rect {
    Rect { width: column.width - u16::from(column.width > 4), ..at(column, row) }
}

impl Scoresheet<'_> {
    /// Draws as tall as fits at the top of `area`, which gives those rows up.
    pub fn view(&self, s: &mut Surface, area: &mut Rect) {
        let teams = headers(self.series, self.seats);
        let density = Density::fitting(*area, self.seats.len(), teams);
        let unfocused = u16::from(density == Density::Marks && self.focus.is_none());
        let mut room = area.cut_top(density.height(self.seats.len(), teams) - unfocused);
        if room.height < 3 {
            return;
        }
        let (grid, faint) = (Grid::new(room, self.series, density), s.theme.faint);
        let (top, bottom) = (room.cut_top(1), room.cut_bottom(1));
        grid.rule(s, top, ['╭', '┬', '╮']);
        grid.rule(s, bottom, ['╰', '┴', '╯']);
        for (frame, column) in FrameNumber::all().zip(grid.frames) {
            let current = self.cursor.is_some_and(|(place, _)| place.frame == frame);
            s.centred(
                at(column, top),
                &frame.to_string(),
                if current { s.theme.accent } else { faint },
            );
        }
        grid.figures
            .iter()
            .for_each(|&(kind, column)| s.centred(at(column, top), kind.heading(), faint));

        let mut lines = Vec::new();
        for lineup in self.seats.chunk_by(|a, b| a.team == b.team) {
            lines.extend((teams > 0).then_some(SheetLine::Team(lineup[0])));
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
        let mut after_bowler = false;
        for line in &lines[shown.clone()] {
            match *line {
                SheetLine::Team(seat) => self.team(s, &grid, room.cut_top(1), seat),
                SheetLine::Bowler(seat) => {
                    if after_bowler && density >= Density::Ruled {
                        grid.rule(s, room.cut_top(1), ['├', '┼', '┤']);
                    }
                    let rows = density.rows().max(1 + u16::from(self.focus == Some(seat)));
                    self.bowler(s, &grid, room.cut_top(rows), seat);
                }
            }
            after_bowler = matches!(line, SheetLine::Bowler(_));
        }
        self.more(s, at(grid.name, top), '↑', lines[..shown.start].iter().rev());
        self.more(s, at(grid.name, bottom), '↓', lines[shown.end..].iter());
        if !self.footer.is_empty() {
            let mut foot = bottom.padded(1);
            foot.cut_left(if shown.end < lines.len() { grid.name.width + 1 } else { 0 });
            s.centred(foot, &format!(" {} ", self.footer), s.theme.strong);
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

    fn team(&self, s: &mut Surface, grid: &Grid, row: Rect, seat: Seat) {
        let (series, theme) = (self.series, s.theme);
        grid.rule(s, row, ['├', '┼', '┤']);
        for (frame, column) in FrameNumber::all().zip(grid.frames) {
            let lane = match (series.lane(seat, frame), series.side(seat, frame)) {
                (Some(lane), _) => lane.to_string(),
                (None, Side::Left) if series.is_match() => "L".into(),
                (None, Side::Right) if series.is_match() => "R".into(),
                _ => continue,
            };
            s.centred(at(column, row), &lane, theme.faint);
        }
        if !series.is_league() {
            s.flush_right(at(grid.name, row), " lane ", theme.faint);
            return;
        }
        let apart = self.seats.iter().any(|other| other.game != seat.game);
        let game = if apart { format!("G{} ", seat.game) } else { String::new() };
        s.pen(at(grid.name, row))
            .put(&game, theme.correcting)
            .put(series.team_name(seat.team).as_str(), theme.strong)
            .gap(1);
        let totals = series.team_totals(seat.team, seat.game);
        for &(kind, column) in &grid.figures {
            let figure = kind.of(totals, || series.team_series(seat.team));
            s.pen(at(column, row)).gap(column.width);
            s.flush_right(figure_cell(column, row), &figure, theme.strong);
        }
    }

    fn bowler(&self, s: &mut Surface, grid: &Grid, rows: Rect, seat: Seat) {
        let (series, theme, row) = (self.series, s.theme, Row::of(self.series, seat));
        let focused = self.focus == Some(seat);
        rows.rows().for_each(|row| grid.rule(s, row, ['│'; 3]));
        s.target(rows, Target::Bowler(seat));

        let (marker, style) = match (focused, self.also_up.contains(&seat)) {
            (true, _) => ("▶", theme.accent),
            (false, true) => ("▷", theme.strong),
            (false, false) => (" ", PLAIN),
        };
        let by_game =
            self.seats.iter().any(|other| other.team == seat.team && other.game != seat.game);
        let name = if by_game { format!("Game {}", seat.game) } else { row.name };
        let mut names = at(grid.name, rows);
        s.line(&mut names).put(marker, theme.accent).put(&name, style);
        if rows.height > 1 {
            let substitute = series[seat]
                .throwers
                .takeovers()
                .last()
                .map(|name| format!("→ {name} "))
                .unwrap_or_default();
            s.line(&mut names).gap(1).put(&substitute, PLAIN).put(&tag(series, seat), theme.faint);
        }
        for &(kind, column) in &grid.figures {
            let style =
                if matches!(kind, Figure::Scratch | Figure::Total) { PLAIN } else { theme.faint };
            let line = Rect { y: rows.y + u16::from(rows.height > 1), height: 1, ..rows };
            s.flush_right(
                figure_cell(column, line),
                &kind.of(row.totals, || series.slot_series(seat)),
                style,
            );
        }
        match &row.body {
            Body::Frames(frames) => {
                for (cell, column) in frames.iter().zip(grid.frames) {
                    self.frame(s, at(column, rows), seat, cell);
                }
            }
            Body::Banner(text) => {
                let across = at(grid.frames[0].union(grid.frames[9]), rows);
                s.fill(across, ' ', PLAIN);
                s.centred(across, &format!("{text} · {}", row.totals.scratch), theme.faint);
            }
        }
    }

    /// A frame's marks, its running total and, if there is room, its leave.
    fn frame(&self, s: &mut Surface, mut area: Rect, seat: Seat, cell: &Cell) {
        let (theme, boxes) = (s.theme, self.marks(s, area, seat, cell));
        area.cut_top(1);
        let below = area.cut_top(1);
        match cell.total {
            Some(pins) => s.flush_right(
                at(boxes, below),
                &pins.to_string(),
                if cell.missed { theme.faint } else { theme.strong },
            ),
            None => s.flush_right(at(boxes, below), &"++"[..cell.waiting.into()], theme.faint),
        }
        if self.series[seat].notes.frames.contains_key(&cell.number) {
            s.pen(below).put("*", theme.accent);
        }
        if let Some((left, stayed)) = cell.leave().filter(|_| !area.is_empty()) {
            let style = if stayed.is_empty() { PLAIN } else { theme.bad.not_bold() };
            thumbnail(s, area.middle(7, area.height), left, stayed, style);
        }
    }

    /// Returns the columns that the boxes took.
    fn marks(&self, s: &mut Surface, area: Rect, seat: Seat, cell: &Cell) -> Rect {
        let (theme, boxes) = (s.theme, cell.boxes());
        let cursor =
            self.cursor.filter(|(place, _)| self.focus == Some(seat) && place.frame == cell.number);
        // Each box is two columns, or three where there is room, and the last is followed by a blank.
        let pitch = if area.width > 3 * cells(boxes.len()) { 3 } else { 2 };
        let across = (pitch * cells(boxes.len()) + 1).min(area.width);
        let mut marks = area.middle(across, area.height);
        let taken = Rect { width: pitch * cells(boxes.len()), ..marks };
        let struck = boxes.len() == 2 && boxes[0].0 == boxes[1].0;
        s.target(area, Target::Box(seat, Place::first_in(cell.number)));
        let mut circled = Vec::new();
        for (index, &(ball, mark)) in boxes.iter().enumerate() {
            let place = Place { frame: cell.number, ball };
            let mut spot = marks.cut_left(pitch);
            s.target(Rect { width: area.right() - spot.x, ..spot }, Target::Box(seat, place));
            let selected = cursor.filter(|(at, _)| *at == place && !(struck && index == 0));
            let style = selected
                .map(|(_, style)| style)
                .or(mark.map(|mark| theme.mark(mark)))
                .unwrap_or(PLAIN);
            let text = mark
                .map(|mark| glyph(mark, s.charset))
                .or(selected.map(|_| "_".into()))
                .unwrap_or_default();
            if selected.is_some() {
                s.pen(Rect { x: spot.right() - 2, width: 2, ..spot }).column(2, "", style);
            }
            if text.is_ascii() {
                s.flush_right(spot, &text, style);
            } else {
                circled.push((Rect { width: 2, ..spot.cut_right(1) }, text, style));
            }
        }
        // Last, since each takes the blank that begins the next box.
        for (spot, text, style) in circled {
            s.pen(spot).put(&format!("{text} "), style);
        }
        if cell.missed {
            s.centred(area, "··", theme.faint);
        }
        taken
    }
}

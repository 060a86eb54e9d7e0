//! A scoresheet to print.

use std::{
    fmt::Write as _,
    io::{self, Write},
};

use super::selection::Selection;
use crate::{
    present::sheet::{
        FrameCell, ResultsTable, RowBody, RowKind, ScoresheetRow, format_totals, is_whole_series,
        remarks,
    },
    rules::{FrameNumber, Mark, Pins, Place},
    series::{Seat, Series, Totals},
    text::{clip_to_width, wrap},
};

// These lengths are in pixels.
const MARGIN: u32 = 24;
const NAME_WIDTH: u32 = 132;
const FRAME_WIDTH: u32 = 60;
const BOX_SIZE: u32 = 26;
const TENTH_WIDTH: u32 = 3 * BOX_SIZE;
const TOTAL_WIDTH: u32 = 66;
const ROW_HEIGHT: u32 = 92;
const FRAMES_END: u32 = MARGIN + NAME_WIDTH + 9 * FRAME_WIDTH + TENTH_WIDTH;
const WIDTH: u32 = FRAMES_END + TOTAL_WIDTH + MARGIN;

const MOST_RESULT_COLUMNS: usize = 9;

// These are the most characters that fit on a line of each kind.
const TITLE_LENGTH: usize = 76;
const NOTE_LENGTH: usize = 130;
const GAME_LABEL_LENGTH: usize = 100;
const RESULT_LABEL_LENGTH: usize = 26;
const NAME_LENGTH: usize = 13;
const THROWER_LENGTH: usize = 9;

const MOST_NAME_LINES: usize = 4;
const NAME_LINE_HEIGHT: u32 = 18;

const STYLE: &str = "\
text{font-family:Helvetica,Arial,sans-serif;font-size:15px;fill:#111;text-anchor:middle}\
.title{font-size:19px;font-weight:bold;text-anchor:start}\
.label{font-size:14px;font-weight:bold;text-anchor:start}\
.note{font-size:11px;fill:#555;text-anchor:start}\
.name{font-size:14px;text-anchor:start}.won{font-weight:bold;text-decoration:underline}\
.small{font-size:11px;fill:#555}.total{font-size:18px}.final{font-size:22px;font-weight:bold}\
.frame{fill:none;stroke:#111}.box{fill:none;stroke:#999;stroke-width:.6}\
.split{fill:none;stroke:#b00;stroke-width:1.4}\
.down{fill:#ccc}.made{fill:#fff;stroke:#111}.stood{fill:#111;stroke:#111}";

/// The drawing so far, and how far down it has come.
struct Drawing {
    svg: String,
    y: u32,
}

/// Writes one picture, with the selected series one below another.
pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let mut page = Drawing { svg: String::new(), y: MARGIN };
    for (series, seats) in selected {
        page.draw_series(series, seats);
    }
    page.draw_note(
        "Pins: a ring stood after the first ball; a solid pin was still standing at the end.",
    );
    let Drawing { svg, y } = page;
    let height = y + MARGIN;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}">"#
    )?;
    writeln!(out, "<style>{STYLE}</style>")?;
    writeln!(out, r##"<rect width="{WIDTH}" height="{height}" fill="#fff"/>{svg}</svg>"##)
}

/// Returns the left edge and the width of a frame's cell.
fn frame_span(frame: FrameNumber) -> (u32, u32) {
    let width = if frame == FrameNumber::TENTH { TENTH_WIDTH } else { FRAME_WIDTH };
    (MARGIN + NAME_WIDTH + FRAME_WIDTH * u32::from(frame.get() - 1), width)
}

fn result_column_x(column: u32) -> u32 {
    MARGIN + 2 * NAME_WIDTH + FRAME_WIDTH * column
}

impl Drawing {
    /// Draws text with its baseline `y_offset` below the point that the drawing has reached.
    fn draw_text(&mut self, class: &str, x: u32, y_offset: u32, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let y = self.y + y_offset;
        let _ = writeln!(self.svg, r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#);
    }

    fn draw_rect(&mut self, class: &str, x: u32, width: u32, height: u32) {
        let svg = &mut self.svg;
        let y = self.y;
        let _ = writeln!(
            svg,
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        );
    }

    fn draw_circle(&mut self, class: &str, x: u32, y_offset: u32, radius: f32) {
        let y = self.y + y_offset;
        let _ = writeln!(self.svg, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#);
    }

    fn draw_note(&mut self, text: &str) {
        for line in wrap(text, NOTE_LENGTH) {
            self.draw_text("note", MARGIN, 14, line);
            self.y += 15;
        }
    }

    fn draw_series(&mut self, series: &Series, seats: &[Seat]) {
        for line in wrap(&series.heading(), TITLE_LENGTH) {
            self.draw_text("title", MARGIN, 18, line);
            self.y += 24;
        }
        if let Some(note) = &series.details().note {
            self.draw_note(note.as_str());
        }
        for lineup in seats.chunk_by(|a, b| (a.game, a.team) == (b.game, b.team)) {
            self.draw_lineup(series, lineup);
        }
        let games: Vec<_> =
            series.games_begun().filter(|&game| series.is_scheduled(game)).collect();
        if is_whole_series(series, seats) && (games.len() > 1 || series.is_match()) {
            self.draw_results(&ResultsTable::of_bowlers(series, &games));
        }
        self.y += MARGIN;
    }

    /// Draws one team's game: a label, the frames' numbers, a row for each seat, and their remarks.
    fn draw_lineup(&mut self, series: &Series, lineup: &[Seat]) {
        let Seat { game, team, .. } = lineup[0];
        let mut label = format!("Game {game}");
        if series.is_league() {
            let team_score = format_totals(series.team_totals(team, game));
            let _ = write!(label, " · {} · {team_score}", series.team_name(team));
        }
        self.draw_text("label", MARGIN, 22, &clip_to_width(&label, GAME_LABEL_LENGTH));
        self.y += 28;
        self.draw_frame_numbers();
        if let [seat] = *lineup
            && !series[seat].throwers.order().is_empty()
        {
            self.draw_baker_throwers(series, seat);
        }
        for &seat in lineup {
            self.draw_row(&ScoresheetRow::of(series, seat));
        }
        for &seat in lineup {
            let remarks = remarks(series, seat);
            if !remarks.is_empty() {
                self.draw_note(&format!("{}: {}", series.bowler(seat), remarks.join("; ")));
            }
        }
    }

    fn draw_frame_numbers(&mut self) {
        for frame in FrameNumber::all() {
            let (x, width) = frame_span(frame);
            self.draw_text("small", x + width / 2, 8, &frame.to_string());
        }
        self.y += 12;
    }

    /// Writes over each frame of a Baker game who threw it.
    fn draw_baker_throwers(&mut self, series: &Series, seat: Seat) {
        for frame in FrameNumber::all() {
            let (x, width) = frame_span(frame);
            let thrower = series.thrower(seat, Place::first_in(frame));
            self.draw_text(
                "small",
                x + width / 2,
                9,
                &clip_to_width(thrower.as_str(), THROWER_LENGTH),
            );
        }
        self.y += 14;
    }

    /// Draws the table of results. Of a long series it has the last games, and the totals of all.
    fn draw_results(&mut self, results: &ResultsTable) {
        let skipped = results.headings.len().saturating_sub(MOST_RESULT_COLUMNS);
        self.y += 14;
        self.draw_text("label", MARGIN, 14, "Series");
        for (column, heading) in (0..).zip(&results.headings[skipped..]) {
            self.draw_text("small", result_column_x(column), 14, heading);
        }
        for row in &results.rows {
            self.y += 20;
            let class = if matches!(row.kind, RowKind::Team(_)) { "label" } else { "name" };
            self.draw_text(class, MARGIN, 14, &clip_to_width(&row.label, RESULT_LABEL_LENGTH));
            for (column, cell) in (0..).zip(row.cells.iter().skip(skipped)) {
                self.draw_text(
                    if cell.wins { "won" } else { "mark" },
                    result_column_x(column),
                    14,
                    &cell.text,
                );
            }
        }
        self.y += 20;
    }

    fn draw_row(&mut self, row: &ScoresheetRow) {
        self.draw_rect("frame", MARGIN, WIDTH - 2 * MARGIN, ROW_HEIGHT);
        self.draw_rect("frame", MARGIN + NAME_WIDTH, FRAMES_END - MARGIN - NAME_WIDTH, ROW_HEIGHT);
        let lines: Vec<_> =
            wrap(&row.name, NAME_LENGTH).into_iter().take(MOST_NAME_LINES).collect();
        let first_baseline = ROW_HEIGHT / 2 + 14 - NAME_LINE_HEIGHT / 2 * lines.len() as u32;
        for (index, line) in (0..).zip(&lines) {
            self.draw_text("label", MARGIN + 8, first_baseline + NAME_LINE_HEIGHT * index, line);
        }
        match &row.body {
            RowBody::Frames(cells) => {
                for cell in cells {
                    self.draw_cell(cell);
                }
            }
            RowBody::Banner(text) => self.draw_text(
                "mark",
                (MARGIN + NAME_WIDTH + FRAMES_END) / 2,
                ROW_HEIGHT / 2 + 5,
                text,
            ),
        }
        self.draw_score(row.totals);
        self.y += ROW_HEIGHT;
    }

    fn draw_score(&mut self, totals: Totals) {
        let middle = FRAMES_END + TOTAL_WIDTH / 2;
        self.draw_text("final", middle, ROW_HEIGHT / 2 + 6, &totals.scratch.to_string());
        if !totals.is_final() {
            self.draw_text("small", middle, ROW_HEIGHT / 2 + 24, "so far");
        } else if totals.handicap != 0 {
            self.draw_text(
                "small",
                middle,
                ROW_HEIGHT / 2 + 24,
                &format!("{:+} = {}", totals.handicap, totals.with_handicap()),
            );
        }
    }

    fn draw_cell(&mut self, cell: &FrameCell) {
        let (x, width) = frame_span(cell.number);
        let boxes = cell.boxes();
        self.draw_rect("frame", x, width, ROW_HEIGHT);
        for (from_right, (_, mark)) in (1..).zip(boxes.iter().rev()) {
            let left = x + width - BOX_SIZE * from_right;
            if from_right == 1 || boxes.len() == 3 {
                self.draw_rect("box", left, BOX_SIZE, BOX_SIZE);
            }
            match mark {
                Some(Mark::Split(count)) => {
                    self.draw_circle("split", left + BOX_SIZE / 2, BOX_SIZE / 2, 10.0);
                    self.draw_text("mark", left + BOX_SIZE / 2, 18, &count.to_string());
                }
                Some(mark) => self.draw_text("mark", left + BOX_SIZE / 2, 18, &mark.to_string()),
                None => {}
            }
        }
        if let Some(total) = cell.total {
            self.draw_text("total", x + width / 2, 48, &total.to_string());
        }
        if let Some((leave, still_standing)) = cell.leave() {
            self.draw_leave(x + width / 2, leave, still_standing);
        }
    }

    /// Draws a small rack at the foot of a frame, centred on `middle`.
    fn draw_leave(&mut self, middle: u32, leave: Pins, still_standing: Pins) {
        for pin in Pins::ALL.iter() {
            let (class, radius) = match (leave.contains(pin), still_standing.contains(pin)) {
                (_, true) => ("stood", 2.8),
                (true, false) => ("made", 2.8),
                (false, false) => ("down", 1.3),
            };
            let x = middle - 15 + 5 * u32::from(pin.column());
            self.draw_circle(class, x, 84 - 8 * u32::from(pin.row()), radius);
        }
    }
}

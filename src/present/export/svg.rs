//! A scoresheet to print.

use std::{
    fmt::Write as _,
    io::{self, Write},
};

use super::Selection;
use crate::{
    present::sheet::{Body, Cell, Results, Row, RowKind, remarks, sum},
    rules::{FrameNumber, Mark, Pins, Place},
    series::{Seat, Series},
    text::{clip, wrap},
};

const MARGIN: u32 = 24;
const NAME: u32 = 132;
const FRAME: u32 = 60;
const BOX: u32 = 26;
const TENTH: u32 = 3 * BOX;
const TOTAL: u32 = 66;
const ROW: u32 = 92;
const FRAMES_END: u32 = MARGIN + NAME + 9 * FRAME + TENTH;
const WIDTH: u32 = FRAMES_END + TOTAL + MARGIN;

const RESULT_COLUMNS: usize = 9;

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

pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let mut page = Drawing { svg: String::new(), y: MARGIN };
    for (series, seats) in selected {
        page.series(series, seats);
    }
    page.note(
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

fn frame_span(frame: FrameNumber) -> (u32, u32) {
    let width = if frame == FrameNumber::TENTH { TENTH } else { FRAME };
    (MARGIN + NAME + FRAME * u32::from(frame.get() - 1), width)
}

impl Drawing {
    fn text(&mut self, class: &str, x: u32, below: u32, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let y = self.y + below;
        let _ = writeln!(self.svg, r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#);
    }

    fn rect(&mut self, class: &str, x: u32, width: u32, height: u32) {
        let svg = &mut self.svg;
        let y = self.y;
        let _ = writeln!(
            svg,
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        );
    }

    fn circle(&mut self, class: &str, x: u32, below: u32, radius: f32) {
        let y = self.y + below;
        let _ = writeln!(self.svg, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#);
    }

    fn note(&mut self, text: &str) {
        for line in wrap(text, 130) {
            self.text("note", MARGIN, 14, line);
            self.y += 15;
        }
    }

    fn series(&mut self, series: &Series, seats: &[Seat]) {
        for line in wrap(&series.heading(), 76) {
            self.text("title", MARGIN, 18, line);
            self.y += 24;
        }
        if let Some(note) = &series.details.note {
            self.note(note.as_str());
        }
        for lineup in seats.chunk_by(|a, b| (a.game, a.team) == (b.game, b.team)) {
            let Seat { game, team, .. } = lineup[0];
            let mut label = format!("Game {game}");
            if series.is_league() {
                let _ = write!(
                    label,
                    " · {} · {}",
                    series.team_name(team),
                    sum(series.team_totals(team, game))
                );
            }
            self.text("label", MARGIN, 22, &clip(&label, 100));
            self.y += 28;
            for frame in FrameNumber::all() {
                let (x, width) = frame_span(frame);
                self.text("small", x + width / 2, 8, &frame.to_string());
            }
            self.y += 12;
            if let [seat] = *lineup
                && !series[seat].throwers.order().is_empty()
            {
                for frame in FrameNumber::all() {
                    let (x, width) = frame_span(frame);
                    self.text(
                        "small",
                        x + width / 2,
                        9,
                        &clip(series.thrower(seat, Place::first_in(frame)).as_str(), 9),
                    );
                }
                self.y += 14;
            }
            for &seat in lineup {
                self.row(&Row::of(series, seat));
            }
            for &seat in lineup {
                let remarks = remarks(series, seat);
                if !remarks.is_empty() {
                    self.note(&format!("{}: {}", series.bowler(seat), remarks.join("; ")));
                }
            }
        }
        let games: Vec<_> =
            series.games_begun().filter(|&game| series.is_scheduled(game)).collect();
        let is_whole = series.seats().filter(|&seat| series.has_score(seat)).count() == seats.len();
        if is_whole && (games.len() > 1 || series.is_match()) {
            self.results(&Results::of_bowlers(series, &games));
        }
        self.y += MARGIN;
    }

    /// Of a long series it has the last games, and the totals of all.
    fn results(&mut self, results: &Results) {
        let skipped = results.headings.len().saturating_sub(RESULT_COLUMNS);
        let across = |column: u32| MARGIN + 2 * NAME + FRAME * column;
        self.y += 14;
        self.text("label", MARGIN, 14, "Series");
        for (column, heading) in (0..).zip(&results.headings[skipped..]) {
            self.text("small", across(column), 14, heading);
        }
        for row in &results.rows {
            self.y += 20;
            let class = if matches!(row.kind, RowKind::Team(_)) { "label" } else { "name" };
            self.text(class, MARGIN, 14, &clip(&row.label, 26));
            for (column, cell) in (0..).zip(row.cells.iter().skip(skipped)) {
                self.text(if cell.wins { "won" } else { "mark" }, across(column), 14, &cell.text);
            }
        }
        self.y += 20;
    }

    fn row(&mut self, row: &Row) {
        self.rect("frame", MARGIN, WIDTH - 2 * MARGIN, ROW);
        self.rect("frame", MARGIN + NAME, FRAMES_END - MARGIN - NAME, ROW);
        let lines: Vec<_> = wrap(&row.name, 13).into_iter().take(4).collect();
        for (at, line) in (0..).zip(&lines) {
            self.text("label", MARGIN + 8, ROW / 2 + 14 + 18 * at - 9 * lines.len() as u32, line);
        }
        match &row.body {
            Body::Frames(cells) => cells.iter().for_each(|cell| self.cell(cell)),
            Body::Banner(text) => {
                self.text("mark", (MARGIN + NAME + FRAMES_END) / 2, ROW / 2 + 5, text)
            }
        }
        let middle = FRAMES_END + TOTAL / 2;
        let totals = row.totals;
        self.text("final", middle, ROW / 2 + 6, &totals.scratch.to_string());
        if !totals.is_final() {
            self.text("small", middle, ROW / 2 + 24, "so far");
        } else if totals.handicap != 0 {
            self.text(
                "small",
                middle,
                ROW / 2 + 24,
                &format!("{:+} = {}", totals.handicap, totals.with_handicap()),
            );
        }
        self.y += ROW;
    }

    fn cell(&mut self, cell: &Cell) {
        let ((x, width), boxes) = (frame_span(cell.number), cell.boxes());
        self.rect("frame", x, width, ROW);
        for (from_right, (_, mark)) in (1..).zip(boxes.iter().rev()) {
            let left = x + width - BOX * from_right;
            if from_right == 1 || boxes.len() == 3 {
                self.rect("box", left, BOX, BOX);
            }
            match mark {
                Some(Mark::Split(count)) => {
                    self.circle("split", left + BOX / 2, BOX / 2, 10.0);
                    self.text("mark", left + BOX / 2, 18, &count.to_string());
                }
                Some(mark) => self.text("mark", left + BOX / 2, 18, &mark.to_string()),
                None => {}
            }
        }
        if let Some(total) = cell.total {
            self.text("total", x + width / 2, 48, &total.to_string());
        }
        let Some((left, stayed)) = cell.leave() else { return };
        for pin in Pins::ALL.iter() {
            let (class, radius) = match (left.contains(pin), stayed.contains(pin)) {
                (_, true) => ("stood", 2.8),
                (true, false) => ("made", 2.8),
                (false, false) => ("down", 1.3),
            };
            let across = x + width / 2 - 15 + 5 * u32::from(pin.column());
            self.circle(class, across, 84 - 8 * u32::from(pin.row()), radius);
        }
    }
}

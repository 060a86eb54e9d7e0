//! The scoresheet as plain text.

use std::fmt::Write;

use super::{
    recap::recap,
    remarks::{format_totals, remarks},
    row::{FrameCell, RowBody, ScoresheetRow, mark_glyph},
};
use crate::{
    rules::FrameNumber,
    series::{Seat, Series, Totals},
    text::{Charset, display_width, pad_to_width},
};

const LONGEST_NAME: usize = 20;
/// The width of all ten frames, with the lines between them.
const FRAMES_WIDTH: usize = 61;

/// Which of a grid's horizontal lines is being drawn.
#[derive(Clone, Copy, PartialEq)]
enum Border {
    Top,
    BetweenRows,
    Bottom,
}

/// Draws rows in a ruled grid. Each row has a line of marks over a line of running totals.
pub fn text_grid(rows: &[ScoresheetRow], charset: Charset) -> String {
    let name_width =
        rows.iter().map(|row| display_width(&row.name)).max().unwrap_or(0).min(LONGEST_NAME);
    let mut text = border_line(Border::Top, name_width);
    for (index, row) in rows.iter().enumerate() {
        if index > 0 {
            text += &border_line(Border::BetweenRows, name_width);
        }
        text += &row_lines(row, name_width, charset);
    }
    text += &border_line(Border::Bottom, name_width);
    charset.substitute_symbols(&text).into_owned()
}

/// Draws a horizontal line of the grid. The top one carries the frames' numbers.
fn border_line(border: Border, name_width: usize) -> String {
    let (left, joint, right) = match border {
        Border::Top => ("╭", "┬", "╮"),
        Border::BetweenRows => ("├", "┼", "┤"),
        Border::Bottom => ("╰", "┴", "╯"),
    };
    let mut segments = Vec::new();
    if name_width > 0 {
        segments.push("─".repeat(name_width + 2));
    }
    for frame in FrameNumber::all() {
        let label = if border == Border::Top { frame.to_string() } else { String::new() };
        segments.push(format!("{label:─^0$}", cell_width(frame)));
    }
    format!("{left}{}{right}\n", segments.join(joint))
}

fn row_lines(row: &ScoresheetRow, name_width: usize, charset: Charset) -> String {
    let [upper, lower] = match &row.body {
        RowBody::Frames(cells) => [
            cells.each_ref().map(|cell| marks_text(cell, charset)).join("│"),
            cells.each_ref().map(running_total_text).join("│"),
        ],
        RowBody::Banner(banner) => [
            format!("{banner:^FRAMES_WIDTH$}"),
            format!("{:>1$} ", row.totals.scratch, FRAMES_WIDTH - 1),
        ],
    };
    let name = name_cell(&row.name, name_width);
    let blank = name_cell("", name_width);
    let [upper_note, lower_note] = margin_notes(row.totals);
    format!("{name}│{upper}│{upper_note}\n{blank}│{lower}│{lower_note}\n")
}

/// Draws a cell of the column of names. A grid without names has no such column.
fn name_cell(name: &str, name_width: usize) -> String {
    if name_width > 0 { format!("│ {} ", pad_to_width(name, name_width)) } else { String::new() }
}

/// Returns what follows each of a row's two lines: the maximum of an unfinished game, or the
/// handicap of a finished one.
fn margin_notes(totals: Totals) -> [String; 2] {
    if !totals.is_final() {
        [String::new(), format!(" max {}", totals.max)]
    } else if totals.handicap != 0 {
        [format!(" {:+}", totals.handicap), format!(" {}", totals.with_handicap())]
    } else {
        [String::new(), String::new()]
    }
}

fn cell_width(frame: FrameNumber) -> usize {
    if frame == FrameNumber::TENTH { 7 } else { 5 }
}

fn marks_text(cell: &FrameCell, charset: Charset) -> String {
    let mut text = String::new();
    for (_, mark) in cell.boxes() {
        let symbol = mark.map(|mark| mark_glyph(mark, charset)).unwrap_or_default();
        let _ = write!(text, "{symbol:>2}");
    }
    text + " "
}

/// Writes a frame's running total, or a `+` for each bonus throw that it is waiting for.
fn running_total_text(cell: &FrameCell) -> String {
    let text = match cell.total {
        Some(total) => total.to_string(),
        None => "+".repeat(cell.bonus_throws_due.into()),
    };
    format!("{text:>0$} ", cell_width(cell.number) - 1)
}

/// Whether `seats`, chosen from those that have a score, are all of them.
pub fn is_whole_series(series: &Series, seats: &[Seat]) -> bool {
    series.seats().filter(|&seat| series.has_score(seat)).count() == seats.len()
}

/// Draws the scoresheets of some of a series' seats, which must be in order. The whole of a series
/// ends with its recap.
pub fn series_text(series: &Series, seats: &[Seat], charset: Charset) -> String {
    let mut text = series.heading() + "\n";
    if let Some(note) = &series.details().note {
        let _ = writeln!(text, "{note}");
    }
    let is_whole = is_whole_series(series, seats);
    for lineup in seats.chunk_by(|a, b| (a.game, a.team) == (b.game, b.team)) {
        let Seat { game, team, .. } = lineup[0];
        let _ = write!(text, "\nGame {game}");
        if series.is_league() && is_whole {
            let team_score = format_totals(series.team_totals(team, game));
            let _ = write!(text, " · {} {team_score}", series.team_name(team));
        }
        text += "\n";
        text += &lineup_text(series, lineup, charset);
    }
    if is_whole && seats.len() > 1 {
        text += "\n";
        // The recap's first line is the heading, which is already at the top.
        for line in recap(series, None, None).iter().skip(1) {
            let _ = writeln!(text, "{line}");
        }
    }
    charset.substitute_symbols(&text).into_owned()
}

/// Draws one team's game, with each bowler's remarks below it.
fn lineup_text(series: &Series, lineup: &[Seat], charset: Charset) -> String {
    let rows: Vec<_> = lineup.iter().map(|&seat| ScoresheetRow::of(series, seat)).collect();
    let mut text = text_grid(&rows, charset);
    for &seat in lineup {
        let remarks = remarks(series, seat);
        if !remarks.is_empty() {
            let _ = writeln!(text, "  {}: {}", series.bowler(seat), remarks.join("; "));
        }
    }
    text
}

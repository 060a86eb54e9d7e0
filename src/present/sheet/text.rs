//! The scoresheet as plain text.

use std::fmt::Write;

use super::{Body, Cell, Row, glyph, recap, remarks, sum};
use crate::{
    rules::FrameNumber,
    series::{Seat, Series},
    text::{Charset, pad, width},
};

const LONGEST_NAME: usize = 20;

fn cell_width(frame: FrameNumber) -> usize {
    if frame == FrameNumber::TENTH { 7 } else { 5 }
}

fn marks(cell: &Cell, charset: Charset) -> String {
    let each = cell.boxes().into_iter().map(|(_, mark)| mark.map(|mark| glyph(mark, charset)));
    each.map(|glyph| format!("{:>2}", glyph.unwrap_or_default())).collect::<String>() + " "
}

fn total(cell: &Cell) -> String {
    let text = cell.total.map_or("+".repeat(cell.waiting.into()), |total| total.to_string());
    format!("{text:>0$} ", cell_width(cell.number) - 1)
}

/// Rows in a ruled grid, each followed by its score.
pub fn grid(rows: &[Row], charset: Charset) -> String {
    let names = rows.iter().map(|row| width(&row.name)).max().unwrap_or(0).min(LONGEST_NAME);
    let rule = |[left, joint, right]: [&str; 3], label: fn(FrameNumber) -> String| {
        let frames =
            FrameNumber::all().map(|frame| format!("{:─^1$}", label(frame), cell_width(frame)));
        let cells = (names > 0).then(|| "─".repeat(names + 2)).into_iter().chain(frames);
        format!("{left}{}{right}\n", cells.collect::<Vec<_>>().join(joint))
    };
    let mut out = rule(["╭", "┬", "╮"], |frame| frame.to_string());
    for (at, row) in rows.iter().enumerate() {
        if at > 0 {
            out += &rule(["├", "┼", "┤"], |_| String::new());
        }
        let [upper, lower] = match &row.body {
            Body::Frames(cells) => [
                cells.each_ref().map(|cell| marks(cell, charset)).join("│"),
                cells.each_ref().map(total).join("│"),
            ],
            Body::Banner(text) => [format!("{text:^61}"), format!("{:>60} ", row.totals.scratch)],
        };
        let (over, under) = match row.totals {
            totals if !totals.is_final() => (String::new(), format!(" max {}", totals.max)),
            totals if totals.handicap != 0 => {
                (format!(" {:+}", totals.handicap), format!(" {}", totals.with_handicap()))
            }
            _ => Default::default(),
        };
        for (name, line, beside) in [(row.name.as_str(), upper, over), ("", lower, under)] {
            let name = if names > 0 { format!("│ {} ", pad(name, names)) } else { String::new() };
            let _ = writeln!(out, "{name}│{line}│{beside}");
        }
    }
    charset.spell(&(out + &rule(["╰", "┴", "╯"], |_| String::new()))).into_owned()
}

/// The scoresheets of some of a series' seats, which must be in order. The whole of a series ends
/// with its recap.
pub fn series_text(series: &Series, seats: &[Seat], charset: Charset) -> String {
    let mut out = series.heading() + "\n";
    out.extend(series.details.note.iter().map(|note| format!("{note}\n")));
    let whole = series.seats().filter(|&seat| series.has_score(seat)).count() == seats.len();
    for lineup in seats.chunk_by(|a, b| (a.game, a.team) == (b.game, b.team)) {
        let Seat { game, team, .. } = lineup[0];
        let _ = write!(out, "\nGame {game}");
        if series.is_league() && whole {
            let _ = write!(
                out,
                " · {} {}",
                series.team_name(team),
                sum(series.team_totals(team, game))
            );
        }
        out += "\n";
        out +=
            &grid(&lineup.iter().map(|&seat| Row::of(series, seat)).collect::<Vec<_>>(), charset);
        for &seat in lineup {
            let remarks = remarks(series, seat);
            if !remarks.is_empty() {
                let _ = writeln!(out, "  {}: {}", series.bowler(seat), remarks.join("; "));
            }
        }
    }
    if whole && seats.len() > 1 {
        out += "\n";
        out.extend(recap(series, None, None).into_iter().skip(1).map(|line| line + "\n"));
    }
    charset.spell(&out).into_owned()
}

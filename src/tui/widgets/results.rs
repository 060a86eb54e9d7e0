//! A table of results.

use ratatui::layout::Rect;

use crate::{
    present::sheet::{Results, RowKind},
    tui::{
        surface::{Cut, Surface, cells, span},
        theme::PLAIN,
    },
};

const COLUMN: u16 = 7;

/// The columns that the whole table would take.
pub fn width(results: &Results) -> u16 {
    labels(results).saturating_add(COLUMN.saturating_mul(cells(results.headings.len())))
}

fn labels(results: &Results) -> u16 {
    results.rows.iter().map(|row| span(&row.label) + 1).max().unwrap_or(0).min(24)
}

/// Draws at the top of `area`, which gives those rows up. The earliest games give way if it is narrow.
pub fn view(s: &mut Surface, area: &mut Rect, results: &Results) {
    let theme = s.theme;
    let all = results.headings.len();
    let shown = all.min((area.width.saturating_sub(labels(results).min(14)) / COLUMN).into());
    let label = labels(results).min(area.width - COLUMN * cells(shown));
    let mut pen = s.pen(area.cut_top(1));
    pen.gap(label);
    for heading in &results.headings[all - shown..] {
        pen.figure(COLUMN, heading, theme.faint);
    }
    for row in results.rows.iter().take(area.height.into()) {
        let style = match row.kind {
            RowKind::Bowler(_) => PLAIN,
            RowKind::Handicap => theme.faint,
            RowKind::Team(_) => theme.strong,
        };
        let mut pen = s.line(area);
        pen.column(label, &row.label, style);
        for cell in row.cells.iter().skip(all - shown) {
            match cell.wins {
                true => pen.figure(COLUMN, &format!("✓ {}", cell.text), theme.good),
                false => pen.figure(COLUMN, &cell.text, style),
            };
        }
    }
}

//! A typed table on the screen, with a selected row and headings to sort by.

use std::ops::Range;

use ratatui::widgets::{self, HighlightSpacing, Row, TableState};

use super::list::scrollbar;
use crate::{
    present::{
        Align, Table,
        sheet::{Results, RowKind},
    },
    text::clip,
    tui::ui::*,
};

const GAP: u16 = 2;
/// Words are cut short to make room for figures, but no shorter than this.
const NARROWEST_WORDS: u16 = 16;

/// It fills the inside of a box, margins included.
pub struct TableView<'a> {
    pub ui: &'a Ui<'a>,
    pub table: &'a Table,
    pub selected: Option<usize>,
    pub sorted: Option<usize>,
    /// What a click on the first row is, where several tables share one selection. With none,
    /// rows cannot be clicked.
    pub first_row: Option<usize>,
}

impl<'a> TableView<'a> {
    pub fn new(ui: &'a Ui, table: &'a Table) -> TableView<'a> {
        TableView { ui, table, selected: None, sorted: None, first_row: None }
    }

    pub fn selecting(self, selected: usize) -> TableView<'a> {
        TableView { selected: Some(selected), first_row: Some(0), ..self }
    }

    /// The rows that are in view, and what is free to the right of them.
    pub fn beside(&self, area: Rect) -> (Range<usize>, Rect) {
        let taken =
            self.columns(area.width + GAP).iter().map(|&(_, width)| width + GAP).sum::<u16>();
        let [_, rows] = vertical![==self.table.headings().is_some().into(), *=1].areas(area);
        let [_, free] = horizontal![==taken, *=1].areas(rows);
        (window(self.table.rows.len(), self.selected.unwrap_or(0), rows.height.into()), free)
    }

    fn is_left(&self, column: usize) -> bool {
        self.table.columns[column].align == Align::Left
    }

    /// The widths of the columns that fit, each with its index. The last go first, but never the
    /// one that is sorted by.
    fn columns(&self, room: u16) -> Vec<(usize, u16)> {
        let mut columns: Vec<_> = self.table.widths().into_iter().map(cells).enumerate().collect();
        let least = |&(at, width): &(usize, u16)| {
            if self.is_left(at) { width.min(NARROWEST_WORDS) } else { width }
        };
        while columns.len() > 1 && columns.iter().map(|own| least(own) + GAP).sum::<u16>() > room {
            columns
                .remove(columns.iter().rposition(|&(at, _)| Some(at) != self.sorted).unwrap_or(0));
        }
        while columns.iter().map(|&(_, width)| width + GAP).sum::<u16>() > room {
            match columns.iter_mut().filter(|own| own.1 > least(own)).max_by_key(|own| own.1) {
                Some((_, widest)) => *widest -= 1,
                None => break,
            }
        }
        columns
    }

    fn cell(&self, (column, width): (usize, u16), text: &str, style: Style) -> Line<'static> {
        let line = Line::from(clip(text, width.into()).into_owned().set_style(style));
        if self.is_left(column) { line } else { line.right_aligned() }
    }
}

impl Widget for TableView<'_> {
    fn render(self, inner: Rect, buf: &mut Buffer) {
        let (ui, table, theme) = (self.ui, self.table, self.ui.theme);
        let ((shown, free), area) = (self.beside(inner), inner.outer(Margin::new(1, 0)));
        let columns = self.columns(area.width);
        let mut x = area.x;
        for &(column, width) in &columns {
            ui.target(
                Rect { x, width: width + GAP, height: free.y - area.y, ..area },
                Target::Column(column),
            );
            x += width + GAP;
        }
        let body = Rect { y: free.y, height: free.height, ..area };
        for (at, row) in shown.clone().zip(body.rows()) {
            self.first_row.inspect(|first| ui.target(row, Target::Row(first + at)));
        }

        let style_of = |column| if column == 0 { theme.strong } else { PLAIN };
        let rows = table.rows[shown.clone()].iter().map(|row| {
            Row::new(
                columns.iter().map(|&own| self.cell(own, &row[own.0].to_string(), style_of(own.0))),
            )
        });
        let mut widget = widgets::Table::new(rows, columns.iter().map(|&(_, width)| width));
        if table.headings().is_some() {
            widget = widget.header(Row::new(columns.iter().map(|&own| {
                let style = if self.sorted == Some(own.0) { theme.accent } else { theme.faint };
                self.cell(own, &table.columns[own.0].heading, style)
            })));
        }
        let widget = widget.column_spacing(GAP).row_highlight_style(theme.selected);
        let widget = widget.highlight_symbol(" ").highlight_spacing(HighlightSpacing::Always);
        let mut state =
            TableState::new().with_selected(self.selected.map(|at| at.saturating_sub(shown.start)));
        widgets::StatefulWidget::render(
            widget,
            Rect { width: (x - area.x).min(area.width), ..area },
            buf,
            &mut state,
        );
        scrollbar(ui, shown, table.rows.len(), body, buf);
    }
}

const GAME: u16 = 7;

fn labels(results: &Results) -> u16 {
    results.rows.iter().map(|row| columns(&row.label) + 1).max().unwrap_or(0).min(24)
}

/// The columns that a whole table of results takes.
pub fn results_width(results: &Results) -> u16 {
    labels(results).saturating_add(GAME.saturating_mul(cells(results.headings.len())))
}

/// Each game's scores, with a tick for its winner. The earliest games give way if it is narrow.
pub fn results<'a>(ui: &Ui, results: &'a Results, width: u16) -> widgets::Table<'a> {
    let (theme, all) = (ui.theme, results.headings.len());
    let shown = all.min((width.saturating_sub(labels(results).min(14)) / GAME).into());
    let label = labels(results).min(width - GAME * cells(shown));
    let rows = results.rows.iter().map(|row| {
        let style = match row.kind {
            RowKind::Bowler(_) => PLAIN,
            RowKind::Handicap => theme.faint,
            RowKind::Team(_) => theme.strong,
        };
        let scores = row.cells.iter().skip(all - shown).map(|cell| match cell.wins {
            true => Line::styled(format!("✓ {}", cell.text), theme.good).right_aligned(),
            false => Line::raw(&cell.text).right_aligned(),
        });
        Row::new([clip(&row.label, label.into()).into()].into_iter().chain(scores)).style(style)
    });
    let headings = results.headings[all - shown..].iter().map(|own| Line::raw(own).right_aligned());
    let header = Row::new([Line::default()].into_iter().chain(headings)).style(theme.faint);
    widgets::Table::new(rows, [vec![label], vec![GAME; shown]].concat())
        .column_spacing(0)
        .header(header)
}

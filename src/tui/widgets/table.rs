//! A table that scrolls, with a selected row and headings to sort by.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::{
    present::{Align, Table},
    tui::{
        surface::{Cut, Surface, Target, cells, window},
        theme::PLAIN,
    },
};

const GAP: u16 = 2;
/// Words are cut short to make room for figures, but no shorter than this.
const NARROWEST_WORDS: u16 = 12;

pub struct TableView<'a> {
    pub table: &'a Table,
    pub selected: Option<usize>,
    pub sorted: Option<usize>,
    /// What a click on the first row is, where several tables share one selection. With none,
    /// rows cannot be clicked.
    pub first_row: Option<usize>,
}

/// Where a table was drawn.
pub struct Drawn {
    pub rows: Range<usize>,
    /// What is free to the right of those rows.
    pub beside: Rect,
}

impl<'a> TableView<'a> {
    pub fn new(table: &'a Table) -> TableView<'a> {
        TableView { table, selected: None, sorted: None, first_row: None }
    }

    pub fn selecting(table: &'a Table, selected: usize) -> TableView<'a> {
        TableView { selected: Some(selected), first_row: Some(0), ..TableView::new(table) }
    }

    fn is_left(&self, column: usize) -> bool {
        self.table.columns[column].align == Align::Left
    }

    /// The widths of the columns that fit, each with its index. The last go first, but never the
    /// one that is sorted by.
    fn columns(&self, room: u16) -> Vec<(usize, u16)> {
        let mut columns: Vec<_> =
            self.table.widths().into_iter().map(|width| cells(width) + GAP).enumerate().collect();
        let least = |&(at, width): &(usize, u16)| {
            if self.is_left(at) { width.min(NARROWEST_WORDS + GAP) } else { width }
        };
        while columns.len() > 1 && columns.iter().map(least).sum::<u16>() > room {
            let last = columns.iter().rposition(|&(at, _)| Some(at) != self.sorted).unwrap_or(0);
            columns.remove(last);
        }
        while columns.iter().map(|&(_, width)| width).sum::<u16>() > room {
            match columns
                .iter_mut()
                .filter(|column| column.1 > least(column))
                .max_by_key(|column| column.1)
            {
                Some((_, widest)) => *widest -= 1,
                None => break,
            }
        }
        columns
    }

    pub fn view(&self, s: &mut Surface, mut area: Rect) -> Drawn {
        let theme = s.theme;
        let columns = self.columns(area.width);
        let mut heading = area.cut_top(self.table.headings().is_some().into());
        let draw = |s: &mut Surface, cell: Rect, column: usize, text: &str, style| {
            s.fill(cell, ' ', style);
            if self.is_left(column) {
                s.pen(cell.padded(1)).put(text, style);
            } else {
                s.flush_right(cell.padded(1), text, style)
            }
        };
        for &(column, width) in &columns {
            let cell = heading.cut_left(width);
            let is_sorted = self.sorted == Some(column);
            draw(
                s,
                cell,
                column,
                &self.table.columns[column].heading,
                if is_sorted { theme.accent } else { theme.faint },
            );
            s.target(cell, Target::Column(column));
        }
        let all = self.table.rows.len();
        let mut beside = area;
        let rows = window(all, self.selected.unwrap_or(0), area.height.into());
        if rows.len() < all && heading.width >= 10 {
            s.flush_right(heading, &format!("{} more ", all - rows.len()), theme.faint);
        }
        for at in rows.clone() {
            let mut line = area.cut_top(1);
            if let Some(first) = self.first_row {
                s.target(line, Target::Row(first + at));
            }
            for &(column, width) in &columns {
                let style = match column {
                    _ if self.selected == Some(at) => theme.selected,
                    0 => theme.strong,
                    _ => PLAIN,
                };
                let text = self.table.rows[at][column].to_string();
                draw(s, line.cut_left(width), column, &text, style);
            }
        }
        beside.cut_left(columns.iter().map(|&(_, width)| width).sum());
        Drawn { rows, beside }
    }
}

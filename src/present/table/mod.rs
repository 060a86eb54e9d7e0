//! A table of typed cells, for the screen, text, CSV and web pages alike.

mod cell;

use std::fmt::Display;

pub use cell::Cell;

use crate::text::{display_width, join, pad_to_width};

/// Longer text is cut short, except on a web page and in CSV.
const WIDEST_CELL: usize = 64;

/// A table to be shown. Each row has a cell for each column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

/// A column's heading, and the side that its cells are set to.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: String,
    pub align: Align,
}

/// Text is set to the left, and figures to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// A table with a title, as one of several on a page or in a file.
pub struct TitledTable {
    pub title: String,
    pub table: Table,
}

impl Table {
    /// Starts a table that has a row for each item.
    pub fn of<T>(items: &[T]) -> TableBuilder<'_, T> {
        let table = Table { columns: Vec::new(), rows: vec![Vec::new(); items.len()] };
        TableBuilder { items, table }
    }

    /// Whether any column has a heading that is not blank.
    pub fn has_headings(&self) -> bool {
        self.columns.iter().any(|column| !column.heading.is_empty())
    }

    /// Returns the headings as a row, unless they are all blank.
    pub fn heading_row(&self) -> Option<Vec<Cell>> {
        if !self.has_headings() {
            return None;
        }
        Some(self.columns.iter().map(|column| Cell::Text(column.heading.clone())).collect())
    }

    /// Returns the width that each column takes as text.
    pub fn column_widths(&self) -> Vec<usize> {
        (0..self.columns.len()).map(|index| self.width_of_column(index)).collect()
    }

    /// Writes the table as plain text, with its headings.
    pub fn lines(&self) -> Vec<String> {
        let widths = self.column_widths();
        self.heading_row().iter().chain(&self.rows).map(|row| self.line(row, &widths)).collect()
    }

    /// Writes the same lines without the headings, so that there is one for each row.
    pub fn row_lines(&self) -> Vec<String> {
        let widths = self.column_widths();
        self.rows.iter().map(|row| self.line(row, &widths)).collect()
    }

    fn width_of_column(&self, index: usize) -> usize {
        let heading_width = display_width(&self.columns[index].heading);
        let cell_widths = self.rows.iter().map(|row| display_width(&row[index].to_string()));
        cell_widths.fold(heading_width, usize::max).min(WIDEST_CELL)
    }

    fn line(&self, row: &[Cell], widths: &[usize]) -> String {
        let padded_cells = row.iter().enumerate().map(|(index, cell)| {
            let text = cell.to_string();
            match self.columns[index].align {
                Align::Left => pad_to_width(&text, widths[index]),
                Align::Right => format!("{text:>width$}", width = widths[index]),
            }
        });
        join(padded_cells, "  ").trim_end().into()
    }
}

/// Makes a table a column at a time, each from its heading and what it shows of an item.
pub struct TableBuilder<'a, T> {
    items: &'a [T],
    table: Table,
}

impl<'a, T> TableBuilder<'a, T> {
    pub fn column<C: Into<Cell>>(
        mut self,
        heading: &str,
        align: Align,
        cell_of: impl Fn(&'a T) -> C,
    ) -> Self {
        self.table.columns.push(Column { heading: heading.into(), align });
        for (row, item) in self.table.rows.iter_mut().zip(self.items) {
            row.push(cell_of(item).into());
        }
        self
    }

    /// Adds a column of text, set to the left.
    pub fn text_column<D: Display>(self, heading: &str, text_of: impl Fn(&'a T) -> D) -> Self {
        self.column(heading, Align::Left, |item| text_of(item).to_string())
    }

    /// Adds a column of cells of any kind, set to the right.
    pub fn figure_column<C: Into<Cell>>(self, heading: &str, cell_of: impl Fn(&'a T) -> C) -> Self {
        self.column(heading, Align::Right, cell_of)
    }

    /// Drops the column that was just added, unless it is wanted.
    pub fn only_if(mut self, is_wanted: bool) -> Self {
        if !is_wanted {
            self.table.columns.pop();
            for row in &mut self.table.rows {
                row.pop();
            }
        }
        self
    }

    pub fn build(self) -> Table {
        self.table
    }
}

#[cfg(test)]
mod tests;

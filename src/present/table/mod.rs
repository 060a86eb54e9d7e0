//! A table of typed cells, for the screen, text, CSV and web pages alike.

mod cell;

use std::fmt::Display;

pub use cell::Cell;

use crate::text::{listed, pad, width};

/// Longer words are cut short, except on a web page and in CSV.
const WIDEST_CELL: usize = 64;

/// Each row has a cell for each column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: String,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

pub struct Section {
    pub title: String,
    pub table: Table,
}

impl Table {
    /// Starts a table that has a row for each item.
    pub fn of<T>(items: &[T]) -> Builder<'_, T> {
        Builder { items, table: Table { columns: Vec::new(), rows: vec![Vec::new(); items.len()] } }
    }

    /// The headings as a row, unless they are all blank.
    pub fn headings(&self) -> Option<Vec<Cell>> {
        let all = self.columns.iter().map(|column| column.heading.as_str());
        all.clone().any(|heading| !heading.is_empty()).then(|| all.map(Cell::from).collect())
    }

    pub fn widths(&self) -> Vec<usize> {
        let widest = |(at, column): (usize, &Column)| {
            let cells = self.rows.iter().map(|row| width(&row[at].to_string()));
            cells.fold(width(&column.heading), usize::max).min(WIDEST_CELL)
        };
        self.columns.iter().enumerate().map(widest).collect()
    }

    /// As plain text.
    pub fn lines(&self) -> Vec<String> {
        let widths = self.widths();
        let aligned = |(at, cell): (usize, &Cell)| match self.columns[at].align {
            Align::Left => pad(&cell.to_string(), widths[at]),
            Align::Right => format!("{:>1$}", cell.to_string(), widths[at]),
        };
        let line = |row: &Vec<Cell>| listed(row.iter().enumerate().map(aligned), "  ");
        self.headings().iter().chain(&self.rows).map(|row| line(row).trim_end().into()).collect()
    }
}

/// Makes a table a column at a time, each from its heading and what it has for an item.
pub struct Builder<'a, T> {
    items: &'a [T],
    table: Table,
}

impl<'a, T> Builder<'a, T> {
    pub fn column<C: Into<Cell>>(
        mut self,
        heading: &str,
        align: Align,
        cell: impl Fn(&'a T) -> C,
    ) -> Self {
        self.table.columns.push(Column { heading: heading.into(), align });
        for (row, item) in self.table.rows.iter_mut().zip(self.items) {
            row.push(cell(item).into());
        }
        self
    }

    /// Text, set to the left.
    pub fn words<W: Display>(self, heading: &str, words: impl Fn(&'a T) -> W) -> Self {
        self.column(heading, Align::Left, |item| words(item).to_string())
    }

    /// Cells of any kind, set to the right.
    pub fn figures<C: Into<Cell>>(self, heading: &str, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(heading, Align::Right, cell)
    }

    /// Drops the column just added, unless it is wanted.
    pub fn only_if(mut self, wanted: bool) -> Self {
        if !wanted {
            self.table.columns.pop();
            self.table.rows.iter_mut().for_each(|row| row.truncate(self.table.columns.len()));
        }
        self
    }

    pub fn build(self) -> Table {
        self.table
    }
}

#[cfg(test)]
mod tests;

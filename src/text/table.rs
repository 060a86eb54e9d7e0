//! A table of text, which the screen, the commands and web pages each lay out.

use super::{listed, pad, width};

/// A longer cell is cut short, except on a web page.
const WIDEST_CELL: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextTable {
    pub headings: Vec<String>,
    /// How many of the first columns hold words. The rest are figures, and are set to the right.
    pub word_columns: usize,
    pub rows: Vec<Vec<String>>,
}

impl TextTable {
    pub fn new(words: &[&str], figures: &[&str]) -> TextTable {
        let headings = words.iter().chain(figures).map(ToString::to_string).collect();
        TextTable { headings, word_columns: words.len(), rows: Vec::new() }
    }

    pub fn with_rows(self, rows: impl IntoIterator<Item: Into<Vec<String>>>) -> TextTable {
        TextTable { rows: rows.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn has_headings(&self) -> bool {
        self.headings.iter().any(|heading| !heading.is_empty())
    }

    pub fn widths(&self) -> Vec<usize> {
        let widest = |column: usize| {
            let cells = self.rows.iter().chain([&self.headings]).filter_map(|row| row.get(column));
            cells.map(|cell| width(cell)).max().unwrap_or(0).min(WIDEST_CELL)
        };
        (0..self.headings.len()).map(widest).collect()
    }

    pub fn lines(&self) -> Vec<String> {
        let widths = self.widths();
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &room))| {
                if column < self.word_columns { pad(cell, room) } else { format!("{cell:>room$}") }
            });
            listed(cells, "  ").trim_end().to_string()
        };
        self.has_headings()
            .then_some(&self.headings)
            .into_iter()
            .chain(&self.rows)
            .map(line)
            .collect()
    }
}

//! One header with the rows under it, and what can be told of its columns from their cells.

use std::collections::HashSet;

use super::{
    cells::is_likely_score,
    table::{RawRow, RawTable},
};
use crate::text::fold_case;

/// This many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 500;

/// A part of a table that has one set of columns. Most tables have only one.
#[derive(Clone, Copy)]
pub struct TableSection<'a> {
    pub table: &'a RawTable,
    /// This has no cells if there is no header.
    pub header: &'a RawRow,
    /// There is at least one row.
    pub rows: &'a [RawRow],
}

impl<'a> TableSection<'a> {
    pub fn has_header(&self) -> bool {
        !self.header.cells.is_empty()
    }

    /// Returns the header or, without one, the first row.
    pub fn top_row(&self) -> &'a RawRow {
        if self.has_header() { self.header } else { &self.rows[0] }
    }

    /// Returns what a message calls the section, such as `row 1`.
    pub fn place(&self) -> String {
        self.table.place(self.top_row().number)
    }

    pub fn sheet_name(&self) -> Option<&'a str> {
        self.table.sheet.as_deref()
    }

    /// Returns the text of the row above the header, if that has just one cell.
    pub fn title(&self) -> Option<&'a str> {
        let all_rows = &self.table.rows;
        let header_index = all_rows.partition_point(|row| row.number < self.header.number);
        let mut cells = all_rows[..header_index].last()?.filled_cells();
        let title = cells.next()?;
        if cells.next().is_none() { Some(title) } else { None }
    }

    /// Returns the header's cell above a column, which may be empty.
    pub fn heading(&self, column: usize) -> &'a str {
        self.header.cell(column)
    }

    /// Returns the number of columns, as the header and the top rows show it.
    pub fn width(&self) -> usize {
        let widest_row = self.sample_rows().map(|row| row.cells.len()).max().unwrap_or(0);
        widest_row.max(self.header.cells.len())
    }

    fn columns_headed(&self, heading: &str) -> Vec<usize> {
        let heading = fold_case(heading);
        let columns = 0..self.header.cells.len();
        columns.filter(|&column| fold_case(self.heading(column)) == heading).collect()
    }

    /// Returns the columns that `--column` means by a header, or else by a number such as `3` or `#3`.
    pub fn columns_named(&self, name: &str) -> Vec<usize> {
        let by_heading = self.columns_headed(name);
        if by_heading.is_empty()
            && let Ok(number) = name.trim_start_matches('#').parse::<usize>()
            && (1..=self.width()).contains(&number)
        {
            return vec![number - 1];
        }
        by_heading
    }

    /// Returns a column's number as `--column` takes it: after `#` if it is another column's header.
    pub fn column_number(&self, column: usize) -> String {
        let number = (column + 1).to_string();
        let heads_another = self.columns_headed(&number).iter().any(|&other| other != column);
        if heads_another { format!("#{number}") } else { number }
    }

    /// Returns what `--column` calls a column: its header if no other has that, or else its number.
    pub fn column_name(&self, column: usize) -> String {
        let heading = self.heading(column);
        if !heading.is_empty() && self.columns_headed(heading).len() == 1 {
            heading.into()
        } else {
            self.column_number(column)
        }
    }

    fn sample_rows(&self) -> impl Iterator<Item = &'a RawRow> + use<'a> {
        self.rows.iter().take(SAMPLE_ROWS)
    }

    /// Returns the cells near the top of a column that are not blank.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.sample_rows().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Tells whether anything is written near the top of a column.
    pub fn has_cells(&self, column: usize) -> bool {
        self.sample(column).next().is_some()
    }

    /// Tells whether more than half of a column's sample passes a test.
    pub fn is_mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let passing = self.sample(column).filter(|cell| test(cell)).count();
        passing * 2 > self.sample(column).count()
    }

    /// Tells whether a column differs among one day's rows, as bowlers' names do and a centre's
    /// does not. Without a column of dates, all the rows are of one day.
    pub fn varies_within_a_day(&self, column: usize, date_column: Option<usize>) -> bool {
        let mut days = HashSet::new();
        let mut days_with_values = HashSet::new();
        for row in self.sample_rows().filter(|row| !row.cell(column).is_empty()) {
            let day = date_column.map(|date_column| row.cell(date_column));
            days.insert(day);
            days_with_values.insert((day, row.cell(column)));
        }
        days_with_values.len() > days.len()
    }

    /// Counts the rows that have what could be a score.
    pub fn count_rows_with_scores(&self) -> usize {
        self.rows.iter().filter(|row| row.filled_cells().any(is_likely_score)).count()
    }
}

//! Rows of cells as they were saved, before anything is known of what they mean.

use std::{collections::HashMap, ops::RangeInclusive};

use csv::StringRecord;

use crate::{
    import::Refusal,
    limits::{self, OverLimit},
};

/// This many rows at the top of a file are searched for a header, and tell the file's format.
pub const TOP_ROWS: usize = 100;

/// The cells of a text file, or of one sheet of a workbook.
#[derive(Default)]
pub struct RawTable {
    /// The sheet's name, in a workbook with several.
    pub sheet: Option<String>,
    /// Blank rows are left out.
    pub rows: Vec<RawRow>,
    /// For each column with cells that are merged downward, the numbers of the rows that each such
    /// cell covers, from the top.
    pub merges: HashMap<usize, Vec<RangeInclusive<usize>>>,
    /// Whether a date that is a bare number counts its days from 1904.
    pub counts_from_1904: bool,
}

/// One row, up to its last cell that is not blank.
pub struct RawRow {
    /// Its number as an editor or a spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: StringRecord,
}

/// The size of all of a file's tables so far, which the limits apply to.
#[derive(Default)]
pub struct SizeSoFar {
    rows: usize,
    cells: usize,
    text_bytes: usize,
}

impl RawRow {
    /// Returns a cell without the spaces around it. A cell beyond the end of the row is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    /// Returns the cells that are not blank, without the spaces around them.
    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim).filter(|cell| !cell.is_empty())
    }
}

impl SizeSoFar {
    fn add_row(&mut self, cell_count: usize, text_bytes: usize) -> Result<(), OverLimit> {
        self.rows += 1;
        self.cells += cell_count;
        self.text_bytes += text_bytes;
        limits::ROWS.check(self.rows)?;
        limits::CELLS.check(self.cells)?;
        limits::IMPORTED_TEXT.check(self.text_bytes)
    }
}

impl RawTable {
    /// Returns what a message calls a row, such as `sheet Ann, row 3`.
    pub fn place(&self, row_number: usize) -> String {
        match &self.sheet {
            Some(sheet) => format!("sheet {sheet}, row {row_number}"),
            None => format!("row {row_number}"),
        }
    }

    /// Adds a row at the bottom, unless it is blank.
    pub fn push_row(
        &mut self,
        number: usize,
        cells: &StringRecord,
        size: &mut SizeSoFar,
    ) -> Result<(), Refusal> {
        let last_filled = (0..cells.len()).rfind(|&column| !cells[column].trim().is_empty());
        let Some(last_filled) = last_filled else { return Ok(()) };
        let width = last_filled + 1;
        let text_bytes = cells.as_slice().len();
        check_row_limits(cells, width)
            .map_err(|excess| Refusal::TooLargeAt { place: self.place(number), excess })?;
        size.add_row(width, text_bytes)?;

        let mut kept_cells = StringRecord::with_capacity(text_bytes, width);
        kept_cells.extend(cells.iter().take(width));
        self.rows.push(RawRow { number, cells: kept_cells });
        Ok(())
    }

    /// Tells whether one merged cell of a column covers both of two rows.
    pub fn is_merged(&self, column: usize, upper: &RawRow, lower: &RawRow) -> bool {
        let Some(merges) = self.merges.get(&column) else { return false };
        let started_above = &merges[..merges.partition_point(|rows| *rows.start() < lower.number)];
        started_above
            .last()
            .is_some_and(|rows| rows.contains(&upper.number) && rows.contains(&lower.number))
    }
}

fn check_row_limits(cells: &StringRecord, width: usize) -> Result<(), OverLimit> {
    for cell in cells {
        limits::CELL.check_letters(cell)?;
    }
    limits::COLUMNS.check(width)
}

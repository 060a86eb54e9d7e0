//! A row's cells by their roles.

use std::borrow::Cow;

use crate::{
    import::{
        dates::{is_date, month_and_day},
        fault::ReadFault,
        spreadsheet::{
            cells::unformatted,
            columns::{map::ColumnMap, role::Role},
            section::TableSection,
            table::{RawRow, RawTable},
        },
    },
    series::{Lane, Lanes, ValueError},
    text::{Name, join},
};

/// Some workbooks count their days from 1904, which is this many days after 1900.
const DAYS_FROM_1900_TO_1904: u32 = 1462;

/// A number is taken for a count of days if it has five digits.
const DAY_NUMBERS: std::ops::Range<f64> = 10_000.0..100_000.0;

/// A row, with the map that says what its cells are.
#[derive(Clone)]
pub struct Record<'a> {
    table: &'a RawTable,
    pub row: &'a RawRow,
    pub map: &'a ColumnMap,
    /// The columns whose blanks have been filled from above, each with its text.
    filled_blanks: Vec<(usize, &'a str)>,
}

impl<'a> Record<'a> {
    pub fn new(section: &TableSection<'a>, row: &'a RawRow, map: &'a ColumnMap) -> Record<'a> {
        Record { table: section.table, row, map, filled_blanks: Vec::new() }
    }

    /// Returns the same row under another map, such as that of one of its bowlers.
    pub fn with_map(&self, map: &'a ColumnMap) -> Record<'a> {
        Record { map, ..self.clone() }
    }

    /// Has a blank cell read as `text` from now on.
    pub fn fill_blank(&mut self, column: usize, text: &'a str) {
        self.filled_blanks.push((column, text));
    }

    /// Returns what a message calls the row, such as `row 3`.
    pub fn place(&self) -> String {
        self.table.place(self.row.number)
    }

    /// Returns the text in a column, or the text that its blank has been filled with.
    pub fn cell_in_column(&self, column: usize) -> &'a str {
        match self.filled_blanks.iter().find(|&&(filled_column, _)| filled_column == column) {
            Some(&(_, text)) => text,
            None => self.row.cell(column),
        }
    }

    /// Returns the text for a role, which is empty if the table has nothing with that role.
    pub fn cell(&self, role: Role) -> &'a str {
        if let Some(text) = self.map.fixed_values.get(&role) {
            return text;
        }
        self.map.column(role).map_or("", |column| self.cell_in_column(column))
    }

    /// Returns only what this row itself has for a role: nothing from above, or from a title.
    pub fn written_cell(&self, role: Role) -> &'a str {
        self.map.column(role).map_or("", |column| self.row.cell(column))
    }

    /// Reads a whole number, which may be negative as a handicap may.
    pub fn integer(&self, role: Role) -> Option<i32> {
        unformatted(self.cell(role)).parse::<i16>().ok().map(i32::from)
    }

    /// Reads a name. A blank gives `None`.
    pub fn name(&self, role: Role) -> Result<Option<Name>, ReadFault> {
        let cell = self.cell(role);
        if is_spreadsheet_error(cell) {
            return Err(ReadFault::ErrorCell(cell.into()));
        }
        Ok(Name::new(cell))
    }

    /// Reads the bowler's name, with their surname if that has a column of its own.
    pub fn bowler(&self) -> Result<Option<Name>, ReadFault> {
        let parts = [self.name(Role::Bowler)?, self.name(Role::Surname)?];
        Ok(Name::new(&join(parts.iter().flatten(), " ")))
    }

    /// Returns the row's date as text, put together if it is spread over several columns.
    pub fn date_text(&self) -> Cow<'a, str> {
        let date = self.cell(Role::Date);
        let year = self.cell(Role::Year);
        if year.len() == 4 && !date.is_empty() {
            let is_only_a_day = date.len() <= 2;
            if is_only_a_day {
                return format!("{year}-{}-{date}", self.cell(Role::Month)).into();
            }
            if !is_date(date) {
                return format!("{date} {year}").into();
            }
        }
        if self.table.counts_from_1904
            && let Ok(days) = date.parse::<f64>()
            && DAY_NUMBERS.contains(&days)
        {
            return (days as u32 + DAYS_FROM_1900_TO_1904).to_string().into();
        }
        date.into()
    }

    pub fn lanes(&self) -> Result<Lanes, ValueError> {
        let cell = self.cell(Role::Lanes);
        cell.parse().or_else(|error| lanes_from_date(cell).ok_or(error))
    }
}

/// Tells whether a cell has an error such as `#N/A` or `#DIV/0!`.
fn is_spreadsheet_error(cell: &str) -> bool {
    let Some(code) = cell.strip_prefix('#') else { return false };
    code.starts_with(char::is_uppercase) && code.contains(['/', '!', '?'])
}

/// Spreadsheets turn the lanes `1-2` into `2-Jan`, which can only be lanes 1 and 2.
fn lanes_from_date(cell: &str) -> Option<Lanes> {
    let (month, day) = month_and_day(cell)?;
    if month.abs_diff(day) != 1 {
        return None;
    }
    let lower = Lane::new(month.min(day).try_into().ok()?)?;
    let higher = Lane::new(month.max(day).try_into().ok()?)?;
    Some(Lanes::pair(lower, higher))
}

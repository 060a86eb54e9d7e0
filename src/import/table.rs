//! Rows of cells, from text however it was saved.

use std::{borrow::Cow, collections::HashMap, ops::RangeInclusive};

use csv::StringRecord;

use super::Refusal;
use crate::limits;

/// How far down a header is looked for.
pub(super) const TITLE_ROWS: usize = 100;

#[derive(Default)]
pub struct Table {
    /// The sheet's name, in a workbook with several.
    pub sheet: Option<String>,
    /// Without the blank ones.
    pub rows: Vec<TableRow>,
    /// For each column with cells that are merged downward, their first and last rows' numbers.
    pub merged: HashMap<usize, Vec<RangeInclusive<usize>>>,
    /// Whether a date that is a bare number counts its days from 1904.
    pub counts_from_1904: bool,
    /// The rows in which a quote was opened and never closed.
    pub stray_quotes: Vec<usize>,
}

/// What a file's tables have taken so far.
#[derive(Default)]
pub(super) struct Budget {
    rows: usize,
    cells: usize,
    text: usize,
}

#[derive(Clone)]
pub struct TableRow {
    /// As an editor or a spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: StringRecord,
}

impl TableRow {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).unwrap_or_default().trim()
    }
}

/// A cell without what a spreadsheet makes of a whole number: `'150`, `150.00`, `1.5E+02`.
pub fn whole(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim_start_matches('\'');
    // Three digits after the mark would be thousands.
    let thousands = cell
        .rsplit_once(['.', ','])
        .is_some_and(|(_, end)| end.len() == 3 && end.parse::<u16>().is_ok());
    let dressed = cell.contains(['.', ',', 'E']) && !thousands;
    match dressed.then(|| cell.replace(',', ".").parse::<f32>()) {
        Some(Ok(number)) if number.fract() == 0.0 && number.abs() < 1e4 => {
            number.to_string().into()
        }
        _ => cell.into(),
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut csv = csv::ReaderBuilder::new();
    csv.delimiter(separator).has_headers(false).flexible(true);
    csv.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

impl Table {
    pub fn place(&self, row: &TableRow) -> String {
        match &self.sheet {
            Some(sheet) => format!("sheet {sheet}, row {}", row.number),
            None => format!("row {}", row.number),
        }
    }

    pub(super) fn push(
        &mut self,
        number: usize,
        cells: &StringRecord,
        budget: &mut Budget,
    ) -> Result<(), Refusal> {
        let Some(last) = (0..cells.len()).rfind(|&at| !cells[at].trim().is_empty()) else {
            return Ok(());
        };
        let mut row = TableRow { number, cells: StringRecord::new() };
        let within_limits = cells.iter().try_for_each(|cell| limits::CELL.check_letters(cell));
        within_limits
            .and(limits::COLUMNS.check(last + 1))
            .map_err(|excess| Refusal::TooLargeAt(self.place(&row), excess))?;
        *budget = Budget {
            rows: budget.rows + 1,
            cells: budget.cells + last + 1,
            text: budget.text + cells.as_slice().len(),
        };
        limits::ROWS.check(budget.rows)?;
        limits::CELLS.check(budget.cells)?;
        limits::IMPORTED_TEXT.check(budget.text)?;
        row.cells = StringRecord::with_capacity(cells.as_slice().len(), last + 1);
        row.cells.extend(cells.iter().take(last + 1));
        self.rows.push(row);
        Ok(())
    }

    /// The separator that gives the widest header, if any gives one.
    pub(super) fn separator(text: &str, is_header: impl Fn(&StringRecord) -> bool) -> Option<u8> {
        let header_width = |separator| {
            let rows = records(text, separator).filter(|cells| !cells.as_slice().trim().is_empty());
            let first_columns =
                |cells: StringRecord| cells.iter().take(limits::COLUMNS.most + 1).collect();
            let headers = rows.take(TITLE_ROWS).map(first_columns).filter(&is_header);
            Some((headers.map(|cells| cells.len()).max()?, separator))
        };
        // The last of equals wins. One column of games may hold commas, but not tabs.
        b"|;,\t"
            .iter()
            .copied()
            .filter_map(header_width)
            .max_by_key(|&(width, _)| width)
            .map(|(_, separator)| separator)
    }

    pub(super) fn from_text(text: &str, separator: u8) -> Result<Table, Refusal> {
        let (mut table, mut budget) = (Table::default(), Budget::default());
        let mut rows = records(text, separator).peekable();
        let start =
            |cells: &StringRecord| cells.position().map_or((1, 0), |at| (at.line(), at.byte()));
        while let Some(cells) = rows.next() {
            let (line, from) = start(&cells);
            let to = rows.peek().map_or(text.len(), |next| start(next).1 as usize);
            let raw = text.get(from as usize..to).unwrap_or_default();
            let number = line as usize + raw.bytes().take_while(|&byte| byte == b'\n').count();
            let width = table.rows.last().map_or(cells.len(), |above| above.cells.len());
            if !swallows_rows(raw.trim(), separator, width.min(cells.len())) {
                table.push(number, &cells, &mut budget)?;
                continue;
            }
            for (number, line) in (number..).zip(raw.trim_matches('\n').lines()) {
                let is_stray = line.matches('"').count() % 2 == 1;
                let line = if is_stray { Cow::Owned(line.replace('"', "")) } else { line.into() };
                if is_stray {
                    table.stray_quotes.push(number);
                }
                table.push(
                    number,
                    &records(&line, separator).next().unwrap_or_default(),
                    &mut budget,
                )?;
            }
        }
        Ok(table)
    }
}

/// Whether a quoted cell over several lines is a stray quote's doing: it is never closed, or a line
/// inside it is as wide as a row and has a figure in it.
fn swallows_rows(raw: &str, separator: u8, width: usize) -> bool {
    let is_a_row = |line: &str| {
        let cells = line.split(char::from(separator));
        cells.clone().count() >= width.max(2)
            && cells.clone().any(|cell| cell.trim().parse::<u16>().is_ok())
    };
    // The cells after a note's last line are its own row's, and make that line look like one.
    let is_whole_row = |line: &str| {
        is_a_row(line)
            && !line.split(char::from(separator)).next().is_some_and(|first| first.ends_with('"'))
    };
    raw.contains('\n')
        && (raw.matches('"').count() % 2 == 1 || raw.lines().skip(1).any(is_whole_row))
}

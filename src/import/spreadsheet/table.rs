//! Rows of cells, as they were saved.

use std::{borrow::Cow, collections::HashMap, ops::RangeInclusive};

use csv::StringRecord;

use crate::{import::Refusal, limits, text::listed};

/// How far down a header is looked for.
pub const TITLE_ROWS: usize = 100;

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

pub fn number(cell: &str) -> Option<u32> {
    whole(cell).parse().ok()
}

/// A score this low is more likely to be a count of something else.
pub const TINY: u16 = 30;

pub fn is_score(cell: &str) -> bool {
    number(cell).is_some_and(|pins| pins > TINY.into() && pins <= 300)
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

    /// `is_known` tells the headers that pindeck knows.
    pub fn from_text(text: &str, is_known: impl Fn(&str) -> bool) -> Result<Table, Refusal> {
        let top = text.match_indices('\n').nth(TITLE_ROWS).map_or(text, |(end, _)| &text[..end]);
        let spaced = with_tabs(top);
        // The separator shows the most headers or, failing that, parts the most rows.
        let merit = |text: &str, separator| {
            let known = |cells: StringRecord| {
                cells.iter().take(limits::COLUMNS.most).filter(|cell| is_known(cell)).count()
            };
            let parted = records(text, separator).filter(|cells| cells.len() > 1).count();
            let most_known = records(text, separator).map(known).max().unwrap_or(0);
            (most_known, if most_known == 1 && parted == 1 { 0 } else { parted })
        };
        let separator = b"|;,\t".iter().copied().max_by_key(|&own| merit(top, own)).unwrap_or(b',');
        if merit(&spaced, b'\t') > merit(top, separator) {
            Table::parse(&with_tabs(text), b'\t')
        } else {
            Table::parse(text, separator)
        }
    }

    fn parse(text: &str, separator: u8) -> Result<Table, Refusal> {
        let (mut table, mut budget) = (Table::default(), Budget::default());
        for cells in records(text, separator) {
            let (line, byte) = cells.position().map_or((1, 0), |at| (at.line(), at.byte()));
            let rest = text.get(byte as usize..).unwrap_or_default();
            let number = line as usize + rest.bytes().take_while(|&byte| byte == b'\n').count();
            // The crate lets a quote that is never closed swallow the rows below it.
            let is_closed =
                |cell: &str| rest.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if !cells.iter().filter(|cell| cell.contains('\n')).all(is_closed) {
                return Err(Refusal::OpenQuote { line: number });
            }
            table.push(number, &cells, &mut budget)?;
        }
        Ok(table)
    }
}

/// Text that is set out in columns, with a tab for each gap of two spaces or more.
fn with_tabs(text: &str) -> String {
    let cells = |line: &str| listed(line.split("  ").filter(|cell| !cell.trim().is_empty()), "\t");
    listed(text.lines().map(cells), "\n")
}

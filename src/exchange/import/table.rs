//! Rows of cells, from text however it was saved.

use std::borrow::Cow;

use csv::StringRecord;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Refusal;
use crate::limits;

/// How far down a header is looked for.
pub(super) const TITLE_ROWS: usize = 100;

pub struct Table {
    /// The sheet's name, in a workbook with several.
    pub sheet: Option<String>,
    /// Without the blank ones.
    pub rows: Vec<TableRow>,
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

/// UTF-8, UTF-16 with or without its mark, or else Windows-1252, with `\n` ending each line.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let zeros = |odd| bytes.iter().skip(odd).step_by(2).take(64).filter(|&&byte| byte == 0).count();
    let half = bytes.len().min(128) / 4;
    let text: Cow<str> = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0,
        _ if zeros(1) > half => UTF_16LE.decode(bytes).0,
        _ if zeros(0) > half => UTF_16BE.decode(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1252.decode(bytes).0,
    };
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(Refusal::Unreadable("it is not text, a workbook or a PinPal backup".into()));
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split("\r\n").flat_map(|part| part.split('\r')) {
        plain.extend(line.split('\u{feff}').chain(["\n"]));
    }
    plain.pop();
    Ok(plain)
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

    /// Splits text at the separator that gives the widest header, if any gives one.
    pub(super) fn from_text(
        text: &str,
        is_header: impl Fn(&StringRecord) -> bool,
    ) -> Result<Option<Table>, Refusal> {
        let header_width = |separator| {
            let rows = records(text, separator).filter(|cells| !cells.as_slice().trim().is_empty());
            let first_columns =
                |cells: StringRecord| cells.iter().take(limits::COLUMNS.most + 1).collect();
            let headers = rows.take(TITLE_ROWS).map(first_columns).filter(&is_header);
            Some((headers.map(|cells| cells.len()).max()?, separator))
        };
        // The last of equals wins. One column of games may hold commas, but not tabs.
        let widest =
            b"|;,\t".iter().copied().filter_map(header_width).max_by_key(|&(width, _)| width);
        let Some((_, separator)) = widest else { return Ok(None) };

        let mut table = Table { sheet: None, rows: Vec::new() };
        let (mut rows, mut budget) = (records(text, separator).peekable(), Budget::default());
        let start =
            |cells: &StringRecord| cells.position().map_or((1, 0), |at| (at.line(), at.byte()));
        while let Some(cells) = rows.next() {
            let (line, from) = start(&cells);
            let to = rows.peek().map_or(text.len(), |next| start(next).1 as usize);
            let raw = text.get(from as usize..to).unwrap_or_default();
            let number = line as usize + raw.bytes().take_while(|&byte| byte == b'\n').count();
            // A stray quote swallows the rows below it, which must not pass unseen.
            if raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1 {
                return Err(Refusal::Unreadable(format!("row {number}: a quote is never closed")));
            }
            table.push(number, &cells, &mut budget)?;
        }
        Ok(Some(table))
    }
}

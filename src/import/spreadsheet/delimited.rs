//! A table from text: CSV with any usual separator, or columns that are lined up with spaces.

use csv::StringRecord;

use super::table::{RawTable, SizeSoFar, TOP_ROWS};
use crate::{import::Refusal, limits, text::join};

/// Of two separators that fit equally well, the later one here is taken.
const SEPARATORS: [u8; 4] = *b"|;,\t";

/// How well a separator fits some text. The better fit is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SeparatorFit {
    /// The most known headers that it shows in any one row.
    known_headers: usize,
    /// How many rows it splits into several cells.
    split_rows: usize,
}

/// Splits text into cells, with the separator that fits its top rows best.
pub fn parse(text: &str, is_known_header: impl Fn(&str) -> bool) -> Result<RawTable, Refusal> {
    let top = match text.match_indices('\n').nth(TOP_ROWS) {
        Some((end, _)) => &text[..end],
        None => text,
    };
    let separator = SEPARATORS
        .into_iter()
        .max_by_key(|&separator| measure_fit(top, separator, &is_known_header))
        .unwrap_or(b',');
    let fit_of_separator = measure_fit(top, separator, &is_known_header);
    let fit_of_gaps = measure_fit(&gaps_to_tabs(top), b'\t', &is_known_header);
    if fit_of_gaps > fit_of_separator {
        parse_with_separator(&gaps_to_tabs(text), b'\t')
    } else {
        parse_with_separator(text, separator)
    }
}

fn measure_fit(text: &str, separator: u8, is_known_header: impl Fn(&str) -> bool) -> SeparatorFit {
    let mut fit = SeparatorFit { known_headers: 0, split_rows: 0 };
    for cells in split_rows(text, separator) {
        let known = cells.iter().take(limits::COLUMNS.max).filter(|cell| is_known_header(cell));
        fit.known_headers = fit.known_headers.max(known.count());
        if cells.len() > 1 {
            fit.split_rows += 1;
        }
    }
    // Under a lone header, one row that is split is no sign of a separator.
    if fit.known_headers == 1 && fit.split_rows == 1 {
        fit.split_rows = 0;
    }
    fit
}

fn split_rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

fn parse_with_separator(text: &str, separator: u8) -> Result<RawTable, Refusal> {
    let mut table = RawTable::default();
    let mut size = SizeSoFar::default();
    for cells in split_rows(text, separator) {
        let (line, offset) = match cells.position() {
            Some(position) => (position.line() as usize, position.byte() as usize),
            None => (1, 0),
        };
        let text_from_row = text.get(offset..).unwrap_or_default();
        // The csv crate puts a row's start before any blank lines above it.
        let blank_lines = text_from_row.bytes().take_while(|&byte| byte == b'\n').count();
        let number = line + blank_lines;
        if cells.iter().any(|cell| has_unclosed_quote(cell, text_from_row)) {
            return Err(Refusal::OpenQuote { line: number });
        }
        table.push_row(number, &cells, &mut size)?;
    }
    Ok(table)
}

/// The csv crate lets a quote that is never closed swallow the rows below it. So a cell of several
/// lines has to stand in the text with both of its quotes.
fn has_unclosed_quote(cell: &str, text: &str) -> bool {
    if !cell.contains('\n') {
        return false;
    }
    let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
    !text.contains(&quoted)
}

/// Puts a tab in place of each gap of two spaces or more.
fn gaps_to_tabs(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        let cells = line.split("  ").filter(|cell| !cell.trim().is_empty());
        lines.push(join(cells, "\t"));
    }
    lines.join("\n")
}

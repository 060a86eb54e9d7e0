//! Telling a file's format from its content, and handing it to that format's reader.

use std::path::{Path, PathBuf};

use super::{
    Batch, ImportOptions, Refusal,
    decode::{decode_text, read_bytes},
    lanetalk, pinpal, plain,
    spreadsheet::{
        self, columns::headers::role_of_header, delimited, header_rows::has_sure_header,
        table::TOP_ROWS, workbook,
    },
};
use crate::{
    limits,
    series::Digest,
    store::{ColumnChoice, read_series},
};

/// A web archive says what it is within this many bytes.
const WEB_ARCHIVE_HEADER_BYTES: usize = 2000;

/// Reads a file of any format that pindeck knows.
pub fn read_file(path: &Path, options: ImportOptions) -> Result<Batch, Refusal> {
    let bytes = read_bytes(path)?;
    let log_path = write_ahead_log_path(path);
    if let Some(database) = pinpal::database_in(&bytes)
        && log_path.is_file()
    {
        let whole_database = pinpal::with_log(database, &read_bytes(&log_path)?)?;
        return read(&whole_database, options);
    }
    read(&bytes, options)
}

/// A database that was copied while in use has its latest games in a file beside it.
fn write_ahead_log_path(database: &Path) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push("-wal");
    path.into()
}

/// Reads a file's bytes, which themselves tell the format.
pub fn read(bytes: &[u8], options: ImportOptions) -> Result<Batch, Refusal> {
    let mut batch = Batch::new(options);
    if workbook::is_workbook(bytes) {
        let tables = workbook::read_sheets(bytes, &mut batch)?;
        spreadsheet::read(&tables, &mut batch)?;
    } else if let Some(database) = pinpal::database_in(bytes) {
        pinpal::read(database, &mut batch)?;
    } else if is_web_archive(bytes) {
        return Err(Refusal::WebArchive);
    } else {
        let text = decode_text(bytes, &mut batch)?;
        read_text(&text, &mut batch)?;
    }

    let is_for_a_season = batch.options.season.is_some();
    if is_for_a_season && batch.series.iter().any(|series| series.fixture().is_none()) {
        return Err(Refusal::NotForASeason);
    }
    if batch.series.is_empty() && batch.skipped_games == 0 && !batch.has_ids {
        return Err(Refusal::NoGames);
    }
    batch.assign_ids(Digest::derived([bytes]));
    Ok(batch)
}

fn read_text(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    if lanetalk::is_page(text) {
        return lanetalk::read(text, batch);
    }
    if looks_like_a_saved_series(text) {
        batch.format = "a pindeck series";
        return batch.add_series(read_series(text.as_bytes())?);
    }
    if let Some(format) = unsupported_format(text) {
        return Err(Refusal::UnsupportedFormat(format));
    }
    for (number, line) in (1..).zip(text.lines()) {
        limits::LINE
            .check(line.len())
            .map_err(Refusal::too_large_at(format_args!("line {number}")))?;
    }
    read_table_or_notation(text, batch)
}

fn read_table_or_notation(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    let choices = &batch.options.column_choices;
    let table = delimited::parse(text, |cell| is_known_header(cell, choices));
    // Above notation, the one word `Scores` is a title, so only a sure header makes a table.
    let is_surely_a_table = !choices.is_empty() || table.as_ref().is_ok_and(has_sure_header);
    if is_surely_a_table || !plain::is_notation(text) {
        return spreadsheet::read(&[table?], batch);
    }
    // The table takes more memory than the file, so it is freed before the games are read.
    drop(table);
    plain::read(text, batch)
}

/// Tells whether a cell is a header in words that pindeck knows, or one that the user has named.
fn is_known_header(cell: &str, choices: &[ColumnChoice]) -> bool {
    let is_in_vocabulary = cell.contains(char::is_alphabetic) && role_of_header(cell).is_some();
    is_in_vocabulary || choices.iter().any(|choice| choice.column.eq_ignore_ascii_case(cell.trim()))
}

/// A browser can pack a page and its pictures into one file: Safari's .webarchive, or .mhtml.
fn is_web_archive(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(WEB_ARCHIVE_HEADER_BYTES)]);
    let is_from_safari = start.starts_with("bplist") && start.contains("WebMainResource");
    is_from_safari || start.contains("\nContent-Type: multipart/related")
}

/// Tells whether text is one of pindeck's own saves in RON, even if it is damaged.
fn looks_like_a_saved_series(text: &str) -> bool {
    let first_line_of_code =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with(['/', '#']));
    let opens_a_struct = first_line_of_code
        .is_some_and(|line| line.trim_start_matches("Series").trim().starts_with('('));
    text.contains("version") && (opens_a_struct || text.contains("lineup: ["))
}

/// Names the format of another kind of export, which would otherwise be taken for bad notation.
fn unsupported_format(text: &str) -> Option<&'static str> {
    let after_any_bracket = text.trim_start().trim_start_matches('[').trim_start();
    if after_any_bracket.starts_with('{') {
        Some("JSON")
    } else if after_any_bracket.starts_with('<') {
        Some("a web page or a picture")
    } else if text.lines().take(TOP_ROWS).any(is_top_of_a_box) {
        Some("a drawn scoresheet")
    } else {
        None
    }
}

fn is_top_of_a_box(line: &str) -> bool {
    line.starts_with(['╭', '┌']) || line.starts_with("+--")
}

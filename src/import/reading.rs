//! Telling a file's format from its content, and handing it to that format's reader.

use std::{fs::File, io::Read, path::Path};

use super::{
    Batch, Options, Refusal, decode, lanetalk, pinpal, plain,
    spreadsheet::{
        self,
        columns::headers,
        section,
        table::{self, Table},
        workbook,
    },
};
use crate::{limits, series::Digest, store::read_series};

pub(super) fn bytes_of(path: &Path) -> Result<Vec<u8>, Refusal> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    limits::IMPORTED_FILE.check(file.metadata()?.len().try_into().unwrap_or(usize::MAX))?;
    limits::IMPORTED_FILE
        .check(file.take(limits::IMPORTED_FILE.most as u64 + 1).read_to_end(&mut bytes)?)?;
    Ok(bytes)
}

pub fn read_file(path: &Path, options: Options) -> Result<Batch, Refusal> {
    let bytes = bytes_of(path)?;
    let mut log = path.as_os_str().to_owned();
    // A database that was copied while in use has its latest games in a file beside it.
    log.push("-wal");
    match pinpal::database_in(&bytes) {
        Some(database) if Path::new(&log).is_file() => {
            read(&pinpal::with_log(database, &bytes_of(Path::new(&log))?)?, options)
        }
        _ => read(&bytes, options),
    }
}

/// The format is told from the content.
pub fn read(bytes: &[u8], options: Options) -> Result<Batch, Refusal> {
    let mut batch = Batch::new(options);
    if workbook::is_one(bytes) {
        spreadsheet::read(&workbook::sheets(bytes, &mut batch)?, &mut batch)?;
    } else if let Some(database) = pinpal::database_in(bytes) {
        pinpal::read(database, &mut batch)?;
    } else if is_web_archive(bytes) {
        return Err(Refusal::WebArchive);
    } else {
        read_text(&decode::decode(bytes, &mut batch)?, &mut batch)?;
    }
    if batch.options.season.is_some() && batch.series.iter().any(|series| series.fixture.is_none())
    {
        return Err(Refusal::NotForASeason);
    } else if batch.series.is_empty() && batch.skipped == 0 && !batch.has_ids {
        return Err(Refusal::NoGames);
    }
    Ok(batch.finish(Digest::derived([bytes])))
}

fn read_text(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    if lanetalk::is_page(text) {
        return lanetalk::read(text, batch);
    } else if looks_like_ron(text) {
        batch.format = "a pindeck series";
        return batch.add_whole(read_series(text.as_bytes())?);
    } else if let Some(kind) = not_for_reading(text) {
        return Err(Refusal::OtherKind(kind));
    }
    for (number, line) in (1..).zip(text.lines()) {
        limits::LINE.check(line.len()).map_err(Refusal::at(format_args!("line {number}")))?;
    }
    let choices = &batch.options.choices;
    let table = Table::from_text(text, |cell| {
        cell.contains(char::is_alphabetic) && headers::classify(cell).is_some()
            || choices.iter().any(|choice| choice.column.eq_ignore_ascii_case(cell.trim()))
    });
    // Above notation, the one word `Scores` is a title.
    let is_headed = table.as_ref().is_ok_and(|table| {
        section::sections(table, choices).iter().any(section::Section::is_headed)
    });
    if choices.is_empty() && !is_headed && plain::is_notation(text) {
        drop(table);
        plain::read(text, batch)
    } else {
        spreadsheet::read(&[table?], batch)
    }
}

/// A browser can pack a page and its pictures into one file: Safari's .webarchive, or .mhtml.
fn is_web_archive(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
    let is_from_safari = start.starts_with("bplist") && start.contains("WebMainResource");
    is_from_safari || start.contains("\nContent-Type: multipart/related")
}

fn looks_like_ron(text: &str) -> bool {
    let mut code = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['/', '#']));
    let opens =
        code.next().is_some_and(|line| line.trim_start_matches("Series").trim().starts_with('('));
    text.contains("version") && (opens || text.contains("lineup: ["))
}

/// What other exports look like, which would otherwise be taken for bad lines of notation.
fn not_for_reading(text: &str) -> Option<&'static str> {
    let is_rule = |line: &str| line.starts_with(['╭', '┌']) || line.starts_with("+--");
    match text.trim_start().trim_start_matches('[').trim_start().chars().next() {
        Some('{') => Some("JSON"),
        Some('<') => Some("a web page or a picture"),
        _ => text.lines().take(table::TITLE_ROWS).any(is_rule).then_some("a drawn scoresheet"),
    }
}

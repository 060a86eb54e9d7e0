//! Reading the files that bowlers already have. `docs/import.md` describes them for users.
//!
//! [`read`] turns a file into a [`Batch`] of series in which every game has a source key, and
//! [`merge`] works out what that adds to the library.

mod batch;
mod columns;
mod dates;
mod fill_down;
mod headers;
mod league;
mod merge;
mod own_csv;
mod pairing;
mod pinpal;
mod plain;
mod row;
mod section;
mod spreadsheet;
mod summaries;
mod table;
mod throws;
mod workbook;

use std::{fmt::Display, fs::File, io::Read, path::Path};

use jiff::{Timestamp, tz::TimeZone};

pub use batch::Batch;
use dates::Calendar;
pub use dates::DateOrder;
pub use merge::{Merge, merge};
use table::{Table, TableRow};

use crate::{
    limits::{self, Excess},
    season::Season,
    store::read_series,
    text::Name,
};

#[derive(Clone, Debug)]
pub struct Options {
    /// Whose games they are, where the file does not say.
    pub bowler: Option<Name>,
    pub date_order: Option<DateOrder>,
    /// The season whose scores the file has.
    pub season: Option<Season>,
    /// Where the games were bowled, for files that give instants rather than dates.
    pub zone: TimeZone,
    pub now: Timestamp,
}

/// Why nothing was taken from a file.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is {0}")]
    TooLarge(#[from] Excess),
    #[error("{0} is {1}")]
    TooLargeAt(String, Excess),
    #[error("it does not say whose games these are: name them with --bowler NAME")]
    NoBowler,
    #[error("{0}: settle it with --date-order dmy, mdy or ymd")]
    DateOrder(String),
    #[error("{0}")]
    Unreadable(String),
}

impl Refusal {
    /// For `map_err`.
    fn at(place: impl Display) -> impl Fn(Excess) -> Refusal {
        move |excess| Refusal::TooLargeAt(place.to_string(), excess)
    }
}

pub fn read_file(path: &Path, options: Options) -> Result<Batch, Refusal> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    limits::IMPORTED_FILE.check(file.metadata()?.len().try_into().unwrap_or(usize::MAX))?;
    limits::IMPORTED_FILE
        .check(file.take(limits::IMPORTED_FILE.most as u64 + 1).read_to_end(&mut bytes)?)?;
    read(&bytes, options)
}

/// The format is told from the content.
pub fn read(bytes: &[u8], options: Options) -> Result<Batch, Refusal> {
    let mut batch = Batch::new(options);
    if bytes.starts_with(b"PK\x03\x04") {
        read_tables(&workbook::sheets(bytes)?, &mut batch)?;
    } else if let Some(database) = pinpal::database_in(bytes) {
        pinpal::read(database, &mut batch)?;
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let advice = "it is an old .xls or a locked workbook: save it as .xlsx or CSV";
        return Err(Refusal::Unreadable(advice.into()));
    } else {
        read_text(&table::decode(bytes)?, &mut batch)?;
    }
    if batch.options.season.is_some() && batch.series.iter().any(|series| series.fixture.is_none())
    {
        return Err(Refusal::Unreadable("it is not a season's spreadsheet: import it without a season, and then gather its event".into()));
    }
    Ok(batch.finish())
}

fn read_text(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    if looks_like_ron(text) {
        batch.format = "a pindeck series";
        let series = read_series(text.as_bytes());
        return batch.add_whole(series.map_err(|fault| Refusal::Unreadable(fault.to_string()))?);
    }
    if let Some(kind) = not_for_reading(text) {
        return Err(Refusal::Unreadable(format!(
            "it is {kind}: from pindeck, export with --format csv"
        )));
    }
    for (number, line) in (1..).zip(text.lines()) {
        limits::LINE.check(line.len()).map_err(Refusal::at(format_args!("line {number}")))?;
    }
    let known = |cells: &csv::StringRecord| columns::Columns::find(cells).is_some();
    match Table::from_text(text, known)? {
        Some(table) => read_tables(&[table], batch),
        None => plain::read(text, batch),
    }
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

fn read_tables(tables: &[Table], batch: &mut Batch) -> Result<(), Refusal> {
    let mut sections = Vec::new();
    for table in tables.iter().filter(|table| !table.rows.is_empty()) {
        let Some((at, columns)) = columns::best_header(table) else {
            batch.pass_over(table.place(&table.rows[0]), "a sheet without games");
            continue;
        };
        if let Some(own) = own_csv::header(&table.rows[at].cells) {
            batch.format = "pindeck CSV";
            own_csv::read(table, at, &own, batch)?;
        } else {
            batch.format = "a spreadsheet";
            sections.extend(section::sections(table, at, columns));
        }
    }
    if batch.format.is_empty() { Err(no_header()) } else { spreadsheet::read(sections, batch) }
}

fn no_header() -> Refusal {
    Refusal::Unreadable(
        "no games found. A table needs a header with Score, Line, Game 1, Frame 1 to 10 or \
         Frame 1 Ball 1; plain text has one game a line"
            .into(),
    )
}

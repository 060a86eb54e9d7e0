//! Reading the files that bowlers already have. `docs/import.md` describes them for users.
//!
//! [`read`] turns a file into a [`Batch`] of series in which every game has a source key, or into a
//! [`Question`], and
//! [`merge`] works out what that adds to the library.

mod batch;
mod columns;
mod copies;
mod dates;
mod decode;
mod doubles;
mod fault;
mod former_names;
mod headers;
mod labels;
mod league;
mod mapping;
mod merge;
mod other_season;
mod own_csv;
mod pairing;
mod pinpal;
mod plain;
mod preview;
mod question;
mod record;
mod rejoin;
mod report;
mod row;
mod schedule;
mod second_reading;
mod section;
mod settlement;
mod spreadsheet;
mod table;
mod tables;
mod throws;
mod vocabulary;
mod workbook;

use std::{fmt::Display, fs::File, io::Read, path::Path};

pub use batch::Batch;
use dates::Calendar;
pub use dates::DateOrder;
use encoding_rs::Encoding;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
pub use merge::{Merge, merge};
pub use preview::{Preview, PreviewColumn};
pub use question::Question;
pub use schedule::read_schedule;
use table::{Table, TableRow};

use crate::{
    limits::{self, Excess},
    season::Season,
    series::{Digest, Week},
    store::{ColumnChoice, KeptReading, read_series},
    text::Name,
};

const GET_A_CSV: &str =
    "Have the program that made it export a CSV, or open it in a spreadsheet and save it as one";

#[derive(Clone, Debug)]
pub struct Options {
    /// Whose games they are, where the file does not say.
    pub bowler: Option<Name>,
    pub date_order: Option<DateOrder>,
    /// For dates without one: that of the earliest.
    pub year: Option<i16>,
    pub encoding: Option<&'static Encoding>,
    pub choices: Vec<ColumnChoice>,
    pub remembered: Vec<KeptReading>,
    /// The season whose scores the file has.
    pub season: Option<Season>,
    /// Where the games were bowled, for files that give instants rather than dates.
    pub zone: TimeZone,
    pub now: Timestamp,
}

impl Default for Options {
    fn default() -> Options {
        let (bowler, date_order, year, encoding, choices, remembered, season, now) =
            Default::default();
        Options {
            bowler,
            date_order,
            year,
            encoding,
            choices,
            remembered,
            season,
            zone: TimeZone::UTC,
            now,
        }
    }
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
    #[error("{0}: give that of the earliest date with --year")]
    NoYear(String),
    #[error("{}: {}", .0.place, .0.unsure)]
    Question(Box<Question>),
    #[error(
        "no table has a column {column:?} with the others that you named: its headers are {headers}"
    )]
    NoSuchColumn { column: String, headers: String },
    #[error("several of its tables have a column {0}: name the one that you mean by its header")]
    WhichTable(String),
    #[error("its season is no longer here")]
    SeasonGone,
    #[error("it is another year's: its week {} is on {}, and {season} has week {} on {}. Start a new season for it", theirs.0, theirs.1, ours.0, ours.1)]
    OtherYear { season: Name, theirs: (Week, Date), ours: (Week, Date) },
    #[error(
        "{differing} of its games differ from those in {season}, and no dates show that they are the same nights: check its weeks, start a new season for it, or correct the scores on the Season screen"
    )]
    OtherScores { season: Name, differing: usize },
    #[error("{bowler} bowls for both {} and {} in week {week}: tell two people apart with an initial, give one person's two matches their own dates or, if a team is misspelt, join the two with pindeck rename team", teams[0], teams[1])]
    TwoPeople { bowler: Name, teams: [Name; 2], week: Week },
    #[error("{0}: a season's scores need the columns Week, Lanes, Team, Bowler and Game 1")]
    NotASeasons(String),
    #[error("its games of {0} are here already, in {1}: is it another year's file?")]
    InAnotherSeason(Date, Name),
    #[error(
        "a team's games are here already, in another match ({0}): delete that on the Season screen first"
    )]
    InAnotherMatch(String),
    #[error(
        "its games of {0} are here already, in no season: undo their import, delete them, or take them in with pindeck season gather"
    )]
    InNoSeason(Date),
    #[error(
        "it is not a season's spreadsheet: import it without a season, and then gather its event"
    )]
    NotForASeason,
    #[error("a schedule needs rows under the headers Week, Date, Lanes, Team and Opponent")]
    NotASchedule,
    #[error("{0}: {1}")]
    InRow(String, String),
    #[error(
        "it is not a workbook, a PinPal backup or text. If it is UTF-16 text, say --encoding utf-16"
    )]
    NotText,
    #[error("line {line}: a quote is opened and never closed")]
    OpenQuote { line: usize },
    #[error("it is {0}, which pindeck does not read. {GET_A_CSV}")]
    OtherKind(&'static str),
    #[error("it is not a workbook, or is locked or damaged: {0}")]
    Workbook(Box<dyn std::error::Error + Send + Sync>),
    #[error("it is a database, but not a whole PinPal backup: {0}")]
    Database(rusqlite::Error),
    #[error("it is a database without PinPal's {0} table. {GET_A_CSV}")]
    NoTable(&'static str),
    #[error(transparent)]
    Save(#[from] crate::store::Fault),
    #[error("{0}: {1}")]
    Unsavable(String, std::io::Error),
    #[error(
        "no games found. A table needs a column of scores, or of frames; plain text has one game a line"
    )]
    NoGames,
}

impl Refusal {
    /// For `map_err`.
    fn at(place: impl Display) -> impl Fn(Excess) -> Refusal {
        move |excess| Refusal::TooLargeAt(place.to_string(), excess)
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Refusal> {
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
        tables::read(&workbook::sheets(bytes, &mut batch)?, &mut batch)?;
    } else if let Some(database) = pinpal::database_in(bytes) {
        pinpal::read(database, &mut batch)?;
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
    if looks_like_ron(text) {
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
        tables::read(&[table?], batch)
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

#[cfg(test)]
mod tests;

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
mod lanetalk;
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
mod reading;
mod record;
mod refusal;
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

pub use batch::Batch;
use dates::Calendar;
pub use dates::DateOrder;
use encoding_rs::Encoding;
use jiff::{Timestamp, tz::TimeZone};
pub use merge::{Merge, merge};
pub use preview::{Preview, PreviewColumn};
pub use question::Question;
#[cfg(test)]
pub use reading::read;
pub use reading::read_file;
pub use refusal::Refusal;
pub use schedule::read_schedule;
use table::{Table, TableRow};

use crate::{
    season::Season,
    store::{ColumnChoice, KeptReading},
    text::Name,
};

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

#[cfg(test)]
mod tests;

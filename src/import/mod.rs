//! Reading the files that bowlers already have. `docs/import.md` describes them for users.
//!
//! A reader turns a file into a [`Batch`] of series in which every game has a source key, or into
//! a [`Question`] about its columns. [`plan`] then works out what that changes in the library.

mod batch;
mod dates;
mod decode;
mod fault;
mod lanetalk;
mod pinpal;
mod plain;
mod plan;
mod reading;
mod refusal;
mod remarks;
mod report;
mod source_key;
mod sources;
mod spreadsheet;

pub use batch::Batch;
use dates::Calendar;
pub use dates::DateOrder;
use encoding_rs::Encoding;
use jiff::{Timestamp, tz::TimeZone};
pub use plan::{Answer, ImportPlan, NotImported, Overlap, plan};
#[cfg(test)]
pub use reading::read;
pub use refusal::Refusal;
pub use report::Report;
pub use sources::{ImportOutcome, ReadSource, pages_in};
pub use spreadsheet::{
    preview::{Preview, PreviewColumn},
    question::Question,
    schedule::read_schedule,
};

use crate::{
    season::Season,
    store::{ColumnChoice, KeptReading},
    text::Name,
};

#[derive(Clone, Debug)]
pub struct Options {
    /// Whose games they are, where the file does not say.
    pub bowler: Option<Name>,
    /// Whose laptop this is. The games are theirs if neither the file nor `bowler` says.
    pub owner: Option<Name>,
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
        Options {
            bowler: None,
            owner: None,
            date_order: None,
            year: None,
            encoding: None,
            choices: Vec::new(),
            remembered: Vec::new(),
            season: None,
            zone: TimeZone::UTC,
            now: Timestamp::default(),
        }
    }
}

#[cfg(test)]
mod tests;

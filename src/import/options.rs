//! What an import is told, beyond what its file says.

use encoding_rs::Encoding;
use jiff::{Timestamp, tz::TimeZone};

use crate::{
    season::Season,
    store::{ColumnChoice, KeptReading},
    text::Name,
};

/// The order of the day, the month and the year in a date that is written in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum DateOrder {
    /// Day first: 17.03.2026
    Dmy,
    /// Month first: 3/17/2026
    Mdy,
    /// Year first: 26-03-17
    Ymd,
}

/// The user's answers about a file, and what a reader needs from the library and the clock.
#[derive(Clone, Debug)]
pub struct ImportOptions {
    /// Whose games they are, where the file does not say.
    pub bowler: Option<Name>,
    /// Whose laptop this is. The games are theirs if neither the file nor `bowler` says.
    pub owner: Option<Name>,
    pub date_order: Option<DateOrder>,
    /// The year of the earliest date, for a file whose dates have no years.
    pub year: Option<i16>,
    pub encoding: Option<&'static Encoding>,
    /// What the user says that a table's columns hold.
    pub column_choices: Vec<ColumnChoice>,
    /// What the user has said of the columns of earlier files.
    pub remembered: Vec<KeptReading>,
    /// The season whose scores the file has.
    pub season: Option<Season>,
    /// Where the games were bowled, for files that give instants rather than dates.
    pub zone: TimeZone,
    pub now: Timestamp,
}

impl Default for ImportOptions {
    fn default() -> ImportOptions {
        ImportOptions {
            bowler: None,
            owner: None,
            date_order: None,
            year: None,
            encoding: None,
            column_choices: Vec::new(),
            remembered: Vec::new(),
            season: None,
            zone: TimeZone::UTC,
            now: Timestamp::default(),
        }
    }
}

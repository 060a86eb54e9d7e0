//! The file that remembers the roles that the user gave to a spreadsheet's columns, version 1.

use serde::{Deserialize, Serialize};

use super::same_variants::same_variants;
use crate::{
    store::readings::{ColumnChoice, ColumnRole, KeptReading},
    text::Name,
};

pub const VERSION: u32 = 1;
/// Each column takes one line.
pub const DEPTH: usize = 2;

/// A [`KeptReading`] as it is saved. `headers` holds a digest of the headers.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Reading", deny_unknown_fields)]
pub struct ReadingFile {
    version: u32,
    headers: Name,
    columns: Vec<(String, RoleFile)>,
}

/// A [`ColumnRole`] as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Role")]
enum RoleFile {
    Bowler,
    Score,
    Date,
    Game,
    Team,
    Event,
    Centre,
    Absent,
    Present,
    Ignore,
    OwnScores,
    Line,
    Total,
    Pattern,
    Lanes,
    Ball,
    Note,
    Format,
    Week,
    Entering,
    Average,
}

same_variants!(RoleFile, ColumnRole: Bowler, Score, Date, Game, Team, Event, Centre, Absent,
    Present, Ignore, OwnScores, Line, Total, Pattern, Lanes, Ball, Note, Format, Week, Entering,
    Average);

impl From<ReadingFile> for KeptReading {
    fn from(file: ReadingFile) -> KeptReading {
        let choices = file
            .columns
            .into_iter()
            .map(|(column, role)| ColumnChoice { role: role.into(), column });
        KeptReading { name: file.headers, choices: choices.collect() }
    }
}

impl From<&KeptReading> for ReadingFile {
    fn from(reading: &KeptReading) -> ReadingFile {
        let columns =
            reading.choices.iter().map(|choice| (choice.column.clone(), choice.role.into()));
        ReadingFile { version: VERSION, headers: reading.name.clone(), columns: columns.collect() }
    }
}

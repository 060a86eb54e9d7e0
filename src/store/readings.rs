//! What the user has said that a spreadsheet's columns are, kept for the next file like it.

use std::{fmt, str::FromStr};

use clap::ValueEnum;

use crate::{
    series::Digest,
    text::{Name, fold, listed},
};

/// What a column can be said to hold. Scripts rely on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ColumnRole {
    Bowler,
    Score,
    Date,
    Game,
    Team,
    Event,
    #[value(alias = "center")]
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

/// Written `score=Pins`. The column is named by its header, by its number from 1, or as `sheet`
/// for the names of a workbook's sheets.
#[derive(Clone, Debug, PartialEq)]
pub struct ColumnChoice {
    pub role: ColumnRole,
    pub column: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptReading {
    /// Follows from the headers.
    pub name: Name,
    pub choices: Vec<ColumnChoice>,
}

impl KeptReading {
    pub fn name_for(headers: &[&str]) -> Option<Name> {
        let mut headers: Vec<_> = headers.iter().map(|header| fold(header.trim())).collect();
        headers.retain(|header| !header.is_empty());
        (!headers.is_empty()).then(|| Name::new(&Digest::derived(headers).to_string()))?
    }
}

impl fmt::Display for ColumnRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NotAChoice {
    #[error("write it as ROLE=HEADER, such as score=Pins")]
    Shape,
    #[error("the roles are {}", listed(ColumnRole::value_variants(), ", "))]
    Role,
}

impl FromStr for ColumnChoice {
    type Err = NotAChoice;

    fn from_str(text: &str) -> Result<ColumnChoice, NotAChoice> {
        let (role, column) = text.split_once('=').ok_or(NotAChoice::Shape)?;
        Ok(ColumnChoice {
            role: ColumnRole::from_str(role.trim(), true).map_err(|_| NotAChoice::Role)?,
            column: column.trim().into(),
        })
    }
}

/// As a flag to type.
impl fmt::Display for ColumnChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote =
            if self.column.chars().all(|c| c.is_alphanumeric() || c == '_') { "" } else { "\"" };
        write!(f, "--column {quote}{}={}{quote}", self.role, self.column)
    }
}

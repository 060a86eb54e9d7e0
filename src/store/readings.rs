//! The roles that the user has given to a spreadsheet's columns, kept for the next file like it.

use std::{fmt, str::FromStr};

use clap::ValueEnum;

use crate::{
    series::Digest,
    text::{Name, fold_case, join},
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

/// The role of one column, written as `score=Pins`. The column is named by its header, by its
/// number from 1, or as `sheet` for the names of a workbook's sheets.
#[derive(Clone, Debug, PartialEq)]
pub struct ColumnChoice {
    pub role: ColumnRole,
    pub column: String,
}

/// The column choices that are remembered for spreadsheets with one set of headers.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptReading {
    /// A digest of the headers, by which the next such spreadsheet is recognised.
    pub name: Name,
    pub choices: Vec<ColumnChoice>,
}

impl KeptReading {
    /// Returns the name under which choices for these headers are kept, unless all are blank.
    pub fn name_for_headers(headers: &[&str]) -> Option<Name> {
        let mut headers: Vec<_> = headers.iter().map(|header| fold_case(header.trim())).collect();
        headers.retain(|header| !header.is_empty());
        if headers.is_empty() {
            return None;
        }
        Name::new(&Digest::derived(headers).to_string())
    }
}

impl fmt::Display for ColumnRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_possible_value() {
            Some(value) => f.write_str(value.get_name()),
            None => Ok(()),
        }
    }
}

/// Why a text is not a [`ColumnChoice`].
#[derive(Debug, thiserror::Error)]
pub enum ParseChoiceError {
    #[error("write it as ROLE=HEADER, such as score=Pins")]
    MissingEquals,
    #[error("the roles are {}", join(ColumnRole::value_variants(), ", "))]
    UnknownRole,
}

impl FromStr for ColumnChoice {
    type Err = ParseChoiceError;

    fn from_str(text: &str) -> Result<ColumnChoice, ParseChoiceError> {
        let (role, column) = text.split_once('=').ok_or(ParseChoiceError::MissingEquals)?;
        Ok(ColumnChoice {
            role: ColumnRole::from_str(role.trim(), true)
                .map_err(|_| ParseChoiceError::UnknownRole)?,
            column: column.trim().into(),
        })
    }
}

/// Writes the choice as a command-line flag, with quotes if a shell might need them.
impl fmt::Display for ColumnChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_one_word =
            self.column.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let quote = if is_one_word { "" } else { "\"" };
        write!(f, "--column {quote}{}={}{quote}", self.role, self.column)
    }
}

//! What an import asks when it is not sure of a table. It writes nothing, and proposes no column.

use super::{Preview, fault::ReadFault};
use crate::text::Name;

/// A question about one table, which the user answers by giving its columns roles.
#[derive(Debug)]
pub struct ColumnQuestion {
    /// Where the table starts, such as `row 1`.
    pub place: String,
    pub doubt: ColumnDoubt,
    pub preview: Preview,
}

/// Why a table is not read without asking. Columns are named as `--column` would name them.
#[derive(Debug, thiserror::Error)]
pub enum ColumnDoubt {
    #[error("it has no header to say what its columns are")]
    NoHeader,
    #[error("no header says which column has the scores")]
    NoScores,
    #[error("its scores may have handicap in them")]
    MayHaveHandicap,
    #[error("its numbered columns could be games, or some of the ten frames")]
    OnlySomeFrames,
    #[error("its frames have cells between them, with no header")]
    CellsBetweenFrames,
    #[error("columns {first} and {second} are headed as the same thing")]
    SameRoleTwice { first: String, second: String },
    #[error("column {column} may be a game's score, or some other figure")]
    MayBeScores { column: String },
    #[error(
        "no header says which column has the bowlers, and column {column} has not been explained"
    )]
    MayBeBowlers { column: String },
    #[error("column {column} has dates, and its header does not say of what")]
    UnexplainedDates { column: String },
    #[error("most of its rows cannot be read, such as {place}: {fault}")]
    MostlyUnreadable { place: String, fault: Box<ReadFault> },
    #[error("{0}'s scores are too small to be games")]
    TinyScores(Name),
    #[error("{0}'s scores count upward, like row numbers")]
    ScoresCountUpward(Name),
    #[error("most of {0}'s games are unfinished")]
    MostlyUnfinished(Name),
    #[error("its games stand twice in the file. Name the scores' columns to take each once")]
    RepeatedGames,
    #[error(
        "its title, {title}, says that these may be no scratch games. If they are, name the scores' columns"
    )]
    TitledAsOtherFigures { title: String },
    #[error(
        "its tables have titles such as {title}. If those are the bowlers, add --column bowler=title, and if not, --column ignore=title"
    )]
    TitlesMayBeBowlers { title: String },
}

//! What the user should check in a row that could be read.

use std::fmt;

use crate::{
    rules::FrameNumber,
    series::{Score, ValueError},
    text::join,
};

/// Something that a row has and its games do not, or that they lack.
pub enum RowWarning {
    /// Its frames have running totals, which end in this score.
    OnlyRunningTotals(Score),
    NotBowled {
        game_number: u8,
    },
    /// In these frames, the pins that stood after a throw do not fit its count.
    PinsDisagree(Vec<FrameNumber>),
    Undated,
    UnreadableLanes(ValueError),
}

impl fmt::Display for RowWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RowWarning::OnlyRunningTotals(score) => {
                write!(f, "its frames are running totals, so only the score is kept: {score}")
            }
            RowWarning::NotBowled { game_number } => {
                write!(f, "game {game_number} is marked as not bowled, and is left out")
            }
            RowWarning::PinsDisagree(frames) => write!(
                f,
                "frame {}: the pins disagree with the count, so only the count is kept",
                join(frames, ", ")
            ),
            RowWarning::Undated => f.write_str("it has no date, and is kept without one"),
            RowWarning::UnreadableLanes(error) => write!(f, "{error}, and is left out"),
        }
    }
}

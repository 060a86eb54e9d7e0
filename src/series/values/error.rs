//! Why some text or a number is not one of a series' values.

use crate::{rules::Scoring, text::join};

/// Why a value was refused. A variant that has a field holds what was given.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ValueError {
    #[error("an id is 1 to 20 letters and digits")]
    NotAnId,
    #[error("use a whole number from 1 to 65535")]
    NotFromOne,
    #[error("{0:?} is not a week from 1 to 255")]
    NotAWeek(String),
    #[error("{0:?} is not a lane, as in 7, or a pair, as in 7-8")]
    NotLanes(String),
    #[error("{given:?} is not a board: use a whole or half number from 1 to {last}")]
    NotABoard { given: String, last: u8 },
    #[error("{0:?} is not a line: give the feet and then the target, as in 20 10")]
    NotALine(String),
    #[error("{0:?} is not a scoring format: use {formats}", formats = join(Scoring::ALL, ", "))]
    NotScoring(String),
    #[error("{0:?} is not a whole number from 0 to 300")]
    NotAScore(String),
    #[error("{0} is more than 300")]
    ScoreTooHigh(u16),
    #[error("{0:?} is not pins and games, as in 5400/30")]
    NotATally(String),
    #[error("{0:?} is not a percentage and a basis, as in 90/220")]
    NotAHandicap(String),
    #[error("{0:?} is not a group, a percentage and a basis, as in Women=90/220")]
    NotAGroupHandicap(String),
    #[error("{0:?} is not a percentage from 0 to 100")]
    NotAPercent(String),
    #[error("{0} is not a percentage from 0 to 100")]
    PercentTooHigh(u16),
    #[error("{0:?} is not the points for a game and for the series, as in 2/1")]
    NotStakes(String),
    #[error("{0:?} is not a number of points")]
    NotPoints(String),
    #[error("{0} is not a number of points, such as 3 or 2.5")]
    ImpossiblePoints(f64),
}

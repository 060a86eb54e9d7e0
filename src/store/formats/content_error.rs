//! The mistakes that a file can hold even though its syntax is valid RON.

use crate::{
    limits::OverLimit,
    rules::{FrameNumber, NotationError, Place},
    series::ValueError,
    text::Name,
};

/// A value, or a combination of values, that a save file may not hold.
#[derive(Debug, thiserror::Error)]
pub enum ContentError {
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error(transparent)]
    Line(#[from] NotationError),
    #[error("this team is {0}")]
    TeamTooLarge(#[from] OverLimit),
    #[error("{0} is not a frame from 1 to 10")]
    NotAFrame(u16),
    #[error("`throw` is 1, 2 or 3")]
    NotAThrow,
    #[error("lanes are one, as in [7], or a pair, as in [7, 8]")]
    NotOneOrTwoLanes,
    #[error("{0:?} is not a frame, as in 7, or a throw, as in 7.2")]
    NotAPlace(String),
    #[error("{0:?} is not as in \"start 181; earlier 600/3; fixed 190\"")]
    NotABook(String),
    #[error("{0:?} is not an attempt: write / for made and - for missed")]
    NotAnAttempt(char),
    #[error("a game has exactly one of `line`, `total` and `away`")]
    NotExactlyOnePlay,
    #[error("`{field}` has the {} of frame {} twice: remove one", place.ball, place.frame)]
    PlaceTwice { field: &'static str, place: Place },
    #[error("a spare has exactly one of `column` and `leave`")]
    NotExactlyOneSpareKey,
    #[error("`spares` has a column or a leave twice: remove one")]
    SpareTwice,
    #[error("frame {0} has two notes: join them")]
    TwoNotes(FrameNumber),
    #[error("this team's order for game {0} must have each of that game's slots once")]
    InvalidOrder(usize),
    #[error("{0} has two averages: remove one")]
    TwoAverages(Name),
    #[error("{0} has `entering` or `carried`, not both")]
    TwoStarts(Name),
    #[error("{0} has either `entering`, or both `pins` and `games`")]
    IncompleteStart(Name),
    #[error("{bowler} cannot have {pins} pins in {games} games")]
    ImpossibleTally { bowler: Name, pins: u32, games: u32 },
}

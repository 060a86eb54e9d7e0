//! Why an edit can be refused.

use crate::{limits::OverLimit, rules::ThrowError, text::Name};

/// Why an edit was refused. The series is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Throw(#[from] ThrowError),
    #[error("that would be {0}")]
    TooLarge(#[from] OverLimit),
    #[error("this series has no such game")]
    NoSuchSeat,
    #[error("{0} has no throw due")]
    NoThrowDue(Name),
    #[error("{0} has no frames in this game")]
    NoFrames(Name),
    #[error("{0} is in the middle of another game")]
    AnotherGame(Name),
    #[error("{0} already has a score")]
    HasBowled(Name),
    #[error("there is a {0} here already: tell two people apart with an initial")]
    SameName(Name),
    #[error("a series needs a bowler")]
    LastBowler,
    #[error("{0} bowls first already")]
    AlreadyFirst(Name),
    #[error("there is no frame to move it to")]
    NoRoom,
    #[error(
        "some throws would not fit there, such as a tenth frame's extra ones: clear them first"
    )]
    WouldNotFit,
    #[error("that would change who threw earlier frames: use a substitute, or end the game first")]
    BakerUnderWay,
}

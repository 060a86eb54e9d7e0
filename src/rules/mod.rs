//! The rules of ten-pin bowling: pins, leaves, throws, frames and games.
//!
//! Nothing here touches a terminal, a file or a clock, and an illegal [`Game`] cannot be built.
//!
//! ```
//! use pindeck::rules::{Game, LeaveKind, Pins, Scoring, Throw};
//!
//! let baby_split: Pins = "3-10".parse()?;
//! assert_eq!(baby_split.kind(), Some(LeaveKind::Split));
//!
//! let mut game = Game::new(Scoring::Standard);
//! game.throw(Throw::Strike)?;
//! game.throw(Throw::Left(baby_split))?;
//! game.throw(Throw::Spare)?;
//! assert_eq!((game.score(), game.max_score()), (20, 280));
//! assert_eq!(game.to_string(), "X [3-10]/");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod correction;
mod frame;
mod game;
mod leave;
mod leave_kind;
mod names;
mod notation;
mod pins;
mod place;
mod scoring;
mod shot;
mod throw;
mod triangle;

pub use correction::Upset;
pub use frame::{Frame, FrameState};
pub use game::Game;
pub use leave_kind::LeaveKind;
pub use notation::NotationError;
pub use pins::{Count, Pin, Pins, PinsError};
pub use place::{Ball, FrameNumber, Place};
pub use scoring::{NoTap, Scoring};
pub use shot::{Due, Shot};
pub use throw::{Mark, Rack, Throw, ThrowError};
pub use triangle::{Triangle, TriangleLeave};

pub(crate) use correction::FrameThrows;
pub(crate) use notation::{ThrowParseError, is_separator};

#[cfg(test)]
pub(crate) mod arbitrary;
#[cfg(test)]
mod tests;

//! The small values that a series is made of. None of them knows anything of a series.

mod boards;
mod days;
mod error;
mod id;
mod lanes;
mod score;
mod seat;
mod week;

pub use boards::{Boards, FeetBoard, TargetBoard};
pub use days::days_between;
pub use error::ValueError;
pub use id::{Digest, RosterId, SeasonId, SeriesId};
pub use lanes::{Lane, Lanes, Side};
pub use score::{Score, Tally};
pub use seat::{GameNumber, Seat, SlotId, TeamId};
pub use week::Week;

//! The order of play: whose throw it is, on which lane and line, and how the turn moves on.

mod lanes;
mod lines;
mod next_throw;
mod passing;

pub use lines::{NightOnLane, ThrowOnLine};
pub use next_throw::NoThrowDue;

//! The order of play: whose throw it is, on which lane, and how the turn moves on.

mod lanes;
mod next_throw;
mod passing;

pub use next_throw::NoThrowDue;

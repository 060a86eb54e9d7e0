//! Setting a series up: its date, details, rules and lineups, as one value to fill in and apply.

mod applying;
mod entrants;
mod repeating;
mod retyping;
mod set_up;

pub use entrants::BETWEEN_SEASONS;
pub use retyping::names_look_alike;
pub use set_up::{Entrant, SetUp, TeamFormat, TeamSetUp};

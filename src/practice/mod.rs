//! Drills in leave recognition, and their schedule.
//!
//! Everything is given its date, its answer times and a seeded generator, so tests can play weeks
//! of practice without a clock.

mod card;
mod deck;
mod lesson;
mod profile;
mod round;
mod schedule;

pub use card::{Answer, Card, Drill, Prompt};
pub use deck::{Focus, Pool};
pub use lesson::{explain, reason};
pub use profile::{Day, Memory, Plan, Profile, View};
pub use round::{Marked, Round};

#[cfg(test)]
mod tests;

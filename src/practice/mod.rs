//! Drills in leave recognition, and their schedule.
//!
//! Everything is given its date, its answer times and a seeded generator, so tests can play weeks
//! of practice without a clock.

mod card;
mod deck;
mod lesson;
mod profile;
mod round;

pub use card::{Answer, Card, Drill, Prompt};
pub use deck::{Focus, Pool};
pub use lesson::{describe, explain, reason};
pub use profile::{Hand, Profile, View};
pub use round::{Marked, Round};

#[cfg(test)]
mod tests;

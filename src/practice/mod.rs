//! Drills in seeing a leave and knowing its shot, their schedule, and spare shooting at the lane.
//!
//! Everything is given its date, its answer times and a seeded generator, so tests can play weeks
//! of practice without a clock.

mod aim;
mod card;
mod deck;
mod lane;
mod lesson;
mod level;
mod pool;
mod profile;
mod progress;
mod round;
mod schedule;
mod spare_shot;
mod transfer;

pub use aim::Aim;
pub use card::{Answer, Card, Drill, Prompt};
pub use deck::{Programme, ROUND};
pub use lane::{Attempt, LaneLog};
pub use lesson::{difference, explain, reason};
pub use level::Level;
pub use pool::Pool;
pub use profile::{Day, Memory, Plan, PracticeEdit, Profile, TakenFor, View};
pub use progress::Mastery;
pub use round::{Marked, Round};
pub use spare_shot::{SpareShot, window};
pub use transfer::Transfer;

#[cfg(test)]
mod learners;
#[cfg(test)]
mod tests;

//! Drills in seeing a leave and knowing its shot, their schedule, and spare shooting at the lane.
//!
//! Everything is given its date, its answer times and a seeded generator, so tests can play weeks
//! of practice without a clock.

mod aim;
mod card;
mod dealing;
mod lane;
mod lesson;
mod level;
mod look_alikes;
mod memory;
mod pool;
mod profile;
mod progress;
mod prompt;
mod round;
mod schedule;
mod settings;
mod spare_shot;
mod transfer;

pub use aim::Aim;
pub use card::{Card, Drill};
pub use dealing::{Programme, ROUND};
pub use lane::{Attempt, LaneLog};
pub use lesson::{difference, explain, reason};
pub use level::Level;
pub use memory::Memory;
pub use pool::Pool;
pub use profile::{Day, PracticeEdit, Profile, TakenFor};
pub use progress::Mastery;
pub use prompt::{Answer, Prompt};
pub use round::{Marked, Round};
pub use settings::{Plan, View};
pub use spare_shot::{SpareShot, window};
pub use transfer::Transfer;

#[cfg(test)]
mod tests;

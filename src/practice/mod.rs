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
mod placement;
mod pool;
mod profile;
mod progress;
mod prompt;
mod round;
mod schedule;
mod settings;
mod sight;
mod spare_shot;
mod transfer;

pub use aim::Aim;
pub use card::{Card, Drill};
pub use dealing::{CARDS_IN_A_ROUND, RoundKind};
pub use lane::{LaneAttempt, LaneLeaves, LaneLog};
pub use lesson::{explain_kind, explain_leave, explain_misreading};
pub use level::Level;
pub use memory::CardMemory;
pub use pool::Pool;
pub use profile::{PracticeDay, PracticeEdit, Profile, TakenFor};
pub use progress::Mastery;
pub use prompt::{DrillAnswer, Prompt};
pub use round::{MarkedAnswer, PracticeRound};
pub use settings::{PracticeSettings, Viewpoint};
pub use sight::Sight;
pub use spare_shot::{SpareShot, Stance, window_in_inches};
pub use transfer::CarryOver;

#[cfg(test)]
mod tests;

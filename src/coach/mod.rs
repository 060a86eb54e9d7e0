//! Advice from the figures: where a bowler's pins are to be had, and who should bowl where.

mod gains;
mod lineup;
mod plan;

pub use gains::Gains;
pub use lineup::{Candidate, Lineup, TEAM_SIZES, USUAL_TEAM};
pub use plan::{Plan, Skill};

#[cfg(test)]
mod tests;

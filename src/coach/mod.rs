//! Advice from the figures: where a bowler's pins are to be had, and who should bowl where.
//! A [`Review`] holds all of it for one filter.

mod gains;
mod lineup;
mod plan;
mod review;

pub use gains::Gains;
pub use lineup::{Candidate, Lineup, TEAM_SIZES, USUAL_TEAM_SIZE};
pub use plan::{ImprovementGoal, ImprovementPlan, Weakness};
pub use review::Review;

#[cfg(test)]
mod spare_plan_tests;
#[cfg(test)]
mod tests;

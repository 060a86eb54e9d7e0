//! The chance of each final score, and of winning, from nothing but averages.
//!
//! Racks are taken to be independent, so every chance follows exactly from a small table over
//! frames and pending bonuses. `docs/reference/methods.md` has the model's figures and its calibration.

mod ability;
mod college_rates;
mod distribution;
mod frame_outcomes;
mod game;
mod odds;
mod outlook;
mod rack_rates;
mod recap;
mod skill;
mod story;

pub use ability::Ability;
pub use distribution::{PinDistribution, WinChance};
pub use game::forecast;
pub use outlook::{Forecaster, LikelyScore, MatchOdds, Outlook};
pub use rack_rates::RackRates;
pub use recap::recap_sentence;
pub use story::{Story, StoryMoment};

#[cfg(test)]
mod tests;

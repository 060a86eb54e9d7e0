//! The chance of each final score, and of winning, from nothing but averages.
//!
//! Racks are taken to be independent, so every chance follows exactly from a small table over
//! frames and pending bonuses. `docs/forecast.md` has the model's figures and its calibration.

mod chances;
mod game;
mod outlook;
mod racks;
mod skill;
mod story;

pub use chances::{Chance, Chances};
pub use game::{Ability, forecast};
pub use outlook::{Forecaster, Likely, MatchOdds, Outlook, Usual};
pub use racks::{Leaves, Racks};
pub use story::{Moment, Story, in_a_sentence};

#[cfg(test)]
mod tests;

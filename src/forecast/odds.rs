//! Two ways in which the model adjusts a chance: by scaling its odds, and by drawing it to a prior.

use crate::stats::Rate;

/// A leave's own rate counts for as much as its prior once it has had this many chances.
pub const PRIOR_CHANCES: f64 = 5.0;

/// The chance whose odds are `factor` times those of `chance`.
pub fn scale_odds(chance: f64, factor: f64) -> f64 {
    chance * factor / (chance * factor + 1.0 - chance)
}

/// A rate as a share, drawn toward `prior`. The fewer chances it rests on, the further it is drawn.
pub fn shrink_toward(rate: Rate, prior: f64) -> f64 {
    (f64::from(rate.made) + PRIOR_CHANCES * prior) / (f64::from(rate.chances) + PRIOR_CHANCES)
}

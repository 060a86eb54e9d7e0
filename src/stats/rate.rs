//! How often something was done, out of the chances to do it.

use std::{
    fmt,
    ops::{Add, AddAssign},
};

use serde::Serialize;

use crate::text::or_dash;

/// With fewer chances, one more make or miss moves a rate by over five points.
pub const FEW_CHANCES: u32 = 20;
/// The normal curve stays within this many standard deviations 95% of the time.
const NORMAL_95: f64 = 1.96;

/// A number of successes, such as spares or strikes, and the number of chances at them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rate {
    pub made: u32,
    pub chances: u32,
}

impl Rate {
    /// Counts one more chance.
    pub fn record(&mut self, was_made: bool) {
        self.chances += 1;
        if was_made {
            self.made += 1;
        }
    }

    pub fn missed(self) -> u32 {
        self.chances - self.made
    }

    /// Returns the share that was made, from 0 to 1, or `None` if there were no chances.
    pub fn share(self) -> Option<f64> {
        if self.chances == 0 {
            return None;
        }
        Some(f64::from(self.made) / f64::from(self.chances))
    }

    /// Whether the rate rests on too few chances to mean much.
    pub fn is_thin(self) -> bool {
        (1..FEW_CHANCES).contains(&self.chances)
    }

    /// Writes the rate as `71%`, or as a dash if there were no chances.
    pub fn percent(self) -> String {
        or_dash(self.share().map(|share| format!("{:.0}%", share * 100.0)))
    }

    /// Writes the rate as `71% 5/7*`. One that is not thin has a space in place of the star.
    pub fn starred(self) -> String {
        let star = if self.is_thin() { "*" } else { " " };
        format!("{self}{star}")
    }

    /// Writes the range that the true rate is likely to be in, such as `62-78%`.
    pub fn likely_range(self) -> String {
        let interval = self.wilson_interval();
        or_dash(interval.map(|(low, high)| format!("{:.0}-{:.0}%", low * 100.0, high * 100.0)))
    }

    /// Returns the low and high ends of Wilson's 95% interval.
    pub fn wilson_interval(self) -> Option<(f64, f64)> {
        let share = self.share()?;
        let doubt = NORMAL_95 * NORMAL_95 / f64::from(self.chances);
        let centre = share + doubt / 2.0;
        let half_width = (doubt * share * (1.0 - share) + doubt * doubt / 4.0).sqrt();
        let low = (centre - half_width) / (1.0 + doubt);
        let high = (centre + half_width) / (1.0 + doubt);
        Some((low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)))
    }
}

impl Add for Rate {
    type Output = Rate;

    fn add(self, other: Rate) -> Rate {
        Rate { made: self.made + other.made, chances: self.chances + other.chances }
    }
}

impl AddAssign for Rate {
    fn add_assign(&mut self, other: Rate) {
        *self = *self + other;
    }
}

/// Writes `71% 5/7`, because a percentage never stands without its makes and chances.
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}/{}", self.percent(), self.made, self.chances))
    }
}

//! The weeks of a season.

use std::{fmt, num::NonZeroU8, str::FromStr};

use super::ValueError;

/// One week of a season. It displays as people count, from 1, and the default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Week(usize);

impl Week {
    /// Returns the number that people call it by, from 1.
    pub const fn number(self) -> usize {
        self.0 + 1
    }

    /// Returns the week before. The first week has none before it, and returns itself.
    pub const fn previous(self) -> Week {
        Week(self.0.saturating_sub(1))
    }

    pub const fn next(self) -> Week {
        Week(self.0 + 1)
    }

    /// Returns each week from the first to this one.
    pub fn up_to(self) -> impl DoubleEndedIterator<Item = Week> {
        (0..=self.0).map(Week)
    }
}

impl fmt::Display for Week {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Week {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Week, ValueError> {
        let number: NonZeroU8 = text.parse().map_err(|_| ValueError::NotAWeek(text.into()))?;
        Ok(Week(usize::from(number.get()) - 1))
    }
}

//! The ways a game can be scored.

use std::fmt;

use super::Count;

/// A game's scoring format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// A strike scores ten and the next two throws, a spare ten and the next throw.
    #[default]
    Standard,
    /// As standard, but fewer than ten pins on a first throw score as a strike.
    NoTap(NoTap),
    /// World Bowling's: a strike scores 30, a spare ten and its own first throw, and the tenth
    /// frame has no extra throws.
    CurrentFrame,
}

/// How many pins make a strike in a no-tap game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoTap {
    /// Seven or more.
    Seven = 7,
    /// Eight or more.
    Eight = 8,
    /// Nine or more.
    Nine = 9,
}

impl Scoring {
    pub(crate) const ALL: [Scoring; 5] = [
        Scoring::Standard,
        Scoring::NoTap(NoTap::Nine),
        Scoring::NoTap(NoTap::Eight),
        Scoring::NoTap(NoTap::Seven),
        Scoring::CurrentFrame,
    ];

    /// Whether this is a no-tap format in which a first throw of `count` scores as a strike.
    pub(super) const fn is_no_tap_strike(self, count: Count) -> bool {
        matches!(self, Scoring::NoTap(pins) if count.get() >= pins as u8)
    }

    /// Whether strikes and spares count later throws, and so earn extra ones in the tenth frame.
    pub(crate) const fn has_bonus_throws(self) -> bool {
        !matches!(self, Scoring::CurrentFrame)
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Scoring::Standard => f.write_str("standard"),
            Scoring::NoTap(pins) => write!(f, "no-tap {}", *pins as u8),
            Scoring::CurrentFrame => f.write_str("current-frame"),
        }
    }
}

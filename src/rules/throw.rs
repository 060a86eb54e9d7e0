//! A throw, the rack it meets, and the mark it earns.

use std::fmt;

use super::{Count, Pin, Pins};

/// What is known of one throw. It displays in notation.
///
/// A [`Game`](super::Game) keeps the plainest spelling: a count that takes the last pins is kept
/// as [`Spare`](Throw::Spare), and a leave of every pin that stood as [`Miss`](Throw::Miss).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Throw {
    /// All ten pins, on a first throw.
    Strike,
    /// All the pins that were left.
    Spare,
    /// No pins: a miss or a gutter ball.
    Miss,
    /// The throw counts and scores nothing.
    Foul,
    /// These pins were left standing.
    Left(Pins),
    /// This many pins fell, and it is not known which.
    Count(Count),
    /// This many pins fell and left a split, and it is not known which.
    Split(Count),
    /// This many pins fell and left a washout, and it is not known which.
    Washout(Count),
    /// The throw has not been entered. A game with a gap is unfinished.
    Gap,
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Throw::Left(pins) => write!(f, "[{pins}]"),
            Throw::Strike => Mark::Strike.fmt(f),
            Throw::Spare => Mark::Spare.fmt(f),
            Throw::Miss => Mark::Miss.fmt(f),
            Throw::Foul => Mark::Foul.fmt(f),
            Throw::Count(count) => Mark::Count(count).fmt(f),
            Throw::Split(count) => Mark::Split(count).fmt(f),
            Throw::Washout(count) => Mark::Washout(count).fmt(f),
            Throw::Gap => Mark::Gap.fmt(f),
        }
    }
}

/// What stands before a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rack {
    /// A fresh rack: this is a first throw.
    Full,
    /// A spare attempt at these pins. After a foul or a gutter ball they are all ten.
    Pins(Pins),
    /// A spare attempt at this many pins, not known which.
    Count(Count),
    /// A spare attempt after a gap.
    Unknown,
}

impl Rack {
    /// Which pins stand, if that is known.
    pub const fn pins(self) -> Option<Pins> {
        match self {
            Rack::Full => Some(Pins::ALL),
            Rack::Pins(pins) => Some(pins),
            Rack::Count(_) | Rack::Unknown => None,
        }
    }

    /// How many pins stand, if that is known.
    pub const fn count(self) -> Option<Count> {
        match self {
            Rack::Full => Some(Count::TEN),
            Rack::Pins(pins) => Some(pins.count()),
            Rack::Count(count) => Some(count),
            Rack::Unknown => None,
        }
    }

    /// The throw that takes every pin: a strike or a spare.
    pub const fn clearing_throw(self) -> Throw {
        match self {
            Rack::Full => Throw::Strike,
            _ => Throw::Spare,
        }
    }
}

/// What a scoresheet shows for a throw. It displays in ASCII: `X`, `/`, `-`, `F`, `7`, `s8`,
/// `w6`, `?`, and `x9` for a no-tap strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A strike.
    Strike,
    /// A strike in a no-tap game, with the pins that really fell.
    NoTapStrike(Count),
    /// A spare.
    Spare,
    /// No pins.
    Miss,
    /// A foul.
    Foul,
    /// A plain count.
    Count(Count),
    /// A count that left a split: circled on paper.
    Split(Count),
    /// A count that left a washout.
    Washout(Count),
    /// A count that is not known.
    Gap,
}

impl Mark {
    /// Whether it scores as a strike.
    pub const fn is_strike(self) -> bool {
        matches!(self, Mark::Strike | Mark::NoTapStrike(_))
    }

    /// Whether it scores as a strike or a spare, so that the rack is reset.
    pub const fn clears(self) -> bool {
        self.is_strike() || matches!(self, Mark::Spare)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mark::Strike => f.write_str("X"),
            Mark::NoTapStrike(count) => write!(f, "x{count}"),
            Mark::Spare => f.write_str("/"),
            Mark::Miss => f.write_str("-"),
            Mark::Foul => f.write_str("F"),
            Mark::Count(count) => write!(f, "{count}"),
            Mark::Split(count) => write!(f, "s{count}"),
            Mark::Washout(count) => write!(f, "w{count}"),
            Mark::Gap => f.write_str("?"),
        }
    }
}

/// Why a throw was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThrowError {
    /// No throw is due.
    #[error("the game is over, so there is no such throw")]
    GameOver,
    /// A correction named a throw that the game does not have.
    #[error("that throw has not been bowled")]
    NotBowled,
    /// A strike on a spare attempt.
    #[error("a second throw cannot be a strike: clearing the rack is a spare, /")]
    StrikeOnSpareAttempt,
    /// A spare on a first throw.
    #[error("a first throw cannot be a spare: give its count before the /")]
    SpareOnFirstThrow,
    /// More pins fell than stood.
    #[error("{down} then {count} is more than ten pins")]
    TooManyPins {
        /// The pins that were already down.
        down: Count,
        /// The pins claimed for this throw.
        count: Count,
    },
    /// More pins stand after the throw than before it.
    #[error("{after} pins cannot be left when only {before} stood")]
    TooManyStanding {
        /// The pins that stood before.
        before: Count,
        /// The pins said to stand after.
        after: Count,
    },
    /// A pin that had fallen is said to stand.
    #[error("the {0} pin was already down")]
    AlreadyDown(Pin),
    /// A split or washout mark on a spare attempt.
    #[error("only a first throw can be marked as a split or washout")]
    MarkOnSpareAttempt,
    /// A split or washout mark on a count that cannot leave one.
    #[error("a count of {0} cannot leave a split or washout")]
    ImpossibleMark(Count),
}

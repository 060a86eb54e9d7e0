//! The drills, and the card, which pairs a drill with a leave.

use std::{fmt, time::Duration};

use crate::rules::Pins;

/// A way of asking about a leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drill {
    /// A rack is shown, then hidden: mark what stood.
    Read,
    /// Say whether it is a split, a washout or makeable.
    Call,
    /// Set the pins from their numbers or name.
    Set,
    /// Pick the leave's name.
    Name,
    /// Aim the ball, and roll it.
    Shoot,
    /// Tell it from a look-alike beside it.
    Spot,
    /// Give the number of one pin.
    Number,
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Drill::Read => "Read it",
            Drill::Call => "Call it",
            Drill::Set => "Set it",
            Drill::Name => "Name it",
            Drill::Shoot => "Shoot it",
            Drill::Spot => "Spot it",
            Drill::Number => "The pins' numbers",
        })
    }
}

/// One question, which has its own place in the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub drill: Drill,
    pub leave: Pins,
}

impl Card {
    /// Whether the drill can be asked of the leave. A leave without a name cannot be named, and a
    /// single pin is too plain to shoot.
    pub(super) fn can_be_asked(self) -> bool {
        let is_single_pin = self.leave.count().get() == 1;
        match self.drill {
            Drill::Name => self.leave.name().is_some(),
            Drill::Shoot => !is_single_pin,
            Drill::Number => is_single_pin,
            Drill::Read | Drill::Call | Drill::Set | Drill::Spot => true,
        }
    }

    /// How long a sure answer takes from the first sight of the rack, allowing for its keys.
    pub(super) fn par_time(self) -> Duration {
        let pins = u64::from(self.leave.count().get());
        Duration::from_millis(match self.drill {
            Drill::Read => 2500 + 500 * pins,
            Drill::Call | Drill::Number => 2500,
            Drill::Set => 1500 + 1200 * pins,
            Drill::Name | Drill::Spot => 4000,
            Drill::Shoot => 7000,
        })
    }
}

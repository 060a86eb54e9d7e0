//! The ways of hitting a leave, and what bowlers call them.

use std::fmt;

use crate::{
    rules::{Pin, Pins},
    series::Side,
};

/// Where the ball should arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Squarely on this pin.
    Full(Pin),
    /// Between a front pin and the one diagonally behind it.
    Between { front: Pin, behind: Pin },
    /// Where this fallen pin stood, so that the ball meets the pins on both sides.
    Missing(Pin),
    /// Thin on `pin`, so that it slides across into `far`.
    Thin { pin: Pin, far: Pin },
    /// Fuller than a split is usually hit, because the pin straight behind has to go too.
    Half { pin: Pin, side: Side },
    /// At just these pins, because the spare is out of reach.
    Count(Pins),
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Aim::Full(pin) => write!(f, "full on the {pin}"),
            Aim::Between { front, behind } => write!(f, "between the {front} and {behind}"),
            Aim::Missing(pin) => write!(f, "at the missing {pin}"),
            Aim::Thin { pin, far } if far.column() < pin.column() => {
                write!(f, "thin on the right of the {pin}")
            }
            Aim::Thin { pin, .. } => write!(f, "thin on the left of the {pin}"),
            Aim::Half { pin, side: Side::Left } => write!(f, "half on the left of the {pin}"),
            Aim::Half { pin, side: Side::Right } => write!(f, "half on the right of the {pin}"),
            Aim::Count(pins) => write!(f, "the {pins}, for the count"),
        }
    }
}

/// How many columns `pin` stands to the right of `origin`. To the left is negative.
pub(super) fn columns_right_of(origin: Pin, pin: Pin) -> i8 {
    pin.column().cast_signed() - origin.column().cast_signed()
}

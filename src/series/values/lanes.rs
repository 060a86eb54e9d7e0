//! A lane, or a pair of lanes.

use std::{fmt, iter, num::NonZeroU16, str::FromStr};

use super::ValueError;

/// A lane's number in its centre.
pub type Lane = NonZeroU16;

/// One lane, or a pair written with the starting lane first: `7-8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    start: Lane,
    /// For a single lane, this is the same as `start`.
    other: Lane,
}

/// A lane of a pair, or a side of a pin, as the bowler sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Lanes {
    pub fn single(lane: Lane) -> Lanes {
        Lanes { start: lane, other: lane }
    }

    pub fn pair(start: Lane, other: Lane) -> Lanes {
        Lanes { start, other }
    }

    /// Returns the starting lane, and then the other if there is one.
    pub fn numbers(self) -> impl Iterator<Item = Lane> {
        let other = if self.is_pair() { Some(self.other) } else { None };
        iter::once(self.start).chain(other)
    }

    pub fn lowest(self) -> Lane {
        self.on(Side::Left)
    }

    pub fn is_pair(self) -> bool {
        self.start != self.other
    }

    /// Returns `lane 7` or `lanes 7-8`.
    pub fn label(self) -> String {
        if self.is_pair() { format!("lanes {self}") } else { format!("lane {self}") }
    }

    /// Returns the lane on one side of the pair. Lanes are numbered from left to right.
    pub fn on(self, side: Side) -> Lane {
        match side {
            Side::Left => self.start.min(self.other),
            Side::Right => self.start.max(self.other),
        }
    }

    /// Returns the side of the starting lane. A single lane counts as the left one.
    pub(in crate::series) fn starting_side(self) -> Side {
        if self.start > self.other { Side::Right } else { Side::Left }
    }
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_pair() { write!(f, "{}-{}", self.start, self.other) } else { self.start.fmt(f) }
    }
}

impl FromStr for Lanes {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Lanes, ValueError> {
        const SEPARATORS: [char; 6] = ['-', '–', '/', '&', ',', ' '];

        let numbers = text.split(SEPARATORS).filter(|number| !number.is_empty());
        let lanes: Result<Vec<Lane>, _> = numbers.map(str::parse).collect();
        match lanes.as_deref() {
            Ok(&[lane]) => Ok(Lanes::single(lane)),
            Ok(&[start, other]) => Ok(Lanes::pair(start, other)),
            _ => Err(ValueError::NotLanes(text.into())),
        }
    }
}

impl Side {
    /// Returns where a bowler who started on this side is after changing lanes so many times.
    pub(in crate::series) fn after_swaps(self, swaps: usize) -> Side {
        if swaps.is_multiple_of(2) {
            return self;
        }
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Left => "left",
            Side::Right => "right",
        })
    }
}

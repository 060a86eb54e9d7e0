//! Which lane each frame is bowled on.

use std::{fmt, num::NonZeroU16, str::FromStr};

use super::{Seat, Series};
use crate::{rules::FrameNumber, text::serde_as_text};

pub type Lane = NonZeroU16;

/// One lane, or a pair written with the starting lane first: `7-8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    start: Lane,
    other: Lane,
}

/// One lane of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Lanes {
    pub fn single(lane: Lane) -> Lanes {
        Lanes { start: lane, other: lane }
    }

    pub fn is_pair(self) -> bool {
        self.start != self.other
    }

    /// `lane 7` or `lanes 7-8`.
    pub fn label(self) -> String {
        format!("{} {self}", if self.is_pair() { "lanes" } else { "lane" })
    }

    pub fn on(self, side: Side) -> Lane {
        match side {
            Side::Left => self.start.min(self.other),
            Side::Right => self.start.max(self.other),
        }
    }

    fn side_after(lanes: Option<Lanes>, swaps: usize) -> Side {
        let starts_right = lanes.is_some_and(|lanes| lanes.start > lanes.other);
        if starts_right == swaps.is_multiple_of(2) { Side::Right } else { Side::Left }
    }
}

impl Series {
    /// Teams swap lanes each frame, and start a game where the last one ended.
    pub fn side(&self, seat: Seat, frame: FrameNumber) -> Side {
        match self.get(seat).and_then(|entry| entry.lanes) {
            Some(own) => Lanes::side_after(Some(own), frame.index()),
            None => Lanes::side_after(self.details.lanes, seat.team + seat.game + frame.index()),
        }
    }

    pub fn lane(&self, seat: Seat, frame: FrameNumber) -> Option<Lane> {
        let lanes = self.get(seat).and_then(|entry| entry.lanes).or(self.details.lanes)?;
        Some(lanes.on(self.side(seat, frame)))
    }
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_pair() { write!(f, "{}-{}", self.start, self.other) } else { self.start.fmt(f) }
    }
}

impl FromStr for Lanes {
    type Err = String;

    fn from_str(text: &str) -> Result<Lanes, String> {
        let words = text.split(['-', '–', '/', '&', ',', ' ']).filter(|word| !word.is_empty());
        match words.map(str::parse).collect::<Result<Vec<Lane>, _>>().as_deref() {
            Ok(&[lane]) => Ok(Lanes::single(lane)),
            Ok(&[start, other]) => Ok(Lanes { start, other }),
            _ => Err(format!("{text:?} is not a lane, as in 7, or a pair, as in 7-8")),
        }
    }
}

serde_as_text!(Lanes);

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Left => "left",
            Side::Right => "right",
        })
    }
}

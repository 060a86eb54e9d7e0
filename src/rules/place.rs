//! Where in a game a throw belongs.

use std::fmt;

/// A frame's number, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FrameNumber(u8);

impl FrameNumber {
    /// The first frame.
    pub const FIRST: FrameNumber = FrameNumber(1);
    /// The last frame.
    pub const TENTH: FrameNumber = FrameNumber(10);

    /// The frame with this number, from 1 to 10.
    pub const fn new(number: u8) -> Option<FrameNumber> {
        match number {
            1..=10 => Some(FrameNumber(number)),
            _ => None,
        }
    }

    /// All ten, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = FrameNumber> + Clone {
        (1..=10).map(FrameNumber)
    }

    /// The number, from 1 to 10.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Its index in [`Game::frames`](super::Game::frames), from 0 to 9.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The frame after this one.
    pub const fn next(self) -> Option<FrameNumber> {
        FrameNumber::new(self.0 + 1)
    }
}

impl fmt::Display for FrameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which throw of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ball {
    /// The first.
    First,
    /// The second.
    Second,
    /// The third, which only the tenth frame can have.
    Third,
}

impl Ball {
    pub(crate) const ALL: [Ball; 3] = [Ball::First, Ball::Second, Ball::Third];

    /// The ball with this number, from 1 to 3.
    pub(crate) fn from_number(number: u8) -> Option<Ball> {
        let index = usize::from(number.checked_sub(1)?);
        Ball::ALL.get(index).copied()
    }

    /// Its number, from 1 to 3.
    pub(crate) const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Ball::First => "first ball",
            Ball::Second => "second ball",
            Ball::Third => "third ball",
        })
    }
}

/// A box on the scoresheet. Places sort in the order they are bowled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The frame.
    pub frame: FrameNumber,
    /// The throw within it.
    pub ball: Ball,
}

impl Place {
    /// The first throw of a game.
    pub const START: Place = Place::first_in(FrameNumber::FIRST);

    /// The first throw of `frame`.
    pub const fn first_in(frame: FrameNumber) -> Place {
        Place { frame, ball: Ball::First }
    }
}

//! The pins of one game, and of many.

use std::{fmt, ops::Add, str::FromStr};

use super::ValueError;

/// A game's score or a bowler's average: from 0 to 300.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u16);

impl Score {
    pub const fn clamped(pins: u16) -> Score {
        Score(if pins > 300 { 300 } else { pins })
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Score {
    type Error = ValueError;

    fn try_from(pins: u16) -> Result<Score, ValueError> {
        (pins <= 300).then_some(Score(pins)).ok_or(ValueError::ScoreTooHigh(pins))
    }
}

impl FromStr for Score {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Score, ValueError> {
        let pins = text.trim().parse::<u16>();
        pins.map_err(|_| ValueError::NotAScore(text.into()))?.try_into()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Pins over a number of games, written `5400/30`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub pins: u32,
    pub games: u32,
}

impl Tally {
    /// `None` unless so many games could give so many pins.
    pub fn new(pins: u32, games: u32) -> Option<Tally> {
        (games > 0 && pins <= games.saturating_mul(300)).then_some(Tally { pins, games })
    }

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// The average as a league states it, fraction dropped.
    pub fn average(self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|average| average.min(300) as u16)
    }

    pub fn mean(self) -> Option<f64> {
        (!self.is_empty()).then(|| f64::from(self.pins) / f64::from(self.games))
    }

    pub fn record(&mut self, score: u16) {
        *self = *self + Tally { pins: score.into(), games: 1 };
    }
}

impl FromStr for Tally {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Tally, ValueError> {
        let (pins, games) = text.split_once('/').unwrap_or_default();
        let numbers = pins.trim().replace(',', "").parse().ok().zip(games.trim().parse().ok());
        let tally = numbers.and_then(|(pins, games)| Tally::new(pins, games));
        tally.ok_or_else(|| ValueError::NotATally(text.into()))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.pins, self.games)
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        let pins = self.pins.saturating_add(other.pins);
        Tally { pins, games: self.games.saturating_add(other.games) }
    }
}

impl FromIterator<u16> for Tally {
    fn from_iter<I: IntoIterator<Item = u16>>(scores: I) -> Tally {
        let mut tally = Tally::default();
        for score in scores {
            tally.record(score);
        }
        tally
    }
}

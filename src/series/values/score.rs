//! The pins of one game, and of many.

use std::{fmt, ops::Add, str::FromStr};

use super::ValueError;

const PERFECT_GAME: u16 = 300;

/// A game's score or a bowler's average, from 0 to 300.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u16);

impl Score {
    /// Makes a score, taking anything over 300 as 300.
    pub const fn clamped(pins: u16) -> Score {
        if pins > PERFECT_GAME { Score(PERFECT_GAME) } else { Score(pins) }
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Score {
    type Error = ValueError;

    fn try_from(pins: u16) -> Result<Score, ValueError> {
        if pins > PERFECT_GAME {
            return Err(ValueError::ScoreTooHigh(pins));
        }
        Ok(Score(pins))
    }
}

impl FromStr for Score {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Score, ValueError> {
        let pins: u16 = text.trim().parse().map_err(|_| ValueError::NotAScore(text.into()))?;
        Score::try_from(pins)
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
    /// Returns `None` unless there is a game, and so many games could give so many pins.
    pub fn new(pins: u32, games: u32) -> Option<Tally> {
        let most_pins = games.saturating_mul(PERFECT_GAME.into());
        if games == 0 || pins > most_pins {
            return None;
        }
        Some(Tally { pins, games })
    }

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// Returns the average as a league states it, with the fraction dropped.
    pub fn average(self) -> Option<u16> {
        let average = self.pins.checked_div(self.games)?;
        Some(average.min(PERFECT_GAME.into()) as u16)
    }

    /// Returns the average with its fraction.
    pub fn mean(self) -> Option<f64> {
        if self.is_empty() {
            return None;
        }
        Some(f64::from(self.pins) / f64::from(self.games))
    }

    /// Adds one game.
    pub fn record(&mut self, score: u16) {
        *self = *self + Tally { pins: score.into(), games: 1 };
    }
}

impl FromStr for Tally {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Tally, ValueError> {
        parse_tally(text).ok_or_else(|| ValueError::NotATally(text.into()))
    }
}

/// Reads `5400/30`. The pins may have commas between their thousands.
fn parse_tally(text: &str) -> Option<Tally> {
    let (pins, games) = text.split_once('/')?;
    let pins = pins.trim().replace(',', "").parse().ok()?;
    let games = games.trim().parse().ok()?;
    Tally::new(pins, games)
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.pins, self.games)
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            pins: self.pins.saturating_add(other.pins),
            games: self.games.saturating_add(other.games),
        }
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

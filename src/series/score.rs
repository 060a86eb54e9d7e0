//! A number of pins that one game could give.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A game's score or a bowler's average: from 0 to 300.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Score(u16);

impl Score {
    pub const fn clamped(pins: u16) -> Score {
        Score(if pins > 300 { 300 } else { pins })
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl From<Score> for u16 {
    fn from(score: Score) -> u16 {
        score.0
    }
}

impl TryFrom<u16> for Score {
    type Error = String;

    fn try_from(pins: u16) -> Result<Score, String> {
        (pins <= 300).then_some(Score(pins)).ok_or_else(|| format!("{pins} is more than 300"))
    }
}

impl FromStr for Score {
    type Err = String;

    fn from_str(text: &str) -> Result<Score, String> {
        let pins = text.trim().parse::<u16>();
        pins.map_err(|_| format!("{text:?} is not a whole number from 0 to 300"))?.try_into()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

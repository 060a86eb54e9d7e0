//! A bowler's line: the board on which their feet start, and the board that they aim at.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::ValueError;

/// A board or half board, counted from the gutter on the bowler's ball side. It is never below 1,
/// and never above `LAST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardUpTo<const LAST: u8> {
    halves: u8,
}

/// Where the feet start. The approach is wider than the lane, so this may lie beyond board 39.
pub type FeetBoard = BoardUpTo<60>;

/// Where the ball should cross the arrows.
pub type TargetBoard = BoardUpTo<39>;

/// A line, such as "20 and 10". It displays as `20/10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Boards {
    pub feet: FeetBoard,
    pub target: TargetBoard,
}

impl<const LAST: u8> BoardUpTo<LAST> {
    /// The highest board that there is.
    pub const HIGHEST: u8 = LAST;

    /// Returns the board with this number, which must be whole or a half.
    pub fn new(number: f64) -> Result<Self, ValueError> {
        let halves = number * 2.0;
        if halves.fract() != 0.0 || !(1.0..=f64::from(LAST)).contains(&number) {
            return Err(ValueError::NotABoard { given: number.to_string(), last: LAST });
        }
        Ok(Self { halves: halves as u8 })
    }

    /// Returns the board or half board that is closest to `number`.
    pub fn nearest(number: f64) -> Self {
        let halves = (number * 2.0).round() as u8;
        Self { halves: halves.clamp(2, LAST * 2) }
    }

    pub fn number(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl<const LAST: u8> fmt::Display for BoardUpTo<LAST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl<const LAST: u8> FromStr for BoardUpTo<LAST> {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        match text.replace('½', ".5").parse() {
            Ok(number) => Self::new(number),
            Err(_) => Err(ValueError::NotABoard { given: text.into(), last: LAST }),
        }
    }
}

/// A whole board is written as `20`, and not as `20.0`.
impl<const LAST: u8> Serialize for BoardUpTo<LAST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.halves.is_multiple_of(2) {
            serializer.serialize_u8(self.halves / 2)
        } else {
            serializer.serialize_f64(self.number())
        }
    }
}

impl<'de, const LAST: u8> Deserialize<'de> for BoardUpTo<LAST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl fmt::Display for Boards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.feet, self.target))
    }
}

impl FromStr for Boards {
    type Err = ValueError;

    /// Reads the feet and then the target, as in `20 10`, `22/11.5` or `20 and 10`.
    fn from_str(text: &str) -> Result<Boards, ValueError> {
        let mut parts: Vec<_> = text.split([' ', '/']).collect();
        parts.retain(|part| !part.is_empty() && *part != "and");
        match parts[..] {
            [feet, target] => Ok(Boards { feet: feet.parse()?, target: target.parse()? }),
            _ => Err(ValueError::NotALine(text.into())),
        }
    }
}

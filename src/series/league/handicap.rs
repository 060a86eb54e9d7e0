//! How a league turns an average into a handicap.

use std::{fmt, str::FromStr};

use crate::series::{Score, ValueError};

/// A bowler gets a percentage of the pins by which their average is under the basis. At 90% of
/// 220, which is written `90/220`, an average of 180 gets 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandicapRule {
    pub percent: Percent,
    pub basis: Score,
    /// Whether an average above the basis gives pins back.
    pub negative: bool,
    /// The most that one bowler gets in a game.
    pub cap: Option<Score>,
    /// Whether it is figured once, on the sum of a team's averages.
    pub by_team: bool,
}

impl HandicapRule {
    pub fn new(percent: Percent, basis: Score) -> HandicapRule {
        HandicapRule { percent, basis, negative: false, cap: None, by_team: false }
    }

    /// Returns the rule with a group's percentage and basis, if the group has its own.
    pub fn for_group(self, group: Option<Basis>) -> HandicapRule {
        match group {
            Some(Basis { percent, basis }) => HandicapRule { percent, basis, ..self },
            None => self,
        }
    }

    /// Returns one bowler's handicap for a game, with the fraction dropped.
    pub fn handicap(self, average: u16) -> i32 {
        self.combined_handicap(&[average])
    }

    /// Returns the handicap of some bowlers together. The basis and the cap count once for each.
    pub fn combined_handicap(self, averages: &[u16]) -> i32 {
        let basis = i32::from(self.basis.get());
        let pins_under_basis: i32 =
            averages.iter().map(|&average| basis - i32::from(average)).sum();
        let handicap = pins_under_basis * i32::from(self.percent.get()) / 100;

        let least = if self.negative { i32::MIN } else { 0 };
        let most = match self.cap {
            Some(cap) => i32::from(cap.get()) * averages.len() as i32,
            None => i32::MAX,
        };
        handicap.clamp(least, most)
    }
}

impl FromStr for HandicapRule {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<HandicapRule, ValueError> {
        let Basis { percent, basis } = text.parse()?;
        Ok(HandicapRule::new(percent, basis))
    }
}

/// The percentage and basis that one group of bowlers has, written `50/200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basis {
    pub percent: Percent,
    pub basis: Score,
}

impl FromStr for Basis {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Basis, ValueError> {
        let Some((percent, basis)) = text.split_once('/') else {
            return Err(ValueError::NotAHandicap(text.into()));
        };
        Ok(Basis { percent: percent.parse()?, basis: basis.parse()? })
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.percent, self.basis)
    }
}

/// A whole percentage, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u16> for Percent {
    type Error = ValueError;

    fn try_from(percent: u16) -> Result<Percent, ValueError> {
        match u8::try_from(percent) {
            Ok(percent) if percent <= 100 => Ok(Percent(percent)),
            _ => Err(ValueError::PercentTooHigh(percent)),
        }
    }
}

impl FromStr for Percent {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Percent, ValueError> {
        let digits = text.trim().trim_end_matches('%');
        let percent: u16 = digits.parse().map_err(|_| ValueError::NotAPercent(text.into()))?;
        Percent::try_from(percent)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

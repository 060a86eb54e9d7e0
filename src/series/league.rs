//! What varies from league to league.

use std::{fmt, num::NonZeroU8, str::FromStr};

use super::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    /// The games in a series, if that is fixed. Any more are outside the match.
    pub games: Option<NonZeroU8>,
    pub handicap: Option<HandicapRule>,
    /// Taken from an absent bowler's average.
    pub absent_penalty: Score,
    pub vacant_score: Score,
    pub game_points: u8,
    pub total_points: u8,
}

impl League {
    /// What nearly every league bowls.
    pub const USUAL_GAMES: Option<NonZeroU8> = NonZeroU8::new(3);
}

impl Default for League {
    fn default() -> League {
        League {
            games: None,
            handicap: None,
            absent_penalty: Score::clamped(10),
            vacant_score: Score::clamped(120),
            game_points: 1,
            total_points: 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandicapRule {
    pub percent: Percent,
    pub basis: Score,
    /// Whether an average above the basis gives pins back.
    pub negative: bool,
}

impl HandicapRule {
    /// A percentage of the basis less the average, fraction dropped.
    pub fn handicap(self, average: u16) -> i32 {
        let under = i32::from(self.basis.get()) - i32::from(average);
        let handicap = under * i32::from(self.percent.get()) / 100;
        if self.negative { handicap } else { handicap.max(0) }
    }
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u16> for Percent {
    type Error = String;

    fn try_from(percent: u16) -> Result<Percent, String> {
        match u8::try_from(percent) {
            Ok(percent @ ..=100) => Ok(Percent(percent)),
            _ => Err(format!("{percent} is not a percentage from 0 to 100")),
        }
    }
}

impl FromStr for Percent {
    type Err = String;

    fn from_str(text: &str) -> Result<Percent, String> {
        let number = text.trim().trim_end_matches('%').parse::<u16>();
        number.map_err(|_| format!("{text:?} is not a percentage from 0 to 100"))?.try_into()
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

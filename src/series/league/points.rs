//! Match points, and what became of them.

use std::{fmt, iter::Sum, ops::Add, str::FromStr};

use crate::{series::ValueError, text::Note};

/// A file or a secretary may give a team no more points than this.
const MOST_POINTS: f64 = 100_000.0;

/// A number of match points. They are counted in halves, because a tie splits them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    halves: u32,
}

/// What became of the points that one side played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub won: Points,
    pub lost: Points,
    /// The points that it could have had without opponents, and missed.
    pub unearned: Points,
}

/// How a contest ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestOutcome {
    Won,
    Tied,
    Lost,
    /// The side had no opponent, and fell short of the score that it had to reach.
    Unearned,
}

/// A match's points as a secretary has set them, whatever was bowled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub points: [Points; 2],
    pub reason: Note,
}

impl ContestOutcome {
    /// Returns what this outcome makes of the `stake` points that were played for.
    pub fn award(self, stake: u8) -> Award {
        let half = Points { halves: u32::from(stake) };
        let all = half + half;
        let nothing = Award::default();
        match self {
            ContestOutcome::Won => Award { won: all, ..nothing },
            ContestOutcome::Tied => Award { won: half, lost: half, ..nothing },
            ContestOutcome::Lost => Award { lost: all, ..nothing },
            ContestOutcome::Unearned => Award { unearned: all, ..nothing },
        }
    }
}

impl Award {
    /// Returns the share that was won of all the points played for, if there were any.
    pub fn share_won(self) -> Option<f64> {
        let played_for = f64::from(self.won + self.lost + self.unearned);
        if played_for > 0.0 { Some(f64::from(self.won) / played_for) } else { None }
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points { halves: self.halves.saturating_add(other.halves) }
    }
}

impl Add for Award {
    type Output = Award;

    fn add(self, other: Award) -> Award {
        Award {
            won: self.won + other.won,
            lost: self.lost + other.lost,
            unearned: self.unearned + other.unearned,
        }
    }
}

impl Sum for Award {
    fn sum<I: Iterator<Item = Award>>(awards: I) -> Award {
        awards.fold(Award::default(), Add::add)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.halves) / 2.0
    }
}

impl TryFrom<f64> for Points {
    type Error = ValueError;

    fn try_from(points: f64) -> Result<Points, ValueError> {
        let halves = 2.0 * points;
        if (0.0..=MOST_POINTS).contains(&points) && halves.fract() == 0.0 {
            Ok(Points { halves: halves as u32 })
        } else {
            Err(ValueError::ImpossiblePoints(points))
        }
    }
}

impl FromStr for Points {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Points, ValueError> {
        let with_decimal_point = text.replace(',', ".");
        match with_decimal_point.parse::<f64>() {
            Ok(points) => Points::try_from(points),
            Err(_) => Err(ValueError::NotPoints(text.into())),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

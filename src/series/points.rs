//! Match points, and what became of them.

use std::{fmt, iter::Sum, ops::Add, str::FromStr};

use super::ValueError;
use crate::text::Note;

/// A tie halves them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    halves: u32,
}

/// One side's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub won: Points,
    pub lost: Points,
    /// Those that it could have had without opponents, and missed.
    pub unearned: Points,
}

/// How something that was played for ended, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Tied,
    Lost,
    Unearned,
}

/// A match's points as a secretary has set them, whatever was bowled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub points: [Points; 2],
    pub reason: Note,
}

impl Outcome {
    pub fn award(self, stake: u8) -> Award {
        let half = u32::from(stake);
        let none = Award::default();
        let [half, all] = [half, 2 * half].map(|halves| Points { halves });
        match self {
            Outcome::Won => Award { won: all, ..none },
            Outcome::Tied => Award { won: half, lost: half, ..none },
            Outcome::Lost => Award { lost: all, ..none },
            Outcome::Unearned => Award { unearned: all, ..none },
        }
    }
}

impl Award {
    /// Of all the points that it played for.
    pub fn share_won(self) -> Option<f64> {
        let all = f64::from(self.won + self.lost + self.unearned);
        (all > 0.0).then(|| f64::from(self.won) / all)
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
    fn sum<I: Iterator<Item = Award>>(all: I) -> Award {
        all.fold(Award::default(), Add::add)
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
        let is_whole = (0.0..=100_000.0).contains(&points) && (2.0 * points).fract() == 0.0;
        is_whole
            .then_some(Points { halves: (2.0 * points) as u32 })
            .ok_or(ValueError::ImpossiblePoints(points))
    }
}

impl FromStr for Points {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Points, ValueError> {
        text.replace(',', ".")
            .parse::<f64>()
            .map_err(|_| ValueError::NotPoints(text.into()))?
            .try_into()
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

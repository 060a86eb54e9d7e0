//! What a bowler's average rests on.

use std::{collections::HashMap, fmt, num::NonZeroU8, str::FromStr};

use jiff::civil::Date;

use crate::series::{Basis, Score, Tally, ValueError};

/// The average that a bowler brought to the event. It is typed as `181`, or as pins and games:
/// `5400/30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingAverage {
    /// An average that stands until the bowler has games in the event, or as many as a season
    /// asks for.
    Entering(Score),
    /// Pins and games that are pooled with the bowler's games in the event.
    Carried(Tally),
}

impl FromStr for StartingAverage {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<StartingAverage, ValueError> {
        if text.contains('/') {
            text.parse().map(StartingAverage::Carried)
        } else {
            text.parse().map(StartingAverage::Entering)
        }
    }
}

impl fmt::Display for StartingAverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StartingAverage::Entering(average) => average.fmt(f),
            StartingAverage::Carried(tally) => tally.fmt(f),
        }
    }
}

/// A bowler's page in the league's book: all that their average for one series rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Book {
    pub start: Option<StartingAverage>,
    /// In a season, how many games an entering average stands for.
    pub hold: Option<NonZeroU8>,
    /// The bowler's earlier games in this event.
    pub earlier: Tally,
    /// An average that overrides the rest, for this series only.
    pub fixed: Option<Score>,
    /// The average that the series was bowled with, where it was left so after a correction.
    pub kept: Option<Score>,
    /// The percentage and basis of the bowler's group, if it has its own.
    pub group: Option<Basis>,
    /// A handicap that was set by hand, for this series only.
    pub handicap: Option<Score>,
    /// The day of the bowler's games, if they were bowled apart from the rest of a season's match.
    pub bowled_on: Option<Date>,
}

/// Each bowler's book, by the key of their name.
pub type Books = HashMap<String, Book>;

impl Book {
    /// Takes the season's book for a bowler, and adds what was typed for them in one match.
    pub fn with_match_overrides(self, in_the_match: Book) -> Book {
        Book {
            start: self.start.or(in_the_match.start),
            fixed: in_the_match.fixed,
            handicap: in_the_match.handicap,
            bowled_on: in_the_match.bowled_on,
            ..self
        }
    }

    /// Returns the average to bowl with. A newcomer has none.
    pub fn average(self) -> Option<u16> {
        if let Some(average) = self.fixed.or(self.kept) {
            return Some(average.get());
        }
        match self.start {
            Some(StartingAverage::Carried(carried)) => (carried + self.earlier).average(),
            Some(StartingAverage::Entering(entering)) if self.still_stands(entering) => {
                Some(entering.get())
            }
            _ => self.earlier.average(),
        }
    }

    /// Whether an entering average has yet to give way to the bowler's games in the event.
    fn still_stands(self, entering: Score) -> bool {
        let games_needed = self.hold.map_or(1, |hold| u32::from(hold.get()));
        // Leagues write 0 for a bowler who has no entering average.
        entering.get() > 0 && self.earlier.games < games_needed
    }

    /// Whether the average follows from games or from a season, so that one that is typed can
    /// only override it.
    fn is_settled(self) -> bool {
        !self.earlier.is_empty() || self.hold.is_some()
    }

    /// Returns the average that was typed for the bowler, if one was and it still counts.
    pub fn typed(self) -> Option<StartingAverage> {
        if let Some(fixed) = self.fixed {
            return Some(StartingAverage::Entering(fixed));
        }
        match self.start {
            Some(StartingAverage::Entering(_)) if self.is_settled() => None,
            start => start,
        }
    }

    /// Takes a typed average. For a newcomer it is the entering average, and otherwise it is an
    /// override.
    pub fn with_typed(self, typed: Option<StartingAverage>) -> Book {
        match typed {
            Some(StartingAverage::Entering(average)) if self.is_settled() => {
                Book { fixed: Some(average), ..self }
            }
            None if self.fixed.is_some() || self.hold.is_some() => Book { fixed: None, ..self },
            start => Book { start, fixed: None, ..self },
        }
    }
}

//! What is counted in a game, in a form that can be added up.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign},
};

use serde::Serialize;

use super::leaves::Attempt;
use crate::{
    rules::{Count, Mark, Pins, Shot},
    series::Tally,
    text::or_dash,
};

/// Implements `+` and `+=` field by field.
macro_rules! adds_up {
    ($kind:ident: $($field:ident),*) => {
        impl Add for $kind {
            type Output = $kind;

            fn add(self, other: $kind) -> $kind {
                $kind { $($field: self.$field + other.$field),* }
            }
        }

        impl AddAssign for $kind {
            fn add_assign(&mut self, other: $kind) {
                *self = *self + other;
            }
        }
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rate {
    pub made: u32,
    pub chances: u32,
}

adds_up!(Rate: made, chances);

impl Rate {
    pub fn record(&mut self, made: bool) {
        self.made += u32::from(made);
        self.chances += 1;
    }

    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.made) / f64::from(self.chances))
    }

    /// `71%`, or a dash without chances.
    pub fn percent(self) -> String {
        or_dash(self.share().map(|share| format!("{:.0}%", share * 100.0)))
    }
}

/// A percentage never stands without its made and chances.
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}/{}", self.percent(), self.made, self.chances))
    }
}

/// Throws at some kind of leave, and what the misses cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attempts {
    pub rate: Rate,
    /// The pins that were thrown at, and those of them that stayed up.
    pub faced: u32,
    pub stayed: u32,
    pins_lost: u32,
    fill_balls_lost: u32,
}

adds_up!(Attempts: rate, faced, stayed, pins_lost, fill_balls_lost);

impl Attempts {
    pub(super) fn record(&mut self, first: Shot, attempt: Attempt) {
        self.rate.record(attempt == Attempt::Made);
        self.faced += 10 - u32::from(first.count().unwrap_or(Count::ZERO).get());
        if let Attempt::Missed { stayed, pins, fill_ball } = attempt {
            self.stayed += u32::from(stayed);
            self.pins_lost += u32::from(pins);
            self.fill_balls_lost += u32::from(fill_ball);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub games: Tally,
    /// Out of the games whose frames are known.
    pub clean: Rate,
    pub strikes: Rate,
    pub first_balls: Tally,
    pub doubles: Rate,
    /// This and the carry are estimates, from what stood.
    pub pocket: Rate,
    pub carry: Rate,
    /// Out of all frames.
    pub opens: Rate,
    /// What the tenth frames scored.
    pub tenths: Tally,
    pub splits_left: u32,
    pub singles: Attempts,
    pub multis: Attempts,
    pub washouts: Attempts,
    pub splits: Attempts,
    /// Spare chances known only by their count.
    pub count_only: u32,
}

adds_up!(Counts: games, clean, strikes, first_balls, doubles, pocket, carry, opens, tenths,
    splits_left, singles, multis, washouts, splits, count_only);

impl Sum for Counts {
    fn sum<I: Iterator<Item = Counts>>(all: I) -> Counts {
        all.fold(Counts::default(), Add::add)
    }
}

/// A first throw that takes these, and leaves at most one pin, probably hit the pocket.
const POCKET: Pins = Pins::from_bits_truncate(0b111);

impl Counts {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.opens.chances == 0 && self.chances().chances == 0
    }

    /// Makeable leaves: singles and multis together.
    pub fn spares(&self) -> Rate {
        self.singles.rate + self.multis.rate
    }

    /// Every leave is of one of these kinds.
    pub fn by_kind(&self) -> [(&'static str, Attempts); 4] {
        [
            ("Single pins", self.singles),
            ("Other makeables", self.multis),
            ("Washouts", self.washouts),
            ("Splits", self.splits),
        ]
    }

    /// Every leave that was shot at.
    pub fn chances(&self) -> Rate {
        self.spares() + self.splits.rate + self.washouts.rate
    }

    /// Whether most leaves are known only by how many pins fell.
    pub fn is_mostly_by_count(&self) -> bool {
        2 * self.count_only > self.chances().chances
    }

    /// The frames with a strike or a spare.
    pub fn fill(&self) -> Rate {
        Rate { made: self.opens.chances - self.opens.made, ..self.opens }
    }

    /// `count` for each ten frames bowled.
    pub fn per_game(&self, count: f64) -> Option<f64> {
        (self.opens.chances > 0).then(|| count * 10.0 / f64::from(self.opens.chances))
    }

    /// What some misses cost. A fill ball that was never thrown is worth the first-ball average.
    pub fn pins_lost(&self, attempts: Attempts) -> f64 {
        let fill_ball = self.first_balls.mean().unwrap_or(0.0);
        f64::from(attempts.pins_lost) + f64::from(attempts.fill_balls_lost) * fill_ball
    }

    pub fn lost_a_game(&self, attempts: Attempts) -> f64 {
        self.per_game(self.pins_lost(attempts)).unwrap_or(0.0)
    }

    pub(super) fn record_first_throw(&mut self, first: Shot) {
        self.strikes.record(first.mark().is_strike());
        self.first_balls.record(first.count().unwrap_or(Count::ZERO).get().into());
        self.splits_left += u32::from(matches!(first.mark(), Mark::Split(_)));
    }

    pub(super) fn record_hit(&mut self, first: Shot) {
        let left = first.standing().unwrap_or(Pins::ALL);
        let is_pocket = left.count().get() <= 1 && left - POCKET == left;
        self.pocket.record(is_pocket);
        if is_pocket {
            self.carry.record(first.mark().is_strike());
        }
    }

    /// The throw at what `first` left.
    pub(super) fn record_attempt(&mut self, first: Shot, attempt: Attempt) {
        let attempts = match first.mark() {
            Mark::Split(_) => &mut self.splits,
            Mark::Washout(_) => &mut self.washouts,
            Mark::Count(count) if count.get() == 9 => &mut self.singles,
            _ => &mut self.multis,
        };
        attempts.record(first, attempt);
        self.count_only += u32::from(first.standing().is_none());
    }
}

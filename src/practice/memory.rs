//! How well a bowler knows one card, and how an answer changes that.

use std::time::Duration;

use jiff::{SignedDuration, civil::Date};

use super::{
    Card,
    schedule::{Grade, Strength},
};
use crate::series::days_between;

/// A right answer is easy if it takes less than this many times the card's par time.
const EASY_BELOW: f32 = 0.5;
/// A right answer is hard if it takes at least this many times the card's par time.
const HARD_FROM: f32 = 1.5;
/// Only a sure answer puts a card off for this many days.
const STABILITY_OF_A_SURE_CARD: f32 = 2.0;
/// Every card comes back within this many days.
const LONGEST_WAIT: f32 = 365.0;

/// How well a card is known, as the Free Spaced Repetition Scheduler models it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardMemory {
    /// The days until the chance of knowing it falls to 90%.
    pub stability: f32,
    /// How hard it is to learn, from 1 to 10.
    pub difficulty: f32,
    /// The day on which it was last asked.
    pub seen: Date,
    pub due: Date,
    /// Whether it was missed the last time that it was asked.
    pub missed: bool,
    /// How long the last right answer took, if one has been timed.
    pub took: Option<Duration>,
}

impl CardMemory {
    /// The memory of a card just after an answer. `before` is `None` if it was never asked before.
    pub(super) fn after_answer(
        before: Option<CardMemory>,
        grade: Grade,
        took: Duration,
        today: Date,
    ) -> CardMemory {
        let Strength { stability, difficulty } = match before {
            Some(CardMemory { stability, difficulty, seen, .. }) => {
                Strength { stability, difficulty }.after(grade, days_between(seen, today) as f32)
            }
            None => Strength::first(grade),
        };
        let days_to_wait = stability.round().clamp(1.0, LONGEST_WAIT) as i64;
        let due = today.saturating_add(SignedDuration::from_hours(24 * days_to_wait));
        let missed = grade == Grade::Wrong;
        let took = if missed { before.and_then(|memory| memory.took) } else { Some(took) };
        CardMemory { stability, difficulty, seen: today, due, missed, took }
    }

    /// How many times its par time the card last took. One that was never timed is taken to be at
    /// par if it has lasted some days, and otherwise to be slow.
    pub(super) fn slowness(self, card: Card) -> f32 {
        match self.took {
            Some(took) => took.div_duration_f32(card.par_time()),
            None if self.stability >= STABILITY_OF_A_SURE_CARD => 1.0,
            None => HARD_FROM,
        }
    }

    /// Whether the last answer to the card was right and quick.
    pub(super) fn is_known(self, card: Card) -> bool {
        !self.missed && self.slowness(card) <= 1.0
    }
}

/// Grades a right answer by how long it took.
pub(super) fn grade_by_speed(card: Card, took: Duration) -> Grade {
    let times_par = took.div_duration_f32(card.par_time());
    if times_par < EASY_BELOW {
        Grade::Easy
    } else if times_par < HARD_FROM {
        Grade::Good
    } else {
        Grade::Hard
    }
}

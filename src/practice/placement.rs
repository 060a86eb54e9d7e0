//! The short test that finds a bowler's level.
//!
//! It starts with a few pins' numbers. Whoever misses one is taught all ten. Anybody else reads
//! racks on a ladder of levels, a rung up after a right answer and a rung down after a wrong one.

use fastrand::Rng;

use super::{Card, Drill, Level, lesson::has_sleeper, pool::common_leaves};
use crate::{rules::Pins, series::Hand};

const RUNGS: [Level; 7] = [
    Level::numbered(1),
    Level::APPROACH,
    Level::SLEEPERS,
    Level::LOOK_ALIKES,
    Level::GLANCES,
    Level::numbered(12),
    Level::numbered(15),
];
/// How many pins' numbers everybody is asked.
const NUMBERS_CHECKED: usize = 3;
/// How many racks are read on the ladder, and how many by someone who has just learnt the numbers.
const RACKS_ON_THE_LADDER: usize = 8;
const RACKS_FOR_A_BEGINNER: usize = 2;

/// How far a test has got.
pub(super) struct Placement {
    /// The pins whose numbers have not been asked. The last is asked next.
    unasked_pins: Vec<Pins>,
    /// The leaves that have not been read, in a random order.
    unread_leaves: Vec<Pins>,
    numbers_to_ask: usize,
    racks_to_read: usize,
    /// The pins whose numbers have been missed.
    missed_pins: Pins,
    rung: usize,
    highest_rung_passed: usize,
}

impl Placement {
    pub fn new(hand: Hand, rng: &mut Rng) -> Placement {
        let mut unasked_pins: Vec<_> = Pins::ALL.iter().map(|pin| Pins::NONE | pin).collect();
        // Anybody can guess the head pin, so it stays where it is asked last.
        rng.shuffle(&mut unasked_pins[1..]);
        let mut unread_leaves = common_leaves(hand);
        unread_leaves.retain(|leave| (2..=4).contains(&leave.count().get()));
        rng.shuffle(&mut unread_leaves);
        Placement {
            unasked_pins,
            unread_leaves,
            numbers_to_ask: NUMBERS_CHECKED,
            racks_to_read: RACKS_ON_THE_LADDER,
            missed_pins: Pins::NONE,
            rung: 0,
            highest_rung_passed: 0,
        }
    }

    /// How many cards have yet to be dealt.
    pub fn remaining(&self) -> usize {
        self.numbers_to_ask + self.racks_to_read
    }

    /// The level at which the current card is asked.
    pub fn level_asked(&self) -> Level {
        RUNGS[self.rung]
    }

    /// The level that the answers so far have earned.
    pub fn level_found(&self) -> Level {
        RUNGS[self.rung.min(self.highest_rung_passed)]
    }

    /// Deals the next card, or `None` when the test is over.
    pub fn deal(&mut self) -> Option<Card> {
        if self.numbers_to_ask > 0 {
            self.numbers_to_ask -= 1;
            return Some(Card { drill: Drill::Number, leave: self.unasked_pins.pop()? });
        }
        self.racks_to_read = self.racks_to_read.checked_sub(1)?;
        let wants_sleeper = self.level_asked() >= Level::SLEEPERS && self.rung.is_multiple_of(2);
        let leaves = &mut self.unread_leaves;
        let suitable = leaves.iter().position(|&leave| has_sleeper(leave) == wants_sleeper);
        let leave = match suitable {
            Some(index) => leaves.remove(index),
            None => leaves.pop()?,
        };
        Some(Card { drill: Drill::Read, leave })
    }

    /// Takes account of an answer.
    pub fn record(&mut self, card: Card, is_right: bool) {
        if card.drill == Drill::Number {
            if !is_right {
                self.teach_the_numbers(card.leave);
            }
        } else if !is_right {
            self.rung = self.rung.saturating_sub(1);
        } else if self.missed_pins.is_empty() {
            self.highest_rung_passed = self.highest_rung_passed.max(self.rung);
            self.rung = (self.rung + 1).min(RUNGS.len() - 1);
        }
    }

    /// Goes on to ask every pin's number, and the one that was missed once more at the end.
    fn teach_the_numbers(&mut self, missed: Pins) {
        if !(missed - self.missed_pins).is_empty() {
            self.unasked_pins.insert(0, missed);
        }
        self.missed_pins = self.missed_pins | missed;
        self.numbers_to_ask = self.unasked_pins.len();
        self.racks_to_read = RACKS_FOR_A_BEGINNER;
    }
}

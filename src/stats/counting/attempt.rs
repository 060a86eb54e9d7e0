//! Throws at a leave, and the pins that a miss costs.

use std::ops::{Add, AddAssign};

use crate::{
    rules::{Ball, Count, FrameNumber, Mark, Rack, Scoring, Shot},
    stats::Rate,
};

/// What came of the throw at a leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpareAttempt {
    Made,
    Missed {
        /// How many pins stayed up.
        stayed: u8,
        /// How many pins making it would have added to the score.
        pins_lost: u8,
        /// Whether making it would also have earned a fill ball, which was never thrown.
        loses_fill_ball: bool,
    },
}

impl SpareAttempt {
    /// Returns the attempt at what the first throw at `shots[index]` left. There is none after a
    /// strike, or after the game's last throw.
    pub fn after(shots: &[Shot], index: usize, scoring: Scoring) -> Option<SpareAttempt> {
        let second = shots.get(index + 1)?;
        if second.rack() == Rack::Full {
            return None;
        }
        if second.mark() == Mark::Spare {
            return Some(SpareAttempt::Made);
        }
        let place = shots[index].place();
        let begins_frame = place.ball == Ball::First;
        let stayed = 10 - value_at(shots, index) - value_at(shots, index + 1);
        let pins_lost = if scoring == Scoring::CurrentFrame {
            // Here a spare is worth ten and its own first throw.
            stayed + value_at(shots, index)
        } else if begins_frame {
            // The pins would also have counted for a strike just before, and the spare would have
            // had the next throw as its bonus.
            let times_counted = if follows_a_strike(shots, index) { 2 } else { 1 };
            stayed * times_counted + value_at(shots, index + 2)
        } else {
            stayed
        };
        let loses_fill_ball =
            begins_frame && place.frame == FrameNumber::TENTH && scoring.has_bonus_throws();
        Some(SpareAttempt::Missed { stayed, pins_lost, loses_fill_ball })
    }
}

/// Returns what a throw scores, or 0 if it was not thrown or is not known.
fn value_at(shots: &[Shot], index: usize) -> u8 {
    shots.get(index).and_then(|shot| shot.value()).map_or(0, |value| value.get())
}

pub(super) fn follows_a_strike(shots: &[Shot], index: usize) -> bool {
    index > 0 && shots[index - 1].mark().is_strike()
}

/// The throws at some kind of leave, and what the misses cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpareRecord {
    pub rate: Rate,
    /// How many pins were thrown at.
    pub pins_faced: u32,
    /// How many of those stayed up.
    pub pins_stayed: u32,
    pins_lost: u32,
    fill_balls_lost: u32,
}

impl SpareRecord {
    /// Counts the attempt at what the throw `first` left.
    pub(super) fn record(&mut self, first: Shot, attempt: SpareAttempt) {
        self.rate.record(attempt == SpareAttempt::Made);
        self.pins_faced += 10 - u32::from(first.count().unwrap_or(Count::ZERO).get());
        if let SpareAttempt::Missed { stayed, pins_lost, loses_fill_ball } = attempt {
            self.pins_stayed += u32::from(stayed);
            self.pins_lost += u32::from(pins_lost);
            if loses_fill_ball {
                self.fill_balls_lost += 1;
            }
        }
    }

    /// Returns the pins that the misses cost, given what a lost fill ball is worth.
    pub(super) fn cost(self, fill_ball_worth: f64) -> f64 {
        f64::from(self.pins_lost) + f64::from(self.fill_balls_lost) * fill_ball_worth
    }
}

impl Add for SpareRecord {
    type Output = SpareRecord;

    fn add(self, other: SpareRecord) -> SpareRecord {
        SpareRecord {
            rate: self.rate + other.rate,
            pins_faced: self.pins_faced + other.pins_faced,
            pins_stayed: self.pins_stayed + other.pins_stayed,
            pins_lost: self.pins_lost + other.pins_lost,
            fill_balls_lost: self.fill_balls_lost + other.fill_balls_lost,
        }
    }
}

impl AddAssign for SpareRecord {
    fn add_assign(&mut self, other: SpareRecord) {
        *self = *self + other;
    }
}

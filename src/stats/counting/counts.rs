//! What is counted in a game, in a form that can be added up.

use std::{
    iter::Sum,
    ops::{Add, AddAssign},
};

use super::attempt::{SpareAttempt, SpareRecord};
use crate::{
    rules::{Count, Game, Mark, Pins, Rack, Shot},
    series::Tally,
    stats::Rate,
};

/// The 1, 2 and 3 pins. A first throw that takes these, and leaves at most one pin, probably hit
/// the pocket.
const POCKET: Pins = Pins::from_bits_truncate(0b111);
const FRAMES_PER_GAME: f64 = 10.0;

/// The counts of one game, or of any number of games. A first throw is any throw at a full rack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// The finished games and their scores.
    pub games: Tally,
    /// The games without an open frame, out of those whose frames are known.
    pub clean_games: Rate,
    pub strikes: Rate,
    /// The first throws, and the pins that they knocked down.
    pub first_balls: Tally,
    /// The strikes, out of the first throws that follow a strike.
    pub doubles: Rate,
    /// The first throws that hit the pocket. This is an estimate, from what stood.
    pub pocket: Rate,
    /// The strikes, out of those pocket hits.
    pub carry: Rate,
    /// The open frames, out of all frames.
    pub opens: Rate,
    /// The tenth frames, and what they scored.
    pub tenths: Tally,
    pub splits_left: u32,
    /// The attempts at a single pin.
    pub singles: SpareRecord,
    /// The attempts at a makeable leave of several pins.
    pub multis: SpareRecord,
    pub washouts: SpareRecord,
    pub splits: SpareRecord,
    /// The spare chances that are known by their count, and not by their pins.
    pub count_only_chances: u32,
}

impl Counts {
    /// Counts the strikes and spares of some games, finished or not.
    pub fn of_games_so_far<'a>(games: impl IntoIterator<Item = &'a Game>) -> Counts {
        let mut counts = Counts::default();
        for game in games {
            let shots = game.all_shots();
            for (index, &first) in shots.iter().enumerate() {
                if first.rack() != Rack::Full || first.mark() == Mark::Gap {
                    continue;
                }
                counts.record_first_throw(first);
                if let Some(attempt) = SpareAttempt::after(&shots, index, game.scoring())
                    && shots[index + 1].mark() != Mark::Gap
                {
                    counts.record_attempt(first, attempt);
                }
            }
        }
        counts
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.frames() == 0 && self.all_leaves().chances == 0
    }

    /// Returns how many frames were counted. A game that is only a total has none.
    pub fn frames(&self) -> u32 {
        self.opens.chances
    }

    /// Returns the rate on makeable leaves, which are the singles and the multis together.
    pub fn spares(&self) -> Rate {
        self.singles.rate + self.multis.rate
    }

    /// Returns the splits that were left, out of the first throws.
    pub fn split_rate(&self) -> Rate {
        Rate { made: self.splits_left, chances: self.strikes.chances }
    }

    /// Returns the rate on every leave that was thrown at.
    pub fn all_leaves(&self) -> Rate {
        self.spares() + self.splits.rate + self.washouts.rate
    }

    /// Returns the label and the record of each kind of leave. Every leave is of one of these kinds.
    pub fn by_kind(&self) -> [(&'static str, SpareRecord); 4] {
        [
            ("Single pins", self.singles),
            ("Other makeables", self.multis),
            ("Washouts", self.washouts),
            ("Splits", self.splits),
        ]
    }

    /// Whether most leaves are known only by how many pins fell.
    pub fn is_mostly_by_count(&self) -> bool {
        2 * self.count_only_chances > self.all_leaves().chances
    }

    /// Returns the frames with a strike or a spare, out of all frames.
    pub fn fill(&self) -> Rate {
        Rate { made: self.frames() - self.opens.made, chances: self.frames() }
    }

    /// Returns how much of `total` there is for each ten frames, if there are any frames.
    pub fn per_game(&self, total: f64) -> Option<f64> {
        if self.frames() == 0 {
            return None;
        }
        Some(total * FRAMES_PER_GAME / f64::from(self.frames()))
    }

    /// Returns what some misses cost. A fill ball that was never thrown is worth the first-ball
    /// average.
    pub fn pins_lost(&self, attempts: SpareRecord) -> f64 {
        attempts.cost(self.first_balls.mean().unwrap_or(0.0))
    }

    pub fn pins_lost_per_game(&self, attempts: SpareRecord) -> f64 {
        self.per_game(self.pins_lost(attempts)).unwrap_or(0.0)
    }

    pub(super) fn record_first_throw(&mut self, first: Shot) {
        self.strikes.record(first.mark().is_strike());
        self.first_balls.record(first.count().unwrap_or(Count::ZERO).get().into());
        if matches!(first.mark(), Mark::Split(_)) {
            self.splits_left += 1;
        }
    }

    pub(super) fn record_pocket_and_carry(&mut self, first: Shot) {
        let standing = first.standing().unwrap_or(Pins::ALL);
        let took_the_pocket_pins = standing - POCKET == standing;
        let is_pocket_hit = took_the_pocket_pins && standing.count().get() <= 1;
        self.pocket.record(is_pocket_hit);
        if is_pocket_hit {
            self.carry.record(first.mark().is_strike());
        }
    }

    /// Counts the attempt at what the throw `first` left.
    pub(super) fn record_attempt(&mut self, first: Shot, attempt: SpareAttempt) {
        let attempts = match first.mark() {
            Mark::Split(_) => &mut self.splits,
            Mark::Washout(_) => &mut self.washouts,
            Mark::Count(count) if count.get() == 9 => &mut self.singles,
            _ => &mut self.multis,
        };
        attempts.record(first, attempt);
        if first.standing().is_none() {
            self.count_only_chances += 1;
        }
    }
}

impl Add for Counts {
    type Output = Counts;

    fn add(self, other: Counts) -> Counts {
        Counts {
            games: self.games + other.games,
            clean_games: self.clean_games + other.clean_games,
            strikes: self.strikes + other.strikes,
            first_balls: self.first_balls + other.first_balls,
            doubles: self.doubles + other.doubles,
            pocket: self.pocket + other.pocket,
            carry: self.carry + other.carry,
            opens: self.opens + other.opens,
            tenths: self.tenths + other.tenths,
            splits_left: self.splits_left + other.splits_left,
            singles: self.singles + other.singles,
            multis: self.multis + other.multis,
            washouts: self.washouts + other.washouts,
            splits: self.splits + other.splits,
            count_only_chances: self.count_only_chances + other.count_only_chances,
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        *self = *self + other;
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Counts>>(counts: I) -> Counts {
        counts.fold(Counts::default(), Add::add)
    }
}

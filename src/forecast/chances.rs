//! The chance of each number of pins.

use std::{fmt, ops::RangeInclusive};

/// Sums drop the totals at either end that are less likely than this, which keeps them short.
const NEGLIGIBLE: f64 = 1e-10;

#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// The pins that `each` starts at.
    first: i32,
    each: Vec<f64>,
    /// Every total that can happen, however unlikely.
    possible: RangeInclusive<i32>,
}

/// The chance of winning, with a tie as half. It displays as 100% or 0% only when that is certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub share: f64,
    pub is_certain: bool,
}

impl Chances {
    pub fn certain(pins: i32) -> Chances {
        Chances { first: pins, each: vec![1.0], possible: pins..=pins }
    }

    /// In proportion to a weight for each score from 0. `None` if nothing has any.
    pub(super) fn weighted(weights: &[f64]) -> Option<Chances> {
        let least = weights.iter().position(|&weight| weight > 0.0)?;
        let most = weights.iter().rposition(|&weight| weight > 0.0)?;
        let whole: f64 = weights.iter().sum();
        let each = weights[least..=most].iter().map(|weight| weight / whole).collect();
        Some(Chances { first: least as i32, each, possible: least as i32..=most as i32 })
    }

    pub fn of(&self, pins: i32) -> f64 {
        usize::try_from(pins - self.first)
            .ok()
            .and_then(|at| self.each.get(at))
            .copied()
            .unwrap_or(0.0)
    }

    fn iter(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.first..).zip(self.each.iter().copied())
    }

    pub fn expected(&self) -> f64 {
        self.iter().map(|(pins, chance)| f64::from(pins) * chance).sum()
    }

    pub fn variance(&self) -> f64 {
        let expected = self.expected();
        self.iter().map(|(pins, chance)| (f64::from(pins) - expected).powi(2) * chance).sum()
    }

    /// The least total that this share of outcomes do not exceed.
    pub fn quantile(&self, share: f64) -> i32 {
        let mut so_far = 0.0;
        let reaches = |&(_, chance): &(i32, f64)| {
            so_far += chance;
            so_far >= share
        };
        self.iter().find(reaches).map_or(*self.possible.end(), |(pins, _)| pins)
    }

    /// The bounds of the middle 80%.
    pub fn likely(&self) -> RangeInclusive<i32> {
        self.quantile(0.1)..=self.quantile(0.9)
    }

    /// The chances of this total and another, independent one, added together.
    pub fn plus(&self, other: &Chances) -> Chances {
        let mut each = vec![0.0; self.each.len() + other.each.len() - 1];
        let (short, long) =
            if self.each.len() < other.each.len() { (self, other) } else { (other, self) };
        for (at, &chance) in
            short.each.iter().enumerate().filter(|&(_, &chance)| chance > NEGLIGIBLE)
        {
            add_scaled(&mut each[at..], &long.each, chance);
        }
        let start = each.iter().position(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        each.truncate(
            each.iter().rposition(|&chance| chance > NEGLIGIBLE).map_or(1, |last| last + 1),
        );
        each.drain(..start);
        let (ours, theirs) = (&self.possible, &other.possible);
        let possible = ours.start() + theirs.start()..=ours.end() + theirs.end();
        Chances { first: self.first + other.first + start as i32, each, possible }
    }

    /// The same pins, counted against.
    pub fn negated(&self) -> Chances {
        let each = self.each.iter().rev().copied().collect();
        let last = self.first + self.each.len() as i32 - 1;
        Chances { first: -last, each, possible: -self.possible.end()..=-self.possible.start() }
    }

    /// The chance that this total is greater than another, independent one.
    pub fn beats(&self, other: &Chances) -> Chance {
        if self.possible.start() > other.possible.end() {
            return Chance { share: 1.0, is_certain: true };
        } else if self.possible.end() < other.possible.start() {
            return Chance { share: 0.0, is_certain: true };
        }
        let mut below: f64 =
            other.iter().take_while(|&(pins, _)| pins < self.first).map(|(_, chance)| chance).sum();
        let mut share = 0.0;
        for (pins, chance) in self.iter() {
            share += chance * (below + other.of(pins) / 2.0);
            below += other.of(pins);
        }
        Chance { share, is_certain: false }
    }
}

/// Adds `scale` times `from` to the start of `to`. Nearly all of a forecast's time is spent here.
pub(super) fn add_scaled(to: &mut [f64], from: &[f64], scale: f64) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from * scale;
    }
}

impl Chance {
    pub fn other_side(self) -> Chance {
        Chance { share: 1.0 - self.share, ..self }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.share * 100.0).round_ties_even() as u8 {
            0 if !self.is_certain => f.pad("<1%"),
            100.. if !self.is_certain => f.pad(">99%"),
            percent => f.pad(&format!("{percent}%")),
        }
    }
}

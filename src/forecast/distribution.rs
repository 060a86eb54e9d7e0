//! The chance of each total of pins, and the chance that one total beats another.

use std::{fmt, ops::RangeInclusive};

/// Sums drop the totals at either end that are less likely than this, which keeps them short.
const NEGLIGIBLE: f64 = 1e-10;

/// The chance of each total of pins, such as a game's final score or one team's lead.
#[derive(Clone, Debug, PartialEq)]
pub struct PinDistribution {
    /// The total that the first of `chances` is for.
    lowest: i32,
    chances: Vec<f64>,
    /// Every total that can happen, however unlikely.
    possible: RangeInclusive<i32>,
}

/// The chance of winning, with a tie as half. It displays as 100% or 0% only when that is certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinChance {
    /// The chance, from 0 to 1.
    pub share: f64,
    pub is_certain: bool,
}

impl PinDistribution {
    /// A total that is sure to be `pins`.
    pub fn certain(pins: i32) -> PinDistribution {
        PinDistribution { lowest: pins, chances: vec![1.0], possible: pins..=pins }
    }

    /// Takes a weight for each total from 0, and scales them to add up to 1. Returns `None` if no
    /// total has any weight.
    pub(super) fn from_weights(weights: &[f64]) -> Option<PinDistribution> {
        let lowest = weights.iter().position(|&weight| weight > 0.0)?;
        let highest = weights.iter().rposition(|&weight| weight > 0.0)?;
        let total_weight: f64 = weights.iter().sum();
        let chances =
            weights[lowest..=highest].iter().map(|weight| weight / total_weight).collect();
        Some(PinDistribution {
            lowest: lowest as i32,
            chances,
            possible: lowest as i32..=highest as i32,
        })
    }

    /// The chance that the total is exactly `pins`.
    pub fn chance_of(&self, pins: i32) -> f64 {
        let Ok(index) = usize::try_from(pins - self.lowest) else { return 0.0 };
        self.chances.get(index).copied().unwrap_or(0.0)
    }

    /// Each total with its chance, from the lowest.
    fn iter(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    /// The mean total.
    pub fn expected(&self) -> f64 {
        self.iter().map(|(pins, chance)| f64::from(pins) * chance).sum()
    }

    pub fn variance(&self) -> f64 {
        let expected = self.expected();
        self.iter().map(|(pins, chance)| (f64::from(pins) - expected).powi(2) * chance).sum()
    }

    /// The least total that this share of outcomes do not exceed.
    pub fn quantile(&self, share: f64) -> i32 {
        let mut cumulative = 0.0;
        for (pins, chance) in self.iter() {
            cumulative += chance;
            if cumulative >= share {
                return pins;
            }
        }
        *self.possible.end()
    }

    /// The range that holds the middle 80% of outcomes.
    pub fn likely_range(&self) -> RangeInclusive<i32> {
        self.quantile(0.1)..=self.quantile(0.9)
    }

    /// The distribution of this total and another, independent one, added together.
    pub fn plus(&self, other: &PinDistribution) -> PinDistribution {
        let mut chances = convolve(&self.chances, &other.chances);

        let start = chances.iter().position(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        let last = chances.iter().rposition(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        chances.truncate(last + 1);
        chances.drain(..start);

        let least_possible = self.possible.start() + other.possible.start();
        let most_possible = self.possible.end() + other.possible.end();
        PinDistribution {
            lowest: self.lowest + other.lowest + start as i32,
            chances,
            possible: least_possible..=most_possible,
        }
    }

    /// The same pins counted against, so that adding them subtracts.
    pub fn negated(&self) -> PinDistribution {
        let highest = self.lowest + self.chances.len() as i32 - 1;
        PinDistribution {
            lowest: -highest,
            chances: self.chances.iter().rev().copied().collect(),
            possible: -self.possible.end()..=-self.possible.start(),
        }
    }

    /// The chance that this total is greater than another, independent one.
    pub fn chance_to_beat(&self, other: &PinDistribution) -> WinChance {
        if self.possible.start() > other.possible.end() {
            return WinChance { share: 1.0, is_certain: true };
        }
        if self.possible.end() < other.possible.start() {
            return WinChance { share: 0.0, is_certain: true };
        }
        let mut other_is_lower: f64 = other
            .iter()
            .take_while(|&(pins, _)| pins < self.lowest)
            .map(|(_, chance)| chance)
            .sum();
        let mut share = 0.0;
        for (pins, chance) in self.iter() {
            let other_ties = other.chance_of(pins);
            share += chance * (other_is_lower + other_ties / 2.0);
            other_is_lower += other_ties;
        }
        WinChance { share, is_certain: false }
    }
}

/// The chance of each sum of an index into `left` and an index into `right`.
fn convolve(left: &[f64], right: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; left.len() + right.len() - 1];
    let (shorter, longer) = if left.len() < right.len() { (left, right) } else { (right, left) };
    for (offset, &chance) in shorter.iter().enumerate() {
        if chance > NEGLIGIBLE {
            add_scaled(&mut sums[offset..], longer, chance);
        }
    }
    sums
}

/// Adds `scale` times `values` to the start of `sums`. Nearly all of a forecast's time is spent here.
pub(super) fn add_scaled(sums: &mut [f64], values: &[f64], scale: f64) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * scale;
    }
}

impl WinChance {
    /// The opponents' chance.
    pub fn other_side(self) -> WinChance {
        WinChance { share: 1.0 - self.share, ..self }
    }
}

impl fmt::Display for WinChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.share * 100.0).round_ties_even() as u8 {
            0 if !self.is_certain => f.pad("<1%"),
            100.. if !self.is_certain => f.pad(">99%"),
            percent => f.pad(&format!("{percent}%")),
        }
    }
}

//! What a bowler of a given average does with one rack.
//!
//! College bowlers' leaves and conversions set the shape. One number, the level, moves it: up for
//! more strikes, smaller leaves and more spares, and down for the opposite.

use std::{array, sync::LazyLock};

use super::{Leaves, Racks};
use crate::{
    rules::{LeaveKind, Mark, Pins, Scoring, Shot},
    stats::{Rate, college},
};

/// At level 0.
const STRIKE_RATE: f64 = 0.45;
/// A level multiplies the odds of a strike by e, and those of a spare by this power of e.
const SPARE_SLOPE: f64 = 0.7;
/// A level makes each further pin in a leave less likely by this power of e.
const LEAVE_SLOPE: f64 = 0.22;
/// The chance that each pin falls, in an attempt that is missed.
const PIN_FALLS: f64 = 0.6;
/// A leave's own rate counts for as much as its kind's once it has had this many chances.
pub(super) const PRIOR_CHANCES: f64 = 5.0;

/// The college figures, by the number of pins left.
struct Pooled {
    left: [f64; 11],
    any_kind: [Rate; 11],
    by_kind: [[Rate; 11]; 3],
}

static COLLEGE: LazyLock<Pooled> = LazyLock::new(|| {
    // Every count can happen, though the table has no gutter balls.
    let mut pooled =
        Pooled { left: [2.0; 11], any_kind: Default::default(), by_kind: Default::default() };
    for (leave, kind) in Pins::leaves().filter_map(|leave| Some((leave, leave.kind()?))) {
        let (standing, (left, rate)) = (usize::from(leave.count().get()), college(leave));
        pooled.left[standing] += f64::from(left);
        pooled.any_kind[standing] += rate;
        pooled.by_kind[kind as usize][standing] += rate;
    }
    pooled
});

/// A rate, drawn toward `prior` as far as it rests on little.
fn steadied(rate: Rate, prior: f64) -> f64 {
    (f64::from(rate.made) + PRIOR_CHANCES * prior) / (f64::from(rate.chances) + PRIOR_CHANCES)
}

pub(super) fn odds_times(chance: f64, factor: f64) -> f64 {
    chance * factor / (chance * factor + 1.0 - chance)
}

/// The chance of each count, from 0 to 10.
pub type ByCount = [f64; 11];

pub struct Skill {
    pub first_throw: ByCount,
    spare_factor: f64,
}

impl Skill {
    fn at_level(level: f64) -> Skill {
        let strike = odds_times(STRIKE_RATE, level.exp());
        let step = (-LEAVE_SLOPE * level).exp();
        let weight = |standing: usize| COLLEGE.left[standing] * step.powi(standing as i32);
        let whole: f64 = (1..=10).map(weight).sum();
        let chance =
            |count| if count == 10 { strike } else { (1.0 - strike) * weight(10 - count) / whole };
        Skill { first_throw: array::from_fn(chance), spare_factor: (SPARE_SLOPE * level).exp() }
    }

    /// The skill whose games average this, or as near as any does.
    pub fn averaging(average: f64, scoring: Scoring) -> Skill {
        let mut low = -12.0;
        let mut high = 8.0;
        for _ in 0..18 {
            let middle = f64::midpoint(low, high);
            (low, high) = if Skill::at_level(middle).average(scoring) < average {
                (middle, high)
            } else {
                (low, middle)
            };
        }
        Skill::at_level(f64::midpoint(low, high))
    }

    /// Every frame, the tenth too, is worth the same on average.
    fn average(&self, scoring: Scoring) -> f64 {
        let mut strike = 0.0;
        let mut spare = 0.0;
        let mut first = 0.0;
        let mut pins = 0.0;
        let mut first_of_spares = 0.0;
        for (count, chance) in self.first_throw.into_iter().enumerate() {
            if is_strike(count, scoring) {
                strike += chance;
                first += 10.0 * chance;
                pins += 10.0 * chance;
                continue;
            }
            let attempt = self.attempt(10 - count, None);
            let value = count as f64;
            let second: f64 =
                (0..).zip(attempt).map(|(pins, chance)| f64::from(pins) * chance).sum();
            (first, pins) = (first + value * chance, pins + (value + second) * chance);
            spare += chance * attempt[10 - count];
            first_of_spares += chance * attempt[10 - count] * value;
        }
        let bonus = match scoring {
            Scoring::CurrentFrame => 20.0 * strike + first_of_spares,
            _ => strike * (pins + strike * first) + spare * first,
        };
        10.0 * (pins + bonus)
    }

    /// A throw at the `standing` pins that `first` left, if that throw is known.
    pub fn attempt(&self, standing: usize, first: Option<Shot>) -> ByCount {
        if standing == 10 {
            return self.first_throw;
        }
        self.attempt_made(standing, college_rate(standing, first))
    }

    /// A throw at a leave that the college bowlers made at this rate.
    fn attempt_made(&self, standing: usize, in_college: f64) -> ByCount {
        let spare = odds_times(in_college, self.spare_factor);
        // Short of the spare, the pins fall one by one.
        let mut counts = ByCount::default();
        let mut ways = 1.0;
        for (count, chance) in counts.iter_mut().enumerate().take(standing) {
            *chance = ways;
            ways *= (standing - count) as f64 / (count + 1) as f64 * PIN_FALLS / (1.0 - PIN_FALLS);
        }
        let whole: f64 = counts.iter().sum();
        counts = counts.map(|ways| (1.0 - spare) * ways / whole);
        counts[standing] = spare;
        counts
    }
}

impl Racks {
    /// The usual bowler of this average.
    pub fn usual(average: f64) -> Racks {
        let skill = Skill::averaging(average, Scoring::Standard);
        let mut sums = Racks(Default::default());
        for (standing, kind) in
            (1..=10).flat_map(|standing| LeaveKind::ALL.map(|kind| (standing, kind)))
        {
            // A size that the college games lack is taken to be makeable.
            let of_kind = Rate {
                made: COLLEGE.by_kind[kind as usize][standing].chances,
                ..COLLEGE.any_kind[standing]
            };
            let part = of_kind.share().unwrap_or(f64::from(kind == LeaveKind::Makeable));
            let share = skill.first_throw[10 - standing] * part;
            let attempt = match standing {
                10 => skill.first_throw,
                _ => skill.attempt_made(standing, rate_of_kind(standing, kind)),
            };
            let stayed: f64 =
                (0..standing).map(|count| (standing - count) as f64 * attempt[count]).sum();
            let sum = if standing == 1 { &mut sums.0[0] } else { &mut sums[kind] };
            sum.share += share;
            sum.pins += share * standing as f64;
            sum.made += share * attempt[standing];
            sum.stay += share * stayed;
        }
        Racks(sums.0.map(|Leaves { share, pins, made, stay }| Leaves {
            share,
            pins: pins / share,
            made: made / share,
            stay: stay / pins,
        }))
    }
}

pub fn is_strike(count: usize, scoring: Scoring) -> bool {
    count == 10 || matches!(scoring, Scoring::NoTap(pins) if count >= pins as usize)
}

/// By the leave if its pins are known, by its mark if only that is, and else by its size alone.
/// A leave is pooled with its mirror image, so the bowler's hand does not matter.
fn college_rate(standing: usize, first: Option<Shot>) -> f64 {
    let of_this_kind = match first.map(Shot::mark) {
        Some(Mark::Split(_)) => rate_of_kind(standing, LeaveKind::Split),
        Some(Mark::Washout(_)) => rate_of_kind(standing, LeaveKind::Washout),
        Some(Mark::Count(_)) => rate_of_kind(standing, LeaveKind::Makeable),
        _ => return rate_of_size(standing),
    };
    match first.and_then(Shot::standing) {
        Some(leave) if leave == leave.mirrored() => steadied(college(leave).1, of_this_kind),
        Some(leave) => steadied(college(leave).1 + college(leave.mirrored()).1, of_this_kind),
        None => of_this_kind,
    }
}

fn rate_of_size(standing: usize) -> f64 {
    steadied(COLLEGE.any_kind[standing], 0.3)
}

fn rate_of_kind(standing: usize, kind: LeaveKind) -> f64 {
    let usual = match kind {
        LeaveKind::Split => 0.05,
        LeaveKind::Washout => 0.2,
        LeaveKind::Makeable => rate_of_size(standing),
    };
    steadied(COLLEGE.by_kind[kind as usize][standing], usual)
}

//! A bowler as a few rates, from which their expected score follows.

use std::ops::{Index, IndexMut};

use super::{
    college_rates,
    odds::{PRIOR_CHANCES, scale_odds},
    skill::SkillModel,
};
use crate::{
    rules::{LeaveKind, Scoring},
    stats::Counts,
};

/// The indices of the first two kinds of leave in a [`RackRates`].
const SINGLE_PINS: usize = 0;
const OTHER_MAKEABLES: usize = 1;

/// What a bowler leaves, and what they do about it. The four kinds of leave are single pins, other
/// makeables, washouts and splits, in that order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RackRates(pub [LeaveRates; 4]);

/// The rates for one kind of leave. The first two are the strike ball's doing, and the others the
/// spare ball's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeaveRates {
    /// The share of first throws that leave this kind.
    pub share: f64,
    /// How many pins stand, on average.
    pub mean_pins: f64,
    /// The share of these leaves that are made.
    pub conversion_rate: f64,
    /// The share of their pins that still stand after the second throw.
    pub share_of_pins_missed: f64,
}

/// Gives the rates for the leaves of that kind that have more than one pin.
impl Index<LeaveKind> for RackRates {
    type Output = LeaveRates;

    fn index(&self, kind: LeaveKind) -> &LeaveRates {
        &self.0[OTHER_MAKEABLES + kind as usize]
    }
}

impl IndexMut<LeaveKind> for RackRates {
    fn index_mut(&mut self, kind: LeaveKind) -> &mut LeaveRates {
        &mut self.0[OTHER_MAKEABLES + kind as usize]
    }
}

/// Running sums over the sizes of one kind of leave, each weighted by how often that size is left.
#[derive(Clone, Copy, Default)]
struct LeaveSums {
    share: f64,
    pins_left: f64,
    conversions: f64,
    pins_missed: f64,
}

impl LeaveSums {
    fn into_rates(self) -> LeaveRates {
        LeaveRates {
            share: self.share,
            mean_pins: self.pins_left / self.share,
            conversion_rate: self.conversions / self.share,
            share_of_pins_missed: self.pins_missed / self.pins_left,
        }
    }
}

impl RackRates {
    /// The rates just as they were bowled, or `None` if no frames were.
    pub fn from_counts(counts: &Counts) -> Option<RackRates> {
        let share_with_a_leave = 1.0 - counts.strikes.share()?;
        let all_attempts = counts.all_leaves().chances;
        let rates = counts.by_kind().map(|(_, attempts)| LeaveRates {
            share: share_with_a_leave * ratio(attempts.rate.chances, all_attempts),
            mean_pins: ratio(attempts.pins_faced, attempts.rate.chances),
            conversion_rate: ratio(attempts.rate.made, attempts.rate.chances),
            share_of_pins_missed: ratio(attempts.pins_stayed, attempts.pins_faced),
        });
        Some(RackRates(rates))
    }

    /// The rates of the usual bowler of this average.
    pub fn usual_at_average(average: f64) -> RackRates {
        let skill = SkillModel::averaging(average, Scoring::Standard);
        let mut sums_by_kind = [LeaveSums::default(); 4];
        for standing in 1..=10 {
            for kind in LeaveKind::ALL {
                let share =
                    skill.first_throw[10 - standing] * college_rates::share_of_kind(standing, kind);
                let college_rate = college_rates::conversion_rate_of_kind(standing, kind);
                let attempt = skill.spare_attempt_at_rate(standing, college_rate);
                let mean_pins_missed: f64 =
                    (0..standing).map(|count| (standing - count) as f64 * attempt[count]).sum();

                let index =
                    if standing == 1 { SINGLE_PINS } else { OTHER_MAKEABLES + kind as usize };
                let sums = &mut sums_by_kind[index];
                sums.share += share;
                sums.pins_left += share * standing as f64;
                sums.conversions += share * attempt[standing];
                sums.pins_missed += share * mean_pins_missed;
            }
        }
        RackRates(sums_by_kind.map(LeaveSums::into_rates))
    }

    /// Smooths the spare ball's rates, which come from `counts`, so that a kind of leave that has
    /// seldom come up is judged mostly by how the others are made.
    pub fn smoothed(mut self, counts: &Counts, usual: RackRates) -> RackRates {
        let attempts = counts.by_kind().map(|(_, attempts)| f64::from(attempts.rate.chances));

        // Compare the bowler's odds on makeable leaves with the usual bowler's on the same leaves.
        let spares = counts.spares();
        let usually_made = attempts[SINGLE_PINS] * usual.0[SINGLE_PINS].conversion_rate
            + attempts[OTHER_MAKEABLES] * usual.0[OTHER_MAKEABLES].conversion_rate;
        let odds_factor = smoothed_odds(spares.made.into(), spares.chances)
            / smoothed_odds(usually_made, spares.chances);

        for (index, rates) in self.0.iter_mut().enumerate() {
            let usual = usual.0[index];
            let prior_conversion_rate = scale_odds(usual.conversion_rate, odds_factor);
            let prior_pins_missed = usual.share_of_pins_missed * (1.0 - prior_conversion_rate)
                / (1.0 - usual.conversion_rate);
            rates.conversion_rate =
                blend(rates.conversion_rate, attempts[index], prior_conversion_rate);
            rates.share_of_pins_missed =
                blend(rates.share_of_pins_missed, attempts[index], prior_pins_missed);
        }
        self
    }

    /// The rates as somebody would record them who does not mark this kind of leave, so that it
    /// passes for makeable.
    pub fn with_unmarked(mut self, kind: LeaveKind) -> RackRates {
        let merged = [self[LeaveKind::Makeable], self[kind]];
        let sums = LeaveSums {
            share: sum_by_share(&merged, |_| 1.0),
            pins_left: sum_by_share(&merged, |rates| rates.mean_pins),
            conversions: sum_by_share(&merged, |rates| rates.conversion_rate),
            pins_missed: sum_by_share(&merged, |rates| {
                rates.mean_pins * rates.share_of_pins_missed
            }),
        };
        self[LeaveKind::Makeable] = sums.into_rates();
        self[kind].share = 0.0;
        self
    }

    /// This bowler's strike ball, with another bowler's spares.
    pub fn with_spares_of(mut self, other: RackRates) -> RackRates {
        for (rates, other_rates) in self.0.iter_mut().zip(other.0) {
            rates.conversion_rate = other_rates.conversion_rate;
            rates.share_of_pins_missed = other_rates.share_of_pins_missed;
        }
        self
    }

    /// The share of frames that are strikes.
    pub fn strike_share(&self) -> f64 {
        1.0 - sum_by_share(&self.0, |_| 1.0)
    }

    /// The share of frames that are spares.
    pub fn spare_share(&self) -> f64 {
        sum_by_share(&self.0, |rates| rates.conversion_rate)
    }

    /// How many pins a first throw takes, on average.
    pub fn mean_first_ball(&self) -> f64 {
        10.0 - sum_by_share(&self.0, |rates| rates.mean_pins)
    }

    /// How many pins fall in a frame, on average.
    fn mean_pinfall(&self) -> f64 {
        10.0 - sum_by_share(&self.0, |rates| rates.mean_pins * rates.share_of_pins_missed)
    }

    /// The mean score of a game that is bowled at these rates.
    pub fn expected_score(self) -> f64 {
        let next_two_throws = self.mean_pinfall() + self.strike_share() * self.mean_first_ball();
        let mean_frame = self.mean_pinfall()
            + self.strike_share() * next_two_throws
            + self.spare_share() * self.mean_first_ball();
        10.0 * mean_frame
    }
}

/// Adds up a figure over some kinds of leave, each weighted by how often it is left.
fn sum_by_share(kinds: &[LeaveRates], figure: impl Fn(&LeaveRates) -> f64) -> f64 {
    kinds.iter().map(|rates| rates.share * figure(rates)).sum()
}

/// Divides two counts, and gives 0 for none out of none.
fn ratio(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

/// The odds of making a spare, with one more made and one more missed so that neither is zero.
fn smoothed_odds(made: f64, attempts: u32) -> f64 {
    (made + 1.0) / (f64::from(attempts) - made + 1.0)
}

/// Draws a figure that was `observed` over so many `attempts` toward its `prior`.
fn blend(observed: f64, attempts: f64, prior: f64) -> f64 {
    (observed * attempts + prior * PRIOR_CHANCES) / (attempts + PRIOR_CHANCES)
}

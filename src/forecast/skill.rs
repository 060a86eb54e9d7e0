//! What a bowler of a given average does with one rack.
//!
//! College bowlers' leaves and conversions set the shape. One number, the level, moves it: up for
//! more strikes, smaller leaves and more spares, and down for the opposite.

use super::{college_rates, odds::scale_odds};
use crate::rules::{Scoring, Shot};

/// The chance of a strike at level 0.
const STRIKE_RATE: f64 = 0.45;
/// A level multiplies the odds of a strike by e, and those of a spare by this power of e.
const SPARE_SLOPE: f64 = 0.7;
/// A level makes each further pin in a leave less likely by this power of e.
const LEAVE_SLOPE: f64 = 0.22;
/// The chance that each pin falls, in an attempt that is missed.
const PIN_FALL_CHANCE: f64 = 0.6;
/// The level for an average is sought between these two, by halving the range so many times.
const LOWEST_LEVEL: f64 = -12.0;
const HIGHEST_LEVEL: f64 = 8.0;
const HALVINGS: usize = 18;

/// The chance of each count on one throw, from 0 to 10.
pub type CountChances = [f64; 11];

/// The model of a bowler at one level.
pub struct SkillModel {
    pub first_throw: CountChances,
    /// Their odds of making a spare are this many times a college bowler's.
    spare_odds_factor: f64,
}

impl SkillModel {
    fn at_level(level: f64) -> SkillModel {
        let factor_per_pin = (-LEAVE_SLOPE * level).exp();
        let mut leave_weights = [0.0; 11];
        for (standing, weight) in leave_weights.iter_mut().enumerate().skip(1) {
            *weight = college_rates::times_left(standing) * factor_per_pin.powi(standing as i32);
        }
        let total_weight: f64 = leave_weights.iter().sum();

        let strike_chance = scale_odds(STRIKE_RATE, level.exp());
        let mut first_throw = CountChances::default();
        first_throw[10] = strike_chance;
        for standing in 1..=10 {
            first_throw[10 - standing] =
                (1.0 - strike_chance) * leave_weights[standing] / total_weight;
        }
        SkillModel { first_throw, spare_odds_factor: (SPARE_SLOPE * level).exp() }
    }

    /// The bowler whose games average this, or as near to it as any level comes.
    pub fn averaging(average: f64, scoring: Scoring) -> SkillModel {
        let mut low = LOWEST_LEVEL;
        let mut high = HIGHEST_LEVEL;
        for _ in 0..HALVINGS {
            let middle = f64::midpoint(low, high);
            if SkillModel::at_level(middle).average(scoring) < average {
                low = middle;
            } else {
                high = middle;
            }
        }
        SkillModel::at_level(f64::midpoint(low, high))
    }

    /// The mean score of a game. Every frame, the tenth too, is worth the same on average.
    fn average(&self, scoring: Scoring) -> f64 {
        let mut strike_chance = 0.0;
        let mut spare_chance = 0.0;
        let mut mean_first_throw = 0.0;
        let mut mean_pinfall = 0.0;
        // In current-frame scoring, a spare's bonus is its own first throw.
        let mut mean_current_frame_spare_bonus = 0.0;
        for (count, chance) in self.first_throw.into_iter().enumerate() {
            if is_strike(count, scoring) {
                strike_chance += chance;
                mean_first_throw += 10.0 * chance;
                mean_pinfall += 10.0 * chance;
                continue;
            }
            let standing = 10 - count;
            let second_throw = self.spare_attempt(standing, None);
            let first_pins = count as f64;
            mean_first_throw += first_pins * chance;
            mean_pinfall += (first_pins + mean_count(second_throw)) * chance;
            spare_chance += chance * second_throw[standing];
            mean_current_frame_spare_bonus += chance * second_throw[standing] * first_pins;
        }
        let mean_bonus = if scoring == Scoring::CurrentFrame {
            // A strike scores 30, which is 20 more than its pins.
            20.0 * strike_chance + mean_current_frame_spare_bonus
        } else {
            let mean_next_two_throws = mean_pinfall + strike_chance * mean_first_throw;
            strike_chance * mean_next_two_throws + spare_chance * mean_first_throw
        };
        10.0 * (mean_pinfall + mean_bonus)
    }

    /// The chances for a throw at `standing` pins. `first_throw` is what left them, if that is known.
    pub fn spare_attempt(&self, standing: usize, first_throw: Option<Shot>) -> CountChances {
        self.spare_attempt_at_rate(standing, college_rates::conversion_rate(standing, first_throw))
    }

    /// The chances for a throw at a leave of `standing` pins that college bowlers make at this rate.
    pub fn spare_attempt_at_rate(&self, standing: usize, college_rate: f64) -> CountChances {
        if standing == 10 {
            return self.first_throw;
        }
        let spare_chance = scale_odds(college_rate, self.spare_odds_factor);

        // Short of the spare, each pin falls independently, so the counts have binomial weights.
        let mut miss_weights = CountChances::default();
        let mut weight = 1.0;
        for (count, weight_of_count) in miss_weights[..standing].iter_mut().enumerate() {
            *weight_of_count = weight;
            let growth_in_ways = (standing - count) as f64 / (count + 1) as f64;
            weight *= growth_in_ways * PIN_FALL_CHANCE / (1.0 - PIN_FALL_CHANCE);
        }
        let total_weight: f64 = miss_weights.iter().sum();

        let mut chances = miss_weights.map(|weight| (1.0 - spare_chance) * weight / total_weight);
        chances[standing] = spare_chance;
        chances
    }
}

fn mean_count(chances: CountChances) -> f64 {
    (0..).zip(chances).map(|(count, chance)| f64::from(count) * chance).sum()
}

/// Whether a first throw of `count` pins scores as a strike.
pub fn is_strike(count: usize, scoring: Scoring) -> bool {
    count == 10 || matches!(scoring, Scoring::NoTap(pins) if count >= pins as usize)
}

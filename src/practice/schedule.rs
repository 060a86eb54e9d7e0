//! When a card should come back, by version 6 of the Free Spaced Repetition Scheduler (FSRS).
//!
//! These are the published formulas with their default weights. The reference crate also trains
//! weights, and brings thirteen other crates to do so.

/// The scheduler's weights. They keep the name and the numbering of the published formulas.
#[rustfmt::skip]
const W: [f32; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];

const LEAST_STABILITY: f32 = 0.001;
const MOST_STABILITY: f32 = 36_500.0;

/// How an answer went. The formulas use these numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Wrong = 1,
    Hard,
    Good,
    Easy,
}

/// How well a card is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// The days until the chance of knowing it falls to 90%, which is when it comes back.
    pub stability: f32,
    /// How hard it is to learn, from 1 to 10.
    pub difficulty: f32,
}

impl Grade {
    fn number(self) -> f32 {
        f32::from(self as u8)
    }

    /// How many grades it is better than [`Grade::Good`]. A worse one is negative.
    fn above_good(self) -> f32 {
        self.number() - Grade::Good.number()
    }
}

fn first_difficulty(grade: Grade) -> f32 {
    W[4] - (W[5] * (grade.number() - 1.0)).exp() + 1.0
}

impl Strength {
    /// The strength of a card after its first answer ever.
    pub fn first(grade: Grade) -> Strength {
        Strength { stability: W[grade as usize - 1], difficulty: first_difficulty(grade) }.clamped()
    }

    /// The strength after an answer that came `days` after the last.
    pub fn after(self, grade: Grade, days: f32) -> Strength {
        let before = self.clamped();
        let stability = if days < 1.0 {
            before.stability_after_same_day(grade)
        } else if grade == Grade::Wrong {
            before.stability_after_lapse(days)
        } else {
            before.stability_after_recall(grade, days)
        };
        Strength { stability, difficulty: before.difficulty_after(grade) }.clamped()
    }

    /// The stability after a second answer on one day. A right answer never lowers it.
    fn stability_after_same_day(self, grade: Grade) -> f32 {
        let gain = (W[17] * (grade.above_good() + W[18])).exp() * self.stability.powf(-W[19]);
        let gain = if grade == Grade::Wrong { gain } else { gain.max(1.0) };
        self.stability * gain
    }

    /// The stability after a wrong answer on a later day.
    fn stability_after_lapse(self, days: f32) -> f32 {
        let forgotten = 1.0 - self.chance_of_recall(days);
        let relearnt =
            W[11] * self.difficulty.powf(-W[12]) * ((self.stability + 1.0).powf(W[13]) - 1.0);
        let ceiling = self.stability / (W[17] * W[18]).exp();
        (relearnt * (forgotten * W[14]).exp()).min(ceiling)
    }

    /// The stability after a right answer on a later day.
    fn stability_after_recall(self, grade: Grade, days: f32) -> f32 {
        let forgotten = 1.0 - self.chance_of_recall(days);
        let grade_factor = match grade {
            Grade::Hard => W[15],
            Grade::Easy => W[16],
            Grade::Good | Grade::Wrong => 1.0,
        };
        let room_to_grow = W[8].exp() * (11.0 - self.difficulty) * self.stability.powf(-W[9]);
        self.stability * (1.0 + room_to_grow * (forgotten * W[10]).exp_m1() * grade_factor)
    }

    /// The difficulty moves with the grade, and then a little toward that of an easy new card.
    fn difficulty_after(self, grade: Grade) -> f32 {
        let moved = self.difficulty - W[6] * grade.above_good() * (10.0 - self.difficulty) / 9.0;
        moved + W[7] * (first_difficulty(Grade::Easy) - moved)
    }

    /// The chance of knowing the card after so many days.
    fn chance_of_recall(self, days: f32) -> f32 {
        let factor = 0.9_f32.powf(-1.0 / W[20]) - 1.0;
        (1.0 + factor * days / self.stability).powf(-W[20])
    }

    /// Brings both figures into range, since an edited file can hold any number, or none.
    fn clamped(self) -> Strength {
        Strength {
            stability: clamp_or_least(self.stability, LEAST_STABILITY, MOST_STABILITY),
            difficulty: clamp_or_least(self.difficulty, 1.0, 10.0),
        }
    }
}

/// Clamps a value, and gives `least` for one that is not a number.
fn clamp_or_least(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() { least } else { value.clamp(least, most) }
}

#[cfg(test)]
mod tests {
    use super::{Grade::*, *};

    #[test]
    fn a_history_ends_where_the_reference_crate_has_it() {
        let history = [
            (Good, 0.0),
            (Hard, 2.0),
            (Easy, 5.0),
            (Wrong, 30.0),
            (Wrong, 0.0),
            (Hard, 0.0),
            (Good, 1.0),
        ];
        let mut strength = Strength::first(Good);
        for (grade, days) in history {
            strength = strength.after(grade, days);
        }
        assert!((strength.stability - 1.626_924).abs() < 1e-4, "{strength:?}");
        assert!((strength.difficulty - 9.454_375).abs() < 1e-4, "{strength:?}");
    }
}

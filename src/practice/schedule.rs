//! When a card should come back, by version 6 of the Free Spaced Repetition Scheduler (FSRS).
//!
//! These are the published formulas with their default weights. The reference crate also trains
//! weights, and brings thirteen other crates to do so.

#[rustfmt::skip]
const W: [f32; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];

/// How an answer went.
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
    /// From 1 to 10.
    pub difficulty: f32,
}

fn first_difficulty(grade: Grade) -> f32 {
    W[4] - (W[5] * (grade as u8 as f32 - 1.0)).exp() + 1.0
}

impl Strength {
    pub fn first(grade: Grade) -> Strength {
        Strength { stability: W[grade as usize - 1], difficulty: first_difficulty(grade) }
            .in_range()
    }

    /// After an answer that came `days` after the last.
    pub fn after(self, grade: Grade, days: f32) -> Strength {
        let Strength { stability, difficulty } = self.in_range();
        let above_good = grade as u8 as f32 - 3.0;
        let forgotten = 1.0 - self.in_range().recall(days);
        let stability = match grade {
            _ if days < 1.0 => {
                let gain = (W[17] * (above_good + W[18])).exp() * stability.powf(-W[19]);
                stability * if grade == Grade::Wrong { gain } else { gain.max(1.0) }
            }
            Grade::Wrong => {
                let relearnt =
                    W[11] * difficulty.powf(-W[12]) * ((stability + 1.0).powf(W[13]) - 1.0);
                (relearnt * (forgotten * W[14]).exp()).min(stability / (W[17] * W[18]).exp())
            }
            _ => {
                let effort = [W[15], 1.0, W[16]][grade as usize - 2];
                let room = W[8].exp() * (11.0 - difficulty) * stability.powf(-W[9]);
                stability * (1.0 + room * (forgotten * W[10]).exp_m1() * effort)
            }
        };
        let moved = difficulty - W[6] * above_good * (10.0 - difficulty) / 9.0;
        let difficulty = moved + W[7] * (first_difficulty(Grade::Easy) - moved);
        Strength { stability, difficulty }.in_range()
    }

    /// The chance of knowing it after so many days.
    fn recall(self, days: f32) -> f32 {
        let factor = 0.9_f32.powf(-1.0 / W[20]) - 1.0;
        (1.0 + factor * days / self.stability).powf(-W[20])
    }

    /// An edited file can hold any number, or none.
    fn in_range(self) -> Strength {
        let within =
            |value: f32, low, high| if value.is_nan() { low } else { value.clamp(low, high) };
        Strength {
            stability: within(self.stability, 0.001, 36_500.0),
            difficulty: within(self.difficulty, 1.0, 10.0),
        }
    }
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
        let step = |strength: Strength, (grade, days)| strength.after(grade, days);
        let end = history.into_iter().fold(Strength::first(Good), step);
        assert!(
            (end.stability - 1.626_924).abs() < 1e-4 && (end.difficulty - 9.454_375).abs() < 1e-4,
            "{end:?}"
        );
    }
}

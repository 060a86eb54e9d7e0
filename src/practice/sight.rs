//! Where the bowler's eye is when a rack is seen from the approach.

use fastrand::Rng;

use super::Level;

/// Where a rack is seen from. The default is the middle of the approach, with the rack at its
/// largest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    /// How many inches the eye is to the right of the middle of the lane.
    pub stance: f32,
    /// How far off the rack looks, from 0 at the nearest to 1 at the furthest.
    pub remoteness: f32,
    /// How far the eye has come from the approach, at 0, to its place over the deck, at 1.
    pub rise: f32,
}

impl Sight {
    /// The most inches that a stance is to either side of the middle.
    pub const WIDEST_STANCE: f32 = 14.0;

    /// A stance taken at random, with the rack as far off as suits the level.
    pub fn for_card(level: Level, rng: &mut Rng) -> Sight {
        Sight {
            stance: (2.0 * rng.f32() - 1.0) * Sight::WIDEST_STANCE,
            remoteness: level.progress_from(Level::APPROACH) as f32,
            rise: 0.0,
        }
    }

    /// The sight when `fraction` of the time for rising over the deck has passed. The eye starts
    /// and stops gently, and at 1 no pin hides another.
    pub fn risen(self, fraction: f32) -> Sight {
        let time = fraction.clamp(0.0, 1.0);
        Sight { rise: time * time * (3.0 - 2.0 * time), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stance_varies_and_the_rack_moves_off_as_the_level_rises() {
        let rng = &mut Rng::with_seed(1);
        let sights = [0, 200, u16::MAX].map(|steps| Sight::for_card(Level::from_steps(steps), rng));
        let [first, middle, top] = sights;
        assert_eq!((first.remoteness, top.remoteness), (0.0, 1.0));
        assert!((0.1..0.9).contains(&middle.remoteness));
        assert_ne!(first.stance, middle.stance);
        assert!(sights.iter().all(|sight| sight.stance.abs() <= Sight::WIDEST_STANCE));
    }
}

//! Every way that one frame can still go, with its chance.

use arrayvec::ArrayVec;

use super::skill::{SkillModel, is_strike};
use crate::rules::{Frame, FrameNumber, Mark, Rack, Scoring, Shot};

/// One way that a frame can go, or can start.
#[derive(Clone)]
pub struct FrameOutcome {
    /// What each throw scores, which is ten for a no-tap strike.
    pub values: ArrayVec<u8, 3>,
    pub chance: f64,
}

impl FrameOutcome {
    /// This start of a frame, followed by a throw that scores `value` and has this `chance`.
    fn followed_by(&self, value: usize, chance: f64) -> FrameOutcome {
        let mut values = self.values.clone();
        values.push(value as u8);
        FrameOutcome { values, chance: self.chance * chance }
    }
}

/// Finds every outcome of a frame that agrees with the throws that it already has.
pub fn frame_outcomes(frame: &Frame, skill: &SkillModel, scoring: Scoring) -> Vec<FrameOutcome> {
    let mut search = FrameSearch {
        skill,
        scoring,
        recorded: frame.shots(),
        has_extra_throws: frame.number() == FrameNumber::TENTH && scoring.has_bonus_throws(),
        outcomes: Vec::new(),
    };
    search.throw_at_full_rack(&FrameOutcome { values: ArrayVec::new(), chance: 1.0 });
    search.outcomes
}

/// What a throw in the search is aimed at. A spare attempt after a gutter ball has ten pins too.
#[derive(Clone, Copy, PartialEq)]
enum Facing {
    FullRack,
    Leave { standing: usize },
}

impl Facing {
    fn standing(self) -> usize {
        match self {
            Facing::FullRack => 10,
            Facing::Leave { standing } => standing,
        }
    }
}

/// A depth-first search through the throws of one frame.
struct FrameSearch<'a> {
    skill: &'a SkillModel,
    scoring: Scoring,
    /// The throws that the frame already has, which may include gaps.
    recorded: &'a [Shot],
    has_extra_throws: bool,
    outcomes: Vec<FrameOutcome>,
}

impl FrameSearch<'_> {
    fn throw_at_full_rack(&mut self, so_far: &FrameOutcome) {
        let is_third_ball = so_far.values.len() == 2;
        for (count, chance) in self.skill.first_throw.into_iter().enumerate() {
            if !self.agrees_with_record(so_far, Facing::FullRack, count) {
                continue;
            }
            if is_strike(count, self.scoring) {
                self.continue_after_clearing(so_far.followed_by(10, chance));
            } else if is_third_ball {
                self.finish(so_far.followed_by(count, chance));
            } else {
                self.throw_at_leave(&so_far.followed_by(count, chance), 10 - count);
            }
        }
    }

    fn throw_at_leave(&mut self, so_far: &FrameOutcome, standing: usize) {
        let previous_throw = self.recorded.get(so_far.values.len() - 1).copied();
        let chances = self.skill.spare_attempt(standing, previous_throw);
        for (count, &chance) in chances[..=standing].iter().enumerate() {
            if !self.agrees_with_record(so_far, Facing::Leave { standing }, count) {
                continue;
            }
            let outcome = so_far.followed_by(count, chance);
            if count == standing {
                self.continue_after_clearing(outcome);
            } else {
                self.finish(outcome);
            }
        }
    }

    fn continue_after_clearing(&mut self, so_far: FrameOutcome) {
        if self.has_extra_throws && !so_far.values.is_full() {
            self.throw_at_full_rack(&so_far);
        } else {
            self.finish(so_far);
        }
    }

    /// Keeps a whole frame, unless the record shows that there was another throw in it.
    fn finish(&mut self, outcome: FrameOutcome) {
        let mut later_throws = self.recorded.iter().skip(outcome.values.len());
        if later_throws.all(is_wholly_unknown) {
            self.outcomes.push(outcome);
        }
    }

    /// Whether the throw that follows `so_far` can take `count` pins, given what is recorded of it.
    fn agrees_with_record(&self, so_far: &FrameOutcome, facing: Facing, count: usize) -> bool {
        let Some(shot) = self.recorded.get(so_far.values.len()) else { return true };
        if is_wholly_unknown(shot) {
            return true;
        }
        let was_at_full_rack = shot.rack() == Rack::Full;
        let is_at_full_rack = facing == Facing::FullRack;
        if was_at_full_rack != is_at_full_rack {
            return false;
        }
        match (shot.count(), shot.standing()) {
            (Some(recorded_count), _) => usize::from(recorded_count.get()) == count,
            (None, Some(left)) => usize::from(left.count().get()) == facing.standing() - count,
            (None, None) => false,
        }
    }
}

/// Whether a throw says neither how many pins fell nor which were left.
fn is_wholly_unknown(shot: &Shot) -> bool {
    shot.mark() == Mark::Gap && shot.standing().is_none()
}

//! The chance of each final score of one game, worked out frame by frame.

use super::{
    ability::{Ability, PossibleForm},
    distribution::{PinDistribution, add_scaled},
    frame_outcomes::{FrameOutcome, frame_outcomes},
};
use crate::rules::{Game, Scoring};

const PERFECT_GAME: usize = 300;
/// The most that one frame's throws add: three strikes in the tenth, after a double.
const MOST_PINS_FROM_A_FRAME: usize = 60;
/// What a strike is worth in current-frame scoring.
const CURRENT_FRAME_STRIKE: usize = 30;

/// For each frame, whether the bowler was away for it.
pub(super) type AbsentFrames = [bool; 10];
pub(super) const NO_ABSENT_FRAMES: AbsentFrames = [false; 10];

/// The chance of each final score. The throws so far also say which form the bowler is in, and a
/// gap is forecast like a throw to come.
pub fn forecast(game: &Game, ability: Ability) -> PinDistribution {
    forecast_over_forms(&ability.possible_forms(), game, &NO_ABSENT_FRAMES)
}

/// The chance of each final score, for a bowler who is in one of these `forms`.
pub(super) fn forecast_over_forms(
    forms: &[PossibleForm],
    game: &Game,
    absent_frames: &AbsentFrames,
) -> PinDistribution {
    let frames = game.frames();
    let scoring = game.scoring();
    let mut weight_by_score = [0.0; PERFECT_GAME + 1];
    for form in forms {
        let mut table = ScoreTable::at_start(form.chance);
        for (frame, &was_absent) in frames.iter().zip(absent_frames) {
            let mut outcomes = frame_outcomes(frame, &form.skill, scoring);
            // A frame that was missed by being away says nothing of form.
            if was_absent {
                for outcome in &mut outcomes {
                    outcome.chance = 1.0;
                }
            }
            table = table.after_frame(&outcomes, scoring);
        }
        for weights in &table.weights {
            add_scaled(&mut weight_by_score[table.lowest_score.min(PERFECT_GAME)..], weights, 1.0);
        }
    }
    PinDistribution::from_weights(&weight_by_score)
        .unwrap_or_else(|| PinDistribution::certain(game.min_score().into()))
}

/// The earlier frames that are waiting for bonus throws as a frame starts.
#[derive(Clone, Copy)]
enum PendingBonus {
    Nothing,
    Spare,
    Strike,
    Double,
}

impl PendingBonus {
    const ALL: [PendingBonus; 4] = [Self::Nothing, Self::Spare, Self::Strike, Self::Double];

    /// How many times each throw of the frame counts: once for itself, and once for each earlier
    /// frame that waits for it.
    fn multipliers(self) -> [usize; 3] {
        match self {
            Self::Nothing => [1, 1, 1],
            Self::Spare => [2, 1, 1],
            Self::Strike => [2, 2, 1],
            Self::Double => [3, 2, 1],
        }
    }

    fn after_a_strike(self) -> PendingBonus {
        match self {
            Self::Nothing | Self::Spare => Self::Strike,
            Self::Strike | Self::Double => Self::Double,
        }
    }
}

/// The pins that a frame's throws add to the score, and the bonus that they leave pending.
fn score_frame(values: &[u8], pending: PendingBonus, scoring: Scoring) -> (usize, PendingBonus) {
    let pins: usize = values
        .iter()
        .zip(pending.multipliers())
        .map(|(&value, multiplier)| usize::from(value) * multiplier)
        .sum();
    let is_strike = values.len() == 1;
    let is_spare = matches!(values, [first, second] if first + second == 10);
    match scoring {
        Scoring::CurrentFrame if is_strike => (CURRENT_FRAME_STRIKE, PendingBonus::Nothing),
        Scoring::CurrentFrame if is_spare => (pins + usize::from(values[0]), PendingBonus::Nothing),
        _ if is_strike => (pins, pending.after_a_strike()),
        _ if is_spare => (pins, PendingBonus::Spare),
        _ => (pins, PendingBonus::Nothing),
    }
}

/// The chance that a frame leads from one [`PendingBonus`], the first index, to another.
type Transitions = [[f64; 4]; 4];
const NO_TRANSITIONS: Transitions = [[0.0; 4]; 4];

/// How likely each score is after some frames, for each bonus that may be pending.
struct ScoreTable {
    lowest_score: usize,
    /// For each [`PendingBonus`], the weight of each score from `lowest_score` up. The list is empty
    /// if that bonus cannot be pending.
    weights: [Vec<f64>; 4],
}

impl ScoreTable {
    /// The table before the first frame, which has all of its `weight` on a score of 0.
    fn at_start(weight: f64) -> ScoreTable {
        let mut table = ScoreTable { lowest_score: 0, weights: Default::default() };
        table.weights[PendingBonus::Nothing as usize].push(weight);
        table
    }

    /// The table after one more frame, which has one of these `outcomes`.
    fn after_frame(&self, outcomes: &[FrameOutcome], scoring: Scoring) -> ScoreTable {
        let by_pins = self.transitions_by_pins(outcomes, scoring);
        let fewest_pins =
            by_pins.iter().position(|transitions| *transitions != NO_TRANSITIONS).unwrap_or(0);
        let mut next = ScoreTable {
            lowest_score: self.lowest_score + fewest_pins,
            weights: Default::default(),
        };
        for (extra_pins, transitions) in by_pins[fewest_pins..].iter().enumerate() {
            for (weights, chances) in self.weights.iter().zip(transitions) {
                for (next_weights, &chance) in next.weights.iter_mut().zip(chances) {
                    if chance > 0.0 {
                        let length = next_weights.len().max(extra_pins + weights.len());
                        next_weights.resize(length, 0.0);
                        add_scaled(&mut next_weights[extra_pins..], weights, chance);
                    }
                }
            }
        }
        next
    }

    /// Adds up the many outcomes that come to the same thing: from one pending bonus to another,
    /// for so many pins.
    fn transitions_by_pins(
        &self,
        outcomes: &[FrameOutcome],
        scoring: Scoring,
    ) -> [Transitions; MOST_PINS_FROM_A_FRAME + 1] {
        let mut by_pins = [NO_TRANSITIONS; MOST_PINS_FROM_A_FRAME + 1];
        for before in PendingBonus::ALL {
            if self.weights[before as usize].is_empty() {
                continue;
            }
            for outcome in outcomes {
                let (pins, after) = score_frame(&outcome.values, before, scoring);
                by_pins[pins][before as usize][after as usize] += outcome.chance;
            }
        }
        by_pins
    }
}

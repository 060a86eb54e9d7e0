//! How well a bowler is known to bowl, and the form that they may be in on the day.

use super::skill::SkillModel;
use crate::{
    rules::{FrameNumber, Scoring},
    series::{Seat, Series, Tally},
    text::Name,
};

/// How far a bowler's form on the day strays from their average: its standard deviation, in pins.
const FORM_DEVIATION: f64 = 14.0;
/// The averages that somebody without one may have, from a child's to a strong league bowler's,
/// each with its chance.
const AVERAGES_OF_A_STRANGER: [(f64, f64); 7] = [
    (45.0, 0.05),
    (75.0, 0.1),
    (105.0, 0.2),
    (135.0, 0.25),
    (165.0, 0.2),
    (190.0, 0.14),
    (215.0, 0.06),
];

/// Looks up a bowler's average outside this series, if they have one.
pub type AverageLookup<'a> = &'a dyn Fn(&Name) -> Option<u16>;

/// What is known of how well somebody bowls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ability {
    /// An average, and the format that it was made in.
    Average {
        average: u16,
        scoring: Scoring,
    },
    Unknown,
}

/// A level at which a bowler may be bowling today, and the chance that they are.
pub(super) struct PossibleForm {
    pub skill: SkillModel,
    pub chance: f64,
}

impl PossibleForm {
    pub fn new(average: f64, scoring: Scoring, chance: f64) -> PossibleForm {
        PossibleForm { skill: SkillModel::averaging(average, scoring), chance }
    }
}

impl Ability {
    /// The ability of whoever finishes the game at `seat`. It goes by the league's average, or else
    /// by their usual one, or else by tonight's.
    pub(super) fn of_seat(series: &Series, seat: Seat, usual_average: AverageLookup) -> Ability {
        let scoring = series.scoring(seat);
        if let Some(average) = series.booked_average(seat, FrameNumber::TENTH) {
            return Ability::Average { average, scoring };
        }
        if let Some(average) = usual_average_of_seat(series, seat, usual_average) {
            return Ability::Average { average, scoring: Scoring::Standard };
        }
        match series.average_in(seat, FrameNumber::TENTH) {
            Some(average) => Ability::Average { average, scoring },
            None => Ability::Unknown,
        }
    }

    /// The levels of form that the bowler may be in.
    pub(super) fn possible_forms(self) -> Vec<PossibleForm> {
        let Ability::Average { average, scoring } = self else {
            return AVERAGES_OF_A_STRANGER
                .iter()
                .map(|&(average, chance)| PossibleForm::new(average, Scoring::Standard, chance))
                .collect();
        };
        let average = f64::from(average);
        // Near 0 and near 300 there is less room to stray.
        let deviation = FORM_DEVIATION.min(average / 9.0).min((300.0 - average) / 4.0);
        // Three levels this far apart, with these chances, have the spread of a bell curve.
        let step = 3_f64.sqrt() * deviation;
        vec![
            PossibleForm::new(average - step, scoring, 1.0 / 6.0),
            PossibleForm::new(average, scoring, 2.0 / 3.0),
            PossibleForm::new(average + step, scoring, 1.0 / 6.0),
        ]
    }
}

/// The usual average of the seat's bowler. For a Baker team it is the mean of its bowlers', if they
/// all have one.
fn usual_average_of_seat(series: &Series, seat: Seat, usual_average: AverageLookup) -> Option<u16> {
    if let Some(average) = usual_average(series.bowler_of_frame(seat, FrameNumber::TENTH)) {
        return Some(average);
    }
    let baker_order = series[seat].throwers.order_in(FrameNumber::TENTH);
    let averages: Option<Tally> = baker_order.iter().map(usual_average).collect();
    averages?.average()
}

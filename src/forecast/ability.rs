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

/// An average of this many games is taken as it stands.
const GAMES_FOR_A_SETTLED_AVERAGE: u32 = 21;
/// Fewer games are drawn toward the usual bowler's average, which is about a stranger's mean.
const USUAL_AVERAGE: f64 = 140.0;
/// How far one game strays from its bowler's average: its standard deviation, in pins.
const GAME_DEVIATION: f64 = 33.0;
/// The usual average counts for this many games: a game's variance over that of strangers' averages.
const WEIGHT_OF_THE_USUAL: f64 = 0.6;

/// Looks up the games that make a bowler's average outside this series, if they have one.
pub type AverageLookup<'a> = &'a dyn Fn(&Name) -> Option<Tally>;

/// What is known of how well somebody bowls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ability {
    /// An average, and the format that it was made in.
    Average {
        average: u16,
        scoring: Scoring,
    },
    /// The average of too few games to be taken as it stands.
    FewGames {
        average: u16,
        games: u32,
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
    /// What these games, bowled in this format, show of their bowler.
    pub fn shown_by(tally: Tally, scoring: Scoring) -> Ability {
        match tally.average() {
            None => Ability::Unknown,
            Some(average) if tally.games < GAMES_FOR_A_SETTLED_AVERAGE => {
                Ability::FewGames { average, games: tally.games, scoring }
            }
            Some(average) => Ability::Average { average, scoring },
        }
    }

    /// The ability of whoever finishes the game at `seat`. It goes by the league's average, or else
    /// by their usual one, or else by tonight's earlier games.
    pub(super) fn of_seat(series: &Series, seat: Seat, usual_average: AverageLookup) -> Ability {
        let scoring = series.scoring(seat);
        if let Some(average) = series.booked_average(seat, FrameNumber::TENTH) {
            let book = series.book(series.bowler_of_frame(seat, FrameNumber::TENTH));
            let is_newcomer = book.start.is_none() && book.earlier.average() == Some(average);
            if is_newcomer {
                return Ability::shown_by(book.earlier, scoring);
            }
            return Ability::Average { average, scoring };
        }
        match usual_games_of_seat(series, seat, usual_average) {
            Some(games) => Ability::shown_by(games, Scoring::Standard),
            None => Ability::shown_by(earlier_games_tonight(series, seat), scoring),
        }
    }

    /// The levels of form that the bowler may be in.
    pub(super) fn possible_forms(self) -> Vec<PossibleForm> {
        match self {
            Ability::Average { average, scoring } => forms_around(average.into(), 0.0, scoring),
            Ability::FewGames { average, games, scoring } => {
                let games = f64::from(games);
                let weight = games + WEIGHT_OF_THE_USUAL;
                let pins = f64::from(average) * games + USUAL_AVERAGE * WEIGHT_OF_THE_USUAL;
                forms_around(pins / weight, GAME_DEVIATION / weight.sqrt(), scoring)
            }
            Ability::Unknown => AVERAGES_OF_A_STRANGER
                .iter()
                .map(|&(average, chance)| PossibleForm::new(average, Scoring::Standard, chance))
                .collect(),
        }
    }
}

/// Three levels of form around an average, which is itself in doubt by `standard_error` pins.
fn forms_around(average: f64, standard_error: f64, scoring: Scoring) -> Vec<PossibleForm> {
    // Near 0 and near 300 there is less room to stray.
    let form_deviation = FORM_DEVIATION.min(average / 9.0).min((300.0 - average) / 4.0);
    let deviation =
        form_deviation.hypot(standard_error).min(average / 2.0).min((300.0 - average) / 2.0);
    // Three levels this far apart, with these chances, have the spread of a bell curve.
    let step = 3_f64.sqrt() * deviation;
    vec![
        PossibleForm::new(average - step, scoring, 1.0 / 6.0),
        PossibleForm::new(average, scoring, 2.0 / 3.0),
        PossibleForm::new(average + step, scoring, 1.0 / 6.0),
    ]
}

/// The games behind the usual average of the seat's bowler. A Baker team whose bowlers all have an
/// average gets the mean of those, over as many games as the least known of them has.
fn usual_games_of_seat(series: &Series, seat: Seat, usual_average: AverageLookup) -> Option<Tally> {
    if let Some(games) = usual_average(series.bowler_of_frame(seat, FrameNumber::TENTH)) {
        return Some(games);
    }
    let mut averages = Tally::default();
    let mut fewest_games = u32::MAX;
    for bowler in series[seat].throwers.order_in(FrameNumber::TENTH) {
        let tally = usual_average(&bowler)?;
        averages.record(tally.average()?);
        fewest_games = fewest_games.min(tally.games);
    }
    Tally::new(u32::from(averages.average()?) * fewest_games, fewest_games)
}

/// The games that the seat's bowler has finished in this series, before the one at `seat`.
fn earlier_games_tonight(series: &Series, seat: Seat) -> Tally {
    let bowler = series.bowler_of_frame(seat, FrameNumber::TENTH);
    series
        .seats()
        .filter(|&other| other.game < seat.game && series.bowler(other).is_same_as(bowler))
        .filter_map(|other| series[other].bowled_score())
        .collect()
}

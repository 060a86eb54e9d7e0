//! Worked examples, a file for each subject, and the helpers that they share.

mod averages;
mod lanes;
mod legal_lineups;
mod lines;
mod lineups;
mod moves;
mod results;
mod turns;

use super::{fixtures::*, *};
use crate::{
    rules::{FrameNumber, NoTap, Place, Scoring, Throw},
    text::{Note, join},
};

const PERFECT: &str = "X X X X X X X X X XXX";
const US: TeamId = TeamId::FIRST;

fn frame(number: u8) -> FrameNumber {
    FrameNumber::new(number).unwrap()
}

fn from_frame(number: u8) -> Place {
    Place::first_in(frame(number))
}

#[track_caller]
fn apply(series: &mut Series, edit: Edit) {
    series.apply(edit).unwrap();
}

/// Bowls strikes for the first team, each for whoever is up.
fn bowl_strikes(series: &mut Series, how_many: usize) {
    for _ in 0..how_many {
        let (seat, _) = series.next_throw(US).unwrap();
        apply(series, Edit::Bowl { seat, delivery: Delivery::One(Throw::Strike) });
    }
}

/// Gives the series a handicap of 90% of 220, and each bowler the average typed for them.
fn with_handicap(mut series: Series, averages: &[(&str, &str)]) -> Series {
    let percent = 90.try_into().unwrap();
    let basis = Score::clamped(220);
    series.league_mut().handicap = Some(HandicapRule::new(percent, basis));
    let books = averages
        .iter()
        .map(|(bowler, typed)| (name(bowler), Book::default().with_typed(typed.parse().ok())));
    series.with_books(books)
}

fn as_baker(mut series: Series) -> Series {
    let mut set_up = series.set_up();
    set_up.teams[0].format = TeamFormat::Baker;
    apply(&mut series, Edit::SetUp(set_up.into()));
    series
}

fn points(series: &Series) -> [String; 2] {
    series.result().unwrap().points().map(|points| points.to_string())
}

/// Returns the first team's bowlers in one game, as in `BAC`.
fn order(series: &Series, game: usize) -> String {
    join(series.lineup(US, GameNumber::from_index(game)).map(|seat| series.bowler(seat)), "")
}

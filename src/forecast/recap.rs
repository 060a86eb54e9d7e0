//! The sentence in a recap that says what a game turned on.

use super::{
    ability::AverageLookup,
    story::{MOST_ROWS_IN_A_STORY, Story},
};
use crate::{
    rules::Game,
    series::{GameNumber, Seat, Series},
    stats::missed_spares,
    text::pluralize,
};

/// Says what `game` turned on. Without one, it takes the closest game of a match, or the best game
/// of any other series.
pub fn recap_sentence(
    series: &Series,
    game: Option<GameNumber>,
    usual_average: AverageLookup,
) -> Option<String> {
    let finished_seats = series.seats().filter(|&seat| {
        let is_wanted = game.is_none_or(|game| game == seat.game);
        is_wanted && series[seat].game().is_some_and(Game::is_finished)
    });
    if series.is_match() && series.starters().count() <= MOST_ROWS_IN_A_STORY {
        let closest = finished_seats
            .filter(|seat| series.contest(seat.game).is_decided())
            .min_by_key(|seat| series.contest(seat.game).lead().abs())?;
        let turning_points = Story::new(series, closest, usual_average).turning_points(series)?;
        Some(format!("Game {} turned on {turning_points}.", closest.game))
    } else {
        let best = finished_seats.max_by_key(|&seat| series[seat].bowled_score())?;
        describe_bowlers_game(series, best, usual_average)
    }
}

fn describe_bowlers_game(
    series: &Series,
    seat: Seat,
    usual_average: AverageLookup,
) -> Option<String> {
    let bowler = series.bowler(seat);
    let score = series[seat].bowled_score()?;
    let cost_of_opens = describe_opens(series[seat].game()?);
    let turning_points = Story::new(series, seat, usual_average).turning_points(series)?;
    Some(format!(
        "{bowler}'s {score} in game {} turned on {turning_points}. {cost_of_opens}",
        seat.game
    ))
}

/// Says what a game's open frames cost.
fn describe_opens(game: &Game) -> String {
    let open_frames = missed_spares(game);
    if open_frames.is_empty() {
        return "It was clean.".into();
    }
    let cost: u16 = open_frames.iter().map(|open| open.cost).sum();
    format!("{} cost {}.", pluralize(open_frames.len(), "open"), pluralize(cost, "pin"))
}

//! What a bowler has done lately.

use crate::{
    series::{GameFormat, Seat, Series, Tally},
    text::{Name, Note},
};

/// Twenty league nights: enough to settle an average, and few enough to follow a change in it.
const RECENT_GAMES: usize = 60;
/// With fewer games, a bowler has no recent average.
const FEWEST_GAMES: u32 = 3;

/// Returns the average of a bowler's latest games in standard scoring. `library` runs from oldest
/// to newest.
pub fn recent_average<'a>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    bowler: &Name,
) -> Option<u16> {
    recent_games(library, bowler)?.average()
}

/// Returns the games that make up a bowler's [`recent_average`], if they have one.
pub fn recent_games<'a>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    bowler: &Name,
) -> Option<Tally> {
    let tally: Tally = library
        .rev()
        .filter(|series| !series.details().uncounted)
        .flat_map(|series| standard_scores_latest_first(series, bowler))
        .take(RECENT_GAMES)
        .collect();
    if tally.games >= FEWEST_GAMES { Some(tally) } else { None }
}

/// Returns a bowler's [`recent_games`] as they stood when `series` was bowled.
pub fn games_before<'a>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    series: &Series,
    bowler: &Name,
) -> Option<Tally> {
    let earlier = library.filter(|other| other.chronology() < series.chronology());
    recent_games(earlier, bowler)
}

/// Returns a bowler's latest note on a frame or a game of the series, or else the note on the
/// series itself. Somebody who did not bowl in it has no note.
pub fn last_note<'a>(series: &'a Series, bowler: &Name) -> Option<&'a Note> {
    let mut has_bowled = false;
    for seat in seats_latest_first(series, bowler) {
        has_bowled = true;
        let notes = &series[seat].notes;
        if let Some(note) = notes.game.as_ref().or(notes.frames.values().next_back()) {
            return Some(note);
        }
    }
    if has_bowled { series.details().note.as_ref() } else { None }
}

fn seats_latest_first(series: &Series, bowler: &Name) -> impl Iterator<Item = Seat> {
    series
        .games()
        .rev()
        .flat_map(|game| series.seats_in(game))
        .filter(|&seat| series.bowler(seat).is_same_as(bowler))
}

fn standard_scores_latest_first(series: &Series, bowler: &Name) -> impl Iterator<Item = u16> {
    seats_latest_first(series, bowler)
        .filter(|&seat| series[seat].format() == GameFormat::Standard)
        .filter_map(|seat| series[seat].bowled_score())
}

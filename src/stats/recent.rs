//! What a bowler has done lately.

use crate::{
    series::{Format, Seat, Series, Tally},
    text::{Name, Note},
};

/// Twenty league nights: enough to settle an average, and few enough to follow a change in it.
const RECENT_GAMES: usize = 60;
const FEWEST_GAMES: u32 = 3;

/// A bowler's games in a series, the latest first.
fn own_games(series: &Series, bowler: &Name) -> impl Iterator<Item = Seat> {
    series
        .games()
        .rev()
        .flat_map(|game| series.seats_in(game))
        .filter(|&seat| series.bowler(seat).is(bowler))
}

/// Over their latest games in standard scoring. `library` runs from oldest to newest.
pub fn recent_average<'a>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    bowler: &Name,
) -> Option<u16> {
    let scores = library.rev().filter(|series| !series.details.uncounted).flat_map(|series| {
        let standard =
            own_games(series, bowler).filter(|&seat| series[seat].format() == Format::Standard);
        standard.filter_map(|seat| series[seat].own_score())
    });
    let tally: Tally = scores.take(RECENT_GAMES).collect();
    if tally.games >= FEWEST_GAMES { tally.average() } else { None }
}

/// The same, as it stood when `series` was bowled.
pub fn average_before<'a>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    series: &Series,
    bowler: &Name,
) -> Option<u16> {
    recent_average(library.filter(|other| other.chronology() < series.chronology()), bowler)
}

/// Their latest note on a frame or a game of this series, or else the series' own.
pub fn last_note<'a>(series: &'a Series, bowler: &Name) -> Option<&'a Note> {
    let mut games = own_games(series, bowler).map(|seat| &series[seat].notes).peekable();
    games.peek()?;
    games
        .find_map(|notes| notes.game.as_ref().or(notes.frames.values().next_back()))
        .or(series.details.note.as_ref())
}

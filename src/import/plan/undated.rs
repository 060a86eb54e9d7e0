//! Games without a date, which can be told apart only by their order.
//!
//! A bowler's undated games in one file are one list.

use std::collections::HashSet;

use super::{
    games::{GameIn, RUN_LENGTH, runs_in},
    index::LibraryIndex,
    plays::agrees,
};
use crate::series::Play;

/// What a file's undated list turns out to be.
pub enum ListVerdict<'a> {
    /// The file's list and this one start the same, until one of them ends.
    Here(&'a [GameIn<'a>]),
    /// The file's list only shares a run of scores with the lists that have these games.
    Alike(Vec<GameIn<'a>>),
    OtherGames,
}

/// Compares a list in the file with those that its `bowler` has here.
pub fn judge<'a>(in_file: &[GameIn], bowler: &str, index: &'a LibraryIndex<'a>) -> ListVerdict<'a> {
    let lists = index.undated_lists(bowler);
    let same_start = lists.iter().filter(|here| starts_the_same(in_file, here));
    if let Some(longest) = same_start.max_by_key(|here| here.len().min(in_file.len())) {
        return ListVerdict::Here(longest);
    }
    let mut alike = Vec::new();
    for here in lists.iter().filter(|here| is_alike(in_file, here)) {
        alike.extend(here.iter().filter(|game| index.counts(**game)));
    }
    if alike.is_empty() { ListVerdict::OtherGames } else { ListVerdict::Alike(alike) }
}

/// Whether the file starts with the whole of a list, or is an earlier and shorter copy of it.
fn starts_the_same(in_file: &[GameIn], here: &[GameIn]) -> bool {
    // A short file that a longer list merely starts with is no sign of anything, unless the list
    // has a series that came from just those games.
    let is_long_enough = in_file.len() >= here.len().min(RUN_LENGTH)
        || in_file
            .first()
            .zip(here.first())
            .is_some_and(|(one, other)| one.series.id() == other.series.id());
    is_long_enough
        && in_file.iter().zip(here).all(|(game, here)| agrees(&game.entry().play, here.entry()))
}

/// Whether two lists share a run of scores, or a whole game throw for throw.
fn is_alike(in_file: &[GameIn], here: &[GameIn]) -> bool {
    let runs: HashSet<_> = runs_in(here).map(|(run, _)| run).collect();
    let lines: HashSet<_> = here.iter().filter_map(finished_line).collect();
    runs_in(in_file).any(|(run, _)| runs.contains(&run))
        || in_file.iter().filter_map(finished_line).any(|line| lines.contains(&line))
}

fn finished_line(game: &GameIn) -> Option<String> {
    match game.entry().play {
        Play::Bowled(game) if game.is_finished() => Some(game.to_string()),
        _ => None,
    }
}

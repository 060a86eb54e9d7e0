//! Random work in two copies of pindeck, an editor and a sync tool.

use std::{collections::BTreeSet, fs};

use proptest::{collection::vec, prelude::*, sample::Index};

use super::*;
use crate::{
    import,
    rules::arbitrary,
    season::{Correction, SeasonEdit},
    series::{Edit, Score, fixtures::*},
    store::write_series,
};

#[derive(Clone, Debug)]
enum Act {
    Score(Index),
    Import,
    Shelve(Index, Shelf),
    ShelveSeason(Shelf),
    RenameBowler(Index, Index),
    RenameTeam(Index),
    Rescore,
    Undo,
    Redo,
    TakeBack,
    Restart,
    /// By hand, in a text editor.
    Edit(Index),
    SyncCopy(Index),
}

fn act() -> impl Strategy<Value = Act> {
    let (index, shelf) = (any::<Index>, prop_oneof![Just(Shelf::Open), Just(Shelf::Bin)]);
    prop_oneof![
        3 => index().prop_map(Act::Score),
        2 => Just(Act::Import),
        2 => (index(), shelf.clone()).prop_map(|(at, shelf)| Act::Shelve(at, shelf)),
        1 => shelf.prop_map(Act::ShelveSeason),
        2 => (index(), index()).prop_map(|(from, to)| Act::RenameBowler(from, to)),
        1 => index().prop_map(Act::RenameTeam),
        1 => Just(Act::Rescore),
        3 => Just(Act::Undo),
        1 => Just(Act::Redo),
        2 => Just(Act::TakeBack),
        1 => Just(Act::Restart),
        2 => index().prop_map(Act::Edit),
        1 => index().prop_map(Act::SyncCopy),
    ]
}

/// Every game has a score of its own, by which it is followed.
fn scores<'a>(all: impl Iterator<Item = &'a Arc<Series>>) -> Vec<u16> {
    all.flat_map(|series| series.seats().filter_map(|seat| series[seat].own_score())).collect()
}

fn one_more_game(series: &Series, score: u16) -> Edit {
    Edit::Total(seat(0, 0, series.teams()[0].game_count()), Score::clamped(score))
}

/// Returns the words for what was done, if anything was.
fn carry_out(act: &Act, book: &mut Scorebook, club: &Club, score: u16) -> Option<String> {
    let seen: Vec<_> = book.library.series.all().cloned().collect();
    let pick = |at: &Index| seen.get(at.index(seen.len().max(1)));
    let bowler = |at: &Index| name(at.get::<&str>(&["Ada", "Ben", "Cy", "Eve", "Flo"]));
    let change = match act {
        Act::Score(at) => Change::Series(pick(at)?.id, vec![one_more_game(pick(at)?, score)]),
        Act::Import => {
            let text = format!("Date,Bowler,Score\n{}-01-01,Eve,{score}", 1900 + score);
            let batch = import::read(text.as_bytes(), Default::default()).unwrap();
            importing(&score.to_string(), batch)
        }
        Act::Shelve(at, shelf) => Change::ShelveSeries(pick(at)?.id, *shelf),
        Act::ShelveSeason(shelf) => {
            Change::ShelveSeason(book.library.seasons.all().next()?.id, *shelf)
        }
        Act::RenameBowler(from, to) => Change::RenameBowler { from: bowler(from), to: bowler(to) },
        Act::RenameTeam(to) => {
            let from = book.library.season(club.season)?.teams.first()?.name.clone();
            Change::Season(
                club.season,
                SeasonEdit::RenameTeam {
                    from,
                    to: name(to.get::<&str>(&["Owls", "Foxes", "Hens"])),
                },
            )
        }
        Act::Rescore => Change::Correct(club.season, Correction::Rescore),
        Act::Undo => return Some(book.take_run_step(Direction::Undo).ok()?.message),
        Act::Redo => return Some(book.take_run_step(Direction::Redo).ok()?.message),
        Act::TakeBack => return Some(book.take_folder_step(None, Direction::Undo).ok()?.message),
        Act::Restart => {
            *book = club.start();
            return None;
        }
        Act::Edit(at) | Act::SyncCopy(at) => {
            let disk = club.start().library;
            let series = disk.series.get(&pick(at)?.id)?;
            let path = disk.series.path(&series.id)?;
            if matches!(act, Act::SyncCopy(_)) {
                fs::copy(path, path.with_extension(format!("{score}.ron"))).unwrap();
                return None;
            }
            let old = fs::read_to_string(path).unwrap();
            let revision = old.lines().find(|line| line.contains("revision:")).unwrap_or("");
            let text = write_series(&series.edited([one_more_game(series, score)]).ok()?).unwrap();
            fs::write(path, text.replacen("  id:", &format!("{revision}\n  id:"), 1)).unwrap();
            return Some(format!("total {score}"));
        }
    };
    Some(book.commit(change).ok()?.description)
}

proptest! {
    #![proptest_config(arbitrary::config(32))]

    #[test]
    fn no_game_that_was_not_taken_back_is_lost_and_none_counts_twice(acts in vec((0..2usize, act()), 1..30)) {
        let club = Club::new();
        let mut copies = [club.start(), club.start()];
        let original = BTreeSet::from_iter(scores(copies[0].library.series.all()));
        let mut expected = original.clone();
        for (score, (copy, act)) in (201..).zip(&acts) {
            let words = carry_out(act, &mut copies[*copy], &club, score).unwrap_or_default();
            let is_about = |end: &str| words.contains("total") && words.ends_with(end) || words.ends_with(&format!("imported {end}"));
            let mut games: Vec<_> = (201..=score).filter(|score| is_about(&score.to_string())).collect();
            games.extend(original.iter().filter(|_| is_about("weeks.csv")));
            if words.starts_with("Undid") {
                expected.retain(|score| !games.contains(score));
            } else {
                expected.extend(games);
            }
            let found = scores(club.start().library.series.all());
            let distinct = BTreeSet::from_iter(found.clone());
            prop_assert_eq!(distinct.len(), found.len(), "doubled by {}", words);
            prop_assert!(distinct.is_superset(&expected), "lost by {}", words);
        }
    }
}

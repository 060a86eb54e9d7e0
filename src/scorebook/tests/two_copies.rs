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

/// Something that a user, an editor or a sync tool does. An `Index` picks a series or a name.
#[derive(Clone, Debug)]
enum Action {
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

fn action() -> impl Strategy<Value = Action> {
    let index = any::<Index>;
    let shelf = prop_oneof![Just(Shelf::Open), Just(Shelf::Bin)];
    prop_oneof![
        3 => index().prop_map(Action::Score),
        2 => Just(Action::Import),
        2 => (index(), shelf.clone()).prop_map(|(series, shelf)| Action::Shelve(series, shelf)),
        1 => shelf.prop_map(Action::ShelveSeason),
        2 => (index(), index()).prop_map(|(from, to)| Action::RenameBowler(from, to)),
        1 => index().prop_map(Action::RenameTeam),
        1 => Just(Action::Rescore),
        3 => Just(Action::Undo),
        1 => Just(Action::Redo),
        2 => Just(Action::TakeBack),
        1 => Just(Action::Restart),
        2 => index().prop_map(Action::Edit),
        1 => index().prop_map(Action::SyncCopy),
    ]
}

/// Every game has a score of its own, by which it is followed.
fn scores<'a>(all: impl Iterator<Item = &'a Arc<Series>>) -> Vec<u16> {
    all.flat_map(|series| series.seats().filter_map(|seat| series[seat].bowled_score())).collect()
}

fn one_more_game(series: &Series, score: u16) -> Edit {
    Edit::Total { seat: seat(0, 0, series.teams()[0].game_count()), score: Score::clamped(score) }
}

fn pick_series<'a>(all: &'a [Arc<Series>], index: &Index) -> Option<&'a Arc<Series>> {
    all.get(index.index(all.len().max(1)))
}

fn pick_bowler(index: &Index) -> Name {
    name(index.get::<&str>(&["Ada", "Ben", "Cy", "Eve", "Flo"]))
}

/// Whether a description is of entering this score, or of importing the source of this name.
fn is_about(description: &str, subject: &str) -> bool {
    let enters_a_total = description.contains("total") && description.ends_with(subject);
    enters_a_total || description.ends_with(&format!("imported {subject}"))
}

/// Performs an action, and returns the description of what was done, if anything was.
fn perform(action: &Action, book: &mut Scorebook, club: &Club, score: u16) -> Option<String> {
    let seen: Vec<_> = book.library.series.all().cloned().collect();
    let change = match action {
        Action::Score(index) => Change::Series {
            id: pick_series(&seen, index)?.id(),
            edits: vec![one_more_game(pick_series(&seen, index)?, score)],
        },
        Action::Import => {
            let text = format!("Date,Bowler,Score\n{}-01-01,Eve,{score}", 1900 + score);
            let batch = import::read(text.as_bytes(), Default::default()).unwrap();
            importing(&score.to_string(), batch)
        }
        Action::Shelve(index, shelf) => {
            Change::ShelveSeries { id: pick_series(&seen, index)?.id(), shelf: *shelf }
        }
        Action::ShelveSeason(shelf) => {
            Change::ShelveSeason { id: book.library.seasons.all().next()?.id, shelf: *shelf }
        }
        Action::RenameBowler(from, to) => {
            Change::RenameBowler { from: pick_bowler(from), to: pick_bowler(to) }
        }
        Action::RenameTeam(to) => {
            let from = book.library.season(club.season)?.teams.first()?.name.clone();
            Change::Season {
                id: club.season,
                edit: SeasonEdit::RenameTeam {
                    from,
                    to: name(to.get::<&str>(&["Owls", "Foxes", "Hens"])),
                },
            }
        }
        Action::Rescore => Change::Correct { season: club.season, correction: Correction::Rescore },
        Action::Undo => return Some(book.take_run_step(Direction::Undo).ok()?.message),
        Action::Redo => return Some(book.take_run_step(Direction::Redo).ok()?.message),
        Action::TakeBack => {
            return Some(book.take_folder_step(None, Direction::Undo).ok()?.message);
        }
        Action::Restart => {
            *book = club.start();
            return None;
        }
        Action::Edit(index) | Action::SyncCopy(index) => {
            let disk = club.start().library;
            let series = disk.series.get(&pick_series(&seen, index)?.id())?;
            let path = disk.series.path(&series.id())?;
            if matches!(action, Action::SyncCopy(_)) {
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
    fn no_game_that_was_not_taken_back_is_lost_and_none_counts_twice(actions in vec((0..2usize, action()), 1..30)) {
        let club = Club::new();
        let mut copies = [club.start(), club.start()];
        let original = BTreeSet::from_iter(scores(copies[0].library.series.all()));
        let mut expected = original.clone();
        for (score, (copy, action)) in (201..).zip(&actions) {
            let description = perform(action, &mut copies[*copy], &club, score).unwrap_or_default();
            let mut games: Vec<_> =
                (201..=score).filter(|score| is_about(&description, &score.to_string())).collect();
            if is_about(&description, "weeks.csv") {
                games.extend(&original);
            }
            if description.starts_with("Undid") {
                expected.retain(|score| !games.contains(score));
            } else {
                expected.extend(games);
            }
            let found = scores(club.start().library.series.all());
            let distinct = BTreeSet::from_iter(found.clone());
            prop_assert_eq!(distinct.len(), found.len(), "doubled by {}", description);
            prop_assert!(distinct.is_superset(&expected), "lost by {}", description);
        }
    }
}

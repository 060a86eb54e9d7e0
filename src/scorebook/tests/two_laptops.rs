//! Random work, kills and failed writes in two folders that are partly copied to each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use jiff::SignedDuration;
use proptest::{collection::vec, prelude::*, sample::Index};

use super::*;
use crate::{
    rules::arbitrary,
    store::{mishaps, read_series},
};

#[derive(Clone, Debug)]
enum Action {
    Score(Index),
    Correct(Index),
    Import,
    Delete(Index),
    Restore(Index),
    Rename(Index, Index),
    Settle(Index, Index),
    TakeRunStep(Direction),
    TakeFolderStep(Direction),
    TakeAnyStep(Index),
    /// Sends the files that this seed picks to the other laptop.
    Sync(u64),
}

#[derive(Clone, Debug)]
enum Mishap {
    None,
    KilledAfter(usize),
    WritesFail,
    WritesFailAndKilled,
    FileLocked(Index),
}

fn action() -> impl Strategy<Value = Action> {
    let index = any::<Index>;
    let direction = prop_oneof![2 => Just(Direction::Undo), 1 => Just(Direction::Redo)];
    prop_oneof![
        5 => index().prop_map(Action::Score),
        1 => index().prop_map(Action::Correct),
        2 => Just(Action::Import),
        1 => index().prop_map(Action::Delete),
        1 => index().prop_map(Action::Restore),
        2 => (index(), index()).prop_map(|(from, to)| Action::Rename(from, to)),
        2 => (index(), index()).prop_map(|(pair, side)| Action::Settle(pair, side)),
        2 => direction.clone().prop_map(Action::TakeRunStep),
        3 => direction.prop_map(Action::TakeFolderStep),
        1 => index().prop_map(Action::TakeAnyStep),
        4 => any::<u64>().prop_map(Action::Sync),
    ]
}

fn mishap() -> impl Strategy<Value = Mishap> {
    prop_oneof![
        7 => Just(Mishap::None),
        2 => (0..4usize).prop_map(Mishap::KilledAfter),
        1 => Just(Mishap::WritesFail),
        1 => Just(Mishap::WritesFailAndKilled),
        1 => any::<Index>().prop_map(Mishap::FileLocked),
    ]
}

struct Laptop {
    club: Club,
    /// `None` from a kill until it is next used, so that a sync can come between.
    book: Option<Scorebook>,
    /// Every score that it has shown as saved. Each game has a score of its own.
    shown_as_saved: BTreeSet<u16>,
}

/// A folder's files, by their paths within it.
type Contents = BTreeMap<PathBuf, Vec<u8>>;

fn contents(root: &Path) -> Contents {
    let mut found = Contents::new();
    let mut folders = vec![root.to_path_buf()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if !path.ends_with(".lock") {
                found.insert(path.strip_prefix(root).unwrap().into(), fs::read(&path).unwrap());
            }
        }
    }
    found
}

fn scores_in(series: &Series) -> Vec<u16> {
    series.seats().filter_map(|seat| series[seat].bowled_score()).collect()
}

fn pick<T: Clone>(index: &Index, items: &[T]) -> Option<T> {
    items.get(index.index(items.len().max(1))).cloned()
}

/// The change that an action asks for, if there is anything for it to work on.
fn change_for(action: &Action, library: &Library, score: u16) -> Option<Change> {
    let all_series: Vec<_> = library.counted().collect();
    let bowlers = ["Ada", "Ben", "Eve", "Flo"];
    let total_in = |series: &Series, game| Change::Series {
        id: series.id(),
        edits: vec![Edit::Total { seat: seat(0, 0, game), score: Score::clamped(score) }],
    };
    Some(match action {
        Action::Score(index) => {
            let series = pick(index, &all_series)?;
            total_in(series, series.teams()[0].game_count())
        }
        Action::Correct(index) => total_in(pick(index, &all_series)?, 0),
        Action::Import => {
            let text = format!("Date,Bowler,Score\n{}-01-01,Eve,{score}", 1800 + score);
            let batch = import::read(text.as_bytes(), Default::default()).unwrap();
            importing(&score.to_string(), batch)
        }
        Action::Delete(index) => {
            Change::ShelveSeries { id: pick(index, &all_series)?.id(), shelf: Shelf::Bin }
        }
        Action::Restore(index) => Change::Restore(pick(index, &library.bin())?.path),
        Action::Rename(from, to) => renaming(pick(from, &bowlers)?, pick(to, &bowlers)?),
        Action::Settle(pair, side) => {
            let rivals = pick(pair, &library.problems())?.rivals()?;
            Change::Choose(side.get(&rivals).path.clone())
        }
        _ => return None,
    })
}

/// Does what an action asks. It may be refused, which loses nothing either.
fn perform(action: &Action, book: &mut Scorebook, score: u16) {
    match action {
        Action::TakeRunStep(direction) => {
            let _ = book.take_run_step(*direction);
        }
        Action::TakeFolderStep(direction) => {
            let _ = book.take_folder_step(None, *direction);
        }
        Action::TakeAnyStep(index) => {
            if let Some(step) = pick(index, &book.library.history.timeline().steps) {
                let _ = book.take_folder_step(Some(step.id), step.direction());
            }
        }
        _ => {
            if let Some(change) = change_for(action, &book.library, score) {
                let _ = book.commit(change);
            }
        }
    }
    book.save();
}

impl Laptop {
    fn saves(&self) -> PathBuf {
        self.club.path("")
    }

    fn work(&mut self, action: &Action, mishap: &Mishap, score: u16) {
        let mut book = self.book.take().unwrap_or_else(|| {
            let mut book = self.club.start();
            book.open(&Opening::Resume);
            book
        });
        book.clock.now += SignedDuration::from_secs(score.into());
        book.refresh();
        let obstacle = self.club.path(".saving");
        match mishap {
            Mishap::None => perform(action, &mut book, score),
            Mishap::KilledAfter(operations) => {
                if mishaps::killed_after(*operations, || perform(action, &mut book, score))
                    .is_none()
                {
                    return;
                }
            }
            Mishap::WritesFail | Mishap::WritesFailAndKilled => {
                fs::create_dir(&obstacle).unwrap();
                perform(action, &mut book, score);
                fs::remove_dir(&obstacle).unwrap();
            }
            Mishap::FileLocked(index) => {
                let series = pick(index, &book.library.counted().collect::<Vec<_>>());
                mishaps::lock_file(
                    series.and_then(|series| book.library.series.path(&series.id())),
                );
                perform(action, &mut book, score);
                mishaps::lock_file(None);
            }
        }
        if book.save_failure().is_none() {
            self.shown_as_saved.extend(book.library.counted().flat_map(scores_in));
        }
        if !matches!(mishap, Mishap::WritesFailAndKilled) {
            self.book = Some(book);
        }
    }

    /// Every score in a save, the bin or the history, once any journal has been finished.
    fn scores_kept(&self) -> BTreeSet<u16> {
        let book = self.club.start();
        let mut kept = BTreeSet::new();
        for (path, bytes) in contents(&self.saves()) {
            if path.extension().is_some_and(|extension| extension == "ron") {
                kept.extend(read_series(&bytes).iter().flat_map(scores_in));
            }
        }
        for step in book.library.history.timeline().steps {
            let swaps = book.library.history.diff(step.id).unwrap().series;
            for swap in swaps.items.iter().chain(&swaps.copies) {
                kept.extend(
                    [&swap.before, &swap.after].iter().flat_map(|side| scores_in(&side.value)),
                );
            }
        }
        kept
    }
}

/// Brings about half of one folder's changes to the other, as a sync tool that is cut off does.
/// `agreed` is each file as the two last had it in common. A file that both have changed arrives as
/// a conflicted copy.
fn sync_partly(from: &Path, to: &Path, agreed: &mut Contents, seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (theirs, ours) = (contents(from), contents(to));
    let paths: BTreeSet<_> = theirs.keys().chain(agreed.keys()).cloned().collect();
    for path in paths {
        if theirs.get(&path) == agreed.get(&path) || rng.bool() {
            continue;
        }
        let has_changed_here = ours.get(&path) != agreed.get(&path);
        let target = to.join(&path);
        match theirs.get(&path) {
            Some(bytes)
                if has_changed_here && ours.get(&path).is_some_and(|ours| ours != bytes) =>
            {
                let extension = path.extension().unwrap_or_default().display();
                fs::write(target.with_extension(format!("{seed}.{extension}")), bytes).unwrap();
            }
            Some(bytes) => {
                fs::create_dir_all(target.parent().unwrap()).unwrap();
                fs::write(target, bytes).unwrap();
                agreed.insert(path, bytes.clone());
            }
            None => {
                if !has_changed_here {
                    fs::remove_file(target).unwrap();
                }
                agreed.remove(&path);
            }
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::config(32))]

    #[test]
    fn every_score_that_was_shown_as_saved_is_in_a_save_the_bin_or_the_history(
        turns in vec((0..2usize, action(), mishap()), 1..40)
    ) {
        let mut laptops = [(); 2].map(|()| Laptop { club: Club::new(), book: None, shown_as_saved: BTreeSet::new() });
        let mut agreed = contents(&laptops[0].saves());
        fs::remove_dir_all(laptops[1].saves()).unwrap();
        for (path, bytes) in &agreed {
            let target = laptops[1].saves().join(path);
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::write(target, bytes).unwrap();
        }

        for (score, (which, action, mishap)) in (201..).zip(&turns) {
            if let Action::Sync(seed) = action {
                sync_partly(&laptops[*which].saves(), &laptops[1 - which].saves(), &mut agreed, *seed);
            } else {
                laptops[*which].work(action, mishap, score);
            }
        }

        // A sync that is cut off may have taken a file away, and not yet brought what replaces it.
        let kept: BTreeSet<_> = laptops.iter().flat_map(Laptop::scores_kept).collect();
        for laptop in &laptops {
            let lost: Vec<_> = laptop.shown_as_saved.difference(&kept).collect();
            prop_assert!(lost.is_empty(), "{:?} are nowhere", lost);
        }
    }
}

//! Changes that are cut off, fail, or have to wait.

use super::*;
use crate::store::mishaps;

fn journal_file(club: &Club) -> PathBuf {
    let paths = fs::read_dir(club.path(".journal")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).last().unwrap()
}

/// Writes a series as another laptop would have saved it, after this many saves.
fn sync_in(club: &Club, row: &str, revision: u32) {
    let text = write_series(&open_play(&[row])).unwrap();
    let text = text.replacen("  id:", &format!("  revision: {revision},\n  id:"), 1);
    fs::write(club.path("open.ron"), text).unwrap();
}

#[test]
fn a_rename_that_is_killed_at_any_operation_is_finished() {
    for operations in 0..5 {
        let club = Club::new();
        assert!(mishaps::killed_after(operations, || club.rename_bowler("Ada", "Adah")).is_none());
        assert_eq!(club.rows().iter().filter(|row| row.starts_with("Adah")).count(), 2);
        assert!(club.troubles().is_empty() && !club.path(".journal").exists());
        assert_eq!(club.undo().unwrap(), "Undid: renamed Ada to Adah in 2 series");
    }
}

#[test]
fn a_journal_leaves_newer_throws_alone_and_they_count() {
    let club = Club::new();
    let id = club.add_open_play(&["Ada: X"]);
    mishaps::killed_after(0, || club.rename_bowler("Ada", "Adah"));
    sync_in(&club, "Ada: X X X", 2);
    assert_eq!(club.rows_of(id), ["Ada: X X X"]);
    assert!(matches!(club.troubles()[..], [Trouble::Differs(_)]));
    club.commit(Change::Choose(club.path("open.ron"))).unwrap();
    assert_eq!(club.rows_of(id), ["Adah: X X X"]);
}

#[test]
fn a_journal_removes_only_the_file_that_it_saw() {
    let club = Club::new();
    let file = club.file_of(club.week(1).id());
    mishaps::killed_after(0, || club.undo());
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("total: 152", "total: 253"))
        .unwrap();
    assert!(club.rows().len() == 4 && club.rows()[0].contains("253"));
}

#[test]
fn a_journal_that_has_only_partly_arrived_waits_and_stops_nothing() {
    let club = Club::new();
    let (id, before) = (club.add_open_play(&["Eve"]), club.rows());
    mishaps::killed_after(0, || club.rename_bowler("Ada", "Adah"));
    let file = journal_file(&club);
    let whole = fs::read(&file).unwrap();
    for length in [0, whole.len() / 2] {
        fs::write(&file, &whole[..length]).unwrap();
        assert_eq!(club.rows(), before);
        assert!(matches!(club.troubles()[..], [Trouble::DamagedWorkingFile(_)]));
    }
    club.commit(strike(id)).unwrap();
    club.rename_bowler("Eve", "Eva");
    assert_eq!(club.rows_of(id), ["Eva: X"]);

    fs::write(&file, whole).unwrap();
    assert!(club.troubles().is_empty() && club.rows()[1].starts_with("Adah"));
}

#[test]
fn a_locked_file_is_named_and_follows_later_and_the_rest_of_the_change_stands() {
    let club = Club::new();
    let locked = club.file_of(club.week(1).id());
    let mut book = club.start();
    mishaps::lock_file(Some(&locked));
    book.commit(renaming("Ada", "Adah")).unwrap();
    assert!(book.save_failure().is_none());
    assert_eq!(book.take_unwritten_file_problem().unwrap().path, locked);
    book.commit(total(&club.week(2), 99)).unwrap();
    assert!(matches!(club.troubles()[..], [Trouble::HeldUp(_)]));

    mishaps::lock_file(None);
    assert!(club.troubles().is_empty());
    assert!(club.rows()[0].starts_with("Adah") && club.rows()[4].starts_with("Adah: total 99"));
}

#[test]
fn of_recovered_work_and_a_file_that_has_changed_the_further_along_counts() {
    for (elsewhere, counted) in
        [("Eve: X 9- 9- 9- 9-", "Eve: X 9- 9- 9- 9-"), ("Eve: X 9", "Eve: X X X")]
    {
        let club = Club::new();
        let id = club.add_open_play(&["Eve: X"]);
        let mut book = club.start();
        fs::create_dir(club.path(".saving")).unwrap();
        for _ in 0..2 {
            book.commit(strike(id)).unwrap();
        }
        book.save();
        drop(book);
        fs::remove_dir(club.path(".saving")).unwrap();
        sync_in(&club, elsewhere, 8);

        let mut book = club.start();
        book.open(&Opening::Resume);
        assert_eq!(rows(book.series()), [counted]);
        assert_eq!(club.rows_of(id), [counted]);
        assert!(matches!(club.troubles()[..], [Trouble::Differs(_)]));
    }
}

#[test]
fn throws_that_wait_for_a_long_commands_lock_join_what_it_changed() {
    let club = Club::new();
    let id = club.add_open_play(&["Ada: X"]);
    let mut scorer = club.start();
    let lock = scorer.library.folder().lock().unwrap();
    for _ in 0..2 {
        scorer.commit(strike(id)).unwrap();
        scorer.save();
    }
    assert!(scorer.save_failure().is_some());
    drop(lock);

    let mut command = club.start();
    assert!(command.recover().is_empty(), "a running pindeck's work is its own");
    command.commit(renaming("Ada", "Adah")).unwrap();
    scorer.save();
    assert_eq!((club.rows_of(id), club.troubles().len()), (vec!["Adah: X X X".to_string()], 0));
    scorer.take_run_step(Direction::Undo).unwrap();
    assert_eq!(club.rows_of(id), ["Adah: X X"]);
}

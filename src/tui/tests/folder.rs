//! The saves folder among sync tools, editors and a second pindeck.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::*;
use crate::series::fixtures::{on, open_play, team};

/// The saved file of a series that has one bowler's row.
fn series_file_text(row: &str) -> String {
    store::write_series(&open_play(&[row])).unwrap()
}

/// The path of the library's only series.
fn only_file(driver: &Driver) -> PathBuf {
    let library = driver.on_disk();
    library.series.path(&library.counted().next().unwrap().id()).unwrap().into()
}

/// Changes a file as a text editor would.
fn replace_in_file(file: &Path, from: &str, to: &str) {
    fs::write(file, fs::read_to_string(file).unwrap().replace(from, to)).unwrap();
}

fn rename_bowler(from: &str, to: &str) -> Change {
    Change::RenameBowler { from: fixtures::name(from), to: fixtures::name(to) }
}

#[test]
fn a_file_that_arrives_is_listed_without_a_key_and_leaves_the_selection_alone() {
    let mut driver = with_library(&[on(3, vec![team("", &["Old: =100"])])]);
    driver.press("<tab>").write("new.ron", &series_file_text("Newcomer: =187"));
    assert!(driver.app.deadline().is_some());
    driver.wait_hours(1).tick(1).shows("Newcomer 187");
    assert_eq!(driver.press("d").saved_rows(), ["Newcomer: total 187"]);
}

#[test]
fn a_sync_tools_copy_neither_undoes_a_correction_nor_comes_back_from_the_bin() {
    for (keys, after) in [("<tab>c<left><left><left>x", &["A: X X X"][..]), ("<tab>d", &[])] {
        let mut driver = playing(&["A"]);
        let stale = fs::read_to_string(only_file(driver.press("x7/x"))).unwrap();
        driver.write("a (conflicted copy).ron", &stale);
        let mut driver = driver.restart_after_hours(1);
        assert_eq!(driver.press(keys).saved_rows(), after);
        assert!(driver.on_disk().problems().is_empty());
        driver.write("a (late copy).ron", &stale);
        assert_eq!(driver.saved_rows(), after);
    }
}

#[test]
fn renaming_neither_recreates_a_removed_file_nor_forks_an_edited_one() {
    let nights = [3, 10, 17].map(|day| on(day, vec![team("", &["Ann: =100"])]));
    let [edited, removed, _] = &nights;
    let mut driver = with_library(&nights);
    driver.press("<tab>nZoë");
    let edited_text = store::write_series(edited).unwrap().replace("100", "150");
    driver.write(&format!("{}.ron", edited.id()), &edited_text);
    fs::remove_file(driver.write(&format!("{}.ron", removed.id()), "")).unwrap();
    assert_eq!(driver.press("<enter>").saved_rows(), ["Zoë: total 150", "Zoë: total 100"]);
}

#[test]
fn other_line_ends_are_no_change_and_undo_never_overwrites_a_real_one() {
    let mut driver = playing(&["A"]);
    let file = only_file(driver.press("x"));
    replace_in_file(&file, "\n", "\r\n");
    assert_eq!(driver.press("x").saved_rows(), ["A: X X"]);
    replace_in_file(&file, "X X", "9- X");
    assert_eq!(driver.press("<tab>u").shows("would lose later work").saved_rows(), ["A: 9- X"]);
}

fn import_one_game(driver: &mut Driver) -> &mut Driver {
    let path = driver.write("../scores.csv", "Date,Bowler,Score\n2026-03-01,Ann,150");
    driver.press("i").paste(&path.display().to_string()).press("<enter><enter>")
}

#[test]
fn an_import_that_was_undone_can_be_made_again() {
    let mut driver = playing(&[]);
    assert_eq!(
        import_one_game(driver.press("<tab>")).press("<esc>u").on_disk().series.all().count(),
        0
    );
    assert_eq!(import_one_game(&mut driver).shows("1 game added").saved_rows(), ["Ann: total 150"]);
    import_one_game(driver.press("<esc>d")).shows("1 game: in the bin");
}

#[test]
fn one_file_imported_on_two_laptops_counts_once_when_they_sync() {
    let [mut ours, mut theirs] = [0, 1].map(|hours| playing(&[]).restart_after_hours(hours));
    let synced = fs::read_to_string(only_file(import_one_game(theirs.press("<tab>")))).unwrap();
    import_one_game(ours.press("<tab>")).write("theirs.ron", &synced);
    assert_eq!(ours.saved_rows().len(), 1);
    assert!(ours.on_disk().problems().is_empty());
}

#[test]
fn throws_that_could_not_be_saved_come_back_even_after_a_kill() {
    for (meanwhile, notice, problem_count) in
        [("X X", "has been brought back", 0), ("9-", "it is a copy of", 1)]
    {
        let mut driver = playing(&["A"]);
        let file = only_file(driver.press("xx"));
        let obstacle = driver.write(".saving/in-the-way", "");
        driver.press("x<left><left><left>7/").shows("NOT SAVED");
        fs::remove_dir_all(obstacle.parent().unwrap()).unwrap();
        replace_in_file(&file, "X X", meanwhile);
        let mut driver = driver.restart_after_hours(1);
        driver.shows(notice);
        let mut driver = driver.restart_after_hours(1);
        assert_eq!(driver.lacks("brought back").saved_rows(), ["A: [7]/ X X"]);
        assert_eq!(driver.on_disk().problems().len(), problem_count);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_saved_through_and_still_leads_there_from_the_bin() {
    let driver = playing(&[]);
    let real = driver.write("../synced/a.ron", &series_file_text("A: X"));
    std::os::unix::fs::symlink("../synced/a.ron", driver.dir.path().join("saves/a.ron")).unwrap();
    let mut driver = driver.restart_after_hours(0);
    assert_eq!(driver.press("<tab>cx<tab>dbd<esc>cx").saved_rows(), ["A: X X X"]);
    assert!(fs::read_to_string(real).unwrap().contains("X X X"));
}

#[test]
fn a_window_too_small_to_show_a_throw_takes_none() {
    let mut driver = playing(&["A"]);
    assert_eq!(
        driver.press("x").resize(30, 8).press("xu").paste("X X").press("q").saved_rows(),
        ["A: X"]
    );
    assert!(driver.has_quit);
}

#[test]
fn what_is_past_a_limit_is_refused_whole() {
    let mut driver = playing(&["A"]);
    driver.paste(&"X".repeat(100_001)).shows("over the limit of 100,000 bytes");
    driver
        .press("aB")
        .paste(&"n".repeat(200))
        .shows("over the limit of 200 letters")
        .press("<enter>");
    assert_eq!(driver.saved_rows(), ["A:", "B:"]);
}

#[test]
fn a_copy_that_differs_is_shown_until_one_is_chosen() {
    let mut driver = playing(&["A"]);
    let text = fs::read_to_string(only_file(driver.press("xx"))).unwrap();
    driver.write("conflict.ron", &text.replace("X X", "9-"));
    driver.press("<tab>").shows("Only in conflict.ron:").shows("(line: \"9-\")");
    assert_eq!(
        driver.press("<enter>").click(" conflict.ron  ").lacks("Only in").saved_rows(),
        ["A: 9-"]
    );
    assert_eq!(fs::read_dir(driver.dir.path().join("saves/bin")).unwrap().count(), 1);
}

#[test]
fn a_change_from_before_a_restart_is_named_and_then_undone() {
    let mut driver = playing(&["Ann"]);
    driver.press("x<tab>nZoë<enter>");
    let mut driver = driver.restart_after_hours(30);
    driver.press("u").shows("Nothing to undo").press("<tab>u").shows("Renamed Ann to Zoë");
    assert_eq!(driver.press("<enter>").saved_rows(), ["Ann: X"]);
    assert_eq!(driver.press("r").saved_rows(), ["Zoë: X"]);
}

#[test]
fn a_new_series_whose_only_throw_is_undone_leaves_no_file() {
    let mut driver = playing(&["Ann"]);
    assert_eq!(driver.press("xu").on_disk().series.all().count(), 0);
}

#[test]
fn the_undo_dialog_undoes_the_change_that_it_named_whatever_has_been_done_since() {
    let mut driver = with_library(&[open_play(&["Ann: X"]), on(3, vec![team("", &["Bo: X"])])]);
    driver.other_copy().commit(rename_bowler("Ann", "Anne")).unwrap();
    driver.press("<tab>u").shows("Renamed Ann to Anne");
    driver.other_copy().commit(rename_bowler("Bo", "Bob")).unwrap();
    assert_eq!(driver.press("<enter>").saved_rows(), ["Bob: X", "Ann: X"]);
}

#[test]
fn the_history_lists_what_can_be_undone_and_redone() {
    let mut driver = playing(&["Ann"]);
    driver.press("x<tab>nZoë<enter>du");
    let mut driver = driver.restart_after_hours(1);
    driver.press("<tab>h").shows("redo  Deleted the series of 2026-03-17");
    assert_eq!(driver.click("undo  Renamed Ann to Zoë").saved_rows(), ["Ann: X"]);
}

#[test]
fn an_undone_throw_is_offered_again_after_a_restart() {
    let mut driver = playing(&["Ann"]);
    driver.press("xxu");
    let mut driver = driver.restart_after_hours(1);
    assert_eq!(driver.press("r").shows("frame 2").press("<enter>").saved_rows(), ["Ann: X X"]);
}

#[test]
fn the_bin_shows_and_restores_the_copy_that_lost() {
    let mut driver = playing(&["A"]);
    let text = fs::read_to_string(only_file(driver.press("xx"))).unwrap();
    driver.write("conflict.ron", &text.replace("X X", "9"));
    driver.press("<tab><enter>1b").shows("Another copy of the series").shows("(line: \"9\")");
    assert_eq!(driver.press("d").shows("(line: \"X X\")").saved_rows(), ["A: 9"]);
}

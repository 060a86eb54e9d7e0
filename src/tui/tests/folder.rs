//! The saves folder among sync tools, editors and a second pindeck.

use std::fs;

use super::*;
use crate::series::fixtures::{on, open_play, team};

fn text_of(row: &str) -> String {
    store::write_series(&open_play(&[row])).unwrap()
}

fn only_file(driver: &Driver) -> std::path::PathBuf {
    let library = driver.on_disk();
    library.series.path(&library.counted().next().unwrap().id).unwrap().into()
}

#[test]
fn a_file_that_arrives_is_listed_without_a_key_and_leaves_the_selection_alone() {
    let mut driver = with_library(&[on(3, vec![team("", &["Old: =100"])])]);
    driver.press("<tab>").write("new.ron", &text_of("Newcomer: =187"));
    assert!(driver.app.deadline().is_some());
    driver.wait(1).send(Event::Tick).shows("Newcomer 187");
    assert_eq!(driver.press("d").saved(), ["Newcomer: total 187"]);
}

#[test]
fn a_sync_tools_copy_neither_undoes_a_correction_nor_comes_back_from_the_bin() {
    for (keys, after) in [("<tab>c<left><left><left>x", &["A: X X X"][..]), ("<tab>d", &[])] {
        let mut driver = playing(&["A"]);
        let stale = fs::read_to_string(only_file(driver.press("x7/x"))).unwrap();
        driver.write("a (conflicted copy).ron", &stale);
        let mut driver = driver.restart(1);
        assert_eq!(driver.press(keys).saved(), after);
        assert!(driver.on_disk().problems().is_empty());
        driver.write("a (late copy).ron", &stale);
        assert_eq!(driver.saved(), after);
    }
}

#[test]
fn renaming_neither_recreates_a_removed_file_nor_forks_an_edited_one() {
    let night = |day| on(day, vec![team("", &["Ann: =100"])]);
    let mut driver = with_library(&[night(3), night(10), night(17)]);
    driver.press("<tab>nZoë");
    let edited = store::write_series(&night(3)).unwrap().replace("100", "150");
    driver.write(&format!("{}.ron", night(3).id), &edited);
    fs::remove_file(driver.write(&format!("{}.ron", night(10).id), "")).unwrap();
    assert_eq!(driver.press("<enter>").saved(), ["Zoë: total 150", "Zoë: total 100"]);
}

#[test]
fn other_line_ends_are_no_change_and_undo_never_overwrites_a_real_one() {
    let mut driver = playing(&["A"]);
    let file = only_file(driver.press("x"));
    let edit =
        |from, to| fs::write(&file, fs::read_to_string(&file).unwrap().replace(from, to)).unwrap();
    edit("\n", "\r\n");
    assert_eq!(driver.press("x").saved(), ["A: X X"]);
    edit("X X", "9- X");
    assert_eq!(driver.press("<tab>u").shows("would lose later work").saved(), ["A: 9- X"]);
}

fn import(driver: &mut Driver) -> &mut Driver {
    let path = driver.write("../scores.csv", "Date,Bowler,Score\n2026-03-01,Ann,150");
    driver.press("i").paste(&path.display().to_string()).press("<enter><enter>")
}

#[test]
fn an_import_that_was_undone_can_be_made_again() {
    let mut driver = playing(&[]);
    assert_eq!(import(driver.press("<tab>")).press("<esc>u").on_disk().series.all().count(), 0);
    assert_eq!(import(&mut driver).shows("1 game added").saved(), ["Ann: total 150"]);
    import(driver.press("<esc>d")).shows("1 game: in the bin");
}

#[test]
fn one_file_imported_on_two_laptops_counts_once_when_they_sync() {
    let [mut ours, mut theirs] = [0, 1].map(|hours| playing(&[]).restart(hours));
    let synced = fs::read_to_string(only_file(import(theirs.press("<tab>")))).unwrap();
    import(ours.press("<tab>")).write("theirs.ron", &synced);
    assert_eq!((ours.saved().len(), ours.on_disk().problems().len()), (1, 0));
}

#[test]
fn throws_that_could_not_be_saved_come_back_even_after_a_kill() {
    for (meanwhile, differing) in [("X X", 0), ("9-", 1)] {
        let mut driver = playing(&["A"]);
        let file = only_file(driver.press("xx"));
        let obstacle = driver.write(".saving/in-the-way", "");
        driver.press("x<left><left><left>7/").shows("NOT SAVED");
        fs::remove_dir_all(obstacle.parent().unwrap()).unwrap();
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("X X", meanwhile)).unwrap();
        let mut driver = driver.restart(1);
        driver.shows(if differing == 0 { "has been brought back" } else { "it is a copy of" });
        let mut driver = driver.restart(1);
        assert_eq!(driver.lacks("brought back").saved(), ["A: [7]/ X X"]);
        assert_eq!(driver.on_disk().problems().len(), differing);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_saved_through_and_still_leads_there_from_the_bin() {
    let driver = playing(&[]);
    let real = driver.write("../synced/a.ron", &text_of("A: X"));
    std::os::unix::fs::symlink("../synced/a.ron", driver.dir.path().join("saves/a.ron")).unwrap();
    let mut driver = driver.restart(0);
    assert_eq!(driver.press("<tab>cx<tab>dbd<esc>cx").saved(), ["A: X X X"]);
    assert!(fs::read_to_string(real).unwrap().contains("X X X"));
}

#[test]
fn a_window_too_small_to_show_a_throw_takes_none() {
    let mut driver = playing(&["A"]);
    assert_eq!(
        driver.press("x").resize(30, 8).press("xu").paste("X X").press("q").saved(),
        ["A: X"]
    );
    assert!(driver.quit);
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
    assert_eq!(driver.saved(), ["A:", "B:"]);
}

#[test]
fn a_copy_that_differs_is_shown_until_one_is_chosen() {
    let mut driver = playing(&["A"]);
    let text = fs::read_to_string(only_file(driver.press("xx"))).unwrap();
    driver.write("conflict.ron", &text.replace("X X", "9-"));
    driver.press("<tab>").shows("Only in conflict.ron:").shows("(line: \"9-\")");
    assert_eq!(
        driver.press("<enter>").click(" conflict.ron  ").lacks("Only in").saved(),
        ["A: 9-"]
    );
    assert_eq!(fs::read_dir(driver.dir.path().join("saves/bin")).unwrap().count(), 1);
}

#[test]
fn a_change_from_before_a_restart_is_named_and_then_undone() {
    let mut driver = playing(&["Ann"]);
    driver.press("x<tab>nZoë<enter>");
    let mut driver = driver.restart(30);
    driver.press("u").shows("Nothing to undo").press("<tab>u").shows("Renamed Ann to Zoë");
    assert_eq!(driver.press("<enter>").saved(), ["Ann: X"]);
    assert_eq!(driver.press("r").saved(), ["Zoë: X"]);
}

#[test]
fn a_new_series_whose_only_throw_is_undone_leaves_no_file() {
    let mut driver = playing(&["Ann"]);
    assert_eq!(driver.press("xu").on_disk().series.all().count(), 0);
}

#[test]
fn the_undo_dialog_undoes_the_change_that_it_named_whatever_has_been_done_since() {
    let mut driver = with_library(&[open_play(&["Ann: X"]), on(3, vec![team("", &["Bo: X"])])]);
    let rename =
        |from, to| Change::RenameBowler { from: fixtures::name(from), to: fixtures::name(to) };
    driver.other_copy().commit(rename("Ann", "Anne")).unwrap();
    driver.press("<tab>u").shows("Renamed Ann to Anne");
    driver.other_copy().commit(rename("Bo", "Bob")).unwrap();
    assert_eq!(driver.press("<enter>").saved(), ["Bob: X", "Ann: X"]);
}

#[test]
fn the_history_lists_what_can_be_undone_and_redone() {
    let mut driver = playing(&["Ann"]);
    driver.press("x<tab>nZoë<enter>du");
    let mut driver = driver.restart(1);
    driver.press("<tab>h").shows("redo  Deleted the series of 2026-03-17");
    assert_eq!(driver.click("undo  Renamed Ann to Zoë").saved(), ["Ann: X"]);
}

#[test]
fn an_undone_throw_is_offered_again_after_a_restart() {
    let mut driver = playing(&["Ann"]);
    driver.press("xxu");
    let mut driver = driver.restart(1);
    assert_eq!(driver.press("r").shows("frame 2").press("<enter>").saved(), ["Ann: X X"]);
}

#[test]
fn the_bin_shows_and_restores_the_copy_that_lost() {
    let mut driver = playing(&["A"]);
    let text = fs::read_to_string(only_file(driver.press("xx"))).unwrap();
    driver.write("conflict.ron", &text.replace("X X", "9"));
    driver.press("<tab><enter>1b").shows("Another copy of the series").shows("(line: \"9\")");
    assert_eq!(driver.press("d").shows("(line: \"X X\")").saved(), ["A: 9"]);
}

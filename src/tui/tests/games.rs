//! The Games screen: the list, replays, the bin and importing.

use std::path::Path;

use insta::assert_snapshot;

use super::*;
use crate::series::{
    Series,
    fixtures::{name, on, team},
};

/// Starts on a library of two series, in which Ann's name is spelt two ways.
fn two_series() -> Driver {
    let mut first = on(3, vec![team("", &["Ann: X [3-10][10] X | =150", "Bo: 9- 9- | =99"])]);
    first.details_mut().event = Some(name("Tuesday"));
    with_library(&[first, on(10, vec![team("", &["anne: X X"])])])
}

/// From the Games screen, opens the import form and pastes a path into it.
fn offer_for_import<'a>(driver: &'a mut Driver, path: &Path) -> &'a mut Driver {
    driver.press("i").paste(&path.display().to_string())
}

/// A series on a day in March, with one bowler's row.
fn night(day: i8, row: &str) -> Series {
    on(day, vec![team("", &[row])])
}

#[test]
fn the_list_and_a_replay_as_they_look() {
    let mut driver = two_series();
    assert_snapshot!("list", driver.press("<tab><down>").text());
    assert_snapshot!("replay", driver.press("<enter><right><right>").text());
}

#[test]
fn search_and_filter_narrow_the_list() {
    let mut driver = two_series();
    driver
        .press("<tab>/TUES bo<enter>")
        .shows("1 series")
        .lacks("anne")
        .press("<esc>")
        .shows("2 series");
    driver.press("f<down><down><down>2026-03-05<enter>").shows("anne").lacks("Tuesday");
    driver.press("/quoits").shows("No series matches");
}

#[test]
fn an_old_throw_is_corrected_from_its_replay() {
    let mut driver = two_series();
    driver.press("<tab><down><enter><right><right>c").shows("CORRECTING").press("/");
    assert_eq!(driver.saved_rows()[0], "Ann: X [3-10]/ X | total 150");
    driver.restart_after_hours(0).lacks("Resumed");
}

#[test]
fn two_spellings_merge_and_part_again() {
    let mut driver = two_series();
    let before = driver.saved_rows();
    assert_eq!(driver.press("<tab>nAnn<enter>").shows("in 1 series").saved_rows()[2], "Ann: X X");
    assert_eq!(driver.press("u").saved_rows(), before);
    driver.press("<down>n<tab>bo<enter>").shows("they are two people");
}

#[test]
fn a_deleted_series_waits_in_the_bin() {
    let mut driver = two_series();
    assert_eq!(driver.press("<tab>d").saved_rows().len(), 2);
    let mut driver = driver.restart_after_hours(1);
    driver.press("<tab>b").shows("anne").press("d").shows("The bin is empty");
    assert_eq!(driver.saved_rows().len(), 3);
}

#[test]
fn a_damaged_file_is_listed_with_its_error() {
    let driver = two_series();
    driver.write("torn.ron", "(version: 1,\n id: 7");
    driver
        .restart_after_hours(0)
        .shows("torn.ron: line 2")
        .press("<tab>")
        .shows("This file is left as it is")
        .shows("Tuesday");
}

#[test]
fn examples_fill_an_empty_library_and_never_mix_with_it() {
    let mut driver = playing(&[]);
    driver
        .press("<tab>")
        .shows("Generated examples")
        .press("d")
        .shows("cannot be changed")
        .press("c<backtab>");
    driver
        .shows("▶Bowler 1")
        .press("x<tab>")
        .lacks("Example")
        .press("<tab>")
        .shows("No finished games");
}

#[test]
fn a_file_is_imported_from_the_screen() {
    let mut driver = playing(&[]);
    let path = driver.write("../scores.txt", "2026-03-01 X 72\n2026-03-01 X 75");
    offer_for_import(driver.press("<tab>"), &path).press("<enter>");
    driver.shows("does not say whose games").press("Ann<enter>");
    assert!(driver.shows("nothing was written").saved_rows().is_empty());
    offer_for_import(driver.press("<esc>"), &path).press("<tab>Ann<enter><enter>");
    assert_eq!(driver.shows("line 2: skipped: frame 2").saved_rows(), ["Ann: X 72"]);
}

#[test]
fn undoing_a_rename_gives_practice_its_name_back_too() {
    let mut driver = playing(&["Ann"]);
    driver.press("<backtab><backtab>s/<tab><tab>");
    for (keys, bowler) in [("x<tab>nZoë<enter>", "Zoë"), ("u", "Ann"), ("r", "Zoë")] {
        assert_eq!(driver.press(keys).saved_rows(), [format!("{bowler}: X")]);
        assert!(
            driver.on_disk().practice.all().map(|profile| profile.bowler.as_str()).eq([bowler])
        );
    }
}

#[test]
fn the_list_is_sorted_and_has_totals() {
    let mut driver = with_library(&[
        night(3, "A: =200 | =200"),
        night(10, "A: =250 | =90"),
        night(12, "A: =100"),
    ]);
    driver.press("<tab>");
    // The best series comes first, and then the best game.
    for first in ["A 200 200 = 400", "A 250 90 = 340"] {
        driver.press("s");
        assert_eq!(driver.find(first).y, 3);
    }
}

#[test]
fn a_replay_says_what_an_open_cost_and_goes_to_the_deciding_throws() {
    let mut driver =
        with_library(&[on(3, vec![team("", &["A: [10]/ [7-10]- 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/9"])])]);
    driver
        .press("<tab><enter><right><right>")
        .shows("This open cost 11 pins")
        .press("p")
        .shows("1 open cost 11");
    driver.press("<esc>d").lacks("Frame 2, first");
}

#[test]
fn a_long_note_can_be_read_to_its_end() {
    let mut series = on(3, vec![team("", &["A: X"])]);
    series.details_mut().note = crate::text::Note::new(&("word ".repeat(900) + "finish"));
    with_library(&[series])
        .press("<tab>")
        .shows("o reads the whole note")
        .press("o<end>")
        .shows("finish");
}

#[test]
fn a_file_is_chosen_looked_at_and_explained_once() {
    let mut driver = playing(&[]);
    let path = driver.write("../inbox/week.csv", "Date,Entrant,Felled\n3/17,Ann,150\n3/17,Bo,170");
    offer_for_import(driver.press("<tab>"), path.parent().unwrap())
        .press("<enter>")
        .shows("the folder above");
    assert_snapshot!("import_in_doubt", driver.press("1").text());
    driver
        .press("<right><right> 2")
        .shows("column Entrant has not been")
        .press("<left> 1")
        .shows("3/17 has no year");
    driver.press("2026<enter>").shows("2 games to add").shows("2026-03-17  Bo");
    assert!(driver.saved_rows().is_empty());
    assert_eq!(
        driver.press("<enter>").shows("Ann: 1 game, average 150").saved_rows(),
        ["Ann: total 150", "Bo: total 170"]
    );

    let next = driver.write("../inbox/next.csv", "Date,Entrant,Felled\n2026-03-24,Ann,160");
    let mut driver = driver.restart_after_hours(0);
    offer_for_import(driver.press("<tab>"), &next)
        .press("<enter>")
        .shows("read as you said before")
        .press("<enter>");
    assert_eq!(driver.saved_rows().len(), 3);
}

fn sheet_dated(date: &str) -> String {
    format!("Date,Bowler,Game 1,Game 2,Game 3\n{date},Ann,151,162,140")
}

#[test]
fn a_night_that_may_be_here_shows_both_sides_and_one_key_answers() {
    for (key, series_left) in [("r", 1), ("a", 2)] {
        let mut driver = playing(&[]);
        let first = driver.write("../first.csv", &sheet_dated("2026-03-01"));
        let moved = driver.write("../moved.csv", &sheet_dated("2026-03-02"));
        offer_for_import(driver.press("<tab>"), &first).press("<enter><enter><esc>");
        offer_for_import(&mut driver, &moved).press("<enter>");
        assert_snapshot!("import_may_be_here", driver.text());
        assert_eq!(driver.press("<enter>").saved_rows().len(), 1);
        assert_eq!(driver.press(key).saved_rows().len(), series_left);
    }
}

//! The Practice screen: drills, the simulated shot, and spare shooting at the lane.

use insta::assert_snapshot;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    widgets::Widget,
};

use super::*;
use crate::{
    practice::LaneAttempt,
    rules::Pins,
    text::Name,
    tui::{commands::Keymap, theme::Theme, ui::Ui, widgets::approach::Approach},
};

fn practising() -> Driver {
    playing(&[]).reopen(0, Opening::Practice, Settings::default())
}

#[test]
fn a_rack_is_hidden_when_its_time_is_up_unless_untimed() {
    let mut driver = practising();
    assert!(driver.press("1").tick(2).shows("Hide it").app.deadline().is_some());
    driver.tick(4).shows("Hide it").tick(1).shows("Which pins stood?");
    assert_eq!(driver.press("<esc>t1").shows("Hide it").app.deadline(), None);
    assert_snapshot!("feedback", driver.press("123<enter>").text());
}

#[test]
fn pins_are_set_by_arrows_but_not_by_their_numbers() {
    let mut driver = practising();
    driver
        .press("37<enter>")
        .shows("Mark the pins first")
        .press("<left> <up><left> <enter>")
        .shows("You said: 4-7");
}

#[test]
fn a_round_by_mouse_ends_with_results_and_survives_a_restart() {
    let mut driver = practising();
    driver.press("bnZoë<enter>").click("right-handed").click("Call it");
    while driver.text().contains("to go") {
        driver.click("m makeable").click(" s ─");
    }
    assert_snapshot!("results", driver.text());
    let mut driver = driver.reopen(HOURS_IN_A_DAY, Opening::Practice, Settings::default());
    driver.shows("Zoë").shows("left-handed").shows("9 cards due").shows("1 day in a row");
    driver.press("bnAnn<enter>").shows("right-handed").shows("0 known");
}

#[test]
fn todays_practice_is_one_key_and_shows_on_the_map_at_once() {
    let mut driver = practising();
    assert_snapshot!("practice_home", driver.text());
    driver.press("x").shows("15 to go").press("<esc>1<enter>").press("123<enter><esc>p");
    assert_snapshot!("progress", driver.shows("1 missed").shows("seen as 1-2-3").text());
}

#[test]
fn the_shot_is_drawn_for_either_hand() {
    let mut driver = practising();
    assert_snapshot!("shot", driver.press("e1247").shows("crossing over").text());
    driver.press("<esc>he1247").shows("pocket side");
    driver.press("<esc>6").shows("Which is the").click("the right").press("z").shows("Simulated");
}

#[test]
fn a_shot_is_aimed_and_rolled_and_then_the_program_sleeps() {
    let mut driver = practising();
    driver
        .press("e5")
        .shows("13.3 inches")
        .press("<down><right><right><right>")
        .lacks("inches")
        .press(" ");
    assert!(driver.shows("That leaves the 5.").app.deadline().is_some());
    assert_eq!(driver.tick(3).app.deadline(), None);
    assert_eq!(driver.press("<up> ").shows("That makes it").press("k").app.deadline(), None);
}

#[test]
fn shoot_it_is_answered_by_a_roll_that_starts_off_target() {
    let mut driver = practising();
    driver
        .press("5")
        .shows("Aim with the arrows")
        .lacks("band")
        .press("<enter>")
        .shows("Not this time")
        .shows("missed by");
    driver.press("<esc>").shows("aimed ").lacks("✓");
}

#[test]
fn the_shot_reads_without_unicode_or_colour() {
    let settings = Settings { ascii: true, theme: store::ThemeName::Plain, ..Settings::default() };
    assert_snapshot!(
        "shot_in_ascii",
        playing(&[]).reopen(0, Opening::Practice, settings).press("e30").text()
    );
}

#[test]
fn score_and_a_replay_show_the_shot_on_request() {
    let mut driver = playing(&["Ann"]);
    driver
        .press("z")
        .shows("no leave to show")
        .press("57<enter>z")
        .shows("Simulated")
        .shows("5-7")
        .press("x");
    assert_eq!(driver.lacks("Simulated").press("-").saved_rows(), ["Ann: [5-7]-"]);
    driver
        .press("<tab><enter><right>")
        .shows("z the shot")
        .resize(130, 40)
        .shows("The shot that was wanted");
}

#[test]
fn attempts_at_the_lane_are_saved_undone_and_in_no_game() {
    let mut driver = playing(&["Ann"]);
    driver
        .press(&"0/".repeat(10))
        .press("x<backtab><backtab>su")
        .shows("no attempt at the 10 today");
    driver.press("l10, 7-11<enter>").shows("no pin 11").press("<end><bs>0<enter>//-/<down>-u<up>");
    assert_snapshot!("lane", driver.shows("3 of 4 today").text());
    let mut driver = driver.reopen(HOURS_IN_A_DAY, Opening::Practice, Settings::default());
    driver.press("s").shows("3/4 on").shows("7-10").press("/<backtab>8");
    assert_snapshot!(
        "lane_in_stats",
        driver.shows("4 of 5 in practice").shows("you made 10 of 10").shows("1 game").text()
    );
}

#[test]
fn undo_at_the_lane_and_undo_on_the_sheet_keep_to_their_own() {
    let mut driver = playing(&["Ann"]);
    driver.press("<backtab><backtab>s/-<tab><tab>xxu<backtab><backtab>u").shows("1 of 1 today");
    assert_eq!(driver.press("rr").shows("1 of 2 today").saved_rows(), ["Ann: X"]);
    driver.press("<tab><tab>uu<backtab><backtab>").shows("1 of 2 today");
    driver.reopen(1, Opening::Practice, Settings::default()).press("su").shows("1 of 1 today");
}

#[test]
fn two_copies_at_the_lane_count_each_attempt_once() {
    let mut driver = practising();
    let mut other = driver.other_copy();
    driver.press("s");
    for _ in 0..3 {
        driver.press("/");
        let miss = crate::practice::PracticeEdit::Shoot {
            leave: "10".parse().unwrap(),
            attempt: LaneAttempt::Missed,
        };
        other.commit(Change::Practice { bowler: Name::unnamed_bowler(), edit: miss }).unwrap();
    }
    driver.press("/").shows("4 of 7 today");
}

#[test]
fn practice_under_no_name_can_be_taken_over() {
    let mut driver = practising();
    driver.press("hs//-<esc><tab><tab>eAnn<enter>x<backtab><backtab>").shows("say who you are");
    driver
        .press("b")
        .click("Ann")
        .shows("practice under Bowler 1")
        .press("b")
        .click("Give Bowler 1's")
        .shows("left-handed");
    driver
        .reopen(1, Opening::Practice, Settings::default())
        .shows("Ann")
        .press("s")
        .shows("2 of 3 today");
}

#[test]
fn merging_two_bowlers_adds_up_their_practice_and_can_be_undone() {
    let mut driver = playing(&["Anne"]);
    driver.press("x<backtab><backtab>s---<esc>bnAnn<bs><enter>s//<esc>");
    driver.press("<backtab><backtab>nAnn<bs><enter><tab><tab>s").shows("2 of 5 today");
    driver
        .press("<backtab><backtab>u<tab><tab>")
        .shows("2 of 2 today")
        .press("<esc>b")
        .click("Anne")
        .press("s")
        .shows("0 of 3 today");
}

#[test]
fn a_take_over_can_be_undone_until_there_is_later_practice() {
    let mut driver = practising();
    driver.press("s//<esc>nAnn<enter>b").click("Give Bowler 1's").shows("u undoes");
    driver.press("u").shows("Undid: gave").press("nAnn<enter>b").click("Give Bowler 1's");
    driver.press("s-<esc>u").shows("would lose later work").press("s").shows("2 of 3 today");
}

#[test]
fn the_screen_follows_a_bowler_through_a_rename_and_its_undo() {
    let mut driver = playing(&["Ann"]);
    driver.press("x<backtab><backtab>s/<esc>nCy<enter>s/<esc>nAnn<enter>");
    driver.press("<backtab><backtab>nBea<enter><tab><tab>").shows("Bea").lacks("Cy");
    driver.press("<backtab><backtab>u<tab><tab>s").shows("Ann").shows("1 of 1 today");
}

#[test]
fn practice_leaves_the_sheets_undo_alone() {
    let mut driver = playing(&["Ann"]);
    driver.press("xxu<backtab><backtab>lu").shows("Nothing to undo on this screen");
    assert_eq!(driver.press("<tab><tab>r").saved_rows(), ["Ann: X X"]);
}

#[test]
fn merged_bowlers_keep_the_hand_that_either_had() {
    let mut driver = playing(&["Anne"]);
    driver.press("x<backtab><backtab>hnAnn<bs><enter>s/<esc>").shows("right-handed");
    driver.press("<backtab><backtab>nAnn<bs><enter><tab><tab>").shows("left-handed").lacks("Anne");
    driver.press("<backtab><backtab>u<tab><tab>").shows("right-handed");
}

#[test]
fn names_are_chosen_from_four() {
    practising().press("4").shows("What is it called?").shows("4 ").press("1").shows(" s ─");
}

#[test]
fn explore_tells_all_about_any_leave() {
    practising().press("e28").shows("double wood").shows("3-6-9 system").shows("Look-alikes: 5-6");
}

/// Draws some standing pins as they look from the approach.
fn view_from_approach(standing: Pins) -> Vec<Cell> {
    let area = Rect::new(0, 0, 78, 15);
    let mut buffer = Buffer::empty(area);
    let ui = &Ui {
        theme: Theme::named(Default::default()),
        keymap: &Keymap::for_keyboard(Default::default()),
        charset: Default::default(),
        probe: None,
        roll_progress: None,
        hit: None.into(),
        caret: None.into(),
    };
    Approach { ui, standing, marked: Pins::NONE, sight: Default::default() }
        .render(area, &mut buffer);
    buffer.content
}

/// How many cells of the view change when one more pin stands with a leave.
fn cells_changed_by(pin: &str, leave: &str) -> usize {
    let pin: Pins = pin.parse().unwrap();
    let leave: Pins = leave.parse().unwrap();
    let before = view_from_approach(leave);
    let after = view_from_approach(leave | pin);
    before.iter().zip(&after).filter(|(before, after)| before != after).count()
}

#[test]
fn from_the_approach_every_pin_shows_but_a_sleeper_less() {
    let as_a_sleeper = cells_changed_by("8", "2");
    let in_the_open = cells_changed_by("8", "3");
    assert!((3..in_the_open).contains(&as_a_sleeper), "{as_a_sleeper} {in_the_open}");
    let full_rack = view_from_approach(Pins::ALL);
    assert!(Pins::ALL.iter().all(|pin| view_from_approach(Pins::ALL - pin) != full_rack));
}

//! Noting lines, getting them back, and the spare book.

use super::{Driver, playing};
use crate::{
    rules::{FrameNumber, Place},
    series::fixtures::seat,
    text::or_dash,
};

/// The line for a frame of the first game, in one row of the sheet.
fn line_in(driver: &Driver, slot: usize, frame: u8) -> String {
    let place = Place::first_in(FrameNumber::new(frame).unwrap());
    or_dash(driver.app.context.live_series().line_at(seat(0, slot, 0), place))
}

#[test]
fn a_line_is_typed_and_a_move_is_three_presses() {
    let mut driver = playing(&["Ann"]);
    driver.press(" ").shows("Ann · from frame 1").press("20 10yPhaze<enter>");
    driver.shows("Line 20/10 · Phaze").press("x <left><left><up>").shows("2 and 1 left");
    driver.press("<enter>").shows("Line 22/11").press("u").shows("Line 20/10");
}

#[test]
fn a_left_hander_moves_left_to_lower_boards() {
    let mut driver = playing(&["Ann"]);
    driver.press("bd<right><enter> 20 10<enter> <left><left><up>");
    driver.shows("2 and 1 left").shows("20/10 → 18/9");
}

#[test]
fn a_bad_board_is_refused_in_place_and_marked_pins_stay() {
    let mut driver = playing(&["Ann"]);
    driver.press("7 20 40<enter>").shows("is not a board").press("20 14<enter>");
    driver.shows("with the 7 pin left standing");
    assert_eq!(line_in(&driver, 0, 1), "20/14");
}

#[test]
fn whoever_has_just_bowled_is_one_key_away() {
    let mut driver = playing(&["Ann", "Bob"]);
    driver.press("x <tab>25 15<enter>").shows("Bob · frame 1");
    let lines = [line_in(&driver, 0, 1), line_in(&driver, 0, 2), line_in(&driver, 1, 1)];
    assert_eq!(lines, ["–", "25/15", "–"]);
}

#[test]
fn a_past_move_is_corrected_and_taken_out() {
    let mut driver = playing(&["Ann"]);
    driver.press(" 20 10<enter>x 22 11<enter>x<left> 23 12<enter>");
    assert_eq!(line_in(&driver, 0, 3), "23/12");
    driver.press(" <del>");
    assert_eq!(line_in(&driver, 0, 3), "20/10");
}

#[test]
fn last_times_line_is_offered_and_taken_as_one_step() {
    let mut driver = playing(&["Ann"]);
    driver.press(" 20 10yPhaze<enter>xxx 24 12<enter>xxxxxxxxxn");
    driver.shows("17 Mar 2026: 300").shows("20/10→24/12").shows("with Phaze");
    driver.press("=").shows("Line 20/10 · Phaze").press("u").lacks("Line 20/10");
}

#[test]
fn each_lane_of_a_pair_keeps_its_own_line() {
    let mut driver = playing(&["Ann"]);
    driver.press("bb<tab><tab><tab>7-8<enter> ").shows("Ann · lane 8 · from frame 2");
    driver.press("20 10<tab>22 12<enter>x").shows("Line 22/12").press("x").shows("Line 20/10");
}

#[test]
fn a_spare_line_shows_when_its_leave_stands() {
    let mut driver = playing(&["Ann"]);
    driver.press("0<enter> <tab>35 20yDot<enter>").shows("Spare line 35/20 · Dot");
    driver.press("z").shows("feet on 35").press("<esc>/bk83-10<enter>30 15<enter>");
    driver.press("30<enter>").shows("Spare line 30/15");
}

//! Slips that a scorer makes, and the sign that each gets.

use super::{league::league, *};
use crate::series::fixtures::{on, team};

#[test]
fn a_bowler_who_gets_ahead_is_pointed_out_until_the_other_catches_up() {
    let mut driver = playing(&["Ann", "Bo"]);
    driver.press("xxx<up>x").shows("Ann is ahead: Bo lacks frame 2");
    driver.press("x").lacks("is ahead");
}

#[test]
fn a_bowler_who_never_started_may_be_absent() {
    playing(&["Ann", "Bo"]).press("x<up>x").shows("Bo, who has not bowled. Absent?");
}

#[test]
fn a_team_that_is_given_the_others_throws_is_pointed_out() {
    let mut driver = league();
    driver.press("<enter>kxxjxxxxxx").lacks("ahead").press("x").shows("Us is 3 frames ahead");
}

#[test]
fn a_gap_is_pointed_out_and_one_key_goes_to_it() {
    let mut driver = playing(&["Ann"]);
    driver.press("x..xx").shows("Ann's frame 2 has a gap. Press g");
    driver.press("g0<enter>/").lacks("has a gap");
    assert_eq!(driver.saved_rows(), ["Ann: X [10]/ X X"]);
}

#[test]
fn a_correction_in_an_earlier_game_says_so_before_and_after() {
    let mut driver = playing(&["Ann"]);
    driver.press(&"x".repeat(13)).press("[").shows("Looking back at game 1");
    driver.press("<left>").shows("This corrects game 1, not game 2");
    driver.press("0<enter>").shows("That changed game 1, which is now 299");
}

#[test]
fn an_unlikely_total_is_queried_and_kept() {
    let mut driver = league();
    driver.press("<enter>t17<enter>").shows("17 is an unlikely game for Ann");
    driver.press("t170<enter>").lacks("unlikely");
    assert_eq!(driver.saved_rows()[..2], ["Ann: total 17", "Bo: total 170"]);
}

#[test]
fn a_second_match_for_a_team_on_one_day_is_pointed_out() {
    let mut driver = league();
    driver.press("<enter>x").lacks("already has a match");
    driver.press("nx").shows("Us already has a match today");
}

#[test]
fn only_a_newcomer_is_told_what_seven_spare_recorded() {
    playing(&["Ann"]).press("7/").shows("That left the 7 pin standing. If 7 pins fell");
    playing(&["Ann"]).press("30/7/").lacks("That left");
    with_library(&[on(3, vec![team("", &["Ann: [3-10]/"])])]).press("7/").lacks("That left");
}

//! The Practice screen as a course: the first visit, the ready cue, and the rise over the deck.

use super::*;

fn first_visit() -> Driver {
    playing(&[]).reopen(0, Opening::Practice, Settings::default())
}

#[test]
fn the_first_visit_finds_the_level_and_later_ones_do_so_only_on_request() {
    let mut driver = first_visit();
    driver.shows("Find your level").press("<enter>").shows("this pin's number");
    driver.press("11").shows("Count from the front").press("<esc><esc>");
    let mut driver = driver.reopen(1, Opening::Practice, Settings::default());
    driver.press("<enter>").shows("15 to go").press("<esc>f").shows("Finding your level");
}

#[test]
fn finding_the_level_can_be_skipped() {
    first_visit().click("skip it").shows("15 to go");
}

#[test]
fn the_question_and_a_cue_come_before_the_glance() {
    let mut driver = first_visit();
    driver.press("1").shows("Which pins stand?").shows("Ready").press("7").shows("Ready");
    driver.tick(1).lacks("Ready").shows("Hide it");
}

#[test]
fn a_key_skips_the_rise_and_does_nothing_else() {
    for key in ["<enter>", "<esc>", "<tab>", "z", "q"] {
        let mut driver = first_visit();
        driver.press("vt1").press("1789<enter>").shows("any key skips");
        assert!(driver.app.deadline().is_some());
        driver.press(key).shows("You said: 1-7-8-9").lacks("any key skips");
        assert_eq!(driver.app.deadline(), None);
    }
}

#[test]
fn the_rise_ends_by_itself() {
    let mut driver = first_visit();
    driver.press("vt1").press("1789<enter>").tick(3).lacks("any key skips");
    driver.press("<enter>").shows("Which pins stand?");
}

#[test]
fn the_lane_drill_gives_and_draws_the_bowlers_own_spare_line() {
    let mut driver = playing(&["Ann"]);
    driver.press("0<enter> <tab>35 20<enter>").shows("Spare line 35/20");
    driver.press("<tab><tab><tab>s").shows("At the lane").shows("feet on 35");
    driver.lacks("9 boards left").press("<down>").shows("9 boards right");
}

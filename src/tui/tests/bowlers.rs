//! One record for each bowler, on every screen.

use super::*;

#[test]
fn after_an_import_every_screen_opens_as_that_bowler() {
    let mut driver = playing(&[]);
    let path = driver.write("../scores.txt", "2026-03-01 X X X X X X X X X XXX");
    driver.press("<tab>i").paste(&path.display().to_string()).press("<tab>Zoë<enter><enter><esc>");
    driver
        .press("<tab>")
        .shows("b Zoë")
        .press("<tab>")
        .shows("Bowler  Zoë")
        .press("<tab><tab>")
        .shows("▶Zoë");
    driver
        .restart_after_hours(HOURS_IN_A_DAY)
        .shows("▶Zoë")
        .press("<backtab><backtab>")
        .shows("Bowler  Zoë");
}

#[test]
fn a_spare_is_credited_to_the_spare_ball() {
    let mut driver = playing(&["A"]);
    driver.press("bd<tab>Red<tab>White<enter>0/7<enter>").shows("y White").press("---xxxxxxxxx");
    assert_eq!(driver.exported(&["balls", "spare_balls"]), ["frame 1: Red frame 1: White"]);
    driver.press("<tab><tab>f<down><down>w<enter>").shows("50%* 1/2").shows("0 games");
    driver.press("f<down><down>r<enter>").shows("1 game").shows("0%* 0/1").lacks("1/2 ");
}

#[test]
fn a_new_ball_changes_no_old_game_and_a_substitute_brings_their_own() {
    let mut driver = playing(&["A", "B"]);
    driver.press("bd<tab>Red<enter>xxbd<tab>Blue<enter>xxbsS<enter>x");
    assert_eq!(
        crate::present::sheet::remarks(driver.app.context.live_series(), Default::default())[1..],
        ["ball Red", "ball Blue from frame 2", "ball unknown from frame 3"]
    );
}

#[test]
fn a_hand_set_on_one_screen_holds_on_the_others_and_is_undone() {
    let mut driver = playing(&["A"]);
    driver
        .press("bd<right><enter><backtab><backtab>")
        .shows("left-handed")
        .press("<tab><tab>u<backtab><backtab>")
        .shows("right-handed");
    driver.press("h<tab><tab>bd").shows("left-handed");
}

//! The scoreboard, the forecast and the end of a game.

use insta::assert_snapshot;

use super::{league::league, *};

#[test]
fn scoring_goes_on_in_the_scoreboard() {
    let mut driver = league();
    assert_snapshot!("teams", driver.press("<enter>vx0/kx").text());
    assert_eq!(driver.saved_rows(), ["Ann: X", "Bo: [10]/", "Cy: X", "Di:"]);
    driver.press("<left>").shows("CORRECTING").shows("score").press("<esc>").lacks("score─");
}

#[test]
fn the_scoreboard_ranks_friends() {
    let mut driver = playing(&["Ann", "Bo", "Cy"]);
    assert_snapshot!("friends", driver.press("vx0<enter>-").text());
}

/// The first chance of winning that is on the screen.
fn percent_to_win(driver: &Driver) -> u8 {
    let screen = driver.text();
    let (before, _) = screen.split_once("% to win").unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_odds_move_with_each_throw_and_can_be_turned_off_for_good() {
    let mut driver = league();
    let level = percent_to_win(driver.press("<enter>"));
    let after_a_strike = percent_to_win(driver.press("x"));
    let after_a_split = percent_to_win(driver.press("70<enter>"));
    assert!(level < after_a_strike && after_a_split < after_a_strike);
    driver.press("d").lacks("to win").lacks("exp");
    driver.restart_after_hours(0).lacks("to win").press("d").shows("to win");
}

#[test]
fn a_game_ends_with_a_table_of_the_winner_and_the_points() {
    let mut driver = league();
    driver.press("<enter>t200<enter>t150<enter>kt180<enter>t170<enter>");
    assert_snapshot!("game_over", driver.shows("Us win game 1 by 27").text());
}

#[test]
fn a_baker_sheet_shows_who_has_each_frame() {
    league().click("a game each").press("<enter>").shows("Cy─┼─Di─┼─Cy");
}

#[test]
fn a_lone_bowler_sees_tonight_so_far() {
    let mut driver = playing(&["Ann"]);
    driver.resize(120, 45).press("t150<enter>x0/bb<tab>Slow down<enter>");
    driver.shows("150 + 30 = 180").shows("1 of 2").shows("* Slow down");
}

#[test]
fn large_names_that_start_alike_can_be_told_apart() {
    let board = playing(&["Christopher B", "Christopher T"]).resize(100, 28).press("v").text();
    let left_name = large_name_at(&board, 0);
    let right_name = large_name_at(&board, 50);
    assert!(!left_name.is_empty() && left_name != right_name, "{board}");
}

/// The blocks at the top of the half of a scoreboard, 100 columns wide, that starts at `column`.
fn large_name_at(board: &str, column: usize) -> String {
    let top_of_half = board.lines().take(7).flat_map(|line| line.chars().skip(column).take(50));
    top_of_half.filter(|letter| ('▀'..='▟').contains(letter)).collect()
}

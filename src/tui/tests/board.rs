//! The scoreboard, the forecast and the end of a game.

use insta::assert_snapshot;

use super::{league::league, *};

#[test]
fn scoring_goes_on_in_the_scoreboard() {
    let mut driver = league();
    assert_snapshot!("teams", driver.press("<enter>vx0/kx").text());
    assert_eq!(driver.saved(), ["Ann: X", "Bo: [10]/", "Cy: X", "Di:"]);
    driver.press("<left>").shows("CORRECTING").shows("score").press("<esc>").lacks("score─");
}

#[test]
fn the_scoreboard_ranks_friends() {
    let mut driver = playing(&["Ann", "Bo", "Cy"]);
    assert_snapshot!("friends", driver.press("vx0<enter>-").text());
}

#[test]
fn the_odds_move_with_each_throw_and_can_be_turned_off_for_good() {
    let mut driver = league();
    let odds = |driver: &mut Driver| {
        let screen = driver.text();
        let (before, _) = screen.split_once("% to win").unwrap();
        before.rsplit(' ').next().unwrap().parse::<u8>().unwrap()
    };
    let level = odds(driver.press("<enter>"));
    let after_a_strike = odds(driver.press("x"));
    let after_a_split = odds(driver.press("70<enter>"));
    assert!(level < after_a_strike && after_a_split < after_a_strike);
    driver.press("d").lacks("to win").lacks("exp");
    driver.restart(0).lacks("to win").press("d").shows("to win");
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
    let is_ink = |letter: &char| ('▀'..='▟').contains(letter);
    let half = |skip| {
        board
            .lines()
            .take(7)
            .flat_map(|line| line.chars().skip(skip).take(50).filter(is_ink))
            .collect::<String>()
    };
    assert!(!half(0).is_empty() && half(0) != half(50), "{board}");
}

//! The manual's worked example, and the README's pictures.

use super::{generated::assert_generated, *};
use crate::{store::ThemeName, text::join};

/// Starts the program again in the theme and at the size of the pictures.
fn posed_for_pictures(driver: Driver, opening: Opening) -> Driver {
    let mut driver =
        driver.reopen(0, opening, Settings { theme: ThemeName::Dark, ..Settings::default() });
    driver.resize(100, 28);
    driver
}

#[track_caller]
fn assert_pictured(name: &str, driver: &Driver) {
    assert_generated(&format!("pictures/{name}.svg"), &picture::svg(&driver.screen));
}

fn numbers_in(line: &str) -> Vec<&str> {
    line.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect()
}

#[test]
fn the_first_game_goes_as_the_manual_says() {
    let page = include_str!("../../../docs/first-game.md");
    let mut driver = playing(&[]);
    for line in page.lines() {
        // The third column of the page's table has the keys for each frame.
        let cells: Vec<_> = line.split(" | ").collect();
        if let [_, _, keys, _] = cells[..]
            && keys.contains('`')
        {
            driver.press(&keys.replace("Enter", "<enter>").replace(['`', ',', ' '], ""));
        }
    }
    let screen = driver.shows("Game 1 is over: 188").text();
    let totals = page.lines().find(|line| line.starts_with("│  20")).unwrap();
    assert!(screen.lines().any(|line| numbers_in(line) == numbers_in(totals)), "{screen}");
}

#[test]
fn the_pictures_of_scoring_are_the_real_screens() {
    let bowlers = ["Example A", "Example B"].map(fixtures::name).into();
    let mut driver = posed_for_pictures(playing(&[]), Opening::Play(bowlers));
    driver
        .resize(130, 38)
        .press("x0/30/x0<enter>-x1240<enter>0<enter>42<enter>/xxx7/70<enter>7<enter>xx30");
    assert_pictured("score", driver.resize(120, 36).shows("leaving the 3-10"));
    assert_pictured("scoreboard", driver.resize(100, 28).press("/v"));
}

#[test]
fn the_pictures_of_review_and_practice_are_the_real_screens() {
    let mut driver = posed_for_pictures(with_library(&store::examples()), Opening::Resume);
    assert_pictured("replay", driver.press("<tab><down><enter>d").shows("Expected score"));
    assert_pictured("stats", driver.press("<tab>").shows("Work on these"));
    assert_pictured("shot", driver.press("<tab>e1240").shows("Hit it thin"));
    assert_pictured(
        "practice",
        driver.press("<esc>v1<enter>").press("360<enter>").tick(3).shows("You said"),
    );
}

#[test]
fn the_picture_of_a_season_is_the_real_screen() {
    let mut driver = posed_for_pictures(playing(&[]), Opening::Resume);
    let mut rng = fastrand::Rng::with_seed(1);
    driver.press("<backtab>sGenerated league<tab>90<tab>220<enter>");
    for team in ["Aces", "Brooklyns", "Corners", "Doubles", "Eagles", "Frames", "Gutters", "Hooks"]
    {
        driver.press("a").press(team);
        for place in 1..=5 {
            driver.press(&format!("<tab>{team} {place}<tab>{}", rng.u16(150..200)));
        }
        driver.press("<enter>");
    }
    for week in [["AB", "CD", "EF", "GH"], ["AC", "BD", "EG", "FH"], ["AE", "BF", "CG", "DH"]] {
        for (home, away) in week.map(|teams| teams.split_at(1)) {
            let scores = join((0..30).map(|_| rng.u16(135..225)), "");
            driver.press(&format!("t{home}<tab>{away}<enter>{scores}<enter>"));
        }
        driver.wait_hours(HOURS_IN_A_WEEK);
    }
    assert_pictured("season", driver.press("1").shows("After week 3").lacks("–"));
}

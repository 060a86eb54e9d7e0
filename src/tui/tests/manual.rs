//! The manual's worked example, and the README's pictures.

use super::*;
use crate::store::ThemeName;

/// `UPDATE_GENERATED=1` writes the file instead.
#[track_caller]
pub fn assert_generated(file: &str, contents: &str) {
    let path = format!("{}/docs/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, contents).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == contents,
        "docs/{file} is stale: run UPDATE_GENERATED=1 cargo test"
    );
}

fn in_the_dark(driver: Driver, opening: Opening) -> Driver {
    let mut driver =
        driver.reopen(0, opening, Settings { theme: ThemeName::Dark, ..Settings::default() });
    driver.resize(100, 28);
    driver
}

#[track_caller]
fn assert_pictured(name: &str, driver: &Driver) {
    assert_generated(&format!("pictures/{name}.svg"), &picture::svg(&driver.screen));
}

#[test]
fn the_first_game_goes_as_the_manual_says() {
    let page = include_str!("../../../docs/first-game.md");
    let mut driver = playing(&[]);
    let rows = page.lines().map(|row| row.split(" | ").collect::<Vec<_>>());
    for cells in rows.filter(|cells| cells.len() == 4 && cells[2].contains('`')) {
        driver.press(&cells[2].replace("Enter", "<enter>").replace(['`', ',', ' '], ""));
    }
    driver.shows("Game 1 is over: 188");
    let totals = page.lines().find(|line| line.starts_with("│  20")).unwrap();
    let numbers = |line: &str| {
        crate::text::listed(
            line.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty()),
            " ",
        )
    };
    assert!(
        driver.text().lines().any(|line| numbers(line) == numbers(totals)),
        "{}",
        driver.text()
    );
}

#[test]
fn the_pictures_of_scoring_are_the_real_screens() {
    let bowlers = ["Example A", "Example B"].map(fixtures::name).into();
    let mut driver = in_the_dark(playing(&[]), Opening::Play(bowlers));
    driver
        .resize(130, 38)
        .press("x0/30/x0<enter>-x1240<enter>0<enter>42<enter>/xxx7/70<enter>7<enter>xx30");
    assert_pictured("score", driver.resize(120, 36).shows("leaving the 3-10"));
    assert_pictured("scoreboard", driver.resize(100, 28).press("/v"));
}

#[test]
fn the_pictures_of_review_and_practice_are_the_real_screens() {
    let mut driver = in_the_dark(with_library(&store::examples()), Opening::Resume);
    assert_pictured("replay", driver.press("<tab><down><enter>d").shows("Expected score"));
    assert_pictured("stats", driver.press("<tab>").shows("Work on these"));
    assert_pictured("shot", driver.press("<tab>e1240").shows("Hit it thin"));
    assert_pictured("practice", driver.press("<esc>v1").press("360<enter>").shows("You said"));
}

#[test]
fn the_picture_of_a_season_is_the_real_screen() {
    let mut driver = in_the_dark(playing(&[]), Opening::Resume);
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
            let scores = crate::text::listed((0..30).map(|_| rng.u16(135..225)), "");
            driver.press(&format!("t{home}<tab>{away}<enter>{scores}<enter>"));
        }
        driver.wait(24 * 7);
    }
    assert_pictured("season", driver.press("1").shows("After week 3").lacks("–"));
}

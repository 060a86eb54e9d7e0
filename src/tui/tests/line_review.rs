//! Lines in Stats, in a replay and in the report.

use super::{Driver, with_library};
use crate::{
    coach::Review,
    present::report::BowlerReport,
    series::{Series, fixtures::name},
    stats::{Filter, night_with_moves},
};

fn nights() -> [Series; 3] {
    [(3, "Lakeside"), (5, "Hilltop"), (10, "Lakeside")]
        .map(|(day, centre)| night_with_moves(day, centre))
}

/// Opens Stats on three nights with lines.
fn stats_with_lines() -> Driver {
    let mut driver = with_library(&nights());
    driver.press("<tab><tab>");
    driver
}

#[test]
fn the_lines_page_shows_the_book_and_opens_a_nights_moves() {
    let mut driver = stats_with_lines();
    insta::assert_snapshot!("page", driver.press("9").text());
    insta::assert_snapshot!("replay", driver.press("<down><enter>").text());
    driver.press("v").lacks("Lane 8").shows("Expected score").shows("v moves");
    driver.resize(160, 45).shows("Expected score").shows("Lane 8");
}

#[test]
fn lines_are_compared_by_first_throws() {
    insta::assert_snapshot!("compare", stats_with_lines().press("g<end><enter>").text());
}

#[test]
fn there_is_no_lines_page_without_lines() {
    let mut driver = with_library(&[super::fixtures::open_play(&["Ann: =180"])]);
    driver.press("<tab><tab>").lacks("Lines").press("9").shows("No lines have been noted");
}

#[test]
fn a_bowlers_report_has_their_line_book() {
    let nights = nights();
    let review = Review::new(Vec::from_iter(&nights), Filter::standard(Some(name("Ann"))), None);
    let page = BowlerReport { review: &review, today: jiff::civil::date(2026, 3, 17) }.html();
    assert!(page.contains("<h3>Hilltop · House</h3>") && page.contains("20/10 → 24/12"));
    assert!(page.contains("By line"));
}

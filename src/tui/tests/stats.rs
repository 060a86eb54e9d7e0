use insta::assert_snapshot;

use super::*;

#[test]
fn each_page_as_it_looks() {
    let mut driver = with_library(&store::examples());
    assert_snapshot!("overview", driver.press("<tab><tab>").text());
    assert_snapshot!("trends", driver.press("2").text());
    assert_snapshot!("leaves", driver.press("3").text());
    driver.press("d").shows("Pins over finished games");
}

#[test]
fn a_leave_leads_to_its_frames_and_to_a_drill() {
    let mut driver =
        with_library(&[fixtures::open_play(&["A: X [5]/ X X [5]- X X X X XXX", "B: =100"])]);
    driver
        .press("<tab><tab>")
        .shows("Too few to mean much")
        .press("<enter>")
        .shows("frame  5  A: miss");
    driver
        .press("<down><enter>")
        .shows("Frame 2, first ball")
        .press("<esc>")
        .shows("Work on these");
    driver.press("p").shows("A · 15 to go");
}

#[test]
fn the_bowler_and_the_filter_change_the_figures() {
    let mut driver = with_library(&[fixtures::open_play(&["A: =200 | =100", "B: =90"])]);
    driver
        .press("<tab><tab>")
        .shows("Average         150")
        .press("b2")
        .shows("Average          90");
    driver
        .press("b3")
        .shows("Average         130")
        .press("f<backtab>2<enter>")
        .shows("Average         100");
    driver.press("<esc>").shows("Average         130");
}

#[test]
fn the_filter_keeps_a_bowler_who_is_spelt_two_ways() {
    let series = |day, rows| fixtures::on(day, vec![fixtures::team("", rows)]);
    let mut driver =
        with_library(&[series(3, &["Ann: =100 | =100", "Bo: =200"]), series(10, &["ann: =100"])]);
    driver.press("<tab><tab>f<enter>").shows("3 games").lacks("Everyone");
}

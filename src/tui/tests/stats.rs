use insta::assert_snapshot;

use super::*;

#[test]
fn each_page_as_it_looks() {
    let mut driver = with_library(&store::examples());
    assert_snapshot!("overview", driver.press("<tab><tab>").text());
    assert_snapshot!("trends", driver.press("2").text());
    assert_snapshot!("leaves", driver.press("3").text());
    for (key, page) in [("4", "misses"), ("5", "compare"), ("6", "highs"), ("7", "bowlers")] {
        assert_snapshot!(page, driver.press(key).text());
    }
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
    driver.press("<tab><tab>").shows("Average        150").press("b2").shows("Average         90");
    driver
        .press("b3")
        .shows("Average        130")
        .press("f<backtab><backtab>2<enter>")
        .shows("Average        100");
    driver.press("<esc>").shows("Average        130");
}

#[test]
fn the_filter_keeps_a_bowler_who_is_spelt_two_ways() {
    let series = |day, rows| fixtures::on(day, vec![fixtures::team("", rows)]);
    let mut driver =
        with_library(&[series(3, &["Ann: =100 | =100", "Bo: =200"]), series(10, &["ann: =100"])]);
    driver.press("<tab><tab>f<enter>").shows("3 games").lacks("Everyone");
}

#[test]
fn a_comparison_is_sorted_and_opens_onto_its_games() {
    let mut driver = with_library(&[fixtures::open_play(&["A: =100 | =200 | =150"])]);
    driver.press("<tab><tab>g6").shows("By game").shows("Too early to tell").click("Average");
    driver.press("<enter>").shows("Game 2, newest first").press("<enter>").shows("Game: 200");
    driver.press("<esc>6<down><enter>").shows("Game: 150");
}

#[test]
fn a_leave_has_its_own_trend() {
    with_library(&store::examples()).press("<tab><tab>t").shows("Each series").shows(" The ");
}

#[test]
fn games_left_out_are_counted_and_baker_throws_can_be_added() {
    let mut baker = fixtures::on(3, vec![fixtures::team("Us", &["Us: X X X X X X X X X XXX"])]);
    let order = ["A", "B"].map(fixtures::name).into();
    fixtures::entry_at(&mut baker, Default::default()).throwers =
        crate::series::Throwers::new(order, Default::default());
    let mut driver = with_library(&[baker, fixtures::open_play(&["A: =100"])]);
    driver.press("<tab><tab>").shows("1 game left out: 1 Baker (f, then Scoring)");
    driver.press("7").shows("1 bowler").press("a").shows("2 bowlers").lacks("left out");
}

#[test]
fn a_report_is_written_from_the_screen() {
    let mut driver = with_library(&[fixtures::open_play(&["../<b>: =100"])]);
    driver.press("<tab><tab>w").shows("Open this in a browser");
    let file = std::fs::read_dir(driver.dir.path().join("saves/reports")).unwrap().next().unwrap();
    let page = std::fs::read_to_string(file.unwrap().path()).unwrap();
    assert!(page.contains("<h1>../&lt;b&gt;</h1>"));
}

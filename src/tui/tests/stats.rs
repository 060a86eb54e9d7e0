//! The Stats screen: its pages, its filter, and the ways on to games and drills.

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
fn a_leave_leads_to_its_frames_and_a_single_pin_to_the_lane() {
    let mut driver =
        with_library(&[fixtures::open_play(&["A: X [5]/ X X [5]- X X X X XXX", "B: =100"])]);
    driver
        .press("<tab><tab>")
        .shows("Too few to mean much")
        .shows("Nothing yet")
        .press("3<enter>")
        .shows("frame  5  A: miss");
    driver
        .press("<down><enter>")
        .shows("Frame 2, first ball")
        .press("<esc>")
        .shows("Makeables, by pins lost");
    driver.press("p").shows("At the lane").shows("0 of 0 today");
}

#[test]
fn one_key_takes_the_plan_to_the_lane() {
    let game = "[10]- [2-8][8] ".repeat(5);
    let mut driver = with_library(&[fixtures::open_play(&[&format!("A: {game} | {game}")])]);
    driver.press("<tab><tab>o").shows("Your plan").shows("2-8").press("/").shows("1 of 1 today");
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
    let first = fixtures::on(3, vec![fixtures::team("", &["Ann: =100 | =100", "Bo: =200"])]);
    let second = fixtures::on(10, vec![fixtures::team("", &["ann: =100"])]);
    let mut driver = with_library(&[first, second]);
    driver.press("<tab><tab>f<enter>").shows("3 games").lacks("Everyone");
}

#[test]
fn a_comparison_is_sorted_and_opens_onto_its_games() {
    let mut driver = with_library(&[fixtures::open_play(&["A: =100 | =200 | =150"])]);
    driver.press("<tab><tab>g6").shows("By game").shows("That may be luck").click("Average");
    driver.press("<enter>").shows("Game 2, newest first").press("<enter>").shows("Game: 200");
    driver.press("<esc>6<down><enter>").shows("Game: 150");
}

#[test]
fn a_leave_has_its_own_trend() {
    with_library(&store::examples()).press("<tab><tab>t").shows("The 10: each series");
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

#[test]
fn the_examples_have_a_gain_a_ball_and_a_leave_to_find() {
    let mut driver = with_library(&store::examples());
    driver.press("<tab><tab>").shows("The 10: ").press("2").shows("has risen from");
    driver.press("4").shows("It is the spares").press("g4").shows("Better: Red");
}

#[test]
fn a_coach_ticks_who_is_there() {
    let mut driver = with_library(&store::examples());
    assert_snapshot!("lineup", driver.press("<tab><tab>l").text());
    driver.press("e").shows("needs two bowlers").press(" <down> <down> ").shows("A team of 3");
    driver
        .press("nnn")
        .shows("A team of 2")
        .shows("With Example")
        .press("<esc>")
        .shows("By bowler");
}

#[test]
fn the_plan_remembers_when_a_leave_was_first_drilled() {
    let games = format!("A: {0} | {0}", "[2-8]- X ".repeat(4) + "X [2-8]-");
    let mut driver = with_library(&[fixtures::on(3, vec![fixtures::team("", &[&games])])]);
    driver.press("<tab><tab>").shows("You have made 0 of 10").press("p");
    while !driver.text().contains("Right") && !driver.text().contains("Not this time") {
        driver.press("1 <enter>m");
    }
    driver.restart_after_hours(1).press("<tab><tab>").shows("since you began on 17 Mar");
}

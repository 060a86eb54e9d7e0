//! A change lands on the game, row and day that it was aimed at.

use super::{league::league, *};

const GAME_OF_SPARES: &str = "0/0/0/0/0/0/0/0/0/0/x";

#[test]
fn between_games_a_format_or_a_ball_is_for_the_next() {
    let mut driver = playing(&["A"]);
    driver.press("bbRed<enter>").press(GAME_OF_SPARES).press("bf9bbBlue<enter>0<enter>");
    let games = driver.exported(&["score", "scoring", "balls"]);
    assert_eq!(games, ["191 standard frame 1: Red", "10 no-tap 9 frame 1: Blue"]);
}

#[test]
fn a_note_on_the_game_just_ended_starts_no_other() {
    let mut driver = playing(&["A"]);
    driver.press(GAME_OF_SPARES).press("bb<enter>bi<tab>Flush<tab>Slow<enter>");
    assert_eq!(driver.exported(&["frame_notes", "note"]), ["frame 10: Flush Slow"]);
    driver.shows("game 1 · saved");
}

#[test]
fn a_finished_game_is_rescored_only_when_one_of_its_throws_is_selected() {
    let mut driver = playing(&["A", "B"]);
    driver.paste("9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/X").press("<up>bf9").shows("Game 1 is finished");
    assert_eq!(driver.exported(&["score"]), ["191"]);
    assert_eq!(driver.press("<left>bf9").exported(&["score"]), ["300"]);
}

#[test]
fn a_total_is_for_the_game_of_a_selected_throw() {
    let mut driver = playing(&["A"]);
    assert_eq!(
        driver.press(GAME_OF_SPARES).press("<left>t180<enter>").saved_rows(),
        ["A: total 180"]
    );
}

#[test]
fn a_new_order_and_a_withdrawal_leave_the_last_game_alone() {
    let mut driver = playing(&["A", "B", "C"]);
    driver.press("t200<enter>t100<enter>bx<down>bo<up>brxx");
    assert_eq!(
        driver.exported(&["bowler", "game", "order"]),
        ["A 1 1", "B 1 2", "C 1 3", "B 2 1", "A 2 2"]
    );
}

#[test]
fn a_moved_frame_takes_its_note_and_ball() {
    let mut driver = playing(&["A", "B"]);
    driver.press("70<enter>-<left>bbRed<tab>Stone<enter>m1").lacks("CORRECTING");
    assert_eq!(
        driver.exported(&["bowler", "balls", "frame_notes"]),
        ["B frame 1.2: Red frame 1: Stone"]
    );
}

#[test]
fn looking_at_a_row_or_changing_it_leaves_the_turn_alone() {
    for keys in
        ["<down>bx", "<down><down><down>j", "<down>bbRed<enter>", "<down>bf9", "<down><esc>"]
    {
        assert_eq!(
            league().press("<enter>").press(keys).press("x").saved_rows()[0],
            "Ann: X",
            "{keys}"
        );
    }
    let mut driver = playing(&["A", "B"]);
    let file = driver.press("x").on_disk().counted().next().cloned();
    assert_eq!(driver.press("<up>[<left>").on_disk().counted().next().cloned(), file);
}

#[test]
fn undo_returns_to_the_bowler_who_threw() {
    assert_eq!(playing(&["A", "B"]).press("<down>xu0/").saved_rows(), ["A:", "B: [10]/"]);
}

#[test]
fn the_game_before_is_both_teams_and_a_throw_still_goes_to_whoever_is_up() {
    let mut driver = league();
    driver.press("<enter>t191<enter>t150<enter>x<down>t172<enter>t160<enter>x[");
    driver.shows("game 1 of 3").shows("191").shows("172").press("x").shows("game 2 of 3");
    assert_eq!(driver.saved_rows()[3], "Di: total 160 | X");
}

/// Starts a week after the first game of a league match.
fn next_week() -> Driver {
    let mut driver = league();
    driver.press("<enter>t200<enter>bx");
    driver.restart_after_hours(HOURS_IN_A_WEEK)
}

#[test]
fn last_times_set_up_changes_nothing_until_it_is_taken_and_keeps_a_typed_date() {
    let mut driver = next_week();
    driver.press("l<ctrl-r>").shows("Tuesday").press("<esc>").lacks("Tuesday").lacks("saved");
    driver.press("l<tab>2026-03-31<ctrl-r><ctrl-r>").shows("2026-03-31").press("<enter>x");
    assert_eq!(driver.exported(&["date", "event"])[2], "2026-03-31 Tuesday");
}

#[test]
fn a_name_typed_over_another_does_not_get_their_average() {
    for leave_the_field in ["", "<tab>"] {
        let mut driver = next_week();
        driver
            .press("l<ctrl-r>")
            .shows("150")
            .click("Bo    ")
            .press("Sam")
            .press(leave_the_field)
            .press("<enter>xx");
        assert_eq!(driver.exported(&["bowler", "average"])[2..], ["Ann 180", "Sam"]);
    }
}

#[test]
fn the_average_shown_for_a_date_is_the_one_used() {
    let mut driver = league();
    driver.press("<enter>kt180<enter>");
    let mut driver = driver.restart_after_hours(HOURS_IN_A_WEEK);
    driver
        .press("l<ctrl-r>")
        .shows("avg 180")
        .press("<tab>2026-03-10<tab>")
        .lacks("avg 180")
        .press("<enter>kx");
    assert_eq!(driver.exported(&["date", "bowler", "average"])[0], "2026-03-10 Cy");
}

#[test]
fn a_second_mike_needs_another_name() {
    league().press("<backtab>ann<enter>").shows("There is a ann here already");
    assert_eq!(playing(&["Mike", "mike"]).press("x").saved_rows(), ["Mike: X", "mike 2:"]);
}

#[test]
fn left_open_for_a_week_it_starts_a_series_of_that_day() {
    for (before, after, dates) in [
        ("", "aB<enter>x", &["2026-03-24"][..]),
        ("aB<enter>", "x", &["2026-03-24"]),
        ("", "e<enter>x", &["2026-03-24"]),
        (GAME_OF_SPARES, "x", &["2026-03-17", "2026-03-24"]),
        (GAME_OF_SPARES, "t150<enter>", &["2026-03-17", "2026-03-24"]),
        (GAME_OF_SPARES, "<left>-", &["2026-03-17"]),
        ("x", "x", &["2026-03-17"]),
    ] {
        let mut driver = playing(&["A"]);
        assert_eq!(
            driver.press(before).wait_hours(HOURS_IN_A_WEEK).press(after).exported(&["date"]),
            dates,
            "{after}"
        );
    }
}

#[test]
fn a_match_with_a_gap_is_not_called_over() {
    let mut series = fixtures::on(
        17,
        vec![
            fixtures::team("Us", &["A: =200"]),
            fixtures::team("Them", &["B: ?? X X X X X X X X XX"]),
        ],
    );
    series.league_mut().games = 1.try_into().ok();
    let mut driver = with_library(&[series]);
    driver.press("<tab>cjx").lacks("is over").shows("B's frame 1 is missing a throw");
    driver
        .press("<tab>")
        .shows("(unfinished)")
        .press("<backtab>")
        .click("Fill it in")
        .press("x")
        .shows("is over");
}

#[test]
fn a_late_joiner_who_bowls_out_has_finished() {
    let mut driver = playing(&["A", "B"]);
    driver.press("xbxxx<down>bj").press(&"x".repeat(19));
    assert_eq!(driver.exported(&["status", "joined"]), ["finished", "finished 3"]);
}

/// Tabs from the top of the league form to the first bowler.
const TO_THE_LINEUP: &str = "l<down><down><down><down><down><down><down><down><down>";

#[test]
fn a_lineup_typed_again_between_games_leaves_the_last_one_alone() {
    for (typed, second_game) in [
        ("Bo<tab><tab>Ann", ["Bo 150", "Ann 180"]),
        ("Eve<tab>210", ["Eve 210", "Bo 150"]),
        ("Eve<tab><tab>Ann<tab><tab>Bo", ["Eve", "Ann 180"]),
    ] {
        let mut driver = league();
        driver
            .press("<enter>t100<enter>t200<enter>")
            .press(TO_THE_LINEUP)
            .press(typed)
            .press("<enter>xx");
        assert_eq!(
            driver.exported(&["bowler", "score", "average"])[..2],
            ["Ann 100 180", "Bo 200 150"]
        );
        assert_eq!(driver.exported(&["bowler", "average"])[2..], second_game);
    }
}

#[test]
fn a_spelling_is_mended_in_every_game_and_keeps_its_average() {
    let mut driver = league();
    driver.press("<enter>t100<enter>t200<enter>").press(TO_THE_LINEUP).press("Anne<enter>x");
    assert_eq!(driver.exported(&["bowler", "average"]), ["Anne 180", "Bo 150", "Anne 180"]);
}

#[test]
fn the_regular_comes_back_after_a_substitute() {
    let mut driver = league();
    driver.press("<enter>xxbsSam<tab>210<enter>").press(&"x".repeat(22));
    driver.press(TO_THE_LINEUP).press("Ann<enter>x");
    let games = driver.exported(&["bowler", "handicap", "substitutes"]);
    assert_eq!(games, ["Ann 11 frame 2: Sam", "Bo 63", "Ann 36"]);
}

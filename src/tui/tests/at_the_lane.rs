//! Keys on the Score screen that could be taken in two ways.

use super::*;

#[test]
fn a_dash_is_followed_by_a_higher_pin_or_by_another_dash() {
    for (keys, rows) in [
        ("0--7/", ["A: [10]-", "B: [7]/"]),
        ("0-7/x<enter>f.", ["A:", "B:"]),
        ("0-7/-7/", ["A: [10]-", "B: [7]/"]),
        ("3-10--", ["A: [3-10]-", "B:"]),
        ("3-1/-", ["A: [3]-", "B:"]),
        ("3-1-", ["A:", "B:"]),
        ("7-<bs>/", ["A: [7]/", "B:"]),
        ("7-<esc>-", ["A: -", "B:"]),
        ("x0--u", ["A: X", "B:"]),
        ("60<enter>0--<enter>", ["A: [6-10][10]", "B:"]),
    ] {
        let mut driver = playing(&["A", "B"]);
        driver.press(keys);
        assert_eq!(fixtures::rows(driver.app.context.live_series()), rows, "{keys}");
    }
}

#[test]
fn the_ways_on_from_a_dash_are_shown() {
    playing(&["A"]).press("3-").shows("A higher pin, or - again for a miss.");
    playing(&["A"]).press("0-").shows("Press - again for a miss.").press("7").shows("Not recorded");
}

#[test]
fn one_click_records_a_leave_and_its_miss() {
    assert_eq!(playing(&["A"]).press("0").click("- Miss").saved_rows(), ["A: [10]-"]);
}

#[test]
fn what_is_typed_first_in_the_details_is_the_event_if_the_bowler_has_a_name() {
    let mut driver = playing(&["Ann"]);
    driver.press("eTuesday<enter>x").shows("Tuesday");
    assert_eq!(driver.saved_rows(), ["Ann: X"]);
}

#[test]
fn the_shot_is_for_the_marked_pins() {
    playing(&["A"]).press("245/70z").shows("7-10").lacks("2-4-5");
}

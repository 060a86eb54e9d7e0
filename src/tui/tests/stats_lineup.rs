//! Taking a lineup from Stats to Score.

use super::*;

#[test]
fn one_key_starts_a_series_with_the_best_bowler_last() {
    let mut driver = with_library(&[fixtures::open_play(&["Ann: =200", "Bo: =100", "Cy: =150"])]);
    driver.press("<tab><tab>lc").shows("A new series");
    let series = driver.app.context.live_series();
    assert!(series.seats().map(|seat| series.bowler(seat).as_str()).eq(["Bo", "Cy", "Ann"]));
    assert!(!series.has_begun());
}

#[test]
fn no_series_is_started_without_a_lineup() {
    let mut driver = with_library(&[fixtures::open_play(&["Ann: =200", "Bo: =100"])]);
    driver.press("<tab><tab>lec").shows("Who is here?").shows("needs two bowlers");
}

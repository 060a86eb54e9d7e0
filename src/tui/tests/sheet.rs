//! What the sheet shows at the lane, and what Score says beneath it.

use ratatui::style::Modifier;

use super::*;
use crate::{
    present::sheet::{ResultsTable, describe_points},
    series::{Away, GameNumber, Play, fixtures},
};

#[test]
fn a_split_is_circled_on_a_coloured_ground() {
    let mut driver = playing(&["Ann", "Bo", "Cy", "Di"]);
    driver.press("70<enter>-x").shows("⑧ -").lacks("(8)");
    let circle = driver.screen.content.iter().find(|cell| cell.symbol() == "⑧ ").unwrap();
    assert!(circle.modifier.contains(Modifier::REVERSED));
}

#[test]
fn a_narrow_sheet_keeps_the_maximum() {
    let mut driver = playing(&["Ann", "Bo", "Cy", "Di"]);
    driver.press(&"x".repeat(48)).press("]x").shows("max").shows("ser").lacks("─exp");
}

#[test]
fn every_spare_of_the_night_is_counted() {
    playing(&["Ann"]).press("0/1240/").shows("spares 2/2");
}

#[test]
fn the_points_name_the_team_that_has_more() {
    let teams = vec![fixtures::team("Owls", &["A: =100"]), fixtures::team("Cats", &["B: =150"])];
    let mut series = fixtures::on(17, teams);
    series.league_mut().games = 1.try_into().ok();
    let points = describe_points(&series, &series.result().unwrap());
    assert!(points.starts_with("points: Cats ") && points.ends_with("-0"), "{points}");
}

#[test]
fn a_total_with_an_absence_in_it_wins_nothing() {
    let mut series = fixtures::open_play(&["A: =250 | =250", "B: =100 | =100", "C: =90 | =90"]);
    fixtures::entry_at(&mut series, Default::default()).play = Play::Away(Away::Absent);
    let table = ResultsTable::of_bowlers(&series, &Vec::from_iter(GameNumber::first(2)));
    let wins: Vec<_> = table.rows.iter().map(|row| row.cells[2].wins).collect();
    assert_eq!(wins, [false, true, false]);
}

#[test]
fn the_usual_average_follows_the_files() {
    let mut driver = playing(&["Ann"]);
    driver.resize(160, 45).press("x").wait_hours(1).tick(1).lacks("Usually");
    let earlier = fixtures::on(3, vec![fixtures::team("", &["Ann: =170 | =170 | =170"])]);
    driver.write("earlier.ron", &store::write_series(&earlier).unwrap());
    driver.app.context.scorebook.refresh();
    driver.wait_hours(1).tick(1).shows("Usually    170");
}

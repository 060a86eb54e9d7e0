//! Which week a season is in and what is due, through byes, early matches and withdrawals.

use std::fs;

use super::*;
use crate::{
    present::standings::next_week_section,
    season::{Reports, SeasonNow},
    series::fixtures::name,
    store::Shelf,
    text::join,
};

const TEAMS: [&str; 4] = ["Owls", "Foxes", "Hares", "Bears"];

/// Teams of one bowler with an average of 150, and no schedule yet.
fn teams(count: usize) -> Driver {
    let mut driver = playing(&[]);
    driver.press("<backtab>sTuesday<tab>90<tab>220<enter>");
    for (index, team) in TEAMS[..count].iter().enumerate() {
        driver.press(&format!("a{team}<tab>A{index}<tab>150<enter>"));
    }
    driver
}

/// Four weeks from today, of which the second is a position round if that is asked for.
fn scheduled(count: usize, position_round: &str) -> Driver {
    let mut driver = teams(count);
    driver.press(&format!("l4<tab><tab><tab><tab>{position_round}<enter>"));
    driver
}

fn ask<T>(driver: &Driver, question: impl FnOnce(&Reports) -> T) -> T {
    let library = driver.on_disk();
    question(&library.ledger(library.seasons_on(Shelf::Open)[0]).into_reports())
}

fn now(driver: &Driver) -> SeasonNow {
    ask(driver, |reports| reports.now())
}

/// The current sheet's section on next week, as text.
fn lanes(driver: &Driver) -> String {
    ask(driver, |reports| {
        let standings = reports.standings(reports.now().sheet_week());
        let section = next_week_section(reports, &reports.programme(), &standings).unwrap();
        format!("{}\n{}", section.title, join(section.table.lines(), "\n"))
    })
}

/// Types the next recap that is due, in which everybody bowls 180.
fn type_recap(driver: &mut Driver) {
    let is_a_bye = now(driver).due.iter().find(|due| due.awaits_scores()).unwrap().is_a_bye();
    driver.press(&format!("t<enter>{}<enter>", "180".repeat(if is_a_bye { 3 } else { 6 })));
}

#[test]
fn before_opening_night_the_first_week_is_next() {
    let driver = scheduled(4, "");
    assert_eq!(now(&driver).latest_week, None);
    assert!(lanes(&driver).starts_with("Lanes for week 1 "), "{}", lanes(&driver));
}

#[test]
fn a_bye_is_due_in_its_week_and_a_position_round_waits_for_it() {
    let mut driver = scheduled(3, "2");
    let contested = now(&driver).due.into_iter().find(|due| !due.is_a_bye()).unwrap();
    driver.press(&format!("t{}<enter>{}<enter>", contested.team_names()[0], "180".repeat(6)));
    assert!(lanes(&driver).contains("It waits for all the scores up to week 1."));
    assert!(now(&driver).next_match_of(&name("Owls")).is_none());

    type_recap(&mut driver);
    assert!(ask(&driver, |reports| reports.programme()[0].is_all_in()));
    assert_eq!(now(&driver).next_match_of(&name("Owls")).unwrap().week.number(), 2);
}

#[test]
fn a_match_bowled_ahead_or_postponed_is_marked_and_begins_no_week() {
    let mut driver = scheduled(4, "");
    type_recap(&mut driver);
    type_recap(&mut driver);
    driver.wait_hours(2 * HOURS_IN_A_DAY).press("2]<enter>1<enter>");
    driver.press(&format!("{}<enter>", "200".repeat(6))).press("2<down>o1");
    assert_eq!(now(&driver).sheet_week().number(), 1);
    let table = lanes(&driver);
    for expected in ["Lanes for week 2 ", "bowled 2026-03-19", "postponed"] {
        assert!(table.contains(expected), "{table}");
    }
    assert_eq!(now(&driver).next_match_of(&name("Owls")).unwrap().week.number(), 3);
}

#[test]
fn a_postponed_match_is_overdue_once_its_week_has_begun() {
    let mut driver = scheduled(4, "");
    driver.press("<enter>o1");
    assert!(now(&driver).overdue.is_empty());
    type_recap(&mut driver);
    assert_eq!(now(&driver).overdue.len(), 1);
}

#[test]
fn one_bowlers_games_ahead_have_the_average_of_their_day_and_count_from_it() {
    let mut driver = scheduled(2, "");
    // On the first night, A0 also bowls three games for the third week.
    driver.press("<tab>NA0<enter>t210<enter>t210<enter>t210<enter><backtab>");
    for _ in 0..2 {
        type_recap(&mut driver);
    }
    driver.press("t<enter><esc>2h1");
    let averages = |driver: &Driver| {
        ask(driver, |reports| {
            let books = reports.matches.iter().map(|report| report.series.book(&name("A0")));
            books.map(|book| book.earlier.games).collect::<Vec<_>>()
        })
    };
    assert_eq!(averages(&driver), [0, 3, 0], "{}", driver.text());
    driver.press("t<enter><esc>");
    assert_eq!(averages(&driver), [0, 3, 0]);
    let first_sheet = ask(&driver, |reports| reports.standings(Default::default()));
    assert_eq!(first_sheet.bowlers[0].tally.pins, 3 * 180 + 3 * 210);
}

#[test]
fn a_schedule_made_again_keeps_a_withdrawn_team_until_it_leaves() {
    let mut driver = scheduled(4, "");
    driver.press("1<enter><backtab>2<enter>l<enter>");
    let weeks_of_owls: Vec<_> = now(&driver)
        .due
        .iter()
        .filter(|listing| listing.has_team(&name("Owls")))
        .map(|listing| listing.week.number())
        .collect();
    assert_eq!(weeks_of_owls, [1]);
    driver.press("1").shows("withdrawn");
}

#[test]
fn a_form_takes_a_date_in_any_order_that_can_mean_only_one_day() {
    let mut driver = teams(2);
    driver.press("l3<tab>8/27/2026<tab><tab>9/3/2026<enter>").shows("2026-09-03 or 2026-03-09");
    driver.press("<esc>l3<tab>9/17/2026<tab><tab>24.9.2026<enter>");
    driver.shows("2026-09-17").shows("2026-10-01").lacks("2026-09-24");
}

#[test]
fn a_schedules_file_may_name_its_teams_in_several_ways_and_have_remarks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("schedule.csv");
    for headers in ["Home,Away", "Odd lane,Even lane", "Team,Opponent"] {
        let rows = "1,2026-09-01,1-2,Foxes,Owls (1),Bring a cake\n2,2026-09-08,,,,Position round";
        fs::write(&path, format!("Week,Date,Lanes,{headers},Remarks\n{rows}\n")).unwrap();
        let mut driver = teams(2);
        driver.press(&format!("l<backtab>{}<enter>", path.display())).shows("position round");
        assert_eq!(now(&driver).due[0].title(), "Foxes v Owls", "{headers}");
    }
}

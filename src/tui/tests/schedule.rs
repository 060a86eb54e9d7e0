//! A season of eight teams that runs from its schedule, as `docs/league.md` has it.

use insta::assert_snapshot;

use super::*;
use crate::season::{MatchState, Standings, WeekPlan};

const TEAMS: [&str; 8] = ["Owls", "Foxes", "Hares", "Bears", "Wolves", "Crows", "Otters", "Stags"];

/// Teams of two, and four weeks from today, of which the third is a position round.
fn league() -> Driver {
    let mut driver = playing(&[]);
    driver.press("<backtab>sTuesday<tab>90<tab>220<enter>");
    for (at, team) in TEAMS.iter().enumerate() {
        driver.press(&format!("a{team}<tab>A{at}<tab>150<tab>B{at}<tab>160<enter>"));
    }
    driver.press("l4<tab><tab><tab><tab>3<enter>");
    driver
}

fn season(driver: &Driver, week: &str) -> (Vec<WeekPlan>, Standings, usize) {
    let library = driver.on_disk();
    let season = library.seasons_on(crate::store::Shelf::Open)[0];
    let reports = library.ledger(season).reports();
    (
        reports.programme(),
        reports.standings(week.parse().unwrap()),
        reports.ledger.rescorings().len(),
    )
}

fn states(plan: &WeekPlan) -> String {
    crate::text::listed(plan.matches.iter().map(|own| own.state), " ")
}

/// Types the next recap that is due. The team on the odd lane bowls `pins`, and the other 150.
fn recap(driver: &mut Driver, pins: u16) {
    driver.press(&format!("t<enter>{}{}<enter>", pins.to_string().repeat(6), "150".repeat(6)));
}

#[test]
fn a_season_runs_through_a_postponement_a_forfeit_a_position_round_and_into_next_year() {
    let mut driver = league();
    assert_snapshot!("schedule", driver.text());
    driver.press("<enter>o1").shows("postponed").press("<down><down>o4").shows("forfeits week 1");
    driver.press(&format!("t<enter>{}<enter>", "170".repeat(6)));
    recap(&mut driver, 180);
    assert_snapshot!("to_come", driver.text());
    recap(&mut driver, 190);
    assert_eq!(states(&season(&driver, "1").0[0]), "postponed forfeited finished finished");
    assert!(season(&driver, "1").0[2].matches.is_empty());

    driver.wait(24 * 7);
    (0..4).for_each(|at| recap(&mut driver, 160 + 10 * at));
    let (programme, standings, _) = season(&driver, "2");
    let share = |team: &Option<crate::text::Name>| {
        let line = standings.teams.iter().find(|line| Some(&line.name) == team.as_ref());
        line.unwrap().record.points.share_won().unwrap()
    };
    let shares: Vec<_> =
        programme[2].matches.iter().flat_map(|own| &own.teams).map(share).collect();
    assert!(shares.len() == 8 && shares.is_sorted_by(|a, b| a >= b), "{shares:?}");

    // The make-up counts in week 1, and corrects no other week.
    driver
        .wait(24 * 2)
        .press("[2<enter>1")
        .shows("Bowled on")
        .press("<enter>")
        .press(&"200".repeat(12))
        .press("<enter>");
    let (programme, _, rescorings) = season(&driver, "2");
    assert_eq!((programme[0].matches[0].state, rescorings), (MatchState::Finished, 0));
    driver.shows("bowled 2026-03-26");

    let finals = season(&driver, "4").1;
    driver.press("b2Year two<enter>3").shows("Year two");
    let library = driver.on_disk();
    let next = library.seasons_on(crate::store::Shelf::Open)[1];
    for line in finals.bowlers {
        let entering = next.member(&line.name).unwrap().start.unwrap().to_string();
        assert_eq!(entering, line.tally.average().unwrap().to_string());
    }
}

#[test]
fn a_make_up_after_a_position_round_pairs_nobody_afresh() {
    let mut driver = league();
    driver.press("<enter>o1");
    (0..3).for_each(|at| recap(&mut driver, 160 + 10 * at));
    driver.wait(24 * 7);
    (0..4).for_each(|at| recap(&mut driver, 140 + 7 * at));
    let pairs = |driver: &Driver| {
        Vec::from_iter(season(driver, "2").0[2].matches.iter().map(|own| own.title()))
    };
    let published = pairs(&driver);

    driver.wait(24 * 12).press("[2<enter>12026-04-02<enter>");
    driver
        .press(&format!("{}{}<enter>", "100".repeat(6), "250".repeat(6)))
        .shows("bowled 2026-04-02");
    assert_eq!((published.len(), pairs(&driver)), (4, published));
}

#[test]
fn a_forfeits_recap_has_no_pins_for_the_absent_and_a_mark_for_their_opponents() {
    let mut driver = league();
    driver.press("<enter>o3").press(&format!("t<enter>{}", "140".repeat(5)));
    assert_snapshot!("forfeit", driver.text());
}

#[test]
fn league_night_is_two_keys_and_a_match_off_the_schedule_is_pointed_out() {
    let mut driver = league();
    let tonight = season(&driver, "1").0[1].matches[0].clone();
    driver.wait(24 * 7).press("n<enter>");
    let series = driver.app.cx.series().clone();
    assert_eq!(series.heading(), "2026-03-24 · Tuesday · week 2 · lanes 1-2");
    assert!(series.team_ids().map(|team| series.team_name(team)).eq(tonight.names()));

    let stranger = season(&driver, "1").0[1].matches[1].names()[0].clone();
    driver.press(&format!("u<backtab>t{}<tab>{stranger}<tab><tab>2<enter>", tonight.names()[0]));
    driver.shows("is not on the schedule for week 2");
}

#[test]
fn one_missed_game_is_one_absence_and_a_skipped_bowler_is_pointed_out() {
    let mut driver = league();
    driver.press("t<enter>180x170h25<enter>161162163<esc>").shows("has no score in game 1");
    assert!(driver.saved()[0].ends_with("total 180 | absent | total 170"));
    let series = driver.app.cx.series();
    assert!(series.starters().map(|seat| series.handicap(seat)).eq([63, 25, 63, 54]));
}

#[test]
fn a_night_with_games_bowled_ahead_opens_in_its_first_game() {
    let mut driver = league();
    driver.press("t<enter>180181182<esc>n<enter>");
    let series = driver.app.cx.series();
    assert!(series.team_ids().all(|team| series.up(team).game.number() == 1));
}

#[test]
fn a_bowler_moves_and_a_team_withdraws_without_changing_earlier_weeks() {
    let mut driver = league();
    (0..4).for_each(|_| recap(&mut driver, 170));
    driver.press("3o<right><enter>");
    let team_of = |driver: &Driver, week| {
        let lines = season(driver, week).1.bowlers;
        lines.into_iter().find(|line| line.name.as_str() == "A0").unwrap().team.unwrap().to_string()
    };
    assert_eq!([team_of(&driver, "1"), team_of(&driver, "2")], ["Owls", "Foxes"]);

    driver.press("1<enter><backtab>2<enter>");
    let byes = season(&driver, "1")
        .0
        .into_iter()
        .map(|plan| plan.matches.iter().filter(|own| own.is_a_bye()).count());
    assert!(byes.eq([0, 1, 0, 1]));
}

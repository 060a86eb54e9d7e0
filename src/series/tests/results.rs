//! The points of a match, and what the last bowler needs.

use super::*;

#[test]
fn points_go_to_games_and_totals_and_ties_halve_them() {
    let mut series =
        on(17, vec![team("Us", &["A: =200 | =150 | X"]), team("Them", &["B: =180 | =150 | =199"])]);
    series.league_mut().team_points.game = 3;
    series.league_mut().team_points.series = 2;
    assert_eq!(points(&series), ["4.5", "1.5"]);
    apply(&mut series, Edit::Total { seat: seat(0, 0, 2), score: Score::clamped(190) });
    assert_eq!(points(&series), ["6.5", "4.5"]);
}

#[test]
fn an_extra_game_is_outside_the_match() {
    let mut series =
        on(17, vec![team("Us", &["A: =200 | =100"]), team("Them", &["B: =190 | =200"])]);
    series.league_mut().games = 1.try_into().ok();
    let result = series.result().unwrap();
    assert_eq!((result.total.lead(), result.games.len(), result.progress), (10, 1, Progress::Over));
    assert_eq!(points(&series), ["2", "0"]);
}

#[test]
fn a_match_with_a_gap_is_not_over() {
    let series =
        on(17, vec![team("Us", &["A: =100"]), team("Them", &["B: X ?? X X X X X X X XXX"])]);
    assert_eq!(series.progress(), Progress::Gap { seat: seat(1, 0, 0), place: from_frame(2) });
    assert_eq!(points(&series), ["0", "0"]);
}

/// Returns the prospect of a team on 181, with one tenth frame to bowl, against the game `theirs`.
fn prospect_against(theirs: &str) -> Option<String> {
    let ours = team("Us", &["A: =100", "B: 9- 9- 9- 9- 9- 9- 9- 9- 9-"]);
    let series = on(17, vec![ours, team("Them", &[&format!("C: {theirs}")])]);
    series.prospect(US, GameNumber::FIRST).map(|prospect| prospect.to_string())
}

#[test]
fn the_last_bowler_is_told_what_wins() {
    assert_eq!(prospect_against("=180").unwrap(), "already won");
    assert_eq!(prospect_against("=181").unwrap(), "needs 1 pin");
    assert_eq!(prospect_against("=208").unwrap(), "needs two strikes and 8");
    assert_eq!(prospect_against("=211").unwrap(), "needs three strikes to tie");
    assert_eq!(prospect_against("=212").unwrap(), "cannot catch them");
    assert_eq!(
        prospect_against("X X X X X 9- 9- 9- 9-").unwrap(),
        "needs two strikes and 4 to shut them out"
    );
    assert_eq!(prospect_against("X"), None);
}

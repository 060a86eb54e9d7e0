//! Who counts toward a legal lineup, and what a bye asks for.

use super::*;

#[test]
fn in_a_season_a_bowler_who_joins_after_the_third_frame_does_not_make_a_lineup_legal() {
    let fixture = Fixture {
        season: SeasonId::first_free_for(&name("League"), |_| false),
        week: Week::default(),
        label: name("League"),
    };
    let teams = vec![team("Us", &["A: X"]), team("Them", &["B: =150"])];
    let mut series = on(17, teams).with_fixture(Some(fixture));
    for (joined, forfeits) in [(3, false), (4, true), (10, true)] {
        series.entry_mut(seat(0, 0, 0)).attendance = Attendance::Late(frame(joined));
        assert_eq!(series.forfeits(US, GameNumber::FIRST), forfeits, "frame {joined}");
    }
}

#[test]
fn in_a_season_a_team_with_fewer_rows_is_judged_by_the_full_lineup() {
    let season = SeasonId::first_free_for(&name("League"), |_| false);
    let fixture = Fixture { season, week: Week::default(), label: name("League") };
    let three = team("Them", &["B: =150", "C: =150", "D: =150"]);
    let series = on(17, vec![team("Us", &["A: =200"]), three])
        .with_league(League { fewest_bowlers: None, ..League::default() });
    assert!(!series.forfeits(US, GameNumber::FIRST));
    assert!(series.with_fixture(Some(fixture)).forfeits(US, GameNumber::FIRST));
}

#[test]
fn a_team_of_vacancies_called_bye_is_a_bye_whatever_its_size() {
    let ours = team("Us", &["A: =150", "B: =130"]);
    let averages = [("A", "160"), ("B", "140")];
    let vacancies = Team::bye(1).slots().cycle().take(2).cloned().collect();
    let saved_earlier = on(17, vec![ours.clone(), Team::new(Some(name("Bye")), vacancies)]);
    for series in [saved_earlier, on(17, vec![ours]).with_bye()] {
        let series = with_handicap(series, &averages);
        assert!(series.bowling_teams().eq([US]));
        assert_eq!(series.seats().filter(|&seat| series.has_score(seat)).count(), 2);
        assert_eq!(series.score_to_beat(US, GameNumber::FIRST), Some(280));
        assert_eq!(points(&series), ["2", "0"]);
    }
}

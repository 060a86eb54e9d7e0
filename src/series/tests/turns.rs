//! Whose throw it is, as bowlers come late and go home.

use super::*;

#[test]
fn the_turn_goes_round_those_who_can_bowl() {
    let mut series = open_play(&["A", "B: absent", "C", "D: =150"]);
    bowl_strikes(&mut series, 3);
    assert_eq!(rows(&series), ["A: X X", "B: absent", "C: X", "D: total 150"]);
}

#[test]
fn the_throw_after_a_game_starts_the_next_unless_the_league_has_no_more() {
    let mut series = open_play(&["A"]);
    series.league_mut().games = 2.try_into().ok();
    bowl_strikes(&mut series, 12);
    assert!(
        series
            .apply(Edit::Bowl { seat: seat(0, 0, 1), delivery: Delivery::One(Throw::Spare) })
            .is_err()
    );
    assert_eq!(series.game_count(), 1, "a refused throw starts nothing");
    bowl_strikes(&mut series, 12);
    assert_eq!(series.next_throw(US), Err(NoThrowDue::NoMoreGames));
    assert_eq!(rows(&series), [format!("A: {PERFECT} | {PERFECT}")]);
}

#[test]
fn a_late_bowler_keeps_the_turn_until_level() {
    let mut series = open_play(&["A: X X X", "B: absent", "C: X X"]);
    apply(&mut series, Edit::Arrive { seat: seat(0, 1, 0), arrival: Arrival::CatchUp });
    bowl_strikes(&mut series, 5);
    assert_eq!(rows(&series), ["A: X X X X", "B: X X X", "C: X X X"]);
}

#[test]
fn missed_frames_earn_a_tenth_of_the_absent_score_and_stay_out_of_the_average() {
    let mut series = with_handicap(open_play(&["A: X X X 9", "B: absent"]), &[("B", "165")]);
    let late = seat(0, 1, 0);
    apply(&mut series, Edit::Arrive { seat: late, arrival: Arrival::FromHere });
    apply(&mut series, Edit::Bowl { seat: late, delivery: Delivery::One(Throw::Strike) });
    assert_eq!(series.totals(late).scratch, 155 * 3 / 10 + 10);
    apply(&mut series, Edit::GoHome(late));
    let totals = series.totals(late);
    assert_eq!((totals.scratch, totals.is_final()), (155 * 9 / 10 + 10, true));
    assert_eq!(series[late].bowled_score(), None);
    apply(&mut series, Edit::StartGame(US));
    assert_eq!(rows(&series)[1], "B: ?? ?? ?? X | absent");
}

#[test]
fn a_late_anchor_is_in_time_for_the_frame_that_the_others_have_just_bowled() {
    for (lineup, slot, joined) in [
        (["A: X X", "B: absent"], 1, "B: ??"),
        (["A: absent", "B: X X"], 0, "A: ?? ??"),
        (["A: X X X X X X X X X XXX", "B: absent"], 1, "B: ?? ?? ?? ?? ?? ?? ?? ?? ??"),
    ] {
        let mut series = open_play(&lineup);
        apply(&mut series, Edit::Arrive { seat: seat(0, slot, 0), arrival: Arrival::FromHere });
        assert_eq!(rows(&series)[slot], joined);
    }
}

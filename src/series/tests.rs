use super::{fixtures::*, *};
use crate::rules::{FrameNumber, Place, Throw};

const PERFECT: &str = "X X X X X X X X X XXX";

fn frame(number: u8) -> FrameNumber {
    FrameNumber::new(number).unwrap()
}

fn strikes(series: &mut Series, team: usize, how_many: usize) {
    for _ in 0..how_many {
        series.record(team, Throw::Strike).unwrap();
    }
}

fn with_handicap(mut series: Series, averages: &[(&str, &str)]) -> Series {
    let basis = Score::clamped(220);
    series.league.handicap = Some(HandicapRule { percent: 90, basis, negative: false });
    for (bowler, typed) in averages {
        series.set_book(&name(bowler), Book::default().with_typed(typed.parse().ok()));
    }
    series
}

#[test]
fn the_turn_goes_round_those_who_can_bowl() {
    let mut series = open_play(&["A", "B: absent", "C", "D: =150"]);
    strikes(&mut series, 0, 3);
    assert_eq!(rows(&series), ["A: X X", "B: absent", "C: X", "D: total 150"]);
}

#[test]
fn the_throw_after_a_game_starts_the_next_unless_the_league_has_no_more() {
    let mut series = open_play(&["A"]);
    series.league.games = 2.try_into().ok();
    strikes(&mut series, 0, 12);
    assert_eq!(series.games(), 1);
    assert!(series.record(0, Throw::Spare).is_err());
    assert_eq!(series.games(), 1, "a refused throw starts nothing");
    strikes(&mut series, 0, 12);
    assert_eq!(series.record(0, Throw::Strike), Err(Halt::SeriesOver.into()));
    assert_eq!(rows(&series), [format!("A: {PERFECT} | {PERFECT}")]);
}

#[test]
fn a_late_bowler_keeps_the_turn_until_level() {
    let mut series = open_play(&["A: X X X", "B: absent", "C: X X"]);
    series.arrive(seat(0, 1, 0), Arrival::CatchUp);
    strikes(&mut series, 0, 5);
    assert_eq!(rows(&series), ["A: X X X X", "B: X X X", "C: X X X"]);
}

#[test]
fn missed_frames_earn_a_tenth_of_the_absent_score_and_stay_out_of_the_average() {
    let mut series = with_handicap(open_play(&["A: X X X 9", "B: absent"]), &[("B", "165")]);
    let late = seat(0, 1, 0);
    series.arrive(late, Arrival::FromHere);
    series.pick(late);
    series.record(0, Throw::Strike).unwrap();
    assert_eq!(series.totals(late).scratch, 155 * 3 / 10 + 10);
    series.depart(late);
    let totals = series.totals(late);
    assert_eq!((totals.scratch, totals.is_final()), (155 * 9 / 10 + 10, true));
    assert_eq!(series[late].own_score(), None);
    series.start_game(0);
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
        series.arrive(seat(0, slot, 0), Arrival::FromHere);
        assert_eq!(rows(&series)[slot], joined);
    }
}

#[test]
fn averages_come_from_the_event_then_the_start_then_tonight() {
    let in_league = |mut series: Series| {
        series.details.event = Some(name("Tuesday"));
        series
    };
    let rows = ["A: =200 | =200 | =200", "B: =150 | =151 | absent"];
    let first = with_handicap(on(3, vec![team("", &rows)]), &[("A", "5400/30"), ("B", "190")]);
    let library = [in_league(first), on(4, vec![team("", &["A: =300"])])];
    let mut tonight = in_league(with_handicap(open_play(&["A", "B", "C: =100 | =121"]), &[]));
    for bowler in ["a", "b", "c"].map(name) {
        tonight.set_book(&bowler, tonight.look_up(&bowler, library.iter()));
    }
    let seats = [0, 1, 2].map(|slot| seat(0, slot, 0));
    assert_eq!(seats.map(|seat| tonight.average(seat)), [181, 150, 110].map(Some));
    assert_eq!(seats.map(|seat| tonight.handicap(seat)), [35, 63, 99]);

    let overridden = tonight.book(&name("B")).with_typed("230".parse().ok());
    tonight.set_book(&name("B"), overridden);
    assert_eq!(tonight.handicap(seats[1]), 0);
    tonight.league.handicap.as_mut().unwrap().negative = true;
    assert_eq!(tonight.handicap(seats[1]), -9);
}

#[test]
fn absences_and_vacancies_count_for_the_team() {
    let series = with_handicap(open_play(&["A: absent", "B: vacant"]), &[("A", "181")]);
    let totals = series.team_totals(0, 0);
    assert_eq!((totals.scratch, totals.handicap), (171 + 120, 35 + 90));
}

#[test]
fn points_go_to_games_and_totals_and_ties_halve_them() {
    let mut series =
        on(17, vec![team("Us", &["A: =200 | =150 | X"]), team("Them", &["B: =180 | =150 | =199"])]);
    (series.league.game_points, series.league.total_points) = (3, 2);
    let shown = |series: &Series| series.points().unwrap().map(|points| points.to_string());
    assert_eq!(shown(&series), ["4.5", "1.5"]);
    series.set_total(seat(0, 0, 2), Score::clamped(190));
    assert_eq!(shown(&series), ["6.5", "4.5"]);
}

#[test]
fn the_last_bowler_is_told_what_wins() {
    let against = |theirs: &str| {
        let ours = team("Us", &["A: =100", "B: 9- 9- 9- 9- 9- 9- 9- 9- 9-"]);
        let series = on(17, vec![ours, team("Them", &[&format!("C: {theirs}")])]);
        series.prospect(0, 0).map(|prospect| prospect.to_string())
    };
    assert_eq!(against("=180").unwrap(), "already won");
    assert_eq!(against("=181").unwrap(), "needs 1 pin");
    assert_eq!(against("=208").unwrap(), "needs two strikes and 8");
    assert_eq!(against("=211").unwrap(), "needs three strikes to tie");
    assert_eq!(against("=212").unwrap(), "cannot catch them");
    assert_eq!(
        against("X X X X X 9- 9- 9- 9-").unwrap(),
        "needs two strikes and 4 to shut them out"
    );
    assert_eq!(against("X"), None);
}

#[test]
fn teams_swap_lanes_each_frame_and_start_where_they_ended() {
    let mut series = on(17, vec![team("Us", &["A: | "]), team("Them", &["B: | "])]);
    series.details.lanes = "7-8".parse().ok();
    let lane = |team, game, number| series.lane(seat(team, 0, game), frame(number)).unwrap().get();
    assert_eq!([lane(0, 0, 1), lane(0, 0, 2), lane(0, 0, 10), lane(0, 1, 1)], [7, 8, 8, 8]);
    assert_eq!([lane(1, 0, 1), lane(1, 1, 1)], [8, 7]);
}

#[test]
fn a_lane_belongs_to_whoever_is_furthest_behind_on_it() {
    let series = on(17, vec![team("Us", &["A: X", "B: X"]), team("Them", &["C: X", "D"])]);
    assert_eq!(series.next_on(Side::Right), Some(seat(1, 1, 0)), "D has yet to bowl frame 1");
    assert_eq!(series.next_on(Side::Left), Some(seat(1, 0, 0)), "C can start frame 2");

    let mut started = series.clone();
    started.pick(seat(1, 0, 0));
    assert_eq!(started.next_on(Side::Right), Some(seat(1, 1, 0)), "D keeps the claim");

    let apart = on(17, vec![team("Us", &["A: X", "B"]), team("Them", &["C: X X", "D: X X"])]);
    assert_eq!(apart.next_on(Side::Right), Some(seat(1, 0, 0)), "C is up, and A is not");
}

#[test]
fn a_frame_moves_to_the_row_it_belongs_on() {
    let mut series = open_play(&["A: X 72 9/", "B"]);
    assert_eq!(series.move_frame(seat(0, 0, 0), frame(2), seat(0, 1, 0)), Ok(frame(1)));
    assert_eq!(rows(&series), ["A: X 9/", "B: 72"]);
    series.move_frame(seat(0, 0, 0), frame(1), seat(0, 1, 0)).unwrap();
    assert_eq!(rows(&series), ["A: 72 9/", "B: X"]);
}

#[test]
fn a_run_of_frames_moves_by_a_row_and_back() {
    let before = ["A: 11 44", "B: 22 5", "C: absent", "D: 33"];
    let mut series = open_play(&before);
    series.shift_frames(seat(0, 1, 0), frame(1), Shift::Down).unwrap();
    assert_eq!(rows(&series), ["A: 11 33", "B: ?? 44", "C: absent", "D: 22 5"]);
    assert_eq!(series.up(0), seat(0, 3, 0));
    series.shift_frames(seat(0, 3, 0), frame(1), Shift::Up).unwrap();
    assert_eq!(rows(&series), before);
}

#[test]
fn a_substitute_finishes_the_starters_game_and_owns_the_next() {
    let mut series = open_play(&["A: X X"]);
    series.substitute(seat(0, 0, 0), Place::first_in(frame(3)), name("S"));
    series.start_game(0);
    assert_eq!([0, 1].map(|game| series.bowler(seat(0, 0, game)).as_str()), ["A", "S"]);
    assert_eq!(series.thrower(seat(0, 0, 0), Place::first_in(frame(3))).as_str(), "S");
}

#[test]
fn baker_bowlers_take_frames_in_turn() {
    let mut series = on(17, vec![team("Us", &["A", "B", "C"])]);
    series.toggle_baker(0).unwrap();
    series.substitute(seat(0, 0, 0), Place::first_in(frame(5)), name("S"));
    let throwers = FrameNumber::all().map(|f| series.thrower(seat(0, 0, 0), Place::first_in(f)));
    assert_eq!(listed(throwers, ""), "ABCASCASCA");
    assert_eq!(series.bowler(seat(0, 0, 0)).as_str(), "Us");
}

#[test]
fn only_attendance_changes_a_later_absence_and_never_in_a_game_that_was_played() {
    let mut series = open_play(&["A: =150 | absent | absent", "B: =150 | =160 | X"]);
    series.carry_forward(seat(0, 0, 0));
    series.arrive(seat(0, 0, 0), Arrival::CatchUp);
    assert_eq!(rows(&series)[0], "A:  | absent | absent");
    series.arrive(seat(0, 0, 1), Arrival::CatchUp);
    assert_eq!(rows(&series)[0], "A:  |  |");
}

#[test]
fn a_baker_team_has_its_bowlers_average_and_its_past_frames_keep_their_throwers() {
    let mut series = with_handicap(open_play(&["A:", "B:"]), &[("A", "181"), ("B", "150")]);
    series.toggle_baker(0).unwrap();
    assert_eq!((series.handicap(seat(0, 0, 0)), series.handicap_is_provisional()), (49, false));
    let three = ["A", "B", "C"].map(name).to_vec();
    strikes(&mut series, 0, 3);
    assert_eq!(series.set_baker_order(seat(0, 0, 0), three.clone()), Err(EditError::BakerUnderWay));
    strikes(&mut series, 0, 9);
    series.set_baker_order(seat(0, 0, 0), three).unwrap();
    assert_eq!([0, 1].map(|game| series[seat(0, 0, game)].rotation.len()), [2, 3]);
}

#[test]
fn moved_frames_pass_over_one_who_left_and_lose_no_throw() {
    let frame = |number| crate::rules::FrameNumber::new(number).unwrap();
    let mut series = open_play(&["A: X 11", "B: X", "C: X 22"]);
    series.depart(seat(0, 1, 0));
    series.shift_frames(seat(0, 0, 0), frame(2), Shift::Down).unwrap();
    assert_eq!(rows(&series), ["A: X ?? 22", "B: X", "C: X 11"]);

    let mut series = open_play(&["A: X X X X X X X X X XXX", "B: X X X X X X X X X"]);
    assert_eq!(
        series.shift_frames(seat(0, 0, 0), frame(10), Shift::Up),
        Err(EditError::WouldNotFit)
    );
}

use super::{fixtures::*, *};
use crate::rules::{FrameNumber, NoTap, Place, Scoring, Throw};

const PERFECT: &str = "X X X X X X X X X XXX";
const US: TeamId = TeamId::FIRST;

fn frame(number: u8) -> FrameNumber {
    FrameNumber::new(number).unwrap()
}

fn from_frame(number: u8) -> Place {
    Place::first_in(frame(number))
}

#[track_caller]
fn edit(series: &mut Series, edit: Edit) {
    series.apply(edit).unwrap();
}

fn strikes(series: &mut Series, how_many: usize) {
    for _ in 0..how_many {
        let (seat, _) = series.next_throw(US).unwrap();
        edit(series, Edit::Bowl(seat, Delivery::One(Throw::Strike)));
    }
}

/// At 90% of 220.
fn with_handicap(mut series: Series, averages: &[(&str, &str)]) -> Series {
    let percent = 90.try_into().unwrap();
    let basis = Score::clamped(220);
    series.league.handicap = Some(HandicapRule::new(percent, basis));
    let book = |(bowler, typed): &(&str, &str)| {
        (name(bowler), Book::default().with_typed(typed.parse().ok()))
    };
    series.with_books(averages.iter().map(book))
}

fn as_baker(mut series: Series) -> Series {
    let mut set_up = series.set_up();
    set_up.teams[0].format = TeamFormat::Baker;
    edit(&mut series, Edit::SetUp(set_up.into()));
    series
}

fn points(series: &Series) -> [String; 2] {
    series.result().unwrap().points().map(|points| points.to_string())
}

fn order(series: &Series, game: usize) -> String {
    listed(series.lineup(US, GameNumber::at(game)).map(|seat| series.bowler(seat)), "")
}

#[test]
fn the_turn_goes_round_those_who_can_bowl() {
    let mut series = open_play(&["A", "B: absent", "C", "D: =150"]);
    strikes(&mut series, 3);
    assert_eq!(rows(&series), ["A: X X", "B: absent", "C: X", "D: total 150"]);
}

#[test]
fn the_throw_after_a_game_starts_the_next_unless_the_league_has_no_more() {
    let mut series = open_play(&["A"]);
    series.league.games = 2.try_into().ok();
    strikes(&mut series, 12);
    assert!(series.apply(Edit::Bowl(seat(0, 0, 1), Delivery::One(Throw::Spare))).is_err());
    assert_eq!(series.game_count(), 1, "a refused throw starts nothing");
    strikes(&mut series, 12);
    assert_eq!(series.next_throw(US), Err(Halt::NoMoreGames));
    assert_eq!(rows(&series), [format!("A: {PERFECT} | {PERFECT}")]);
}

#[test]
fn a_late_bowler_keeps_the_turn_until_level() {
    let mut series = open_play(&["A: X X X", "B: absent", "C: X X"]);
    edit(&mut series, Edit::Arrive(seat(0, 1, 0), Arrival::CatchUp));
    strikes(&mut series, 5);
    assert_eq!(rows(&series), ["A: X X X X", "B: X X X", "C: X X X"]);
}

#[test]
fn missed_frames_earn_a_tenth_of_the_absent_score_and_stay_out_of_the_average() {
    let mut series = with_handicap(open_play(&["A: X X X 9", "B: absent"]), &[("B", "165")]);
    let late = seat(0, 1, 0);
    edit(&mut series, Edit::Arrive(late, Arrival::FromHere));
    edit(&mut series, Edit::Bowl(late, Delivery::One(Throw::Strike)));
    assert_eq!(series.totals(late).scratch, 155 * 3 / 10 + 10);
    edit(&mut series, Edit::GoHome(late));
    let totals = series.totals(late);
    assert_eq!((totals.scratch, totals.is_final()), (155 * 9 / 10 + 10, true));
    assert_eq!(series[late].own_score(), None);
    edit(&mut series, Edit::StartGame(US));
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
        edit(&mut series, Edit::Arrive(seat(0, slot, 0), Arrival::FromHere));
        assert_eq!(rows(&series)[slot], joined);
    }
}

fn on_tuesdays(mut series: Series) -> Series {
    series.details.event = Some(name("Tuesday"));
    series
}

fn looked_up(series: &Series, bowler: &str, library: &[Series]) -> Book {
    series.entrant(name(bowler), None, &series.set_up(), &Vec::from_iter(library)).book
}

#[test]
fn averages_come_from_the_event_then_the_start_then_tonight() {
    let rows = ["A: =200 | =200 | =200", "B: =150 | =151 | absent"];
    let first = with_handicap(on(3, vec![team("", &rows)]), &[("A", "5400/30"), ("B", "190")]);
    let library = [on_tuesdays(first), on(4, vec![team("", &["A: =300"])])];
    let tonight = on_tuesdays(open_play(&["A", "B", "C: =100 | =121"]));
    let books = ["a", "b", "c"].map(|bowler| (name(bowler), looked_up(&tonight, bowler, &library)));
    let mut tonight = with_handicap(tonight, &[]).with_books(books);
    let seats = [0, 1, 2].map(|slot| seat(0, slot, 0));
    assert_eq!(seats.map(|seat| tonight.average(seat)), [181, 150, 110].map(Some));
    assert_eq!(seats.map(|seat| tonight.handicap(seat)), [35, 63, 99]);

    let overridden = tonight.book(&name("B")).with_typed("230".parse().ok());
    edit(&mut tonight, Edit::SetAverage(name("B"), overridden));
    assert_eq!(tonight.handicap(seats[1]), 0);
    tonight.league.handicap.as_mut().unwrap().negative = true;
    assert_eq!(tonight.handicap(seats[1]), -9);
}

#[test]
fn an_average_leaves_out_other_formats_and_earlier_seasons() {
    let night = |day, row| on_tuesdays(on(day, vec![team("", &[row])]));
    let (mut long_ago, mut no_tap) = (night(1, "A: =290"), night(3, "A: =280"));
    long_ago.date = Some(jiff::civil::date(2025, 4, 22));
    edit(&mut no_tap, Edit::Rescore(seat(0, 0, 0), Scoring::NoTap(NoTap::Nine)));
    let library = [long_ago, no_tap, night(10, "A: =150")];
    assert_eq!(looked_up(&night(17, "A"), "A", &library).average(), Some(150));
}

#[test]
fn absences_and_vacancies_count_for_the_team() {
    let series = with_handicap(open_play(&["A: absent", "B: vacant"]), &[("A", "181")]);
    let totals = series.team_totals(US, GameNumber::FIRST);
    assert_eq!((totals.scratch, totals.handicap), (171 + 120, 35 + 90));
}

#[test]
fn points_go_to_games_and_totals_and_ties_halve_them() {
    let mut series =
        on(17, vec![team("Us", &["A: =200 | =150 | X"]), team("Them", &["B: =180 | =150 | =199"])]);
    series.league.team_points.game = 3;
    series.league.team_points.series = 2;
    assert_eq!(points(&series), ["4.5", "1.5"]);
    edit(&mut series, Edit::Total(seat(0, 0, 2), Score::clamped(190)));
    assert_eq!(points(&series), ["6.5", "4.5"]);
}

#[test]
fn an_extra_game_is_outside_the_match() {
    let mut series =
        on(17, vec![team("Us", &["A: =200 | =100"]), team("Them", &["B: =190 | =200"])]);
    series.league.games = 1.try_into().ok();
    let result = series.result().unwrap();
    assert_eq!((result.total.lead(), result.games.len(), result.progress), (10, 1, Progress::Over));
    assert_eq!(points(&series), ["2", "0"]);
}

#[test]
fn a_match_with_a_gap_is_not_over() {
    let series =
        on(17, vec![team("Us", &["A: =100"]), team("Them", &["B: X ?? X X X X X X X XXX"])]);
    assert_eq!(series.progress(), Progress::Gap(seat(1, 0, 0), from_frame(2)));
    assert_eq!(points(&series), ["0", "0"]);
}

#[test]
fn the_last_bowler_is_told_what_wins() {
    let against = |theirs: &str| {
        let ours = team("Us", &["A: =100", "B: 9- 9- 9- 9- 9- 9- 9- 9- 9-"]);
        let series = on(17, vec![ours, team("Them", &[&format!("C: {theirs}")])]);
        series.prospect(US, GameNumber::FIRST).map(|prospect| prospect.to_string())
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
    started.take_turn(seat(1, 0, 0));
    assert_eq!(started.next_on(Side::Right), Some(seat(1, 1, 0)), "D keeps the claim");

    let apart = on(17, vec![team("Us", &["A: X", "B"]), team("Them", &["C: X X", "D: X X"])]);
    assert_eq!(apart.next_on(Side::Right), Some(seat(1, 0, 0)), "C is up, and A is not");
}

#[test]
fn a_frame_moves_to_the_row_it_belongs_on() {
    let mut series = open_play(&["A: X 72 9/", "B"]);
    edit(&mut series, Edit::MoveFrame(seat(0, 0, 0), frame(2), seat(0, 1, 0)));
    assert_eq!(rows(&series), ["A: X 9/", "B: 72"]);
    edit(&mut series, Edit::MoveFrame(seat(0, 0, 0), frame(1), seat(0, 1, 0)));
    assert_eq!(rows(&series), ["A: 72 9/", "B: X"]);
}

#[test]
fn a_frame_takes_its_note_and_its_change_of_ball_but_not_its_bowlers_own() {
    let (a, b) = (seat(0, 0, 0), seat(0, 1, 0));
    let mut series = open_play(&["A: X 72", "B: X"]);
    for (seat, from, ball) in [(a, 1, "Red"), (a, 2, "Green"), (b, 1, "Blue")] {
        edit(&mut series, Edit::Equip(seat, from_frame(from), Bag::of(name(ball))));
    }
    let frames = [(frame(2), Note::new("Stone").unwrap())].into();
    edit(&mut series, Edit::Annotate(a, Notes { game: None, frames }));
    for moving in [Edit::MoveFrame(a, frame(2), b), Edit::ShiftFrames(a, frame(1), Shift::Down)] {
        let mut series = series.clone();
        edit(&mut series, moving);
        assert_eq!(
            [a, b].map(|seat| listed(series[seat].ball_names(), " ")),
            ["Red", "Blue Green"]
        );
        assert_eq!([a, b].map(|seat| listed(series[seat].notes.frames.keys(), "")), ["", "2"]);
    }
}

#[test]
fn a_run_of_frames_moves_by_a_row_and_back() {
    let before = ["A: 11 44", "B: 22 5", "C: absent", "D: 33"];
    let mut series = open_play(&before);
    edit(&mut series, Edit::ShiftFrames(seat(0, 1, 0), frame(1), Shift::Down));
    assert_eq!(rows(&series), ["A: 11 33", "B: ?? 44", "C: absent", "D: 22 5"]);
    assert_eq!(series.up(US), seat(0, 3, 0));
    edit(&mut series, Edit::ShiftFrames(seat(0, 3, 0), frame(1), Shift::Up));
    assert_eq!(rows(&series), before);
}

#[test]
fn moved_frames_pass_over_one_who_left_and_lose_no_throw() {
    let mut series = open_play(&["A: X 11", "B: X", "C: X 22"]);
    edit(&mut series, Edit::GoHome(seat(0, 1, 0)));
    edit(&mut series, Edit::ShiftFrames(seat(0, 0, 0), frame(2), Shift::Down));
    assert_eq!(rows(&series), ["A: X ?? 22", "B: X", "C: X 11"]);

    let mut series = open_play(&["A: X X X X X X X X X XXX", "B: X X X X X X X X X"]);
    let shift = Edit::ShiftFrames(seat(0, 0, 0), frame(10), Shift::Up);
    assert_eq!(series.apply(shift), Err(EditError::WouldNotFit));
}

#[test]
fn a_substitute_shares_the_handicap_by_frames_and_owns_the_next_game() {
    let mut series = with_handicap(open_play(&["A: X"]), &[("A", "120"), ("S", "210")]);
    edit(&mut series, Edit::Substitute(seat(0, 0, 0), from_frame(2), name("S")));
    edit(&mut series, Edit::StartGame(US));
    assert_eq!([0, 1].map(|game| series.bowler(seat(0, 0, game)).as_str()), ["A", "S"]);
    assert_eq!([0, 1].map(|game| series.handicap(seat(0, 0, game))), [17, 9]);
}

#[test]
fn a_baker_substitute_takes_a_place_in_the_order_and_keeps_it() {
    let averages = [("A", "200"), ("B", "110"), ("C", "200"), ("S", "200")];
    let mut series = with_handicap(as_baker(on(17, vec![team("Us", &["A", "B", "C"])])), &averages);
    let throwers = |series: &Series, game| {
        listed(
            FrameNumber::all().map(|own| series.thrower(seat(0, 0, game), Place::first_in(own))),
            "",
        )
    };
    assert_eq!((series.handicap(seat(0, 0, 0)), series.handicap_is_provisional()), (45, false));
    edit(&mut series, Edit::Substitute(seat(0, 0, 0), from_frame(5), name("S")));
    edit(&mut series, Edit::StartGame(US));
    assert_eq!([0, 1].map(|game| throwers(&series, game)), ["ABCASCASCA", "ASCASCASCA"]);
    assert_eq!([0, 1].map(|game| series.handicap(seat(0, 0, game))), [(4 * 45 + 6 * 18) / 10, 18]);
    assert_eq!(series.bowler(seat(0, 0, 0)).as_str(), "Us");
}

#[test]
fn a_baker_order_is_found_from_who_had_each_frame() {
    for (frames, order, substitutes) in [
        ("ABCDEABCDE", "ABCDE", ""),
        ("ABCASCASCA", "ABC", "S"),
        ("ABCDEABCDS", "ABCDE", "S"),
        ("ABCDEEDCBA", "ABCDEEDCB", ""),
    ] {
        let names: [_; 10] = std::array::from_fn(|at| name(&frames[at..=at]));
        let throwers = Throwers::baker_from_frames(&names);
        assert_eq!(
            [listed(throwers.order(), ""), listed(throwers.takeovers(), "")],
            [order, substitutes]
        );
        assert!(
            FrameNumber::all()
                .all(|own| throwers.at(Place::first_in(own)) == Some(&names[own.index()]))
        );
    }
}

#[test]
fn a_baker_order_grows_only_before_it_has_gone_round_or_between_games() {
    let mut series = as_baker(open_play(&["A", "B"]));
    strikes(&mut series, 3);
    assert_eq!(series.apply(Edit::Join(seat(0, 0, 0), name("C"))), Err(EditError::BakerUnderWay));
    strikes(&mut series, 9);
    edit(&mut series, Edit::Join(seat(0, 0, 1), name("C")));
    assert_eq!([0, 1].map(|game| series[seat(0, 0, game)].throwers.order().len()), [2, 3]);
}

#[test]
fn each_game_has_its_own_order_and_the_next_follows_it() {
    let mut series = open_play(&["A: =100", "B: =100", "C: =100"]);
    edit(&mut series, Edit::BowlEarlier(seat(0, 1, 1)));
    strikes(&mut series, 1);
    edit(&mut series, Edit::StartGame(US));
    assert_eq!([0, 1, 2].map(|game| order(&series, game)), ["ABC", "BAC", "BAC"]);
    assert_eq!(rows(&series)[1], "B: total 100 | X |");
}

#[test]
fn a_bowler_who_is_withdrawn_keeps_an_earlier_absence() {
    let mut series =
        on(17, vec![team("Us", &["A: =100", "B: absent"]), team("Them", &["C: =200"])]);
    edit(&mut series, Edit::Withdraw(seat(0, 1, 1)));
    assert_eq!(rows(&series)[1], "B: absent | sitting out");
    assert_eq!(series.contest(GameNumber::FIRST).leader(), Some(US));
}

#[test]
fn two_people_need_two_names() {
    let mut series = on(17, vec![team("Us", &["Mike: X", "Al"]), team("Them", &["Bo"])]);
    let mut set_up = series.set_up();
    set_up.teams[1].places.push(Some(Entrant::new(name("MIKE"))));
    for edit in [
        Edit::SetUp(set_up.into()),
        Edit::Join(seat(1, 0, 0), name("mike")),
        Edit::Substitute(seat(1, 0, 0), Place::START, name("Mike")),
        Edit::Rename { from: name("Bo"), to: name("Mike") },
    ] {
        assert!(matches!(series.apply(edit), Err(EditError::SameName(_))));
    }
    edit(&mut series, Edit::Join(seat(1, 0, 0), name("Vacant")));
    edit(&mut series, Edit::Join(seat(1, 0, 0), name("Vacant")));
    assert_eq!(rows(&series)[3..], ["Vacant: vacant", "Vacant: vacant"]);
}

#[test]
fn a_substitute_who_goes_home_is_scored_by_their_own_average() {
    let mut series = with_handicap(open_play(&["A: --"]), &[("A", "120"), ("S", "210")]);
    edit(&mut series, Edit::Substitute(seat(0, 0, 0), from_frame(2), name("S")));
    edit(&mut series, Edit::GoHome(seat(0, 0, 0)));
    assert_eq!(series.totals(seat(0, 0, 0)).scratch, 9 * 200 / 10);
}

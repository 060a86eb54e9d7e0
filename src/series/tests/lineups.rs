//! Substitutes, Baker orders, and changes to the lineup.

use super::*;

#[test]
fn a_substitute_shares_the_handicap_by_frames_and_owns_the_next_game() {
    let mut series = with_handicap(open_play(&["A: X"]), &[("A", "120"), ("S", "210")]);
    apply(
        &mut series,
        Edit::Substitute { seat: seat(0, 0, 0), place: from_frame(2), bowler: name("S") },
    );
    apply(&mut series, Edit::StartGame(US));
    assert_eq!([0, 1].map(|game| series.bowler(seat(0, 0, game)).as_str()), ["A", "S"]);
    assert_eq!([0, 1].map(|game| series.handicap(seat(0, 0, game))), [17, 9]);
}

/// Returns who starts each frame of one game of the first row, as in `ABCABCABCA`.
fn throwers(series: &Series, game: usize) -> String {
    let places = FrameNumber::all().map(Place::first_in);
    join(places.map(|place| series.thrower(seat(0, 0, game), place)), "")
}

#[test]
fn a_baker_substitute_takes_a_place_in_the_order_and_keeps_it() {
    let averages = [("A", "200"), ("B", "110"), ("C", "200"), ("S", "200")];
    let mut series = with_handicap(as_baker(on(17, vec![team("Us", &["A", "B", "C"])])), &averages);
    assert_eq!((series.handicap(seat(0, 0, 0)), series.handicap_is_provisional()), (45, false));
    apply(
        &mut series,
        Edit::Substitute { seat: seat(0, 0, 0), place: from_frame(5), bowler: name("S") },
    );
    apply(&mut series, Edit::StartGame(US));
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
        let names: [_; 10] = std::array::from_fn(|index| name(&frames[index..=index]));
        let throwers = Throwers::baker_from_frames(&names);
        assert_eq!(
            [join(throwers.order(), ""), join(throwers.takeovers(), "")],
            [order, substitutes]
        );
        for frame in FrameNumber::all() {
            assert_eq!(throwers.at(Place::first_in(frame)), Some(&names[frame.index()]));
        }
    }
}

#[test]
fn a_baker_order_grows_only_before_it_has_gone_round_or_between_games() {
    let mut series = as_baker(open_play(&["A", "B"]));
    bowl_strikes(&mut series, 3);
    assert_eq!(
        series.apply(Edit::Join { seat: seat(0, 0, 0), bowler: name("C") }),
        Err(EditError::BakerUnderWay)
    );
    bowl_strikes(&mut series, 9);
    apply(&mut series, Edit::Join { seat: seat(0, 0, 1), bowler: name("C") });
    assert_eq!([0, 1].map(|game| series[seat(0, 0, game)].throwers.order().len()), [2, 3]);
}

#[test]
fn each_game_has_its_own_order_and_the_next_follows_it() {
    let mut series = open_play(&["A: =100", "B: =100", "C: =100"]);
    apply(&mut series, Edit::BowlEarlier(seat(0, 1, 1)));
    bowl_strikes(&mut series, 1);
    apply(&mut series, Edit::StartGame(US));
    assert_eq!([0, 1, 2].map(|game| order(&series, game)), ["ABC", "BAC", "BAC"]);
    assert_eq!(rows(&series)[1], "B: total 100 | X |");
}

#[test]
fn a_bowler_who_is_withdrawn_keeps_an_earlier_absence() {
    let mut series =
        on(17, vec![team("Us", &["A: =100", "B: absent"]), team("Them", &["C: =200"])]);
    apply(&mut series, Edit::Withdraw(seat(0, 1, 1)));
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
        Edit::Join { seat: seat(1, 0, 0), bowler: name("mike") },
        Edit::Substitute { seat: seat(1, 0, 0), place: Place::START, bowler: name("Mike") },
        Edit::Rename { from: name("Bo"), to: name("Mike") },
    ] {
        assert!(matches!(series.apply(edit), Err(EditError::SameName(_))));
    }
    apply(&mut series, Edit::Join { seat: seat(1, 0, 0), bowler: name("Vacant") });
    apply(&mut series, Edit::Join { seat: seat(1, 0, 0), bowler: name("Vacant") });
    assert_eq!(rows(&series)[3..], ["Vacant: vacant", "Vacant: vacant"]);
}

#[test]
fn a_substitute_who_goes_home_is_scored_by_their_own_average() {
    let mut series = with_handicap(open_play(&["A: --"]), &[("A", "120"), ("S", "210")]);
    apply(
        &mut series,
        Edit::Substitute { seat: seat(0, 0, 0), place: from_frame(2), bowler: name("S") },
    );
    apply(&mut series, Edit::GoHome(seat(0, 0, 0)));
    assert_eq!(series.totals(seat(0, 0, 0)).scratch, 9 * 200 / 10);
}

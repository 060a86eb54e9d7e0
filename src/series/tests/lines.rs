//! Which line holds for a throw, and for a spare.

use super::*;

fn note(series: &mut Series, seat: Seat, frame_number: u8, boards: &str) {
    let place = from_frame(frame_number);
    entry_at(series, seat).lines.insert(place, boards.parse().unwrap());
}

/// Writes the lines of a game's first six frames, with `?` for one that is not known.
fn lines(series: &Series, seat: Seat) -> String {
    let lines = (1..=6).map(|number| series.line_at(seat, from_frame(number)));
    join(lines.map(|line| line.map_or("?".into(), |boards| boards.to_string())), " ")
}

fn on_a_pair(rows: &[&str]) -> Series {
    let mut series = open_play(rows);
    series.details_mut().lanes = "7-8".parse().ok();
    series
}

#[test]
fn on_one_lane_a_line_holds_until_it_is_moved_and_into_the_next_game() {
    let mut series = open_play(&["A: X X X X | X | absent", "B: X | X | X"]);
    note(&mut series, seat(0, 0, 0), 2, "20 10");
    note(&mut series, seat(0, 0, 0), 4, "22 11");
    assert_eq!(lines(&series, seat(0, 0, 0)), "? 20/10 20/10 22/11 22/11 22/11");
    assert_eq!(series.lines_in_game(seat(0, 0, 1)), [(Place::START, "22 11".parse().unwrap())]);
    assert_eq!(series.lines_in_game(seat(0, 0, 2)), []);
    assert_eq!(lines(&series, seat(0, 1, 0)), "? ? ? ? ? ?");
}

#[test]
fn each_lane_of_a_pair_keeps_its_own_line() {
    let mut series = on_a_pair(&["A: X X X X X | X"]);
    note(&mut series, seat(0, 0, 0), 1, "20 10");
    note(&mut series, seat(0, 0, 0), 3, "22 11");
    assert_eq!(lines(&series, seat(0, 0, 0)), "20/10 20/10 22/11 20/10 22/11 20/10");
    assert_eq!(lines(&series, seat(0, 0, 1)), "20/10 22/11 20/10 22/11 20/10 22/11");
    let night = series.night_on_lanes(&name("A"));
    let summaries =
        night.iter().map(|lane| format!("{} to {}", lane.began.boards, lane.ended.boards));
    assert_eq!(join(summaries, ", "), "20/10 to 22/11, 20/10 to 20/10");
}

#[test]
fn a_substitute_does_not_take_over_a_line() {
    let mut series = open_play(&["A: X X"]);
    note(&mut series, seat(0, 0, 0), 1, "20 10");
    note(&mut series, seat(0, 0, 0), 3, "22 11");
    series.set_substitute(seat(0, 0, 0), from_frame(3), &name("S"));
    note(&mut series, seat(0, 0, 0), 5, "30 15");
    assert_eq!(lines(&series, seat(0, 0, 0)), "20/10 20/10 ? ? 30/15 30/15");
}

#[test]
fn each_baker_bowler_has_their_own_line_and_in_college_one_lane() {
    let mut series = on_a_pair(&["Owls: X X X X"]);
    let order = ["A", "B", "C"].map(name).to_vec();
    entry_at(&mut series, seat(0, 0, 0)).throwers = Throwers::new(order, InGameChanges::default());
    note(&mut series, seat(0, 0, 0), 1, "20 10");
    note(&mut series, seat(0, 0, 0), 2, "30 15");
    assert_eq!(lines(&series, seat(0, 0, 0)), "20/10 30/15 ? 20/10 30/15 ?");

    let lanes = |series: &Series, game| {
        join((1..=4).map(|number| series.lane(seat(0, 0, game), frame(number)).unwrap()), "")
    };
    assert_eq!(lanes(&series, 0), "7878");
    series.league_mut().baker_keeps_lane = true;
    assert_eq!([lanes(&series, 0), lanes(&series, 1)], ["7777", "8888"]);
    entry_at(&mut series, seat(0, 0, 0)).throwers = Throwers::default();
    assert_eq!(lanes(&series, 0), "7878", "the rule is only for Baker games");
}

#[test]
fn a_line_stays_with_its_bowler_when_a_frame_is_moved() {
    let mut series = open_play(&["A: X X 9/ X", "B: X"]);
    note(&mut series, seat(0, 0, 0), 3, "20 10");
    note(&mut series, seat(0, 0, 0), 5, "22 11");
    let edit = Edit::MoveFrame { from: seat(0, 0, 0), frame: frame(3), to: seat(0, 1, 0) };
    apply(&mut series, edit);
    assert_eq!(rows(&series), ["A: X X X", "B: X 9/"]);
    assert_eq!(lines(&series, seat(0, 0, 0)), "? ? 20/10 22/11 22/11 22/11");
    assert_eq!(lines(&series, seat(0, 1, 0)), "? ? ? ? ? ?");
}

#[test]
fn a_leave_has_its_own_line_or_else_that_of_its_column() {
    let mut book = SpareBook::default();
    for (key, boards) in [
        (SpareKey::Column(SpareColumn::Three), "28 14"),
        (SpareKey::Column(SpareColumn::HeadPin), "20 10"),
        (SpareKey::Leave("3-6-10".parse().unwrap()), "32 17"),
    ] {
        book.lines.insert(key, SpareLine { boards: boards.parse().unwrap(), ball: None });
    }
    for (leave, expected) in [
        ("3", Some("28/14")),
        ("9", Some("28/14")),
        ("3-6", Some("28/14")),
        ("3-6-10", Some("32/17")),
        ("1-2-4", Some("20/10")),
        ("10", None),
        ("3-10", None),
        ("1-2-10", None),
    ] {
        let line = book.line_for(leave.parse().unwrap());
        assert_eq!(line.map(|line| line.boards.to_string()).as_deref(), expected, "{leave}");
    }
}

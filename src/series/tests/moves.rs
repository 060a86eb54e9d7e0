//! Moving frames from row to row.

use super::*;

#[test]
fn a_frame_moves_to_the_row_it_belongs_on() {
    let mut series = open_play(&["A: X 72 9/", "B"]);
    apply(&mut series, Edit::MoveFrame { from: seat(0, 0, 0), frame: frame(2), to: seat(0, 1, 0) });
    assert_eq!(rows(&series), ["A: X 9/", "B: 72"]);
    apply(&mut series, Edit::MoveFrame { from: seat(0, 0, 0), frame: frame(1), to: seat(0, 1, 0) });
    assert_eq!(rows(&series), ["A: 72 9/", "B: X"]);
}

#[test]
fn a_frame_takes_its_note_and_its_change_of_ball_but_not_its_bowlers_own() {
    let seat_a = seat(0, 0, 0);
    let seat_b = seat(0, 1, 0);
    let mut series = open_play(&["A: X 72", "B: X"]);
    for (seat, from, ball) in [(seat_a, 1, "Red"), (seat_a, 2, "Green"), (seat_b, 1, "Blue")] {
        apply(&mut series, Edit::Equip { seat, place: from_frame(from), bag: Bag::of(name(ball)) });
    }
    let frames = [(frame(2), Note::new("Stone").unwrap())].into();
    apply(&mut series, Edit::Annotate { seat: seat_a, notes: Notes { game: None, frames } });
    for moving in [
        Edit::MoveFrame { from: seat_a, frame: frame(2), to: seat_b },
        Edit::ShiftFrames { from: seat_a, frame: frame(1), shift: Shift::Down },
    ] {
        let mut series = series.clone();
        apply(&mut series, moving);
        assert_eq!(
            [seat_a, seat_b].map(|seat| join(series[seat].ball_names(), " ")),
            ["Red", "Blue Green"]
        );
        assert_eq!(
            [seat_a, seat_b].map(|seat| join(series[seat].notes.frames.keys(), "")),
            ["", "2"]
        );
    }
}

#[test]
fn a_run_of_frames_moves_by_a_row_and_back() {
    let before = ["A: 11 44", "B: 22 5", "C: absent", "D: 33"];
    let mut series = open_play(&before);
    apply(
        &mut series,
        Edit::ShiftFrames { from: seat(0, 1, 0), frame: frame(1), shift: Shift::Down },
    );
    assert_eq!(rows(&series), ["A: 11 33", "B: ?? 44", "C: absent", "D: 22 5"]);
    assert_eq!(series.seat_up(US), seat(0, 3, 0));
    apply(
        &mut series,
        Edit::ShiftFrames { from: seat(0, 3, 0), frame: frame(1), shift: Shift::Up },
    );
    assert_eq!(rows(&series), before);
}

#[test]
fn moved_frames_pass_over_one_who_left_and_lose_no_throw() {
    let mut series = open_play(&["A: X 11", "B: X", "C: X 22"]);
    apply(&mut series, Edit::GoHome(seat(0, 1, 0)));
    apply(
        &mut series,
        Edit::ShiftFrames { from: seat(0, 0, 0), frame: frame(2), shift: Shift::Down },
    );
    assert_eq!(rows(&series), ["A: X ?? 22", "B: X", "C: X 11"]);

    let mut series = open_play(&["A: X X X X X X X X X XXX", "B: X X X X X X X X X"]);
    let shift = Edit::ShiftFrames { from: seat(0, 0, 0), frame: frame(10), shift: Shift::Up };
    assert_eq!(series.apply(shift), Err(EditError::WouldNotFit));
}

//! Which lane a frame is on, and who is next on it.

use super::*;

fn lane_number(series: &Series, seat: Seat, frame_number: u8) -> u16 {
    series.lane(seat, frame(frame_number)).unwrap().get()
}

#[test]
fn teams_swap_lanes_each_frame_and_start_where_they_ended() {
    let mut series = on(17, vec![team("Us", &["A: | "]), team("Them", &["B: | "])]);
    series.details_mut().lanes = "7-8".parse().ok();
    assert_eq!(lane_number(&series, seat(0, 0, 0), 1), 7);
    assert_eq!(lane_number(&series, seat(0, 0, 0), 2), 8);
    assert_eq!(lane_number(&series, seat(0, 0, 0), 10), 8);
    assert_eq!(lane_number(&series, seat(0, 0, 1), 1), 8);
    assert_eq!(lane_number(&series, seat(1, 0, 0), 1), 8);
    assert_eq!(lane_number(&series, seat(1, 0, 1), 1), 7);
}

#[test]
fn a_lane_belongs_to_whoever_is_furthest_behind_on_it() {
    let series = on(17, vec![team("Us", &["A: X", "B: X"]), team("Them", &["C: X", "D"])]);
    assert_eq!(series.next_on_lane(Side::Right), Some(seat(1, 1, 0)), "D has yet to bowl frame 1");
    assert_eq!(series.next_on_lane(Side::Left), Some(seat(1, 0, 0)), "C can start frame 2");

    let mut started = series.clone();
    started.give_turn_to(seat(1, 0, 0));
    assert_eq!(started.next_on_lane(Side::Right), Some(seat(1, 1, 0)), "D keeps the claim");

    let apart = on(17, vec![team("Us", &["A: X", "B"]), team("Them", &["C: X X", "D: X X"])]);
    assert_eq!(apart.next_on_lane(Side::Right), Some(seat(1, 0, 0)), "C is up, and A is not");
}

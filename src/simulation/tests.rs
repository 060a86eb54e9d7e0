//! Tests of the simulation against geometry, momentum and symmetry.

use super::*;
use crate::rules::{Pin, Pins};

/// A path that runs parallel to the boards.
fn straight(across: f64) -> BallPath {
    BallPath { at_foul_line: across, through: LanePoint { across, along: 2.0 * ROW_SPACING } }
}

/// The left and right ends of each band that makes a leave, from the middle of the foul line.
fn bands(leave: &str) -> Vec<[f64; 2]> {
    let bands = straight(0.0).bands_that_make(leave.parse().unwrap());
    bands.iter().map(|band| [*band.start(), *band.end()]).collect()
}

#[track_caller]
fn assert_only_band(leave: &str, [left, right]: [f64; 2]) {
    let found = bands(leave);
    assert_eq!(found.len(), 1, "{found:?}");
    let [found_left, found_right] = found[0];
    assert!((found_left - left).abs() < 0.15, "{found:?}");
    assert!((found_right - right).abs() < 0.15, "{found:?}");
}

#[test]
fn a_lone_pin_falls_to_any_ball_that_touches_it_from_the_lane() {
    let reach = BALL_RADIUS + PIN_RADIUS;
    assert_only_band("5", [-reach, reach]);
    let [_, right_end] = bands("10")[0];
    assert!((right_end - HALF_LANE_WIDTH).abs() < 0.5);
    assert!(bands("7-10").is_empty());
    assert_eq!(Roll::simulate(Pin::TEN.into(), straight(HALF_LANE_WIDTH + 0.1)).first_hit(), None);
}

#[test]
fn a_full_hit_keeps_momentum_and_rebounds_as_pins_do() {
    let roll = Roll::simulate(Pin::HEAD.into(), straight(0.0));
    let hit = roll.first_hit().unwrap();
    let speeds: Vec<_> = roll
        .discs_at(hit + 1.0)
        .zip(roll.discs_at(hit))
        .map(|(later, earlier)| (later.centre - earlier.centre).along)
        .collect();
    let ball_speed = speeds[0];
    let pin_speed = speeds[1];
    assert!((15.0 * ball_speed + 3.5 * pin_speed - 15.0 * 300.0).abs() < 1e-6);
    assert!((pin_speed - ball_speed - 0.67 * 300.0).abs() < 1e-6);
}

#[test]
fn a_thin_hit_sends_the_pin_the_other_way() {
    assert!(matches!(bands("5-7")[..], [[left, _]] if left > 3.0));
    assert!(matches!(bands("5-10")[..], [[_, right]] if right < -3.0));
}

#[test]
fn every_leave_falls_as_its_mirror_image_does() {
    for leave in Pins::leaves() {
        for across in [-7.3, 2.9, 16.1] {
            let standing = Roll::simulate(leave, straight(across)).standing();
            let standing_in_mirror = Roll::simulate(leave.mirrored(), straight(-across)).standing();
            assert_eq!(standing, standing_in_mirror.mirrored(), "{leave}");
        }
    }
}

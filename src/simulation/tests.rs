use super::*;
use crate::rules::{Pin, Pins};

fn straight(across: f64) -> Line {
    Line { at_foul_line: across, through: Point { across, along: 2.0 * ROW } }
}

fn bands(leave: &str) -> Vec<[f64; 2]> {
    straight(0.0)
        .bands(leave.parse().unwrap())
        .into_iter()
        .map(|band| band.into_inner().into())
        .collect()
}

#[track_caller]
fn assert_band(leave: &str, expected: [f64; 2]) {
    let found = bands(leave);
    assert!(
        found.len() == 1 && (0..2).all(|end| (found[0][end] - expected[end]).abs() < 0.15),
        "{found:?}"
    );
}

#[test]
fn a_lone_pin_falls_to_any_ball_that_touches_it_from_the_lane() {
    let reach = BALL_RADIUS + PIN_RADIUS;
    assert_band("5", [-reach, reach]);
    assert!((bands("10")[0][1] - HALF_LANE).abs() < 0.5);
    assert!(bands("7-10").is_empty());
    assert_eq!(Roll::of(Pin::TEN.into(), straight(HALF_LANE + 0.1)).first_hit(), None);
}

#[test]
fn a_full_hit_keeps_momentum_and_rebounds_as_pins_do() {
    let roll = Roll::of(Pin::HEAD.into(), straight(0.0));
    let hit = roll.first_hit().unwrap();
    let speeds = Vec::from_iter(
        roll.at(hit + 1.0)
            .zip(roll.at(hit))
            .map(|(later, then)| (later.centre - then.centre).along),
    );
    assert!((15.0 * speeds[0] + 3.5 * speeds[1] - 15.0 * 300.0).abs() < 1e-6);
    assert!((speeds[1] - speeds[0] - 0.67 * 300.0).abs() < 1e-6);
}

#[test]
fn a_thin_hit_sends_the_pin_the_other_way() {
    assert!(matches!(bands("5-7")[..], [[from, _]] if from > 3.0));
    assert!(matches!(bands("5-10")[..], [[_, to]] if to < -3.0));
}

#[test]
fn every_leave_falls_as_its_mirror_image_does() {
    for (leave, across) in
        Pins::leaves().flat_map(|leave| [-7.3, 2.9, 16.1].map(|across| (leave, across)))
    {
        let mirrored = Roll::of(leave.mirrored(), straight(-across)).standing();
        assert_eq!(Roll::of(leave, straight(across)).standing(), mirrored.mirrored(), "{leave}");
    }
}

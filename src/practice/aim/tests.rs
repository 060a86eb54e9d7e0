//! Tests of the advice against the shots that bowlers are taught.

use super::Aim;
use crate::{rules::Pins, series::Hand, simulation::LanePoint};

fn aim(leave: &str, hand: Hand) -> Aim {
    Aim::at(leave.parse().unwrap(), hand)
}

fn advice(leave: &str, hand: Hand) -> String {
    aim(leave, hand).instructions(hand).join(" ")
}

#[test]
fn well_known_leaves_have_their_well_known_shots() {
    for (leaves, shot) in [
        ("10", "full on the 10"),
        ("2-8", "full on the 2"),
        ("3-6-10 3-6-9-10 3-5-6-9", "between the 3 and 6"),
        ("2-4-5-8 2-4-5", "between the 2 and 5"),
        ("1-2-4-7 1-2-7 1-2-8", "between the 1 and 2"),
        ("1-3-6-10 1-2-3", "between the 1 and 3"),
        ("3-10 9-10", "at the missing 6"),
        ("3-9-10", "half on the right of the 3"),
        ("7-8-10", "the 7-8, for the count"),
        ("2-7 7-8", "at the missing 4"),
        ("4-5 4-5-7", "at the missing 2"),
        ("5-7", "thin on the right of the 5"),
        ("4-9 4-7-10", "thin on the left of the 4"),
        ("1-2-10 1-2-4-10 1-2-4-6-10", "thin on the left of the 1"),
        ("1-2-9 1-9 1-6", "at the missing 3"),
        ("3-7-10 3-6-7-10", "thin on the right of the 3"),
        ("7-10", "the 7, for the count"),
        ("4-6", "the 4, for the count"),
        ("4-6-7-10", "the 4-7, for the count"),
        ("4-6-7-9-10", "the 6-9-10, for the count"),
        ("5-7-10", "the 5, for the count"),
    ] {
        for leave in leaves.split(' ') {
            assert_eq!(aim(leave, Hand::Right).to_string(), shot, "{leave}");
        }
    }
}

#[test]
fn a_picket_fence_is_the_pocket_for_one_hand_and_a_crossover_for_the_other() {
    assert_eq!(
        advice("1-2-4-7", Hand::Right),
        "Hit it between the 1 and 2, crossing over. By the 3-6-9 system, move your feet 3 boards right."
    );
    assert_eq!(
        advice("1-2-4-7", Hand::Left),
        "Hit it between the 1 and 2, on your pocket side. By the 3-6-9 system, stay on your strike line."
    );
    for (leave, foot_move) in
        [("5-7", "2 boards left."), ("6-7-10", "8 boards left."), ("1-2-10", "5 boards right.")]
    {
        assert!(advice(leave, Hand::Right).ends_with(foot_move), "{leave}");
    }
    assert!(advice("1-3-6-10", Hand::Left).ends_with("3 boards left."));
}

#[test]
fn every_shot_meets_a_pin() {
    for leave in Pins::leaves() {
        let across = Aim::at(leave, Hand::Right).arrival_point(Hand::Right).across;
        assert!(
            leave.iter().any(|pin| (LanePoint::of_pin(pin).across - across).abs() <= 6.0),
            "{leave}"
        );
    }
}

//! Choosing how to hit a leave, and finding the point on the deck that the choice means.

use std::cmp::{Ordering, Reverse};

use super::target::{Aim, columns_right_of};
use crate::{
    rules::{Pin, Pins},
    series::{Hand, Side},
    simulation::LanePoint,
};

/// A thin hit has the ball's centre this many inches to the side of the pin's.
const THIN_OFFSET: f64 = 5.0;
/// A half hit has the ball's centre this many inches to the side of the pin's.
const HALF_OFFSET: f64 = 2.5;
/// After a thin hit, the ball itself can take a pin that is fewer columns away than this.
const BALL_REACH: u8 = 3;

impl Aim {
    /// How a bowler of this hand should hit a leave. An empty deck has the aim of a full one.
    pub fn at(leave: Pins, hand: Hand) -> Aim {
        let front_pins: Vec<_> = leave.front().iter().collect();
        let [first, ref other_front_pins @ ..] = front_pins[..] else {
            return Aim::at(Pins::ALL, hand);
        };
        let diagonal = pin_diagonally_behind(first, leave, hand);
        if other_front_pins.is_empty() {
            return match diagonal {
                Some(behind) => Aim::Between { front: first, behind },
                None => Aim::Full(first),
            };
        }
        // A washout that lies all on one side of the head pin is hit as if it had no gap.
        if let Some(behind) = diagonal
            && first == Pin::HEAD
            && has_nothing_across(leave, first, behind)
        {
            return Aim::Between { front: first, behind };
        }

        let spare_shot =
            fit_between(leave, &front_pins).or_else(|| slide_across(first, other_front_pins));
        let Some(aim) = spare_shot else { return Aim::Count(best_count(leave, hand)) };
        let has_a_sleeper = leave.iter().any(|pin| pin != first && pin.column() == first.column());
        let stands_ahead_of_the_rest = other_front_pins[0].row() > first.row();
        if has_a_sleeper && stands_ahead_of_the_rest {
            let is_left = aim.arrival_point(hand).across < LanePoint::of_pin(first).across;
            Aim::Half { pin: first, side: if is_left { Side::Left } else { Side::Right } }
        } else {
            aim
        }
    }

    /// The pin that the ball comes up to, which may be one that has fallen.
    pub(super) fn target_pin(self, hand: Hand) -> Pin {
        match self {
            Aim::Full(pin)
            | Aim::Missing(pin)
            | Aim::Between { front: pin, .. }
            | Aim::Half { pin, .. }
            | Aim::Thin { pin, .. } => pin,
            Aim::Count(pins) => Aim::at(pins, hand).target_pin(hand),
        }
    }

    /// Where the ball's centre is headed, level with the pin that it comes up to.
    pub fn arrival_point(self, hand: Hand) -> LanePoint {
        let spot = LanePoint::of_pin(self.target_pin(hand));
        let across = match self {
            Aim::Full(_) | Aim::Missing(_) => spot.across,
            Aim::Between { behind, .. } => spot.across.midpoint(LanePoint::of_pin(behind).across),
            Aim::Thin { pin, far } => {
                let away_from_far_pin = f64::from(columns_right_of(far, pin).signum());
                spot.across + THIN_OFFSET * away_from_far_pin
            }
            Aim::Half { side: Side::Left, .. } => spot.across - HALF_OFFSET,
            Aim::Half { side: Side::Right, .. } => spot.across + HALF_OFFSET,
            Aim::Count(pins) => Aim::at(pins, hand).arrival_point(hand).across,
        };
        LanePoint { across, ..spot }
    }
}

/// The side of the head pin that a hand's strike ball meets.
pub(super) fn pocket_side(hand: Hand) -> Side {
    if hand == Hand::Right { Side::Right } else { Side::Left }
}

/// The side of `origin` that `pin` stands on, or `None` if they are in one column.
fn side_of(origin: Pin, pin: Pin) -> Option<Side> {
    match pin.column().cmp(&origin.column()) {
        Ordering::Less => Some(Side::Left),
        Ordering::Equal => None,
        Ordering::Greater => Some(Side::Right),
    }
}

fn columns_apart(first: Pin, second: Pin) -> u8 {
    first.column().abs_diff(second.column())
}

/// The standing pin that is diagonally behind `front`. Of two, it is the one on the pocket side.
fn pin_diagonally_behind(front: Pin, leave: Pins, hand: Hand) -> Option<Pin> {
    leave
        .iter()
        .filter(|&pin| pin.row() == front.row() + 1 && columns_apart(pin, front) == 1)
        .max_by_key(|&pin| side_of(front, pin) == Some(pocket_side(hand)))
}

/// Whether no pin of the leave is on the other side of `front` from `behind`.
fn has_nothing_across(leave: Pins, front: Pin, behind: Pin) -> bool {
    let hit_side = side_of(front, behind);
    leave.iter().filter_map(|pin| side_of(front, pin)).all(|side| Some(side) == hit_side)
}

/// A front pin, with all the pins of the leave that it leads into.
fn pins_led_by(front: Pin, leave: Pins) -> Pins {
    let mut led = Pins::from(front);
    for pin in leave.iter() {
        if (led | pin).key_pin() == Some(front) {
            led = led | pin;
        }
    }
    led
}

/// The aim that fits the ball between a leave's front pins, if there are just two and they are close
/// enough for it to touch both.
fn fit_between(leave: Pins, front_pins: &[Pin]) -> Option<Aim> {
    let &[first, second] = front_pins else { return None };
    let column = match columns_apart(first, second) {
        // The ball clips the head pin, and goes on into the 8 or 9.
        1 => second.column(),
        // With more pins behind the head pin, it is shot like any washout.
        2 if first == Pin::HEAD && pins_led_by(first, leave) != first.into() => return None,
        2 => first.column().midpoint(second.column()),
        _ => return None,
    };
    // The pin to aim at is a fallen one that would have made the leave makeable, had it stood.
    let fallen = !leave;
    let missing =
        fallen.iter().find(|&pin| pin.column() == column && (leave | pin).key_pin().is_some())?;
    Some(Aim::Missing(missing))
}

/// The aim that slides `pin` into the other front pins, if it stands ahead of them and they are all
/// on one side of it. The ball itself can take one on the other side that is near.
fn slide_across(pin: Pin, other_front_pins: &[Pin]) -> Option<Aim> {
    let far = other_front_pins.iter().copied().max_by_key(|&other| columns_apart(pin, other))?;
    let slide_distance = columns_apart(pin, far);
    if slide_distance == 0 {
        return None;
    }
    for &other in other_front_pins {
        let is_behind = other.row() > pin.row();
        let is_taken_by_the_pin = side_of(pin, other) == side_of(pin, far);
        let is_taken_by_the_ball = columns_apart(pin, other) < slide_distance.min(BALL_REACH);
        let is_taken = is_taken_by_the_pin || is_taken_by_the_ball;
        if !is_behind || !is_taken {
            return None;
        }
    }
    Some(Aim::Thin { pin, far })
}

/// A part of a split that one ball can take: a group, or two groups that the ball fits between.
struct CountShot {
    /// The front pins of the two groups. With one group, these are the same pin.
    left: Pin,
    right: Pin,
    pins: Pins,
}

/// A key that is greatest for the best [`CountShot`]. Its fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CountShotMerit {
    pin_count: u8,
    is_one_group: bool,
    row: Reverse<u8>,
    distance_from_centre: Reverse<i8>,
    is_across_the_lane: bool,
}

impl CountShot {
    fn merit(&self, hand: Hand) -> CountShotMerit {
        let right_of_centre =
            columns_right_of(Pin::HEAD, self.left) + columns_right_of(Pin::HEAD, self.right);
        CountShotMerit {
            pin_count: self.pins.count().get(),
            is_one_group: self.left == self.right,
            row: Reverse(self.left.row()),
            distance_from_centre: Reverse(right_of_centre.abs()),
            is_across_the_lane: if hand == Hand::Right {
                right_of_centre < 0
            } else {
                right_of_centre >= 0
            },
        }
    }
}

/// The most pins of a split that one ball can take. Among equals, it prefers the nearest, the most
/// central, and those across the lane.
fn best_count(leave: Pins, hand: Hand) -> Pins {
    let front_pins = leave.front();
    let mut shots = Vec::new();
    for pin in front_pins.iter() {
        shots.push(CountShot { left: pin, right: pin, pins: pins_led_by(pin, leave) });
    }
    for (left, right) in front_pins.iter().zip(front_pins.iter().skip(1)) {
        let pins = pins_led_by(left, leave) | pins_led_by(right, leave);
        if left.row() == right.row() && fit_between(pins, &[left, right]).is_some() {
            shots.push(CountShot { left, right, pins });
        }
    }
    shots.iter().max_by_key(|shot| shot.merit(hand)).map_or(leave, |shot| shot.pins)
}

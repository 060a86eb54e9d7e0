//! Where to hit a leave, and how to get the ball there.

use std::{cmp::Reverse, fmt};

use crate::{
    rules::{Pin, Pins},
    series::{Hand, Side},
    simulation::Point,
};

/// A thin hit has the ball's centre this many inches from the pin's.
const THIN: f64 = 5.0;
const HALF: f64 = 2.5;

/// Where the ball should arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Full(Pin),
    /// A front pin, and one diagonally behind it.
    Between(Pin, Pin),
    /// Where a fallen pin stood, so that the ball meets those on both sides.
    Missing(Pin),
    /// So that it slides across into `far`.
    Thin {
        pin: Pin,
        far: Pin,
    },
    /// Fuller than a split is usually hit, because the pin straight behind has to go too.
    Half {
        pin: Pin,
        side: Side,
    },
    /// The spare is out of reach, and these pins are not.
    Count(Pins),
}

/// A move of the feet from the strike line, in boards. Right is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FootMove(i8);

fn column(pin: Pin) -> i8 {
    pin.column().cast_signed()
}

/// The side of `from` that `pin` stands on, unless it is straight behind.
fn side_of(from: Pin, pin: Pin) -> Option<Side> {
    (pin.column() != from.column()).then_some(if pin.column() < from.column() {
        Side::Left
    } else {
        Side::Right
    })
}

/// The side of the head pin that a hand's strike ball meets.
fn pocket(hand: Hand) -> Side {
    if hand == Hand::Right { Side::Right } else { Side::Left }
}

/// The fallen pins that alone would leave one front pin, had they stood.
fn gap(leave: Pins) -> Pins {
    (!leave).iter().filter(|&pin| (leave | pin).key_pin().is_some()).collect()
}

/// A front pin, and all that it leads into.
fn behind(front: Pin, leave: Pins) -> Pins {
    let take =
        |pins: Pins, pin| if (pins | pin).key_pin() == Some(front) { pins | pin } else { pins };
    leave.iter().fold(front.into(), take)
}

impl Aim {
    /// An empty deck has the aim of a full one.
    pub fn at(leave: Pins, hand: Hand) -> Aim {
        let front: Vec<_> = leave.front().iter().collect();
        let [first, ref others @ ..] = front[..] else { return Aim::at(Pins::ALL, hand) };
        let is_next =
            |pin: &Pin| pin.row() == first.row() + 1 && pin.column().abs_diff(first.column()) == 1;
        let next = leave
            .iter()
            .filter(is_next)
            .max_by_key(|&pin| side_of(first, pin) == Some(pocket(hand)));
        let is_all_to_one_side = |next: &Pin| {
            leave.iter().all(|pin| {
                side_of(first, pin).is_none_or(|side| Some(side) == side_of(first, *next))
            })
        };
        if others.is_empty() {
            next.map_or(Aim::Full(first), |next| Aim::Between(first, next))
        } else if let Some(next) =
            next.filter(|next| first == Pin::HEAD && is_all_to_one_side(next))
        {
            Aim::Between(first, next)
        } else {
            let has_a_sleeper =
                leave.iter().any(|pin| pin != first && pin.column() == first.column());
            match Aim::fitting(leave, &front).or_else(|| Aim::sliding(first, others)) {
                Some(aim) if has_a_sleeper && others[0].row() > first.row() => {
                    let is_left = aim.arrival(hand).across < Point::of(first).across;
                    Aim::Half { pin: first, side: if is_left { Side::Left } else { Side::Right } }
                }
                Some(aim) => aim,
                None => Aim::for_the_count(leave, hand),
            }
        }
    }

    /// The most that one ball can take: a group, or two that it fits between. Among equals, the
    /// nearest, the most central, and the one across the lane.
    fn for_the_count(leave: Pins, hand: Hand) -> Aim {
        let front = leave.front();
        let side_by_side =
            front.iter().zip(front.iter().skip(1)).filter(|(one, other)| one.row() == other.row());
        let pairs = side_by_side
            .map(|(one, other)| ([one, other], behind(one, leave) | behind(other, leave)));
        let pairs = pairs.filter(|(two, pins)| Aim::fitting(*pins, two).is_some());
        let groups = front.iter().map(|pin| ([pin; 2], behind(pin, leave))).chain(pairs);
        let merit = |&([one, other], pins): &([Pin; 2], Pins)| {
            let off_centre = column(one) + column(other) - 2 * column(Pin::HEAD);
            let is_across_the_lane = (off_centre < 0) == (hand == Hand::Right);
            (pins.count(), one == other, Reverse((one.row(), off_centre.abs())), is_across_the_lane)
        };
        Aim::Count(groups.max_by_key(merit).map_or(leave, |(_, pins)| pins))
    }

    /// For two front pins that are close enough for the ball to touch both.
    fn fitting(leave: Pins, front: &[Pin]) -> Option<Aim> {
        let &[one, other] = front else { return None };
        let column = match one.column().abs_diff(other.column()) {
            // The ball clips the head pin, and goes on into the 8 or 9.
            1 => other.column(),
            // With more pins behind the head pin, it is shot like any washout.
            2 if one != Pin::HEAD || behind(one, leave) == one.into() => {
                one.column().midpoint(other.column())
            }
            _ => return None,
        };
        gap(leave).iter().find(|pin| pin.column() == column).map(Aim::Missing)
    }

    /// For a pin that stands ahead of the others. The ball itself can take one that is near.
    fn sliding(pin: Pin, others: &[Pin]) -> Option<Aim> {
        let distance = |other: Pin| other.column().abs_diff(pin.column());
        let far = others.iter().copied().max_by_key(|&other| distance(other))?;
        let is_taken = |&other: &Pin| {
            other.row() > pin.row()
                && (side_of(pin, other) == side_of(pin, far)
                    || distance(other) < distance(far).min(3))
        };
        (others.iter().all(is_taken) && distance(far) > 0).then_some(Aim::Thin { pin, far })
    }

    /// The pin that the ball comes up to, or the place of one.
    fn pin(self, hand: Hand) -> Pin {
        match self {
            Aim::Full(pin)
            | Aim::Missing(pin)
            | Aim::Between(pin, _)
            | Aim::Half { pin, .. }
            | Aim::Thin { pin, .. } => pin,
            Aim::Count(pins) => Aim::at(pins, hand).pin(hand),
        }
    }

    /// Where the ball's centre is headed, level with that pin.
    pub fn arrival(self, hand: Hand) -> Point {
        let spot = Point::of(self.pin(hand));
        let across = match self {
            Aim::Full(_) | Aim::Missing(_) => spot.across,
            Aim::Between(_, next) => spot.across.midpoint(Point::of(next).across),
            Aim::Thin { pin, far } => {
                spot.across + THIN * f64::from((column(pin) - column(far)).signum())
            }
            Aim::Half { side: Side::Left, .. } => spot.across - HALF,
            Aim::Half { .. } => spot.across + HALF,
            Aim::Count(pins) => Aim::at(pins, hand).arrival(hand).across,
        };
        Point { across, ..spot }
    }

    /// The side of the head pin that it hits, if it is for one.
    fn side_of_the_head_pin(self, hand: Hand) -> Option<Side> {
        let across = self.arrival(hand).across;
        (self.pin(hand) == Pin::HEAD && across != 0.0).then_some(if across < 0.0 {
            Side::Left
        } else {
            Side::Right
        })
    }

    /// By the 3-6-9 system: keep the strike target, and move three boards for each column, away from
    /// the pin's side. Crossing over is one column, and a thin hit is two boards more.
    fn foot_move(self, hand: Hand) -> FootMove {
        if let Aim::Count(pins) = self {
            return Aim::at(pins, hand).foot_move(hand);
        }
        let columns = match (self.side_of_the_head_pin(hand), hand) {
            (Some(Side::Left), Hand::Right) => 1,
            (Some(Side::Right), Hand::Left) => -1,
            _ => column(Pin::HEAD) - column(self.pin(hand)),
        };
        let further = if let Aim::Thin { pin, far } = self {
            2 * (column(far) - column(pin)).signum()
        } else {
            0
        };
        FootMove(3 * columns + further)
    }

    /// Where to hit, and then how to stand.
    pub fn in_words(self, hand: Hand) -> [String; 2] {
        let which = match self.side_of_the_head_pin(hand) {
            Some(side) if side == pocket(hand) => ", on your pocket side",
            Some(_) => ", crossing over",
            None => "",
        };
        let hit = match self {
            Aim::Full(_) | Aim::Between(..) => format!("Hit it {self}{which}."),
            Aim::Missing(_) => format!("Aim {self}, to fit the ball between."),
            Aim::Thin { far, .. } => format!("Hit it {self}{which}, to slide it into the {far}."),
            Aim::Half { .. } => {
                format!("Hit it {self}{which}. Any thinner leaves the pin behind it.")
            }
            Aim::Count(pins) => format!("Go for the count: take the {pins}."),
        };
        let basis = if matches!(self, Aim::Thin { .. } | Aim::Half { .. }) {
            "As a first guess"
        } else {
            "By the 3-6-9 system"
        };
        [hit, format!("{basis}, {}.", self.foot_move(hand))]
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Aim::Full(pin) => write!(f, "full on the {pin}"),
            Aim::Between(front, next) => write!(f, "between the {front} and {next}"),
            Aim::Missing(pin) => write!(f, "at the missing {pin}"),
            Aim::Thin { pin, far } if far.column() < pin.column() => {
                write!(f, "thin on the right of the {pin}")
            }
            Aim::Thin { pin, .. } => write!(f, "thin on the left of the {pin}"),
            Aim::Half { pin, side: Side::Left } => write!(f, "half on the left of the {pin}"),
            Aim::Half { pin, .. } => write!(f, "half on the right of the {pin}"),
            Aim::Count(pins) => write!(f, "the {pins}, for the count"),
        }
    }
}

impl fmt::Display for FootMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("stay on your strike line"),
            boards @ 1.. => write!(f, "move your feet {boards} boards right"),
            boards => write!(f, "move your feet {} boards left", -boards),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn aim(leave: &str, hand: Hand) -> Aim {
        Aim::at(leave.parse().unwrap(), hand)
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
        let words = |leave, hand| aim(leave, hand).in_words(hand).join(" ");
        assert_eq!(
            words("1-2-4-7", Hand::Right),
            "Hit it between the 1 and 2, crossing over. By the 3-6-9 system, move your feet 3 boards right."
        );
        assert_eq!(
            words("1-2-4-7", Hand::Left),
            "Hit it between the 1 and 2, on your pocket side. By the 3-6-9 system, stay on your strike line."
        );
        for (leave, step) in
            [("5-7", "2 boards left."), ("6-7-10", "8 boards left."), ("1-2-10", "5 boards right.")]
        {
            assert!(words(leave, Hand::Right).ends_with(step), "{leave}");
        }
        assert!(words("1-3-6-10", Hand::Left).ends_with("3 boards left."));
    }

    #[test]
    fn every_shot_meets_a_pin() {
        for leave in Pins::leaves() {
            let across = Aim::at(leave, Hand::Right).arrival(Hand::Right).across;
            assert!(
                leave.iter().any(|pin| (Point::of(pin).across - across).abs() <= 6.0),
                "{leave}"
            );
        }
    }
}

//! All that is known of a leave, in words.

use std::fmt::Display;

use crate::{
    rules::{LeaveKind, Pin, Pins},
    series::Hand,
    stats::{FEW_CHANCES, college},
    text::{listed, listed_with_and},
};

/// Why a leave with these front pins is of this kind.
pub fn reason(kind: LeaveKind, front: &[impl Display], standing: usize) -> String {
    let [first, others @ ..] = front else { return String::new() };
    let others = listed(others, " or the ");
    match kind {
        LeaveKind::Makeable if standing == 1 => "Makeable: a single pin is never a split.".into(),
        LeaveKind::Makeable => format!("Makeable: the {first} leads into all the rest."),
        LeaveKind::Washout => {
            format!("A washout: no pin leads into the {others}, but the head pin stands.")
        }
        LeaveKind::Split => format!(
            "A split: the head pin is down, and no pin leads into the {first} or the {others}."
        ),
    }
}

/// Sentences on a leave's kind, and how often it is really made.
pub fn explain(leave: Pins, hand: Hand) -> Vec<String> {
    let Some(kind) = leave.kind() else { return Vec::new() };
    let (front, standing) = (Vec::from_iter(leave.front().iter()), leave.iter().count());
    let mut lines = Vec::from_iter((standing > 1).then(|| reason(kind, &front, standing)));
    let who = if hand.as_right_hander(leave) == leave {
        "Two college squads"
    } else {
        "At its mirror image, mostly right-handed college squads"
    };
    lines.push(match college(hand.as_right_hander(leave)).1 {
        rate if rate.chances == 0 => "Rare: nobody shot at it in 563 college games.".into(),
        rate => {
            let few = if rate.chances < FEW_CHANCES { ": too few to mean much" } else { "" };
            format!("{who} made {} of {} ({}){few}.", rate.made, rate.chances, rate.percent())
        }
    });

    lines
}

/// The standing pins that have another straight in front of them, each with that one.
pub(super) fn sleepers(leave: Pins) -> impl Iterator<Item = (Pin, Pin)> {
    let in_front = move |pin: Pin| {
        leave.iter().find(|other| other.column() == pin.column() && other.row() < pin.row())
    };
    leave.iter().filter_map(move |pin| Some((pin, in_front(pin)?)))
}

/// How a leave differs from what it was taken for.
pub fn difference(stood: Pins, said: Pins) -> String {
    let [overlooked, imagined] = [stood - said, said - stood];
    let the = |pins: Pins| format!("the {}", listed_with_and(pins.iter()));
    let hiding = sleepers(stood).find(|&(pin, _)| overlooked.contains(pin)).map(|(pin, front)| {
        format!(" The {pin} hides behind the {front}: look for a second head.")
    });
    let words = match (overlooked.is_empty(), imagined.is_empty()) {
        _ if said == stood.mirrored() => {
            "That is its mirror image: the 7 is on your left, and the 10 on your right.".into()
        }
        (false, true) => format!("You left out {}.", the(overlooked)),
        (true, _) => format!("You added {}.", the(imagined)),
        (false, false) => format!("You took {} for {}.", the(overlooked), the(imagined)),
    };
    words + &hiding.unwrap_or_default()
}

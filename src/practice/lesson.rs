//! The sentences that teach a leave: its kind, how often it is made, and how it was misread.

use std::fmt::Display;

use crate::{
    rules::{LeaveKind, Pin, Pins},
    series::Hand,
    stats::{FEW_CHANCES, college_record},
    text::{join, join_with_and},
};

/// Says why a leave of `standing` pins, which has these front pins, is of this kind.
pub fn explain_kind(kind: LeaveKind, front_pins: &[impl Display], standing: usize) -> String {
    let [first, others @ ..] = front_pins else { return String::new() };
    let others = join(others, " or the ");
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

/// Gives a sentence on a leave's kind, unless it is a single pin, and one on how often it is made.
pub fn explain_leave(leave: Pins, hand: Hand) -> Vec<String> {
    let Some(kind) = leave.kind() else { return Vec::new() };
    let mut sentences = Vec::new();
    let standing = usize::from(leave.count().get());
    if standing > 1 {
        let front_pins: Vec<_> = leave.front().iter().collect();
        sentences.push(explain_kind(kind, &front_pins, standing));
    }
    sentences.push(describe_college_rate(leave, hand));
    sentences
}

fn describe_college_rate(leave: Pins, hand: Hand) -> String {
    let right_handers_leave = hand.as_right_hander(leave);
    let (_, rate) = college_record(right_handers_leave);
    if rate.chances == 0 {
        return "Rare: nobody shot at it in 563 college games.".into();
    }
    let who = if right_handers_leave == leave {
        "Two college squads"
    } else {
        "At its mirror image, mostly right-handed college squads"
    };
    let caveat = if rate.chances < FEW_CHANCES { ": too few to mean much" } else { "" };
    format!("{who} made {} of {} ({}){caveat}.", rate.made, rate.chances, rate.percent())
}

/// A standing pin that is hidden by another, straight in front of it.
pub(super) struct Sleeper {
    pin: Pin,
    hidden_by: Pin,
}

pub(super) fn sleepers(leave: Pins) -> impl Iterator<Item = Sleeper> {
    leave.iter().filter_map(move |pin| {
        let hidden_by =
            leave.iter().find(|other| other.column() == pin.column() && other.row() < pin.row())?;
        Some(Sleeper { pin, hidden_by })
    })
}

pub(super) fn has_sleeper(leave: Pins) -> bool {
    sleepers(leave).next().is_some()
}

/// Says how the pins that `stood` differ from those that the bowler `answered`.
pub fn explain_misreading(stood: Pins, answered: Pins) -> String {
    let overlooked = stood - answered;
    let imagined = answered - stood;
    let overlooked_list = join_with_and(overlooked.iter());
    let imagined_list = join_with_and(imagined.iter());
    let mistake = if answered == stood.mirrored() {
        "That is its mirror image: the 7 is on your left, and the 10 on your right.".into()
    } else if overlooked.is_empty() {
        format!("You added the {imagined_list}.")
    } else if imagined.is_empty() {
        format!("You left out the {overlooked_list}.")
    } else {
        format!("You took the {overlooked_list} for the {imagined_list}.")
    };
    match sleepers(stood).find(|sleeper| overlooked.contains(sleeper.pin)) {
        Some(Sleeper { pin, hidden_by }) => {
            format!("{mistake} The {pin} hides behind the {hidden_by}: look for a second head.")
        }
        None => mistake,
    }
}

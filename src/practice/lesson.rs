//! All that is known of a leave, in words.

use crate::{
    rules::{LeaveKind, Pin, Pins},
    series::Hand,
    stats::{FEW_CHANCES, college},
    text::listed,
};

/// Why a leave with these front pins is of this kind.
pub fn reason(kind: LeaveKind, front: &[impl ToString], standing: usize) -> String {
    let front: Vec<_> = front.iter().map(ToString::to_string).collect();
    let (last, rest) = front.split_last().map_or(("", &[][..]), |(last, rest)| (last, rest));
    let apart = format!("the {} and {last} are front pins", rest.join(", "));
    match kind {
        LeaveKind::Makeable if standing == 1 => "Makeable: a single pin is never a split.".into(),
        LeaveKind::Makeable => {
            format!("Makeable: one front pin, the {last}, leads into all the rest.")
        }
        LeaveKind::Washout => format!("A washout, not a split: {apart}, but the head pin stands."),
        LeaveKind::Split => format!("A split: {apart}, and the head pin is down."),
    }
}

/// The fallen pins that alone would leave one front pin, had they stood.
fn gap(leave: Pins) -> Pins {
    (!leave).iter().filter(|&pin| (leave | pin).key_pin().is_some()).collect()
}

/// The 3-6-9 system: keep the strike target, and move the feet away from the key pin's side.
fn spare_move(key: Pin) -> String {
    let side = if key.column() < 3 { "right" } else { "left" };
    match key.column().abs_diff(3) * 3 {
        0 => format!("Key pin {key}: by the 3-6-9 system, stay on your strike line."),
        boards => {
            format!("Key pin {key}: by the 3-6-9 system, move your feet {boards} boards {side}.")
        }
    }
}

/// Sentences on a leave's kind, gap, groups, odds and how to shoot it.
pub fn explain(leave: Pins, hand: Hand) -> Vec<String> {
    let Some(kind) = leave.kind() else { return Vec::new() };
    let front: Vec<_> = leave.front().iter().collect();
    let mut lines = vec![reason(kind, &front, leave.iter().count())];
    if kind != LeaveKind::Makeable {
        lines.push(match gap(leave) {
            Pins::NONE => "The gap is more than one pin wide.".into(),
            gap => {
                format!("The gap: with the {} up it would be makeable.", listed(gap.iter(), " or "))
            }
        });
    }
    match leave.groups().as_slice() {
        [_] if leave.count().get() == 1 => {}
        [_] => lines.push("The pins all touch: one group.".into()),
        groups => lines.push(format!("{} groups: {}.", groups.len(), listed(groups, ", "))),
    }
    let mirrored = if hand == Hand::Left { ", mirrored" } else { "" };
    lines.push(match college(hand.as_right_hander(leave)).1 {
        rate if rate.chances == 0 => "Rare: nobody shot at it in 563 college games.".into(),
        rate => {
            let few = if rate.chances < FEW_CHANCES { ": too few to mean much" } else { "" };
            let (made, chances, percent) = (rate.made, rate.chances, rate.percent());
            format!("College bowlers made {made} of {chances} ({percent}{mirrored}){few}.")
        }
    });
    lines.extend(leave.key_pin().map(spare_move));
    lines
}

//! What to tell the scorer when a key records nothing, or may not have recorded what was meant.

use crate::{
    present::sheet::describe_gap,
    rules::{Pin, Pins, Throw},
    series::{Delivery, NoThrowDue, Progress, Series},
    tui::{commands::Command, context::Context, screens::score::state::AmbiguousKey},
};

/// How many of the library's latest series are searched for a sign that the scorer knows the keys.
const RECENT_SERIES: usize = 20;

/// Says why no throw can be entered, and what to press.
pub fn explain_no_throw_due(reason: NoThrowDue, context: &Context) -> String {
    let series = context.live_series();
    match (reason, series.progress()) {
        (NoThrowDue::NoMoreGames, Progress::Gap { seat, place }) => {
            let gap = describe_gap(series, seat, place);
            format!("{gap}. Press {} to fill it in.", context.key_label(Command::FillGap))
        }
        (NoThrowDue::NoMoreGames, _) => format!(
            "That was the last game. Press {} for an extra one, or {} for a new series.",
            context.key_label(Command::NextGame),
            context.key_label(Command::NewSeries)
        ),
        (NoThrowDue::NotBowling, _) => format!(
            "This bowler has no throw due. Pick another with {}, or press {}.",
            context.keymap.group_label(&[Command::PreviousBowler, Command::NextBowler]),
            context.key_label(Command::More)
        ),
    }
}

/// Says what to press in place of a key that recorded nothing.
pub fn explain_ambiguity(ambiguity: AmbiguousKey, context: &Context) -> String {
    let record_key = context.key_label(Command::Record);
    let spare_key = context.key_label(Command::Spare);
    match ambiguity {
        AmbiguousKey::NoSecondThrow => {
            format!("No second throw is due. Press {record_key} to record this one.")
        }
        AmbiguousKey::PinsAreMarked => format!(
            "Pins are marked as standing. Press {record_key} to record them, or {} to drop them.",
            context.key_label(Command::Cancel)
        ),
        AmbiguousKey::AfterDash => format!(
            "Not recorded. Press {} again for a miss, or {} to take the dash back.",
            context.key_label(Command::Miss),
            context.key_label(Command::Unmark)
        ),
        AmbiguousKey::SpareWithoutLeave => {
            format!("A spare needs its leave: mark the pins that stood, then press {spare_key}.")
        }
        AmbiguousKey::NothingMarked { is_first_throw } => {
            let all_down = if is_first_throw {
                format!("{} for a strike", context.key_label(Command::Strike))
            } else {
                format!("{spare_key} for a spare")
            };
            let miss_key = context.key_label(Command::Miss);
            format!("Mark the pins still standing; or press {all_down}, or {miss_key} for a miss.")
        }
    }
}

/// Tells a newcomer what a first throw with a single pin marked has recorded.
///
/// A newcomer who types `7/` may mean seven pins and a spare, and by `0` or `10` none or all.
/// Anybody who has ever marked two pins at once knows that the digits are pins.
pub fn explain_single_pin(delivery: Delivery, context: &mut Context) {
    let (Delivery::Spared(leave) | Delivery::Missed(leave) | Delivery::One(Throw::Left(leave))) =
        delivery
    else {
        return;
    };
    let Some(pin) = leave.key_pin() else { return };
    let is_single_pin = leave == Pins::from_iter([pin]);
    // Leaving the 9 pin is a count of nine, so it comes to the same either way.
    if !is_single_pin || pin.number() == 9 || knows_digits_are_pins(context) {
        return;
    }
    let undo_key = context.key_label(Command::Undo);
    match (pin, delivery) {
        (Pin::TEN, Delivery::Spared(_) | Delivery::Missed(_)) => {}
        (Pin::TEN, _) => {
            let strike_key = context.key_label(Command::Strike);
            let miss_key = context.key_label(Command::Miss);
            context.inform(format_args!(
                "That was 9, with the 10 pin standing. If all ten fell: {undo_key}, then \
                 {strike_key}. If none did: {undo_key}, then {miss_key}."
            ));
        }
        _ => {
            let count_key = context.key_label(Command::CountMode);
            context.inform(format_args!(
                "That left the {pin} pin standing. If {pin} pins fell: {undo_key}, then \
                 {count_key} to type counts."
            ));
        }
    }
}

fn knows_digits_are_pins(context: &Context) -> bool {
    let mut recent = context.scorebook.library().counted().rev().take(RECENT_SERIES);
    has_typed_leave_of_several_pins(context.live_series())
        || recent.any(has_typed_leave_of_several_pins)
}

/// Imported games do not count, since they say nothing of what the scorer knows.
fn has_typed_leave_of_several_pins(series: &Series) -> bool {
    series
        .seats()
        .filter(|&seat| series[seat].source.is_none())
        .filter_map(|seat| series[seat].game())
        .flat_map(|game| game.shots())
        .any(|shot| matches!(shot.throw(), Throw::Left(left) if left.count().get() > 1))
}

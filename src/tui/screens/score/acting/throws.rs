//! Turning keys into throws. A key that would be a guess records nothing, and says what to press.

use super::advice;
use crate::{
    rules::{Count, Pin, Shot, Throw},
    scorebook::EntryMode,
    series::{Delivery, Edit, Seat, Series},
    store::Direction,
    tui::{
        commands::Command,
        context::Context,
        screens::score::state::{Cursor, Dash, Destination, LastKey, Scorer, Spot, ThrowKey},
    },
};

/// Marks a pin or records a throw, as the key and the entry mode say.
pub fn press_throw_key(scorer: &mut Scorer, mut key: ThrowKey, context: &mut Context) {
    let last_key = scorer.last_key.take();
    // A count of 10 is typed as two keys, of which the first has recorded a 1. That is taken back.
    if let Some(LastKey::CountOfOne(cursor)) = last_key
        && key == ThrowKey::Digit(Pin::TEN)
        && context.scorebook.take_run_step(Direction::Undo).is_ok()
    {
        scorer.cursor = cursor;
        key = ThrowKey::Strike;
    }
    let destination = match scorer.destination(context) {
        Ok(destination) => destination,
        Err(reason) => return context.warn(advice::explain_no_throw_due(reason, context)),
    };
    let standing = destination.standing();
    let pending = scorer.pending.entry(destination.spot()).or_default();
    let entry_mode = context.scorebook.habits.entry_mode;
    let key = match pending.settle_dash(key, entry_mode) {
        Ok(Some(key)) => key,
        Ok(None) => return,
        Err(ambiguity) => return context.warn(advice::explain_ambiguity(ambiguity, context)),
    };
    if !matches!(key, ThrowKey::Digit(_)) {
        pending.marks.end_pin_number();
    }
    match (key, entry_mode) {
        (ThrowKey::Digit(pin), EntryMode::Pins) => {
            if let Err(fallen) = pending.marks.type_pin(pin, standing) {
                refuse_fallen_pin(scorer, fallen, context);
            }
        }
        (ThrowKey::Pin(pin), _) => {
            if let Err(fallen) = pending.marks.toggle(pin, standing) {
                refuse_fallen_pin(scorer, fallen, context);
            }
        }
        (ThrowKey::Invert, EntryMode::Pins) => pending.marks.invert(standing),
        (ThrowKey::Unmark, _) => {
            pending.marks.unmark_last();
            pending.leave_kind = None;
        }
        (ThrowKey::LeaveKind(_), EntryMode::Pins) => {
            context.warn("Splits and washouts are worked out from the pins that you mark.");
        }
        (ThrowKey::LeaveKind(_), EntryMode::Counts) if !destination.is_first_throw() => {
            context.warn("Only a first throw can be a split or a washout.");
        }
        (ThrowKey::LeaveKind(kind), EntryMode::Counts) => pending.toggle_leave_kind(kind),
        (ThrowKey::Invert | ThrowKey::Record, EntryMode::Counts) => {
            let mode_key = context.key_label(Command::CountMode);
            context.warn(format!("Type how many pins fell, or press {mode_key} to mark pins."));
        }
        (ThrowKey::Miss, _) if pending.has_marked_pins() => pending.dash = Some(Dash::Alone),
        // This is the dash in 7-10, where the 7 pin is down.
        (ThrowKey::Miss, _) if matches!(last_key, Some(LastKey::PinThatIsDown)) => {}
        _ => match pending.delivery(key, destination, context.live_series()) {
            Ok(delivery) => record_for_key(scorer, key, destination, delivery, context),
            Err(ambiguity) => context.warn(advice::explain_ambiguity(ambiguity, context)),
        },
    }
}

/// Empties the box of the selected throw.
pub fn clear_selected_throw(scorer: &mut Scorer, context: &mut Context) {
    let Some((seat, place)) = scorer.cursor.selected() else {
        let select_key = context.key_label(Command::EarlierThrow);
        let undo_key = context.key_label(Command::Undo);
        context.warn(format_args!(
            "Select a throw with {select_key} first. To take back the last entry, press {undo_key}."
        ));
        return;
    };
    scorer.cursor = Cursor::Turn;
    context.edit_live_series(Edit::Clear { seat, place });
}

fn refuse_fallen_pin(scorer: &mut Scorer, pin: Pin, context: &mut Context) {
    context.warn(format_args!("The {pin} pin is already down."));
    scorer.last_key = Some(LastKey::PinThatIsDown);
}

/// Records a delivery, and remembers a count of 1 that the next key could make into 10.
fn record_for_key(
    scorer: &mut Scorer,
    key: ThrowKey,
    destination: Destination,
    delivery: Delivery,
    context: &mut Context,
) {
    let cursor_before = scorer.cursor;
    let series_before = context.live_series().clone();
    if !record(scorer, destination, delivery, context) {
        return;
    }
    let could_become_ten =
        key == ThrowKey::Digit(Pin::HEAD) && destination.due.rack().count() == Some(Count::TEN);
    // A correction that changed nothing made no step, so there would be none to take back.
    if could_become_ten && *context.live_series() != series_before {
        scorer.last_key = Some(LastKey::CountOfOne(cursor_before));
    }
}

/// Enters a new throw or a correction, and moves the cursor on. Returns whether it was accepted.
fn record(
    scorer: &mut Scorer,
    destination: Destination,
    delivery: Delivery,
    context: &mut Context,
) -> bool {
    let (seat, place) = destination.spot();
    let is_correction = scorer.is_correcting();
    let edit = if is_correction {
        Edit::Correct { seat, place, delivery }
    } else {
        Edit::Bowl { seat, delivery }
    };
    if let Err(refusal) = context.try_edit_live_series(vec![edit]) {
        context.warn(refusal);
        return false;
    }
    scorer.pending.remove(&destination.spot());
    if is_correction {
        // A correction goes on until its frame is whole again.
        scorer.cursor =
            Cursor::selecting(next_missing_in_frame((seat, place), context.live_series()));
        warn_if_earlier_game_changed(seat, context);
    } else {
        scorer.cursor = Cursor::Turn;
        let last_shot = context.live_series()[seat].game().and_then(|game| game.shots().last());
        scorer.last_entered = last_shot.map(|shot| (seat, shot.place()));
        if destination.is_first_throw() {
            advice::explain_single_pin(delivery, context);
        }
    }
    true
}

/// The next box in the same frame that lacks its throw. The throw of whoever is up is not missing,
/// since it is entered in the ordinary way.
fn next_missing_in_frame((seat, corrected): Spot, series: &Series) -> Option<Spot> {
    let game = series[seat].game().copied().unwrap_or_default();
    let gaps = game.shots().filter(|shot| shot.throw() == Throw::Gap).map(Shot::place);
    let overdue = if series.seat_up(seat.team) == seat { None } else { game.due() };
    let mut missing = gaps.chain(overdue.map(|due| due.place()));
    let place = missing.find(|&place| place.frame == corrected.frame && place > corrected)?;
    Some((seat, place))
}

/// Points out a correction to a game that is over, unless there is something else to say.
fn warn_if_earlier_game_changed(seat: Seat, context: &mut Context) {
    let series = context.live_series();
    if seat.game < series.seat_up(seat.team).game && context.notice.is_none() {
        let score = series.totals(seat).scratch;
        let undo_key = context.key_label(Command::Undo);
        context.warn(format!(
            "That changed game {}, which is now {score}. {undo_key} takes it back.",
            seat.game
        ));
    }
}

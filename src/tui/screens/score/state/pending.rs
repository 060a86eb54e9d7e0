//! What has been keyed for a throw, and what the next key would record.

use super::destination::Destination;
use crate::{
    rules::{Count, LeaveKind, Pin, Throw},
    scorebook::EntryMode,
    series::{Delivery, Series},
    tui::{commands::Command, widgets::marks::MarkedPins},
};

/// A key or a click that is a step toward recording a throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThrowKey {
    /// The key of a pin, which in count mode is a count.
    Digit(Pin),
    /// A click on a pin.
    Pin(Pin),
    /// A click on a count's button.
    Count(Count),
    Record,
    Strike,
    Spare,
    /// With pins marked, this is a [`Dash`], and records nothing until it is pressed again.
    Miss,
    /// The marked pins as a leave, and a miss at them.
    LeaveAndMiss,
    Foul,
    /// A throw that nobody saw.
    Gap,
    Invert,
    Unmark,
    /// Says that the next count is a split or a washout.
    LeaveKind(LeaveKind),
}

impl ThrowKey {
    /// The step toward a throw that a command is, if it is one.
    pub fn for_command(command: Command) -> Option<ThrowKey> {
        let key = match command {
            Command::Record => ThrowKey::Record,
            Command::Strike => ThrowKey::Strike,
            Command::Spare => ThrowKey::Spare,
            Command::Miss => ThrowKey::Miss,
            Command::Foul => ThrowKey::Foul,
            Command::Unseen => ThrowKey::Gap,
            Command::Invert => ThrowKey::Invert,
            Command::Unmark => ThrowKey::Unmark,
            Command::MarkSplit => ThrowKey::LeaveKind(LeaveKind::Split),
            Command::MarkWashout => ThrowKey::LeaveKind(LeaveKind::Washout),
            _ => ThrowKey::Digit(command.pin()?),
        };
        Some(key)
    }
}

/// Why a key records nothing: to record a throw for it would be to guess.
pub enum AmbiguousKey {
    /// A leave was spared or missed where no second throw follows, as on a fill ball.
    NoSecondThrow,
    PinsAreMarked,
    /// The key may be the next bowler's, from somebody who meant the dash before it as a miss.
    AfterDash,
    SpareWithoutLeave,
    NothingMarked {
        is_first_throw: bool,
    },
}

/// A `-` that was typed after marked pins. It may be a miss, or part of a leave such as 3-10.
#[derive(Clone, Copy, PartialEq)]
pub enum Dash {
    Alone,
    /// A `1` has followed, which can only be the start of `10`.
    BeforeTen,
}

/// What has been keyed for a throw that is not yet recorded.
#[derive(Clone, Default)]
pub struct PendingThrow {
    /// The pins that are marked as standing.
    pub marks: MarkedPins,
    pub dash: Option<Dash>,
    /// In count mode, whether the next count is a split or a washout.
    pub leave_kind: Option<LeaveKind>,
}

impl PendingThrow {
    pub fn is_empty(&self) -> bool {
        !self.has_marked_pins() && self.leave_kind.is_none()
    }

    pub fn has_marked_pins(&self) -> bool {
        !self.marks.pins().is_empty()
    }

    /// Sets the kind of leave for the next count, or unsets it if it is that kind already.
    pub fn toggle_leave_kind(&mut self, kind: LeaveKind) {
        self.leave_kind = if self.leave_kind == Some(kind) { None } else { Some(kind) };
    }

    /// Settles the dash, if there is one, by the key that follows it. Returns what is still to be
    /// done for that key, if anything.
    pub fn settle_dash(
        &mut self,
        key: ThrowKey,
        mode: EntryMode,
    ) -> Result<Option<ThrowKey>, AmbiguousKey> {
        let Some(dash) = self.dash.take() else { return Ok(Some(key)) };
        let digits_are_pins = mode == EntryMode::Pins;
        match (dash, key) {
            (_, ThrowKey::Unmark) => Ok(None),
            (Dash::Alone, ThrowKey::Miss) | (_, ThrowKey::LeaveAndMiss) => {
                Ok(Some(ThrowKey::LeaveAndMiss))
            }
            (Dash::Alone, ThrowKey::Digit(Pin::HEAD))
                if digits_are_pins && self.is_higher(Pin::TEN) =>
            {
                self.dash = Some(Dash::BeforeTen);
                Ok(None)
            }
            (Dash::BeforeTen, ThrowKey::Digit(Pin::TEN)) => Ok(Some(key)),
            (Dash::Alone, ThrowKey::Digit(pin)) if digits_are_pins && self.is_higher(pin) => {
                Ok(Some(key))
            }
            (Dash::Alone, ThrowKey::Pin(pin)) if self.is_higher(pin) => Ok(Some(key)),
            _ => {
                self.dash = Some(Dash::Alone);
                Err(AmbiguousKey::AfterDash)
            }
        }
    }

    /// Whether `pin` has a higher number than every marked pin.
    pub fn is_higher(&self, pin: Pin) -> bool {
        self.marks.pins().iter().all(|marked| marked.number() < pin.number())
    }

    /// Whether the marked pins are a leave that the next throw would be at.
    pub fn leads_to_spare_attempt(&self, destination: Destination, series: &Series) -> bool {
        let preview = destination.preview(self.marks.pins(), series);
        destination.is_first_throw() && preview.is_ok_and(|preview| preview.is_spare_attempt_next)
    }

    /// What `key` records, on top of what has been keyed so far.
    pub fn delivery(
        &self,
        key: ThrowKey,
        destination: Destination,
        series: &Series,
    ) -> Result<Delivery, AmbiguousKey> {
        let marked = self.marks.pins();
        let has_marks = !marked.is_empty();
        let is_first_throw = destination.is_first_throw();
        let throw = match key {
            // The 10 pin's key is `0`, which as a count is no pins.
            ThrowKey::Digit(pin) => {
                self.throw_of_count(Count::new(pin.number() % 10).unwrap_or_default())
            }
            ThrowKey::Count(count) => self.throw_of_count(count),
            ThrowKey::Foul => Throw::Foul,
            ThrowKey::Record if has_marks => Throw::Left(marked),
            ThrowKey::Spare if has_marks && self.leads_to_spare_attempt(destination, series) => {
                return Ok(Delivery::Spared(marked));
            }
            ThrowKey::LeaveAndMiss
                if has_marks && self.leads_to_spare_attempt(destination, series) =>
            {
                return Ok(Delivery::Missed(marked));
            }
            ThrowKey::Spare if has_marks && is_first_throw => {
                return Err(AmbiguousKey::NoSecondThrow);
            }
            ThrowKey::LeaveAndMiss if has_marks => return Err(AmbiguousKey::NoSecondThrow),
            _ if has_marks => return Err(AmbiguousKey::PinsAreMarked),
            ThrowKey::Spare if is_first_throw => return Err(AmbiguousKey::SpareWithoutLeave),
            ThrowKey::Strike | ThrowKey::Spare => destination.due.rack().clearing_throw(),
            ThrowKey::Miss => Throw::Miss,
            ThrowKey::Gap => Throw::Gap,
            _ => return Err(AmbiguousKey::NothingMarked { is_first_throw }),
        };
        Ok(Delivery::One(throw))
    }

    fn throw_of_count(&self, count: Count) -> Throw {
        match self.leave_kind {
            Some(LeaveKind::Split) => Throw::Split(count),
            Some(LeaveKind::Washout) => Throw::Washout(count),
            _ => Throw::Count(count),
        }
    }
}

//! What has been keyed for a throw, and what the next key would record.

use super::cursor::Destination;
use crate::{
    rules::{Count, LeaveKind, Pin, Throw},
    series::{Delivery, Series},
    tui::{
        commands::{Command, Keymap},
        widgets::marks::Marks,
    },
};

/// A step toward recording a throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keying {
    /// The key of a pin, which in count mode is a count.
    Digit(Pin),
    Pin(Pin),
    Count(Count),
    Record,
    Strike,
    Spare,
    /// With pins marked, only the dash in a leave.
    Miss,
    Foul,
    Gap,
    Invert,
    Unmark,
    Kind(LeaveKind),
}

/// What has been keyed for a throw that is not yet recorded.
#[derive(Clone, Default)]
pub struct Pending {
    pub marks: Marks,
    /// In count mode, the mark for the next count.
    pub kind: Option<LeaveKind>,
}

/// Why a key records nothing.
pub enum Guess {
    NoSecondThrow,
    PinsAreMarked,
    SpareWithoutLeave,
    NothingMarked { is_first_throw: bool },
}

impl Guess {
    /// What to press instead.
    pub fn advice(self, keymap: &Keymap) -> String {
        use Command::*;
        let [record, cancel, strike, spare, miss] =
            [Record, Cancel, Strike, Spare, Miss].map(|own| keymap.key(own));
        match self {
            Guess::NoSecondThrow => {
                format!("No second throw is due. Press {record} to record this one.")
            }
            Guess::PinsAreMarked => format!(
                "Pins are marked as standing. Press {record} to record them, or {cancel} to drop them."
            ),
            Guess::SpareWithoutLeave => {
                format!("A spare needs its leave: mark the pins that stood, then press {spare}.")
            }
            Guess::NothingMarked { is_first_throw } => {
                let (all, mark) =
                    if is_first_throw { (strike, "strike") } else { (spare, "spare") };
                format!(
                    "Mark the pins still standing; or press {all} for a {mark}, or {miss} for a miss."
                )
            }
        }
    }
}

impl Pending {
    pub fn is_empty(&self) -> bool {
        self.marks.pins().is_empty() && self.kind.is_none()
    }

    /// What a key records.
    pub fn delivery(
        &self,
        keying: Keying,
        aim: Destination,
        series: &Series,
    ) -> Result<Delivery, Guess> {
        let marked = self.marks.pins();
        let first = aim.is_first_throw();
        let counted = |count: Count| match self.kind {
            Some(LeaveKind::Split) => Throw::Split(count),
            Some(LeaveKind::Washout) => Throw::Washout(count),
            _ => Throw::Count(count),
        };
        let throw = match keying {
            Keying::Digit(pin) => counted(Count::new(pin.number() % 10).unwrap_or_default()),
            Keying::Count(count) => counted(count),
            Keying::Foul => Throw::Foul,
            Keying::Record if !marked.is_empty() => Throw::Left(marked),
            Keying::Spare if !marked.is_empty() && first => {
                return match aim.foresee(marked, series) {
                    Ok((_, true)) => Ok(Delivery::Spared(marked)),
                    _ => Err(Guess::NoSecondThrow),
                };
            }
            _ if !marked.is_empty() => return Err(Guess::PinsAreMarked),
            Keying::Spare if first => return Err(Guess::SpareWithoutLeave),
            Keying::Strike | Keying::Spare => aim.due.rack().clearing_throw(),
            Keying::Miss => Throw::Miss,
            Keying::Gap => Throw::Gap,
            _ => return Err(Guess::NothingMarked { is_first_throw: first }),
        };
        Ok(Delivery::One(throw))
    }
}

/// The step toward a throw that a command is, if it is one.
pub fn keying(command: Command) -> Option<Keying> {
    Some(match command {
        Command::Record => Keying::Record,
        Command::Strike => Keying::Strike,
        Command::Spare => Keying::Spare,
        Command::Miss => Keying::Miss,
        Command::Foul => Keying::Foul,
        Command::Unseen => Keying::Gap,
        Command::Invert => Keying::Invert,
        Command::Unmark => Keying::Unmark,
        Command::MarkSplit => Keying::Kind(LeaveKind::Split),
        Command::MarkWashout => Keying::Kind(LeaveKind::Washout),
        _ => Keying::Digit(command.pin()?),
    })
}

//! The lines that a bowler has chosen for their spares.

use std::collections::BTreeMap;

use crate::{
    rules::{Pin, Pins},
    series::Boards,
    text::Name,
};

/// One of the seven columns in which the pins stand, from left to right, named by its front pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpareColumn {
    Seven,
    Four,
    Two,
    HeadPin,
    Three,
    Six,
    Ten,
}

/// What a line in the spare book is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpareKey {
    /// Every makeable leave whose front pin is in this column.
    Column(SpareColumn),
    Leave(Pins),
}

/// How a bowler shoots a spare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpareLine {
    pub boards: Boards,
    pub ball: Option<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpareBook {
    pub lines: BTreeMap<SpareKey, SpareLine>,
}

impl SpareColumn {
    pub const ALL: [SpareColumn; 7] = [
        SpareColumn::Seven,
        SpareColumn::Four,
        SpareColumn::Two,
        SpareColumn::HeadPin,
        SpareColumn::Three,
        SpareColumn::Six,
        SpareColumn::Ten,
    ];

    pub fn of_pin(pin: Pin) -> SpareColumn {
        SpareColumn::ALL[usize::from(pin.column())]
    }

    /// Returns the column of a makeable leave's front pin. A split or a washout has none, since it
    /// is not shot as its front pin would be.
    pub fn of_leave(leave: Pins) -> Option<SpareColumn> {
        let front_pins: Vec<Pin> = leave.front().iter().collect();
        match front_pins[..] {
            [key_pin] => Some(SpareColumn::of_pin(key_pin)),
            _ => None,
        }
    }

    /// Returns the pins that stand in this column.
    pub fn pins(self) -> Pins {
        Pins::ALL.iter().filter(|&pin| SpareColumn::of_pin(pin) == self).collect()
    }
}

impl SpareBook {
    /// Returns the line for a leave: the one for that very leave, or else the one for its column.
    pub fn line_for(&self, leave: Pins) -> Option<&SpareLine> {
        if let Some(line) = self.lines.get(&SpareKey::Leave(leave)) {
            return Some(line);
        }
        self.lines.get(&SpareKey::Column(SpareColumn::of_leave(leave)?))
    }
}

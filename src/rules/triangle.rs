//! Leaves on a triangle of any number of rows.

use std::{collections::BTreeSet, num::NonZeroU16};

use super::{LeaveKind, PinsError, pins::read_pin_numbers};

/// A rack of any size. Pins are numbered on from the head pin, row by row, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Triangle {
    rows: NonZeroU16,
}

impl Triangle {
    /// The usual rack of four rows.
    pub const TEN_PIN: Triangle = Triangle::new(NonZeroU16::MIN.saturating_add(3));

    /// A rack with this many rows.
    pub const fn new(rows: NonZeroU16) -> Triangle {
        Triangle { rows }
    }

    /// How many rows it has.
    pub const fn rows(self) -> u16 {
        self.rows.get()
    }

    /// How many pins it has.
    pub const fn pin_count(self) -> u32 {
        pins_before_row(self.rows() as u32)
    }

    /// The leave with these pins standing.
    ///
    /// # Errors
    /// If there are none, or one is not in the rack.
    pub fn leave(self, pins: impl IntoIterator<Item = u32>) -> Result<TriangleLeave, PinsError> {
        let pins = BTreeSet::from_iter(pins);
        let last = self.pin_count();
        if let Some(&number) = pins.iter().find(|pin| !(1..=last).contains(pin)) {
            return Err(PinsError::NoSuchPin { number, last });
        }
        if pins.is_empty() {
            return Err(PinsError::Empty);
        }
        Ok(TriangleLeave { pins })
    }

    /// The leave written as in `3-10-15`.
    ///
    /// # Errors
    /// If the text is not a list of different pins of this rack.
    pub fn parse_leave(self, text: &str) -> Result<TriangleLeave, PinsError> {
        let mut pins = BTreeSet::new();
        read_pin_numbers(text, self.pin_count(), |pin| pins.insert(pin))?;
        Ok(TriangleLeave { pins })
    }
}

/// One or more pins standing on a [`Triangle`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TriangleLeave {
    pins: BTreeSet<u32>,
}

/// The way from one pin to another. A pin's position is counted from the left end of its own row.
#[derive(Clone, Copy)]
struct PinOffset {
    rows_back: i32,
    positions_right: i32,
}

/// Where the pins that cover a pin stand: two diagonally in front of it, and one straight in front.
const COVERING: [PinOffset; 3] = [
    PinOffset { rows_back: -1, positions_right: -1 },
    PinOffset { rows_back: -1, positions_right: 0 },
    PinOffset { rows_back: -2, positions_right: -1 },
];

/// Where the pins that touch a pin stand: two in front of it, two beside it and two behind it.
const TOUCHING: [PinOffset; 6] = [
    PinOffset { rows_back: -1, positions_right: -1 },
    PinOffset { rows_back: -1, positions_right: 0 },
    PinOffset { rows_back: 0, positions_right: -1 },
    PinOffset { rows_back: 0, positions_right: 1 },
    PinOffset { rows_back: 1, positions_right: 0 },
    PinOffset { rows_back: 1, positions_right: 1 },
];

impl TriangleLeave {
    /// The standing pins, lowest number first.
    pub fn pins(&self) -> impl Iterator<Item = u32> + '_ {
        self.pins.iter().copied()
    }

    /// The standing pins that no other covers. See [`LeaveKind`].
    pub fn front(&self) -> Vec<u32> {
        self.pins().filter(|&pin| !self.is_covered(pin)).collect()
    }

    fn is_covered(&self, pin: u32) -> bool {
        neighbours(pin, &COVERING).any(|ahead| self.pins.contains(&ahead))
    }

    /// Split, washout or makeable.
    pub fn kind(&self) -> LeaveKind {
        LeaveKind::classify(self.front().len(), self.pins.contains(&1))
    }

    /// The sets of pins that touch, along a row or diagonally, in order of their lowest pin.
    pub fn groups(&self) -> Vec<Vec<u32>> {
        let mut ungrouped = self.pins.clone();
        let mut groups = Vec::new();
        while let Some(lowest) = ungrouped.pop_first() {
            let mut group = Vec::new();
            let mut frontier = vec![lowest];
            while let Some(pin) = frontier.pop() {
                group.push(pin);
                for neighbour in neighbours(pin, &TOUCHING) {
                    if ungrouped.remove(&neighbour) {
                        frontier.push(neighbour);
                    }
                }
            }
            group.sort_unstable();
            groups.push(group);
        }
        groups
    }
}

/// How many pins stand in front of a row. The head pin is in row 0.
const fn pins_before_row(row: u32) -> u32 {
    (row as u64 * (row as u64 + 1) / 2) as u32
}

/// The row that a pin stands in, which is the inverse of [`pins_before_row`].
fn row_of(pin: u32) -> u32 {
    (((8 * u64::from(pin) - 7).isqrt() - 1) / 2) as u32
}

/// The pins that lie at the given offsets from `pin`, on a triangle that has no back row.
fn neighbours(pin: u32, offsets: &[PinOffset]) -> impl Iterator<Item = u32> {
    let row = row_of(pin);
    let position = pin - 1 - pins_before_row(row);
    offsets.iter().filter_map(move |offset| {
        let row = row.checked_add_signed(offset.rows_back)?;
        let position = position.checked_add_signed(offset.positions_right)?;
        if position <= row { Some(pins_before_row(row) + position + 1) } else { None }
    })
}

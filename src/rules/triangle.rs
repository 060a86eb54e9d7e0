//! Leaves on a triangle of any number of rows.

use std::{collections::BTreeSet, num::NonZeroU16};

use super::{LeaveKind, PinsError, pins::read_numbers};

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
        pins_before(self.rows() as u32)
    }

    /// The leave with these pins standing.
    ///
    /// # Errors
    /// If there are none, or one is not in the rack.
    pub fn leave(self, pins: impl IntoIterator<Item = u32>) -> Result<TriangleLeave, PinsError> {
        let pins = BTreeSet::from_iter(pins);
        let last = self.pin_count();
        match pins.iter().find(|pin| !(1..=last).contains(pin)) {
            Some(&number) => Err(PinsError::NoSuchPin { number, last }),
            None if pins.is_empty() => Err(PinsError::Empty),
            None => Ok(TriangleLeave { pins }),
        }
    }

    /// The leave written as in `3-10-15`.
    ///
    /// # Errors
    /// If the text is not a list of different pins of this rack.
    pub fn parse_leave(self, text: &str) -> Result<TriangleLeave, PinsError> {
        let mut pins = BTreeSet::new();
        read_numbers(text, self.pin_count(), |pin| pins.insert(pin))?;
        Ok(TriangleLeave { pins })
    }
}

/// One or more pins standing on a [`Triangle`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TriangleLeave {
    pins: BTreeSet<u32>,
}

/// Steps of (rows back, places to the right along the row).
type Offset = (i32, i32);
const COVERED_FROM: [Offset; 3] = [(-1, -1), (-1, 0), (-2, -1)];
const TOUCHING: [Offset; 6] = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)];

impl TriangleLeave {
    /// The standing pins, lowest number first.
    pub fn pins(&self) -> impl Iterator<Item = u32> + '_ {
        self.pins.iter().copied()
    }

    /// The standing pins that no other covers. See [`LeaveKind`].
    pub fn front(&self) -> Vec<u32> {
        let covered = |pin| near(pin, &COVERED_FROM).any(|ahead| self.pins.contains(&ahead));
        self.pins().filter(|&pin| !covered(pin)).collect()
    }

    /// Split, washout or makeable.
    pub fn kind(&self) -> LeaveKind {
        LeaveKind::of(self.front().len(), self.pins.contains(&1))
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
                frontier.extend(near(pin, &TOUCHING).filter(|next| ungrouped.remove(next)));
            }
            group.sort_unstable();
            groups.push(group);
        }
        groups
    }
}

const fn pins_before(row: u32) -> u32 {
    (row as u64 * (row as u64 + 1) / 2) as u32
}

/// The pins that lie the given steps from `pin`, on a triangle without a back row.
fn near(pin: u32, steps: &[Offset]) -> impl Iterator<Item = u32> {
    let row = (((8 * u64::from(pin) - 7).isqrt() - 1) / 2) as u32;
    let place = pin - 1 - pins_before(row);
    steps.iter().filter_map(move |&(back, right)| {
        let (row, place) = (row.checked_add_signed(back)?, place.checked_add_signed(right)?);
        (place <= row).then(|| pins_before(row) + place + 1)
    })
}

//! What kind of leave a set of standing pins is.

use std::fmt;

use super::{Pin, Pins, Triangle};

/// Split, washout or makeable.
///
/// A standing pin *covers* the two pins diagonally behind it and the one straight behind it. A
/// *front pin* is a standing pin that nothing covers. One ball can hit one front pin squarely,
/// so a leave with more is hard: this is the rule book's split (USBC rule 2h).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LeaveKind {
    /// One front pin.
    Makeable,
    /// Two or more front pins, with the head pin standing.
    Washout,
    /// Two or more front pins, with the head pin down.
    Split,
}

impl LeaveKind {
    pub(crate) const ALL: [LeaveKind; 3] = [Self::Makeable, Self::Washout, Self::Split];

    pub(super) const fn of(front_pins: usize, head_pin_stands: bool) -> LeaveKind {
        match (front_pins, head_pin_stands) {
            (..=1, _) => LeaveKind::Makeable,
            (_, true) => LeaveKind::Washout,
            (_, false) => LeaveKind::Split,
        }
    }
}

impl fmt::Display for LeaveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            LeaveKind::Makeable => "makeable",
            LeaveKind::Washout => "washout",
            LeaveKind::Split => "split",
        })
    }
}

/// What pins 1 to 6 cover. The back row covers nothing.
const COVERS: [u16; 6] = [
    0b00_0001_0110, // 2 3 5
    0b00_1001_1000, // 4 5 8
    0b01_0011_0000, // 5 6 9
    0b00_1100_0000, // 7 8
    0b01_1000_0000, // 8 9
    0b11_0000_0000, // 9 10
];

/// By a leave's bits.
static KINDS: [Option<LeaveKind>; 1024] = {
    let mut kinds = [None; 1024];
    let mut bits = 1;
    while bits < kinds.len() {
        let leave = Pins::from_bits_truncate(bits as u16);
        kinds[bits] =
            Some(LeaveKind::of(leave.front().count().get() as usize, leave.contains(Pin::HEAD)));
        bits += 1;
    }
    kinds
};

impl Pins {
    /// The standing pins that no other standing pin covers. See [`LeaveKind`].
    pub const fn front(self) -> Pins {
        let (mut covered, mut pin) = (0, 0);
        while pin < COVERS.len() {
            covered |= COVERS[pin] * (self.bits() >> pin & 1);
            pin += 1;
        }
        Pins::from_bits_truncate(self.bits() & !covered)
    }

    /// The kind of leave these standing pins are, or `None` for an empty deck.
    pub const fn kind(self) -> Option<LeaveKind> {
        KINDS[self.bits() as usize]
    }

    /// The pin to aim at: the one front pin of a makeable leave.
    pub fn key_pin(self) -> Option<Pin> {
        let front = self.front();
        if front.count().get() == 1 { front.iter().next() } else { None }
    }

    /// The sets of pins that touch, in order of their lowest pin.
    ///
    /// Groups never decide a scoresheet's mark: the 2-8 is two groups and no split, and the 5-6
    /// is one group and a split.
    pub fn groups(self) -> Vec<Pins> {
        let standing = self.iter().map(|pin| pin.number().into());
        let pin = |number: u32| Pin::new(number.try_into().ok()?);
        let groups = Triangle::TEN_PIN.leave(standing).map(|leave| leave.groups());
        (groups.into_iter().flatten())
            .map(|group| group.into_iter().filter_map(pin).collect())
            .collect()
    }
}

//! The shape of a leave on the ten-pin rack: its front pins, its kind and its groups.

use super::{LeaveKind, Pin, Pins, Triangle};

/// For each of the pins 1 to 6, the bits of the pins that it covers. The back row covers nothing.
const COVERS: [u16; 6] = [
    0b00_0001_0110, // 2 3 5
    0b00_1001_1000, // 4 5 8
    0b01_0011_0000, // 5 6 9
    0b00_1100_0000, // 7 8
    0b01_1000_0000, // 8 9
    0b11_0000_0000, // 9 10
];

/// The kind of every leave, indexed by its bits. An empty deck has no kind.
static KINDS: [Option<LeaveKind>; 1024] = {
    let mut kinds = [None; 1024];
    let mut bits = 1;
    while bits < kinds.len() {
        let leave = Pins::from_bits_truncate(bits as u16);
        let front_pin_count = leave.front().count().get() as usize;
        kinds[bits] = Some(LeaveKind::classify(front_pin_count, leave.contains(Pin::HEAD)));
        bits += 1;
    }
    kinds
};

impl Pins {
    /// The standing pins that no other standing pin covers. See [`LeaveKind`].
    pub const fn front(self) -> Pins {
        let mut covered = 0;
        let mut index = 0;
        while index < COVERS.len() {
            let is_standing = self.bits() & (1 << index) != 0;
            if is_standing {
                covered |= COVERS[index];
            }
            index += 1;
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
        let numbers = self.iter().map(|pin| u32::from(pin.number()));
        let Ok(leave) = Triangle::TEN_PIN.leave(numbers) else {
            // Only an empty deck is refused.
            return Vec::new();
        };
        leave.groups().iter().map(|group| pins_with_numbers(group)).collect()
    }
}

fn pins_with_numbers(numbers: &[u32]) -> Pins {
    numbers.iter().filter_map(|&number| Pin::new(number.try_into().ok()?)).collect()
}

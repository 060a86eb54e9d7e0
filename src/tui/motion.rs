//! The ways in which a selection moves through a list.

use super::commands::Command;

/// How many rows PageUp and PageDown move.
const PAGE_ROWS: usize = 10;

/// One move of a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Back,
    Forward,
    PageBack,
    PageForward,
    First,
    Last,
}

impl Motion {
    /// The move that a command makes up or down a list, if it makes one.
    pub fn from_command(command: Command) -> Option<Motion> {
        match command {
            Command::Up => Some(Motion::Back),
            Command::Down => Some(Motion::Forward),
            Command::PageUp => Some(Motion::PageBack),
            Command::PageDown => Some(Motion::PageForward),
            Command::First => Some(Motion::First),
            Command::Last => Some(Motion::Last),
            _ => None,
        }
    }

    /// The index that this leads to from `index`, in a list of `length`. It stops at the ends.
    pub fn move_clamped(self, index: usize, length: usize) -> usize {
        let last_index = length.saturating_sub(1);
        let new_index = match self {
            Motion::Back => index.saturating_sub(1),
            Motion::Forward => index + 1,
            Motion::PageBack => index.saturating_sub(PAGE_ROWS),
            Motion::PageForward => index + PAGE_ROWS,
            Motion::First => 0,
            Motion::Last => last_index,
        };
        new_index.min(last_index)
    }

    /// Like [`Motion::move_clamped`], but a single step past one end leads to the other end.
    pub fn move_wrapping(self, index: usize, length: usize) -> usize {
        match self {
            Motion::Back if index == 0 => length.saturating_sub(1),
            Motion::Forward if index + 1 >= length => 0,
            _ => self.move_clamped(index, length),
        }
    }
}

//! Moves through a list.

use super::commands::Command;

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
    /// The move that a command makes up or down a list.
    pub fn down_a_list(command: Command) -> Option<Motion> {
        Some(match command {
            Command::Up => Motion::Back,
            Command::Down => Motion::Forward,
            Command::PageUp => Motion::PageBack,
            Command::PageDown => Motion::PageForward,
            Command::First => Motion::First,
            Command::Last => Motion::Last,
            _ => return None,
        })
    }

    /// Where it leads from `index` in a list of `length`, stopping at the ends.
    pub fn from(self, index: usize, length: usize) -> usize {
        let to = match self {
            Motion::Back => index.saturating_sub(1),
            Motion::Forward => index + 1,
            Motion::PageBack => index.saturating_sub(10),
            Motion::PageForward => index + 10,
            Motion::First => 0,
            Motion::Last => usize::MAX,
        };
        to.min(length.saturating_sub(1))
    }

    /// As [`Motion::from`], but a single step goes round the ends.
    pub fn around(self, index: usize, length: usize) -> usize {
        match self {
            Motion::Back if index == 0 => length.saturating_sub(1),
            Motion::Forward if index + 1 >= length => 0,
            _ => self.from(index, length),
        }
    }
}

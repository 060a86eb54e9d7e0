//! Addresses within a series. A game's, a team's and a slot's cannot be taken for one another.

use std::{fmt, str::FromStr};

use super::ValueError;

/// Declares a type for each kind of address, as a wrapper around an index.
macro_rules! addresses {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        ///
        /// Its index counts from 0, and it displays as people count, from 1.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(usize);

        impl $name {
            pub const FIRST: $name = $name(0);

            pub const fn from_index(index: usize) -> $name {
                $name(index)
            }

            pub const fn index(self) -> usize {
                self.0
            }

            /// Returns the first `count` of them, in order.
            pub fn first(count: usize) -> impl DoubleEndedIterator<Item = $name> + Clone {
                (0..count).map($name)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                (self.0 + 1).fmt(f)
            }
        }
    )*};
}

addresses! {
    /// One game of a series.
    GameNumber,
    /// One team of a series.
    TeamId,
    /// One slot of a team. It stays the same when the bowling order changes.
    SlotId
}

impl GameNumber {
    /// Returns the game that people call `number`. There is no game 0.
    pub fn numbered(number: usize) -> Option<GameNumber> {
        number.checked_sub(1).map(GameNumber)
    }

    /// Returns the number that people call it by, from 1.
    pub const fn number(self) -> usize {
        self.0 + 1
    }

    pub const fn next(self) -> GameNumber {
        GameNumber(self.0 + 1)
    }

    pub fn previous(self) -> Option<GameNumber> {
        self.0.checked_sub(1).map(GameNumber)
    }
}

impl FromStr for GameNumber {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<GameNumber, ValueError> {
        let number: u16 = text.parse().map_err(|_| ValueError::NotFromOne)?;
        GameNumber::numbered(number.into()).ok_or(ValueError::NotFromOne)
    }
}

impl TeamId {
    /// The second team of a match.
    pub const SECOND: TeamId = TeamId(1);

    /// The two teams of a match.
    pub const PAIR: [TeamId; 2] = [TeamId::FIRST, TeamId::SECOND];

    /// Returns the other team of a match.
    pub const fn opponent(self) -> TeamId {
        if self.0 == 0 { TeamId::SECOND } else { TeamId::FIRST }
    }
}

/// The address of an [`Entry`](crate::series::Entry): one row of the sheet, in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seat {
    pub game: GameNumber,
    pub team: TeamId,
    pub slot: SlotId,
}

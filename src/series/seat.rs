//! Addresses within a series. A game's, a team's and a slot's cannot be taken for one another.

use std::{fmt, str::FromStr};

use super::ValueError;

macro_rules! addresses {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        ///
        /// Its index counts from 0, and it displays as people count, from 1.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(usize);

        impl $name {
            pub const FIRST: $name = $name(0);

            pub const fn at(index: usize) -> $name {
                $name(index)
            }

            pub const fn index(self) -> usize {
                self.0
            }

            /// The first `count` of them.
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
    /// The game that people call `number`.
    pub fn numbered(number: usize) -> Option<GameNumber> {
        number.checked_sub(1).map(GameNumber)
    }

    pub const fn number(self) -> usize {
        self.0 + 1
    }

    pub const fn next(self) -> GameNumber {
        GameNumber(self.0 + 1)
    }

    pub fn previous(self) -> Option<GameNumber> {
        GameNumber::numbered(self.0)
    }
}

impl FromStr for GameNumber {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<GameNumber, ValueError> {
        let number =
            text.parse::<u16>().ok().and_then(|number| GameNumber::numbered(number.into()));
        number.ok_or(ValueError::NotFromOne)
    }
}

/// One week of a season.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Week(usize);

impl fmt::Display for Week {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Week {
    /// The first has none before it, and stays.
    pub const fn previous(self) -> Week {
        Week(self.0.saturating_sub(1))
    }

    pub const fn number(self) -> usize {
        self.0 + 1
    }

    /// Each week from the first to this one.
    pub fn up_to(self) -> impl DoubleEndedIterator<Item = Week> {
        (0..=self.0).map(Week)
    }

    pub const fn next(self) -> Week {
        Week(self.0 + 1)
    }
}

impl FromStr for Week {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Week, ValueError> {
        let number =
            text.parse::<std::num::NonZeroU8>().map_err(|_| ValueError::NotAWeek(text.into()))?;
        Ok(Week(usize::from(number.get()) - 1))
    }
}

impl TeamId {
    /// The two teams of a match.
    pub const PAIR: [TeamId; 2] = [TeamId(0), TeamId(1)];

    /// The other team of a match.
    pub const fn opponent(self) -> TeamId {
        TeamId(if self.0 == 0 { 1 } else { 0 })
    }
}

/// The address of an [`Entry`](super::Entry).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seat {
    pub game: GameNumber,
    pub team: TeamId,
    pub slot: SlotId,
}

//! Where a series was bowled, and what it counts in.

use crate::{
    series::{Lanes, SeasonId, Week},
    text::{Name, Note},
};

/// What a scorer can say about a series as a whole. All of it is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub event: Option<Name>,
    pub centre: Option<Name>,
    /// The oil pattern.
    pub pattern: Option<Name>,
    pub lanes: Option<Lanes>,
    pub note: Option<Note>,
    /// Whether it is kept out of statistics and averages, as bumpers or drills are.
    pub uncounted: bool,
}

impl Details {
    /// Takes from `other` whatever is not known here, apart from the event.
    pub fn fill_from(&mut self, other: &Details) {
        self.centre = self.centre.take().or_else(|| other.centre.clone());
        self.pattern = self.pattern.take().or_else(|| other.pattern.clone());
        self.note = self.note.take().or_else(|| other.note.clone());
        self.lanes = self.lanes.or(other.lanes);
    }
}

/// The season and the week that a match counts in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub season: SeasonId,
    /// The season's name, for wherever the match is seen without it.
    pub label: Name,
    pub week: Week,
}

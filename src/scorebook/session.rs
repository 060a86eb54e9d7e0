//! Where the scorer is working, and how they like to work.

use crate::series::{SeriesId, TeamId};

/// The series being scored, and the team whose throw is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Live {
    pub series: SeriesId,
    pub team: TeamId,
}

/// How the scorer likes to work, which is remembered from one start to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub entry_mode: EntryMode,
    /// Whether the forecast is shown.
    pub shows_forecast: bool,
}

/// How throws are being entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntryMode {
    /// By which pins fell.
    #[default]
    Pins,
    /// By how many pins fell.
    Counts,
}

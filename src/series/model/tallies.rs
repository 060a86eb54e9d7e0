//! Where a series keeps the sums of its bowlers' games, so that it adds them up only once.

use std::{collections::HashMap, sync::OnceLock};

use crate::series::Tally;

/// Each bowler's league games in one series, by the key of their name.
pub type Tallies = HashMap<String, Tally>;

/// Tallies that are added up when a newcomer's average first needs them.
///
/// They are no part of the series' value, so any two of these are equal. A clone is empty, because
/// a series is cloned in order to be edited.
#[derive(Debug, Default)]
pub(super) struct LazyTallies(OnceLock<Tallies>);

impl LazyTallies {
    pub(super) fn get_or_add_up(&self, add_up: impl FnOnce() -> Tallies) -> &Tallies {
        self.0.get_or_init(add_up)
    }
}

impl Clone for LazyTallies {
    fn clone(&self) -> LazyTallies {
        LazyTallies::default()
    }
}

impl PartialEq for LazyTallies {
    fn eq(&self, _: &LazyTallies) -> bool {
        true
    }
}

impl Eq for LazyTallies {}

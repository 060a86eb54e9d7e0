//! What the pages work out from the figures, each when it is first wanted.

use std::cell::RefMut;

use super::StatsScreen;
use crate::{
    coach::{Gains, Plan},
    practice::Transfer,
    series::Hand,
    stats::{Changes, Measure, Trend},
};

impl StatsScreen {
    pub(super) fn hand(&self) -> Hand {
        self.profile.as_ref().map(|profile| profile.hand).unwrap_or_default()
    }

    pub(super) fn trend(&self, measure: Measure) -> RefMut<'_, Trend> {
        self.trend
            .get(measure, |_| Trend::of(measure, &self.figures, &self.library(), &self.filter))
    }

    pub(super) fn changes(&self) -> RefMut<'_, Changes> {
        self.changes.get(self.followed, |&leave| {
            Changes::of(&self.figures, &self.library(), &self.filter, leave)
        })
    }

    pub(super) fn gains(&self) -> Option<Gains> {
        *self.gains.get((), |()| Gains::of(&self.figures))
    }

    pub(super) fn transfers(&self) -> RefMut<'_, Vec<Transfer>> {
        self.transfers.get((), |()| {
            self.profile
                .iter()
                .flat_map(|profile| Transfer::all(profile, &self.library(), &self.filter))
                .collect()
        })
    }

    pub(super) fn plan(&self) -> RefMut<'_, Plan> {
        self.plan.get((), |()| {
            Plan::of(&self.figures, self.gains().as_ref(), &self.changes(), &self.transfers())
        })
    }
}

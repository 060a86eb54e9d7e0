//! Everything that one change touched, before and after.

use std::sync::Arc;

use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, Series},
    store::{
        collection::{Swap, Swaps},
        readings::KeptReading,
        stored::{Shelf, Version},
    },
};

#[derive(Clone, Default)]
pub struct Diff {
    pub series: Swaps<Series>,
    pub seasons: Swaps<Season>,
    pub bowlers: Swaps<Bowler>,
    pub practice: Swaps<Profile>,
    pub readings: Swaps<KeptReading>,
}

impl Diff {
    /// The diff of an edit to one series that is not in the bin.
    pub fn of_series(before: Arc<Series>, after: Arc<Series>) -> Diff {
        let swap = Swap {
            before: Version { value: before, shelf: Shelf::Open },
            after: Version { value: after, shelf: Shelf::Open },
        };
        Diff { series: Swaps { items: vec![swap], copies: Vec::new() }, ..Diff::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.series.is_empty()
            && self.seasons.is_empty()
            && self.bowlers.is_empty()
            && self.practice.is_empty()
            && self.readings.is_empty()
    }

    /// The change that takes this one back.
    pub fn reversed(&self) -> Diff {
        Diff {
            series: self.series.reversed(),
            seasons: self.seasons.reversed(),
            bowlers: self.bowlers.reversed(),
            practice: self.practice.reversed(),
            readings: self.readings.reversed(),
        }
    }

    /// Whether it replaced or removed a throw or a total, as a correction does.
    pub fn takes_away_a_score(&self) -> bool {
        self.series
            .items
            .iter()
            .any(|swap| !swap.after.value.has_every_score_of(&swap.before.value))
    }

    /// Whether it changed somebody's practice, and no game.
    pub fn only_moves_practice(&self) -> bool {
        !self.practice.is_empty() && self.series.is_empty()
    }
}

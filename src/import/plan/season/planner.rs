//! What the steps of planning a season's file share.

use std::collections::HashSet;

use super::finding::week_of;
use crate::{
    import::plan::{
        draft::Draft,
        games::GameId,
        index::LibraryIndex,
        overlap::{NightSummary, Overlap, OverlapAnswer, OverlapDoubt},
    },
    season::Season,
    series::{Series, SeriesId},
    text::Name,
};

/// Plans a file's matches one after another.
pub struct SeasonPlanner<'a, 'd> {
    /// This gains the new teams and bowlers of each match.
    pub season: Season,
    pub index: &'a LibraryIndex<'a>,
    pub draft: &'a mut Draft<'d>,
    /// The library's games that are the file's own, and so no likeness of any other.
    pub claimed: HashSet<GameId>,
}

/// A match of the file, once it has been planned.
pub struct PlannedMatch {
    pub id: SeriesId,
    /// The bowlers who are new to it, and so have no average in it yet.
    pub newcomers: Vec<Name>,
}

impl SeasonPlanner<'_, '_> {
    /// Asks whether a match in the file is one that is here.
    pub fn ask(&mut self, doubt: OverlapDoubt, in_file: &Series, here: &Series) -> OverlapAnswer {
        let here = NightSummary::of_match(here);
        let in_file = NightSummary::of_match(in_file);
        self.draft.ask(Overlap { doubt, here, in_file })
    }

    /// Gives a match its season's ids and names, and enrols its teams and bowlers in the season.
    pub fn enrol(&mut self, series: Series) -> Series {
        self.season.enrol(&series);
        let edits = self.season.edits_to_claim(&series, week_of(&series).unwrap_or_default());
        series.edited(edits).unwrap_or(series)
    }
}

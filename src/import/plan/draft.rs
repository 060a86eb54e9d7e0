//! The series that an import is changing, kept apart from the library until all is planned.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    games::{GameId, GameIn},
    not_imported::NotImported,
    overlap::{Overlap, OverlapAnswer},
    plays::{PlayComparison, agrees, compare, short_description},
};
use crate::{
    import::ImportReport,
    series::{Away, Entry, Play, Series, SeriesId},
    store::{Library, Shelf},
    text::pluralize,
};

/// The changes so far, with the report on them and the questions that they have raised.
pub struct Draft<'a> {
    library: &'a Library,
    changed: BTreeMap<SeriesId, Series>,
    /// The series that games have been taken out of.
    thinned: BTreeSet<SeriesId>,
    answer: Option<OverlapAnswer>,
    unanswered: Vec<Overlap>,
    pub report: ImportReport,
}

impl<'a> Draft<'a> {
    pub fn new(
        library: &'a Library,
        report: ImportReport,
        answer: Option<OverlapAnswer>,
    ) -> Draft<'a> {
        Draft {
            library,
            changed: BTreeMap::new(),
            thinned: BTreeSet::new(),
            answer,
            unanswered: Vec::new(),
            report,
        }
    }

    /// Returns the user's answer. Without one, the question is kept, and planning goes on as if
    /// both sides were to stay, to find any further questions.
    pub fn ask(&mut self, overlap: Overlap) -> OverlapAnswer {
        if self.answer.is_none() {
            self.unanswered.push(overlap);
        }
        self.answer.unwrap_or(OverlapAnswer::Add)
    }

    /// Fails with the questions that have come up, if there are any.
    pub fn check_answered(&mut self) -> Result<(), NotImported> {
        if self.unanswered.is_empty() {
            Ok(())
        } else {
            Err(NotImported::Question(std::mem::take(&mut self.unanswered)))
        }
    }

    /// A series as it will be.
    pub fn series(&self, id: SeriesId) -> &Series {
        self.changed.get(&id).unwrap_or_else(|| &self.library[id])
    }

    pub fn series_mut(&mut self, id: SeriesId) -> &mut Series {
        self.changed.entry(id).or_insert_with(|| Series::clone(&self.library[id]))
    }

    /// Puts another version of a series in its place. One that had no change yet counts as revised.
    pub fn revise_series(&mut self, series: Series) {
        if self.changed.insert(series.id(), series).is_none() {
            self.report.revised += 1;
        }
    }

    /// Every series that will count.
    pub fn counted(&self) -> impl Iterator<Item = &Series> {
        let unchanged =
            self.library.counted().filter(|series| !self.changed.contains_key(&series.id()));
        let changed = self.changed.values().filter(|series| !self.is_emptied(series));
        unchanged.chain(changed)
    }

    fn is_emptied(&self, series: &Series) -> bool {
        self.thinned.contains(&series.id()) && !series.has_begun()
    }

    /// Adds a series, and returns its id. That is another one if its own is taken.
    pub fn add_series(&mut self, mut series: Series) -> SeriesId {
        while !self.library.is_draft(series.id()) || self.changed.contains_key(&series.id()) {
            series.take_next_id();
        }
        let id = series.id();
        self.changed.insert(id, series);
        id
    }

    /// Takes in what the file says of a game that is here. What was made in pindeck stays.
    pub fn update_game(&mut self, in_file: GameIn, here: GameId) {
        if self.library.series.shelf(&here.series) == Shelf::Bin {
            self.report.known += 1;
            self.report.in_bin += 1;
            return;
        }
        let entry = &self.series(here.series)[here.seat];
        let old = entry.play;
        let new = in_file.entry().play;
        match compare(&new, entry) {
            PlayComparison::Same => self.report.known += 1,
            PlayComparison::CorrectedHere => {
                self.report.known += 1;
                let (old, new) = tell_apart(&old, &new);
                self.report.list_difference(
                    place_of(in_file),
                    format!("kept as it is here, {old}; the file has {new}"),
                );
            }
            PlayComparison::MoreDetail => {
                self.set_play(in_file, here);
                self.report
                    .mention(place_of(in_file), "the file has more of its throws, which are taken");
            }
            PlayComparison::CorrectedInFile => self.correct(in_file, here),
        }
    }

    /// Takes the file's side on a game that is here, and knows the game by the file's key from now
    /// on. Throws that agree with the file are kept.
    pub fn overwrite_game(&mut self, in_file: GameIn, here: GameId) {
        let entry = &self.series(here.series)[here.seat];
        if agrees(&in_file.entry().play, entry) {
            self.update_game(in_file, here);
        } else {
            self.correct(in_file, here);
        }
        let series = self.series_mut(here.series);
        let entry = Entry { source: in_file.entry().source.clone(), ..series[here.seat].clone() };
        series.replace_entry(here.seat, entry);
    }

    fn correct(&mut self, in_file: GameIn, here: GameId) {
        let (old, new) =
            tell_apart(&self.series(here.series)[here.seat].play, &in_file.entry().play);
        self.report.list_difference(place_of(in_file), format!("corrected from {old} to {new}"));
        self.set_play(in_file, here);
    }

    fn set_play(&mut self, in_file: GameIn, here: GameId) {
        let series = self.series_mut(here.series);
        let mut entry = Entry { play: in_file.entry().play, ..series[here.seat].clone() };
        match &mut entry.source {
            Some(source) => source.line = entry.play.to_string(),
            None => entry.source = in_file.entry().source.clone(),
        }
        series.replace_entry(here.seat, entry);
        self.report.updated += 1;
    }

    /// Takes a game out of its series, as the user has asked.
    pub fn take_out(&mut self, game: GameId) {
        self.series_mut(game.series).replace_entry(game.seat, Play::Away(Away::Out).into());
        self.thinned.insert(game.series);
    }

    /// Has a series go once it has no games, even if it never had any.
    pub fn take_out_series(&mut self, id: SeriesId) {
        self.series_mut(id);
        self.thinned.insert(id);
    }

    /// Returns the series to put into the library, those to remove from it, and the report.
    pub fn finish(mut self) -> (Vec<Series>, Vec<SeriesId>, ImportReport) {
        let mut kept = Vec::new();
        let mut removed = Vec::new();
        for (id, series) in std::mem::take(&mut self.changed) {
            if self.is_emptied(&series) {
                removed.push(id);
            } else if self.thinned.contains(&id) {
                kept.push(series.without_empty_rows());
            } else if self.library.is_draft(id) || series != *self.library[id] {
                kept.push(series);
            }
        }
        if self.report.in_bin > 0 {
            let games = pluralize(self.report.in_bin, "game");
            self.report.warn(games, "in the bin, from which Games can restore them");
        }
        (kept, removed, self.report)
    }
}

/// Such as `Ann, 2026-03-17 · Tuesday league, game 2`.
pub fn place_of(game: GameIn) -> String {
    format!("{}, {}, game {}", game.bowler(), game.series.heading(), game.seat.game)
}

/// Two versions of a game by their scores or, if those are the same, by their throws.
fn tell_apart(old: &Play, new: &Play) -> (String, String) {
    if short_description(old) == short_description(new) {
        (old.to_string(), new.to_string())
    } else {
        (short_description(old), short_description(new))
    }
}

//! Changes that reach beyond one series' games: the bin, bowlers, and imports.

use std::time::Duration;

use super::{Scorebook, history::Change};
use crate::{
    import::{Batch, Merge, Refusal, merge},
    series::{Bowler, Edit, EditError, Hand, Series},
    store::{SeriesKey, Shelf},
    text::{Name, counted},
};

/// Why two names cannot be merged.
#[derive(Debug, thiserror::Error)]
pub enum TwoPeople {
    #[error("they have bowled side by side, so they are two people")]
    SideBySide,
    #[error("they are on two teams in {0}: take one off its roster first")]
    OnTwoTeams(Name),
}

impl Scorebook {
    /// Moves a series to the bin, or out of it. Returns what was done.
    pub fn shelve(&mut self, key: SeriesKey, shelf: Shelf) -> String {
        let series = self.library[key].clone();
        let did = if shelf == Shelf::Bin { "deleted" } else { "restored" };
        let words =
            format!("{did} {}", series.date.map_or("a series".into(), |day| day.to_string()));
        self.take(self.step(words.clone(), vec![Change::Series(key, series, shelf)]));
        words
    }

    /// Renames a bowler in every series, and in their record and practice. Returns what was done.
    pub fn rename(&mut self, from: &Name, to: &Name) -> Result<String, TwoPeople> {
        self.fresh_library();
        let mut changes = Vec::new();
        for key in self.library.keys() {
            let mut series = Series::clone(&self.library[key]);
            series
                .apply(Edit::Rename { from: from.clone(), to: to.clone() })
                .map_err(|_| TwoPeople::SideBySide)?;
            if series != *self.library[key] {
                changes.push(Change::Series(key, series.into(), self.library.shelf(key)));
            }
        }
        let words = format!("renamed {from} to {to} in {}", counted(changes.len(), "series"));
        for season in self.cabinet.seasons.all() {
            if season.keeps_apart(from, to) {
                return Err(TwoPeople::OnTwoTeams(season.name.clone()));
            }
            let mut renamed = season.clone();
            renamed.rename_bowler(from, to);
            if renamed != *season {
                changes.push(Change::Season(season.name.clone(), Some(renamed.into())));
            }
        }
        let (from, to) = (from.clone(), to.clone());
        if !to.is(&from) && self.knows(&to) {
            let record = self.cabinet.record(&to).together_with(self.cabinet.record(&from), None);
            let records = [Bowler::new(from.clone()), record].into_iter();
            changes.extend(
                records
                    .filter(|record| *record != self.cabinet.record(&record.name))
                    .map(Change::Record),
            );
            changes.push(Change::PracticeMerged { from, to });
        } else {
            changes.push(Change::RecordName { from: from.clone(), to: to.clone() });
            changes.push(Change::PracticeName { from, to });
        }
        self.take(self.step(words.clone(), changes));
        Ok(words)
    }

    fn knows(&self, bowler: &Name) -> bool {
        self.cabinet.has_record(bowler)
            || self.cabinet.has_profile(bowler)
            || self.library.series().flat_map(Series::bowlers).any(|name| name.is(bowler))
    }

    /// Gives a bowler the practice that was done under no name, and a left hand if it had one.
    /// Returns what was done.
    pub fn claim_practice(&mut self, bowler: &Name) -> String {
        let from = Name::unnamed_bowler();
        let mut changes = match self.cabinet.record(&from).hand {
            Hand::Left => {
                self.record_changes(Bowler { hand: Hand::Left, ..self.cabinet.record(bowler) })
            }
            Hand::Right => Vec::new(),
        };
        let words = format!("gave {from}'s practice to {bowler}");
        changes.push(Change::PracticeMerged { from, to: bowler.clone() });
        self.take(self.step(words.clone(), changes));
        words
    }

    /// Changes a bowler's record and, in the same step, makes `edits` to the live series.
    pub fn put_record(&mut self, record: Bowler, edits: Vec<Edit>) -> Result<(), EditError> {
        let words = format!("changed {}'s record", record.name);
        let changes = self.record_changes(record);
        self.edit_with(self.live.series, edits, changes, |_| words).map(drop)
    }

    /// A laptop has one owner.
    fn record_changes(&self, record: Bowler) -> Vec<Change> {
        let former = self.cabinet.owner().filter(|owner| record.owner && !owner.is(&record.name));
        let former = former.map(|name| Bowler { owner: false, ..self.cabinet.record(name) });
        let records = former.into_iter().chain([record]);
        records
            .filter(|record| *record != self.cabinet.record(&record.name))
            .map(Change::Record)
            .collect()
    }

    /// Works out what a file adds. No other pindeck can import until that has been saved.
    pub fn prepare_import(&mut self, batch: Batch) -> Result<Merge, Refusal> {
        if self.saver.import_lock.is_none() {
            self.saver.import_lock = Some(self.library.folder().lock_for_import(Duration::ZERO)?);
        }
        Ok(merge(batch, self.fresh_library()))
    }

    /// Takes in what a file adds, as one step. The first bowler to import their games owns the laptop.
    pub fn import(&mut self, merge: Merge, file: &str) {
        let claimant = if self.owner().is_none() { merge.importer() } else { None };
        let record = claimant.map(|name| Bowler { owner: true, ..self.cabinet.record(name) });
        let season = merge
            .season()
            .map(|season| Change::Season(season.name.clone(), Some(season.clone().into())));
        for reading in merge.readings() {
            self.cabinet.readings.put(reading.clone());
        }
        let series = merge.changes(&mut self.library).into_iter();
        let series = series.map(|(key, series)| {
            if self.library.is_draft(key) {
                Change::Arrival(key)
            } else {
                Change::Series(key, series, Shelf::Open)
            }
        });
        let changes: Vec<_> = series.chain(record.map(Change::Record)).chain(season).collect();
        if !changes.is_empty() {
            self.take(self.step(format!("imported {file}"), changes));
        }
    }
}

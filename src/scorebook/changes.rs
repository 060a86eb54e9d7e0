//! Making each kind of change in memory.

use std::path::{Path, PathBuf};

use super::{
    Scorebook,
    refused::Refused,
    transaction::{Change, Committed, Transaction},
};
use crate::{
    import::{
        self, ImportOutcome, ImportPlan, ImportReport, NotImported, OverlapAnswer, ReadSource,
    },
    series::{BowlerEdit, SeasonId, SeriesId},
    store::{BinContent, Renaming, Shelf, Stored, file_name},
};

impl Scorebook {
    /// Makes a transaction's changes in memory. After an error, the caller rolls back.
    pub(super) fn apply(&mut self, transaction: Transaction) -> Result<Committed, Refused> {
        let mut committed = Committed::default();
        for change in transaction.changes {
            committed.description = self.apply_change(change, &mut committed)?;
        }
        if let Some(description) = transaction.description {
            committed.description = description;
        }
        Ok(committed)
    }

    /// Makes one change, and returns its description.
    fn apply_change(
        &mut self,
        change: Change,
        committed: &mut Committed,
    ) -> Result<String, Refused> {
        match change {
            Change::Series { id, edits } => {
                let done = self.edit_series(id, edits)?;
                committed.upset = done.upset;
                Ok(done.description)
            }
            Change::ShelveSeries { id, shelf } => self.shelve_series(id, shelf),
            Change::NewSeason { name, rules, group_handicaps: groups } => {
                self.start_season(name, rules, groups)
            }
            Change::Season { id, edit } => self.edit_season(id, edit),
            Change::ShelveSeason { id, shelf } => self.delete_or_restore_season(id, shelf),
            Change::OpenMatch { season: id, pairing } => self.open_match(id, &pairing),
            Change::NextSeason { previous: id, name } => self.next_season(id, name),
            Change::Forfeit { season: id, pairing, team } => self.forfeit(id, &pairing, &team),
            Change::Gather { season: id, event } => self.gather(id, &event),
            Change::Correct { season: id, correction } => self.correct(id, correction),
            Change::Bowler { name, edit } => Ok(self.edit_bowler(&name, edit)),
            Change::RenameBowler { from, to } => {
                let is_a_merge = self.is_known(&to);
                let description = self.rename_bowler(&from, &to)?;
                committed.renamings.push(Renaming { from, to, is_a_merge });
                Ok(description)
            }
            Change::Practice { bowler: name, edit } => {
                let mut profile = self.library.profile(&name);
                profile.apply(edit, self.clock.today());
                profile.last_practised = self.clock.now;
                self.library.practice.put(profile);
                Ok("practised".into())
            }
            Change::ClaimPractice(name) => Ok(self.claim_practice(&name)),
            Change::Import { source, answer } => {
                let description = format!("imported {}", file_name(&source.path));
                committed.imports.push(self.import(source, answer));
                Ok(description)
            }
            Change::Choose(path) => self.choose(path),
            Change::Restore(path) => self.restore(&path),
        }
    }

    /// Imports each file in turn, so that a later one finds the games of an earlier one here.
    fn import(&mut self, source: ReadSource, answer: Option<OverlapAnswer>) -> ImportOutcome {
        let mut outcome = source.empty_outcome();
        for file in source.files {
            let batch = file.batch.map_err(NotImported::Unread);
            let plan = batch.and_then(|batch| import::plan(batch, &self.library, answer));
            outcome.add(file.name, plan.map(|plan| self.apply_import_plan(plan)));
        }
        outcome
    }

    fn apply_import_plan(&mut self, plan: ImportPlan) -> ImportReport {
        let ImportPlan { series, removed, season, readings, mut report } = plan;
        for id in removed {
            self.library.series.shelve(&id, Shelf::Absent);
        }
        for series in series {
            self.library.series.update(series);
        }
        if let Some(season) = season {
            self.library.seasons.put(season);
        }
        for reading in readings {
            self.library.readings.put(reading);
        }
        // The first bowler to import their games owns the laptop.
        if self.owner().is_some() {
            report.importer = None;
        }
        if let Some(name) = &report.importer {
            self.edit_bowler(name, BowlerEdit::Owner(true));
        }
        report
    }

    fn shelve_series(&mut self, id: SeriesId, shelf: Shelf) -> Result<String, Refused> {
        if self.library.is_draft(id) {
            return Err(Refused::SeriesGone);
        }
        self.library.series.shelve(&id, shelf);
        Ok(format!("{} {}", verb_for_move_to(shelf), self.library[id].description()))
    }

    fn delete_or_restore_season(&mut self, id: SeasonId, shelf: Shelf) -> Result<String, Refused> {
        let name = self.shelve_season(id, shelf)?;
        Ok(format!("{} the season {name}", verb_for_move_to(shelf)))
    }

    fn choose(&mut self, path: PathBuf) -> Result<String, Refused> {
        let renames = self.completed_renames(Some(&path));
        if !self.library.choose(&path) {
            return Err(Refused::NoChoice(path));
        }
        self.repeat_renames(renames)?;
        Ok(format!("chose {}", file_name(&path)))
    }

    fn restore(&mut self, path: &Path) -> Result<String, Refused> {
        let in_bin = self.library.bin().into_iter().find(|file| file.path == path);
        let file = in_bin.ok_or_else(|| Refused::NotInBin(path.into()))?;
        match file.content {
            BinContent::DeletedSeries(id) => self.shelve_series(id, Shelf::Open),
            BinContent::DeletedSeason(id) => self.delete_or_restore_season(id, Shelf::Open),
            BinContent::Copy => {
                let renames = self.completed_renames(None);
                self.library.restore_copy(path);
                self.repeat_renames(renames)?;
                Ok(format!("restored {}", file.description))
            }
        }
    }
}

fn verb_for_move_to(shelf: Shelf) -> &'static str {
    if shelf == Shelf::Open { "restored" } else { "deleted" }
}

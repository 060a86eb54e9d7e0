//! The one way to change the library.

use std::io::{self, ErrorKind};

use super::{Change, Committed, Refused, Scorebook, Transaction};
use crate::{
    import::merge,
    series::{BowlerEdit, Done, Edit, SeriesId},
    store::{Locked, Shelf, file_name},
};

impl Scorebook {
    /// Takes the lock, reads again what has changed, makes the changes, and writes them whole.
    ///
    /// If they cannot be written they are still made, and [`save_failure`](Self::save_failure)
    /// says why.
    pub fn commit(&mut self, transaction: impl Into<Transaction>) -> Result<Committed, Refused> {
        let transaction = transaction.into();
        let is_routine = transaction.is_routine();
        let is_a_step = !matches!(transaction.changes[..], [Change::Practice(..), ..]);
        let is_kept = !is_routine && !matches!(transaction.changes[..], [Change::OpenMatch(..)]);
        let (mut edited, mut scored) = (Vec::new(), None);
        for change in &transaction.changes {
            if let Change::Series(id, edits) = change {
                edited.push((self.library[*id].clone(), self.library.series.shelf(id), edits));
                let seat = edits.iter().find_map(Edit::scores_for);
                scored = scored.or(seat.filter(|_| *id == self.live.series));
            }
        }

        let ids: Vec<_> = edited.iter().map(|(seen, ..)| seen.id).collect();
        let lock = self.begin(is_routine.then_some(&ids))?;
        for (seen, shelf, edits) in edited {
            let now = &self.library[seen.id];
            let is_binned =
                shelf != Shelf::Bin && self.library.series.shelf(&seen.id) == Shelf::Bin;
            if is_binned || *now != seen && !edits.iter().all(|edit| edit.still_fits(&seen, now)) {
                return Err(Refused::ChangedElsewhere);
            }
        }

        let before = self.live;
        let is_current = self.scored.is_some() || self.library.is_draft(before.series);
        let mut committed = self.apply(transaction).inspect_err(|_| {
            self.library.roll_back();
            self.live = before;
        })?;
        let diff = self.library.take_diff();
        committed.has_changed = !diff.is_empty();
        let is_scoring = ids.contains(&before.series) && (is_current || scored.is_some());
        if is_scoring && committed.has_changed || !is_routine && !is_kept {
            (self.scored, self.attended) = (Some(self.clock.now), self.clock.now);
        }
        if is_a_step && (committed.has_changed || self.live != before) {
            let kept = if is_kept { self.keep(&committed.words, &diff)? } else { None };
            let step = self.record(committed.words.clone(), diff, before);
            (step.scored, step.kept) = (scored, kept);
        }
        self.keep_live_in_view();
        self.write(lock);
        Ok(committed)
    }

    /// What a transaction would do. Nothing is changed.
    pub fn rehearse(&mut self, transaction: Transaction) -> Result<Committed, Refused> {
        self.refresh();
        let outcome = self.apply(transaction);
        self.library.roll_back();
        outcome
    }

    /// Takes the lock and reads again: these series or, with none, all. Scoring goes on in memory
    /// without the lock, but anything larger waits its turn.
    pub(super) fn begin(
        &mut self,
        only: Option<&[SeriesId]>,
    ) -> Result<io::Result<Locked>, Refused> {
        let lock = self.lock();
        match (lock, only) {
            (Err(busy), None) if busy.kind() == ErrorKind::WouldBlock => Err(busy.into()),
            (lock, only) => {
                match only.filter(|_| lock.is_err() || !self.library.has_unsaved()) {
                    Some(_) if lock.is_err() => {}
                    Some(ids) => {
                        self.library.refresh_all_but_series();
                        ids.iter().for_each(|id| self.library.series.recheck(id));
                    }
                    None => self.library.refresh(),
                }
                self.library.migrate();
                self.keep_live_in_view();
                Ok(lock)
            }
        }
    }

    fn apply(&mut self, transaction: Transaction) -> Result<Committed, Refused> {
        let mut committed = Committed::default();
        for change in transaction.changes {
            let Done { words, upset } = self.make(change, &mut committed)?;
            (committed.words, committed.upset) = (words, upset);
        }
        Ok(Committed { words: transaction.words.unwrap_or(committed.words), ..committed })
    }

    fn make(&mut self, change: Change, committed: &mut Committed) -> Result<Done, Refused> {
        let words = match change {
            Change::Series(id, edits) => return self.edit_series(id, edits),
            Change::ShelveSeries(id, _) if self.library.is_draft(id) => {
                return Err(Refused::SeriesGone);
            }
            Change::ShelveSeries(id, shelf) => {
                self.library.series.shelve(&id, shelf);
                let series = &self.library[id];

                let what = match (&series.fixture, series.date) {
                    (Some(fixture), _) => {
                        format!("{}, week {}", series.teams_in_words(), fixture.week)
                    }
                    (None, Some(day)) => day.to_string(),
                    (None, None) => "a series".into(),
                };
                format!("{} {what}", shelved(shelf))
            }
            Change::NewSeason(name, rules, groups) => self.start_season(name, rules, groups)?,
            Change::Season(id, edit) => self.edit_season(id, edit)?,
            Change::ShelveSeason(id, shelf) => {
                format!("{} the season {}", shelved(shelf), self.shelve_season(id, shelf)?)
            }
            Change::OpenMatch(id, pairing) => self.open_match(id, &pairing)?,
            Change::NextSeason(id, name) => self.next_season(id, name)?,
            Change::Forfeit(id, pairing, team) => self.forfeit(id, &pairing, &team)?,
            Change::Gather(id, event) => self.gather(id, &event)?,
            Change::Correct(id, correction) => self.correct(id, correction)?,
            Change::Bowler(name, edit) => self.edit_bowler(&name, edit),
            Change::RenameBowler { from, to } => self.rename_bowler(&from, &to)?,
            Change::Practice(name, edit) => {
                let mut profile = self.library.profile(&name);
                profile.apply(edit, self.clock.today());
                profile.practised = self.clock.now;
                self.library.practice.put(profile);
                String::new()
            }
            Change::ClaimPractice(name) => self.claim_practice(&name),
            Change::Import(batch, file) => {
                let mut merged = merge(*batch, &mut self.library);
                // The first bowler to import their games owns the laptop.
                if let Ok(merged) = &mut merged {
                    merged.importer.take_if(|_| self.owner().is_some());
                    if let Some(name) = &merged.importer {
                        self.edit_bowler(name, BowlerEdit::Owner(true));
                    }
                }
                committed.imports.push(merged);
                format!("imported {file}")
            }
            Change::Choose(path) => {
                let given_up = self.names_given_up();
                if !self.library.choose(&path) {
                    return Err(Refused::NoChoice(path));
                }
                // The copy may be from before a rename.
                for (from, to) in given_up {
                    if self.is_in_use(&from) {
                        self.rename_bowler(&from, &to)?;
                    }
                }
                format!("chose {}", file_name(&path))
            }
        };
        Ok(words.into())
    }
}

fn shelved(shelf: Shelf) -> &'static str {
    if shelf == Shelf::Open { "restored" } else { "deleted" }
}

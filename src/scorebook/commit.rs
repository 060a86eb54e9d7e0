//! The one way to change the library.

use std::sync::Arc;

use super::{
    Scorebook,
    reach::Reach,
    refused::Refused,
    run_step::RunStep,
    transaction::{Committed, Transaction, TransactionKind},
};
use crate::{
    series::{Edit, Seat, Series, SeriesId},
    store::Shelf,
};

/// A series as the maker of an edit had it in view.
struct SeenSeries {
    series: Arc<Series>,
    shelf: Shelf,
    edits: Vec<Edit>,
}

impl Scorebook {
    /// Makes a transaction's changes, and saves them.
    ///
    /// If they cannot be saved they are still made, and [`save_failure`](Self::save_failure) says
    /// why.
    pub fn commit(&mut self, transaction: impl Into<Transaction>) -> Result<Committed, Refused> {
        let transaction = transaction.into();
        let kind = transaction.kind;
        let seen = self.series_in_view(&transaction);

        // 1. Take the lock, and read again what has changed.
        let lock = self.lock_and_reread(&reach_of(&transaction))?;
        self.check_edits_still_fit(&seen)?;

        // 2. Apply the changes in memory.
        let live_before = self.live;
        let was_being_scored =
            self.last_scored.is_some() || self.library.is_draft(live_before.series);
        let mut committed = match self.apply(transaction) {
            Ok(committed) => committed,
            Err(refusal) => {
                self.library.roll_back();
                self.live = live_before;
                return Err(refusal);
            }
        };

        // 3. Take the diff, which is what undo keeps.
        let diff = self.library.take_diff();
        committed.has_changed = !diff.is_empty();
        let live_edits = edits_of(&seen, live_before.series);
        let scored_seat = live_edits.and_then(first_seat_scored);
        let is_tonights_work = match kind {
            TransactionKind::OpeningAMatch => true,
            TransactionKind::Practice => false,
            TransactionKind::Scoring | TransactionKind::Library => {
                let is_scoring = was_being_scored || scored_seat.is_some();
                committed.has_changed && live_edits.is_some() && is_scoring
            }
        };
        if is_tonights_work {
            self.note_scoring();
        }
        let is_a_step = committed.has_changed || self.live != live_before;
        if is_a_step && kind != TransactionKind::Practice {
            let mut step = RunStep::new(&committed.description, diff, live_before, self.live);
            step.scored_seat = scored_seat;
            if kind == TransactionKind::Scoring {
                step.edits = seen.into_iter().flat_map(|seen| seen.edits).collect();
            }
            self.add_step(step, kind, &committed.renamings)?;
        }
        self.keep_live_in_view();

        // 4. Write. A large change may have taken long enough for a sync tool to bring a file.
        if kind == TransactionKind::Library {
            self.library.reread();
        }
        self.write(lock);
        Ok(committed)
    }

    /// Says what a transaction would do, and changes nothing.
    pub fn dry_run(&mut self, transaction: Transaction) -> Result<Committed, Refused> {
        self.refresh();
        let outcome = self.apply(transaction);
        self.library.roll_back();
        outcome
    }

    fn series_in_view(&self, transaction: &Transaction) -> Vec<SeenSeries> {
        let mut seen = Vec::new();
        for (id, edits) in transaction.series_edits() {
            let (series, shelf) = (self.library[id].clone(), self.library.series.shelf(&id));
            seen.push(SeenSeries { series, shelf, edits: edits.to_vec() });
        }
        seen
    }

    /// Refuses an edit that no longer means what its maker saw.
    fn check_edits_still_fit(&self, seen: &[SeenSeries]) -> Result<(), Refused> {
        for SeenSeries { series, shelf, edits } in seen {
            let current = &self.library[series.id()];
            let was_deleted =
                *shelf != Shelf::Bin && self.library.series.shelf(&series.id()) == Shelf::Bin;
            let all_fit =
                current == series || edits.iter().all(|edit| edit.still_fits(series, current));
            if was_deleted || !all_fit {
                return Err(Refused::ChangedElsewhere);
            }
        }
        Ok(())
    }

    /// Notes that the live series has just been scored, which makes it the one to resume.
    fn note_scoring(&mut self) {
        self.last_scored = Some(self.clock.now);
        self.last_active = self.clock.now;
    }
}

fn reach_of(transaction: &Transaction) -> Reach {
    match transaction.kind {
        TransactionKind::Scoring | TransactionKind::Practice => {
            Reach::Series(transaction.series_edits().map(|(id, _)| id).collect())
        }
        TransactionKind::OpeningAMatch | TransactionKind::Library => Reach::Everything,
    }
}

fn edits_of(seen: &[SeenSeries], id: SeriesId) -> Option<&[Edit]> {
    seen.iter().find(|seen| seen.series.id() == id).map(|seen| seen.edits.as_slice())
}

fn first_seat_scored(edits: &[Edit]) -> Option<Seat> {
    edits.iter().find_map(Edit::scored_seat)
}

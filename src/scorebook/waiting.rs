//! Throws that had to wait for the lock, while another pindeck changed their series.

use std::sync::Arc;

use super::{Scorebook, run_step::RunStep};
use crate::{
    series::Series,
    store::{Diff, Shelf},
};

impl Scorebook {
    /// Reads every file that has changed, and enters the unsaved throws again on top of any change
    /// to their series. Where they no longer fit, saving keeps both versions.
    pub(super) fn reread_everything(&mut self) {
        self.library.reread();
        for change in self.library.series.changes_under_unsaved() {
            if change.after.shelf == Shelf::Open
                && let Some(series) = self.replay_steps(&change.before.value, &change.after.value)
            {
                self.library.series.rebase(series, change.after);
            }
        }
    }

    /// Makes the steps since `saved` again, starting from `changed`, and returns the result.
    fn replay_steps(&mut self, saved: &Arc<Series>, changed: &Arc<Series>) -> Option<Arc<Series>> {
        let first = self.done.iter().rposition(|step| {
            series_before(step, saved).is_some_and(|before| before.as_ref() == saved.as_ref())
        })?;
        let mut series = changed.clone();
        let mut new_diffs = Vec::new();
        for (position, step) in self.done.iter().enumerate().skip(first) {
            let Some(seen) = series_before(step, saved) else { continue };
            if step.edits.is_empty()
                || !step.edits.iter().all(|edit| edit.still_fits(seen, &series))
            {
                return None;
            }
            let (edited, _) = self.with_edits(&series, step.edits.clone()).ok()?;
            let before = std::mem::replace(&mut series, Arc::new(edited));
            new_diffs.push((position, Diff::of_series(before, series.clone())));
        }
        for (position, diff) in new_diffs {
            self.done[position].diff.series = diff.series;
        }
        Some(series)
    }
}

/// The version of `series` that a step changed, if it changed that series.
fn series_before<'a>(step: &'a RunStep, series: &Series) -> Option<&'a Arc<Series>> {
    let swap = step.diff.series.items.iter().find(|swap| swap.id() == series.id())?;
    Some(&swap.before.value)
}

//! A step that this run of pindeck can undo or redo with one key.

use super::session::Live;
use crate::{
    series::{Edit, Seat},
    store::{Diff, Direction, Step, StepId, StepKind},
};

/// A step that this run has made, undone or redone.
pub(super) struct RunStep {
    pub description: String,
    pub diff: Diff,
    pub live_before: Live,
    pub live_after: Live,
    /// The row that it entered a score on.
    pub scored_seat: Option<Seat>,
    /// If it is scoring, the edits that it made.
    pub edits: Vec<Edit>,
    /// The same step in the folder's history, once it is there.
    pub in_history: Option<Step>,
}

impl RunStep {
    pub fn new(description: &str, diff: Diff, live_before: Live, live_after: Live) -> RunStep {
        RunStep {
            description: description.into(),
            diff,
            live_before,
            live_after,
            scored_seat: None,
            edits: Vec::new(),
            in_history: None,
        }
    }

    /// Its id in the folder's history, once it is there.
    pub fn id(&self) -> Option<StepId> {
        self.in_history.as_ref().map(|step| step.id)
    }

    pub fn kind(&self) -> StepKind {
        self.in_history.as_ref().map_or(StepKind::Scoring, |step| step.kind)
    }

    /// The change that undoes it, or redoes it.
    pub fn diff_to(&self, direction: Direction) -> Diff {
        match direction {
            Direction::Undo => self.diff.reversed(),
            Direction::Redo => self.diff.clone(),
        }
    }
}

//! A step of the history, and the list of them as it stands.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{series::Digest, store::problem::Problem, text::Name};

/// How many letters of a digest tell steps apart: enough for three million of them.
const CODE_LENGTH: usize = 5;

/// Names a step, or an undo or a redo of one. A later one has a higher id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StepId(pub(super) i64);

/// One change that can be undone and redone.
#[derive(Clone, Debug)]
pub struct Step {
    pub id: StepId,
    /// Such as `renamed Ann to Anne in 3 series`.
    pub description: String,
    pub made: Timestamp,
    pub kind: StepKind,
    pub renamings: Vec<Renaming>,
    pub is_undone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    /// A throw, a correction or another edit of one series.
    Scoring,
    /// An import, a rename, a deletion or a change to a season. These are what `pindeck undo` takes.
    Library,
}

/// A bowler's change of name, which later work may come to rely on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renaming {
    pub from: Name,
    pub to: Name,
    /// Whether there was a bowler called `to` already.
    pub is_a_merge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The steps that the folder keeps.
#[derive(Default)]
pub struct Timeline {
    /// The step that was most recently made, undone or redone is first.
    pub steps: Vec<Step>,
    /// The history's files that cannot be read.
    pub problems: Vec<Problem>,
    /// How many of `steps` are later than every file that cannot be read.
    pub(super) certain: usize,
}

impl StepId {
    /// A few letters by which a person can name the step.
    pub fn code(self) -> String {
        Digest::derived([self.0.to_le_bytes()]).to_string().chars().take(CODE_LENGTH).collect()
    }
}

impl Step {
    /// The way in which it can be taken now.
    pub fn direction(&self) -> Direction {
        if self.is_undone { Direction::Redo } else { Direction::Undo }
    }
}

impl Timeline {
    pub fn step(&self, id: StepId) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == id)
    }

    /// Returns an unreadable file that is later than `step`, or than nothing. It may hold the step
    /// that somebody means by "the last".
    pub fn problem_after(&self, step: Option<&Step>) -> Option<&Problem> {
        let certain_steps = &self.steps[..self.certain];
        if step.is_some_and(|step| certain_steps.iter().any(|certain| certain.id == step.id)) {
            return None;
        }
        self.problems.last()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Direction::Undo => "undo",
            Direction::Redo => "redo",
        })
    }
}

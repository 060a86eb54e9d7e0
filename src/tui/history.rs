//! Undo and redo, as snapshots.

use std::sync::Arc;

use crate::{
    series::Series,
    store::{Key, Library, Shelf},
};

/// The series on the Score screen, and the team whose throw is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Live {
    pub series: Key,
    pub team: usize,
}

pub type Version = (Key, Arc<Series>, Shelf);

struct Step {
    label: String,
    /// What taking this step, from where it is kept, puts back.
    versions: Vec<Version>,
    /// Where the Score screen was before the step, and after it.
    live: [Live; 2],
}

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// Puts `versions` into the library, and leaves in their place what they replaced.
fn exchange(versions: &mut [Version], library: &mut Library) {
    for (key, series, shelf) in versions {
        // A series that arrives whole, from an import, can only be undone into the bin.
        let arrived = library.is_draft(*key) && library[*key].has_begun();
        let before =
            (library[*key].clone(), if arrived { Shelf::Bin } else { library.shelf(*key) });
        library.put(*key, series.clone(), *shelf);
        (*series, *shelf) = before;
    }
}

impl History {
    pub fn apply(
        &mut self,
        library: &mut Library,
        label: String,
        mut versions: Vec<Version>,
        live: [Live; 2],
    ) {
        exchange(&mut versions, library);
        self.done.push(Step { label, versions, live });
        self.undone.clear();
    }

    /// Returns what was undone, and where the Score screen was before it.
    pub fn undo(&mut self, library: &mut Library) -> Option<(&str, Live)> {
        let step = self.undone.push_mut(self.done.pop()?);
        exchange(&mut step.versions, library);
        Some((&step.label, step.live[0]))
    }

    pub fn redo(&mut self, library: &mut Library) -> Option<(&str, Live)> {
        let step = self.done.push_mut(self.undone.pop()?);
        exchange(&mut step.versions, library);
        Some((&step.label, step.live[1]))
    }

    pub fn last(&self) -> Option<&str> {
        self.done.last().map(|step| step.label.as_str())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn has_snapshot_of(&self, key: Key) -> bool {
        let mut versions = self.done.iter().chain(&self.undone).flat_map(|step| &step.versions);
        versions.any(|version| version.0 == key)
    }
}

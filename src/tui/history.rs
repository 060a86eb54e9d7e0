//! Undo and redo, as snapshots.

use std::sync::Arc;

use crate::{
    series::Series,
    store::{Key, Library, Shelf},
    text::Name,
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
    /// The name on some practice progress before the step, and after it.
    renamed: Option<[Name; 2]>,
}

/// What is left to do after a step has been undone or redone.
pub struct Taken {
    pub label: String,
    pub live: Live,
    /// From and to.
    pub rename: Option<[Name; 2]>,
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
        self.done.push(Step { label, versions, live, renamed: None });
        self.undone.clear();
    }

    /// Makes the renaming of some practice progress part of the last step.
    pub fn also_renamed(&mut self, from: Name, to: Name) {
        if let Some(step) = self.done.last_mut() {
            step.renamed = Some([from, to]);
        }
    }

    pub fn undo(&mut self, library: &mut Library) -> Option<Taken> {
        let step = self.undone.push_mut(self.done.pop()?);
        exchange(&mut step.versions, library);
        let rename = step.renamed.clone().map(|[from, to]| [to, from]);
        Some(Taken { label: format!("Undid: {}", step.label), live: step.live[0], rename })
    }

    pub fn redo(&mut self, library: &mut Library) -> Option<Taken> {
        let step = self.done.push_mut(self.undone.pop()?);
        exchange(&mut step.versions, library);
        Some(Taken {
            label: format!("Redid: {}", step.label),
            live: step.live[1],
            rename: step.renamed.clone(),
        })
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

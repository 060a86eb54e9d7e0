//! What can be asked of the library, and what comes of it.

use std::path::PathBuf;

use crate::{
    import::{ImportOutcome, OverlapAnswer, ReadSource},
    practice::PracticeEdit,
    rules::Upset,
    season::{Correction, GroupHandicap, Pairing, SeasonEdit, SeasonRules},
    series::{BowlerEdit, Edit, SeasonId, SeriesId},
    store::{Renaming, Shelf},
    text::Name,
};

/// Changes that are made together or not at all, and undone together.
pub struct Transaction {
    pub kind: TransactionKind,
    pub changes: Vec<Change>,
    /// What to call it. Without a description, it is called after its last change.
    pub description: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransactionKind {
    /// A throw or another edit of one series. It reads only that series again, and goes on in
    /// memory if the folder is locked. `pindeck undo` leaves it alone.
    Scoring,
    /// Setting a season's match up. It is undone like scoring, but has to read every series.
    OpeningAMatch,
    /// An answer in a drill, or an attempt at the lane. It is no step of the history.
    Practice,
    /// Anything larger, such as an import or a rename. It waits for the lock, and is kept in the
    /// folder's history.
    Library,
}

pub enum Change {
    Series {
        id: SeriesId,
        edits: Vec<Edit>,
    },
    ShelveSeries {
        id: SeriesId,
        shelf: Shelf,
    },

    NewSeason {
        name: Name,
        rules: SeasonRules,
        group_handicaps: Vec<GroupHandicap>,
    },
    /// Starts the year after this season, under this name.
    NextSeason {
        previous: SeasonId,
        name: Name,
    },
    Season {
        id: SeasonId,
        edit: SeasonEdit,
    },
    ShelveSeason {
        id: SeasonId,
        shelf: Shelf,
    },
    /// Sets a match up, or finds it if that has been done, and makes it the live series.
    OpenMatch {
        season: SeasonId,
        pairing: Pairing,
    },
    /// One team of a match forfeits it.
    Forfeit {
        season: SeasonId,
        pairing: Pairing,
        team: Name,
    },
    /// Makes matches of the series that were saved with an event's name.
    Gather {
        season: SeasonId,
        event: Name,
    },
    Correct {
        season: SeasonId,
        correction: Correction,
    },

    Bowler {
        name: Name,
        edit: BowlerEdit,
    },
    /// Renames a bowler in every series and season, and in their record and practice. Another
    /// bowler's name merges the two.
    RenameBowler {
        from: Name,
        to: Name,
    },
    Practice {
        bowler: Name,
        edit: PracticeEdit,
    },
    /// A bowler takes over the practice that was done under no name.
    ClaimPractice(Name),

    /// Imports a file or a folder. The answer is for the nights that may be here already.
    Import {
        source: ReadSource,
        answer: Option<OverlapAnswer>,
    },
    /// Of files that differ, or that are one match, this one is to count.
    Choose(PathBuf),
    /// Brings this file back from the bin.
    Restore(PathBuf),
}

/// What a transaction did.
#[derive(Default)]
pub struct Committed {
    pub description: String,
    /// What became of throws that the edits did not name.
    pub upset: Upset,
    /// What came of each import.
    pub imports: Vec<ImportOutcome>,
    pub renamings: Vec<Renaming>,
    /// Whether anything is different.
    pub has_changed: bool,
}

impl Transaction {
    pub fn new(kind: TransactionKind, changes: impl IntoIterator<Item = Change>) -> Transaction {
        Transaction { kind, changes: changes.into_iter().collect(), description: None }
    }

    pub fn scoring(changes: impl IntoIterator<Item = Change>) -> Transaction {
        Transaction::new(TransactionKind::Scoring, changes)
    }

    pub fn library(changes: impl IntoIterator<Item = Change>) -> Transaction {
        Transaction::new(TransactionKind::Library, changes)
    }

    pub fn described_as(self, description: impl Into<String>) -> Transaction {
        Transaction { description: Some(description.into()), ..self }
    }

    /// Each series that it edits, with the edits.
    pub(super) fn series_edits(&self) -> impl Iterator<Item = (SeriesId, &[Edit])> {
        self.changes.iter().filter_map(|change| match change {
            Change::Series { id, edits } => Some((*id, edits.as_slice())),
            _ => None,
        })
    }
}

impl From<Change> for Transaction {
    fn from(change: Change) -> Transaction {
        let kind = match change {
            Change::Series { .. } => TransactionKind::Scoring,
            Change::OpenMatch { .. } => TransactionKind::OpeningAMatch,
            Change::Practice { .. } => TransactionKind::Practice,
            _ => TransactionKind::Library,
        };
        Transaction::new(kind, [change])
    }
}

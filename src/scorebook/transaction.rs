//! What can be asked of the library, and what comes of it.

use std::{io, path::PathBuf};

use crate::{
    import::{Batch, Merge, Refusal},
    practice::PracticeEdit,
    rules::Upset,
    season::{Correction, GroupHandicap, Pairing, SeasonEdit, SeasonError, SeasonRules},
    series::{BowlerEdit, Edit, EditError, SeasonId, SeriesId},
    store::{Problem, Shelf, file_name},
    text::Name,
};

/// Changes that are made together or not at all, and undone together.
pub struct Transaction {
    pub changes: Vec<Change>,
    /// What to call it. Without them, it is called after its last change.
    pub words: Option<String>,
}

pub enum Change {
    Series(SeriesId, Vec<Edit>),
    ShelveSeries(SeriesId, Shelf),

    NewSeason(Name, SeasonRules, Vec<GroupHandicap>),
    /// The year after this season, under this name.
    NextSeason(SeasonId, Name),
    Season(SeasonId, SeasonEdit),
    ShelveSeason(SeasonId, Shelf),
    /// Sets a match up, or finds it if that has been done, and makes it the live series.
    OpenMatch(SeasonId, Pairing),
    /// One team of a match forfeits it.
    Forfeit(SeasonId, Pairing, Name),
    /// Makes matches of the series that were saved with an event's name.
    Gather(SeasonId, Name),
    Correct(SeasonId, Correction),

    Bowler(Name, BowlerEdit),
    /// In every series and season, and in their record and practice. Another's name merges the two.
    RenameBowler {
        from: Name,
        to: Name,
    },
    Practice(Name, PracticeEdit),
    /// A bowler takes over the practice that was done under no name.
    ClaimPractice(Name),

    /// A file that has been read, and its name.
    Import(Box<Batch>, String),
    /// Of files that differ, or that are one match, this one is to count.
    Choose(PathBuf),
}

#[derive(Default)]
pub struct Committed {
    pub words: String,
    /// What became of throws that the edits did not name.
    pub upset: Upset,
    /// What came of each file.
    pub imports: Vec<Result<Merge, Refusal>>,
    /// Whether anything is different.
    pub has_changed: bool,
}

/// Why nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    Series(#[from] EditError),
    #[error(transparent)]
    Season(#[from] SeasonError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    History(#[from] Problem),
    #[error("this series has just been changed elsewhere: look at it, and try again")]
    ChangedElsewhere,
    #[error("its file is no longer in the folder")]
    SeriesGone,
    #[error("that season is no longer here")]
    SeasonGone,
    #[error("there is a season {0} already")]
    SeasonTwice(Name),
    #[error("they have bowled each other, so they are two teams")]
    TeamsHaveMet,
    #[error("there is no bowler {0}")]
    NoSuchBowler(Name),
    #[error("they have bowled side by side, so they are two people")]
    SideBySide,
    #[error("they are on two teams in {0}: take one off its roster first")]
    OnTwoTeams(Name),
    #[error("{} is not one of two files for the same thing", .0.display())]
    NoChoice(PathBuf),
    #[error("nothing to {0}")]
    NoStep(Direction),
    #[error("cannot {direction} \"{words}\": that would lose later work in {}", file_name(file))]
    LaterWork { direction: Direction, words: String, file: PathBuf },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl std::fmt::Display for Direction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Direction::Undo { "undo" } else { "redo" })
    }
}

impl Transaction {
    pub fn new(words: impl Into<String>, changes: impl IntoIterator<Item = Change>) -> Transaction {
        Transaction { words: Some(words.into()), changes: changes.into_iter().collect() }
    }

    /// Whether it is the work of an evening, scoring or practice. That reads no more than it must,
    /// and is not kept for `pindeck undo`.
    pub(super) fn is_routine(&self) -> bool {
        let is_practice = |change: &Change| matches!(change, Change::Practice(..));
        matches!(self.changes[..], [Change::Series(..)]) || self.changes.iter().all(is_practice)
    }
}

impl From<Change> for Transaction {
    fn from(change: Change) -> Transaction {
        Transaction { changes: vec![change], words: None }
    }
}

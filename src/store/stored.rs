//! The kinds of thing that have a file each.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    folder::slug,
    formats::{FileFault, FileFormat, Revision},
    readings::KeptReading,
};
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, SeasonId, Series, SeriesId},
    text::join,
};

pub trait Stored: FileFormat + Clone + PartialEq + Send + Sync {
    type Id: Clone + Ord + Send + Sync;
    /// Within the saves folder, and within its bin.
    const FOLDER: &str;
    /// Whether the user can delete one. If not, a file in the bin is only ever a copy.
    const CAN_BE_DELETED: bool = false;

    fn id(&self) -> Self::Id;
    /// What to call it in a sentence, such as `the season Tuesday`.
    fn description(&self) -> String;
    /// What to call a new file. No name that Windows reserves can come of it.
    fn stem(&self) -> String;

    fn says_the_same(&self, other: &Self) -> bool {
        self == other
    }

    /// Of two files with one id and revision, the further along counts.
    fn progress(&self) -> impl Ord {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shelf {
    Open,
    Bin,
    /// It has no file: a series that nothing has been entered in, or anything that has gone.
    Absent,
}

impl Shelf {
    pub(super) fn folder<T: Stored>(self, saves: &Path) -> PathBuf {
        saves.join(if self == Shelf::Bin { "bin" } else { "" }).join(T::FOLDER)
    }
}

/// One thing at one time.
#[derive(Clone, Debug)]
pub struct Version<T> {
    pub value: Arc<T>,
    pub shelf: Shelf,
}

impl<T: Stored> Version<T> {
    pub fn read(bytes: &[u8], shelf: Shelf) -> Result<Version<T>, FileFault> {
        T::read(bytes).map(|(value, _)| Version { value: value.into(), shelf })
    }

    /// What its file would hold, if it would have one.
    pub fn text(&self) -> io::Result<Option<String>> {
        if self.shelf == Shelf::Absent {
            return Ok(None);
        }
        self.value.write(Revision::default()).map(Some)
    }

    pub fn on(&self, shelf: Shelf) -> Version<T> {
        Version { value: self.value.clone(), shelf }
    }

    pub fn says_the_same(&self, other: &Version<T>) -> bool {
        Arc::ptr_eq(&self.value, &other.value) || self.value.says_the_same(&other.value)
    }

    /// Whether the folder would be the same with either.
    pub fn is(&self, other: &Version<T>) -> bool {
        self.shelf == other.shelf && (self.shelf == Shelf::Absent || self.says_the_same(other))
    }
}

impl Stored for Series {
    type Id = SeriesId;
    const FOLDER: &str = "";
    const CAN_BE_DELETED: bool = true;

    fn description(&self) -> String {
        match (self.fixture(), self.date()) {
            (Some(fixture), _) => format!("{}, week {}", self.teams_label(), fixture.week),
            (None, Some(date)) => format!("the series of {date}"),
            (None, None) => "an undated series".into(),
        }
    }

    fn id(&self) -> SeriesId {
        self.id()
    }

    fn stem(&self) -> String {
        let date = self.date().map_or("undated".into(), |date| date.to_string());
        let event = self.details().event.as_ref().map(|event| slug(event.as_str()));
        let parts = [date, event.unwrap_or_default(), self.id().to_string()];
        join(parts.iter().filter(|part| !part.is_empty()), "-")
    }

    /// One file imported on two laptops gives the same series, but for the time of the import.
    fn says_the_same(&self, other: &Series) -> bool {
        other.clone().with_created(self.created()) == *self
    }

    fn progress(&self) -> impl Ord {
        self.amount_entered()
    }
}

impl Stored for Season {
    type Id = SeasonId;
    const FOLDER: &str = "seasons";
    const CAN_BE_DELETED: bool = true;

    fn description(&self) -> String {
        format!("the season {}", self.name)
    }

    fn id(&self) -> SeasonId {
        self.id
    }

    fn stem(&self) -> String {
        format!("season-{}", slug(self.name.as_str()))
    }
}

impl Stored for Bowler {
    type Id = String;
    const FOLDER: &str = "bowlers";

    fn description(&self) -> String {
        format!("{}'s record", self.name)
    }

    fn id(&self) -> String {
        self.name.key()
    }

    fn stem(&self) -> String {
        format!("bowler-{}", slug(self.name.as_str()))
    }
}

impl Stored for Profile {
    type Id = String;
    const FOLDER: &str = "practice";

    fn description(&self) -> String {
        format!("{}'s practice", self.bowler)
    }

    fn id(&self) -> String {
        self.bowler.key()
    }

    fn stem(&self) -> String {
        format!("bowler-{}", slug(self.bowler.as_str()))
    }

    /// The hand is the record's.
    fn says_the_same(&self, other: &Profile) -> bool {
        *self == Profile { hand: self.hand, ..other.clone() }
    }

    fn progress(&self) -> impl Ord {
        self.last_practised
    }
}

impl Stored for KeptReading {
    type Id = String;
    const FOLDER: &str = "readings";

    fn description(&self) -> String {
        "the reading of a spreadsheet's columns".into()
    }

    fn id(&self) -> String {
        self.name.key()
    }

    fn stem(&self) -> String {
        format!("reading-{}", slug(self.name.as_str()))
    }
}

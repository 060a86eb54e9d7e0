//! What a change did, and the last few changes, kept so that they can be undone after a restart.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::PathBuf,
};

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{
    Folder, KeptReading, Problem, Shelf, Stored, collection::Swap, folder::files_in, journal::Plan,
    stored::Version,
};
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, Series, SeriesId},
};

/// How many changes are kept.
pub const HISTORY_LENGTH: usize = 20;

/// Everything that one change touched, before and after.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diff {
    pub(super) series: Vec<Swap<Series>>,
    pub(super) seasons: Vec<Swap<Season>>,
    pub(super) bowlers: Vec<Swap<Bowler>>,
    pub(super) practice: Vec<Swap<Profile>>,
    pub(super) readings: Vec<Swap<KeptReading>>,
}

impl Diff {
    pub fn is_empty(&self) -> bool {
        let Diff { series, seasons, bowlers, practice, readings } = self;
        series.len() + seasons.len() + bowlers.len() + practice.len() + readings.len() == 0
    }

    /// The change that takes this one back.
    pub fn reversed(&self) -> Diff {
        fn turn<T: Clone>(swaps: &[Swap<T>]) -> Vec<Swap<T>> {
            let swaps = swaps.iter().cloned();
            swaps.map(|Swap { before, after }| Swap { before: after, after: before }).collect()
        }
        Diff {
            series: turn(&self.series),
            seasons: turn(&self.seasons),
            bowlers: turn(&self.bowlers),
            practice: turn(&self.practice),
            readings: turn(&self.readings),
        }
    }

    pub fn series_ids(&self) -> Vec<SeriesId> {
        self.series.iter().map(|swap| swap.after.value.id).collect()
    }

    /// Whether it changed somebody's practice, and no game.
    pub fn only_moves_practice(&self) -> bool {
        !self.practice.is_empty() && self.series.is_empty()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub words: String,
    pub made: Timestamp,
    pub diff: Diff,
}

/// Later entries have higher ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(i64);

pub struct History {
    home: PathBuf,
    /// The text of each entry to write, and nothing for each to remove.
    unsaved: BTreeMap<EntryId, Option<String>>,
}

impl History {
    pub(super) fn new(folder: &Folder) -> History {
        History { home: folder.path().join(".history"), unsaved: BTreeMap::new() }
    }

    fn path(&self, EntryId(number): EntryId) -> PathBuf {
        self.home.join(format!("{number}.json"))
    }

    fn ids(&self) -> BTreeSet<EntryId> {
        let id = |path: PathBuf| path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok();
        let saved = files_in(&self.home).into_iter().flatten().filter_map(id).map(EntryId);
        let all = saved.chain(self.unsaved.keys().copied());
        all.filter(|id| self.unsaved.get(id).is_none_or(Option::is_some)).collect()
    }

    pub fn latest(&self) -> Result<Option<(EntryId, Entry)>, Problem> {
        let Some(id) = self.ids().pop_last() else { return Ok(None) };
        let text = self.unsaved.get(&id).cloned().flatten();
        let text = text.map_or_else(|| fs::read_to_string(self.path(id)), Ok);
        let entry = text.and_then(|text| Ok(serde_json::from_str(&text)?));
        entry.map(|entry| Some((id, entry))).map_err(|why| Problem::unreadable(self.path(id), why))
    }

    pub fn push(&mut self, entry: &Entry) -> io::Result<EntryId> {
        let text = serde_json::to_string(entry)?;
        let ids = self.ids();
        let after_the_last = ids.last().map_or(0, |last| last.0.saturating_add(1));
        let id = EntryId(entry.made.as_microsecond().max(after_the_last));
        self.unsaved.extend(ids.into_iter().rev().skip(HISTORY_LENGTH - 1).map(|old| (old, None)));
        self.unsaved.insert(id, Some(text));
        Ok(id)
    }

    pub fn remove(&mut self, id: EntryId) {
        self.unsaved.insert(id, None);
    }

    pub(super) fn plan(&self, plan: &mut Plan) {
        for (&id, text) in &self.unsaved {
            match text {
                Some(text) => plan.write(self.path(id), text.clone()),
                None => plan.remove(&self.path(id)),
            }
        }
    }

    pub(super) fn saved(&mut self) {
        self.unsaved.clear();
    }
}

/// Each side is a shelf and the text of a save, which says its own format version.
type Sides = [Option<(Shelf, String)>; 2];

impl<T: Stored> Swap<T> {
    /// One that has a single side brought the thing into being, or took it away.
    pub(super) fn of(before: Option<Version<T>>, after: Option<Version<T>>) -> Option<Swap<T>> {
        let absent = before.as_ref().or(after.as_ref())?.on(Shelf::Absent);
        Some(Swap { before: before.unwrap_or(absent.clone()), after: after.unwrap_or(absent) })
    }
}

impl<T: Stored> Serialize for Swap<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = |version: &Version<T>| {
            Ok(version.text().map_err(ser::Error::custom)?.map(|text| (version.shelf, text)))
        };
        Sides::serialize(&[side(&self.before)?, side(&self.after)?], serializer)
    }
}

impl<'de, T: Stored> Deserialize<'de> for Swap<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Swap<T>, D::Error> {
        let [before, after] = Sides::deserialize(from)?.map(|side| {
            let version = side.map(|(shelf, text)| Version::read(text.as_bytes(), shelf));
            version.transpose().map_err(de::Error::custom)
        });
        Swap::of(before?, after?).ok_or_else(|| de::Error::custom("a change to nothing"))
    }
}

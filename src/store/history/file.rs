//! What the history's files look like.
//!
//! A file of version 2 is called `ID.jsonl`. Its first line is a [`Header`], so that the history
//! can be listed without reading the rest. If it is a step's, its second line is the diff.
//! A file of version 1 is called `ID.json`, and is one object for a step that is done.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::Path,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    diff::Diff,
    step::{Renaming, StepId, StepKind},
};
use crate::store::{
    collection::{Swap, Swaps},
    formats::{FileFault, read_json},
    stored::{Shelf, Stored, Version},
};

const VERSION: u32 = 2;
pub(super) const EXTENSION: &str = "jsonl";
pub(super) const EXTENSION_V1: &str = "json";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Header {
    version: u32,
    pub made: Timestamp,
    pub event: HistoryEvent,
}

/// What one file of the history records: a step, or the undoing or redoing of one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum HistoryEvent {
    /// A step of scoring is often written only as it is undone, so a step says whether it is.
    Step {
        description: String,
        kind: StepKind,
        renamings: Vec<Renaming>,
        undone: bool,
    },
    Undo(StepId),
    Redo(StepId),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DiffFile {
    #[serde(flatten)]
    items: SwapLists,
    #[serde(default)]
    copies: SwapLists,
}

#[derive(Default, Serialize, Deserialize)]
struct SwapLists {
    series: Vec<Sides>,
    seasons: Vec<Sides>,
    bowlers: Vec<Sides>,
    practice: Vec<Sides>,
    readings: Vec<Sides>,
}

/// A file before and after. Each side is a shelf and the text of a save, which says its own format
/// version, or nothing if there was no file.
type Sides = [Option<(Shelf, String)>; 2];

/// A step as version 1 of the history wrote it. `D` is what its diff is read as.
#[derive(Deserialize)]
struct HistoryStepV1<D> {
    #[serde(rename = "words")]
    description: String,
    made: Timestamp,
    diff: D,
}

impl Header {
    pub fn new(made: Timestamp, event: HistoryEvent) -> Header {
        Header { version: VERSION, made, event }
    }

    pub fn parse(text: &str) -> Result<Header, FileFault> {
        read_json(text.lines().next().unwrap_or_default().as_bytes(), VERSION)
    }

    pub fn read(path: &Path) -> Result<Header, FileFault> {
        if is_version_1(path) {
            let step: HistoryStepV1<serde::de::IgnoredAny> =
                serde_json::from_slice(&fs::read(path)?)?;
            let event = HistoryEvent::Step {
                description: step.description,
                kind: StepKind::Library,
                renamings: Vec::new(),
                undone: false,
            };
            return Ok(Header::new(step.made, event));
        }
        let mut first_line = String::new();
        BufReader::new(File::open(path)?).read_line(&mut first_line)?;
        Header::parse(&first_line)
    }

    /// The text of a file that has this header and, if it is a step's, this diff.
    pub fn file_text(&self, diff: Option<&Diff>) -> io::Result<String> {
        let mut text = serde_json::to_string(self)? + "\n";
        if let Some(diff) = diff {
            text += &serde_json::to_string(&DiffFile::of(diff)?)?;
            text.push('\n');
        }
        Ok(text)
    }
}

fn is_version_1(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == EXTENSION_V1)
}

pub(super) fn parse_diff(text: &str) -> Result<Diff, FileFault> {
    let second_line = text.lines().nth(1).unwrap_or_default();
    serde_json::from_str::<DiffFile>(second_line)?.into_diff()
}

pub(super) fn read_diff(path: &Path) -> Result<Diff, FileFault> {
    let text = fs::read_to_string(path)?;
    if is_version_1(path) {
        serde_json::from_str::<HistoryStepV1<DiffFile>>(&text)?.diff.into_diff()
    } else {
        parse_diff(&text)
    }
}

impl DiffFile {
    fn of(diff: &Diff) -> io::Result<DiffFile> {
        let items = SwapLists {
            series: write_swaps(&diff.series.items)?,
            seasons: write_swaps(&diff.seasons.items)?,
            bowlers: write_swaps(&diff.bowlers.items)?,
            practice: write_swaps(&diff.practice.items)?,
            readings: write_swaps(&diff.readings.items)?,
        };
        let copies = SwapLists {
            series: write_swaps(&diff.series.copies)?,
            seasons: write_swaps(&diff.seasons.copies)?,
            bowlers: write_swaps(&diff.bowlers.copies)?,
            practice: write_swaps(&diff.practice.copies)?,
            readings: write_swaps(&diff.readings.copies)?,
        };
        Ok(DiffFile { items, copies })
    }

    fn into_diff(self) -> Result<Diff, FileFault> {
        let DiffFile { items, copies } = self;
        Ok(Diff {
            series: read_both(items.series, copies.series)?,
            seasons: read_both(items.seasons, copies.seasons)?,
            bowlers: read_both(items.bowlers, copies.bowlers)?,
            practice: read_both(items.practice, copies.practice)?,
            readings: read_both(items.readings, copies.readings)?,
        })
    }
}

fn write_swaps<T: Stored>(swaps: &[Swap<T>]) -> io::Result<Vec<Sides>> {
    swaps.iter().map(|swap| Ok([write_side(&swap.before)?, write_side(&swap.after)?])).collect()
}

fn write_side<T: Stored>(version: &Version<T>) -> io::Result<Option<(Shelf, String)>> {
    Ok(version.text()?.map(|text| (version.shelf, text)))
}

fn read_both<T: Stored>(items: Vec<Sides>, copies: Vec<Sides>) -> Result<Swaps<T>, FileFault> {
    Ok(Swaps { items: read_swaps(items)?, copies: read_swaps(copies)? })
}

fn read_swaps<T: Stored>(list: Vec<Sides>) -> Result<Vec<Swap<T>>, FileFault> {
    let mut swaps = Vec::new();
    for [before, after] in list {
        swaps.extend(Swap::of(read_side(before)?, read_side(after)?));
    }
    Ok(swaps)
}

fn read_side<T: Stored>(side: Option<(Shelf, String)>) -> Result<Option<Version<T>>, FileFault> {
    side.map(|(shelf, text)| Version::read(text.as_bytes(), shelf)).transpose()
}

//! What is in the bin.

use std::path::{Path, PathBuf};

use super::Library;
use crate::{
    series::{SeasonId, SeriesId},
    store::{
        collection::Collection,
        problem::Rival,
        stored::{Shelf, Stored},
    },
};

/// One file in the bin.
#[derive(Clone, PartialEq)]
pub struct BinFile {
    pub path: PathBuf,
    /// Such as `the season Tuesday`, or `another copy of Ann's practice`.
    pub description: String,
    pub content: BinContent,
    /// If it is a copy, the file that counts in its place.
    counted_path: Option<PathBuf>,
}

impl BinFile {
    /// If it is a copy, what it has that the file that counts does not.
    pub fn differences(&self) -> Option<Rival> {
        Some(Rival::read(&self.path, self.counted_path.as_ref()?))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum BinContent {
    DeletedSeries(SeriesId),
    DeletedSeason(SeasonId),
    /// A version that does not count, such as the copy that lost a settling.
    Copy,
}

impl Library {
    /// Everything in the bin: the seasons, then the copies, and then the series from the newest.
    pub fn bin(&self) -> Vec<BinFile> {
        let mut files = Vec::new();
        for season in self.seasons_on(Shelf::Bin) {
            files.extend(deleted(&self.seasons, season, BinContent::DeletedSeason(season.id)));
        }
        files.extend(copies_in(&self.series));
        files.extend(copies_in(&self.seasons));
        files.extend(copies_in(&self.bowlers));
        files.extend(copies_in(&self.practice));
        files.extend(copies_in(&self.readings));
        for series in self.series_on(Shelf::Bin).into_iter().rev() {
            files.extend(deleted(&self.series, series, BinContent::DeletedSeries(series.id())));
        }
        files
    }

    /// Has a copy in the bin count, and sends the version that counted to the bin. Returns whether
    /// `path` is such a copy.
    pub fn restore_copy(&mut self, path: &Path) -> bool {
        self.collections_mut().into_iter().any(|collection| collection.restore_copy(path))
    }
}

fn deleted<T: Stored>(
    collection: &Collection<T>,
    value: &T,
    content: BinContent,
) -> Option<BinFile> {
    let path = collection.path(&value.id())?.into();
    Some(BinFile { path, description: value.description(), content, counted_path: None })
}

fn copies_in<T: Stored>(collection: &Collection<T>) -> impl Iterator<Item = BinFile> {
    collection.copies_in_bin().map(|(path, value)| BinFile {
        path: path.into(),
        description: format!("another copy of {}", value.description()),
        content: BinContent::Copy,
        counted_path: collection.path(&value.id()).map(Path::to_path_buf),
    })
}

//! Reading every series in the folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::{iter::Either, prelude::*};

use super::{
    Fault, Folder, Problem, Shelf,
    folder::{Fingerprint, read, ron_files},
    read_series, settings,
};
use crate::series::Series;

/// A series, and the file that it came from.
pub(super) struct SavedSeries {
    pub series: Arc<Series>,
    pub path: PathBuf,
    pub fingerprint: Fingerprint,
    pub shelf: Shelf,
}

#[derive(Default)]
pub struct Scan {
    /// One for each id.
    pub(super) found: Vec<SavedSeries>,
    pub(super) problems: Vec<Problem>,
}

pub(super) fn open(
    path: PathBuf,
    shelf: Shelf,
    bytes: &mut Vec<u8>,
) -> Result<SavedSeries, Problem> {
    match read(&path, bytes).map_err(Fault::from).and_then(|()| read_series(bytes)) {
        Ok(series) => Ok(SavedSeries {
            series: series.into(),
            path,
            fingerprint: Fingerprint::of(bytes),
            shelf,
        }),
        Err(fault) => Err(Problem { path, fault }),
    }
}

/// Reads the folder and its bin, on every core. A file that cannot be read stops no other.
pub fn scan(folder: &Folder) -> Scan {
    let mut scan = Scan::default();
    let mut files = Vec::new();
    for shelf in [Shelf::Open, Shelf::Bin] {
        let path = shelf.path(folder);
        match ron_files(&path) {
            Ok(paths) => files.extend(paths.into_iter().map(|path| (path, shelf))),
            Err(error) => scan.problems.push(Problem { path, fault: error.into() }),
        }
    }
    files.retain(|(path, _)| !path.ends_with(settings::FILE));

    let opened =
        files.into_par_iter().map_init(Vec::new, |bytes, (path, shelf)| open(path, shelf, bytes));
    let (found, problems): (_, Vec<_>) =
        opened.partition_map(|outcome| outcome.map_or_else(Either::Right, Either::Left));
    scan.found = found;
    scan.problems.extend(problems);
    scan.drop_twins();
    scan.problems.sort_by(|a, b| a.path.cmp(&b.path));
    scan
}

impl Scan {
    /// Two files with one id count once. The one out of the bin and furthest along is kept, since
    /// copying and syncing make modification times meaningless.
    fn drop_twins(&mut self) {
        self.found.sort_by_cached_key(|found| found.series.id);
        for twins in self.found.chunk_by_mut(|a, b| a.series.id == b.series.id) {
            twins.sort_by_cached_key(|SavedSeries { series, path, shelf, .. }| {
                let throws = series.seats().filter_map(|seat| series[seat].game());
                let throws: usize = throws.map(|game| game.shots().count()).sum();
                (*shelf, std::cmp::Reverse(throws), path.as_os_str().len(), path.clone())
            });
        }
        self.found.dedup_by(|twin, kept| {
            let same_id = twin.series.id == kept.series.id;
            if same_id && twin.series != kept.series && twin.shelf == Shelf::Open {
                let kept = Path::new(kept.path.file_name().unwrap_or_default()).display();
                let reason = format!(
                    "differs from {kept} but has its id, so it is not counted: \
                     remove one, or change an id to keep both"
                );
                self.problems
                    .push(Problem { path: twin.path.clone(), fault: Fault { at: None, reason } });
            }
            same_id
        });
    }
}

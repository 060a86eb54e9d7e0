//! Writing a series to its file, without overwriting anybody else's change.

use std::{fs, io, path::Path, sync::Arc};

use super::{Library, Record, SeriesKey, Shelf};
use crate::{
    series::{Series, SeriesId},
    store::{
        Problem,
        folder::{Locked, slug, unused_path},
        formats::{Revision, write_revised},
        scan::SavedSeries,
    },
    text::listed,
};

const BOTH_KEPT: &str = "Its file was changed elsewhere. Both versions are kept, and both count until one is deleted in Games.";

impl Library {
    /// Writes the series that was changed last.
    ///
    /// If its file was changed from outside, that file is left alone and this version becomes a
    /// new series. The result is then what to tell the user.
    pub fn save_next(&mut self) -> io::Result<Option<String>> {
        let Some(&key) = self.waiting.last() else { return Ok(None) };
        let folder = self.folder.clone();
        let disk = folder.lock()?;
        self.has_written = true;
        let parted = self.part_ways_if_changed(key)?;
        self.retire_copies(key, &disk)?;
        let record = &mut self.records[key.0];
        match (record.shelf, &record.file) {
            (Some(shelf), _) => self.write(key, shelf, &disk)?,
            (None, Some(file)) => {
                disk.remove(&file.path)?;
                self.scan.forget(&file.path);
                record.file = None;
            }
            (None, None) => {}
        }
        self.records[key.0].unsaved = false;
        self.waiting.pop();
        Ok(parted.then(|| BOTH_KEPT.into()))
    }

    fn write(&mut self, key: SeriesKey, shelf: Shelf, disk: &Locked) -> io::Result<()> {
        let Record { series, file, .. } = &mut self.records[key.0];
        if file
            .as_ref()
            .is_some_and(|file| file.shelf == shelf && file.series == *series && file.path.exists())
        {
            return Ok(());
        }
        let revision = file.as_ref().map_or(Revision::default(), |file| file.revision.next());
        let home = shelf.path(&self.folder);
        let text = write_revised(series, revision)?;
        if let Some(file) = file.as_mut().filter(|file| file.shelf != shelf) {
            file.path = move_into(&home, &file.path, disk)?;
            file.shelf = shelf;
        }
        let path = file
            .as_ref()
            .map_or_else(|| unused_path(&home, &stem(series)).into(), |file| file.path.clone());
        disk.write(&path, &text)?;
        self.scan.forget(&path);
        *file = Some(SavedSeries { series: series.clone(), revision, path, shelf });
        Ok(())
    }

    /// Copies of the version that is being replaced would be left behind as stale ones.
    fn retire_copies(&mut self, key: SeriesKey, disk: &Locked) -> io::Result<()> {
        let Record { file: Some(file), copies, .. } = &mut self.records[key.0] else {
            return Ok(());
        };
        for copy in std::mem::take(copies) {
            let is_a_link_to_it = fs::canonicalize(&copy).ok() == fs::canonicalize(&file.path).ok();
            let found = SavedSeries::read(copy.clone(), Shelf::Open);
            if !is_a_link_to_it && found.is_ok_and(|found| found.series == file.series) {
                move_into(&Shelf::Bin.path(&self.folder), &copy, disk)?;
            }
        }
        Ok(())
    }

    /// Returns whether it did. A file whose layout or line ends changed still says the same.
    fn part_ways_if_changed(&mut self, key: SeriesKey) -> io::Result<bool> {
        let record = &mut self.records[key.0];
        let Some(file) = &mut record.file else { return Ok(false) };
        if !file.path.try_exists()? {
            return Ok(false);
        }
        let path = file.path.to_path_buf();
        // Not being allowed to read it is no sign that it has changed.
        fs::File::open(&path)?;
        match SavedSeries::read(file.path.clone(), file.shelf) {
            Ok(theirs) if theirs.series == file.series || theirs.series == record.series => {
                *file = theirs;
                return Ok(false);
            }
            Ok(theirs) => drop(self.push(theirs.into())),
            Err(fault) => self.problems.push(Problem { path, fault }),
        }
        let record = &mut self.records[key.0];
        record.series = as_a_copy(&record.series);
        record.file = None;
        self.changes += 1;
        Ok(true)
    }
}

/// The same series under a new id.
pub(in crate::store) fn as_a_copy(series: &Series) -> Arc<Series> {
    let mut copy = series.clone();
    copy.id = SeriesId::random(&mut fastrand::Rng::new());
    copy.copy_of = Some(series.id);
    copy.into()
}

fn move_into(folder: &Path, file: &Path, disk: &Locked) -> io::Result<Arc<Path>> {
    let moved = unused_path(folder, &file.file_stem().unwrap_or_default().to_string_lossy());
    if file.exists() {
        disk.rename(file, &moved)?;
    }
    Ok(moved.into())
}

/// `date-event-id`.
fn stem(series: &Series) -> String {
    let date = series.date.map_or("undated".into(), |date| date.to_string());
    let event = series.details.event.as_ref().map(|event| slug(event.as_str()));
    let parts = [Some(date), event.filter(|event| !event.is_empty()), Some(series.id.to_string())];
    listed(parts.into_iter().flatten(), "-")
}

//! Tests of reading and planning together, and the helpers that they share.

mod again;
mod lanetalk;
mod orders;
mod pinpal;
mod plain;
mod questions;
mod round_trip;
mod seasons;
mod spreadsheets;

use jiff::tz;

use super::{ImportOptions, ImportReport, NotImported, OverlapAnswer, Refusal, plan::OverlapDoubt};
use crate::{
    import,
    series::fixtures::*,
    store::{Folder, Library, Shelf},
};

fn options() -> ImportOptions {
    let zone = tz::TimeZone::fixed(tz::offset(-5));
    ImportOptions { bowler: Some(name("Me")), zone, ..ImportOptions::default() }
}

/// A library that is never saved.
struct TestLibrary {
    stored: Library,
}

impl TestLibrary {
    fn new() -> TestLibrary {
        TestLibrary { stored: Library::open(Folder::at("unused")) }
    }

    /// Returns the summary, and then the remarks. There must be no question about nights.
    fn import(&mut self, bytes: impl AsRef<[u8]>) -> Result<Vec<String>, Refusal> {
        self.import_with(bytes, options())
    }

    fn import_with(
        &mut self,
        bytes: impl AsRef<[u8]>,
        options: ImportOptions,
    ) -> Result<Vec<String>, Refusal> {
        Ok(lines_of(&self.apply(import::read(bytes.as_ref(), options)?)))
    }

    fn apply(&mut self, batch: import::Batch) -> ImportReport {
        self.try_apply(batch, None).unwrap()
    }

    fn try_apply(
        &mut self,
        batch: import::Batch,
        answer: Option<OverlapAnswer>,
    ) -> Result<ImportReport, NotImported> {
        let plan = import::plan(batch, &self.stored, answer)?;
        for id in plan.removed {
            self.stored.series.shelve(&id, Shelf::Absent);
        }
        for series in plan.series {
            self.stored.series.update(series);
        }
        if let Some(season) = plan.season {
            self.stored.seasons.put(season);
        }
        for reading in plan.readings {
            self.stored.readings.put(reading);
        }
        Ok(plan.report)
    }

    /// Imports text, into the season if there is one. Returns the report's lines, or what is in doubt.
    fn import_answering(
        &mut self,
        text: &str,
        answer: Option<OverlapAnswer>,
    ) -> Result<Vec<String>, Vec<OverlapDoubt>> {
        let last_season = self.stored.seasons_on(Shelf::Open).pop().cloned();
        let season = if text.starts_with("Week") { last_season } else { None };
        // Each import is later than the one before.
        let now = jiff::Timestamp::from_second(self.stored.generation() as i64).unwrap();
        let batch =
            import::read(text.as_bytes(), ImportOptions { season, now, ..options() }).unwrap();
        match self.try_apply(batch, answer) {
            Ok(report) => Ok(lines_of(&report)),
            Err(NotImported::Question(overlaps)) => {
                Err(overlaps.iter().map(|overlap| overlap.doubt).collect())
            }
            Err(failure) => panic!("{failure}"),
        }
    }

    /// Imports text about which there is no question, and returns the report.
    #[track_caller]
    fn import_text(&mut self, text: &str) -> String {
        self.import_answering(text, None).unwrap().join("\n")
    }

    /// Every score that counts, in order.
    fn scores(&self) -> Vec<u16> {
        let mut scores = Vec::new();
        for series in self.stored.counted() {
            scores.extend(series.seats().filter_map(|seat| series[seat].bowled_score()));
        }
        scores.sort();
        scores
    }

    /// Each game as `date bowler number: line`.
    fn games(&self) -> Vec<String> {
        let mut games = Vec::new();
        for series in self.stored.counted() {
            let date = series.date().map_or("-".into(), |date| date.to_string());
            for seat in series.seats().filter(|&seat| series.has_score(seat)) {
                let bowler = series.bowler(seat);
                games.push(format!("{date} {bowler} {}: {}", seat.game, series[seat].play));
            }
        }
        games
    }

    /// Changes the first series that counts, and puts it on a shelf.
    fn change_first(&mut self, shelf: Shelf, change: impl FnOnce(&mut crate::series::Series)) {
        let mut series = self.stored.counted().next().unwrap().clone();
        change(&mut series);
        let id = series.id();
        self.stored.series.put(series);
        self.stored.series.shelve(&id, shelf);
    }
}

fn lines_of(report: &ImportReport) -> Vec<String> {
    [report.summary()].into_iter().chain(report.remarks()).collect()
}

/// The games in a file, and the remarks on it.
fn read(bytes: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let mut library = TestLibrary::new();
    let report = library.import(bytes).unwrap();
    (library.games(), report[1..].to_vec())
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    TestLibrary::new().import(bytes).unwrap_err().to_string()
}

#[test]
fn what_is_not_games_is_refused_with_the_reason() {
    for (bytes, reason) in [
        (&b""[..], "no games found"),
        (b"Dear diary,\nnothing happened.", "no games found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a workbook, a PinPal backup or text"),
        (b"PK\x03\x04 and no more", "not a workbook"),
        (b"\xd0\xcf\x11\xe0", "locked or damaged"),
        (b"SQLite format 3\0 and no more", "not a whole PinPal backup"),
        (b"[\n{\"line\": \"X\"}]", "it is JSON"),
        (b"<svg>", "a picture"),
        (b"2026-03-17\n+--1--+\n| 9 - |", "a drawn scoresheet"),
        (b"x(version: 1, teams: [(lineup: [\n(total: 181),", "line 1, column"),
        (b"(version: 9)", "newer pindeck"),
    ] {
        assert!(refusal(bytes).contains(reason), "{}", refusal(bytes));
    }
    assert!(refusal("X\n".repeat(500_001)).contains("over the limit"));
    let nameless = import::read(b"X 72", ImportOptions { bowler: None, ..options() });
    assert!(matches!(nameless, Err(Refusal::NoBowler)));
}

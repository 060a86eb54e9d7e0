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

use super::{Answer, NotImported, Options, Refusal, Report, plan::Doubt};
use crate::{
    import,
    series::fixtures::*,
    store::{Folder, Library, Shelf},
};

fn options() -> Options {
    let zone = tz::TimeZone::fixed(tz::offset(-5));
    Options { bowler: Some(name("Me")), zone, ..Options::default() }
}

/// A library that is never saved.
struct Shelved(Library);

impl Shelved {
    fn new() -> Shelved {
        Shelved(Library::open(Folder::at("unused")))
    }

    /// Returns the summary, and then the remarks. There must be no question about nights.
    fn import(&mut self, bytes: impl AsRef<[u8]>) -> Result<Vec<String>, Refusal> {
        self.import_with(bytes, options())
    }

    fn import_with(
        &mut self,
        bytes: impl AsRef<[u8]>,
        options: Options,
    ) -> Result<Vec<String>, Refusal> {
        Ok(lines_of(&self.merge(import::read(bytes.as_ref(), options)?)))
    }

    fn merge(&mut self, batch: import::Batch) -> Report {
        self.try_merge(batch, None).unwrap()
    }

    fn try_merge(
        &mut self,
        batch: import::Batch,
        answer: Option<Answer>,
    ) -> Result<Report, NotImported> {
        let plan = import::plan(batch, &self.0, answer)?;
        for id in plan.removed {
            self.0.series.shelve(&id, Shelf::Absent);
        }
        for series in plan.series {
            self.0.series.update(series);
        }
        if let Some(season) = plan.season {
            self.0.seasons.put(season);
        }
        for reading in plan.readings {
            self.0.readings.put(reading);
        }
        Ok(plan.report)
    }

    /// Imports text, into the season if there is one. Returns the report's lines, or what is in doubt.
    fn answering(&mut self, text: &str, answer: Option<Answer>) -> Result<Vec<String>, Vec<Doubt>> {
        let is_a_seasons = text.starts_with("Week");
        let season = self.0.seasons_on(Shelf::Open).pop().filter(|_| is_a_seasons).cloned();
        // Each import is later than the one before.
        let now = jiff::Timestamp::from_second(self.0.generation() as i64).unwrap();
        let batch = import::read(text.as_bytes(), Options { season, now, ..options() }).unwrap();
        match self.try_merge(batch, answer) {
            Ok(report) => Ok(lines_of(&report)),
            Err(NotImported::Question(overlaps)) => {
                Err(overlaps.iter().map(|overlap| overlap.doubt).collect())
            }
            Err(failure) => panic!("{failure}"),
        }
    }

    /// Imports text about which there is no question, and returns the report.
    #[track_caller]
    fn take(&mut self, text: &str) -> String {
        self.answering(text, None).unwrap().join("\n")
    }

    /// Every score that counts, in order.
    fn scores(&self) -> Vec<u16> {
        let mut scores = Vec::new();
        for series in self.0.counted() {
            scores.extend(series.seats().filter_map(|seat| series[seat].own_score()));
        }
        scores.sort();
        scores
    }

    /// Each game as `date bowler number: line`.
    fn games(&self) -> Vec<String> {
        let mut games = Vec::new();
        for series in self.0.counted() {
            let date = series.date.map_or("-".into(), |date| date.to_string());
            let scored = series.seats().filter(|&seat| series.has_score(seat));
            games
                .extend(scored.map(|s| {
                    format!("{date} {} {}: {}", series.bowler(s), s.game, series[s].play)
                }));
        }
        games
    }

    fn change_first(&mut self, shelf: Shelf, change: impl FnOnce(&mut crate::series::Series)) {
        let mut series = self.0.counted().next().unwrap().clone();
        change(&mut series);
        let id = series.id;
        self.0.series.put(series);
        self.0.series.shelve(&id, shelf);
    }
}

fn lines_of(report: &Report) -> Vec<String> {
    [report.summary()].into_iter().chain(report.remarks()).collect()
}

/// The games in a file, and the remarks on it.
fn read(bytes: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let mut library = Shelved::new();
    let report = library.import(bytes).unwrap();
    (library.games(), report[1..].to_vec())
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Shelved::new().import(bytes).unwrap_err().to_string()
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
    let nameless = import::read(b"X 72", Options { bowler: None, ..options() });
    assert!(matches!(nameless, Err(Refusal::NoBowler)));
}

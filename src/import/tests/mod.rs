mod again;
mod lanetalk;
mod pinpal;
mod plain;
mod questions;
mod round_trip;
mod spreadsheets;

use jiff::tz;

use super::{Options, Refusal, merge};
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

    /// Returns the summary, and then the remarks.
    fn import(&mut self, bytes: impl AsRef<[u8]>) -> Result<Vec<String>, Refusal> {
        self.import_with(bytes, options())
    }

    fn import_with(
        &mut self,
        bytes: impl AsRef<[u8]>,
        options: Options,
    ) -> Result<Vec<String>, Refusal> {
        let merged = self.merge(import::read(bytes.as_ref(), options)?);
        Ok([merged.summary()].into_iter().chain(merged.remarks()).collect())
    }

    fn merge(&mut self, batch: import::Batch) -> import::Merge {
        merge(batch, &mut self.0).unwrap()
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

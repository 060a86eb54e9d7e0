mod pinpal;
mod round_trip;
mod spreadsheets;

use jiff::{Timestamp, tz};

use super::import::{self, Options, Refusal, merge};
use crate::{
    series::{Play, fixtures::*},
    store::{Folder, Library, Shelf},
};

fn options() -> Options {
    let zone = tz::TimeZone::fixed(tz::offset(-5));
    Options { bowler: Some(name("Me")), date_order: None, zone, now: Timestamp::UNIX_EPOCH }
}

/// A library that is never saved.
struct Shelved(Library);

impl Shelved {
    fn new() -> Shelved {
        Shelved(Library::new(Folder::locate(Some("unused".into())).unwrap()))
    }

    /// Returns the summary, and then the remarks.
    fn import(&mut self, bytes: impl AsRef<[u8]>) -> Result<Vec<String>, Refusal> {
        let merged = merge(import::read(bytes.as_ref(), options())?, &self.0);
        let report = [merged.summary()].into_iter().chain(merged.remarks()).collect();
        for (key, series) in merged.changes(&mut self.0) {
            self.0.put(key, series, Shelf::Open);
        }
        Ok(report)
    }

    /// Each game as `date bowler number: line`.
    fn games(&self) -> Vec<String> {
        let mut games = Vec::new();
        for series in self.0.series() {
            let date = series.date.map_or("-".into(), |date| date.to_string());
            let scored = series.seats().filter(|&seat| series.has_score(seat));
            games.extend(scored.map(|s| {
                format!("{date} {} {}: {}", series.bowler(s), s.game + 1, series[s].play)
            }));
        }
        games
    }

    fn change_first(&mut self, shelf: Shelf, change: impl FnOnce(&mut crate::series::Series)) {
        let key = self.0.shelved(Shelf::Open)[0];
        let mut series = (*self.0[key]).clone();
        change(&mut series);
        self.0.put(key, series.into(), shelf);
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
fn importing_again_adds_only_what_is_new_and_keeps_corrections() {
    let sheet = |rows: &str| format!("Date,Bowler,Score\n{rows}");
    let mut library = Shelved::new();
    library.import(sheet("2026-03-17,A,150\n2026-03-17,A,150\n2026-03-17,A,160")).unwrap();
    library.change_first(Shelf::Open, |series| {
        series[seat(0, 0, 0)].play = Play::Bowled("X".parse().unwrap());
        series.rename(&name("A"), &name("Ann"));
    });
    let newer = sheet(
        "2026-03-17,A,151\n2026-03-17,A,150\n2026-03-17,A,161\n2026-03-17,A,170\n2026-03-18,A,99",
    );
    assert_eq!(
        library.import(&newer).unwrap()[0],
        "a spreadsheet: 2 games added, 1 updated, 2 already here, 0 skipped"
    );
    assert_eq!(
        library.games(),
        [
            "2026-03-17 Ann 1: X",
            "2026-03-17 Ann 2: total 150",
            "2026-03-17 Ann 3: total 161",
            "2026-03-17 Ann 4: total 170",
            "2026-03-18 A 1: total 99"
        ]
    );
    library.change_first(Shelf::Bin, |_| {});
    assert!(
        library.import(&newer).unwrap()[0].contains("0 games added, 0 updated, 5 already here")
    );
}

#[test]
fn undated_files_do_not_overwrite_each_other() {
    let mut library = Shelved::new();
    for text in ["X 72\nX 72", "9- 9-", "X 72\nX 72"] {
        library.import(text).unwrap();
    }
    let mut games = library.games();
    games.sort();
    assert_eq!(games, ["- Me 1: 9- 9-", "- Me 1: X 72", "- Me 2: X 72"]);
}

#[test]
fn plain_text_has_a_game_a_line_perhaps_after_a_date() {
    let text = "My scores\n\n2026-03-17 X 9/ 81\nMarch 18, 2026: 10 7 3 9 0\n19.03.2026\n-8 X = 8\nX 75\n181\n1/2/26 X";
    let (games, remarks) = read(text);
    assert_eq!(
        games,
        ["2026-03-17 Me 1: X 9/ 81", "2026-03-18 Me 1: X 7/ 9-", "2026-03-19 Me 1: -8 X"]
    );
    assert_eq!(
        remarks,
        [
            "line 1: passed over: not a game",
            "line 7: skipped: frame 2: 7 then 5 is more than ten pins",
            "line 8: skipped: 181 could be a total or throws: totals need a header, Score",
            "line 9: skipped: 1/2/26 could be a date or throws: write the year in full",
        ]
    );
}

#[test]
fn what_is_not_games_is_refused_with_the_reason() {
    for (bytes, reason) in [
        (&b""[..], "no games found"),
        (b"Dear diary,\nnothing happened.", "no games found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"PK\x03\x04 and no more", "not an .xlsx workbook"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        (b"SQLite format 3\0 and no more", "not a whole PinPal backup"),
        (b"(version: 9)", "newer pindeck"),
    ] {
        assert!(refusal(bytes).contains(reason), "{}", refusal(bytes));
    }
    assert!(refusal("X\n".repeat(500_001)).contains("over the limit"));
    let nameless = import::read(b"X 72", Options { bowler: None, ..options() });
    assert!(matches!(nameless, Err(Refusal::NoBowler)));
}

//! PinPal's backups. The tests build their own, with the tables of a real one.

use rusqlite::Connection;

use super::{TestLibrary, options, read, refusal};
use crate::{
    import,
    rules::Pins,
    series::{GameFormat, Seat, fixtures::name},
    store::{read_series, write_series},
};

/// A game's stated score and flags, and its racks: what each throw left, and the stated first count.
type SampleGame<'a> = (i64, i64, &'a [(&'a str, Option<&'a str>, u16)]);

pub const STRIKE: (&str, Option<&str>, u16) = ("", None, 10);
const PERFECT_GAME: SampleGame = (300, 1, &[STRIKE; 12]);

pub fn backup(games: &[SampleGame]) -> Vec<u8> {
    let mut database = Connection::open_in_memory().unwrap();
    // 01:30 UTC on 18 March 2026 is the evening before, five hours west.
    database
        .execute_batch(
            "CREATE TABLE league (_id, name); INSERT INTO league VALUES (1, 'Tuesday');
         CREATE TABLE ball (_id, name); INSERT INTO ball VALUES (1, 'Red');
         CREATE TABLE house (_id, name); INSERT INTO house VALUES (1, 'Elm Bowl');
         CREATE TABLE pattern (_id, name); INSERT INTO pattern VALUES (1, 'House'), (2, 'Shark');
         CREATE TABLE week (_id, leagueFk, ballFk, houseFk, patternFk, date, notes, lane);
         INSERT INTO week VALUES (1, 1, 1, 0, 0, 1773797400000.0, 'Dry', 7);
         CREATE TABLE game (_id, weekFk, score, flags, ballFk, patternFk, notes, lane);
         CREATE TABLE frame (gameFk, frameNum, pins, scores, flags);",
        )
        .unwrap();
    let bits = |pins: &str| pins.parse::<Pins>().map_or(0, |pins| u32::from(pins.bits()));
    for (id, &(score, flags, racks)) in (1..).zip(games) {
        let insert = "INSERT INTO game (_id, weekFk, score, flags) VALUES (?, 1, ?, ?)";
        database.execute(insert, [id, score, flags]).unwrap();
        for number in 0..12_u8 {
            let (pins, scores, flags) = match racks.get(usize::from(number)) {
                Some(&(first_leave, second_leave, first_count)) => {
                    let last_bits = bits(second_leave.unwrap_or(first_leave));
                    let pins = bits(first_leave) | last_bits << 10;
                    let scores = u32::from(first_count) | (10 - last_bits.count_ones()) << 4;
                    (pins, scores, if second_leave.is_some() { 195 } else { 193 })
                }
                // A rack with no throw can hold stale pins.
                None => (5, 0, 0),
            };
            database
                .execute(
                    "INSERT INTO frame VALUES (?, ?, ?, ?, ?)",
                    (id, number, pins, scores, flags),
                )
                .unwrap();
        }
    }
    database.serialize("main").unwrap().to_vec()
}

pub fn sample() -> Vec<u8> {
    backup(&[(0, 0, &[("3-10", Some("10"), 8), STRIKE])])
}

#[test]
fn a_backup_gives_pins_details_and_the_local_date() {
    let mut library = TestLibrary::new();
    library.import(sample()).unwrap();
    assert_eq!(library.games(), ["2026-03-17 Me 1: [3-10][10] X"]);
    let series = library.stored.counted().next().unwrap();
    assert_eq!(series.heading(), "2026-03-17 · Tuesday · lane 7");
    assert_eq!(crate::present::sheet::remarks(series, Default::default()), ["ball Red"]);
    assert_eq!(series.details().note.as_ref().unwrap().as_str(), "Dry");
}

#[test]
fn each_game_is_checked_against_its_stated_score() {
    let with_tenth = |tenth| [&[STRIKE; 9][..], &[tenth, STRIKE, STRIKE]].concat();
    let (games, remarks) = read(backup(&[
        (267, 1, &with_tenth(("10", Some("10"), 9))),
        (266, 1, &with_tenth(("10", Some("10"), 8))),
        (199, 1, &[STRIKE; 12]),
        (0, 0, &[]),
    ]));
    let nine = "X X X X X X X X X";
    let expected = [format!("1: {nine} [10]-"), format!("2: {nine} 8[10]"), "3: total 199".into()];
    assert_eq!(games, expected.map(|game| format!("2026-03-17 Me {game}")));
    for (remark, expected_end) in
        remarks.iter().zip(["the counts are kept", "only that is kept: 199", "never begun"])
    {
        assert!(remark.ends_with(expected_end), "{remark}");
    }
}

#[test]
fn a_newer_backup_finishes_a_game_and_adds_the_next() {
    let mut library = TestLibrary::new();
    library.import(backup(&[(0, 0, &[STRIKE])])).unwrap();
    library.import(backup(&[(300, 1, &[STRIKE; 12]), (0, 0, &[STRIKE])])).unwrap();
    assert_eq!(library.games(), ["2026-03-17 Me 1: X X X X X X X X X XXX", "2026-03-17 Me 2: X"]);
}

/// Returns a backup of some games, after some SQL has been run on it.
fn altered(games: &[SampleGame], sql: &str) -> Vec<u8> {
    let mut database = Connection::open_in_memory().unwrap();
    let bytes = backup(games);
    database.deserialize_read_exact("main", &bytes[..], bytes.len(), false).unwrap();
    database.execute_batch(sql).unwrap();
    database.serialize("main").unwrap().to_vec()
}

#[test]
fn a_skipped_frame_is_a_gap() {
    let bytes = altered(&[(0, 0, &[STRIKE; 3])], "UPDATE frame SET flags = 0 WHERE frameNum = 1");
    assert_eq!(read(bytes).0, ["2026-03-17 Me 1: X ?? X"]);
}

#[test]
fn the_format_is_in_the_leagues_name_and_the_pattern_may_be_on_the_game() {
    for (league, format) in [
        ("Spring No Tap", GameFormat::NoTap),
        ("9-pin notap", GameFormat::NoTap),
        ("Baker Doubles", GameFormat::Baker),
        ("Baker's Dozen", GameFormat::Standard),
    ] {
        let sql = format!("UPDATE game SET patternFk = 2; UPDATE league SET name = \"{league}\"");
        let mut library = TestLibrary::new();
        let report = library.import(altered(&[PERFECT_GAME], &sql)).unwrap();
        let series = library.stored.counted().next().unwrap();
        assert_eq!(
            (series[Seat::default()].format(), series.details().pattern.clone()),
            (format, Some(name("Shark")))
        );
        assert_eq!(report.concat().contains("by its name"), format != GameFormat::Standard);
        assert!(series.bowlers().eq([&name("Me")]));
        assert_eq!(&read_series(write_series(series).unwrap().as_bytes()).unwrap(), series);
    }
}

#[test]
fn a_night_is_one_series_whatever_its_patterns() {
    let mut library = TestLibrary::new();
    library.import(altered(&[PERFECT_GAME; 3], "UPDATE game SET patternFk = _id - 1")).unwrap();
    let all_series: Vec<_> = library.stored.counted().collect();
    let [series] = all_series[..] else { panic!("there are {} series", all_series.len()) };
    let patterns: Vec<_> = series.seats().map(|seat| series.pattern(seat).cloned()).collect();
    assert_eq!(patterns, [None, Some(name("House")), Some(name("Shark"))]);
}

#[test]
fn an_iphones_backup_gives_the_same_series_as_androids() {
    let games = [PERFECT_GAME, (0, 0, &[("3-10", Some("10"), 8), STRIKE])];
    let details = "UPDATE week SET houseFk = 1, patternFk = 2, lane = 0;";
    let mut as_on_an_iphone =
        format!("{details} ALTER TABLE week DROP lane; ALTER TABLE game DROP lane;");
    for table in ["league", "ball", "house", "pattern", "week", "game"] {
        as_on_an_iphone += &format!("ALTER TABLE {table} RENAME _id TO pk;");
    }
    let mut iphone_backup = b"<?xml version=\"1.0\"?><plist><dict/></plist>".to_vec();
    iphone_backup.resize(4096, 0);
    iphone_backup.extend(altered(&games, &as_on_an_iphone));

    let from_iphone = import::read(&iphone_backup, options()).unwrap().series;
    let from_android = import::read(&altered(&games, details), options()).unwrap().series;
    assert_eq!(from_iphone, from_android);
    assert_eq!(from_iphone[0].details().centre, Some(name("Elm Bowl")));
    let source = from_iphone[0][Seat::default()].source.as_ref().unwrap();
    assert!(source.key.starts_with("pinpal|1773797400|1"), "{}", source.key);
}

#[test]
fn a_missing_table_or_column_is_refused_by_name() {
    for (table, columns) in [
        ("league", "_id name"),
        ("ball", "_id name"),
        ("house", "_id name"),
        ("pattern", "_id name"),
        ("week", "_id leagueFk date houseFk patternFk ballFk notes"),
        ("game", "_id weekFk score flags patternFk ballFk notes"),
        ("frame", "gameFk frameNum pins scores flags"),
    ] {
        let message = refusal(altered(&[PERFECT_GAME], &format!("DROP TABLE {table}")));
        assert!(message.contains(&format!("without PinPal's {table} table")), "{message}");
        for column in columns.split(' ') {
            let sql = format!("ALTER TABLE {table} RENAME {column} TO other");
            let message = refusal(altered(&[PERFECT_GAME], &sql));
            let expected = format!("its {table} table has no column {column}");
            assert!(message.contains(&expected), "{message}");
        }
    }
}

#[test]
fn a_missing_score_or_date_is_reported() {
    let (games, remarks) = read(altered(&[PERFECT_GAME], "UPDATE game SET score = NULL"));
    assert!(games.is_empty());
    assert_eq!(remarks, ["game 1 of 2026-03-17: skipped: its score is blank"]);
    for sql in ["UPDATE week SET date = NULL", "DELETE FROM week"] {
        let (games, remarks) = read(altered(&[PERFECT_GAME], sql));
        assert_eq!(games, ["- Me 1: X X X X X X X X X XXX"]);
        assert_eq!(remarks, ["game 1: it has no date, and is kept without one"]);
    }
}

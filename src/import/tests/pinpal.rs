use rusqlite::Connection;

use super::{Shelved, read};
use crate::{
    rules::Pins,
    series::{Format, Seat, fixtures::name},
    store::{read_series, write_series},
};

/// A game's stated score and flags, and its racks: what each throw left, and the stated first count.
type SampleGame<'a> = (i64, i64, &'a [(&'a str, Option<&'a str>, u16)]);

pub const STRIKE: (&str, Option<&str>, u16) = ("", None, 10);

pub fn backup(games: &[SampleGame]) -> Vec<u8> {
    let mut db = Connection::open_in_memory().unwrap();
    // 01:30 UTC on 18 March 2026 is the evening before, five hours west.
    db.execute_batch(
        "CREATE TABLE league (_id, name); INSERT INTO league VALUES (1, 'Tuesday');
         CREATE TABLE ball (_id, name); INSERT INTO ball VALUES (1, 'Red');
         CREATE TABLE week (_id, leagueFk, ballFk, date, notes, lane);
         INSERT INTO week VALUES (1, 1, 1, 1773797400000.0, 'Dry', 7);
         CREATE TABLE game (_id, weekFk, score, flags);
         CREATE TABLE frame (gameFk, frameNum, pins, scores, flags);",
    )
    .unwrap();
    let bits = |pins: &str| pins.parse::<Pins>().map_or(0, |pins| u32::from(pins.bits()));
    for (id, &(score, flags, racks)) in (1..).zip(games) {
        db.execute("INSERT INTO game VALUES (?, 1, ?, ?)", [id, score, flags]).unwrap();
        for number in 0..12 {
            let (pins, scores, flags) =
                racks.get(number as usize).map_or((5, 0, 0), |&(first, second, count)| {
                    let last = bits(second.unwrap_or(first));
                    (
                        bits(first) | last << 10,
                        u32::from(count) | (10 - last.count_ones()) << 4,
                        193 + 2 * u32::from(second.is_some()),
                    )
                });
            db.execute(
                "INSERT INTO frame VALUES (?, ?, ?, ?, ?)",
                (id, number, pins, scores, flags),
            )
            .unwrap();
        }
    }
    db.serialize("main").unwrap().to_vec()
}

pub fn sample() -> Vec<u8> {
    backup(&[(0, 0, &[("3-10", Some("10"), 8), STRIKE])])
}

#[test]
fn a_backup_gives_pins_details_and_the_local_date() {
    let lite = [b"<?xml version=\"1.0\"?><plist></plist>".to_vec(), sample()].concat();
    let mut library = Shelved::new();
    library.import(lite).unwrap();
    assert_eq!(library.games(), ["2026-03-17 Me 1: [3-10][10] X"]);
    let series = library.0.counted().next().unwrap();
    assert_eq!(series.heading(), "2026-03-17 · Tuesday · lane 7");
    assert_eq!(crate::present::sheet::remarks(series, Default::default()), ["ball Red"]);
    assert_eq!(series.details.note.as_ref().unwrap().as_str(), "Dry");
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
    for (remark, says) in
        remarks.iter().zip(["the counts are kept", "only that is kept: 199", "never begun"])
    {
        assert!(remark.ends_with(says), "{remark}");
    }
}

#[test]
fn a_newer_backup_finishes_a_game_and_adds_the_next() {
    let mut library = Shelved::new();
    library.import(backup(&[(0, 0, &[STRIKE])])).unwrap();
    library.import(backup(&[(300, 1, &[STRIKE; 12]), (0, 0, &[STRIKE])])).unwrap();
    assert_eq!(library.games(), ["2026-03-17 Me 1: X X X X X X X X X XXX", "2026-03-17 Me 2: X"]);
}

/// A backup of one game, after some SQL.
pub fn altered(game: SampleGame, sql: &str) -> Vec<u8> {
    let mut db = Connection::open_in_memory().unwrap();
    let bytes = backup(&[game]);
    db.deserialize_read_exact("main", &bytes[..], bytes.len(), false).unwrap();
    db.execute_batch(sql).unwrap();
    db.serialize("main").unwrap().to_vec()
}

#[test]
fn a_skipped_frame_is_a_gap() {
    let bytes = altered((0, 0, &[STRIKE; 3]), "UPDATE frame SET flags = 0 WHERE frameNum = 1");
    assert_eq!(read(bytes).0, ["2026-03-17 Me 1: X ?? X"]);
}

pub const PATTERN_ON_THE_GAME: &str =
    "CREATE TABLE pattern (_id, name); INSERT INTO pattern VALUES (4, 'Shark');
    ALTER TABLE game ADD patternFk DEFAULT 4;";

#[test]
fn the_format_is_in_the_leagues_name_and_the_pattern_may_be_on_the_game() {
    for (league, format) in [
        ("Spring No Tap", Format::NoTap),
        ("9-pin notap", Format::NoTap),
        ("Baker Doubles", Format::Baker),
        ("Baker's Dozen", Format::Standard),
    ] {
        let sql = format!("{PATTERN_ON_THE_GAME} UPDATE league SET name = \"{league}\"");
        let mut library = Shelved::new();
        let report = library.import(altered((300, 1, &[STRIKE; 12]), &sql)).unwrap();
        let series = library.0.counted().next().unwrap();
        assert_eq!(
            (series[Seat::default()].format(), series.details.pattern.clone()),
            (format, Some(name("Shark")))
        );
        assert_eq!(report.concat().contains("by its name"), format != Format::Standard);
        assert!(series.bowlers().eq([&name("Me")]));
        assert_eq!(&read_series(write_series(series).unwrap().as_bytes()).unwrap(), series);
    }
}

#[test]
fn a_night_is_one_series_whatever_its_patterns_and_one_that_was_split_is_joined() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup");
    std::fs::write(&path, backup(&[(150, 1, &[]), (160, 1, &[]), (170, 1, &[])])).unwrap();
    let patterns =
        "CREATE TABLE pattern (_id, name); INSERT INTO pattern VALUES (1, 'House'), (2, 'Shark');
        ALTER TABLE game ADD patternFk; UPDATE game SET patternFk = _id - 1;";
    Connection::open(&path).unwrap().execute_batch(patterns).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    let patterns = |library: &Shelved| {
        let all: Vec<_> = library.0.counted().collect();
        assert_eq!(all.len(), 1);
        let each = all[0].seats().map(|seat| crate::text::or_dash(all[0].pattern(seat)));
        crate::text::listed(each, " ")
    };
    let mut library = Shelved::new();
    library.import(&bytes).unwrap();
    assert_eq!(patterns(&library), "– House Shark");

    let whole = library.0.counted().next().unwrap().clone();
    let mut split = Shelved::new();
    for seat in whole.seats() {
        let mut part =
            whole.clone().with_teams(vec![crate::series::Team::awaiting(None, &name("Me"))]);
        part.id = crate::series::SeriesId::derived([seat.game.to_string()]);
        part.details.pattern = whole.pattern(seat).cloned();
        part.gather(
            None,
            &name("Me"),
            seat.game,
            crate::series::Entry { pattern: None, ..whole[seat].clone() },
        );
        split.0.series.put(part);
    }
    assert!(split.import(&bytes).unwrap()[0].contains("0 games added, 0 updated, 3 already here"));
    assert_eq!((patterns(&split), split.games()), (patterns(&library), library.games()));
}

//! Reads the frozen file of each format version, and checks how mistakes are reported.

use super::*;
use crate::{
    practice::{Card, Drill},
    series::{Hand, fixtures::*},
    text::join,
};

const SERIES_V1: &str = include_str!("../../../tests/formats/series-v1.ron");
const SERIES_V1_AS_V2: &str = include_str!("../../../tests/formats/series-v1-as-v2.ron");
const SERIES_V2: &str = include_str!("../../../tests/formats/series-v2.ron");
const SERIES_V3: &str = include_str!("../../../tests/formats/series-v3.ron");
const SERIES_V4: &str = include_str!("../../../tests/formats/series-v4.ron");
const SEASON_V3: &str = include_str!("../../../tests/formats/season-v3.ron");
const BOWLER_V3: &str = include_str!("../../../tests/formats/bowler-v3.ron");
const SEASON_V2: &str = include_str!("../../../tests/formats/season-v2.ron");
const BOWLER_V2: &str = include_str!("../../../tests/formats/bowler-v2.ron");
const PRACTICE_V4: &str = include_str!("../../../tests/formats/practice-v4.ron");
const PRACTICE_V3: &str = include_str!("../../../tests/formats/practice-v3.ron");
const PRACTICE_V1: &str = include_str!("../../../tests/formats/practice-v1.ron");
const PRACTICE_V2: &str = include_str!("../../../tests/formats/practice-v2.ron");
const SEASON_V1: &str = include_str!("../../../tests/formats/season-v1.ron");
const READING_V1: &str = include_str!("../../../tests/formats/reading-v1.ron");
const BOWLER_V1: &str = include_str!("../../../tests/formats/bowler-v1.ron");

/// Removes comments, white space and trailing commas.
fn without_layout(text: &str) -> String {
    let code: String = text
        .lines()
        .filter(|line| !line.starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect();
    code.replace(",)", ")").replace(",]", "]").replace(",}", "}")
}

#[test]
fn a_version_1_series_opens_whole() {
    let series = read_series(SERIES_V1.as_bytes()).unwrap();
    // 20 + 18 + 9 + 8 + 17 + 9 + 16 + 9 + 30 + 29
    assert_eq!(series.totals(seat(0, 0, 0)).scratch, 165);
    assert_eq!(series.handicap(seat(0, 0, 0)), 35);
    assert_eq!(series.totals(seat(0, 3, 0)).scratch, 125);
    assert_eq!(series, read_series(SERIES_V1_AS_V2.as_bytes()).unwrap());
}

#[test]
fn a_version_1_baker_substitute_becomes_one() {
    let written_out = r#"baker: ["A", "B", "C", "A", "S", "C", "A", "S", "C"]"#;
    let series =
        read_series(SERIES_V1.replace(r#"baker: ["B", "C"]"#, written_out).as_bytes()).unwrap();
    let throwers = &series[seat(1, 0, 0)].throwers;
    assert_eq!([join(throwers.order(), ""), join(throwers.takeovers(), "")], ["ABC", "S"]);
}

fn read<T: FileFormat>(text: &str) -> T {
    T::read(text.as_bytes()).unwrap().0
}

fn rewritten<T: FileFormat>(text: &str) -> String {
    let (value, revision) = T::read(text.as_bytes()).unwrap();
    without_layout(&value.write(revision).unwrap())
}

#[test]
fn each_current_format_is_written_as_it_was_read() {
    assert_eq!(rewritten::<Series>(SERIES_V4), without_layout(SERIES_V4));
    assert_eq!(rewritten::<Season>(SEASON_V3), without_layout(SEASON_V3));
    assert_eq!(rewritten::<Profile>(PRACTICE_V4), without_layout(PRACTICE_V4));
    assert_eq!(rewritten::<Bowler>(BOWLER_V3), without_layout(BOWLER_V3));
    assert_eq!(rewritten::<KeptReading>(READING_V1), without_layout(READING_V1));
}

#[test]
fn a_file_from_before_lines_changes_only_its_version() {
    let raised = |text, from, to| without_layout(text).replace(from, to);
    assert_eq!(rewritten::<Series>(SERIES_V3), raised(SERIES_V3, "version:3", "version:4"));
    assert_eq!(rewritten::<Season>(SEASON_V2), raised(SEASON_V2, "version:2", "version:3"));
    assert_eq!(rewritten::<Bowler>(BOWLER_V2), raised(BOWLER_V2, "version:2", "version:3"));
}

#[test]
fn lines_and_the_spare_book_are_read() {
    let series = read::<Series>(SERIES_V4);
    assert_eq!(join(series[seat(0, 0, 0)].lines.values(), " "), "20/10 22.5/11.5");
    assert!(
        series.league().baker_keeps_lane && read::<Season>(SEASON_V3).rules.league.baker_keeps_lane
    );
    let spares = read::<Bowler>(BOWLER_V3).spares;
    let lines = ["10", "3-10"].map(|leave| spares.line_for(leave.parse().unwrap()).unwrap().boards);
    assert_eq!(join(lines, " "), "35/20 30.5/15");
}

#[test]
fn a_line_that_cannot_be_is_named() {
    for (from, to, cause) in [
        ("target: 10", "target: 40", "from 1 to 39"),
        ("feet: 20", "feet: 20.3", "whole or half"),
        ("feet: 20", "feet: NaN", "is not a board"),
        ("frame: 10, throw: 2, ", "", "`boards` has the first ball of frame 1 twice"),
    ] {
        let fault = read_series(SERIES_V4.replace(from, to).as_bytes()).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
        let line = SERIES_V4[..SERIES_V4.find(from).unwrap()].split('\n').count();
        assert_eq!(fault.position.unwrap().line, line, "{fault}");
    }
    for (from, to, cause) in [
        ("feet: 35", "feet: 0", "from 1 to 60"),
        ("column: Ten, ", "", "exactly one of"),
        ("leave: \"3-10\"", "column: Ten", "twice"),
    ] {
        let fault = Bowler::read(BOWLER_V3.replace(from, to).as_bytes()).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}

fn without_ids(mut text: String, ids: &[String]) -> String {
    for id in ids {
        text = text.replace(&format!("id:\"{id}\","), "");
    }
    text
}

#[test]
fn a_match_and_a_season_from_before_ids_find_each_other_and_keep_the_rest() {
    let (series, season) = (read::<Series>(SERIES_V2), read::<Season>(SEASON_V1));
    assert_eq!(join(series.seats_in(seat(0, 0, 1).game).map(|seat| seat.slot), ""), "2134");
    assert_eq!(series.fixture().unwrap().season, season.id);
    assert_eq!(series.teams()[0].roster, Some(season.teams[0].id));
    let roster_ids = series.teams().iter().filter_map(|team| team.roster);
    let mut ids: Vec<_> = roster_ids.map(|id| id.to_string()).collect();
    ids.push(season.id.to_string());
    assert_eq!(
        without_ids(rewritten::<Series>(SERIES_V2), &ids),
        without_layout(SERIES_V2).replace("version:2", "version:4")
    );
    assert_eq!(
        without_ids(rewritten::<Season>(SEASON_V1), &ids),
        without_layout(SEASON_V1).replace("version:1", "version:3")
    );
}

#[test]
fn a_record_of_version_1_and_practice_of_version_2_carry_on() {
    assert_eq!(read::<Bowler>(BOWLER_V1), Bowler { former_names: Vec::new(), ..read(BOWLER_V2) });
    let profile = read::<Profile>(PRACTICE_V2);
    let card = Card { drill: Drill::Read, leave: "3-10".parse().unwrap() };
    assert_eq!(profile.due_date(card), Some(jiff::civil::date(2026, 3, 20)));
    assert_eq!(
        profile,
        Profile { hand: Hand::Left, singled_out: Default::default(), ..read(PRACTICE_V3) }
    );
}

#[test]
fn practice_of_version_3_changes_only_its_version() {
    let raised = without_layout(PRACTICE_V3).replace("version:3", "version:4");
    assert_eq!(rewritten::<Profile>(PRACTICE_V3), raised);
}

#[test]
fn practice_of_version_1_carries_on() {
    let [old, mut new] = [PRACTICE_V1, PRACTICE_V2].map(read::<Profile>);
    new.confusions.clear();
    new.lane = Default::default();
    new.settings.lane_leaves.clear();
    assert_eq!(old, new);
}

#[test]
fn a_file_saved_by_another_editor_reads_the_same() {
    for file in [SERIES_V1, SERIES_V2, SERIES_V3, SERIES_V4] {
        let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let version = file.lines().find(|line| line.contains("version:")).unwrap();
        let reordered = file.replace(version, "").replace("  date:", &format!("{version} date:"));
        for bytes in
            [windows.as_bytes(), &utf16, file.replace('\n', "\r").as_bytes(), reordered.as_bytes()]
        {
            assert_eq!(read_series(bytes).unwrap(), read(file));
        }
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let in_both_versions = [
        ("X X 9-", "X X 75", "frame 3: 7 then 5 is more than ten pins"),
        ("total: 181", "total: 301", "301 is more than 300"),
        ("total: 181", "total: 181, away: Absent", "exactly one of"),
        ("percent: 90", "percent: 250", "250 is not a percentage"),
        ("joined: 3", "joined: 11", "not a frame"),
        ("centre:", "center:", "center"),
        ("\"2026-03-17\",", "\"17.3.26\",", "failed to parse"),
        ("frozenzero", "../up", "letters and digits"),
        ("version: ", "version: 1", "newer pindeck"),
        ("version: ", "novelty: [1], version: 1", "newer pindeck"),
    ];
    let in_version_1 =
        [("fixed 165", "start 165", "is not as in"), ("\"2.2\"", "\"1.1\"", "stands twice")];
    let in_version_2 = [
        ("frame: 2, throw: 2,", "", "first ball of frame 1 twice"),
        ("{4: ", "{4: \"A\", 4: ", "stands twice"),
        ("lanes: [10, 9]", "lanes: [10, 9, 8]", "or a pair"),
    ];
    for (file, in_this_version) in [(SERIES_V1, &in_version_1[..]), (SERIES_V2, &in_version_2)] {
        for (from, to, cause) in in_both_versions.iter().chain(in_this_version) {
            let fault = read_series(file.replacen(from, to, 1).as_bytes()).unwrap_err();
            assert!(fault.to_string().contains(cause), "{fault}");
            assert_eq!(
                fault.position.unwrap().line,
                file[..file.find(from).unwrap()].split('\n').count(),
                "{fault}"
            );
        }
    }
    let twice = read_series(SERIES_V2.replacen("        2: [2, 1,", "2: [2, 2,", 1).as_bytes())
        .unwrap_err();
    assert!(twice.to_string().contains("each of that game's slots once"), "{twice}");
    let not_utf8 = read_series(b"(\n  note: \"Zo\xeb\"").unwrap_err();
    assert_eq!(not_utf8.position, Some(document::TextPosition { line: 2, column: 12 }));
}

#[test]
fn a_fault_in_a_season_is_named() {
    for (from, to, cause) in [
        ("\"S\"", "\"a\"", "in the season twice"),
        ("10.5", "10.3", "not a number of points"),
        (", games: 30", "", "both `pins` and `games`"),
    ] {
        let fault = Season::read(SEASON_V1.replace(from, to).as_bytes()).unwrap_err();
        assert!(fault.to_string().contains(cause), "{cause}");
    }
}

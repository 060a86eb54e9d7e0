//! Importing into a library that has games already.

use super::*;
use crate::series::{Edit, Play, Score};

/// A table of Ann's nights, each as `2026-03-17,151,162,140`.
fn nights(rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|row| format!("Ann,{row}\n")).collect();
    format!("Bowler,Date,Game 1,Game 2,Game 3\n{rows}")
}

fn undated(scores: &[u16]) -> String {
    format!(
        "Bowler,Score\n{}",
        scores.iter().map(|score| format!("Ann,{score}\n")).collect::<String>()
    )
}

/// Totals that have no three in a row in common with those of another seed.
fn totals(seed: u64, count: usize) -> Vec<u16> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| rng.u16(110..250)).collect()
}

/// After `first`, the `second` file is asked about, and changes nothing. Each answer gives these
/// scores, and after either one both files have nothing more to add.
#[track_caller]
fn assert_asks(first: &str, second: &str, doubt: OverlapDoubt, replaced: &[u16], added: &[u16]) {
    for (answer, expected) in [(OverlapAnswer::Replace, replaced), (OverlapAnswer::Add, added)] {
        let mut library = TestLibrary::new();
        library.import_text(first);
        let before = library.games();
        assert_eq!(library.import_answering(second, None), Err(vec![doubt]));
        assert_eq!(library.games(), before);

        library.import_answering(second, Some(answer)).unwrap();
        let mut expected = expected.to_vec();
        expected.sort();
        assert_eq!(library.scores(), expected, "{answer:?}");
        assert!(library.import_text(second).contains(" 0 games added, 0 updated"));
        if answer == OverlapAnswer::Add {
            assert!(library.import_text(first).contains(" 0 games added, 0 updated"));
        }
    }
}

#[test]
fn a_growing_sheet_adds_its_new_games_and_lists_each_correction() {
    let mut library = TestLibrary::new();
    library.import_text(&nights(&["2026-03-17,151,162,"]));
    let report =
        library.import_text(&nights(&["2026-03-17,151,126,140", "2026-03-24,133,171,158"]));
    assert!(
        report.starts_with("a spreadsheet: 4 games added, 1 updated, 1 already here"),
        "{report}"
    );
    assert!(report.contains("Ann, 2026-03-17, game 2: corrected from 162 to 126"), "{report}");
    assert_eq!(
        library.games()[..3],
        [
            "2026-03-17 Ann 1: total 151",
            "2026-03-17 Ann 2: total 126",
            "2026-03-17 Ann 3: total 140"
        ]
    );
    assert_eq!(library.stored.counted().count(), 2);
}

#[test]
fn every_correction_is_listed_however_many_there_are() {
    let sheet = |second: u16| {
        let rows: Vec<_> = (10..20).map(|day| format!("2026-03-{day},1{day},{second},")).collect();
        nights(&rows.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let mut library = TestLibrary::new();
    library.import_text(&sheet(200));
    let report = library.apply(import::read(sheet(201).as_bytes(), options()).unwrap());
    assert_eq!(report.important_remarks().len(), 10);
}

#[test]
fn what_was_edited_in_pindeck_stays_and_a_score_that_differs_is_listed() {
    let sheet = nights(&["2026-03-17,151,162,140"]);
    let mut library = TestLibrary::new();
    library.import_text(&sheet);
    library.change_first(Shelf::Open, |series| {
        series.apply(Edit::Total { seat: seat(0, 0, 1), score: Score::clamped(199) }).unwrap();
        series.apply(Edit::Rename { from: name("Ann"), to: name("Annie") }).unwrap();
        *series.date_mut() = "2026-03-18".parse().ok();
        series.details_mut().event = Some(name("Tuesday"));
    });
    let before = library.games();
    assert!(
        library.import_text(&sheet).contains("game 2: kept as it is here, 199; the file has 162")
    );
    assert!(library.import_text(&sheet.replace("162", "163")).contains("199; the file has 163"));
    assert_eq!(library.games(), before);
}

#[test]
fn games_in_the_bin_are_known() {
    let mut library = TestLibrary::new();
    library.import_text(&nights(&["2026-03-17,151,162,"]));
    library.change_first(Shelf::Bin, |_| {});
    assert!(
        library.import_text(&nights(&["2026-03-17,151,163,140"])).contains("2 games: in the bin")
    );
    assert_eq!(library.scores(), [140]);
}

#[test]
fn a_night_that_agrees_in_no_game_is_asked_about() {
    let (first, second) = (nights(&["2026-03-17,151,162,140"]), nights(&["2026-03-17,201,188,"]));
    assert_asks(
        &first,
        &second,
        OverlapDoubt::OtherScores,
        &[201, 188],
        &[151, 162, 140, 201, 188],
    );
}

#[test]
fn a_team_mates_file_that_names_nobody_is_asked_about() {
    let sheet = |scores| format!("Date,Game 1,Game 2\n2026-03-17,{scores}");
    assert_asks(
        &sheet("151,162"),
        &sheet("201,188"),
        OverlapDoubt::OtherScores,
        &[201, 188],
        &[151, 162, 201, 188],
    );
}

#[test]
fn a_changed_date_or_event_is_asked_about() {
    let first = nights(&["2026-03-17,151,162,140"]);
    let with_an_event =
        "Bowler,Date,League,Game 1,Game 2,Game 3\nAnn,2026-03-17,Tuesday,151,162,140";
    for second in [&first.replace("-17", "-18"), with_an_event] {
        assert_asks(
            &first,
            second,
            OverlapDoubt::SameScores,
            &[151, 162, 140],
            &[151, 162, 140].repeat(2),
        );
    }
}

#[test]
fn a_series_that_is_repeated_in_a_growing_sheet_is_no_question() {
    let mut library = TestLibrary::new();
    library.import_text(&nights(&["2026-03-17,151,162,140"]));
    library.import_text(&nights(&["2026-03-17,151,162,140", "2026-03-24,151,162,140"]));
    assert_eq!(library.scores().len(), 6);
}

#[test]
fn games_that_are_moved_keep_their_throws() {
    let mut library = TestLibrary::new();
    library.stored.series.put(open_play(&[&format!("Ann: {}| =162 | =140", "[10]- ".repeat(10))]));
    library
        .import_answering(&nights(&["2026-03-18,90,162,140"]), Some(OverlapAnswer::Replace))
        .unwrap();
    let games = library.games();
    assert!(games.len() == 3 && games[0].starts_with("2026-03-18 Ann 1: [10]- [10]-"), "{games:?}");
}

#[test]
fn replacing_one_bowlers_night_leaves_the_others_in_its_series() {
    let sheet =
        "Date,Bowler,Game 1,Game 2,Game 3\n2026-03-17,Ann,151,162,140\n2026-03-17,Bo,99,98,97";
    let mut library = TestLibrary::new();
    library.import_text(sheet);
    library
        .import_answering(&nights(&["2026-03-18,151,162,140"]), Some(OverlapAnswer::Replace))
        .unwrap();
    let all: Vec<_> = library.stored.counted().map(rows).collect();
    assert!(all.len() == 2 && all[0].len() == 1 && all[0][0].starts_with("Bo"), "{all:?}");
}

#[test]
fn other_undated_totals_are_all_added() {
    let mut library = TestLibrary::new();
    for scores in [totals(1, 300), totals(2, 30), totals(1, 300), totals(2, 30)] {
        library.import_text(&undated(&scores));
    }
    assert_eq!(library.scores().len(), 330);
}

#[test]
fn an_undated_list_that_has_grown_adds_its_end() {
    let all = totals(3, 70);
    let mut library = TestLibrary::new();
    for (length, games) in [(2, 2), (40, 40), (41, 41), (70, 70), (40, 70), (2, 70), (70, 70)] {
        library.import_text(&undated(&all[..length]));
        assert_eq!(library.scores().len(), games, "after {length}");
    }
}

#[test]
fn a_corrected_undated_score_is_asked_about() {
    let (first, mut second) = (totals(4, 8), totals(4, 8));
    second[4] = 299;
    assert_asks(
        &undated(&first),
        &undated(&second),
        OverlapDoubt::SharedRun,
        &second,
        &[&first[..], &second].concat(),
    );
}

#[test]
fn an_undated_game_that_is_here_throw_for_throw_is_asked_about() {
    let (nines, eights) = ("9- ".repeat(10), "8- ".repeat(10));
    assert_asks(
        &nines,
        &format!("{eights}\n{nines}"),
        OverlapDoubt::SharedRun,
        &[80, 90],
        &[80, 90, 90],
    );
}

/// Imports each file's games, all of one day, and returns the lines that the library ends with.
fn lines_after(files: &[&[&str]]) -> Vec<String> {
    let mut library = TestLibrary::new();
    for games in files {
        let mut text = "Date,Line,Score\n".to_string();
        for game in *games {
            text += &match game.parse::<u16>() {
                Ok(score) => format!("2026-03-17,,{score}\n"),
                Err(_) => format!("2026-03-17,{game},\n"),
            };
        }
        library.import_text(&text);
    }
    let series = library.stored.counted().next().unwrap();
    let mut lines: Vec<_> = series.seats().map(|seat| series[seat].play.to_string()).collect();
    lines.sort();
    lines
}

#[test]
fn a_row_inserted_above_others_is_the_only_new_game() {
    assert_eq!(
        lines_after(&[&["150", "160"], &["140", "150", "160"]]),
        ["total 140", "total 150", "total 160"]
    );
}

#[test]
fn the_record_that_knows_more_is_kept_in_either_order() {
    let rich = "[10]- 9- 9- 9- 9- 9- 9- 9- 9- 9-";
    for poor in ["90", "9- 9-", "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"] {
        assert_eq!(lines_after(&[&[rich], &[poor]]), [rich]);
        assert_eq!(lines_after(&[&[poor], &[rich], &[poor]]), [rich]);
    }
}

#[test]
fn a_night_that_was_scored_in_pindeck_is_here() {
    let mut library = TestLibrary::new();
    library.stored.series.put(open_play(&["Ann: =151 | =162"]));
    assert!(
        library
            .import_text(&nights(&["2026-03-17,151,126,140"]))
            .contains("kept as it is here, 162")
    );
    let series = library.stored.counted().next().unwrap();
    assert_eq!(
        series[seat(0, 0, 2)].play,
        Play::Total { score: Score::clamped(140), scoring: Default::default() }
    );
    assert_eq!(library.scores(), [140, 151, 162]);
}

#[test]
fn a_game_that_may_be_here_from_elsewhere_is_added_with_a_word() {
    let mut library = TestLibrary::new();
    library.import_text("Date,League,Score\n2026-03-17,Tuesday,150");
    assert!(library.import_text("Date,Score\n2026-03-17,150").contains("added beside other games"));
    assert_eq!(library.games().len(), 2);
}

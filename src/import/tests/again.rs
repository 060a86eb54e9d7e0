//! Importing into a library that has games already.

use super::Shelved;
use crate::{
    series::{Edit, Play, fixtures::*},
    store::Shelf,
};

#[test]
fn importing_again_adds_only_what_is_new_and_keeps_corrections() {
    let sheet = |rows: &str| format!("Date,Bowler,Score\n2026-03-31,B,140\n{rows}");
    let mut library = Shelved::new();
    library.import(sheet("2026-03-17,A,150\n2026-03-17,A,150\n2026-03-17,A,160")).unwrap();
    library.change_first(Shelf::Open, |series| {
        entry_at(series, seat(0, 0, 0)).play = Play::Bowled("X".parse().unwrap());
        series.apply(Edit::Rename { from: name("A"), to: name("Ann") }).unwrap();
    });
    let newer = sheet(
        "2026-03-17,A,151\n2026-03-17,A,150\n2026-03-17,A,161\n2026-03-17,A,170\n2026-03-18,A,99",
    );
    assert_eq!(
        library.import(&newer).unwrap()[0],
        "a spreadsheet: 2 games added, 1 updated, 3 already here, 0 skipped"
    );
    assert_eq!(
        library.games(),
        [
            "2026-03-17 Ann 1: X",
            "2026-03-17 Ann 2: total 150",
            "2026-03-17 Ann 3: total 161",
            "2026-03-17 Ann 4: total 170",
            "2026-03-18 A 1: total 99",
            "2026-03-31 B 1: total 140"
        ]
    );
    library.change_first(Shelf::Bin, |_| {});
    assert!(
        library.import(&newer).unwrap()[0].contains("0 games added, 0 updated, 6 already here")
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

/// Imports each file's games, all of one day, and returns the lines that the library ends with.
fn after(files: &[&[&str]]) -> Vec<String> {
    let mut library = Shelved::new();
    for games in files {
        let row = |game: &&str| match game.parse::<u16>() {
            Ok(score) => format!("2026-03-17,,{score}\n"),
            Err(_) => format!("2026-03-17,{game},\n"),
        };
        library
            .import(format!("Date,Line,Score\n{}", games.iter().map(row).collect::<String>()))
            .unwrap();
    }
    let mut lines: Vec<_> = library
        .games()
        .iter()
        .map(|game| game.split(": ").nth(1).unwrap().replace("total ", ""))
        .collect();
    lines.sort();
    lines
}

#[test]
fn a_second_outing_that_day_does_not_replace_the_first() {
    let (morning, evening): (&[_], &[_]) = (&["150", "160", "165"], &["170", "160", "180"]);
    assert_eq!(
        after(&[morning, evening, morning, evening]),
        ["150", "160", "160", "165", "170", "180"]
    );
}

#[test]
fn a_row_inserted_above_others_is_the_only_new_game() {
    assert_eq!(after(&[&["150", "160"], &["140", "150", "160"]]), ["140", "150", "160"]);
}

#[test]
fn the_record_that_knows_more_is_kept_in_either_order() {
    let rich = "[10]- 9- 9- 9- 9- 9- 9- 9- 9- 9-";
    for poor in ["90", "9- 9-", "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"] {
        assert_eq!(after(&[&[rich], &[poor]]), [rich]);
        assert_eq!(after(&[&[poor], &[rich], &[poor]]), [rich]);
    }
}

#[test]
fn a_mended_frame_updates_its_game() {
    let mended = "9- 9- 9- 8- 9- 9- 9- 9- 9- 9-";
    assert_eq!(after(&[&[&mended.replace('8', "9")], &[mended]]), [mended]);
}

#[test]
fn a_game_that_may_be_here_from_elsewhere_is_added_with_a_word() {
    let mut library = Shelved::new();
    library.import("Date,League,Score\n2026-03-17,Tuesday,150").unwrap();
    let report = library.import("Date,Score\n2026-03-17,150").unwrap();
    assert!(report[1].contains("added beside other games"), "{report:?}");
    assert_eq!(library.games().len(), 2);
}

#[test]
fn totals_without_dates_are_the_same_games_only_if_most_of_them_are() {
    let mut library = Shelved::new();
    for (rows, games) in [
        ("181,182\n171,172", 4),
        ("181,182\n171,172\n161,162", 6),
        ("191,192\n171,202", 10),
        ("191,192\n171,202", 10),
    ] {
        library.import(format!("Game 1,Game 2\n{rows}")).unwrap();
        assert_eq!(library.games().len(), games, "{rows}");
    }
}

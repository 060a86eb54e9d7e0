//! The shapes of table that are read without a question.

mod workbooks;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::{TestLibrary, options, read, refusal, seasons};
use crate::{import::ImportOptions, series::fixtures::name, text::join};

const LINE: &str = "X 7/ 9- X -8 8/ F6 X X X81";
const FRAMES: &str = "X,7/,9-,X,-8,8/,F6,X,X,X81";
const THROWS: &str = "10,,7,3,9,0,10,,0,8,8,2,F,6,10,,10,,10,8,1";

fn frame_headers(spell: impl Fn(u8) -> String) -> String {
    join((1..=10).map(spell), ",")
}

fn throw_headers(spell: impl Fn(u8, u8) -> String) -> String {
    let balls = |frame| (1..=if frame == 10 { 3 } else { 2 }).map(move |ball| (frame, ball));
    join((1..=10).flat_map(balls).map(|(frame, ball)| spell(frame, ball)), ",")
}

#[test]
fn every_shape_gives_the_same_game() {
    for (headers, cells) in [
        (throw_headers(|frame, ball| format!("f{frame}_t{ball}")), THROWS),
        (throw_headers(|frame, ball| format!("Frame {frame} Ball {ball}")), THROWS),
        (throw_headers(|frame, ball| format!("{frame}{}", char::from(b'a' + ball - 1))), THROWS),
        (
            throw_headers(|frame, ball| format!("F{frame}B{ball}")),
            ",X,7,/,9,-,10,0,G,8,8,/,F,6,X,,X,,X,8,1",
        ),
        (frame_headers(|frame| frame.to_string()), FRAMES),
        (frame_headers(|frame| format!("FRAME {frame}")), FRAMES),
        (frame_headers(|frame| format!("{frame}th")), FRAMES),
        (frame_headers(|frame| format!("F{frame}")), "X,7-3,9-0,X,0-8,8-/,F6,X,X,10-8-1"),
        (frame_headers(|frame| frame.to_string()) + ",11,12", "X,7/,9-,X,-8,8/,F6,X,X,X,8,1"),
        (frame_headers(|frame| frame.to_string()) + ",Fill", "X,7/,9-,X,-8,8/,F6,X,X,X8,1"),
        (frame_headers(|frame| format!("{frame},")) + ",", THROWS),
        ("Frames".into(), LINE),
        ("Game".into(), LINE),
    ] {
        let (games, remarks) =
            read(format!("Total,{headers},player,DATE\n167,{cells},Zoë,3/17/2026"));
        assert_eq!(
            (games, remarks),
            (vec![format!("2026-03-17 Zoë 1: {LINE}")], vec![]),
            "{headers}"
        );
    }
}

#[test]
fn however_it_was_saved_it_reads_the_same() {
    let clean = format!(
        "Name,Date,{}\nZoë,17.03.2026,{FRAMES}\n",
        frame_headers(|frame| format!("F{frame}"))
    );
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (header, row) = clean.split_once('\n').unwrap();
    for bytes in [
        clean.replace(',', ";").into_bytes(),
        clean.replace(',', " | ").into(),
        format!("sep=;\n{}", clean.replace(',', ";")).into(),
        utf16(&format!("\u{feff}{}", clean.replace(',', "\t"))),
        encoding_rs::WINDOWS_1252.encode(&clean).0.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        format!("Scores\n\n,,,\n{header}\n\n{row}{header}\nAverage,,167\n").into(),
    ] {
        assert_eq!(
            read(&bytes).0,
            [format!("2026-03-17 Zoë 1: {LINE}")],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_workbook_reads_like_its_csv() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = workbook.add_worksheet().set_name("Season").unwrap();
    sheet.write_row(2, 1, ["Date", "Game 1", "Game 2", "Total"]).unwrap();
    let day = ExcelDateTime::from_ymd(2026, 2, 6).unwrap();
    for (row, total) in [(3, 384), (900_000, 1)] {
        sheet.write_with_format(row, 1, &day, &Format::new().set_num_format("d/m/yy")).unwrap();
        sheet.write_row(row, 2, [181, 203, total]).unwrap();
    }
    let (games, remarks) = read(workbook.save_to_buffer().unwrap());
    assert_eq!(games, ["2026-02-06 Me 1: total 181", "2026-02-06 Me 2: total 203"]);
    assert_eq!(
        remarks.last().unwrap(),
        "sheet Season, row 900001: skipped: the games add up to 384, but the file says 1"
    );
}

#[test]
fn a_bad_row_is_named_and_the_good_ones_are_kept() {
    let rows = [
        format!("A,{FRAMES},167"),
        format!("B,{FRAMES},168"),
        "C,X,7,9-,,,,,,,,".into(),
        "D,X,10,,,,,,,,,".into(),
        "E,X,7/,,,,,,,,,20".into(),
        "F,,,,,,,,,,,140".into(),
        "G,,,,,,,,,,,1400".into(),
        format!("H,{FRAMES},167,extra"),
    ];
    let (games, remarks) = read(format!(
        "Name,{},Score\n\n{}",
        frame_headers(|frame| frame.to_string()),
        rows.join("\n")
    ));
    assert_eq!(games, [format!("- A 1: {LINE}"), "- E 1: X 7/".into(), "- F 1: total 140".into()]);
    assert_eq!(
        remarks,
        [
            "row 4: skipped: the throws score 167, but the file says 168",
            "row 5: skipped: frame 2: a throw is missing: write - for a miss, or ? if it is not known",
            "row 6: skipped: frame 2: 10 could be ten pins or a 1 and a miss: write X or 1-",
            "row 9: skipped: the score 1400 is more than 300",
            "row 10: skipped: it has more cells than the header: give each column one, and quote a cell that has a separator in it",
        ]
    );
}

#[test]
fn a_blank_is_a_miss_only_if_the_total_says_so() {
    let sheet = |total| {
        format!(
            "{},Score\n{},{total}",
            throw_headers(|frame, ball| format!("{frame}.{ball}")),
            THROWS.replace(",0,", ",,")
        )
    };
    assert_eq!(read(sheet("167")).0, [format!("- Me 1: {LINE}")]);
    assert!(read(sheet("")).1[0].contains("a throw is missing"));
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, reason) in [
        ("Date,Score\n2-6-2024,150", "--date-order"),
        ("Date,Score (with handicap)\n2026-03-17,180", "may have handicap"),
        ("Name,Games,Total Pins\nA,2,280", "some other figure"),
        ("F1,F2,F3,Score\nX,X,X,60", "some of the ten frames"),
    ] {
        assert!(refusal(text).contains(reason), "{}", refusal(text));
    }
}

#[test]
fn a_team_apps_export_keeps_pins_substitutes_and_baker_order() {
    let columns = |suffix: &'static str| {
        throw_headers(move |frame, ball| format!("Frame{frame}Ball{ball}{suffix}"))
    };
    let pins = THROWS.replace(|c| c != ',', "").replacen(",,,,", ",,2-4-10,,10.0", 1);
    let row = |kind, time, thrower: fn(u8) -> &'static str| {
        format!(
            "{kind},October 31 2021 {time},Us,{},167,{THROWS},{pins}",
            throw_headers(|frame, _| thrower(frame).into())
        )
    };
    let text = format!(
        "\nGameType,Date,Team,{},Frame10Score,{},{}\n,,All Events\n{}\n{}\n{}",
        columns("Bowler"),
        columns(""),
        columns("Pins"),
        row("Team", "10:00:00", |frame| if frame < 8 { "A" } else { "S" }),
        row("Team", "11:00:00", |_| "S"),
        row("Baker", "12:00:00", |frame| ["B", "A"][usize::from(frame % 2)]),
    );
    let mut library = TestLibrary::new();
    library.import(text).unwrap();
    let line = LINE.replace("7/ 9", "[2-4-10]/ [10]");
    assert_eq!(
        library.games(),
        ["A 1", "S 2", "Us 1"].map(|game| format!("2021-10-31 {game}: {line}"))
    );
    let remarks = library
        .stored
        .counted()
        .map(|series| crate::present::sheet::remarks(series, Default::default()));
    assert_eq!(
        remarks.collect::<Vec<_>>(),
        [vec!["substitute S from frame 8"], vec!["Baker", "A, B"]]
    );
}

/// The games of a sheet that must have no bad row, as `day bowler score`. `@` is March 2026.
#[track_caller]
fn totals(sheet: &str) -> String {
    let (games, remarks) = read(sheet.replace('@', "2026-03-").replace('|', "\n"));
    assert!(remarks.iter().all(|remark| !remark.contains("skipped")), "{sheet}: {remarks:?}");
    let brief = |game: &String| {
        let words: Vec<_> = game.trim_start_matches("2026-03-").split(' ').collect();
        format!("{} {} {}", words[0], words[1], words[words.len() - 1])
    };
    join(games.iter().map(brief), ", ")
}

#[test]
fn scratch_scores_are_found_under_any_usual_headers() {
    for sheet in [
        "Date,Game,Handicap,Total|@17,150,30,180|@17,160,30,190",
        "Date,Pins,Handicap,Total|@17,150,30,180|@17,160,30,190",
        "Date,Score (with handicap),Actual|@17,180,150|@17,190,160",
        "Date,Hdcp Score,Score w/o Hdcp|@17,180,150|@17,190,160",
        "Date,Game 1 Scratch,Game 1 Hdcp,Game 2 Scratch,Game 2 (hdcp),Total|@17,150,180,160,190,310",
        "Date,Game One,Second Game,Game Three,Total|@17,150.0,1.6E+02,DNB,310.0",
        "Date,G1,G2,G3,Total|@17,150,160,,310|@24,0,0,0,0|@31,-,-,-,",
        "Date,Score,Score 2|@17,150,160",
        "Day,Week of,Score|Tue,@17,150|Tue,@17,160",
        "Year,Month,Day,Score|2026,3,17,150|2026,March,17,160",
    ] {
        assert_eq!(totals(sheet), "17 Me 150, 17 Me 160", "{sheet}");
    }
    assert_eq!(read(format!("Line,Handicap,Total\n{LINE},30,197")).0, [format!("- Me 1: {LINE}")]);
}

#[test]
fn what_is_written_once_holds_for_the_rows_below() {
    assert_eq!(
        totals("Date,Name,Score|@17,A,150|,,151|,B,172|,,153|@24,A,154|,,155"),
        "17 A 150, 17 B 172, 17 A 151, 17 B 153, 24 A 154, 24 A 155"
    );
}

#[test]
fn summaries_are_not_games_and_bowlers_are_not_summaries() {
    for label in ["Average per game", "Std Dev", "Handicap", "Team Scratch", "Points Won"] {
        assert_eq!(totals(&format!("Name,Score|A,150|{label},150")), "- A 150", "{label}");
    }
    assert_eq!(totals("Date,League,Score|@17,Mixed,150|@17,Total,150"), "17 Me 150");
    assert_eq!(totals("Name,Score|Low,150|Max,160|Bo,155"), "- Low 150, - Max 160, - Bo 155");
}

#[test]
fn a_sheet_that_is_not_understood_is_skipped_and_loses_no_other() {
    let mut workbook = Workbook::new();
    for (name, header, row) in [
        ("Odd", ["Entrant", "Age"], ["Cy", "71"]),
        ("Ann", ["Date", "Score"], ["2/6/2026", "150"]),
        ("Bo", ["Date", "Score"], ["2/15/2026", "160"]),
    ] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.write_row(0, 0, header).unwrap().write_row(1, 0, row).unwrap();
    }
    let (games, remarks) = read(workbook.save_to_buffer().unwrap());
    assert_eq!(games, ["2026-02-06 Ann 1: total 150", "2026-02-15 Bo 1: total 160"]);
    assert!(
        remarks
            .iter()
            .any(|remark| remark.starts_with("sheet Odd, row 1: skipped: this table was not read"))
    );
}

#[test]
fn unused_rows_and_a_second_line_of_header_are_no_games() {
    let header = format!(
        "Name,{},\n,{}",
        frame_headers(|frame| format!("{frame},")),
        throw_headers(|_, ball| ball.to_string())
    );
    let (games, _) = read(format!("{header}\nA,{THROWS}\n,{}", throw_headers(|_, _| "0".into())));
    assert_eq!(games, [format!("- A 1: {LINE}")]);
}

#[test]
fn scores_that_nobody_bowled_are_left_out() {
    assert_eq!(
        totals("Name,G1,G2,Total|A,b140,150,290|Vacant,120,120,240|Blind 2,140,140,280"),
        "- A 150"
    );
}

#[test]
fn a_format_named_in_words_keeps_its_games_apart() {
    let mut library = TestLibrary::new();
    library.import("League,Format,Score\nA,9 pin no-tap,290\nA,Singles,150\nA,8-pin NoTap,280\nNo Tap Cup,,270").unwrap();
    let formats = library
        .stored
        .counted()
        .flat_map(|series| series.seats().filter_map(|seat| series[seat].play.scoring()));
    assert_eq!(join(formats, ", "), "no-tap 9, standard, no-tap 8, no-tap 9");
}

#[test]
fn running_totals_are_a_score_unless_their_marks_are_above_them() {
    let running = "20,39,48,66,74,84,90,120,148,167";
    let header = frame_headers(|frame| frame.to_string());
    assert_eq!(read(format!("{header}\n{FRAMES}\n{running}")).0, [format!("- Me 1: {LINE}")]);
    assert_eq!(read(format!("{header}\n{running}")).0, ["- Me 1: total 167"]);
}

#[test]
fn a_date_where_a_game_should_be_is_skipped() {
    for header in ["Score", "Game 1", "Line"] {
        for date in ["1900-06-09", "6/9/1900", "06/09/00", "09.06.1900", "1900-06-09 00:00:00"] {
            let (games, remarks) = read(format!("Name,{header}\nAnn,{date}"));
            assert!(games.is_empty(), "{header} {date}: {games:?}");
            assert!(remarks[0].contains("format its cell as a number"), "{remarks:?}");
        }
    }
}

#[test]
fn a_bare_number_in_a_line_column_counts_only_if_the_rows_score_explains_it() {
    let rows = format!("A,{LINE},\nB,161,161\nC,72,9\nD,161,\nE,161.0,\nF,450,\nG,161,150");
    let (games, remarks) = read(format!("Name,Line,Score\n{rows}\nH,{LINE},\nI,9- 9- 81,"));
    assert_eq!(games[1..3], ["- B 1: total 161", "- C 1: 72"]);
    assert_eq!((games.len(), remarks.len()), (5, 4));
    assert!(remarks.iter().all(|remark| remark.contains("could be a total or throws")));
}

#[test]
fn a_bowler_who_may_be_a_label_or_a_team_is_kept_and_named() {
    for (sheet, doubtful) in [
        ("Name,Score|Ann,150|To beat,180|Bo,160", "To beat"),
        ("Name,G1,G2|Ann,95,110|Bo,101,120|Owls,196,230", "Owls"),
        ("Name,G1,G2|Owls,196,230|Ann,95,110|Bo,101,120", "Owls"),
        ("Team,Name,Score|Owls,Ann,150|Larks,Bo,160|Larks,Owls,170", "Owls"),
        ("Date,Ann,Bo,Owls|2026-03-17,95,101,196|2026-03-24,110,120,230", "Owls"),
    ] {
        let (games, remarks) = read(sheet.replace('|', "\n"));
        assert!(games.iter().any(|game| game.contains(doubtful)), "{sheet}");
        assert_eq!(remarks.len(), 1, "{sheet}: {remarks:?}");
        assert!(remarks[0].contains(&format!("{doubtful} is taken for a bowler")), "{remarks:?}");
    }
    let people = "Name,Score\nTom Lane,95\nPlayer 2,101\nMax,196\nMax,150\nAnn,140";
    assert_eq!(read(people).1, [""; 0]);
}

#[test]
fn a_row_that_stands_twice_counts_once_if_it_has_a_date_and_a_game_number() {
    for (sheet, expected) in [
        ("Date,Game,Score|@17,1,150|@17,2,150|@17,1,150", "17 Me 150, 17 Me 150"),
        ("Date,G1,G2|@17,150,160|@17,150,160", "17 Me 150, 17 Me 160"),
        ("Date,Game,Score|@17,1,150|Date,Game,Score|@17,1,150", "17 Me 150"),
        ("Date,Game,Score,Note|@17,1,150,early|@17,1,150,late", "17 Me 150, 17 Me 150"),
        ("Date,Score|@17,150|@17,150", "17 Me 150, 17 Me 150"),
        ("Game,Score|1,150|1,150", "- Me 150, - Me 150"),
    ] {
        assert_eq!(totals(sheet), expected, "{sheet}");
    }
    let (_, remarks) = read("Date,Game,Score\n2026-03-17,1,150\n2026-03-17,1,150");
    assert_eq!(remarks, ["row 3: it repeats row 2, and counts once"]);
}

#[test]
fn games_that_name_nobody_are_the_owners_unless_a_bowler_is_given() {
    let remark =
        "row 1: the file names nobody, so its games are Olga's; --bowler names someone else";
    for (text, bowler, game, remarks) in [
        ("Score\n150", None, "- Olga 1: total 150", vec![remark]),
        ("Score\n150", Some(name("Bo")), "- Bo 1: total 150", vec![]),
        ("Name,Score\nAnn,150", None, "- Ann 1: total 150", vec![]),
    ] {
        let mut library = TestLibrary::new();
        let options = ImportOptions { bowler, owner: Some(name("Olga")), ..options() };
        let report = library.import_with(text, options).unwrap();
        assert_eq!(library.games(), [game]);
        assert_eq!(report[1..], remarks);
    }
}

#[test]
fn a_row_that_stands_twice_in_a_seasons_file_counts_once_unless_it_is_a_vacancy() {
    let ann = "1,2026-09-08,1-2,Owls,Ann,174,184,205\n";
    let bo = "1,2026-09-08,1-2,Owls,Bo,144,158,156\n";
    let vacancy = "1,2026-09-08,1-2,Hawks,Vacant,v120,v120,v120\n";
    let mut library = TestLibrary::new();
    seasons::add_season(&mut library, "2026");
    let report = library.import_text(&[seasons::HEADER, ann, bo, ann, vacancy, vacancy].concat());
    assert_eq!(library.scores(), [144, 156, 158, 174, 184, 205]);
    assert!(report.contains("row 4: it repeats row 2"), "{report}");
    assert_eq!(report.matches("repeats").count(), 1, "{report}");
    assert!(!report.contains("more like it"), "{report}");
}

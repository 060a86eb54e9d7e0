//! What is known, what is asked, and what can be answered.

use rust_xlsxwriter::{Format, Workbook, Worksheet};

use super::{TestLibrary, options, pinpal, refusal};
use crate::{
    import::{self, ImportOptions, Refusal},
    series::Series,
    text::join,
};

/// `|` ends a line and `@` is March 2026.
fn sheet(text: &str) -> String {
    text.replace('@', "2026-03-").replace('|', "\n")
}

/// Returns options with choices such as `bowler=1 score=Pins`.
fn with_choices(flags: &str) -> ImportOptions {
    ImportOptions {
        column_choices: flags.split_whitespace().map(|flag| flag.parse().unwrap()).collect(),
        ..options()
    }
}

/// Each game as `bowler score`, sorted.
#[track_caller]
fn scores(bytes: impl AsRef<[u8]>, options: ImportOptions) -> String {
    let mut library = TestLibrary::new();
    let report = library.import_with(bytes, options).unwrap();
    assert!(report[0].ends_with(" 0 skipped"), "{report:?}");
    let mut games = Vec::new();
    for series in library.stored.counted() {
        for seat in series.seats() {
            if let Some(score) = series[seat].bowled_score() {
                games.push(format!("{} {score}", series.bowler(seat)));
            }
        }
    }
    games.sort();
    join(games, ", ")
}

#[test]
fn ordinary_shapes_give_the_same_games() {
    for text in [
        "Date,Ann,Bo,Total|@17,150,170,320|@24,160,,160",
        "Team,Player 1,Pins 1,Player 2,Pins 2,Pins Total|Us,Ann,150,Bo,170,320|Us,Ann,160,,,160",
        "Pins 1,Player 1,Pins 2,Player 2|150,Ann,170,Bo|160,Ann,,",
        "Team,Name,G1,G2,Team,Name,G1,G2|Us,Ann,150,160,Them,Bo,170,",
        "Rank,Name,Scores|1,Ann,\"150,160\"|2,Bo,170",
        "id,player_name,round_number,score|1,Ann,1,150|2,Bo,1,170|3,Ann,2,160",
        "Name    Game 1    Game 2|Ann    150    160|Bo    170",
        ",Ann,Bo|@17,150,170|@24,160,",
        "Date,Name,Score,,Average,160|@17,Ann,150|@24,Ann,160|@24,Bo,170",
        "Name,G1score,G2score|Ann,150,160|Bo,170,",
        "FECHA;JUGADOR;LÍNEA;PUNTOS;HANDI;CIEGO|@17;Ann;1;150;9;0|@17;Ann;2;160;9;0|@17;Bo;1;170;9;0|@17;Bo;2;140;9;1",
        "Spieler,Spiel 1,Spiel 2,Summe,Anwesend|Ann,150,160,310,ja|Bo,170,,170,ja|Cy,140,140,280,nein",
        "Joueur,Partie 1,Partie 2,Présent|Ann,150,160,x|Bo,170,,x|Cy,140,140,",
        "Name,Game 1,Game 2,Blind 1,Blind 2|Ann,150,160,,|Bo,140,170,Y,",
        "Name,Score,Status|Ann,150,bowled|Ann,160,sub|Bo,170,bowled|Cy,140,Blind",
        "Name,Score,9 /,9 -|Ann,150,3,1|Ann\u{200b},160,2,2|\u{200e}Bo,170,1,1",
        "Name,Notes,Score|Ann,\"two|lines\",150|Ann,,160|Bo,,170",
    ] {
        assert_eq!(scores(sheet(text), options()), "Ann 150, Ann 160, Bo 170", "{text}");
    }
    assert_eq!(
        scores("ANN LEE,9,0,10,7,3,8,1,10,10,6,2,9,1,7,2,8,2,9\nBo XXXXXXXXXXXX 300", options()),
        "ANN LEE 153, Bo 300"
    );
}

#[test]
fn a_table_that_is_not_sure_asks_and_the_answer_reads_it() {
    let both = "Ann 150, Bo 170";
    let four = "Me 130, Me 150, Me 151, Me 170";
    for (text, reason, answer, games) in [
        ("who_is,win_points|Ann,150|Bo,170", "no header says", "bowler=1 score=2", both),
        ("@17,Ann,150|@17,Bo,170", "no header", "date=1 bowler=2 score=3", both),
        ("Ann   @17   150|Bo   @17   170", "no header", "date=2 bowler=1 score=3", both),
        ("Date,Entrant,Score|@17,Ann,150|@17,Bo,170", "has the bowlers", "bowler=Entrant", both),
        ("Bib,Score|21,150|24,170", "has the bowlers", "bowler=Bib", "21 150, 24 170"),
        ("School,Score|Ann,150|Bo,170", "has the bowlers", "bowler=School", both),
        ("Name,Born,Score|Ann,1990-05-17,150|Bo,1991-05-17,170", "has dates", "ignore=Born", both),
        ("Name,Score,Holes|Ann,3,150|Bo,70,170", "Ann's scores are too small", "score=Holes", both),
        ("Score,Felled|101,150|102,151|103,170|104,130", "count upward", "score=2", four),
        ("Score,Felled|good,150|bad,151|good,170|bad,130", "most of its rows", "score=2", four),
        (
            "Name,Am,Pm,Total|Ann,150,140,290",
            "other figure",
            "score=Am score=Pm",
            "Ann 140, Ann 150",
        ),
        ("Name,Won,Lost,Points|Ann,12,3,150|Bo,2,9,170", "other figure", "score=Points", both),
        ("Name,Handicap,Total|Ann,30,180", "may have handicap", "score=Total", "Ann 180"),
        ("Score,Score|150,160", "the same thing", "ignore=2", "Me 150"),
        ("Ann,Bo|150,170", "no header says", "own-scores=Ann own-scores=Bo", both),
        ("Date,Ann,Bo,Duel|@17,150,170,1", "no header says", "ignore=Duel", both),
        ("Name,1,2,3|Ann,150,,|Bo,,170,", "numbered columns", "score=#2 score=2", both),
        ("Player 1,Player 2,G1,G2|Ann,Bo,150,170", "same thing", "bowler=1 ignore=G2", "Ann 150"),
    ] {
        let Err(Refusal::Question(question)) = import::read(sheet(text).as_bytes(), options())
        else {
            panic!("{text} gets no question")
        };
        assert!(question.doubt.to_string().contains(reason), "{text}: {}", question.doubt);
        assert_eq!(scores(sheet(text), with_choices(answer)), games, "{text}");
    }
}

#[test]
fn games_that_stand_twice_are_asked_about_and_then_taken_once() {
    let table = "Name,G1,G2|Ann,150,160|Bo,170,180|";
    let text = sheet(&format!("{table}|Ranked|{table}"));
    assert!(refusal(&text).contains("stand twice"));
    let report = TestLibrary::new().import_with(&text, with_choices("score=G1")).unwrap();
    assert!(report[0].ends_with("4 games added, 0 updated, 0 already here, 4 skipped"));
}

#[test]
fn every_score_is_imported_or_counted_as_skipped() {
    for (text, added, skipped, reason) in [
        ("Name,G1,G2,G3|Ann,150,300*,160|Bo,95,101,196", 3, 3, "game 2: the score"),
        ("Name,G1,G2,Series|Ann,150,140,150|Bo,140,140,0", 1, 3, "leaves out 140"),
        ("Name,Score|Ann Blind,150|#N/A,160|Blind,140", 1, 1, "spreadsheet's error"),
        ("Name,Score|Ann,150|Ann Total,150", 1, 1, "may be a summary"),
        ("Name,Score|Max,160|Ann,150|Best,160", 2, 1, "may be a summary"),
        ("Name,Score|Ann,150|Bo (absent),140", 1, 1, "may not have bowled"),
        ("Team,Name,Score|Us,Ann,95|Us,Bo,101|Us,Us,196", 2, 1, "may be a summary"),
        ("Date,Name,Score|@17,Ann,95|@17,Bo,101|@17,,196", 2, 1, "names no bowler"),
        ("Date,Ann,Bo|@17,150,170|@24,160,170|,155,170", 4, 2, "no date"),
        ("Date,Ann,Bo|@17,150,170|@24,160,170|@31,155.5,170", 4, 2, "155.5"),
    ] {
        let report = TestLibrary::new().import(sheet(text)).unwrap();
        let counts = format!(" added, 0 updated, 0 already here, {skipped} skipped");
        assert!(
            report[0].contains(&format!(": {added} game")) && report[0].ends_with(&counts),
            "{text}: {report:?}"
        );
        assert!(report.iter().any(|remark| remark.contains(reason)), "{text}: {report:?}");
    }
}

#[test]
fn a_quote_that_is_never_closed_is_an_error_with_its_line() {
    for last in ["", "\"dry"] {
        let text = sheet(&format!("Name,Score,Notes||Ann,150,\"oily|Ann,160,|Bo,170,{last}"));
        assert_eq!(refusal(text), "line 3: a quote is opened and never closed");
    }
}

#[test]
fn lanes_that_a_spreadsheet_took_for_a_date_are_lanes() {
    let mut library = TestLibrary::new();
    library.import("Lanes,Score\n2-Jan,150\n2026-03-04,151\n9-Jan,152").unwrap();
    let series = library.stored.counted().next().unwrap();
    let lanes = series.seats().map(|seat| crate::text::or_dash(series[seat].lanes));
    assert_eq!(join(lanes, " "), "1-2 3-4 –");
}

#[test]
fn a_later_answer_replaces_one_that_is_remembered() {
    let text = sheet("Entrant,Age,Felled|Ann,71,150");
    let remembered =
        import::read(text.as_bytes(), with_choices("bowler=1 score=Age")).unwrap().readings;
    assert_eq!(
        scores(&text, ImportOptions { remembered, ..with_choices("score=Felled") }),
        "Ann 150"
    );
}

#[test]
fn scores_that_count_upward_are_row_numbers_only_if_they_start_low_or_have_a_rival() {
    let from = |first| format!("Score\n{}", join(first..first + 90, "\n"));
    assert!(refusal(from(1)).contains("count upward"));
    assert!(scores(from(100), options()).starts_with("Me 100, Me 101"));
}

#[test]
fn what_only_looks_like_games_gives_none() {
    for (text, reason) in [
        ("Place,Name,Pins,Games,,4410,1|1,Ann,0,0,,4411,1|,,,,,4412,1", "header"),
        ("Game 1|Frame,Ball 1,Ball 2|1|2|3|4|5|6|7|8|9|10", ""),
        ("Name,Frame,Score|Ann,1,20|Ann,2,39|Ann,3,48", "a row for each frame"),
        ("Date,High,Low|@17,200,150", "no header says"),
    ] {
        assert!(refusal(sheet(text)).contains(reason), "{text}: {}", refusal(sheet(text)));
    }
}

#[test]
fn a_choice_replaces_a_guess_and_is_kept_for_the_same_headers() {
    let text = sheet("Name,Who else,Score,Felled|Ann,Bo,150,160");
    let remembered =
        import::read(text.as_bytes(), with_choices("score=felled bowler=2")).unwrap().readings;
    assert_eq!(scores(&text, ImportOptions { remembered, ..options() }), "Bo 160");
    assert_eq!(scores(&text, with_choices("score=Score score=Felled")), "Ann 150, Ann 160");
    assert!(
        TestLibrary::new()
            .import_with(&text, with_choices("score=Pins"))
            .unwrap_err()
            .to_string()
            .contains("its headers are Name, Who else")
    );
}

#[test]
fn dates_without_a_year_are_asked_about_and_may_run_into_the_next() {
    for text in
        ["Date,Score|11/18,150|12/16,151|1/13,152", "Date,Score|13 Jan,152|16 Dec,151|18 Nov,150"]
    {
        assert!(refusal(sheet(text)).contains("--year"));
        let mut library = TestLibrary::new();
        library.import_with(sheet(text), ImportOptions { year: Some(2025), ..options() }).unwrap();
        assert!(library.stored.counted().map(Series::date_label).eq([
            "2025-11-18",
            "2025-12-16",
            "2026-01-13"
        ]));
    }
}

#[test]
fn names_come_through_in_the_encoding_that_is_found_or_given() {
    use encoding_rs::*;
    for (encoding, bowler, given) in [
        (MACINTOSH, "Zoë Müller", Some(MACINTOSH)),
        (WINDOWS_1251, "Иван Петров", None),
        (WINDOWS_1252, "O’Neil", None),
        (SHIFT_JIS, "田中たろう", None),
    ] {
        let bytes = encoding.encode(&format!("Name,Score\n{bowler},150")).0.into_owned();
        assert_eq!(
            scores(bytes, ImportOptions { encoding: given, ..options() }),
            format!("{bowler} 150")
        );
    }
}

fn workbook(sheets: &[&str], fill: impl Fn(&mut Worksheet, u32)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (index, name) in (0..).zip(sheets) {
        fill(workbook.add_worksheet().set_name(*name).unwrap(), index);
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn sheets_may_name_bowlers_and_a_hidden_one_is_not_read() {
    let named = |names| {
        workbook(names, |sheet, index| {
            sheet.set_hidden(index == 2);
            sheet.write(0, 0, "Score").unwrap();
            sheet.write(1, 0, 150 + index).unwrap();
        })
    };
    assert_eq!(scores(named(&["Ann", "Bo", "Cy"]), options()), "Ann 150, Bo 151");
    assert_eq!(scores(named(&["Ann", "Bo"]), with_choices("centre=sheet")), "Me 150, Me 151");
    assert_eq!(scores(named(&["2025", "Tuesday league"]), options()), "Me 150, Me 151");
}

#[test]
fn a_merged_name_holds_for_its_own_rows_only() {
    let bytes = workbook(&["Scores"], |sheet, _| {
        sheet
            .write_row(0, 0, ["Name", "Score"])
            .unwrap()
            .write_column(1, 1, [150, 160, 0, 180, 190])
            .unwrap();
        sheet
            .merge_range(1, 0, 2, 0, "Ann", &Format::new())
            .unwrap()
            .write_column(4, 0, ["Bo", "Bo"])
            .unwrap();
    });
    assert_eq!(scores(bytes, options()), "Ann 150, Ann 160, Bo 180, Bo 190");
}

#[test]
fn the_report_says_what_came_in_and_groups_what_is_alike() {
    let week = |day: u8| {
        format!(
            "@{day},Ann,{},9|@{day},Bo,170,9|@{day},Total,{},18|",
            100 + day,
            270 + u16::from(day)
        )
    };
    let text = sheet(&format!(
        "Date,Name,Score,Handicap|{}@28,Cy,15o,9",
        (10..27).map(week).collect::<String>()
    ));
    let merged = TestLibrary::new().apply(import::read(text.as_bytes(), options()).unwrap());
    assert_eq!(
        merged.describe_added_games(),
        [
            "Ann: 17 games, average 118",
            "Bo: 17 games, average 170",
            "From 2026-03-10 to 2026-03-26"
        ]
    );
    let (pressing, rest) = (merged.important_remarks(), merged.minor_remarks());
    assert!(pressing.len() == 1 && pressing[0].starts_with("row 53: skipped"));
    assert_eq!(
        rest,
        [
            "row 4: passed over: a summary row (and 16 more like it: row 7; row 10; row 13; …)",
            "row 1: columns not used: Handicap"
        ]
    );
}

#[test]
fn plain_text_keeps_the_event_on_a_date_line() {
    let mut library = TestLibrary::new();
    library.import("2026-03-17 Tuesday league\nX 72\nWednesday, 18 March 2026\nX 9-").unwrap();
    assert!(
        library
            .stored
            .counted()
            .map(Series::heading)
            .eq(["2026-03-17 · Tuesday league", "2026-03-18"])
    );
}

#[test]
fn a_backups_log_is_read_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup");
    std::fs::write(&path, pinpal::sample()).unwrap();
    let open = rusqlite::Connection::open(&path).unwrap();
    open.execute_batch(
        "PRAGMA journal_mode = WAL;
        INSERT INTO game (_id, weekFk, score, flags) VALUES (2, 1, 199, 1);",
    )
    .unwrap();
    assert!(
        TestLibrary::new()
            .apply(import::reading::read_file(&path, options()).unwrap())
            .summary()
            .contains("2 games added")
    );
}

#[test]
fn a_title_or_a_cell_that_speaks_of_handicap_or_averages_keeps_its_figures_out() {
    for text in [
        "Scratch scores|Name,G1,G2|Ann,150,162|Scores with handicap|Name,G1,G2|Ann,190,202",
        "Name,Type,G1,G2|Ann,Scratch,150,162|Ann,Handicap,190,202",
        "Name,Status,Score|Ann,done,150|Ann,in_progress,88|Ann,done,162|Ann,average,156",
        "Name,G1,G2|Ann,150,162|Name,Avg,High|Ann,156,162",
        "Date,Name,G1,G2|@17,Ann,150,162|Most improved|,Cy,120,135",
    ] {
        let (games, remarks) = super::read(sheet(text));
        let pins = games.iter().filter_map(|game| game.rsplit(' ').next());
        assert!(
            pins.eq(["150", "162"]) && remarks.concat().contains("skipped"),
            "{games:?} {remarks:?}"
        );
    }
    let averages = sheet("Season averages by game|Name,G1,G2|Ann,150,162");
    assert!(refusal(&averages).contains("its title, Season averages by game"));
    assert_eq!(scores(&averages, with_choices("score=G1")), "Ann 150, Ann 162");
    assert_eq!(scores(sheet("Tuesday Handicap League|Name,G1|Ann,150"), options()), "Ann 150");
}

#[test]
fn names_above_tables_and_an_unnumbered_game_are_asked_about() {
    let blocks = sheet("Ann|Date,Score|@17,150|Bo|Date,Score|@17,160");
    assert!(refusal(&blocks).contains("bowler=title"));
    assert_eq!(scores(&blocks, with_choices("bowler=title")), "Ann 150, Bo 160");
    assert_eq!(scores(&blocks, with_choices("ignore=title")), "Me 150, Me 160");
    assert!(refusal(sheet("Date,G1,G2,Extra game|@17,150,160,170")).contains("column Extra game"));
    assert_eq!(scores(sheet("Date,G1,G2,High game|@17,150,160,160"), options()), "Me 150, Me 160");
}

#[test]
fn names_are_whole_and_a_short_one_is_no_summary() {
    assert_eq!(
        scores(sheet("Nom,Prénom,Score|Dupont,Luc,150|Martin,Luc,160"), options()),
        "Luc Dupont 150, Luc Martin 160"
    );
    assert_eq!(
        scores(sheet("Name,Score|Per,150|Won Min,160|Dev,170|Ann,180|Mean,165"), options()),
        "Ann 180, Dev 170, Per 150, Won Min 160"
    );
}

#[test]
fn each_of_several_score_columns_may_have_several_games_in_a_cell() {
    let text =
        sheet("Name,Tue,Thu,Series|Ann,\"141, 152, 111\",\"133, 160\",697|Bo,98,121/117,336");
    let mut library = TestLibrary::new();
    library.import_with(&text, with_choices("score=Tue score=Thu")).unwrap();
    assert_eq!(library.scores(), [98, 111, 117, 121, 133, 141, 152, 160]);
    assert!(library.games().contains(&"- Ann 5: total 160".into()));

    let one_game = sheet("Name,Game 1,Game 2|Ann,150/180,160/190");
    let report = TestLibrary::new().import(one_game).unwrap();
    assert!(report[0].ends_with("4 skipped") && report[1].contains("several scores"), "{report:?}");
    assert_eq!(scores(sheet("Name,Game 1|Ann,81 72 63 54 45 36 81 72 63 54"), options()), "Ann 90");
}

#[test]
fn a_game_that_is_listed_down_the_page_is_no_header() {
    for missed in ["a141", "absent", "DNB", "-", ""] {
        let text = sheet(&format!(
            "Game 1,151,Blue pearl|Game 2,164|Series,315|Game 1,{missed},Away|Game 2,145|Game 1,177,Blue pearl|Game 2,{missed}"
        ));
        assert!(refusal(&text).contains("no header"), "{missed}: {}", refusal(&text));
        assert_eq!(
            scores(&text, with_choices("score=2")),
            "Me 145, Me 151, Me 164, Me 177",
            "{missed}"
        );
    }
    assert_eq!(scores(sheet("Game 1,a141|Game 1,150"), with_choices("score=2")), "Me 150");
}

#[test]
fn a_row_for_each_throw_is_refused_whatever_the_answer() {
    let throws = join((1..=10).map(|frame| format!("Ann,{frame},7|Ann,{frame},2")), "|");
    for text in [
        "Name,Frame,Pins|Ann,1,7|Ann,1,2|Ann,2,10",
        "Name,Throw,Pins|Ann,1,7|Ann,2,2|Ann,3,10",
        "Name,Roll no,Pins,Total|Ann,11,7,87|Ann,12,2,89|Ann,13,10,99",
        "Name,Ball 1,Ball 2|Ann,7,2|Ann,X,|Ann,8,/",
        &format!("Name,Box,Felled|{throws}"),
    ] {
        for answer in ["", "score=3", "bowler=1 score=3"] {
            let result = import::read(sheet(text).as_bytes(), with_choices(answer));
            assert!(matches!(result, Err(Refusal::RowForEachFrame { .. })), "{text} {answer}");
        }
    }
    assert_eq!(scores(sheet("Ball,Score|1,150|2,160"), options()), "Me 150, Me 160");

    let both = sheet("Name,Game,Score|Ann,1,150|Name,Frame,Score|Ann,1,20|Ann,2,39");
    let (games, remarks) = super::read(both);
    assert_eq!(games, ["- Ann 1: total 150"]);
    assert!(remarks[0].contains("Give each game one row"), "{remarks:?}");
}

#[test]
fn an_answer_that_gives_no_game_is_not_remembered() {
    let text = sheet("Entrant,Mood,Felled|Ann,good,150|Bo,grim,170");
    let remembered =
        |answer| import::read(text.as_bytes(), with_choices(answer)).unwrap().readings.len();
    assert_eq!(remembered("bowler=1 score=Mood"), 0);
    assert_eq!(remembered("bowler=1 score=Felled"), 1);
}

//! What is guessed, what is doubted, and what can be said.

use rust_xlsxwriter::{Format, Workbook, Worksheet};

use super::{Shelved, options, pinpal, read, refusal};
use crate::{
    import::{self, Options, Refusal},
    series::Series,
    text::listed,
};

/// `|` ends a line and `@` is March 2026.
fn sheet(text: &str) -> String {
    text.replace('@', "2026-03-").replace('|', "\n")
}

fn with(flags: &str) -> Options {
    Options {
        choices: flags.split_whitespace().map(|flag| flag.parse().unwrap()).collect(),
        ..options()
    }
}

/// Each game as `bowler score`, sorted.
#[track_caller]
fn scores(bytes: impl AsRef<[u8]>, options: Options) -> String {
    let mut library = Shelved::new();
    let report = library.import_with(bytes, options).unwrap();
    assert!(report[0].ends_with(" 0 skipped"), "{report:?}");
    let each = |series: &Series| {
        series
            .seats()
            .filter_map(|seat| {
                Some(format!("{} {}", series.bowler(seat), series[seat].own_score()?))
            })
            .collect::<Vec<_>>()
    };
    let mut games: Vec<_> = library.0.counted().flat_map(each).collect();
    games.sort();
    listed(games, ", ")
}

#[test]
fn ordinary_shapes_give_the_same_games() {
    for text in [
        "Date,Ann,Bo,Total|@17,150,170,320|@24,160,,160",
        "Team,Player 1,Pins 1,Player 2,Pins 2,Pins Total|Us,Ann,150,Bo,170,320|Us,Ann,160,,,160",
        "Pins 1,Player 1,Pins 2,Player 2|150,Ann,170,Bo|160,Ann,,",
        "Team,Name,G1,G2,Team,Name,G1,G2|Us,Ann,150,160,Them,Bo,170,",
        "Rank,Name,Games,Total|1,Ann,\"150,160\",310|2,Bo,170 / 140,170",
        "id,player_name,round_number,score|1,Ann,1,150|2,Bo,1,170|3,Ann,2,160",
        "Name,G1score,G2score|Ann,150,160|Bo,170,",
        "school,score|Ann,150|Bo,170|Ann,160",
        "FECHA;JUGADOR;LÍNEA;PUNTOS;HANDI;CIEGO|@17;Ann;1;150;9;0|@17;Ann;2;160;9;0|@17;Bo;1;170;9;0|@17;Bo;2;140;9;1",
        "Spieler,Spiel 1,Spiel 2,Summe,Anwesend|Ann,150,160,310,ja|Bo,170,,170,ja|Cy,140,140,280,nein",
        "Joueur,Partie 1,Partie 2,Présent|Ann,150,160,x|Bo,170,,x|Cy,140,140,",
        "Name,Game 1,Game 2,Blind 1,Blind 2|Ann,150,160,,|Bo,140,170,Y,",
        "Name,Score,Status|Ann,150,bowled|Ann,160,sub|Bo,170,bowled|Cy,140,Blind",
        "Name,G1,G2,Scratch Series|Ann,150,160,310|Bo,170,140,170|Cy,140,140,0",
        "Team,Name,G1,G2|Us,Ann,150,160|Us,Bo,170,|Us,Us,320,160",
        "Name,Score,9 /,9 -|Ann,150,3,1|Ann\u{200b},160,2,2|\u{200e}Bo,170,1,1",
        "Name,Score,Notes|Ann,150,\"oily|Ann,160,|Bo,170,\"dry",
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
fn a_reading_in_doubt_imports_nothing_and_its_advice_works() {
    for (text, reason, games) in [
        ("who_is,win_points|Ann,150|Bo,170", "no header says", "Ann 150, Bo 170"),
        ("@17,Ann,150|@17,Bo,170", "no header", "Ann 150, Bo 170"),
        (
            "Date,Entrant,Score|@17,Ann,150|@17,Bo,170",
            "looks like the bowlers' names",
            "Ann 150, Bo 170",
        ),
        ("Name,Score,Makeup|Ann,150,no|Bo,170,yes", "may mark scores", "Ann 150"),
        ("Name,Score,Holes|Ann,3,150|Bo,1,170", "too small", "Ann 150, Bo 170"),
        (
            "Score,Felled|100,150|100,151|100,170|100,130",
            "all the same",
            "Me 130, Me 150, Me 151, Me 170",
        ),
        (
            "Score,Felled|101,150|102,151|103,170|104,130",
            "count upward",
            "Me 130, Me 150, Me 151, Me 170",
        ),
        (
            "Score,Felled|good,150|bad,151|good,170|bad,130",
            "most of its rows",
            "Me 130, Me 150, Me 151, Me 170",
        ),
        ("Name,Am,Pm,Total|Ann,150,140,290", "Total is the sum of Am and Pm", "Ann 140, Ann 150"),
        ("Name,Handicap,Total|Ann,30,180", "may have handicap", "Ann 180"),
        ("Score,Score|150,160", "could each be the score", "Me 150"),
    ] {
        let Err(Refusal::Doubt(doubt)) = import::read(sheet(text).as_bytes(), options()) else {
            panic!("{text} is not doubted")
        };
        assert!(
            doubt.reason.contains(reason) && doubt.advice().contains("--column"),
            "{text}: {}",
            doubt.reason
        );
        assert_eq!(
            scores(sheet(text), Options { choices: doubt.ways_out[0].clone(), ..options() }),
            games,
            "{text}"
        );
    }
}

#[test]
fn scores_that_count_upward_are_row_numbers_only_if_they_start_low_or_have_a_rival() {
    let from = |first| format!("Score\n{}", listed(first..first + 90, "\n"));
    assert!(refusal(from(1)).contains("count upward"));
    assert!(scores(from(100), options()).starts_with("Me 100, Me 101"));
}

#[test]
fn what_only_looks_like_games_gives_none() {
    for (text, reason) in [
        ("Place,Name,Pins,Games,,4410,1|1,Ann,0,0,,4411,1|,,,,,4412,1", "no games found"),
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
    let remembered = import::read(text.as_bytes(), with("score=felled bowler=2")).unwrap().readings;
    assert_eq!(scores(&text, Options { remembered, ..options() }), "Bo 160");
    assert_eq!(scores(&text, with("score=Score score=Felled")), "Ann 150, Ann 160");
    assert!(
        Shelved::new()
            .import_with(&text, with("score=Pins"))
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
        let mut library = Shelved::new();
        library.import_with(sheet(text), Options { year: Some(2025), ..options() }).unwrap();
        assert!(library.0.counted().map(Series::day).eq([
            "2025-11-18",
            "2025-12-16",
            "2026-01-13"
        ]));
    }
}

#[test]
fn names_come_through_in_any_usual_encoding_with_a_word_on_it() {
    use encoding_rs::*;
    for (encoding, bowler) in [
        (MACINTOSH, "Zoë Müller"),
        (WINDOWS_1251, "Иван Петров"),
        (WINDOWS_1252, "José O’Brien"),
        (SHIFT_JIS, "田中たろう"),
    ] {
        let text = format!("Name,Score\n{bowler},150\n");
        let (games, remarks) =
            read([text.as_bytes(), &encoding.encode(&format!("{bowler},160")).0].concat());
        assert_eq!(games, [format!("- {bowler} 1: total 150"), format!("- {bowler} 2: total 160")]);
        assert!(remarks[0].contains(encoding.name()));
    }
}

fn workbook(sheets: &[&str], fill: impl Fn(&mut Worksheet, u32)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (at, name) in (0..).zip(sheets) {
        fill(workbook.add_worksheet().set_name(*name).unwrap(), at);
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn sheets_may_name_bowlers_and_a_hidden_one_is_not_read() {
    let named = |names| {
        workbook(names, |sheet, at| {
            _ = sheet.set_hidden(at == 2).write(0, 0, "Score").unwrap().write(1, 0, 150 + at)
        })
    };
    assert_eq!(scores(named(&["Ann", "Bo", "Cy"]), options()), "Ann 150, Bo 151");
    assert_eq!(scores(named(&["Ann", "Bo"]), with("centre=sheet")), "Me 150, Me 151");
    assert_eq!(scores(named(&["2025", "Tuesday league"]), options()), "Me 150, Me 151");
}

#[test]
fn a_merged_name_holds_for_its_own_rows_only() {
    let bytes = workbook(&["Scores"], |sheet, _| {
        sheet
            .write_row(0, 0, ["Name", "Score"])
            .unwrap()
            .write_column(1, 1, [150, 160, 170, 180, 190])
            .unwrap();
        sheet
            .merge_range(1, 0, 2, 0, "Ann", &Format::new())
            .unwrap()
            .write_column(4, 0, ["Bo", "Bo"])
            .unwrap();
    });
    assert_eq!(scores(bytes, options()), "Ann 150, Ann 160, Bo 180, Bo 190, Me 170");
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
    let merged = Shelved::new().merge(import::read(text.as_bytes(), options()).unwrap());
    assert_eq!(
        merged.arrivals(),
        [
            "Ann: 17 games, average 118",
            "Bo: 17 games, average 170",
            "From 2026-03-10 to 2026-03-26"
        ]
    );
    let [pressing, rest] = merged.remarks_in_brief();
    assert!(pressing.len() == 1 && pressing[0].starts_with("row 53: skipped"));
    assert_eq!(
        rest,
        [
            "row 1: columns not used: Handicap",
            "row 4: passed over: a summary row (and 16 more like it: row 7; row 10; row 13; …)"
        ]
    );
}

#[test]
fn plain_text_keeps_the_event_on_a_date_line() {
    let mut library = Shelved::new();
    library.import("2026-03-17 Tuesday league\nX 72\nWednesday, 18 March 2026\nX 9-").unwrap();
    assert!(
        library.0.counted().map(Series::heading).eq(["2026-03-17 · Tuesday league", "2026-03-18"])
    );
}

#[test]
fn a_backups_log_is_read_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup");
    std::fs::write(&path, pinpal::sample()).unwrap();
    let open = rusqlite::Connection::open(&path).unwrap();
    open.execute_batch("PRAGMA journal_mode = WAL; INSERT INTO game VALUES (2, 1, 199, 1);")
        .unwrap();
    assert!(
        Shelved::new()
            .merge(import::read_file(&path, options()).unwrap())
            .summary()
            .contains("2 games added")
    );
}

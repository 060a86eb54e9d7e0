//! The commands that print: what scripts rely on.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{PROGRAM, Saves};

const SEASON: &str = "Date,League,Bowler,Line,Score
2026-03-17,Tuesday,Zoë,X X X 72 [3-10]/ F9 X 7/ [10]- XX8,180
2026-03-17,Tuesday,=1+1,,150
2026-03-24,Practice,Zoë,,201
2026-03-24,Practice,Zoë,X 9,";

fn season() -> Saves {
    let saves = Saves::new();
    saves.out(&["import", &saves.file("season.csv", SEASON)]);
    saves
}

fn json_of(saves: &Saves, arguments: &[&str]) -> Value {
    serde_json::from_str(&saves.out(arguments)).unwrap()
}

#[test]
fn score_prints_a_game_as_json() {
    let empty = json!({"marks": [], "state": "empty", "counts": [], "total": null});
    let mut frames = vec![
        json!({"marks": ["X"], "state": "strike", "counts": [10, 8, 2], "total": 20}),
        json!({"marks": ["s8", "/"], "state": "spare", "counts": [8, 2, 9], "total": 39}),
        json!({"marks": ["9"], "state": "first-thrown", "counts": [9], "total": null}),
    ];
    frames.resize(10, empty);
    assert_eq!(
        json_of(&Saves::new(), &["score", "x", "[3,10]/", "9", "--json"]),
        json!({"line": "X [3-10]/ 9", "score": 39, "max": 269, "finished": false, "frames": frames})
    );
}

#[test]
fn score_takes_formats_and_a_leading_dash() {
    let score = |arguments: &[&str]| {
        json_of(&Saves::new(), &[&["score", "--json"], arguments].concat())["score"].clone()
    };
    assert_eq!(score(&["-8 X 63"]), 36);
    assert_eq!(score(&["9 9 72", "--no-tap", "9"]), 55);
    assert_eq!(score(&["X 7/", "--current-frame"]), 47);
}

#[test]
fn forecast_gives_a_chance_for_every_score() {
    let saves = Saves::new();
    let eleven_strikes = "X".repeat(11);
    let answer = json_of(&saves, &["forecast", &eleven_strikes, "--average", "200", "--json"]);
    let chances: Vec<f64> = serde_json::from_value(answer["chances"].clone()).unwrap();
    assert!(chances.len() == 301 && (chances[290..].iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert_eq!(answer["high"], 300);
    assert!(
        saves.run(&["forecast", "X", "--bowler", "Zoë"]).err.contains("give one with --average")
    );
}

#[test]
fn a_bad_line_is_answered_in_its_turn_and_fails_at_the_end() {
    let printed = Saves::new().pipe(&["score", "-", "--json"], "75\n9-\n");
    let answers: Vec<Value> =
        printed.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers[0], json!({"error": "frame 1: 7 then 5 is more than ten pins"}));
    assert_eq!((&answers[1]["score"], printed.status), (&json!(9), 1));
}

#[test]
fn leave_takes_pins_or_a_name_on_any_rack() {
    let leave =
        |arguments: &[&str]| json_of(&Saves::new(), &[&["leave", "--json"], arguments].concat());
    assert_eq!(
        leave(&["3-9-10"]),
        json!({"pins": [3, 9, 10], "kind": "split", "front": [3, 10], "groups": [[3], [9, 10]], "name": "baby split with company", "window": 3.6})
    );
    for spelling in ["Goal posts", "7/10", "the 7-10 split"] {
        assert_eq!(leave(&[spelling])["pins"], json!([7, 10]));
    }
    assert_eq!(leave(&["1-15", "--rows", "5"])["kind"], "washout");
}

#[test]
fn the_printed_pages_as_they_look() {
    let saves = season();
    let page =
        |arguments: &[&str]| format!("$ pindeck {}\n{}", arguments.join(" "), saves.out(arguments));
    let pages = [
        page(&["score", "X [3-10]/ w63", "--ascii"]),
        page(&["leave", "2-8"]),
        page(&["stats"]),
        page(&["stats", "--bowler", "ZOË"]),
        page(&["show", "2026-03-17"]),
    ];
    insta::assert_snapshot!(pages.join("\n"));
}

#[test]
fn stats_and_export_take_the_same_filters() {
    let saves = season();
    for (filter, finished, pins, begun) in [
        (&[][..], 3, 531, 4),
        (&["--bowler", "zoë"], 2, 381, 3),
        (&["--from", "2026-03-18"], 1, 201, 2),
        (&["--to", "2026-03-17", "--event", "tues"], 2, 330, 2),
        (&["--scoring", "no-tap"], 0, 0, 0),
    ] {
        let stats = json_of(&saves, &[&["stats", "--json"], filter].concat());
        assert_eq!(
            (&stats["games"], &stats["pins"]),
            (&json!(finished), &json!(pins)),
            "{filter:?}"
        );
        let games = json_of(&saves, &[&["export", "--format", "json"], filter].concat());
        assert_eq!(games.as_array().unwrap().len(), begun, "{filter:?}");
    }
}

#[test]
fn a_listed_id_names_its_series() {
    let saves = season();
    let list = saves.out(&["list"]);
    let (id, rest) = list.lines().last().unwrap().split_once(' ').unwrap();
    assert_eq!(rest.trim(), "2026-03-24  Practice  Zoë 201 28+ = 229");
    assert_eq!(saves.out(&["show", id]), saves.out(&["show", "last"]));
}

#[test]
fn a_dry_run_writes_nothing_and_a_bad_row_fails_without_losing_the_rest() {
    let saves = Saves::new();
    let file = saves.file("games.txt", "X 72\n75\n");
    let trial = saves.run(&["import", &file, "--bowler", "A", "--dry-run"]);
    assert!(trial.status == 1 && !saves.path().exists());
    let real = saves.run(&["import", &file, "--bowler", "A"]);
    assert!(real.status == 1 && real.err.contains("line 2: skipped"), "{}", real.err);
    assert_eq!(saves.lines(), ["X 72"]);
}

#[test]
fn an_interrupted_import_is_finished_by_running_it_again() {
    let saves = season();
    let whole = saves.lines();
    std::fs::remove_file(&saves.series_files()[0]).unwrap();
    assert!(saves.out(&["import", &saves.file("renamed.csv", SEASON)]).contains("2 games added"));
    assert_eq!(saves.lines(), whole);
}

#[test]
fn mistakes_get_a_status_and_a_message() {
    let saves = season();
    for (arguments, status, message) in [
        (&["score", "s9"][..], 1, "frame 1: a count of 9 cannot leave a split"),
        (&["leave", "11"], 1, "there is no pin 11"),
        (&["show", "nothing"], 1, "there is no series"),
        (&["import", "missing.csv"], 1, "missing.csv: nothing imported"),
        (&["play"], 1, "the screens need a terminal"),
        (&["stats", "--from", "17.3.26"], 2, "2026-03-17"),
        (&["score", "X", "--no-tap", "6"], 2, "use 7, 8 or 9"),
        (&["stats", "--bowler", "Zoe"], 0, "there is no bowler Zoe, only =1+1, Zoë"),
    ] {
        let printed = saves.run(arguments);
        assert_eq!((printed.status, printed.out.as_str()), (status, ""), "{arguments:?}");
        assert!(printed.err.contains(message), "{}", printed.err);
    }
}

#[test]
fn a_damaged_file_is_named_and_the_others_are_read() {
    let saves = season();
    saves.file("saves/broken.ron", "(\n  version: 1,\n  id: 7");
    let printed = saves.run(&["list"]);
    assert_eq!(printed.out.lines().count(), 2);
    assert!(printed.err.contains("broken.ron: line 3, column"), "{}", printed.err);
    let import = saves.run(&["import", &saves.file("new.txt", "A: X X")]);
    assert!(import.err.contains("may now be here twice"), "{}", import.err);
}

#[test]
fn settings_apply_and_their_faults_are_placed() {
    let saves = Saves::new();
    saves.file("saves/settings.ron", "(ascii: true, name: \"Me\")");
    assert!(saves.out(&["score", "s8/"]).is_ascii());
    saves.out(&["import", &saves.file("game.txt", "X X")]);
    assert_eq!(saves.games()[0]["bowler"], "Me");
    saves.file("saves/settings.ron", "(\n  theme: Purple)");
    let err = saves.run(&["score", "X"]).err;
    assert!(err.contains("settings.ron: line 2") && err.contains("`Light`"), "{err}");
}

#[test]
fn control_characters_are_never_printed() {
    let saves = Saves::new();
    let file =
        saves.file("odd.csv", "Name,Note,Score,\x1b[2J\nA\x1b[31m,\x07\u{9b}x,150\nB,,\x1b]0;");
    let commands = [
        &["import", &file][..],
        &["list"],
        &["show", "last"],
        &["stats"],
        &["export", "--format", "svg"],
    ];
    for printed in commands.map(|arguments| saves.run(arguments)) {
        let all = printed.out + &printed.err;
        assert!(!all.is_empty() && !all.contains(|c: char| c.is_control() && c != '\n'), "{all:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let saves = season();
    for arguments in [&["export"][..], &["completions", "zsh"], &["man"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(PROGRAM);
        let output = command
            .args(arguments)
            .env("PINDECK_SAVES", saves.path())
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn the_manual_and_completions_cover_the_commands() {
    let saves = Saves::new();
    let manual = saves.out(&["man"]);
    assert!(manual.contains(".SS import") && manual.contains(r"\-\-dry\-run"));
    assert!(!manual.contains(saves.path().to_str().unwrap()));
    assert!(saves.out(&["completions", "bash"]).contains("--dry-run"));
}

#[test]
fn whoever_imports_first_owns_the_laptop_and_a_left_handers_rates_are_mirrored() {
    let saves = Saves::new();
    let games = saves.file("games.txt", "[7]- X X X X X X X X XXX");
    assert!(saves.out(&["import", &games, "--bowler", "Zoë"]).contains("will open as Zoë"));
    #[cfg(unix)]
    saves.open(&[]).wait_for("Zoë · frame 1");
    let ten_pin = saves.out(&["leave", "10"]);
    let attempts = ten_pin.split(" of ").nth(1).unwrap().split(' ').next().unwrap();
    let shows_the_ten_pins_rate = || saves.out(&["stats"]).contains(&format!("/{attempts} "));
    assert!(!shows_the_ten_pins_rate());
    saves.file("saves/bowlers/bowler-zoë.ron", r#"(version: 1, name: "Zoë", hand: Left)"#);
    assert!(shows_the_ten_pins_rate());
}

#[test]
fn stats_are_grouped_and_a_report_is_one_page() {
    let saves = season();
    let groups = json_of(&saves, &["stats", "--by", "event", "--bowler", "zoë", "--json"]);
    let facts = |group: &Value| json!([group["group"], group["pins"], group["margin"]]);
    assert!(
        groups
            .as_array()
            .unwrap()
            .iter()
            .map(facts)
            .eq([json!(["Practice", 201, null]), json!(["Tuesday", 180, null])])
    );
    assert_eq!(json_of(&saves, &["stats", "--by", "ball", "--json"])[0]["group"], Value::Null);
    assert!(saves.out(&["stats", "--by", "month"]).contains("2026-03"));

    let page = saves.out(&["report", "--bowler", "Zoë"]);
    assert!(
        page.starts_with("<!DOCTYPE html>")
            && page.contains("<h1>Zoë</h1>")
            && page.contains("<svg")
    );
    assert!(!page.contains("http") && !page.contains("<script"));
    assert!(saves.out(&["report"]).contains("Who should bowl"));
    assert_eq!(saves.run(&["report", "--team", "Nobody"]).status, 1);
}

#[test]
fn a_team_gets_a_lineup_and_its_baker_games_are_in_its_report() {
    let saves = Saves::new();
    let rows = "Date,Team,Bowler,Format,Line\n2026-03-17,Us,Ann,,XXXXXXXXX 9-\n2026-03-17,Us,Bo,,XXXXXXXX 9- 9-\n2026-03-18,Us,Us,Baker,XXXXXXXXXXXX\n";
    saves.out(&["import", &saves.file("games.csv", rows)]);
    assert!(saves.out(&["lineup", "ann", "bo"]).contains("2 Ann"));
    assert!(saves.run(&["lineup", "Ann", "Cy"]).err.contains("there is no bowler Cy"));
    assert!(saves.run(&["lineup", "Ann"]).err.contains("needs two bowlers"));
    assert!(saves.out(&["report"]).contains("1 game, with an average of 300."));
}

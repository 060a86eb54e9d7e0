//! A secretary's commands.

use serde_json::{Value, json};

use crate::support::Saves;

const WEEKS: &str = "Week,Date,Lanes,Team,Bowler,Entering,Average,Game 1,Game 2,Game 3
1,2026-09-08,1-2,Mar 3,Ann,150,,180,180,180
1,2026-09-08,1-2,Mar 3,Vacant,,,v120,v120,v120
1,2026-09-08,1-2,Them,Cy,200,,200,200,200
1,2026-09-08,1-2,Them,Di,160,,a150,a150,a150
2,2026-09-15,4,Mar 3,Ann,150,,180,180,180
2,2026-09-15,4,Mar 3,Sam,,190,150,150,150
2,2026-09-15,3,Them,Cy,200,,200,200,200
2,2026-09-15,3,Them,Di,160,,a170,a170,a170
";

fn league() -> Saves {
    let saves = Saves::new();
    saves.out(&["season", "new", "Tuesday", "--handicap", "90/220", "--team-points", "2/1"]);
    saves
}

fn import(saves: &Saves, rows: &str) -> crate::support::Printed {
    saves.run(&["import", &saves.file("weeks.csv", rows), "--season", "tuesday"])
}

/// Imports rows that pindeck must ask about, and takes the file's side.
#[track_caller]
fn replace(saves: &Saves, rows: &str) -> crate::support::Printed {
    let asked = import(saves, rows);
    assert!(asked.status == 1 && asked.err.contains("--replace"), "{}", asked.err);
    saves.run(&["import", &saves.file("weeks.csv", rows), "--season", "tuesday", "--replace"])
}

fn standings(saves: &Saves, week: &str) -> Value {
    serde_json::from_str(&saves.out(&["standings", "--week", week, "--json"])).unwrap()
}

#[test]
fn a_seasons_spreadsheet_comes_in_once_and_gives_every_kind_of_sheet() {
    let saves = league();
    assert!(import(&saves, WEEKS).err.contains("taken to mean an average of 180"));
    assert_eq!((import(&saves, WEEKS).status, saves.series_files().len()), (0, 2));
    // 180 + 63 and 120 + 90, against 200 + 18 and 150 + 54.
    let sides = json!([{"name": "Mar 3", "points": 7, "games": [453, 453, 453]}, {"name": "Them", "points": 0, "games": [422, 422, 422]}]);
    assert_eq!(standings(&saves, "1")["matches"][0]["teams"], sides);
    // 180 + 36 and 150 + 27, against 200 + 18 and 170 + 36.
    let second = standings(&saves, "2");
    assert_eq!(
        [&second["matches"][0]["lanes"], &second["matches"][0]["teams"][0]["games"][0]],
        [&json!("4-3"), &json!(393)]
    );
    assert_eq!(
        [&second["teams"][0]["won"], &second["teams"][0]["handicap_pins"]],
        [7, 3 * (453 + 393)]
    );
    assert!(saves.out(&["standings"]).contains("The season's highs"));
    assert!(saves.out(&["standings", "--format", "csv"]).contains("1,'Mar 3,7,7,50.0,"));
    assert!(saves.out(&["standings", "--format", "html"]).contains("<h2>Rosters"));
    assert!(saves.run(&["standings", "--week", "3"]).err.contains("no week 3 yet"));
}

#[test]
fn a_corrected_spreadsheet_offers_to_rescore_the_later_weeks() {
    let saves = league();
    import(&saves, WEEKS);
    import(&saves, &WEEKS.replacen("180,180,180", "180,180,150", 1));
    assert!(saves.run(&["standings"]).err.contains("would move 1 later match"));
    assert!(
        saves
            .out(&["season", "corrections", "--rescore"])
            .contains("Week 2: Ann: average 180 → 170, handicap 36 → 45")
    );
    assert_eq!(standings(&saves, "2")["matches"][0]["teams"][0]["games"][0], 402);
}

#[test]
fn a_corrected_lineup_date_or_average_is_taken_and_said() {
    let saves = league();
    import(&saves, WEEKS);
    let second_week = |figure: &str| standings(&saves, "2").pointer(figure).unwrap().clone();
    let rows = WEEKS.replace("Sam,,190,150,150,150", "Sue,120,,100,101,102");
    assert_eq!(replace(&saves, &rows).status, 0);
    // 180 + 36 and 100 + 90.
    assert_eq!(second_week("/matches/0/teams/0/games/0"), 406);

    let rows = rows
        .replace("2026-09-15", "2026-09-16")
        .replace("4,Mar 3,Ann,150,", "4,Mar 3,Ann,150,140")
        .replace("Cy,200", "Cy,201");
    let said = replace(&saves, &rows).err;
    for words in [
        "now on 2026-09-16",
        "Ann's average that night is now 140",
        "entering average of 200 is kept",
    ] {
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(
        (second_week("/matches/0/teams/0/games/0"), saves.series_files().len()),
        (json!(442), 2)
    );
    assert!(!import(&saves, &rows).out.contains("changed"));
}

#[test]
fn a_bad_row_keeps_its_whole_match_out() {
    let saves = league();
    let printed = import(&saves, &WEEKS.replace("150,150,150\n2", "150,15o,150\n2"));
    assert!(printed.status == 1 && printed.err.contains("row 7"), "{}", printed.err);
    assert_eq!(saves.series_files().len(), 1);
}

#[test]
fn rosters_are_given_by_command_and_nobody_is_on_two() {
    let saves = league();
    saves.out(&["season", "team", "Tuesday", "Us", "Ann=181", "Bo=5400/30"]);
    assert!(
        saves
            .run(&["season", "team", "Tuesday", "Them", "ann"])
            .err
            .contains("in the season twice")
    );
    assert_eq!(saves.out(&["season", "list"]), "Tuesday: 1 team, 0 matches\n");
    assert_eq!(standings(&saves, "1")["bowlers"][1]["handicap"], 36);
    assert!(saves.run(&["standings", "Friday"]).err.contains("only Tuesday"));
}

#[test]
fn a_season_is_renamed_deleted_and_restored_and_each_step_can_be_undone() {
    let saves = league();
    assert!(import(&saves, WEEKS).out.ends_with("To take this back: pindeck undo\n"));
    let before = standings(&saves, "2");
    saves.out(&["rename", "team", "Them", "Those"]);
    saves.out(&["rename", "season", "Tuesday", "Friday"]);
    saves.out(&["season", "delete", "Friday"]);
    assert_eq!(saves.out(&["season", "list"]), "");
    saves.out(&["season", "restore", "friday"]);
    assert_eq!(standings(&saves, "2")["matches"][0]["teams"][1]["name"], "Those");
    for _ in 0..4 {
        saves.out(&["undo"]);
    }
    assert_eq!(standings(&saves, "2"), before);
}

#[test]
fn a_respelt_name_in_a_roster_is_asked_about() {
    let saves = league();
    import(&saves, WEEKS);
    let roster = ["season", "team", "Tuesday", "Them", "Cyd", "Di"];
    assert!(saves.run(&roster).err.contains("pindeck rename bowler \"Cy\" \"Cyd\""));
    saves.out(&[&roster[..], &["--new-bowler"]].concat());
}

#[test]
fn a_sync_tools_copy_of_a_season_is_shown_and_settled() {
    let saves = league();
    saves.out(&["season", "team", "Tuesday", "Us", "Ann"]);
    let text = std::fs::read_to_string(saves.path().join("seasons/season-tuesday.ron")).unwrap();
    saves.file("saves/seasons/season-tuesday (conflict).ron", text.replace("Ann", "Bo"));
    assert!(saves.run(&["season", "list"]).err.contains("see `pindeck settle`"));
    assert!(saves.out(&["settle"]).contains("(name: \"Bo\")"));
    saves.out(&["settle", "season-tuesday (conflict).ron"]);
    assert_eq!(standings(&saves, "1")["bowlers"][0]["name"], "Bo");
    assert_eq!(saves.out(&["settle"]), "There is nothing to settle.\n");
}

#[test]
fn a_corrected_week_moves_its_match_and_a_wrong_one_changes_nothing() {
    let saves = league();
    import(&saves, &WEEKS.replace("\n2,", "\n3,"));
    assert_eq!(replace(&saves, WEEKS).status, 0);
    let right = standings(&saves, "2");
    assert_eq!((saves.series_files().len(), &right["teams"][0]["won"]), (2, &json!(7)));

    import(&saves, &WEEKS.replace("\n2,", "\n3,"));
    assert_eq!((saves.series_files().len(), standings(&saves, "2")), (2, right.clone()));

    let next_night = WEEKS.replace("2026-09-15", "2026-09-22").replace("0,", "1,");
    let next_night = next_night.lines().filter(|row| !row.starts_with("1,")).collect::<Vec<_>>();
    assert!(import(&saves, &next_night.join("\n")).err.contains("may be here already"));
    assert_eq!(standings(&saves, "2"), right);
}

#[test]
fn names_that_a_season_does_not_know_are_pointed_out() {
    let saves = league();
    let first_week = Vec::from_iter(WEEKS.lines().take(5)).join("\n");
    assert!(!import(&saves, &first_week).err.contains("a new"));
    let said = import(&saves, &WEEKS.replace("3,Them", "3,Thme")).err;
    assert!(said.contains("Thme: a new team") && said.contains("Sam: a new bowler"), "{said}");
}

const HEADER: &str = "Week,Date,Lanes,Team,Bowler,Game 1,Game 2,Game 3";
const NIGHT: [&str; 4] = [
    "1,2026-09-08,1-2,Owls,Ann,174,184,205",
    "1,2026-09-08,1-2,Owls,Bo,144,158,156",
    "1,2026-09-08,1-2,Hawks,Cy,195,183,184",
    "1,2026-09-08,1-2,Hawks,Di,170,195,124",
];

fn rows(places: &[usize]) -> String {
    Vec::from_iter([HEADER].into_iter().chain(places.iter().map(|&at| NIGHT[at]))).join("\n")
}

fn pairs_league() -> Saves {
    let saves = Saves::new();
    saves.out(&["season", "new", "Tuesday", "--lineup", "2"]);
    saves
}

#[test]
fn the_matches_of_a_deleted_season_are_asked_about_until_they_are_gathered() {
    let night = rows(&[0, 1, 2, 3]);
    let saves = pairs_league();
    import(&saves, &night);
    saves.out(&["season", "delete", "Tuesday"]);
    saves.out(&["season", "new", "Tuesday"]);
    assert!(import(&saves, &night).err.contains("may be here already"));
    saves.out(&["season", "gather", "Tuesday"]);
    assert_eq!((import(&saves, &night).status, saves.series_files().len()), (0, 1));
}

#[test]
fn a_new_schedule_keeps_the_weeks_that_were_bowled() {
    let saves = pairs_league();
    for team in ["Owls", "Hawks", "Crows", "Larks"] {
        saves.out(&["season", "team", "Tuesday", team, &format!("{team} captain")]);
    }
    let schedule = |lane| -> Value {
        let flags = ["--weeks", "3", "--start", "2026-09-08", "--json", "--first-lane", lane];
        serde_json::from_str(&saves.out(&[&["season", "schedule", "Tuesday"], &flags[..]].concat()))
            .unwrap()
    };
    let old = schedule("1");
    import(&saves, &rows(&[0, 1, 2, 3]));
    let new = schedule("11");
    let kept = new[0]["matches"].as_array().unwrap();
    assert!(kept.contains(&old[0]["matches"][1]), "{kept:?}");
    assert_ne!(new[1], old[1]);
}

//! A lineup's places and a bye, as a season's file gives them.

use serde_json::{Value, json};

use crate::support::Saves;

/// Makes a season of one game a night, in which the Owls and the Foxes have two bowlers each.
fn season(rules: &str) -> Saves {
    let saves = Saves::new();
    must(&saves, &format!("season new League --lineup 2 --games 1 {rules}"));
    must(&saves, "season team League Owls Ada=140 Ben=180");
    must(&saves, "season team League Foxes Cy=150 Di=150");
    saves
}

fn must(saves: &Saves, words: &str) -> String {
    saves.out(&words.split_whitespace().collect::<Vec<_>>())
}

/// Imports week 1 from rows that start with the team, and returns all that is said.
fn import(saves: &Saves, rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|row| format!("1,2025-09-09,1-2,{row}\n")).collect();
    let file = saves.file("week.csv", format!("Week,Date,Lanes,Team,Bowler,Game 1\n{rows}"));
    let printed = saves.run(&["import", &file, "--season", "League"]);
    printed.out + &printed.err
}

fn standings(saves: &Saves) -> Value {
    serde_json::from_str(&must(saves, "standings --json")).unwrap()
}

#[test]
fn rows_for_a_bye_add_no_team_and_are_not_shown() {
    let saves = season("");
    let rows = ["Owls,Ada,150", "Owls,Ben,150", "Bye,Vacant,v120", "Bye,Vacant,v120"];
    import(&saves, &rows);
    assert!(import(&saves, &rows).contains("0 games added"));
    assert_eq!(standings(&saves)["teams"][0]["won"], 2);
    assert_eq!(saves.games().len(), 2);
    let recap = must(&saves, "show last --recap");
    assert!(recap.contains("Scratch needed    300") && !recap.contains("Vacant"), "{recap}");
    assert!(!must(&saves, "show last").contains("Vacant"));
    // A third team would give every week a second match.
    let weeks = must(&saves, "season schedule League --start 2025-09-09 --weeks 2 --json");
    let weeks: Value = serde_json::from_str(&weeks).unwrap();
    assert_eq!(weeks[1]["matches"].as_array().unwrap().len(), 1);
}

#[test]
fn more_rows_than_places_are_refused() {
    let saves = season("");
    let said = import(&saves, &["Owls,Ada,150", "Owls,Ben,150", "Owls,Sub,150", "Foxes,Cy,150"]);
    assert!(said.contains("Owls has 3 rows in week 1, and a lineup has 2 places"), "{said}");
    assert!(saves.games().is_empty());
}

#[test]
fn a_missing_or_blank_row_leaves_the_match_unfinished_until_it_comes() {
    for bens_row in [None, Some("Owls,Ben,")] {
        let saves = season("--handicap 100/200");
        let mut rows = vec!["Foxes,Cy,150", "Foxes,Di,150", "Owls,Ada,150"];
        let said = import(&saves, &[&rows[..], bens_row.as_slice()].concat());
        assert!(said.contains("the match is unfinished: scores are missing for Ben"), "{said}");
        assert_eq!(standings(&saves)["matches"][0]["state"], "unfinished");

        rows.push("Owls,Ben,200");
        assert!(!import(&saves, &rows).contains("unfinished"));
        assert_eq!(standings(&saves)["matches"][0]["teams"][1]["games"], json!([430]));
    }
}

#[test]
fn a_forfeit_is_told_of_the_team_that_stayed_away() {
    let saves = season("");
    import(&saves, &["Owls,Ada,150", "Owls,Ben,150", "Foxes,Cy,a140", "Foxes,Di,a140"]);
    let said = import(&saves, &["Owls,Ada,150", "Owls,Ben,150"]);
    assert!(!said.contains("no opponents"), "{said}");
    let sheet = must(&saves, "standings");
    let line = sheet.lines().find(|line| line.contains("forfeited")).unwrap();
    assert!(line.contains("Foxes forfeited") && !line.contains("Owls"), "{sheet}");
}

#[test]
fn a_handicap_by_team_is_the_same_share_on_the_sheet_and_in_the_match() {
    let saves = season("--handicap 100/200 --by-team");
    assert_eq!(standings(&saves)["bowlers"][0]["handicap"], 40);
    import(&saves, &["Owls,Ada,150", "Owls,Ben,150", "Foxes,Cy,150", "Foxes,Di,150"]);
    assert_eq!(saves.games()[0]["handicap"], 40);
}

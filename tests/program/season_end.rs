//! A season's last sheet: the champion, roll-offs, awards and the announcement.

use serde_json::{Value, json};

use crate::support::Saves;

/// A scratch league of one-bowler teams, who enter at 150. Each bowler is called after their team.
fn league(teams: &[&str], weeks: &str, rules: &[&str]) -> Saves {
    let saves = Saves::new();
    saves.out(&[&["season", "new", "L"], rules].concat());
    for team in teams {
        saves.out(&["season", "team", "L", team, &format!("{team} One=150")]);
    }
    saves.out(&["season", "schedule", "L", "--start", "2025-09-02", "--weeks", weeks]);
    saves
}

/// Imports a match in which each bowler has one score three times.
fn bowl(saves: &Saves, week: u8, sides: [(&str, u16); 2]) {
    let date = jiff::civil::date(2025, 8, 26) + jiff::Span::new().weeks(week);
    let mut rows = String::from("Week,Date,Lanes,Team,Bowler,Game 1,Game 2,Game 3\n");
    for (team, pins) in sides {
        rows.push_str(&format!("{week},{date},1-2,{team},{team} One,{pins},{pins},{pins}\n"));
    }
    saves.out(&["import", &saves.file("match.csv", &rows), "--season", "L"]);
}

fn sheet(saves: &Saves) -> Value {
    serde_json::from_str(&saves.out(&["standings", "--json"])).unwrap()
}

fn outcome(saves: &Saves) -> Value {
    let sheet = sheet(saves);
    json!([sheet["champion"], sheet["roll_off"]])
}

fn a_week_each(rules: &[&str]) -> Saves {
    let saves = league(&["Owls", "Foxes"], "2", rules);
    bowl(&saves, 1, [("Owls", 250), ("Foxes", 150)]);
    assert_eq!(outcome(&saves), json!([null, []]));
    bowl(&saves, 2, [("Owls", 140), ("Foxes", 150)]);
    assert_eq!(outcome(&saves), json!([null, ["Owls", "Foxes"]]));
    saves
}

#[test]
fn level_teams_roll_off_until_one_wins_and_only_averages_move() {
    let saves = a_week_each(&[]);
    assert_eq!(saves.out(&["standings"]).matches("1=").count(), 2);
    let mut table = sheet(&saves)["teams"].clone();
    bowl(&saves, 3, [("Owls", 160), ("Foxes", 160)]);
    assert_eq!(outcome(&saves), json!([null, ["Owls", "Foxes"]]));
    bowl(&saves, 4, [("Owls", 150), ("Foxes", 180)]);
    assert_eq!(outcome(&saves), json!(["Foxes", []]));
    let last = sheet(&saves);
    // The winner takes first place, with the same points and pins.
    table.as_array_mut().unwrap().reverse();
    table[0]["place"] = json!(1);
    table[1]["place"] = json!(2);
    assert_eq!([&last["teams"], &last["bowlers"][0]["games"]], [&table, &json!(12)]);
    assert!(saves.out(&["standings"]).contains("Foxes won the championship in a roll-off."));
}

#[test]
fn the_winners_of_the_halves_meet() {
    let saves = a_week_each(&["--second-half", "2"]);
    assert_eq!(sheet(&saves)["half_winners"], json!(["Owls", "Foxes"]));
    bowl(&saves, 3, [("Owls", 200), ("Foxes", 180)]);
    assert_eq!(outcome(&saves), json!(["Owls", []]));
}

#[test]
fn a_level_half_is_settled_before_the_championship() {
    let saves = league(&["Owls", "Foxes"], "2", &["--second-half", "2"]);
    bowl(&saves, 1, [("Owls", 150), ("Foxes", 150)]);
    bowl(&saves, 2, [("Owls", 160), ("Foxes", 150)]);
    assert_eq!(sheet(&saves)["half_winners"], json!([null, "Owls"]));
    bowl(&saves, 3, [("Owls", 140), ("Foxes", 170)]);
    assert_eq!(outcome(&saves), json!([null, ["Foxes", "Owls"]]));
    bowl(&saves, 4, [("Owls", 190), ("Foxes", 180)]);
    assert_eq!(outcome(&saves), json!(["Owls", []]));
}

#[test]
fn three_level_teams_need_two_roll_offs() {
    let saves = league(&["Owls", "Foxes", "Bats", "Cats"], "3", &[]);
    let weeks: Value =
        serde_json::from_str(&saves.out(&["season", "schedule", "L", "--json"])).unwrap();
    for (number, week) in (1..).zip(weeks.as_array().unwrap()) {
        for meeting in week["matches"].as_array().unwrap() {
            let teams = [0, 1].map(|side| meeting["teams"][side].as_str().unwrap());
            bowl(&saves, number, teams.map(|team| (team, if team == "Cats" { 100 } else { 150 })));
        }
    }
    assert_eq!(outcome(&saves), json!([null, ["Owls", "Foxes", "Bats"]]));
    bowl(&saves, 4, [("Owls", 140), ("Bats", 170)]);
    assert_eq!(outcome(&saves), json!([null, ["Foxes", "Bats"]]));
    bowl(&saves, 5, [("Foxes", 160), ("Bats", 180)]);
    assert_eq!(outcome(&saves), json!(["Bats", []]));
}

#[test]
fn a_season_does_not_end_while_a_match_is_owed() {
    let saves = league(&["Owls", "Foxes"], "3", &[]);
    bowl(&saves, 1, [("Owls", 200), ("Foxes", 150)]);
    bowl(&saves, 3, [("Owls", 190), ("Foxes", 140)]);
    assert_eq!(outcome(&saves), json!([null, []]));
    assert!(saves.out(&["standings"]).contains("The season ends once week 2's"));
    bowl(&saves, 2, [("Owls", 130), ("Foxes", 160)]);
    assert_eq!(outcome(&saves), json!(["Owls", []]));
}

#[test]
fn an_award_needs_enough_games() {
    let awards = json!({
        "fewest_games": 4,
        "high_average": {"bowlers": ["Owls One"], "pins": 195},
        "most_improved": {"bowlers": ["Owls One"], "pins": 45},
    });
    assert_eq!(sheet(&a_week_each(&[]))["awards"], awards);
    let none = json!({"fewest_games": 7, "high_average": null, "most_improved": null});
    assert_eq!(sheet(&a_week_each(&["--award-games", "7"]))["awards"], none);
}

#[test]
fn an_announcement_is_on_the_latest_sheet_until_it_is_taken_down() {
    let saves = a_week_each(&[]);
    saves.out(&["season", "announce", "L", "Banquet at 7."]);
    assert!(saves.out(&["standings"]).contains("Banquet at 7."));
    assert!(!saves.out(&["standings", "--week", "1"]).contains("Banquet"));
    saves.out(&["season", "announce", "L", ""]);
    assert_eq!(sheet(&saves)["announcement"], Value::Null);
}

#[test]
fn a_group_stays_in_the_leagues_own_highs() {
    let saves = a_week_each(&[]);
    saves.out(&["season", "group", "L", "Women", "Owls One"]);
    let text = saves.out(&["standings"]);
    assert!(text.lines().any(|line| line.starts_with("Game") && line.contains("250 Owls One")));
}

//! A season of seven teams, from before opening night to its champion. It is kept once by the
//! screens and once by a spreadsheet that grows, and the two must agree every week.

use serde_json::{Value, json};

use crate::support::{Saves, Terminal};

/// Each team, with what each of its two bowlers usually scores. A bye asks 140 of each.
const TEAMS: [(&str, u16); 7] = [
    ("Owls", 200),
    ("Foxes", 200),
    ("Bats", 190),
    ("Cats", 180),
    ("Hares", 170),
    ("Moles", 160),
    ("Newts", 135),
];
const HEADER: &str = "Week,Date,Lanes,Team,Bowler,Game 1\n";
const SEASON_SCREEN: &str = "\x1b[Z";

/// One match: each team that bowls in it, with the score of each of its bowlers.
struct Recap {
    week: u64,
    date: String,
    lanes: String,
    sides: Vec<(String, u16)>,
}

impl Recap {
    fn of(week: &Value, listing: &Value) -> Recap {
        let teams: Vec<_> =
            listing["teams"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let score = |team: &str| {
            let (_, usual) = TEAMS.into_iter().find(|&(name, _)| name == team).unwrap();
            // The Owls have the most pins, but only tie with the Foxes.
            if team == "Owls" && !teams.contains(&"Foxes") { usual + 20 } else { usual }
        };
        Recap {
            week: week["week"].as_u64().unwrap(),
            date: week["date"].as_str().unwrap().into(),
            lanes: listing["lanes"].as_str().unwrap().into(),
            sides: teams.iter().map(|&team| (team.into(), score(team))).collect(),
        }
    }

    fn rows(&self) -> String {
        let Recap { week, date, lanes, sides } = self;
        let mut rows = String::new();
        for (team, score) in sides {
            for bowler in bowlers_of(team) {
                rows += &format!("{week},{date},{lanes},{team},{bowler},{score}\n");
            }
        }
        rows
    }

    /// Fills in the form with `form_keys`, and then types the scores into the grid.
    fn type_in(&self, form_keys: &str, terminal: &mut Terminal) {
        terminal.send("t").wait_for("Against").send(form_keys).send("\r");
        terminal.wait_for(&format!("{} · League · week {}", self.date, self.week));
        for (_, score) in &self.sides {
            terminal.send(&format!("{score}{score}"));
        }
        terminal.send("\r");
    }
}

fn bowlers_of(team: &str) -> [String; 2] {
    ["Ann", "Bo"].map(|first_name| format!("{first_name} {team}"))
}

/// The same season in two libraries.
struct Secretaries {
    by_screens: Saves,
    by_spreadsheet: Saves,
    spreadsheet: String,
}

impl Secretaries {
    fn ask_both(&self, words: &str) -> Value {
        let arguments: Vec<_> = words.split(' ').chain(["--json"]).collect();
        let [typed, imported] = [&self.by_screens, &self.by_spreadsheet]
            .map(|saves| serde_json::from_str::<Value>(&saves.out(&arguments)).unwrap());
        assert_eq!(typed, imported, "{words}");
        typed
    }

    /// Enters a night's matches in both ways, and returns the standings.
    fn enter(&mut self, recaps: &[Recap], form_keys: impl Fn(&Recap) -> String) -> Value {
        let mut terminal = self.by_screens.open(&[]);
        terminal.wait_for("Season").send(SEASON_SCREEN);
        for recap in recaps {
            recap.type_in(&form_keys(recap), &mut terminal);
            self.spreadsheet += &recap.rows();
        }
        assert_eq!(terminal.send("\x03").wait_for_exit(), 0);

        let file = self.by_spreadsheet.file("scores.csv", &self.spreadsheet);
        self.by_spreadsheet.out(&["import", &file, "--season", "League"]);
        self.ask_both("standings")
    }
}

fn new_season() -> Saves {
    let saves = Saves::new();
    let rules = "season new League --handicap 90/220 --lineup 2 --games 1 --hold 12";
    saves.out(&rules.split(' ').collect::<Vec<_>>());
    for (team, _) in TEAMS {
        let [first, second] = bowlers_of(team).map(|bowler| format!("{bowler}=150"));
        saves.out(&["season", "team", "League", team, &first, &second]);
    }
    saves
}

fn column(standings: &Value, key: &str) -> Value {
    standings["teams"].as_array().unwrap().iter().map(|team| team[key].clone()).collect()
}

#[test]
fn the_screens_and_a_spreadsheet_keep_the_same_season() {
    let mut both = Secretaries {
        by_screens: new_season(),
        by_spreadsheet: new_season(),
        spreadsheet: HEADER.into(),
    };
    let weeks = both.ask_both("season schedule League --start 2025-09-09 --weeks 7");
    let mut standings = both.ask_both("standings");
    assert_eq!(column(&standings, "won"), json!([0, 0, 0, 0, 0, 0, 0]));

    for week in weeks.as_array().unwrap() {
        let listings = week["matches"].as_array().unwrap();
        let recaps: Vec<_> = listings.iter().map(|listing| Recap::of(week, listing)).collect();
        standings = both.enter(&recaps, |recap| recap.sides[0].0.clone());
        assert_eq!(standings["week"], week["week"]);
    }
    assert_eq!(column(&standings, "name"), json!(TEAMS.map(|(team, _)| team)));
    assert_eq!(column(&standings, "won"), json!([13, 13, 10, 8, 6, 4, 0]));
    assert_eq!(column(&standings, "unearned"), json!([0, 0, 0, 0, 0, 0, 2]));
    assert_eq!(standings["champion"], Value::Null);
    assert_eq!(standings["roll_off"], json!(["Owls", "Foxes"]));

    let roll_off = Recap {
        week: 8,
        date: "2025-10-28".into(),
        lanes: "1-2".into(),
        sides: vec![("Owls".into(), 180), ("Foxes".into(), 210)],
    };
    // The form offers the roll-off's teams and week, and asks only where and when.
    let last = both.enter(&[roll_off], |recap| format!("\t\t{}\t\t{}", recap.lanes, recap.date));
    assert_eq!(last["champion"], "Foxes");
    assert_eq!(column(&last, "won"), column(&standings, "won"));
}

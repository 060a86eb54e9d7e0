//! Schedules, the rule book's defaults and the league's site, through the commands.

use std::{fs, path::Path, process::Output};

use serde_json::{Value, json};

const HEADER: &str = "Week,Date,Lanes,Team,Bowler,Group,Entering,Game 1,Game 2,Game 3\n";

struct Club(tempfile::TempDir);

impl Club {
    fn new(rules: &str) -> Club {
        let club = Club(tempfile::tempdir().unwrap());
        club.must(&format!("season new League {rules}"));
        club
    }

    fn run(&self, words: &str) -> Output {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pindeck"));
        command.current_dir(&self.0).args(["--saves", "saves"]).args(words.split_whitespace());
        command.output().unwrap()
    }

    fn must(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn ask(&self, words: &str) -> Value {
        serde_json::from_str(&self.must(&format!("{words} --json"))).unwrap()
    }

    /// Week 1 on lanes 1-2, from rows that start with the team.
    fn take(&self, rows: &[&str]) {
        let rows: String = rows.iter().map(|row| format!("1,2026-09-08,1-2,{row}\n")).collect();
        fs::write(self.0.path().join("week.csv"), format!("{HEADER}{rows}")).unwrap();
        self.must("import week.csv --season League");
    }

    fn figure(&self, table: &str, name: &str, key: &str) -> Value {
        let lines = &self.ask("standings League")[table];
        lines.as_array().unwrap().iter().find(|line| line["name"] == name).unwrap()[key].clone()
    }
}

#[test]
fn a_team_without_a_legal_lineup_scores_nothing_in_that_game() {
    let club = Club::new("");
    club.take(&[
        "Owls,A,,150,250,200,200",
        "Owls,B,,150,a140,200,200",
        "Owls,C,,150,a140,200,200",
        "Foxes,D,,150,150,150,150",
        "Foxes,E,,150,150,150,150",
        "Foxes,F,,150,150,150,150",
    ]);
    assert_eq!(
        [club.figure("teams", "Owls", "pins"), club.figure("teams", "Owls", "won")],
        [1200, 2]
    );
    assert_eq!(club.figure("bowlers", "A", "games"), 3);
}

#[test]
fn a_substitute_between_games_finishes_the_match_and_groups_have_their_own_basis_and_highs() {
    let club = Club::new("--handicap 100/200 --group-handicap Women=50/220");
    club.take(&["Owls,A,,150,180,,", "Owls,Sub,,100,,170,160", "Foxes,D,Women,0,200,200,200"]);
    let result = &club.ask("standings")["matches"][0];
    assert_eq!(result["state"], "finished");
    assert_eq!(
        [&result["teams"][0]["games"], &result["teams"][1]["games"]],
        [&json!([230, 270, 260]), &json!([210, 210, 210])]
    );
    let sheet = club.must("standings");
    let line = |label| sheet.lines().find(|line| line.starts_with(label)).unwrap();
    assert!(
        line("Team game with hcp").contains("270 Owls") && line("Women: game ").contains("200 D")
    );
}

#[test]
fn every_tie_is_among_the_highs() {
    let club = Club::new("");
    club.take(&[
        "Owls,A,,,277,99,99",
        "Owls,B,,,277,99,99",
        "Foxes,C,,,277,99,99",
        "Foxes,D,,,277,99,99",
    ]);
    assert_eq!(club.must("standings").matches("277 D").count(), 2);
}

#[test]
fn a_schedule_that_cannot_be_right_is_refused_with_its_row_and_changes_nothing() {
    let club = Club::new("");
    let read = |text: &str| {
        fs::write(club.0.path().join("own.csv"), text.replace('|', "\n").replace('@', "2026-09-"))
            .unwrap();
        club.run("season schedule League --file own.csv")
    };
    let start = "Week,Date,Lanes,Team,Opponent|1,@08,1-2,Owls,Foxes";
    for (rest, reason) in [
        ("|1,@08,3-4,Hares,Owls", "row 3: Owls bowls twice in week 1"),
        ("|1,@08,1-2,Hares,Bears", "row 3: lane 1 has two matches"),
        ("|2,@01,1-2,Foxes,Owls", "row 3: week 2 does not come after week 1"),
        ("|2,@15,1-2,Foxes,Owls|3,@22,1-2,Owlz,Foxes", "row 4: the season has no team Owlz"),
        (",late", "a schedule has no column 6"),
    ] {
        let refusal = String::from_utf8(read(&format!("{start}{rest}")).stderr).unwrap();
        assert!(refusal.contains(reason), "{refusal}");
        assert_eq!(club.must("season list"), "League: 0 teams, 0 matches\n");
    }
    assert!(read(&format!("{start}|1,@08,4-Mar,Hares,Bye|2,@15,,Position round")).status.success());
    let weeks = club.ask("season schedule");
    assert_eq!(
        weeks[0]["matches"][1],
        json!({"lanes": "3-4", "teams": ["Hares", null], "state": "scheduled", "date": "2026-09-08"})
    );
    assert_eq!(weeks[1]["position_round"], true);
}

#[test]
fn the_site_keeps_names_as_text_and_every_link_whole_and_replaces_only_its_own() {
    let club = Club::new("");
    club.take(&["<b>Owls,../A,,150,180,181,182", "Foxes,D,,150,200,200,200"]);
    club.must("season site League site");
    club.must("rename bowler D Dee");
    club.must("season site League site");
    let site = club.0.path().join("site");
    let pages: Vec<_> = fs::read_dir(&site)
        .unwrap()
        .map(|own| fs::read_to_string(own.unwrap().path()).unwrap())
        .collect();
    assert_eq!(pages.len(), 3 + 1 + 2 + 2);
    for page in &pages {
        assert!(!page.contains("<b>Owls") && !page.contains("<script"));
        let mut links =
            page.split("href=\"").skip(1).filter_map(|rest| rest.split(['"', '#']).next());
        assert!(links.all(|link| site.join(Path::new(link)).is_file()));
    }
    fs::write(site.join("index.html"), "mine").unwrap();
    assert!(!club.run("season site League site").status.success());
    assert_eq!(fs::read_to_string(site.join("index.html")).unwrap(), "mine");
}

#[test]
fn final_averages_go_to_a_file_and_into_next_year() {
    let club = Club::new("");
    club.take(&["Owls,A,,150,180,181,184", "Foxes,D,,160,a150,a150,a150"]);
    club.must("season averages --output final.csv");
    let file = fs::read_to_string(club.0.path().join("final.csv")).unwrap();
    assert_eq!(
        file,
        "Bowler,Team,Group,Average,Pins,Games,High game,High series\nA,Owls,,181,545,3,184,545\n"
    );
    club.must("season next League Next");
    let bowlers = &club.ask("standings Next")["bowlers"];
    assert_eq!([&bowlers[0]["average"], &bowlers[1]["average"]], [181, 160]);
}

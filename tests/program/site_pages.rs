//! What a league's site and printed sheets say, through the commands.

use std::{fs, process::Command};

const HEADER: &str = "Week,Date,Lanes,Team,Bowler,Game 1,Game 2,Game 3\n";

/// A scheduled league of three teams. One bowler has the name of another team.
struct League(tempfile::TempDir);

impl League {
    fn new() -> League {
        let league = League(tempfile::tempdir().unwrap());
        league.run("season new League --handicap 100/200 --lineup 2 --bowler-points 1/1");
        league.run("season team League Owls Ada=5400/30 Foxes=150");
        league.run("season team League Foxes Cy=160 Di=170");
        league.run("season team League Bats Ed=140 Flo=150");
        let schedule = "Week,Date,Lanes,Team,Opponent\n1,2026-09-08,1-2,Owls,Foxes\n\
            1,2026-09-08,3-4,Bats,Bye\n2,2026-09-15,1-2,Foxes,Bye\n2,2026-09-15,3-4,Bats,Owls\n";
        fs::write(league.0.path().join("schedule.csv"), schedule).unwrap();
        league.run("season schedule League --file schedule.csv");
        league
    }

    fn after_week_one() -> League {
        let league = League::new();
        let rows = [
            "1-2,Owls,Ada,200,100,200",
            "1-2,Owls,Foxes,250,100,150",
            "1-2,Foxes,Cy,160,160,160",
            "1-2,Foxes,Di,a160,a160,a160",
            "3-4,Bats,Ed,140,100,140",
            "3-4,Bats,Flo,150,100,150",
        ];
        let rows = rows.map(|row| format!("1,2026-09-08,{row}\n")).concat();
        fs::write(league.0.path().join("week.csv"), format!("{HEADER}{rows}")).unwrap();
        league.run("import week.csv --season League");
        league
    }

    fn run(&self, words: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pindeck"));
        command.current_dir(&self.0).args(["--saves", "saves"]).args(words.split_whitespace());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Writes the site, and returns the page that has this title and a file whose name starts so.
    fn page(&self, file_start: &str, title: &str) -> String {
        self.run("season site League site");
        for file in fs::read_dir(self.0.path().join("site")).unwrap().map(Result::unwrap) {
            let page = fs::read_to_string(file.path()).unwrap();
            let is_named_so = file.file_name().to_string_lossy().starts_with(file_start);
            if is_named_so && page.contains(&format!("<h1>{title}</h1>")) {
                return page;
            }
        }
        panic!("the site has no page for {title}")
    }
}

#[track_caller]
fn assert_says(page: &str, phrase: &str) {
    let (_, body) = page.split_once("</head>").unwrap();
    let pieces = body.split('<').filter_map(|piece| piece.split_once('>')).map(|(_, text)| text);
    let text = pieces.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    assert!(text.contains(phrase), "{text}");
}

#[test]
fn the_front_page_leads_with_the_next_week_by_name() {
    let opening = League::new().page("index", "League");
    assert_says(&opening, "Before opening night Next: Week 1 · Tue 8 Sep");
    assert_says(&opening, "1-2 Owls v Foxes 3-4 Bats v Bye");
    let later = League::after_week_one().page("index", "League");
    assert_says(&later, "After week 1 Next: Week 2 · Tue 15 Sep");
}

#[test]
fn a_team_leads_with_its_next_match_and_a_bowler_with_their_average() {
    let league = League::after_week_one();
    let owls = league.page("team", "Owls");
    assert_says(&owls, "Next match v Bats Week 2 · Tue 15 Sep · Lanes 3-4 Last result Won");
    let ada = league.page("bowler", "Ada");
    assert_says(&ada, "Ada Owls Average 178 Handicap 22");
    assert_says(&ada, "5400 pins in 30 games carried over");
    assert_says(&ada, "Week 1 · Tue 8 Sep");
}

#[test]
fn a_match_shows_its_handicap_its_points_and_the_reasons_for_odd_scores() {
    let week = League::after_week_one().page("league-week", "Week 1");
    assert_says(&week, "Handicap 70 70 70 210 Total 520 270 420 1210 Points 1 0 1 1");
    assert_says(&week, "a: absent, and scores their average less 10.");
    assert_says(&week, "Score to beat 270 270 270 810 Points 1 0 1 0");
    assert!(!week.contains("Vacant"));
}

#[test]
fn a_bowler_with_the_name_of_a_team_links_to_their_own_page() {
    let front = League::after_week_one().page("index", "League");
    let file_of_first_high = |list: &str| {
        let (_, scores) = front.split_once(&format!("<h3>{list}</h3>")).unwrap();
        scores.split_once("href=\"").unwrap().1
    };
    assert_says(&front, "Game Foxes 250");
    assert!(file_of_first_high("Game").starts_with("bowler-"));
    assert!(file_of_first_high("Team game").starts_with("team-"));
}

#[test]
fn the_blank_recap_of_a_bye_has_the_score_to_beat() {
    let recaps = League::new().run("season recaps");
    assert_says(&recaps, "Score to beat: 270 a game");
    assert_eq!(recaps.matches("Captain's signature").count(), 3);
}

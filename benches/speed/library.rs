//! Folders of generated series, laid out as the program saves them.

use std::{fs, process::Command};

use jiff::{Span, Timestamp, civil::date};
use tempfile::TempDir;

use crate::season::{Form, Generator};

const HOME: [&str; 5] = ["Bowler 1", "Bowler 2", "Bowler 3", "Bowler 4", "Bowler 5"];
const AWAY: [&str; 5] = ["Bowler 6", "Bowler 7", "Bowler 8", "Bowler 9", "Bowler 10"];

pub struct Library(TempDir);

fn series(generator: &mut Generator, number: usize, bowlers: usize) -> String {
    let day = date(1970, 1, 1) + Span::new().days(number as i64);
    let mut details = vec![
        format!("id: \"n{number:09}\""),
        format!("created: \"{day}T19:00:00.123456789Z\""),
        format!("date: \"{day}\""),
        "event: \"Generated league\"".into(),
        "lanes: [7, 8]".into(),
    ];
    if bowlers == 1 {
        return generator
            .series(&details, &[("", &HOME[..1])], |_| Form { strikes: 0.4, ..Form::default() });
    }
    let league = "league: (\n    games: 3,\n    handicap: (\n      percent: 90,\n      basis: 220,\n    ),\n    \
                  absent_penalty: 10,\n    vacant_score: 120,\n    game_points: 1,\n    total_points: 1,\n  )";
    let averages = HOME
        .iter()
        .chain(&AWAY)
        .map(|name| format!("    (bowler: {name:?}, earlier: (pins: 5400, games: 30)),\n"));
    details.extend([league.into(), format!("averages: [\n{}  ]", averages.collect::<String>())]);
    generator.series(&details, &[("Home", &HOME), ("Away", &AWAY)], |_| Form {
        strikes: 0.4,
        ..Form::default()
    })
}

impl Library {
    /// Series of three games, for one bowler or for ten.
    pub fn of(count: usize, bowlers: usize) -> Library {
        // Beside the build, since the system's temporary folder may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut generator = Generator::new(1);
        for number in 1..=count {
            let text = series(&mut generator, number, bowlers);
            fs::write(folder.path().join(format!("{number}.ron")), text).unwrap();
        }
        Library(folder)
    }

    /// A season of 24 teams of five over 36 weeks, of totals, as `import --season` saves it.
    pub fn of_a_season(program: &str) -> Library {
        let library = Library::of(0, 1);
        let mut rng = fastrand::Rng::with_seed(1);
        let mut rows = String::from("Week,Date,Lanes,Team,Bowler,Entering,Game 1,Game 2,Game 3\n");
        for (week, lane) in (1..=36).flat_map(|week| (0..24).map(move |lane| (week, lane))) {
            let day = date(2026, 9, 1) + Span::new().weeks(week);
            let team = (lane * 5 + week) % 24;
            for bowler in 5 * team..5 * team + 5 {
                let [a, b, c] = [(); 3].map(|()| rng.u16(120..240));
                rows += &format!(
                    "{week},{day},{},Team {team},Bowler {bowler},180,{a},{b},{c}\n",
                    lane + 1
                );
            }
        }
        let file = format!("{}/season.csv", library.path());
        fs::write(&file, rows).unwrap();
        for command in [
            &["season", "new", "League", "--handicap", "90/220"][..],
            &["import", &file, "--season", "League"],
        ] {
            assert!(
                Command::new(program)
                    .args(["--saves", library.path()])
                    .args(command)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
        }
        fs::remove_file(file).unwrap();
        library
    }

    /// Adds a match to resume, in the eighth frame of its last game.
    pub fn with_a_night_under_way(self) -> Library {
        let whole = series(&mut Generator::new(2), 0, 10);
        let mut games = 0;
        let cut = |line: &str| {
            let Some((indent, game)) = line.split_once("(line: \"") else {
                return line.to_string();
            };
            games += 1;
            let frames: Vec<_> = game.split(' ').take(7).collect();
            if games % 3 == 0 {
                format!("{indent}(line: \"{}\"),", frames.join(" "))
            } else {
                line.into()
            }
        };
        fs::write(self.night(), whole.lines().map(cut).collect::<Vec<_>>().join("\n")).unwrap();
        let pointer = format!("(file: \"night.ron\", scored: \"{}\")", Timestamp::now());
        fs::write(self.0.path().join(".last-scored"), pointer).unwrap();
        self
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    pub fn night(&self) -> String {
        format!("{}/night.ron", self.path())
    }
}

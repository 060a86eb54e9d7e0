//! Files in the repository that are made by code.

use crate::support::{
    assert_generated,
    season::{Form, Generator},
};

#[test]
fn the_example_season_is_what_the_generator_makes() {
    let mut generator = Generator::new(7);
    for week in 1..=24 {
        let date = jiff::civil::date(2025, 9, 30) + jiff::Span::new().weeks(week - 1);
        let mut details = vec![
            format!("id: \"example{week}\""),
            format!("date: \"{date}\""),
            format!("event: \"Example {}\"", if week % 4 == 0 { "trios" } else { "practice" }),
            format!("pattern: \"{}\"", if week % 3 == 0 { "Sport" } else { "House" }),
            format!("lanes: [{}, {}]", 2 * (week % 8) + 1, 2 * (week % 8) + 2),
            "note: \"Generated games\"".into(),
        ];
        let teams: &[(&str, &[&str])] = if week % 4 == 0 {
            details.push("league: (games: 3, handicap: (percent: 90, basis: 220))".into());
            &[
                ("Home", &["Example A", "Example B", "Example C"]),
                ("Away", &["Example D", "Example E", "Example F"]),
            ]
        } else {
            &[("", &["Example A"])]
        };
        // Example A learns to strike halfway through, does better with Red, and misses ten pins.
        let (ball, suits) = if week % 2 == 1 { ("Red", 0.09) } else { ("Blue", -0.09) };
        let form = |bowler: &str| match bowler {
            "Example A" => Form {
                strikes: suits + if week > 12 { 0.54 } else { 0.3 },
                misses: [0.2, 0.5],
                ball: Some(ball),
            },
            "Example B" | "Example D" => Form { strikes: 0.52, ..Form::default() },
            _ => Form { strikes: 0.3, ..Form::default() },
        };
        let series = generator.series(&details, teams, form);
        assert_generated(&format!("saves/examples/week-{week}.ron"), &series);
    }
}

//! Files in the repository that are made by code.

use crate::support::{assert_generated, season::Generator};

#[test]
fn the_example_season_is_what_the_generator_makes() {
    let mut generator = Generator::new(7);
    for week in 1..=8 {
        let date = jiff::civil::date(2026, 1, 6) + jiff::Span::new().weeks(week - 1);
        let mut details = vec![
            format!("id: \"example{week}\""),
            format!("date: \"{date}\""),
            format!("event: \"Example {}\"", if week % 4 == 0 { "doubles" } else { "practice" }),
            format!("pattern: \"{}\"", if week % 3 == 0 { "Sport" } else { "House" }),
            format!("lanes: [{}, {}]", 2 * week - 1, 2 * week),
            "note: \"Generated games\"".into(),
        ];
        let teams: &[(&str, &[&str])] = if week % 4 == 0 {
            details.push("league: (games: 3, handicap: (percent: 90, basis: 220))".into());
            &[("Home", &["Example A", "Example B"]), ("Away", &["Example C", "Example D"])]
        } else {
            &[("", &["Example A"])]
        };
        let series = generator.series(&details, teams, 0.3 + 0.025 * f64::from(week));
        assert_generated(&format!("saves/examples/week-{week}.ron"), &series);
    }
}

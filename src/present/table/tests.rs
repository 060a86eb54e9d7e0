//! One table, as text, CSV and HTML.

use maud::Render;

use super::*;
use crate::{present::export::write_sections, series::Points, stats::Rate};

struct TeamRow {
    name: &'static str,
    handicap: Option<i32>,
    points: f64,
    spares: Rate,
}

fn teams_table() -> Table {
    let teams = [
        TeamRow {
            name: "田中",
            handicap: Some(-12),
            points: 2.5,
            spares: Rate { made: 5, chances: 7 },
        },
        TeamRow {
            name: "<b>&",
            handicap: None,
            points: 10.0,
            spares: Rate { made: 30, chances: 40 },
        },
    ];
    Table::of(&teams)
        .text_column("Team", |team| team.name)
        .figure_column("Hcp", |team| team.handicap)
        .figure_column("Unwanted", |_| 0)
        .only_if(false)
        .figure_column("Won", |team| Points::try_from(team.points).unwrap())
        .only_if(true)
        .figure_column("Made", |team| team.spares)
        .build()
}

fn to_csv(table: Table) -> String {
    let mut out = Vec::new();
    write_sections(&mut out, &[TitledTable { title: "Title".into(), table }]).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn plain_lines_set_text_to_the_left_and_figures_to_the_right() {
    let lines = ["Team  Hcp  Won  Made", "田中  -12  2.5  71%*", "<b>&    –   10   75%"];
    assert_eq!(teams_table().lines(), lines);
}

#[test]
fn blank_headings_take_no_line_and_long_text_is_cut() {
    let table = Table::of(&["a".repeat(70)]).text_column("", |text| text).build();
    assert_eq!(table.lines(), ["a".repeat(63) + "…"]);
}

#[test]
fn csv_has_figures_as_bare_numbers() {
    let expected = "\u{feff}Title\nTeam,Hcp,Won,Made\n田中,-12,2.5,71%\n<b>&,,10,75%\n,\n";
    assert_eq!(to_csv(teams_table()), expected);
}

#[test]
fn csv_keeps_text_as_text_however_it_is_aligned() {
    let names = ["=1+1", "7-10", "007", "Ann"];
    let table =
        Table::of(&names).text_column("", |name| name).figure_column("", |&name| name).build();
    assert_eq!(to_csv(table), "Title\n'=1+1,'=1+1\n'7-10,'7-10\n'007,'007\nAnn,Ann\n,\n");
}

#[test]
fn html_is_escaped() {
    let row = r#"<tr><td class="words">&lt;b&gt;&amp;</td><td class="">–</td>"#;
    let html = teams_table().render().into_string();
    assert!(html.contains(row), "{html}");
}

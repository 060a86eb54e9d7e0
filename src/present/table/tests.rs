use maud::Render;

use super::*;
use crate::{present::export::write_sections, series::Points, stats::Rate};

fn sample() -> Table {
    let teams = [("田中", Some(-12), 2.5, 5, 7), ("<b>&", None, 10.0, 30, 40)];
    Table::of(&teams)
        .words("Team", |team| team.0)
        .figures("Hcp", |team| team.1)
        .figures("Unwanted", |_| 0)
        .only_if(false)
        .figures("Won", |team| Points::try_from(team.2).unwrap())
        .only_if(true)
        .figures("Made", |&(.., made, chances)| Rate { made, chances })
        .build()
}

fn csv(table: Table) -> String {
    let mut out = Vec::new();
    write_sections(&mut out, &[Section { title: "Title".into(), table }]).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn text_sets_words_to_the_left_and_figures_to_the_right() {
    let lines = ["Team  Hcp  Won  Made", "田中  -12  2.5  71%*", "<b>&    –   10   75%"];
    assert_eq!(sample().lines(), lines);
}

#[test]
fn blank_headings_take_no_line_and_long_words_are_cut() {
    let table = Table::of(&["a".repeat(70)]).words("", |words| words).build();
    assert_eq!(table.lines(), ["a".repeat(63) + "…"]);
}

#[test]
fn csv_has_figures_as_bare_numbers() {
    let expected = "\u{feff}Title\nTeam,Hcp,Won,Made\n田中,-12,2.5,71%\n<b>&,,10,75%\n,\n";
    assert_eq!(csv(sample()), expected);
}

#[test]
fn csv_keeps_text_as_text_however_it_is_aligned() {
    let names = ["=1+1", "7-10", "007", "Ann"];
    let table = Table::of(&names).words("", |name| name).figures("", |&name| name).build();
    assert_eq!(csv(table), "Title\n'=1+1,'=1+1\n'7-10,'7-10\n'007,'007\nAnn,Ann\n,\n");
}

#[test]
fn html_is_escaped() {
    let row = r#"<tr><td class="words">&lt;b&gt;&amp;</td><td class="">–</td>"#;
    let html = sample().render().into_string();
    assert!(html.contains(row), "{html}");
}

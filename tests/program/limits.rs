//! Past a limit there is a short refusal that names it, and nothing is written.

use crate::support::Saves;

#[test]
fn a_file_past_a_limit_is_refused_whole() {
    let letters = |count| "n".repeat(count);
    for (file, refusal) in [
        (format!("Bowler,Score\n{},100\n,101", letters(201)), "200 letters in a name"),
        (
            format!("Bowler,Score,Notes\nA,100,{}", letters(10_001)),
            "row 2 is over the limit of 10,000 letters",
        ),
        (
            format!("Bowler,Score\nA,100{}", ",".repeat(100_000)),
            "line 2 is over the limit of 100,000 bytes",
        ),
        (format!("Bowler,Score\nA,100{}", ",1".repeat(2_000)), "2,000 columns"),
        (format!("{}: X X X", letters(201)), "200 letters in a name"),
    ] {
        let saves = Saves::new();
        let printed = saves.run(&["import", &saves.file("big.csv", file)]);
        assert!(printed.status == 1 && printed.err.contains(refusal), "{}", printed.err);
        assert!(printed.err.len() < 400 && saves.series_files().is_empty());
    }
}

#[test]
fn a_line_or_a_name_past_its_limit_ends_the_command() {
    let printed = Saves::new().pipe(&["score", "-"], &"X".repeat(100_001));
    assert!(printed.status == 1 && printed.err.contains("line 1 is over the limit"));
    assert_eq!(Saves::new().run(&["play", &"n".repeat(201)]).status, 2);
}

#[test]
fn a_small_save_cannot_stand_for_a_huge_series() {
    let saves = Saves::new();
    let (games, others) = ("(total: 1),".repeat(100), r#"(bowler: "B"),"#.repeat(100));
    let lineup = format!(r#"(bowler: "A", games: [{games}]), {others}"#);
    saves.file("saves/a.ron", format!(r#"(version: 2, id: "a", teams: [(lineup: [{lineup}])])"#));
    assert!(saves.run(&["list"]).err.contains("5,000 games in a series"));
}

//! Plain text, with a game on each line.

use super::read;

#[test]
fn plain_text_has_a_game_a_line_perhaps_after_a_date() {
    let text = "My scores\n\n2026-03-17 X 9/ 81\nMarch 18, 2026: 10 7 3 9 0\n19.03.2026\n-8 X = 8\nX 75\n181\n1/2/26 X";
    let (games, remarks) = read(text);
    assert_eq!(
        games,
        ["2026-03-17 Me 1: X 9/ 81", "2026-03-18 Me 1: X 7/ 9-", "2026-03-19 Me 1: -8 X"]
    );
    assert_eq!(
        remarks,
        [
            "line 1: passed over: not a game",
            "line 7: skipped: frame 2: 7 then 5 is more than ten pins",
            "line 8: skipped: 181 could be totals or throws: totals need a header, such as Date,Bowler,Score",
            "line 9: skipped: 1/2/26 could be a date or throws: write the year in full",
        ]
    );
}

#[test]
fn names_headings_totals_and_comments_around_a_game_are_understood() {
    let game = "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-";
    let (games, remarks) = read(format!(
        "2026-03-17 Tuesday league\nBob: {game}\nGame 2: {game} 90\n\
         Practice, 18 March 2026\n{game} # dry lanes\n{game} 91\n{game} dry lanes\n181, 203, 161\n81 72 90"
    ));
    assert_eq!(games, ["17 Bob", "17 Me", "18 Me"].map(|who| format!("2026-03-{who} 1: {game}")));
    let causes =
        ["the file says 91", "'d' is not a throw", "totals need a header", "totals need a header"];
    assert_eq!(remarks.len(), causes.len());
    for (remark, cause) in remarks.iter().zip(causes) {
        assert!(remark.contains("skipped") && remark.contains(cause), "{remark}");
    }
}

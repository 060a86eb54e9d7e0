//! What a scoresheet says, on games whose figures are worked out in the comments.

use std::num::NonZeroU8;

use super::*;
use crate::{
    rules::{Ball, Mark},
    series::{Book, Edit, GameNumber, Series, Stakes, Totals, fixtures::*},
    text::{Charset, join},
};

const MIXED: &str = "X 7/ 9- X -8 8/ F6 X X X81";
const NINE_STRIKES: &str = "X X X X X X X X X";

fn row(line: &str) -> ScoresheetRow {
    ScoresheetRow::from_game(&line.parse().unwrap())
}

fn cells(row: ScoresheetRow) -> [FrameCell; 10] {
    let RowBody::Frames(cells) = row.body else { panic!("the row has no frames") };
    cells
}

/// Returns each frame's boxes, with a dot for an empty one.
fn marks(line: &str, charset: Charset) -> [String; 10] {
    let drawn =
        |(_, mark): (Ball, Option<Mark>)| mark.map_or(".".into(), |mark| mark_glyph(mark, charset));
    cells(row(line)).map(|cell| cell.boxes().into_iter().map(drawn).collect())
}

fn first_games(count: usize) -> Vec<GameNumber> {
    (0..count).map(GameNumber::from_index).collect()
}

/// Returns each row's label and cells, with a star on a winner.
fn scores(results: &ResultsTable) -> Vec<String> {
    let rows = results.rows.iter().map(|row| {
        let cells =
            row.cells.iter().map(|cell| cell.text.clone() + if cell.wins { "*" } else { "" });
        format!("{}: {}", row.label, join(cells, "|"))
    });
    rows.collect()
}

/// Two games at 90% of 220. Us get 18 + 63 = 81 a game, and Them 36 + 54 = 90.
fn league_match(us: [&str; 2], them: [&str; 2]) -> Series {
    let mut series = on(17, vec![team("Us", &us), team("Them", &them)]);
    series.league_mut().games = NonZeroU8::new(2);
    series.league_mut().handicap = "90/220".parse().ok();
    let averages = [("Ann", "200"), ("Bo", "150"), ("Cy", "180"), ("Di", "160")];
    series.with_books(
        averages.map(|(bowler, average)| {
            (name(bowler), Book::default().with_typed(average.parse().ok()))
        }),
    )
}

/// Bo's absence is worth 140. Game 1 is 421 to 410, and game 2 is 391 to 430.
fn finished_match() -> Series {
    league_match(["Ann: =200 | =150", "Bo: absent | =160"], ["Cy: =180 | =190", "Di: =140 | =150"])
}

#[test]
fn marks_are_written_as_on_paper() {
    let expected = [".X", "7/", "9-", ".X", "-8", "8/", "F6", ".X", ".X", "X81"];
    assert_eq!(marks(MIXED, Charset::Unicode), expected);
    assert_eq!(marks("7", Charset::Unicode)[..2], ["7.", ".."]);
}

#[test]
fn both_boxes_of_a_strike_stand_for_the_first_ball() {
    let cells = cells(row("X 7/"));
    let balls =
        |index: usize| cells[index].boxes().iter().map(|&(ball, _)| ball).collect::<Vec<_>>();
    assert_eq!([balls(0), balls(1)], [[Ball::First, Ball::First], [Ball::First, Ball::Second]]);
}

#[test]
fn a_split_is_circled_and_a_washout_is_not() {
    let line = "[7-10]1 [1-2-4-10]/ [6-10]/ [4-6-7-10]2";
    assert_eq!(marks(line, Charset::Unicode)[..4], ["⑧1", "w6/", "8/", "⑥2"]);
    assert_eq!(marks(line, Charset::Ascii)[..4], ["s81", "w6/", "8/", "s62"]);
}

#[test]
fn a_frames_leave_comes_with_what_still_stood() {
    let leaves = cells(row("[7-10][7] [10]/ X 81 X X X X X X[4-6][6]"))
        .map(|cell| cell.leave().map(|(left, stood)| (left.to_string(), stood.iter().count())));
    let leave = |pins: &str, stood| Some((pins.to_string(), stood));
    assert_eq!(leaves[..4], [leave("7-10", 1), leave("10", 0), None, None]);
    assert_eq!(leaves[9], leave("4-6", 1));
}

#[test]
fn the_tenth_frame_has_three_boxes_filled_from_the_left() {
    // Seven frames make 210. The eighth and ninth take their bonuses from the tenth.
    for (tenth, boxes, total) in [
        ("XXX", "XXX", Some(300)),
        ("X7/", "X7/", Some(210 + 30 + 27 + 20)),
        ("9/X", "9/X", Some(210 + 29 + 20 + 20)),
        ("XX[7-10]", "XX⑧", Some(210 + 30 + 30 + 28)),
        ("81", "81.", Some(210 + 28 + 19 + 9)),
        ("X", "X..", None),
    ] {
        let line = format!("{NINE_STRIKES} {tenth}");
        assert_eq!(marks(&line, Charset::Unicode)[9], boxes);
        assert_eq!(cells(row(&line))[9].total, total, "{tenth}");
    }
}

#[test]
fn totals_run_on_and_wait_for_their_bonus_throws() {
    let totals = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167].map(Some);
    assert_eq!(cells(row(MIXED)).map(|cell| cell.total), totals);
    let so_far = cells(row("9- X X")).map(|cell| (cell.total, cell.bonus_throws_due));
    assert_eq!(so_far[..4], [(Some(9), 0), (None, 1), (None, 2), (None, 0)]);
    assert_eq!(
        row("9- X X").totals,
        Totals { scratch: 39, handicap: 0, max: 279, unfinished_games: 1 }
    );
}

#[test]
fn a_sum_shows_its_handicap() {
    let sums = [0, 105, -12].map(|handicap| {
        format_totals(Totals { scratch: 612, handicap, max: 612, unfinished_games: 0 })
    });
    assert_eq!(sums, ["612", "612 + 105 = 717", "612 - 12 = 600"]);
}

#[test]
fn a_game_without_frames_has_a_banner() {
    let banner = |series: &Series, slot| match ScoresheetRow::of(series, seat(0, slot, 0)) {
        ScoresheetRow { body: RowBody::Banner(text), totals, .. } => (text, totals.scratch),
        _ => panic!("the row has frames"),
    };
    let friends = open_play(&["Ann: =181", "Bo: vacant", "Cy: absent"]);
    assert_eq!(banner(&friends, 0), ("total only", 181));
    assert_eq!(banner(&friends, 1), ("vacant", 120));
    assert_eq!(banner(&friends, 2).0, "absent, with no average");
    assert_eq!(banner(&finished_match(), 1), ("absent", 140));
}

#[test]
fn each_frame_after_going_home_is_a_tenth_of_the_absent_score() {
    let mut series = league_match(["Ann: 9- 9-", "Bo: 9- 9-"], ["Cy", "Di"]);
    let bo = seat(0, 1, 0);
    series.apply(Edit::GoHome(bo)).unwrap();
    let frames = cells(ScoresheetRow::of(&series, bo)).map(|cell| (cell.total, cell.missed));
    assert_eq!(frames[1..3], [(Some(18), false), (Some(18 + 14), true)]);
    assert_eq!(frames[9], (Some(18 + 8 * 14), true));
    assert_eq!(remarks(&series, bo), ["left"]);
}

#[test]
fn the_grid_puts_totals_under_marks() {
    let series = open_play(&[&format!("Ann: {MIXED}"), "Bo: s81 X X"]);
    let rows = [0, 1].map(|slot| ScoresheetRow::of(&series, seat(0, slot, 0)));
    let expected = "\
+-----+--1--+--2--+--3--+--4--+--5--+--6--+--7--+--8--+--9--+--10---+
| Ann |   X | 7 / | 9 - |   X | - 8 | 8 / | F 6 |   X |   X | X 8 1 |
|     |  20 |  39 |  48 |  66 |  74 |  84 |  90 | 120 | 148 |   167 |
+-----+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+
| Bo  |s8 1 |   X |   X |     |     |     |     |     |     |       |
|     |   9 |   + |  ++ |     |     |     |     |     |     |       | max 279
+-----+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+
";
    assert_eq!(text_grid(&rows, Charset::Ascii), expected);
}

#[test]
fn a_matchs_recap_has_each_game_the_points_and_the_scores() {
    let expected = [
        "2026-03-17",
        "Game 1: 421-410, Us by 11",
        "Game 2: 391-430, Them by 39",
        "Total pins: 812-840, Them by 28",
        "Points: Us 1, Them 2",
        "It was close.",
        "",
        "         Game 1  Game 2   Total  Points",
        "Ann         200     150     350",
        "Bo         a140     160     300",
        "Handicap     81      81     162",
        "Us          421*    391     812       1",
        "",
        "Cy          180     190     370",
        "Di          140     150     290",
        "Handicap     90      90     180",
        "Them        410     430*    840*      2",
        "",
        "High game: 200 by Ann",
    ];
    assert_eq!(recap(&finished_match(), None, Some("It was close.".into())), expected);
}

#[test]
fn one_games_recap_leaves_out_the_others() {
    let lines = recap(&finished_match(), Some(GameNumber::from_index(1)), None);
    assert_eq!(lines[..2], ["2026-03-17 · game 2", "Game 2: 391-430, Them by 39"]);
    assert_eq!(lines.last().unwrap(), "High game: 190 by Cy");
}

#[test]
fn an_unfinished_match_has_a_leader_but_no_winner() {
    // 200 + 30 + 81, against 100 + 100 + 90.
    let series = league_match(["Ann: =200", "Bo: X X"], ["Cy: =100", "Di: =100"]);
    let lines = recap(&series, None, None);
    assert_eq!(lines[1..3], ["Game 1: 311-290, Us up 21", "Points so far: Us 0, Them 0"]);
    assert_eq!(describe_winner(&series, GameNumber::from_index(0)), None);
    assert_eq!(
        scores(&ResultsTable::of_teams(&series, &first_games(1))),
        ["Us: 311+|0", "Them: 290|0"]
    );
    assert_eq!(scores_in_brief(&series), "Us 311 v Them 290 (unfinished)");
}

#[test]
fn a_recap_points_out_a_missing_throw() {
    let lines = recap(&open_play(&["Ann: X 7? 9-"]), None, None);
    assert_eq!(lines[1], "Ann's frame 2 is missing a throw");
}

#[test]
fn among_friends_the_highest_finished_score_wins() {
    let series = open_play(&["Ann: =180 | =150 | =200", "Bo: =95 | =150 | X X"]);
    let results = ResultsTable::of_bowlers(&series, &first_games(3));
    assert_eq!(results.headings, ["Game 1", "Game 2", "Game 3", "Total"]);
    assert_eq!(scores(&results), ["Ann: 180*|150*|200|530", "Bo: 95|150*|30+|275+"]);
    let winners = [0, 1, 2]
        .map(|game| describe_winner(&series, GameNumber::from_index(game)).unwrap_or_default());
    assert_eq!(winners, ["Ann wins game 1 by 85", "Game 2 is tied", ""]);
    assert_eq!(scores_in_brief(&series), "Ann 180 150 200 = 530, Bo 95 150 30+ = 275");
}

#[test]
fn a_bowler_alone_wins_nothing() {
    let series = open_play(&["Ann: =180"]);
    assert_eq!(scores(&ResultsTable::of_bowlers(&series, &first_games(1))), ["Ann: 180"]);
    assert_eq!(describe_winner(&series, GameNumber::from_index(0)), None);
}

#[test]
fn bowlers_who_play_for_points_win_their_own_columns() {
    let mut series = finished_match();
    series.league_mut().bowler_points = Stakes { game: 1, series: 1 };
    // With handicap Ann has 218, 168 and 386, against Cy's 216, 226 and 442.
    let rows = scores(&ResultsTable::of_bowlers(&series, &first_games(2)));
    assert_eq!([&rows[0], &rows[4]], ["Ann: 200*|150|350|1", "Cy: 180|190*|370*|2"]);
}

//! Lanetalk's pages. The tests write their own, with the markup of a real one.

use proptest::prelude::*;

use super::{TestLibrary, options, refusal};
use crate::{
    import::{self, ImportOptions, Refusal},
    rules::{Frame, FrameNumber, Game, Mark, Pin, Pins, Shot},
    series::fixtures::name,
};

/// A real page repeats its styles, with their class names, in every frame.
const STYLE: &str = "<style>.frame > .score, .fullGames-pin-white, .triangle { top: 0 }</style>";
const SCRIPT: &str = "<script>if (a <b) write('<div class=\"frame\"></div>')</script>";
const EVENING: &str = "11:58 PM on Monday, June 08, 2026";
const NINE_FRAMES: &str = "X [7]/ [3-10][10] X X [1-2-4]- -[5] [4-6]/ [10]-";

/// This is one frame as a page draws it. A test may spoil it before the page is written.
#[derive(Clone, Default)]
struct DrawnFrame {
    /// Each throw has its mark, and the pins that stood after it.
    throws: Vec<(String, Pins)>,
    total: Option<u16>,
}

fn draw_throw(shot: &Shot) -> (String, Pins) {
    let mark = match shot.mark() {
        Mark::Split(count) | Mark::Washout(count) => count.to_string(),
        mark => mark.to_string(),
    };
    (mark, shot.standing().unwrap())
}

fn draw_frame(frame: &Frame) -> DrawnFrame {
    DrawnFrame { throws: frame.shots().iter().map(draw_throw).collect(), total: frame.total() }
}

fn draw(line: &str) -> Vec<DrawnFrame> {
    line.parse::<Game>().unwrap().frames().iter().map(draw_frame).collect()
}

fn rack_html(ovals: Pins, whites: Pins) -> String {
    let mut html = format!("<div class=\"pins\"><div>{STYLE}");
    for row in [7..=10, 4..=6, 2..=3, 1..=1] {
        html += "<div class=\"fullGames-row\">";
        for pin in row.filter_map(Pin::new) {
            let mut class = "";
            if whites.contains(pin) {
                class = "fullGames-pin-white";
            } else if ovals.contains(pin) {
                class = "fullGames-pin-oval";
            }
            html += &format!("<div class=\"fullGames-pin  {class} \"></div>");
        }
        html += "</div>\n";
    }
    html + "</div></div>"
}

fn marks_html(throws: &[(String, Pins)]) -> String {
    let mut html = format!("<div class=\"throws\">{STYLE}<div>");
    for (mark, _) in throws {
        if mark == "/" {
            html += "<div class=\"triangle\"></div>";
        } else {
            html +=
                &format!("<div><span style=\"border: 2px solid red\">\n\t{mark}\n</span></div>");
        }
    }
    html + "</div></div>"
}

fn frame_html(number: FrameNumber, frame: &DrawnFrame) -> String {
    let mut body = String::new();
    let class = if number == FrameNumber::TENTH { "lastFrame" } else { "frame" };
    if number == FrameNumber::TENTH {
        for throw in frame.throws.chunks(1) {
            let (rack, mark) = (rack_html(Pins::NONE, throw[0].1), marks_html(throw));
            body += &format!("<div class=\"internal-frame\">{rack}{mark}</div>");
        }
    } else {
        let after_first = frame.throws.first().map_or(Pins::NONE, |throw| throw.1);
        let after_last = frame.throws.last().map_or(Pins::NONE, |throw| throw.1);
        body = rack_html(after_first, after_last) + &marks_html(&frame.throws);
    }
    let total = frame.total.map(|total| total.to_string()).unwrap_or_default();
    format!(
        "{STYLE}<div class=\"{class}\"><div class=\"box\"><span>{number}</span></div>{body}
        <div class=\"score\"><span>{total}</span></div></div>\n"
    )
}

fn page(games: &[Vec<DrawnFrame>]) -> String {
    let mut html = format!(
        "<!DOCTYPE html>\n<html><head><meta property=\"og:site_name\" content=\"Lanetalk\">{SCRIPT}</head>
        <body><div class=\"second-column\"><h2>{EVENING}</h2>
        <div class=\"user\"><img src=\"face.png\"><h1>ZO&Euml;-9</h1></div>
        <div class=\"bowling-center\"><h2 class=\"name\">Bowl &amp; Grill</h2></div></div>
        <h1 class=\"title-headlines\">Overview</h1><div class=\"container-games\">"
    );
    for (number, frames) in (1..).zip(games) {
        html += &format!("<div><span class=\"title-headlines\">Game {number}</span></div><div>");
        for (frame_number, frame) in FrameNumber::all().zip(frames) {
            html += &frame_html(frame_number, frame);
        }
        html += "</div>";
    }
    html + "</div></body>" + SCRIPT + "</html>"
}

fn without_a_bowler() -> ImportOptions {
    ImportOptions { bowler: None, ..options() }
}

/// Imports a page of one game. It returns the game's line, if one was kept, and the remarks.
fn read_game(frames: Vec<DrawnFrame>) -> (String, Vec<String>) {
    let mut library = TestLibrary::new();
    let report = library.import_with(page(&[frames]), without_a_bowler()).unwrap();
    (library.games().concat().replace("2026-06-08 ZOË-9 1: ", ""), report[1..].to_vec())
}

fn whole_game() -> Vec<DrawnFrame> {
    draw(&format!("{NINE_FRAMES} X[7]/"))
}

#[test]
fn a_page_gives_its_bowler_centre_and_games_as_one_series() {
    let html = page(&[whole_game(), draw("XXXXXXXXXXXX")]);
    let mut library = TestLibrary::new();
    for _ in 0..2 {
        library.import_with(&html, without_a_bowler()).unwrap();
    }
    let expected = [format!("1: {NINE_FRAMES} X[7]/"), "2: X X X X X X X X X XXX".into()];
    assert_eq!(library.games(), expected.map(|game| format!("2026-06-08 ZOË-9 {game}")));
    let centres: Vec<_> =
        library.stored.counted().map(|series| series.details().centre.clone()).collect();
    assert_eq!(centres, [Some(name("Bowl & Grill"))]);
}

#[test]
fn every_kind_of_tenth_frame_keeps_its_pins() {
    for tenth in [
        "[3-10][10]",
        "--",
        "[7]/X",
        "[7]/[4-6]",
        "-/-",
        "X[2-8][8]",
        "X[2-8]/",
        "X-/",
        "XX[10]",
        "XXX",
        "F/F",
        "XF[5]",
        "[10]F",
    ] {
        let line = format!("{NINE_FRAMES} {tenth}");
        assert_eq!(read_game(draw(&line)), (line, vec![]));
    }
}

#[test]
fn a_foul_scores_nothing_whatever_it_knocked_down() {
    let line = "F[10] [7]F F/ FF -- X X X X XXX";
    let mut frames = draw(line);
    frames[0].throws[0].1 = "7-10".parse().unwrap();
    frames[1].throws[1].1 = Pins::NONE;
    assert_eq!(read_game(frames), (line.into(), vec![]));
}

#[test]
fn a_throw_whose_pins_contradict_its_count_keeps_the_count() {
    let mut frames = whole_game();
    frames[2].throws[0].1 = "3-6-10".parse().unwrap();
    frames[8].throws[1].1 = Pins::NONE;
    let (line, remarks) = read_game(frames);
    assert_eq!(line, "X [7]/ 8[10] X X [1-2-4]- -[5] [4-6]/ [10]- X[7]/");
    assert_eq!(
        remarks,
        [
            "game 1: frame 3, 9: the pins of a throw do not show its count, so only the count is kept"
        ]
    );
}

#[test]
fn a_page_without_pictures_gives_counts() {
    let html = page(&[whole_game()]).replace("fullGames-row", "other");
    let (games, _) = super::read(html);
    assert_eq!(games, ["2026-06-08 Me 1: X 9/ 81 X X 7- -9 8/ 9- X9/"]);
}

#[test]
fn throws_that_do_not_give_the_running_totals_leave_only_the_score() {
    let spoilers: [fn(&mut [DrawnFrame]); 6] = [
        |frames| frames[2].throws[0].0 = "7".into(),
        |frames| frames[2].throws[1].0 = "9".into(),
        |frames| frames[2].throws[1].0 = "#".into(),
        |frames| frames[2].throws.truncate(1),
        |frames| frames[2].total = Some(50),
        |frames| {
            for frame in frames {
                frame.throws.clear();
            }
        },
    ];
    for spoil in spoilers {
        let mut frames = whole_game();
        spoil(&mut frames);
        let (line, remarks) = read_game(frames);
        assert_eq!(line, "total 155");
        assert!(remarks[0].ends_with("only the score is kept: 155"), "{remarks:?}");
    }
}

#[test]
fn a_game_with_no_score_to_believe_is_skipped() {
    for (last_total, reason) in
        [(None, "no final score"), (Some(20), "no final score"), (Some(301), "more than 300")]
    {
        let mut frames = whole_game();
        frames[2].throws[0].0 = "7".into();
        frames[9].total = last_total;
        let (line, remarks) = read_game(frames);
        assert_eq!(line, "");
        assert!(remarks[0].contains("skipped") && remarks[0].contains(reason), "{remarks:?}");
    }
}

#[test]
fn an_unfinished_game_never_takes_its_last_total_for_a_score() {
    for line in ["X [7]/ [10]", "[10]- X X", &format!("{NINE_FRAMES} XX")] {
        let mut frames = draw(line);
        for frame in &mut frames {
            frame.total.get_or_insert(200);
        }
        let remark = "game 1: it is unfinished on the page, and is kept so";
        assert_eq!(read_game(frames.clone()), (line.into(), vec![remark.into()]));

        for wrong_mark in ["3", "#"] {
            frames[0].throws[0].0 = wrong_mark.into();
            let (kept, remarks) = read_game(frames.clone());
            assert_eq!(kept, "");
            assert!(remarks[0].contains("skipped: it is unfinished"), "{remarks:?}");
        }
    }
}

#[test]
fn a_game_that_was_never_begun_leaves_the_others_their_numbers() {
    let (games, remarks) = super::read(page(&[draw(""), draw("X")]));
    assert_eq!(games, ["2026-06-08 Me 2: X"]);
    assert!(remarks.contains(&"game 1: passed over: never begun".into()));
}

#[test]
fn the_time_is_in_utc_and_the_date_is_local() {
    for (time, date) in [
        ("1:28 AM on Tuesday, June 09, 2026", "2026-06-08"),
        ("12:05 AM on Thursday, January 01, 2026", "2025-12-31"),
        ("12:05&nbsp;PM on\n Tuesday, June 9, 2026", "2026-06-09"),
    ] {
        let (games, _) = super::read(page(&[draw("X")]).replace(EVENING, time));
        assert_eq!(games, [format!("{date} Me 1: X")]);
    }
}

#[test]
fn a_given_bowler_replaces_the_handle_and_the_report_says_so() {
    let html = page(&[whole_game()]);
    let (games, remarks) = super::read(&html);
    assert!(games[0].starts_with("2026-06-08 Me 1"));
    assert_eq!(remarks, ["its bowler: the page names ZOË-9, and its games are taken as Me's"]);
    assert!(super::read(html.replace("ZO&Euml;-9", "ME")).1.is_empty());

    let nameless = html.replace("ZO&Euml;-9", "");
    assert!(matches!(
        import::read(nameless.as_bytes(), without_a_bowler()),
        Err(Refusal::NoBowler)
    ));
}

#[test]
fn a_page_that_cannot_be_read_is_refused_with_the_reason() {
    let html = page(&[whole_game()]);
    let archive = format!("From: <Saved by Blink>\nContent-Type: multipart/related;\n\n{html}");
    for (text, reason) in [
        (html.replace("Lanetalk", "Other Site"), "it is a web page"),
        ("<html><p>Lanetalk</p></html>".into(), "it is a web page"),
        (page(&[]), "shows no games"),
        (page(&[]).replace("<body>", &"<div>".repeat(50_000)), "shows no games"),
        (html.replace(EVENING, "yesterday"), "its date"),
        (archive, "save the page again"),
        ("bplist00\0\u{1}_WebMainResource".into(), "save the page again"),
    ] {
        assert!(refusal(&text).contains(reason), "{}", refusal(&text));
    }
}

#[test]
fn a_page_may_be_one_long_line() {
    let html = page(&vec![whole_game(); 12]).replace('\n', " ");
    assert!(html.len() > crate::limits::LINE.max);
    assert_eq!(super::read(html).0.len(), 12);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_page_that_is_cut_short_never_gives_a_wrong_score(end in any::<prop::sample::Index>()) {
        let html = page(&[whole_game()]);
        let mut library = TestLibrary::new();
        let _ = library.import(&html[..end.index(html.len())]);
        for series in library.stored.counted() {
            for seat in series.seats() {
                prop_assert!(matches!(series[seat].bowled_score(), None | Some(155)));
            }
        }
    }
}

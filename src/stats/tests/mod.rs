//! Figures that were worked out by hand, or by scoring a game again.

pub mod lines;
mod questions;

use jiff::civil::date;
use proptest::prelude::*;

use super::{counting::SpareAttempt, *};
use crate::{
    rules::{arbitrary::*, *},
    series::{Bag, Edit, GameFormat, GameNumber, Series, Tally, Throwers, fixtures::*},
};

/// Frames score 20 19 9 30 29 19 9 15 8 17, which is 175.
const PINS: &str = "[10]/ X [3-10][10] X X X [10]- [2-8]/ [1-2-4-7-10][7-10] [10]/[4-6-7]";
/// Frames score 9 16 9 19 9 20 30 30 30 29, which is 201.
const COUNTS: &str = "9- F/ w63 7/ 9- s8/ X X X XX9";

fn rate(made: u32, chances: u32) -> Rate {
    Rate { made, chances }
}

fn pins(text: &str) -> Pins {
    text.parse().unwrap()
}

fn figures_of(series: &Series, filter: Filter) -> Figures {
    Figures::of(&[series], &filter)
}

fn describe_left_out(series: &Series, filter: &Filter) -> Option<String> {
    LeftOut::of(&[series], filter).describe(WhereToLook { other_formats: "how", uncounted: "" })
}

#[test]
fn every_figure_of_a_night_worked_by_hand() {
    let series = open_play(&[&format!("A: {PINS} | {COUNTS} | =150 | X X | absent")]);
    let figures = figures_of(&series, Filter::standard(None));
    let counts = figures.counts;
    assert_eq!(counts.games, Tally { pins: 175 + 201 + 150, games: 3 });
    assert_eq!(counts.games.average(), Some(175));
    assert_eq!(figures.high_game(), Some(201));
    assert_eq!(figures.high_series(), Some(526));
    assert_eq!(counts.strikes, rate(4 + 5, 11 + 12));
    assert_eq!(counts.first_balls, Tally { pins: 95 + 98, games: 23 });
    assert_eq!(counts.singles.rate, rate(2, 5));
    assert_eq!(counts.multis.rate, rate(3, 3));
    assert_eq!(counts.spares(), rate(5, 8));
    assert_eq!(counts.splits.rate, rate(1, 2));
    assert_eq!(counts.washouts.rate, rate(0, 2));
    assert_eq!(counts.count_only_chances, 5);
    assert_eq!(counts.opens, rate(6, 20));
    assert_eq!(counts.splits_left, 3);
    assert_eq!(counts.clean_games, rate(0, 2));
    assert_eq!(figures.longest_run, 5);
    assert_eq!(counts.per_game(counts.opens.made.into()), Some(3.0));
    assert_eq!(counts.tenths, Tally { pins: 17 + 29, games: 2 });
    assert_eq!(counts.fill(), rate(14, 20));
    assert_eq!(counts.doubles, rate(2 + 4, 4 + 5));
    // Only the first game has its pins: four strikes and three ten pins found the pocket.
    assert_eq!(counts.pocket, rate(7, 11));
    assert_eq!(counts.carry, rate(4, 7));
    assert_eq!(figures.standing_rate(Pin::TEN), rate(5, 16));
}

#[test]
fn leaves_rank_by_pins_lost_with_makeables_first() {
    let figures = figures_of(&open_play(&[&format!("A: {PINS}")]), Filter::default());
    let table: Vec<_> = figures
        .leaves()
        .iter()
        .map(|row| (row.pins.to_string(), row.times_left, row.rate, row.pins_lost_per_game))
        .collect();
    let expected = [
        // One pin twice, since it follows a strike, and the next throw's 8.
        ("10", 3, rate(2, 3), 10.0),
        ("2-8", 1, rate(1, 1), 0.0),
        ("1-2-4-7-10", 1, rate(0, 1), 11.0),
        ("3-10", 1, rate(0, 1), 12.0),
        ("4-6-7", 1, rate(0, 0), 0.0),
    ];
    assert_eq!(table, expected.map(|(leave, left, rate, lost)| (leave.into(), left, rate, lost)));
}

#[test]
fn a_fill_ball_never_thrown_is_worth_the_first_ball_average() {
    let figures =
        figures_of(&open_play(&["A: 8/ 8/ 8/ 8/ 8/ 8/ 8/ 8/ 8/ [4-7][7]"]), Filter::default());
    assert_eq!(figures.leaves()[0].pins_lost_per_game, 1.0 + 8.0);
}

#[test]
fn a_clean_game_may_end_with_any_fill_ball() {
    let figures = figures_of(&open_play(&["A: XXXXXXXXX X72 | XXXXXXXXX 72"]), Filter::default());
    assert_eq!(figures.counts.clean_games, rate(1, 2));
}

#[test]
fn each_filter_narrows_the_games() {
    let mut series = open_play(&[&format!("A: {PINS} | {COUNTS}"), "B: =100 | =110"]);
    series.details_mut().event = Some(name("Tuesday Mixed"));
    series.details_mut().centre = Some(name("Lakeside"));
    series.details_mut().lanes = "3-4".parse().ok();
    series
        .apply(Edit::Equip { seat: seat(0, 0, 1), place: Place::START, bag: Bag::of(name("Red")) })
        .unwrap();
    for (filter, pins) in [
        (Filter::default(), 586),
        (Filter { bowler: Some(name("b")), ..Filter::default() }, 210),
        (
            Filter {
                from: Some(date(2026, 3, 17)),
                to: Some(date(2026, 3, 17)),
                ..Filter::default()
            },
            586,
        ),
        (Filter { from: Some(date(2026, 3, 18)), ..Filter::default() }, 0),
        (Filter { to: Some(date(2026, 3, 16)), ..Filter::default() }, 0),
        (Filter { event: Some(NameQuery::Containing(name("MIXED"))), ..Filter::default() }, 586),
        (Filter { event: Some(NameQuery::Exactly(name("Tuesday"))), ..Filter::default() }, 0),
        (Filter { centre: Some(name("lakeside")), ..Filter::default() }, 586),
        (Filter { pattern: Some(name("House")), ..Filter::default() }, 0),
        (Filter { ball: Some(name("red")), ..Filter::default() }, 201),
        (Filter { game: GameNumber::numbered(2), ..Filter::default() }, 311),
        (Filter { format: Some(GameFormat::NoTap), ..Filter::default() }, 0),
    ] {
        assert_eq!(figures_of(&series, filter.clone()).counts.games.pins, pins, "{filter:?}");
    }
    let odd_frames =
        Filter { lane: 3.try_into().ok(), game: GameNumber::numbered(1), ..Filter::default() };
    assert_eq!(figures_of(&series, odd_frames).counts.strikes, rate(1, 5));
    series.details_mut().uncounted = true;
    assert!(figures_of(&series, Filter::default()).counts.is_empty());
}

#[test]
fn a_baker_frame_is_its_throwers_and_the_game_is_the_teams() {
    let mut series = open_play(&[&format!("Us: {PINS}")]);
    let order = ["A", "B", "C", "D", "E"].map(name).into();
    entry_at(&mut series, seat(0, 0, 0)).throwers = Throwers::new(order, Default::default());
    assert!(figures_of(&series, Filter::standard(None)).counts.is_empty());
    let second_bowler = figures_of(&series, Filter::default().with_bowler(Some(name("B")))).counts;
    assert_eq!(second_bowler.games.games, 0);
    assert_eq!(second_bowler.strikes, rate(1, 2));
    assert_eq!(second_bowler.singles.rate, rate(0, 1));
    let team = figures_of(&series, Filter::default().with_bowler(Some(name("Us")))).counts;
    assert_eq!(team.games.pins, 175);

    let with_baker = Filter { baker_throws: true, ..Filter::standard(None) };
    let bowlers = Grouping::Bowler.groups(&[&series], &with_baker);
    assert_eq!(bowlers.len(), 5);
    for bowler in bowlers {
        assert_eq!(bowler.figures.counts.games.games, 0);
        assert_eq!(bowler.figures.counts.frames(), 2);
    }
    assert_eq!(
        describe_left_out(&series, &Filter::standard(Some(name("B")))).unwrap(),
        "1 game left out: 1 Baker (how)."
    );
    assert_eq!(describe_left_out(&series, &with_baker), None);
}

#[test]
fn a_substitutes_throws_are_their_own_and_the_game_is_the_starters() {
    let mut series = open_play(&[&format!("A: {PINS}")]);
    let fifth = Place::first_in(FrameNumber::new(5).unwrap());
    series
        .apply(Edit::Substitute { seat: seat(0, 0, 0), place: fifth, bowler: name("S") })
        .unwrap();
    let bowlers = Grouping::Bowler.groups(&[&series], &Filter::default());
    let records: Vec<_> = bowlers
        .iter()
        .map(|Group { name, figures }| {
            (name.as_deref().unwrap(), figures.counts.games.pins, figures.counts.strikes)
        })
        .collect();
    assert_eq!(records, [("A", 175, rate(2, 4)), ("S", 0, rate(2, 7))]);
    assert_eq!(series.average(seat(0, 0, 0)), None);
}

#[test]
fn the_frames_behind_a_leave_are_those_counted() {
    let series = open_play(&[&format!("A: {PINS} | [10]/")]);
    let occurrences = leave_occurrences(&series, &Filter::default(), pins("10"));
    let frames: Vec<_> =
        occurrences.iter().map(|occurrence| occurrence.first_throw.place().frame.get()).collect();
    assert_eq!(frames, [1, 7, 10]);
}

#[test]
fn college_rates_are_all_read() {
    let mut total_left = 0;
    let mut total_rate = Rate::default();
    for (times_left, rate) in Pins::leaves().map(college_record) {
        total_left += times_left;
        total_rate += rate;
    }
    assert_eq!(total_left, 3927);
    assert_eq!(total_rate, rate(2224, 3731));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn pins_lost_are_what_rescoring_with_the_spare_gains(game in finished_game()) {
        let shots: Vec<_> = game.shots().collect();
        for index in (0..shots.len()).filter(|&index| shots[index].rack() == Rack::Full) {
            let attempt = SpareAttempt::after(&shots, index, game.scoring());
            if let Some(SpareAttempt::Missed { pins_lost, loses_fill_ball, .. }) = attempt {
                let mut with_spare = game;
                with_spare.correct(shots[index + 1].place(), Throw::Spare).unwrap();
                prop_assert_eq!(with_spare.min_score() - game.score(), u16::from(pins_lost));
                prop_assert_eq!(with_spare.due().is_some(), loses_fill_ball);
            }
        }
    }
}

#[test]
fn a_library_shared_among_threads_adds_up_as_one() {
    let week = open_play(&["Ann: X [10]- [3-10]/ X X X X X X XXX | =150 | =160"]);
    let filter = Filter::default();
    let last = open_play(&["ANN: =299"]);
    let library: Vec<_> = std::iter::repeat_n(&week, 1200).chain([&last]).collect();
    let [Group { figures: ann, .. }] = &Grouping::Bowler.groups(&library, &filter)[..] else {
        panic!("Ann is one bowler")
    };
    for figures in [&Figures::of(&library, &filter), ann] {
        // 19 + 9 + 20 + 7 x 30, then 150 and 160.
        assert_eq!(
            (figures.counts.games.games, figures.counts.games.pins),
            (3601, 1200 * 568 + 299)
        );
        assert_eq!((figures.high_game(), figures.high_series()), (Some(299), Some(568)));
        assert_eq!(figures.counts.strikes, Rate { made: 12_000, chances: 14_400 });
        assert_eq!(figures.rate_on("10".parse().unwrap()), Rate { made: 0, chances: 1200 });
        assert_eq!(
            (figures.counts.splits.rate.made, figures.three_game_totals.len()),
            (1200, 1200)
        );
    }
    assert_eq!(
        Figures::of(&library, &filter).scores.last().map(|game| (game.series_index, game.pins)),
        Some((1200, 299))
    );
}

mod questions;

use jiff::civil::date;
use proptest::prelude::*;

use super::{leaves::Attempt, *};
use crate::{
    rules::{arbitrary::*, *},
    series::{Bag, Edit, Format, GameNumber, Series, Tally, Throwers, fixtures::*},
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

fn figures(series: &Series, filter: Filter) -> Figures {
    Figures::of(&[series], &filter)
}

#[test]
fn every_figure_of_a_night_worked_by_hand() {
    let series = open_play(&[&format!("A: {PINS} | {COUNTS} | =150 | X X | absent")]);
    let f = figures(&series, Filter::standard(None));
    assert_eq!(f.counts.games, Tally { pins: 175 + 201 + 150, games: 3 });
    assert_eq!(
        (f.counts.games.average(), f.high_game(), f.high_series()),
        (Some(175), Some(201), Some(526))
    );
    assert_eq!(f.counts.strikes, rate(4 + 5, 11 + 12));
    assert_eq!(f.counts.first_balls, Tally { pins: 95 + 98, games: 23 });
    assert_eq!(
        (f.counts.singles.rate, f.counts.multis.rate, f.counts.spares()),
        (rate(2, 5), rate(3, 3), rate(5, 8))
    );
    assert_eq!(
        (f.counts.splits.rate, f.counts.washouts.rate, f.counts.count_only),
        (rate(1, 2), rate(0, 2), 5)
    );
    assert_eq!(
        (f.counts.opens, f.counts.splits_left, f.counts.clean, f.longest_run),
        (rate(6, 20), 3, rate(0, 2), 5)
    );
    assert_eq!(f.counts.per_game(f.counts.opens.made.into()), Some(3.0));
    assert_eq!(
        (f.counts.tenths, f.counts.fill(), f.counts.doubles),
        (Tally { pins: 17 + 29, games: 2 }, rate(14, 20), rate(2 + 4, 4 + 5))
    );
    // Only the first game has its pins: four strikes and three ten pins found the pocket.
    assert_eq!((f.counts.pocket, f.counts.carry), (rate(7, 11), rate(4, 7)));
    assert_eq!(f.stands(Pin::TEN), rate(5, 16));
}

#[test]
fn leaves_rank_by_pins_lost_with_makeables_first() {
    let f = figures(&open_play(&[&format!("A: {PINS}")]), Filter::default());
    let table: Vec<_> =
        f.leaves().iter().map(|r| (r.pins.to_string(), r.left, r.rate, r.lost_a_game)).collect();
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
    let f = figures(&open_play(&["A: 8/ 8/ 8/ 8/ 8/ 8/ 8/ 8/ 8/ [4-7][7]"]), Filter::default());
    assert_eq!(f.leaves()[0].lost_a_game, 1.0 + 8.0);
}

#[test]
fn a_clean_game_may_end_with_any_fill_ball() {
    let f = figures(&open_play(&["A: XXXXXXXXX X72 | XXXXXXXXX 72"]), Filter::default());
    assert_eq!(f.counts.clean, rate(1, 2));
}

#[test]
fn each_filter_narrows_the_games() {
    let mut series = open_play(&[&format!("A: {PINS} | {COUNTS}"), "B: =100 | =110"]);
    series.details.event = Some(name("Tuesday Mixed"));
    series.details.centre = Some(name("Lakeside"));
    series.details.lanes = "3-4".parse().ok();
    series.apply(Edit::Equip(seat(0, 0, 1), Place::START, Bag::of(name("Red")))).unwrap();
    let all = Filter::default;
    for (filter, pins) in [
        (all(), 586),
        (Filter { bowler: Some(name("b")), ..all() }, 210),
        (Filter { from: Some(date(2026, 3, 17)), to: Some(date(2026, 3, 17)), ..all() }, 586),
        (Filter { from: Some(date(2026, 3, 18)), ..all() }, 0),
        (Filter { to: Some(date(2026, 3, 16)), ..all() }, 0),
        (Filter { event: Some(Wanted::Containing(name("MIXED"))), ..all() }, 586),
        (Filter { event: Some(Wanted::Exactly(name("Tuesday"))), ..all() }, 0),
        (Filter { centre: Some(name("lakeside")), ..all() }, 586),
        (Filter { pattern: Some(name("House")), ..all() }, 0),
        (Filter { ball: Some(name("red")), ..all() }, 201),
        (Filter { game: GameNumber::numbered(2), ..all() }, 311),
        (Filter { format: Some(Format::NoTap), ..all() }, 0),
    ] {
        assert_eq!(figures(&series, filter.clone()).counts.games.pins, pins, "{filter:?}");
    }
    let odd_frames = Filter { lane: 3.try_into().ok(), game: GameNumber::numbered(1), ..all() };
    assert_eq!(figures(&series, odd_frames).counts.strikes, rate(1, 5));
    series.details.uncounted = true;
    assert!(figures(&series, all()).counts.is_empty());
}

#[test]
fn a_baker_frame_is_its_throwers_and_the_game_is_the_teams() {
    let mut series = open_play(&[&format!("Us: {PINS}")]);
    let order = ["A", "B", "C", "D", "E"].map(name).into();
    entry_at(&mut series, seat(0, 0, 0)).throwers = Throwers::new(order, Default::default());
    assert!(figures(&series, Filter::standard(None)).counts.is_empty());
    let of = |bowler| figures(&series, Filter { bowler: Some(name(bowler)), ..Filter::default() });
    assert_eq!(
        (of("B").counts.games.games, of("B").counts.strikes, of("B").counts.singles.rate),
        (0, rate(1, 2), rate(0, 1))
    );
    assert_eq!(of("Us").counts.games.pins, 175);

    let with_baker = Filter { baker_throws: true, ..Filter::standard(None) };
    let bowlers = Grouping::Bowler.groups(&[&series], &with_baker);
    assert!(
        bowlers
            .iter()
            .map(|group| (group.figures.counts.games.games, group.figures.counts.opens.chances))
            .eq([(0, 2); 5])
    );
    let left_out = |filter| LeftOut::of(&[&series], &filter).in_words(["how", ""]);
    assert_eq!(
        left_out(Filter::standard(Some(name("B")))).unwrap(),
        "1 game left out: 1 Baker (how)."
    );
    assert_eq!(left_out(with_baker), None);
}

#[test]
fn a_substitutes_throws_are_their_own_and_the_game_is_the_starters() {
    let mut series = open_play(&[&format!("A: {PINS}")]);
    let fifth = Place::first_in(FrameNumber::new(5).unwrap());
    series.apply(Edit::Substitute(seat(0, 0, 0), fifth, name("S"))).unwrap();
    let each = Grouping::Bowler.groups(&[&series], &Filter::default());
    let each: Vec<_> = each
        .iter()
        .map(|Group { name, figures: f }| {
            (name.as_deref().unwrap(), f.counts.games.pins, f.counts.strikes)
        })
        .collect();
    assert_eq!(each, [("A", 175, rate(2, 4)), ("S", 0, rate(2, 7))]);
    assert_eq!(series.average(seat(0, 0, 0)), None);
}

#[test]
fn the_frames_behind_a_leave_are_those_counted() {
    let series = open_play(&[&format!("A: {PINS} | [10]/")]);
    let times = record_with(&series, &Filter::default(), pins("10"));
    assert_eq!(times.iter().map(|(_, s, _)| s.place().frame.get()).collect::<Vec<_>>(), [1, 7, 10]);
}

#[test]
fn college_rates_are_all_read() {
    let each = || Pins::leaves().map(college);
    assert_eq!(each().map(|(left, _)| left).sum::<u32>(), 3927);
    assert_eq!(each().fold(Rate::default(), |sum, (_, rate)| sum + rate), rate(2224, 3731));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn pins_lost_are_what_rescoring_with_the_spare_gains(game in finished_game()) {
        let shots: Vec<_> = game.shots().collect();
        for at in (0..shots.len()).filter(|&at| shots[at].rack() == Rack::Full) {
            if let Attempt::Missed { pins, fill_ball, .. } = Attempt::at(&shots, at, game.scoring()) {
                let mut made = game;
                made.correct(shots[at + 1].place(), Throw::Spare).unwrap();
                prop_assert_eq!(made.min_score() - game.score(), u16::from(pins));
                prop_assert_eq!(made.due().is_some(), fill_ball);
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
        assert_eq!(figures.rate_with("10".parse().unwrap()), Rate { made: 0, chances: 1200 });
        assert_eq!((figures.counts.splits.rate.made, figures.threes.len()), (1200, 1200));
    }
    assert_eq!(
        Figures::of(&library, &filter).scores.last().map(|game| (game.series, game.pins)),
        Some((1200, 299))
    );
}

//! Margins, trends and comparisons: worked figures, and simulated bowlers.

use fastrand::Rng;
use jiff::Span;

use super::{super::noise::student, *};

/// A series a week, of these totals.
fn season(nights: impl IntoIterator<Item = Vec<u16>>) -> Vec<Series> {
    let night = |(week, scores): (i64, Vec<u16>)| {
        let mut series = open_play(&[&format!("A: ={}", crate::text::listed(scores, " | ="))]);
        series.date = Some(date(2020, 1, 7) + Span::new().weeks(week));
        series
    };
    (0..).zip(nights).map(night).collect()
}

/// Games with a standard deviation of 28 pins, of which 11 are the night's.
fn night(rng: &mut Rng, average: f64) -> Vec<u16> {
    let mut bell = || (0..12).map(|_| rng.f64()).sum::<f64>() - 6.0;
    let form = average + 11.0 * bell();
    (0..3).map(|_| (form + 25.7 * bell()).clamp(0.0, 300.0) as u16).collect()
}

fn trend(measure: Measure, library: &[Series]) -> Trend {
    let library: Vec<_> = library.iter().collect();
    Trend::of(measure, &Figures::of(&library, &Filter::default()), &library, &Filter::default())
}

#[test]
fn among_many_equal_groups_none_is_singled_out_but_a_real_difference_is() {
    let mut rng = Rng::with_seed(2);
    let mut verdicts = |bonus: f64| {
        let mut library = season(
            (0..96).map(|at| night(&mut rng, if at % 8 == 0 { 175.0 + bonus } else { 175.0 })),
        );
        for (at, series) in (0..).zip(&mut library) {
            series.details.centre = Some(name(&format!("Centre {}", at % 8)));
        }
        Comparison::of(Grouping::Centre, &library.iter().collect::<Vec<_>>(), &Filter::default())
            .verdicts()
    };
    let quiet =
        (0..100).filter(|_| verdicts(0.0).iter().all(|&verdict| verdict == Verdict::WithinNoise));
    assert!(quiet.count() >= 90);
    assert_eq!(verdicts(40.0)[0], Verdict::Higher);
}

#[test]
fn margins_and_ranges_match_the_tables() {
    for (freedom, tabled) in
        [(1.0, 12.706), (4.0, 2.776), (10.5, 2.214), (5.0, 2.571), (30.0, 2.042), (121.0, 1.980)]
    {
        assert!((student(0.95, freedom) - tabled).abs() < 0.001, "{freedom}");
    }
    // The mean is 170, so the series are off by -20, -10, 0, 10 and 20.
    let library = season([vec![150], vec![160], vec![160, 180], vec![180], vec![190]]);
    let margin = |series| {
        Figures::of(&library.iter().take(series).collect::<Vec<_>>(), &Filter::default())
            .sample()
            .margin()
    };
    assert!((margin(5).unwrap() - 2.776 * (1.25_f64 * 1000.0).sqrt() / 6.0).abs() < 0.01);
    assert_eq!(margin(4), None);
    assert_eq!([rate(8, 10), rate(0, 5)].map(Rate::range_in_words), ["49-94%", "0-43%"]);
}

#[test]
fn one_leave_has_a_trend_and_a_short_run_of_luck_is_no_change() {
    let library = |nights: usize| -> Vec<_> {
        let game = |at| {
            format!(
                "A: [10]{} X X X X X X X X XXX",
                if at == 0 || at < nights / 2 && nights > 10 { '-' } else { '/' }
            )
        };
        (0..nights).map(|at| open_play(&[&game(at)])).collect()
    };
    let answer = |nights| {
        let (library, filter) = (library(nights), Filter::default());
        let library = Vec::from_iter(&library);
        Changes::of(&Figures::of(&library, &filter), &library, &filter, None)
            .answer(Measure::Leave(pins("10")))
            .headline
    };
    assert_eq!(
        [9, 10, 20].map(answer),
        [
            "Your rate on the 10 is 89% so far.",
            "Your rate on the 10 was 80% and is 100%: no clear change.",
            "Your rate on the 10 has risen from 0% to 100%."
        ]
    );
}

#[test]
fn games_without_a_pattern_are_not_taken_for_the_lack_of_one() {
    let mut library = season([vec![200], vec![150]]);
    library[1].details.pattern = Some(name("House"));
    let answer =
        Comparison::of(Grouping::Pattern, &Vec::from_iter(&library), &Filter::default()).answer();
    assert_eq!(answer.headline, "The highest average: games with no pattern (200).");
}

#[test]
fn baker_games_are_counted_by_frame_and_by_position() {
    let mut series = open_play(&[&format!("Us: {PINS}")]);
    entry_at(&mut series, seat(0, 0, 0)).throwers = Throwers::unknown_baker();
    let baker = BakerGames::of(&[&series], &Filter::standard(None));
    assert_eq!((baker.games.pins, baker.by_frame[9].strikes), (175, rate(0, 2)));
    assert!(baker.by_position.iter().map(|own| own.fill().made).eq([2, 1, 1, 1, 2]));
}

#[test]
fn a_chart_marks_a_long_break_and_has_round_ticks() {
    let mut library = season([vec![143], vec![171], vec![222], vec![180]]);
    for series in &mut library[2..] {
        series.date = series.date.map(|day| day + Span::new().years(4));
    }
    let plot = trend(Measure::Average, &library).plot();
    assert_eq!((plot.lines.len(), &plot.breaks[..]), (2, &[(0.5, "4 years".into())][..]));
    assert!(plot.scale(10).ticks().eq([140.0, 160.0, 180.0, 200.0, 220.0, 240.0]));
}

#[test]
fn a_ball_or_a_lane_has_its_own_throws() {
    let mut series = open_play(&[&format!("A: {PINS} | =100")]);
    series.details.lanes = "9-10".parse().ok();
    let bag = Bag { strike: Some(name("Red")), spare: Some(name("White")) };
    series.apply(Edit::Equip(seat(0, 0, 0), Place::START, bag)).unwrap();
    let groups = |grouping: Grouping| -> Vec<_> {
        let groups = grouping.groups(&[&series], &Filter::default()).into_iter();
        let summed = |Counts { games, strikes, singles, .. }| {
            [games.pins, strikes.chances, singles.rate.chances]
        };
        groups.map(|group| (grouping.label(&group), summed(group.figures.counts))).collect()
    };
    assert_eq!(
        groups(Grouping::Ball),
        [
            ("Red".into(), [175, 11, 0]),
            ("White".into(), [0, 0, 3]),
            ("No ball".into(), [100, 0, 0])
        ]
    );
    assert_eq!(
        groups(Grouping::Lane),
        [("Lane 9".into(), [275, 5, 2]), ("Lane 10".into(), [275, 6, 1])]
    );
}

#[test]
fn the_costs_of_a_games_opens_add_up_to_those_of_its_kinds_of_miss() {
    assert!(opens(&PINS.parse().unwrap()).iter().map(|open| open.cost).eq([12, 10, 11]));
    let counts = figures(&open_play(&[&format!("A: {PINS}")]), Filter::default()).counts;
    assert_eq!(
        counts.by_kind().map(|(_, attempts)| counts.lost_a_game(attempts)),
        [10.0, 0.0, 11.0, 12.0]
    );
}

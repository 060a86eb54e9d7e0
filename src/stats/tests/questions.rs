//! Margins, trends and comparisons: worked figures, and simulated bowlers.

use fastrand::Rng;
use jiff::Span;

use super::{super::noise::student_t, *};

/// Makes a series a week, of these totals.
fn season(nights: impl IntoIterator<Item = Vec<u16>>) -> Vec<Series> {
    let mut season = Vec::new();
    for (week, scores) in (0_i64..).zip(nights) {
        let mut series = open_play(&[&format!("A: ={}", crate::text::join(scores, " | ="))]);
        *series.date_mut() = Some(date(2020, 1, 7) + Span::new().weeks(week));
        season.push(series);
    }
    season
}

/// Draws from a bell curve with a mean of 0 and a standard deviation of 1.
fn standard_normal(rng: &mut Rng) -> f64 {
    (0..12).map(|_| rng.f64()).sum::<f64>() - 6.0
}

/// Draws three games with a standard deviation of 28 pins, of which 11 are the night's.
fn random_night(rng: &mut Rng, average: f64) -> Vec<u16> {
    let form = average + 11.0 * standard_normal(rng);
    (0..3).map(|_| (form + 25.7 * standard_normal(rng)).clamp(0.0, 300.0) as u16).collect()
}

fn trend(measure: Measure, library: &[Series]) -> Trend {
    let library: Vec<_> = library.iter().collect();
    let filter = Filter::default();
    Trend::of(measure, &Figures::of(&library, &filter), &library, &filter)
}

fn compare(grouping: Grouping, library: &[Series]) -> GroupComparison {
    GroupComparison::of(grouping, &Vec::from_iter(library), &Filter::default())
}

/// Judges eight centres that are bowled at in turn. The first is `bonus` pins better than the rest.
fn judge_eight_centres(rng: &mut Rng, bonus: f64) -> Vec<Verdict> {
    let averages = (0..96).map(|week| if week % 8 == 0 { 175.0 + bonus } else { 175.0 });
    let mut library = season(averages.map(|average| random_night(rng, average)));
    for (week, series) in library.iter_mut().enumerate() {
        series.details_mut().centre = Some(name(&format!("Centre {}", week % 8)));
    }
    compare(Grouping::Centre, &library).verdicts().to_vec()
}

#[test]
fn among_many_equal_groups_none_is_singled_out_but_a_real_difference_is() {
    let mut rng = Rng::with_seed(2);
    let mut quiet_trials = 0;
    for _ in 0..100 {
        let verdicts = judge_eight_centres(&mut rng, 0.0);
        if verdicts.iter().all(|&verdict| verdict == Verdict::WithinNoise) {
            quiet_trials += 1;
        }
    }
    assert!(quiet_trials >= 90);
    assert_eq!(judge_eight_centres(&mut rng, 40.0)[0], Verdict::Higher);
}

fn margin(library: &[Series]) -> Option<f64> {
    Figures::of(&Vec::from_iter(library), &Filter::default()).sample().margin()
}

#[test]
fn margins_and_ranges_match_the_tables() {
    for (freedom, tabled) in
        [(1.0, 12.706), (4.0, 2.776), (10.5, 2.214), (5.0, 2.571), (30.0, 2.042), (121.0, 1.980)]
    {
        assert!((student_t(0.95, freedom) - tabled).abs() < 0.001, "{freedom}");
    }
    // The mean is 170, so the series are off by -20, -10, 0, 10 and 20.
    let library = season([vec![150], vec![160], vec![160, 180], vec![180], vec![190]]);
    assert!((margin(&library).unwrap() - 2.776 * (1.25_f64 * 1000.0).sqrt() / 6.0).abs() < 0.01);
    assert_eq!(margin(&library[..4]), None);
    assert_eq!([rate(8, 10), rate(0, 5)].map(Rate::likely_range), ["49-94%", "0-43%"]);
}

/// Says how the 10 has gone over so many games that each have it once. It is missed in the first
/// game and, if there are more than ten, in all of the first half.
fn headline_on_the_ten_pin(nights: usize) -> String {
    let misses = if nights > 10 { nights / 2 } else { 1 };
    let mut season = Vec::new();
    for night in 0..nights {
        let mark = if night < misses { '-' } else { '/' };
        season.push(open_play(&[&format!("A: [10]{mark} X X X X X X X X XXX")]));
    }
    let library = Vec::from_iter(&season);
    let filter = Filter::default();
    let figures = Figures::of(&library, &filter);
    let changes = FigureChanges::of(&figures, &figures.leaves(), &library, &filter, None);
    changes.answer(Measure::Leave(pins("10"))).headline
}

#[test]
fn one_leave_has_a_trend_and_a_short_run_of_luck_is_no_change() {
    assert_eq!(
        [9, 10, 20].map(headline_on_the_ten_pin),
        [
            "The rate on the 10 is 89% so far.",
            "The rate on the 10 was 80% and is 100%: no clear change.",
            "The rate on the 10 has risen from 0% to 100%."
        ]
    );
}

#[test]
fn games_without_a_pattern_are_not_taken_for_the_lack_of_one() {
    let mut library = season([vec![200], vec![150]]);
    library[1].details_mut().pattern = Some(name("House"));
    let comparison = compare(Grouping::Pattern, &library);
    assert_eq!(comparison.answer().headline, "The highest average: games with no pattern (200).");
}

#[test]
fn baker_games_are_counted_by_frame_and_by_position() {
    let mut series = open_play(&[&format!("Us: {PINS}")]);
    entry_at(&mut series, seat(0, 0, 0)).throwers = Throwers::unknown_baker();
    let baker = BakerGames::of(&[&series], &Filter::standard(None));
    assert_eq!((baker.games.pins, baker.by_frame[9].strikes), (175, rate(0, 2)));
    assert!(baker.by_position.iter().map(|counts| counts.fill().made).eq([2, 1, 1, 1, 2]));
}

#[test]
fn a_chart_marks_a_long_break_and_has_round_ticks() {
    let mut library = season([vec![143], vec![171], vec![222], vec![180]]);
    for series in &mut library[2..] {
        *series.date_mut() = series.date().map(|day| day + Span::new().years(4));
    }
    let plot = trend(Measure::Average, &library).plot();
    assert_eq!((plot.lines.len(), &plot.breaks[..]), (2, &[(0.5, "4 years".into())][..]));
    assert!(plot.scale(10).ticks().eq([140.0, 160.0, 180.0, 200.0, 220.0, 240.0]));
}

/// Returns each group's label, with its pins, its first throws and its chances at single pins.
fn group_totals(grouping: Grouping, series: &Series) -> Vec<(String, [u32; 3])> {
    let mut totals = Vec::new();
    for group in grouping.groups(&[series], &Filter::default()) {
        let Counts { games, strikes, singles, .. } = group.figures.counts;
        totals.push((grouping.label(&group), [games.pins, strikes.chances, singles.rate.chances]));
    }
    totals
}

#[test]
fn a_ball_or_a_lane_has_its_own_throws() {
    let mut series = open_play(&[&format!("A: {PINS} | =100")]);
    series.details_mut().lanes = "9-10".parse().ok();
    let bag = Bag { strike: Some(name("Red")), spare: Some(name("White")) };
    series.apply(Edit::Equip { seat: seat(0, 0, 0), place: Place::START, bag }).unwrap();
    assert_eq!(
        group_totals(Grouping::Ball, &series),
        [
            ("Red".into(), [175, 11, 0]),
            ("White".into(), [0, 0, 3]),
            ("No ball".into(), [100, 0, 0])
        ]
    );
    assert_eq!(
        group_totals(Grouping::Lane, &series),
        [("Lane 9".into(), [0, 5, 2]), ("Lane 10".into(), [0, 6, 1])]
    );
}

#[test]
fn the_costs_of_a_games_opens_add_up_to_those_of_its_kinds_of_miss() {
    assert!(missed_spares(&PINS.parse().unwrap()).iter().map(|open| open.cost).eq([12, 10, 11]));
    let counts = figures_of(&open_play(&[&format!("A: {PINS}")]), Filter::default()).counts;
    assert_eq!(
        counts.by_kind().map(|(_, attempts)| counts.pins_lost_per_game(attempts)),
        [10.0, 0.0, 11.0, 12.0]
    );
}

//! Simulated bowlers, whose truth is known.

use std::rc::Rc;

use fastrand::Rng;
use jiff::{Span, civil::date};

use super::*;
use crate::{
    forecast::RackRates,
    practice::{PracticeEdit, Profile},
    rules::{Game, Pins, Place, Rack, Throw},
    series::{Bag, Edit, GameFormat, Series, Throwers, fixtures::*},
    stats::*,
};

/// How often a simulated bowler does each thing.
#[derive(Clone, Copy)]
struct SimulatedBowler {
    strikes: f64,
    /// How often the 10 is made.
    ten_pins: f64,
    /// How often any other makeable is made.
    spares: f64,
    /// How often a leave is a split.
    splits: f64,
}

const STEADY: SimulatedBowler =
    SimulatedBowler { strikes: 0.42, ten_pins: 0.8, spares: 0.75, splits: 0.15 };
const OTHER_MAKEABLES: [&str; 6] = ["7", "4", "6-10", "2-4-5", "2-8", "3-6-10"];

fn ten_pin() -> Pins {
    "10".parse().unwrap()
}

/// Draws a leave, and returns it with the bowler's chance of making it.
fn random_leave(bowler: SimulatedBowler, rng: &mut Rng) -> (Pins, f64) {
    let choice = rng.u8(..10);
    let (leave, chance) = if rng.f64() < bowler.splits {
        ("4-6-7", 0.02)
    } else if choice < 4 {
        ("10", bowler.ten_pins)
    } else {
        (OTHER_MAKEABLES[usize::from(choice - 4)], bowler.spares)
    };
    (leave.parse().unwrap(), chance)
}

/// Bowls a game. `form` is added to the chance of each strike and spare.
fn random_game(bowler: SimulatedBowler, form: f64, rng: &mut Rng) -> Game {
    let mut game = Game::default();
    let mut spare_chance = 0.0;
    while let Some(due) = game.due() {
        let throw = match due.rack() {
            Rack::Full if rng.f64() < bowler.strikes + form => Throw::Strike,
            Rack::Full => {
                let (leave, chance) = random_leave(bowler, rng);
                spare_chance = chance;
                Throw::Left(leave)
            }
            _ if rng.f64() < spare_chance + form => Throw::Spare,
            rack => Throw::Left(rack.pins().unwrap().iter().take(1).collect()),
        };
        game.throw(throw).unwrap();
    }
    game
}

/// Bowls three games a week, which share that night's form.
fn season(
    name: &str,
    weeks: usize,
    seed: u64,
    bowler_in_week: impl Fn(usize) -> SimulatedBowler,
) -> Vec<Series> {
    let mut rng = Rng::with_seed(seed);
    let mut season = Vec::new();
    for week in 0..weeks {
        let form = (rng.f64() - 0.5) * 0.16;
        let [first, second, third] =
            [(); 3].map(|()| random_game(bowler_in_week(week), form, &mut rng));
        let mut series = open_play(&[&format!("{name}: {first} | {second} | {third}")]);
        *series.date_mut() = Some(date(2025, 1, 7) + Span::new().weeks(week as i64));
        season.push(series);
    }
    season
}

/// Bowls 66 weeks, as a steady bowler for the first half and as `later` for the second.
fn season_that_changes(seed: u64, later: SimulatedBowler) -> Vec<Series> {
    season("A", 66, seed, |week| if week < 33 { STEADY } else { later })
}

fn review_with(season: &[Series], profile: Profile) -> Review<&Series> {
    Review::new(season.iter().collect(), Filter::standard(Some(name("A"))), Some(profile))
}

fn review(season: &[Series]) -> Review<&Series> {
    review_with(season, Profile::new(name("A")))
}

/// Of so many bowlers, each with a seed, returns the percentage of whom something is true.
fn percent_of_bowlers(bowlers: u64, is_true: impl Fn(u64) -> bool) -> u64 {
    (0..bowlers).filter(|&seed| is_true(seed)).count() as u64 * 100 / bowlers
}

#[test]
fn a_review_works_each_part_out_once() {
    let season = season("A", 12, 1, |_| STEADY);
    let review = review(&season);
    assert!(std::ptr::eq(review.figures(), review.figures()));
    assert!(Rc::ptr_eq(&review.changes(), &review.changes_following(None)));
    assert!(Rc::ptr_eq(&review.trend(Measure::Average), &review.trend(Measure::Average)));
    assert!(!Rc::ptr_eq(&review.trend(Measure::Average), &review.trend(Measure::Strikes)));
}

#[test]
fn simulated_bowlers_who_have_not_changed_are_seldom_told_that_they_have() {
    let percentages = [12, 34].map(|weeks| {
        percent_of_bowlers(200, |seed| {
            let changes = review(&season("A", weeks, seed, |_| STEADY)).changes();
            !changes.real().is_empty()
        })
    });
    println!("told of a change, after 36 and 102 games: {percentages:?}");
    assert!(percentages.iter().all(|&percent| percent <= 5), "{percentages:?}");
}

/// Of bowlers who become `later`, returns the percentage who are told that `measure` has changed.
fn percent_told_of(measure: Measure, later: SimulatedBowler) -> u64 {
    percent_of_bowlers(40, |seed| {
        let changes = review(&season_that_changes(seed, later)).changes();
        changes.real().iter().any(|change| change.measure == measure)
    })
}

#[test]
fn simulated_bowlers_who_have_changed_are_told_in_what() {
    let strikes = percent_told_of(Measure::Strikes, SimulatedBowler { strikes: 0.54, ..STEADY });
    let ten_pins =
        percent_told_of(Measure::Leave(ten_pin()), SimulatedBowler { ten_pins: 0.55, ..STEADY });
    println!("strikes: {strikes}, ten pins: {ten_pins}");
    assert!(strikes >= 85 && ten_pins >= 85, "{strikes} {ten_pins}");
}

#[test]
fn trends_leads_with_the_strikes_while_the_average_stands_still() {
    let later = SimulatedBowler { strikes: 0.56, ten_pins: 0.55, spares: 0.55, ..STEADY };
    let changes = review(&season_that_changes(1, later)).changes();
    let strikes = changes.answer(Measure::Strikes);
    assert!(strikes.headline.starts_with("Your strike rate has risen from"));
    let average = changes.answer(Measure::Average);
    assert!(average.headline.ends_with("no clear change."));
    assert!(average.detail.contains("But your"));
    assert_ne!(changes.leading_measure(), Measure::Average);
}

/// Returns the verdict on the strike ball's gain against the spares', and the plan's first goal.
fn weaker_side(bowler: SimulatedBowler) -> (Verdict, Weakness) {
    let season = season("A", 30, 1, |_| bowler);
    let review = review(&season);
    (review.gains().unwrap().difference.verdict(), review.plan().goals[0].weakness)
}

#[test]
fn the_weaker_side_is_the_one_that_is_below_the_usual() {
    let sure_spares = SimulatedBowler { strikes: 0.0, ten_pins: 0.95, spares: 0.95, splits: 0.0 };
    assert_eq!(weaker_side(sure_spares), (Verdict::Higher, Weakness::StrikeBall));
    let many_splits = SimulatedBowler { splits: 0.5, ten_pins: 0.9, spares: 0.85, ..STEADY };
    assert_eq!(weaker_side(many_splits), (Verdict::Higher, Weakness::StrikeBall));
    let poor_spares = SimulatedBowler { strikes: 0.55, ten_pins: 0.4, spares: 0.4, ..STEADY };
    assert_eq!(weaker_side(poor_spares), (Verdict::Lower, Weakness::Leave(ten_pin())));
}

#[test]
fn the_usual_bowler_has_the_average_that_was_asked_for() {
    for average in [70.0, 120.0, 175.0, 230.0] {
        assert!(
            (RackRates::usual_at_average(average).expected_score() - average).abs() < 2.0,
            "{average}"
        );
    }
}

#[test]
fn a_bowlers_rates_come_to_their_average() {
    let season = season("A", 200, 1, |_| STEADY);
    let counts = Figures::of(&Vec::from_iter(&season), &Filter::default()).counts;
    assert!(
        (RackRates::from_counts(&counts).unwrap().expected_score() - counts.games.mean().unwrap())
            .abs()
            < 2.0
    );
}

#[test]
fn the_most_lopsided_records_have_finite_gains() {
    for line in ["XXXXXXXXXXXX", &"--".repeat(10), &("5/".repeat(10) + "5"), "XXXXXXXXXXX9"] {
        let season = vec![open_play(&[&format!("A: {line}")]); 6];
        let gains = review(&season).gains().copied();
        assert!(
            gains.is_some_and(|gains| (gains.strike_ball + gains.spares).is_finite()),
            "{line}"
        );
    }
}

#[test]
fn a_first_game_has_praise_and_no_advice() {
    let season = [open_play(&["A: [5]/ [5]/ [5]/ [7]- X X [4-6][4] X X XXX"])];
    let review = review(&season);
    let plan = review.plan();
    assert!(plan.goals.is_empty());
    assert_eq!(plan.going_well[0], "You have made 3 of 3 at the 5.");
}

#[test]
fn the_plan_says_when_practice_has_paid() {
    let weak = SimulatedBowler { ten_pins: 0.4, ..STEADY };
    let season = season("A", 40, 1, |week| if week < 20 { weak } else { STEADY });
    let mut profile = Profile::new(name("A"));
    profile.apply(PracticeEdit::SingleOut(ten_pin()), season[19].date().unwrap());
    let review = review_with(&season, profile);
    let plan = review.plan();
    assert!(plan.going_well[0].starts_with("Practice has paid: the 10 has gone from"));
    assert!(plan.goals[0].progress.ends_with("a real gain."), "{}", plan.goals[0].progress);
}

/// Compares two balls that are used in alternate weeks. The blue one strikes 40% of the time.
fn headline_on_two_balls(red_strikes: f64) -> String {
    let mut season = season("A", 40, 1, |week| SimulatedBowler {
        strikes: [red_strikes, 0.4][week % 2],
        ..STEADY
    });
    for (series, ball) in season.iter_mut().zip(["Red", "Blue"].iter().cycle()) {
        for game in 0..3 {
            series
                .apply(Edit::Equip {
                    seat: seat(0, 0, game),
                    place: Place::START,
                    bag: Bag::of(name(ball)),
                })
                .unwrap();
        }
    }
    let comparison =
        GroupComparison::of(Grouping::Ball, &Vec::from_iter(&season), &Filter::default());
    comparison.answer().headline.clone()
}

#[test]
fn the_better_ball_is_named_and_equal_ones_are_not() {
    assert!(headline_on_two_balls(0.58).starts_with("Better: Red ("));
    assert!(headline_on_two_balls(0.4).starts_with("None is clearly better"));
}

/// Makes a bowler for each strike rate. They are named `B0`, `B1` and so on.
fn squad(strike_rates: &[f64]) -> Vec<Candidate> {
    let mut library = Vec::new();
    for (number, &strikes) in (0..).zip(strike_rates) {
        library.extend(season(&format!("B{number}"), 30, number, |_| SimulatedBowler {
            strikes,
            ..STEADY
        }));
    }
    Candidate::all(&Vec::from_iter(&library), &Filter::default())
}

#[test]
fn the_best_bowl_and_the_best_of_all_anchors() {
    let lineup = Lineup::of(&squad(&[0.05, 0.75, 0.4, 0.55]), 3).unwrap();
    assert!(lineup.team.iter().map(|bowler| bowler.name.as_str()).eq(["B2", "B3", "B1"]));
    assert!(!lineup.outlook.detail.contains("cannot tell"));
    assert!(Lineup::of(&squad(&[0.4]), 5).is_none());
}

#[test]
fn equal_bowlers_are_not_told_apart() {
    let lineup = Lineup::of(&squad(&[0.4; 6]), 5).unwrap();
    assert_eq!(lineup.outlook.detail.matches("The record cannot tell").count(), 2);
}

#[test]
fn a_candidates_rates_are_their_own_however_few_their_frames() {
    let series = open_play(&["A: X X X 9/ 9/ 9- 9- 9- 9- 9-"]);
    let candidates = Candidate::all(&[&series], &Filter::standard(None));
    assert_eq!(candidates[0].strikes.share(), Some(0.3));
    assert_eq!(candidates[0].fill.share(), Some(0.5));
}

#[test]
fn the_filter_chooses_the_frames_that_a_lineup_rests_on() {
    let standard = open_play(&["A: XXXXXXXXXXXX"]);
    let mut baker = open_play(&["Us: 9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"]);
    let order = ["A", "B"].map(name).into();
    entry_at(&mut baker, seat(0, 0, 0)).throwers = Throwers::new(order, Default::default());
    let by_default = Filter::standard(None);
    let both: &[_] = &[("A", 15), ("B", 5)];
    for (filter, expected) in [
        (by_default.clone(), &[("A", 10)][..]),
        (Filter { baker_throws: true, ..by_default.clone() }, both),
        (Filter { format: None, ..by_default.clone() }, both),
        (Filter { format: Some(GameFormat::Baker), ..by_default }, &[("A", 5), ("B", 5)]),
    ] {
        let candidates = Candidate::all(&[&standard, &baker], &filter);
        let frames: Vec<_> =
            candidates.iter().map(|bowler| (bowler.name.as_str(), bowler.fill.chances)).collect();
        assert_eq!(frames, expected, "{filter:?}");
    }
}

#[test]
fn a_games_expected_score_is_its_only_one_when_nothing_is_left_to_chance() {
    for (frame, score) in [("X", 300.0), ("7/", 170.0), ("81", 90.0)] {
        let counts = Counts::of_games_so_far([&frame.parse().unwrap()]);
        assert!((RackRates::from_counts(&counts).unwrap().expected_score() - score).abs() < 1e-9);
    }
}

//! Simulated bowlers, whose truth is known.

use fastrand::Rng;
use jiff::{Span, civil::date};

use super::{plan::Goal, *};
use crate::{
    forecast::Racks,
    practice::{PracticeEdit, Profile, Transfer},
    rules::{Game, Pins, Place, Rack, Throw},
    series::{Bag, Edit, Series, fixtures::*},
    stats::*,
};

#[derive(Clone, Copy)]
struct Bowler {
    strikes: f64,
    /// How often the 10 is made, and any other makeable.
    ten_pins: f64,
    spares: f64,
    splits: f64,
}

const STEADY: Bowler = Bowler { strikes: 0.42, ten_pins: 0.8, spares: 0.75, splits: 0.15 };

fn ten() -> Pins {
    "10".parse().unwrap()
}

fn game(bowler: Bowler, form: f64, rng: &mut Rng) -> Game {
    let (mut game, mut made) = (Game::default(), 0.0);
    while let Some(due) = game.due() {
        let throw = match due.rack() {
            Rack::Full if rng.f64() < bowler.strikes + form => Throw::Strike,
            Rack::Full => {
                let leave;
                (leave, made) = match rng.u8(..10) {
                    _ if rng.f64() < bowler.splits => ("4-6-7", 0.02),
                    ..4 => ("10", bowler.ten_pins),
                    other => (
                        ["7", "4", "6-10", "2-4-5", "2-8", "3-6-10"][usize::from(other - 4)],
                        bowler.spares,
                    ),
                };
                Throw::Left(leave.parse().unwrap())
            }
            _ if rng.f64() < made + form => Throw::Spare,
            rack => Throw::Left(rack.pins().unwrap().iter().take(1).collect()),
        };
        game.throw(throw).unwrap();
    }
    game
}

/// Three games a week, which share that night's form.
fn season(name: &str, weeks: usize, seed: u64, bowler: impl Fn(usize) -> Bowler) -> Vec<Series> {
    let mut rng = Rng::with_seed(seed);
    let night = |week: usize| {
        let form = (rng.f64() - 0.5) * 0.16;
        let [a, b, c] = [(); 3].map(|()| game(bowler(week), form, &mut rng));
        let mut series = open_play(&[&format!("{name}: {a} | {b} | {c}")]);
        series.date = Some(date(2025, 1, 7) + Span::new().weeks(week as i64));
        series
    };
    (0..weeks).map(night).collect()
}

struct Review {
    gains: Option<Gains>,
    changes: Changes,
    plan: Plan,
}

fn review_with(season: &[Series], profile: &Profile) -> Review {
    let (library, filter) = (Vec::from_iter(season), Filter::standard(None));
    let figures = Figures::of(&library, &filter);
    let (gains, changes) = (Gains::of(&figures), Changes::of(&figures, &library, &filter, None));
    let plan =
        Plan::of(&figures, gains.as_ref(), &changes, &Transfer::all(profile, &library, &filter));
    Review { gains, changes, plan }
}

fn review(season: &[Series]) -> Review {
    review_with(season, &Profile::new(name("A")))
}

fn halfway(weeks: usize, later: Bowler) -> impl Fn(usize) -> Bowler + Copy {
    move |week| if week < weeks / 2 { STEADY } else { later }
}

/// Of so many bowlers, the percentage of whom it is true.
fn percent(bowlers: u64, is_true: impl Fn(u64) -> bool) -> u64 {
    (0..bowlers).filter(|&seed| is_true(seed)).count() as u64 * 100 / bowlers
}

#[test]
fn simulated_bowlers_who_have_not_changed_are_seldom_told_that_they_have() {
    let told = [12, 34].map(|weeks| {
        percent(200, |seed| {
            !review(&season("A", weeks, seed, |_| STEADY)).changes.real().is_empty()
        })
    });
    println!("told of a change, after 36 and 102 games: {told:?}");
    assert!(told.iter().all(|&told| told <= 5), "{told:?}");
}

#[test]
fn simulated_bowlers_who_have_changed_are_told_in_what() {
    let named = |later: Bowler, measure: Measure| {
        percent(40, |seed| {
            review(&season("A", 66, seed, halfway(66, later)))
                .changes
                .real()
                .iter()
                .any(|own| own.measure == measure)
        })
    };
    let strikes = named(Bowler { strikes: 0.54, ..STEADY }, Measure::Strikes);
    let ten_pins = named(Bowler { ten_pins: 0.55, ..STEADY }, Measure::Leave(ten()));
    println!("strikes: {strikes}, ten pins: {ten_pins}");
    assert!(strikes >= 85 && ten_pins >= 85, "{strikes} {ten_pins}");
}

#[test]
fn trends_leads_with_the_strikes_while_the_average_stands_still() {
    let later = Bowler { strikes: 0.56, ten_pins: 0.55, spares: 0.55, ..STEADY };
    let changes = review(&season("A", 66, 1, halfway(66, later))).changes;
    assert!(
        changes.answer(Measure::Strikes).headline.starts_with("Your strike rate has risen from")
    );
    let average = changes.answer(Measure::Average);
    assert!(average.headline.ends_with("no clear change.") && average.detail.contains("But your"));
    assert_ne!(changes.lead(), Measure::Average);
}

#[test]
fn the_weaker_side_is_the_one_that_is_below_the_usual() {
    let weaker = |bowler| {
        let Review { gains, plan, .. } = review(&season("A", 30, 1, |_| bowler));
        (gains.unwrap().difference.verdict(), plan.goals[0].skill)
    };
    let sure_spares = Bowler { strikes: 0.0, ten_pins: 0.95, spares: 0.95, splits: 0.0 };
    assert_eq!(weaker(sure_spares), (Verdict::Higher, Skill::StrikeBall));
    assert_eq!(
        weaker(Bowler { splits: 0.5, ten_pins: 0.9, spares: 0.85, ..STEADY }),
        (Verdict::Higher, Skill::StrikeBall)
    );
    assert_eq!(
        weaker(Bowler { strikes: 0.55, ten_pins: 0.4, spares: 0.4, ..STEADY }),
        (Verdict::Lower, Skill::Leave(ten()))
    );
}

#[test]
fn the_usual_bowler_has_the_average_that_was_asked_for() {
    for average in [70.0, 120.0, 175.0, 230.0] {
        assert!((Racks::usual(average).expected() - average).abs() < 2.0, "{average}");
    }
}

#[test]
fn a_bowlers_rates_come_to_their_average() {
    let season = season("A", 200, 1, |_| STEADY);
    let counts = Figures::of(&Vec::from_iter(&season), &Filter::default()).counts;
    assert!((Racks::of(&counts).unwrap().expected() - counts.games.mean().unwrap()).abs() < 2.0);
}

#[test]
fn the_most_lopsided_records_have_finite_gains() {
    for line in ["XXXXXXXXXXXX", &"--".repeat(10), &("5/".repeat(10) + "5"), "XXXXXXXXXXX9"] {
        let Review { gains, .. } = review(&vec![open_play(&[&format!("A: {line}")]); 6]);
        assert!(
            gains.is_some_and(|gains| (gains.strike_ball + gains.spares).is_finite()),
            "{line}"
        );
    }
}

#[test]
fn a_first_game_has_a_plan_and_a_leave_never_missed_is_not_in_it() {
    let plan = review(&[open_play(&["A: [5]/ [5]/ [5]/ [7]- X X [4-6][4] X X XXX"])]).plan;
    assert!(plan.goals.iter().map(Goal::title).eq(["The 7"]));
    assert_eq!(plan.going_well[0], "You have made 3 of 3 at the 5.");
}

#[test]
fn the_plan_says_when_practice_has_paid() {
    let weak = Bowler { ten_pins: 0.4, ..STEADY };
    let season = season("A", 40, 1, |week| if week < 20 { weak } else { STEADY });
    let mut profile = Profile::new(name("A"));
    profile.apply(PracticeEdit::SingleOut(ten()), season[19].date.unwrap());
    let plan = review_with(&season, &profile).plan;
    assert!(plan.going_well[0].starts_with("Practice has paid: the 10 has gone from"));
    assert!(plan.goals[0].progress.ends_with("a real gain."), "{}", plan.goals[0].progress);
}

#[test]
fn the_better_ball_is_named_and_equal_ones_are_not() {
    let headline = |red: f64| {
        let mut season =
            season("A", 40, 1, |week| Bowler { strikes: [red, 0.4][week % 2], ..STEADY });
        for (series, ball) in season.iter_mut().zip(["Red", "Blue"].iter().cycle()) {
            for game in 0..3 {
                series
                    .apply(Edit::Equip(seat(0, 0, game), Place::START, Bag::of(name(ball))))
                    .unwrap();
            }
        }
        Comparison::of(Grouping::Ball, &Vec::from_iter(&season), &Filter::default())
            .answer()
            .headline
    };
    assert!(headline(0.58).starts_with("Better: Red ("));
    assert!(headline(0.4).starts_with("None is clearly better"));
}

fn squad(strikes: &[f64]) -> Vec<Candidate> {
    let each = (0..).zip(strikes).flat_map(|(at, &strikes)| {
        season(&format!("B{at}"), 30, at, |_| Bowler { strikes, ..STEADY })
    });
    Candidate::all(&Vec::from_iter(&Vec::from_iter(each)), &Filter::default())
}

#[test]
fn the_best_bowl_and_the_best_of_all_anchors() {
    let lineup = Lineup::of(&squad(&[0.05, 0.75, 0.4, 0.55]), 3).unwrap();
    assert!(lineup.team.iter().map(|own| &own.name).eq(["B3", "B2", "B1"]));
    // Of three, the lead-off has the tenth frame.
    assert_eq!(lineup.baker[0].name, "B1");
    assert!(!lineup.for_the_team.detail.contains("cannot tell"));
    assert!(Lineup::of(&squad(&[0.4]), 5).is_none());
}

#[test]
fn equal_bowlers_are_not_told_apart() {
    let lineup = Lineup::of(&squad(&[0.4; 6]), 5).unwrap();
    assert_eq!(lineup.for_the_team.detail.matches("The record cannot tell").count(), 2);
}

#[test]
fn a_baker_games_expected_score_is_its_only_one_when_nothing_is_left_to_chance() {
    let racks = |line: &str| Racks::of(&Counts::so_far([&line.parse().unwrap()])).unwrap();
    let order = ["X", "7/", "X", "X", "81"].map(racks);
    let score = "X 7/ X X 81 X 7/ X X 81".parse::<Game>().unwrap().score();
    assert!((Racks::expected_in_turn(&order) - f64::from(score)).abs() < 1e-9);
}

use fastrand::Rng;
use proptest::prelude::*;

use super::{game::forecast_in, skill::Skill, *};
use crate::{
    rules::{Count, Game, Rack, Scoring, Throw, arbitrary},
    series::{Book, GameNumber, Score, Series, fixtures::*},
};

fn of_average(average: u16) -> Ability {
    Ability::Average(average, Scoring::Standard)
}

/// The chance of each count on the game's next throw.
fn next_counts(game: &Game, skill: &Skill) -> Option<[f64; 11]> {
    Some(match game.due()?.rack() {
        Rack::Full => skill.first_throw,
        rack => {
            // In the model a count that is still to come is no sign of a makeable leave.
            let marked =
                game.shots().last().filter(|shot| !matches!(shot.throw(), Throw::Count(_)));
            skill.attempt(rack.count()?.get().into(), marked)
        }
    })
}

/// Plays every way out through the rules of the game, which share nothing with the table.
fn play_out(game: Game, skill: &Skill, chance: f64, scores: &mut [f64; 301]) {
    let Some(counts) = next_counts(&game, skill) else {
        return scores[usize::from(game.score())] += chance;
    };
    for (count, own) in Count::all().zip(counts).filter(|&(_, own)| own > 0.0) {
        let mut game = game;
        game.throw(Throw::Count(count)).unwrap();
        play_out(game, skill, chance * own, scores);
    }
}

#[test]
fn the_tenth_frame_is_as_brute_force_has_it() {
    let mut compared = 0;
    for scoring in Scoring::ALL {
        for earlier in ["X X", "-- X", "X 6/", "X 63"] {
            for tenth in ["", "X", "XX", "X[7-10]", "s6", "-", "F", "6/", "[2-4-5-8]"] {
                let Ok(game) =
                    Game::parse(&format!("{}{earlier} {tenth}", "6- ".repeat(7)), scoring)
                else {
                    continue;
                };
                let forms = [(Skill::averaging(170.0, scoring), 1.0)];
                let mut scores = [0.0; 301];
                play_out(game, &forms[0].0, 1.0, &mut scores);
                let chances = forecast_in(&forms, &game, &[false; 10]);
                assert!(
                    (0..).zip(scores).all(|(score, own)| (chances.of(score) - own).abs() < 1e-12),
                    "{game:?}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 150);
}

fn simulated(mut game: Game, skill: &Skill, rng: &mut Rng) -> Game {
    while let Some(counts) = next_counts(&game, skill) {
        let mut draw = rng.f64();
        let drawn = Count::all().zip(counts).find(|&(_, chance)| {
            draw -= chance;
            draw < 0.0
        });
        game.throw(Throw::Count(drawn.unwrap().0)).unwrap();
    }
    game
}

#[test]
fn earlier_frames_are_as_simulation_has_them() {
    const GAMES: usize = 8000;
    let mut rng = Rng::with_seed(5);
    for (line, scoring) in [
        ("", Scoring::Standard),
        ("X X [10]/ [3-10]", Scoring::Standard),
        ("X", Scoring::ALL[2]),
        ("X", Scoring::CurrentFrame),
    ] {
        let game = Game::parse(line, scoring).unwrap();
        let forms = [(Skill::averaging(165.0, Scoring::Standard), 1.0)];
        let mut scores: Vec<_> =
            (0..GAMES).map(|_| simulated(game, &forms[0].0, &mut rng).score()).collect();
        scores.sort();
        let chances = forecast_in(&forms, &game, &[false; 10]);
        let mut up_to = 0.0;
        for score in 0..=300 {
            up_to += chances.of(score.into());
            let seen = scores.partition_point(|&own| own <= score) as f64 / GAMES as f64;
            // The Kolmogorov-Smirnov bound at one in a thousand.
            assert!((seen - up_to).abs() < 1.95 / (GAMES as f64).sqrt(), "{game:?} at {score}");
        }
    }
}

#[test]
fn a_game_not_begun_is_expected_to_be_the_average_with_a_real_bowlers_spread() {
    for scoring in Scoring::ALL {
        for average in [40, 90, 150, 200, 250, 290] {
            let expected =
                forecast(&Game::new(scoring), Ability::Average(average, scoring)).expected();
            assert!(
                (expected - f64::from(average)).abs() < 0.1,
                "{average} in {scoring}: {expected}"
            );
        }
    }
    for average in [150, 180, 210] {
        let chances = forecast(&Game::default(), of_average(average));
        let variance: f64 = (0..=300)
            .map(|score| chances.of(score) * f64::from(score - i32::from(average)).powi(2))
            .sum();
        assert!((26.0..31.0).contains(&variance.sqrt()), "{average}: {}", variance.sqrt());
    }
}

#[test]
fn the_leave_and_the_frames_so_far_move_the_forecast() {
    let expected = |line: &str, ability| forecast(&line.parse().unwrap(), ability).expected();
    let after = ["[6-10]", "[3-10]", "s8", "[7-10]"].map(|line| expected(line, of_average(180)));
    assert!(after.is_sorted_by(|easier, harder| easier > harder), "{after:?}");
    assert!(expected("1- 23 -- 4-", Ability::Unknown) < 50.0);
    assert!(expected("X X X X", Ability::Unknown) > 220.0);
}

fn odds(ours: &[&str], theirs: &[&str], games: u8) -> [String; 2] {
    let mut series: Series = on(17, vec![team("Us", ours), team("Them", theirs)]);
    series.league.games = games.try_into().ok();
    let book = Book { fixed: Some(Score::clamped(180)), ..Book::default() };
    let series = series.with_books(["A", "B", "C", "D"].map(|bowler| (name(bowler), book)));
    let game = GameNumber::at(series.game_count() - 1);
    let odds = Forecaster::default().outlook(&series, &[], game, &|_| None).odds.unwrap();
    [odds.in_game.to_string(), odds.in_series.map(|chance| chance.to_string()).unwrap_or_default()]
}

#[test]
fn a_win_is_called_only_when_it_is_certain() {
    let nine_frames = |frame: &str| format!("B: {}", format!("{frame} ").repeat(9));
    assert_eq!(odds(&["A", "C"], &["B", "D"], 3), ["50%", "50%"]);
    assert_eq!(odds(&["A: =299"], &["B"], 1), [">99%", ""]);
    assert_eq!(odds(&["A: =31"], &[&nine_frames("--")], 1), ["100%", ""]);
    assert_eq!(odds(&["A: =150"], &["B: =150"], 1), ["50%", ""]);
    assert_eq!(odds(&["A: =300 | =1"], &["B: =100 | =2"], 2), ["0%", "100%"]);
    assert_eq!(odds(&["A: =300 | =1"], &["B: =100 | =2"], 3), ["0%", ">99%"]);
}

#[test]
fn a_teams_chance_is_as_simulation_has_it() {
    let mut rng = Rng::with_seed(9);
    let forms = of_average(180).forms();
    let mut bowl = || {
        i32::from(
            simulated(Game::default(), &forms[[0, 1, 1, 1, 1, 2][rng.usize(..6)]].0, &mut rng)
                .score(),
        )
    };
    // Thirty pins up after the first game, with one to come.
    let wins: i32 = (0..4000).map(|_| (30 + bowl() + bowl() - bowl() - bowl()).signum() + 1).sum();
    let [_, in_series] = odds(&["A: =200", "C: =200"], &["B: =185", "D: =185"], 2);
    assert!(
        (in_series.trim_end_matches('%').parse::<i32>().unwrap() - wins / 80).abs() <= 2,
        "{in_series}"
    );
}

proptest! {
    #![proptest_config(arbitrary::config(150))]

    #[test]
    fn only_scores_that_can_happen_have_a_chance(game in arbitrary::game(), average in 0..=300u16) {
        let chances = forecast(&game, of_average(average));
        let possible = i32::from(game.min_score())..=game.max_score().into();
        prop_assert!((possible.map(|score| chances.of(score)).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn a_story_runs_from_the_average_to_the_score() {
    let series = on(17, vec![team("", &["A: X X X X [7-10]- X X X X XXX"])]);
    let story = Story::of(&series, Default::default(), &|_| Some(250));
    let ends = [story.moments[0].expected[0], story.moments.last().unwrap().expected[1]];
    assert_eq!(ends.map(f64::round), [250.0, 264.0]);
    let told = in_a_sentence(&series, None, &|_| Some(290)).unwrap();
    assert!(
        told.contains("7-10 leave in frame 5") && told.ends_with("1 open cost 14 pins."),
        "{told}"
    );
}

#[test]
fn a_close_match_turns_on_its_last_throws() {
    let nine = "[10]/ ".repeat(9);
    let series = on(
        17,
        vec![
            team("Us", &[&format!("A: {nine}[10]/[10]")]),
            team("Them", &[&format!("B: {nine}[10]-")]),
        ],
    );
    assert!(
        in_a_sentence(&series, None, &|_| Some(190))
            .unwrap()
            .ends_with("B's missed 10 in frame 10.")
    );
}

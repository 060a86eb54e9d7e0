//! The spare plan, on games whose every leave is chosen.

use super::{ImprovementGoal, Review};
use crate::{
    practice::LaneLeaves,
    series::{Hand, Series, fixtures::*},
    stats::{Filter, Measure, MissPattern, MissSide},
    text::join,
};

/// Bowls each frame so many times, each time in a game that is otherwise all strikes.
fn games_with(frames: &[(&str, usize)]) -> Vec<Series> {
    let mut games = Vec::new();
    for &(frame, times) in frames {
        games.extend(vec![open_play(&[&format!("A: {frame} X X X X X X X X XXX")]); times]);
    }
    games
}

fn review(games: &[Series]) -> Review<&Series> {
    Review::new(games.iter().collect(), Filter::standard(Some(name("A"))), None)
}

fn goal_titles(frames: &[(&str, usize)]) -> Vec<String> {
    review(&games_with(frames)).plan().goals.iter().map(ImprovementGoal::title).collect()
}

fn habits(frames: &[(&str, usize)]) -> String {
    join(&review(&games_with(frames)).plan().habits, " ")
}

#[test]
fn advice_starts_at_ten_chances() {
    assert!(goal_titles(&[("[10]-", 9)]).is_empty());
    assert_eq!(goal_titles(&[("[10]-", 10)]), ["The 10"]);
    assert_eq!(review(&games_with(&[("[10]/", 10)])).plan().spare_targets().count(), 0);
}

#[test]
fn thin_leaves_are_pooled_within_their_family_only() {
    assert_eq!(goal_titles(&[("[10]-", 6), ("[3-6]-", 4)]), ["Right-side spares"]);
    assert!(goal_titles(&[("[10]-", 6), ("[7]-", 6), ("[3-10]-", 6)]).is_empty());
}

#[test]
fn a_bad_run_at_an_easy_leave_ranks_below_a_leave_that_comes_up_often() {
    let frames = [("[5]-", 9), ("[5]/", 1), ("[10]-", 7), ("[10]/", 23)];
    assert_eq!(goal_titles(&frames), ["The 10", "The 5"]);
}

#[test]
fn the_ball_passes_on_the_side_of_the_pins_that_fell() {
    let side = |leave: &str, stayed: &str| {
        MissPattern { leave: leave.parse().unwrap(), stayed: stayed.parse().unwrap(), times: 1 }
            .side()
    };
    assert_eq!(side("6-10", "6"), Some(MissSide::Right));
    assert_eq!(side("6-10", "10"), Some(MissSide::Left));
    assert_eq!(side("6-10", "6-10"), None);
    assert_eq!(side("2-8", "8"), None);
}

#[test]
fn a_side_is_named_only_when_it_beats_a_coin() {
    assert_eq!(
        habits(&[("[6-10][6]", 32), ("[6-10][10]", 12)]),
        "You miss right-side spares to the right, 32 times to 12."
    );
    assert_eq!(habits(&[("[6-10][6]", 14), ("[6-10][10]", 6)]), "");
    assert_eq!(habits(&[("[6-10][6]", 9)]), "");
}

#[test]
fn the_lane_offers_the_leaves_of_the_plan() {
    let games = games_with(&[("[7]-", 12), ("[10]-", 6), ("[3-6]/", 4), ("[5]-", 3)]);
    let offered = LaneLeaves::new(&[], review(&games).leaves(), Hand::default());
    assert_eq!(join(offered.leaves, ", "), "7, 10, 3-6");
}

#[test]
fn the_trend_of_three_nights_goes_through_each() {
    let nights = [205, 177, 199].map(|score| open_play(&[&format!("A: ={score}")]));
    let plot = review(&nights).trend(Measure::Average).plot();
    assert_eq!(plot.lines, [plot.dots]);
}

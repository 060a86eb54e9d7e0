//! Tests of the course: finding the level, speed, confusions, and when shots come.

use super::*;

/// Takes the test of level, and returns the cards that were asked.
fn find_level(profile: &mut Profile, is_missed: impl Fn(Card) -> bool) -> Vec<Card> {
    play(profile, RoundKind::Placement, DAY_ONE, is_missed)
}

fn read(leave: &str) -> Card {
    Card { drill: Drill::Read, leave: pins(leave) }
}

fn review(profile: &mut Profile, card: Card, is_right: bool, seconds: u64) {
    let took = Duration::from_secs(seconds);
    profile.apply(PracticeEdit::Review { card, is_right, took }, DAY_ONE - 5.days());
}

#[test]
fn an_expert_of_either_hand_reads_sleepers_in_the_first_visit() {
    for hand in [Hand::Right, Hand::Left] {
        let mut profile = Profile { hand, ..newcomer() };
        let cards = find_level(&mut profile, |_| false);
        assert_eq!(cards.len(), 11);
        assert!(cards.iter().filter(|card| has_sleeper(card.leave)).count() >= 3);
        assert_eq!(profile.level.number(), 15);
        assert!(!profile.is_newcomer());
    }
}

#[test]
fn whoever_misses_a_number_is_taught_all_ten_before_any_rack() {
    let mut profile = Profile { level: Level::GLANCES, ..newcomer() };
    let cards = find_level(&mut profile, |card| card.drill == Drill::Number);
    let numbers: Vec<_> = cards.iter().take_while(|card| card.drill == Drill::Number).collect();
    assert_eq!(numbers.iter().fold(Pins::NONE, |all, card| all | card.leave), Pins::ALL);
    assert_eq!((numbers.len(), cards.len()), (20, 22));
    assert_eq!(profile.level, Level::default());
}

#[test]
fn whoever_misses_only_sleepers_starts_below_them() {
    let mut profile = newcomer();
    find_level(&mut profile, |card| has_sleeper(card.leave));
    assert_eq!(profile.level, Level::APPROACH);
}

#[test]
fn missed_leaves_come_first_and_then_the_slowest_and_only_a_quick_one_is_known() {
    let mut profile = newcomer();
    review(&mut profile, read("10"), true, 1);
    review(&mut profile, read("7"), true, 5);
    review(&mut profile, read("6"), true, 9);
    review(&mut profile, read("4"), false, 1);
    let cards = dealt(&profile, RoundKind::Drill(Drill::Read), &[], 1);
    assert_eq!(cards[..3], ["4", "6", "7"].map(read));
    let mastery = profile.mastery_by_leave(&[]);
    for (leave, degree) in [("10", Mastery::Known), ("7", Mastery::Slow), ("4", Mastery::Missed)] {
        assert!(mastery.contains(&(pins(leave), degree)), "{leave}");
    }
}

#[test]
fn reading_speed_counts_right_answers_on_the_bowlers_own_leaves() {
    let mut profile = newcomer();
    assert_eq!(profile.reading_speed(&[]), None);
    review(&mut profile, read("10"), true, 2);
    review(&mut profile, read("10"), false, 0);
    review(&mut profile, read("7-10"), true, 4);
    let time_with = |leaves| profile.reading_speed(leaves).unwrap().time.as_secs();
    let own_leaves = [game_leave("7-10", 20)];
    assert_eq!([time_with(&[]), time_with(&own_leaves)], [2, 3]);
}

#[test]
fn a_slow_answer_comes_back_once() {
    let profile = newcomer();
    let mut round = PracticeRound::new(&profile, RoundKind::Drill(Drill::Read), &[], DAY_ONE, 1);
    while let Some(prompt) = round.prompt() {
        round.answer(&profile, prompt.answer, Duration::from_secs(20));
    }
    assert_eq!(round.log().len(), 2 * CARDS_IN_A_ROUND);
}

#[test]
fn a_confusion_made_twice_brings_the_two_up_together() {
    let mut profile = newcomer();
    let mut round = PracticeRound::new(&profile, RoundKind::Drill(Drill::Read), &[], DAY_ONE, 1);
    let leave = round.prompt().unwrap().card.leave;
    let other = DrillAnswer::Pins(pins("4-6"));
    let is_the_pair = |prompt: &Prompt| {
        prompt.choices.contains(&other) && prompt.choices.contains(&DrillAnswer::Pins(leave))
    };
    for times_confused in 1..=2 {
        while let Some(prompt) = round.prompt().filter(|prompt| prompt.card.leave != leave) {
            let answer = prompt.answer;
            answer_on(DAY_ONE, &mut round, &mut profile, answer);
        }
        answer_on(DAY_ONE, &mut round, &mut profile, other);
        assert_eq!(is_the_pair(round.prompt().unwrap()), times_confused == 2);
    }
    let card = Card { drill: Drill::Spot, leave };
    assert!(dealt(&profile, RoundKind::Today, &[], 1).contains(&card));
    assert!(is_the_pair(&Prompt::new(card, &profile, &mut Rng::with_seed(1))));
}

#[test]
fn shots_come_last_on_leaves_that_are_read_and_never_on_single_pins() {
    let is_shot = |card: &Card| card.drill == Drill::Shoot;
    let mut profile = newcomer();
    assert!(!dealt(&profile, RoundKind::Today, &[], 1).iter().any(is_shot));
    for leave in ["10", "3-6-10"] {
        review(&mut profile, read(leave), true, 1);
    }
    let leaves = [game_leave("10", 50), game_leave("3-6-10", 50)];
    let cards = dealt(&profile, RoundKind::Today, &leaves, 1);
    assert_eq!(cards.iter().position(is_shot), Some(CARDS_IN_A_ROUND - 1));
    for kind in [RoundKind::Drill(Drill::Shoot), RoundKind::Leave(pins("10"))] {
        let cards = dealt(&profile, kind, &leaves, 1);
        assert!(cards.iter().all(|card| !is_shot(card) || card.leave.count().get() > 1));
    }
}

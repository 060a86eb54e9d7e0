use std::time::Duration;

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{deck::*, *};
use crate::{
    rules::{LeaveKind, Pins},
    series::{Hand, fixtures::name},
};

const DAY_ONE: Date = date(2026, 3, 2);
const STEADY: Duration = Duration::from_secs(2);

fn pins(text: &str) -> Pins {
    text.parse().unwrap()
}

fn newcomer() -> Profile {
    Profile::new(name("A"))
}

/// Plays a round, getting wrong the cards that `misses` picks. Returns the cards asked.
fn play(
    profile: &mut Profile,
    drill: Option<Drill>,
    day: Date,
    misses: impl Fn(Card) -> bool,
) -> Vec<Card> {
    let mut round = Round::new(profile, drill, &Focus::Common, day, day.day() as u64);
    while let Some(card) = round.prompt().map(|prompt| prompt.card) {
        let answer = if misses(card) { Answer::Pins(Pins::ALL) } else { card.answer() };
        round.answer(profile, answer, STEADY, day);
    }
    round.log().iter().map(|marked| marked.card).collect()
}

#[test]
fn a_miss_returns_a_few_cards_later_and_the_next_day() {
    let mut profile = newcomer();
    let mut round = Round::new(&profile, Some(Drill::Read), &Focus::Common, DAY_ONE, 1);
    let missed = round.prompt().unwrap().card;
    round.answer(&mut profile, Answer::Pins(Pins::ALL), STEADY, DAY_ONE);
    while let Some(card) = round.prompt().map(|prompt| prompt.card) {
        round.answer(&mut profile, card.answer(), STEADY, DAY_ONE);
    }
    assert_eq!(round.log()[4].card, missed);
    assert_eq!((round.accuracy().made, round.accuracy().chances), (14, 15));
    assert_eq!(round.confusions(), [(missed.leave, Answer::Pins(Pins::ALL), 1)]);
    assert!(play(&mut profile, Some(Drill::Read), DAY_ONE + 1.day(), |_| false).contains(&missed));
}

#[test]
fn a_round_ends_however_badly_it_goes() {
    assert_eq!(play(&mut newcomer(), None, DAY_ONE, |_| true).len(), ROUND * 3);
}

#[test]
fn over_ten_weeks_known_cards_space_out_and_a_hard_one_does_not() {
    let card = |leave| Card { drill: Drill::Read, leave: pins(leave) };
    let (known, hard) = (card("10"), card("7"));
    let (mut profile, mut known_on, mut hard_days) = (newcomer(), Vec::new(), 0);
    for day in 0..70 {
        let asked =
            play(&mut profile, Some(Drill::Read), DAY_ONE + day.days(), |card| card == hard);
        known_on.extend(asked.contains(&known).then_some(day));
        hard_days += usize::from(asked.contains(&hard));
    }
    let waits: Vec<_> = known_on.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(waits.len() >= 2 && waits.is_sorted() && waits[waits.len() - 1] > 10, "{known_on:?}");
    assert!(hard_days > 45, "{hard_days}");
    let weeks = profile.weeks(DAY_ONE + 69.days(), 11);
    assert_eq!((weeks[0].accuracy.chances, weeks[1].accuracy.chances), (0, 7 * ROUND as u32));
    assert_eq!(weeks[10].mean_time, Some(STEADY));
}

#[test]
fn a_quick_answer_waits_longer_than_a_slow_one() {
    let card = Card { drill: Drill::Call, leave: pins("5-6") };
    let due = |millis| {
        let mut profile = newcomer();
        profile.review(card, true, Duration::from_millis(millis), DAY_ONE);
        profile.due(card)
    };
    assert!(due(800) > due(2500) && due(2500) > due(9000));
}

#[test]
fn the_glance_shortens_with_success_and_lengthens_with_misses() {
    let (mut sharp, mut lost) = (newcomer(), newcomer());
    play(&mut sharp, Some(Drill::Read), DAY_ONE, |_| false);
    play(&mut lost, Some(Drill::Read), DAY_ONE, |_| true);
    assert!(sharp.glance() < newcomer().glance() / 2 && lost.glance() > newcomer().glance());
}

#[test]
fn no_fixed_call_scores_over_half_whatever_the_pool() {
    let only_singles = Focus::Costly(vec![pins("10"), pins("7")]);
    for focus in [Focus::Common, Focus::All, only_singles, Focus::Around(pins("7-10"))] {
        for drill in [None, Some(Drill::Call)] {
            let mut cards =
                deal(&newcomer(), drill, &focus, DAY_ONE, &mut fastrand::Rng::with_seed(2));
            assert_eq!(cards.len(), ROUND);
            cards.retain(|card| card.drill == Drill::Call);
            for kind in LeaveKind::ALL {
                let right = cards.iter().filter(|card| card.leave.kind() == Some(kind)).count();
                assert!(right * 2 <= cards.len());
            }
        }
    }
}

#[test]
fn the_classic_look_alikes_are_called_in_the_same_round() {
    let mut profile = newcomer();
    let rounds: Vec<_> =
        (0..6).map(|_| play(&mut profile, Some(Drill::Call), DAY_ONE, |_| false)).collect();
    let asked = |round: &Vec<Card>, leave| round.iter().any(|card| card.leave == pins(leave));
    assert!(rounds.iter().any(|round| asked(round, "2-8") && asked(round, "5-6")));
    for (one, other) in [("3-6-10", "3-10"), ("1-2-4", "1-2-4-10")] {
        assert_eq!(look_alikes(pins(one), Hand::Right)[0], pins(other));
        assert!([one, other].iter().all(|leave| rounds.iter().any(|round| asked(round, leave))));
    }
}

#[test]
fn a_left_hander_gets_the_mirror_image() {
    let mut lefty = newcomer();
    lefty.hand = Hand::Left;
    let leaves = |profile: &mut Profile| play(profile, Some(Drill::Set), DAY_ONE, |_| false);
    assert!(leaves(&mut newcomer()).iter().any(|card| card.leave == pins("3-6-10")));
    assert!(leaves(&mut lefty).iter().any(|card| card.leave == pins("2-4-7")));
}

#[test]
fn asked_by_name_either_side_is_right() {
    let card = Card { drill: Drill::Set, leave: pins("3-10") };
    let prompt = Prompt { card, choices: Vec::new(), by_name: Some("baby split") };
    assert!(
        prompt.accepts(Answer::Pins(pins("2-7"))) && !prompt.accepts(Answer::Pins(pins("7-10")))
    );
}

#[test]
fn a_lesson_gives_the_gap_the_odds_and_the_move() {
    assert_eq!(
        explain(pins("3-10"), Hand::Right),
        [
            "A split: the 3 and 10 are front pins, and the head pin is down.",
            "The gap: with the 6 up it would be makeable.",
            "2 groups: 3, 10.",
            "College bowlers made 25 of 73 (34%).",
        ]
    );
    for (leave, advice) in [
        ("1-2", "stay"),
        ("8", "3 boards right"),
        ("6-10", "6 boards left"),
        ("7", "9 boards right"),
    ] {
        assert!(explain(pins(leave), Hand::Right).pop().unwrap().contains(advice), "{leave}");
    }
}

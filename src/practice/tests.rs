use std::time::Duration;

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{deck::*, *};
use crate::{
    rules::{LeaveKind, Pins},
    series::{
        Hand, Series,
        fixtures::{name, on, team},
    },
    stats::{Filter, LeaveRow, Rate},
};

const DAY_ONE: Date = date(2026, 3, 2);
const STEADY: Duration = Duration::from_secs(2);

fn answer_on(day: Date, round: &mut Round, profile: &mut Profile, answer: Answer) {
    round.answer(profile, answer, STEADY).into_iter().for_each(|edit| profile.apply(edit, day));
}

fn pins(text: &str) -> Pins {
    text.parse().unwrap()
}

fn newcomer() -> Profile {
    Profile::new(name("A"))
}

fn left(leave: &str, left: u32) -> LeaveRow {
    LeaveRow {
        pins: pins(leave),
        kind: pins(leave).kind().unwrap(),
        left,
        rate: Rate::default(),
        lost_a_game: 1.0,
    }
}

fn dealt(profile: &Profile, programme: Programme, own: &[LeaveRow], seed: u64) -> Vec<Card> {
    let cards = deal(profile, programme, own, DAY_ONE, &mut fastrand::Rng::with_seed(seed));
    assert_eq!(cards.len(), ROUND);
    cards
}

/// Plays a round, getting wrong the cards that `misses` picks. Returns the cards asked.
fn play(
    profile: &mut Profile,
    programme: Programme,
    day: Date,
    misses: impl Fn(Card) -> bool,
) -> Vec<Card> {
    let mut round = Round::new(profile, programme, &[], day, day.day() as u64);
    while let Some(prompt) = round.prompt() {
        let answer = if misses(prompt.card) { Answer::Pins(Pins::ALL) } else { prompt.answer };
        answer_on(day, &mut round, profile, answer);
    }
    round.log().iter().map(|marked| marked.card).collect()
}

#[test]
fn a_miss_returns_a_few_cards_later_and_the_next_day() {
    let mut profile = newcomer();
    let mut round = Round::new(&profile, Programme::Drill(Drill::Read), &[], DAY_ONE, 1);
    let missed = round.prompt().unwrap().card;
    answer_on(DAY_ONE, &mut round, &mut profile, Answer::Pins(Pins::ALL));
    while let Some(answer) = round.prompt().map(|prompt| prompt.answer) {
        answer_on(DAY_ONE, &mut round, &mut profile, answer);
    }
    assert_eq!(round.log()[4].card, missed);
    assert_eq!((round.accuracy().made, round.accuracy().chances), (14, 15));
    assert_eq!(profile.most_confused(), [((missed.leave, TakenFor::Leave(Pins::ALL)), 1)]);
    assert!(
        play(&mut profile, Programme::Drill(Drill::Read), DAY_ONE + 1.day(), |_| false)
            .contains(&missed)
    );
}

#[test]
fn a_round_ends_however_badly_it_goes() {
    assert_eq!(play(&mut newcomer(), Programme::Today, DAY_ONE, |_| true).len(), ROUND * 3);
}

#[test]
fn over_ten_weeks_known_cards_space_out_and_a_hard_one_does_not() {
    let card = |leave| Card { drill: Drill::Read, leave: pins(leave) };
    let (known, hard) = (card("10"), card("7"));
    let mut profile = newcomer();
    let mut known_on = Vec::new();
    let mut hard_days = 0;
    for day in 0..70 {
        let asked =
            play(&mut profile, Programme::Drill(Drill::Read), DAY_ONE + day.days(), |card| {
                card == hard
            });
        known_on.extend(asked.contains(&known).then_some(day));
        hard_days += usize::from(asked.contains(&hard));
    }
    // A card that is not due still fills a round when the common leaves run out.
    assert!(known_on.len() < 15, "{known_on:?}");
    assert!(profile.due(known) > Some(DAY_ONE + 100.days()));
    assert!(hard_days > 45, "{hard_days}");
    assert_eq!([69, 70, 71].map(|day| profile.days_in_a_row(DAY_ONE + day.days())), [70, 70, 0]);
    assert_eq!(profile.days[&DAY_ONE].mean_time(), Some(STEADY));
    let map = profile.map(&[]);
    assert!(
        map.contains(&(known.leave, Mastery::Known)) && map.contains(&(hard.leave, Mastery::Weak))
    );
}

#[test]
fn a_quick_answer_waits_longer_than_a_slow_one() {
    let card = Card { drill: Drill::Call, leave: pins("5-6") };
    let due = |millis| {
        let mut profile = newcomer();
        profile.apply(
            PracticeEdit::Review { card, right: true, took: Duration::from_millis(millis) },
            DAY_ONE,
        );
        profile.due(card)
    };
    assert!(due(800) > due(2500) && due(2500) > due(9000));
}

#[test]
fn the_glance_shortens_with_success() {
    let (mut sharp, mut lost) = (newcomer(), newcomer());
    play(&mut sharp, Programme::Drill(Drill::Read), DAY_ONE, |_| false);
    play(&mut lost, Programme::Drill(Drill::Read), DAY_ONE, |_| true);
    assert!(sharp.level.glance() < newcomer().level.glance() && lost.level == newcomer().level);
}

#[test]
fn no_fixed_call_scores_over_half_whatever_the_pool() {
    for pool in [Pool::Common, Pool::All, Pool::Costly] {
        for programme in [Programme::Today, Programme::Drill(Drill::Call)] {
            let profile = Profile { plan: Plan { pool, ..Plan::default() }, ..newcomer() };
            let mut cards = dealt(&profile, programme, &[left("10", 30), left("7", 9)], 2);
            cards.retain(|card| card.drill == Drill::Call);
            for kind in LeaveKind::ALL {
                let right = cards.iter().filter(|card| card.leave.kind() == Some(kind)).count();
                assert!(right > 0 && right * 2 <= cards.len());
            }
        }
    }
}

#[test]
fn todays_practice_follows_the_leaves_that_a_bowler_gets_and_has_no_oddities() {
    let share = |own: &[LeaveRow]| {
        let cards: Vec<_> =
            (0..20).flat_map(|seed| dealt(&newcomer(), Programme::Today, own, seed)).collect();
        assert!(cards.iter().all(|card| crate::stats::college(card.leave).0 >= 3), "{cards:?}");
        cards.iter().filter(|card| card.leave == pins("8")).count()
    };
    let usual = share(&[]);
    let own = share(&[left("8", 40), left("10", 40), left("1-7-8-9", 1)]);
    assert!(own > 50 && own > 4 * usual, "{usual} {own}");
}

#[test]
fn todays_practice_asks_what_is_due_in_any_drill() {
    let mut profile = newcomer();
    let odd =
        [Drill::Set, Drill::Shoot, Drill::Call].map(|drill| Card { drill, leave: pins("5-7-10") });
    for &card in &odd {
        profile.apply(PracticeEdit::Review { card, right: false, took: STEADY }, DAY_ONE - 1.day());
    }
    let cards = dealt(&profile, Programme::Today, &[], 1);
    assert!(odd.iter().all(|card| cards.contains(card)));
}

#[test]
fn good_rounds_bring_the_approach_sleepers_and_look_alikes_and_a_bad_one_goes_back() {
    let mut profile = newcomer();
    for level in [Level::default(), Level::APPROACH, Level::SLEEPERS, Level::LOOK_ALIKES] {
        assert_eq!(profile.level, level);
        assert_eq!(
            Round::new(&profile, Programme::Today, &[], DAY_ONE, 1).view == View::Approach,
            level >= Level::APPROACH
        );
        let cards = play(&mut profile, Programme::Today, DAY_ONE, |_| false);
        assert_eq!(cards.iter().any(|card| card.drill == Drill::Spot), level == Level::LOOK_ALIKES);
        assert!(
            level < Level::SLEEPERS
                || cards
                    .iter()
                    .filter(|card| lesson::sleepers(card.leave).next().is_some())
                    .count()
                    >= 2
        );
    }
    play(&mut profile, Programme::Today, DAY_ONE, |_| true);
    assert!(profile.level < Level::SLEEPERS);
}

#[test]
fn a_round_on_one_leave_is_mostly_that_leave() {
    for leave in ["10", "7-10", "1-2-9", "1-2-3-4-5-6-7-8-9-10"].map(pins) {
        let cards = dealt(&newcomer(), Programme::Leave(leave), &[], 1);
        assert_eq!(cards.iter().filter(|card| card.leave == leave).count(), 10);
    }
}

#[test]
fn no_card_gives_its_answer_away() {
    let (profile, rng) = (newcomer(), &mut fastrand::Rng::with_seed(1));
    let (mut lefts, mut own) = (0, 0);
    for leave in Pins::leaves().filter(|&leave| leave != Pins::ALL) {
        let mut ask = |drill| Card { drill, leave }.prompt(&profile, rng);
        let (shoot, spot, name) = (ask(Drill::Shoot), ask(Drill::Spot), ask(Drill::Name));
        assert!(
            shoot.accepts(shoot.answer) && !shoot.accepts(Answer::Aim(shoot.shot.unwrap().1)),
            "{leave}"
        );
        assert!(
            matches!(spot.choices[..], [Answer::Pins(a), Answer::Pins(b)] if a != b && a.count() == b.count())
        );
        lefts += usize::from(spot.answer == spot.choices[0]);
        own += usize::from(spot.answer == Answer::Pins(leave));
        assert_eq!(
            name.choices.iter().filter(|&&choice| name.accepts(choice)).count(),
            leave.name().iter().len()
        );
    }
    assert!([lefts, own].iter().all(|times| (460..562).contains(times)), "{lefts} {own}");
}

#[test]
fn practice_is_said_to_have_worked_only_when_games_show_it() {
    let night = |day: i8, frame: &str| {
        on(day, vec![team("", &[&format!("A: {}X X X", format!("{frame} ").repeat(9))])])
    };
    let mut profile = newcomer();
    profile.lane.record(pins("10"), date(2026, 3, 10), Attempt::Made);
    let said = |nights: i8, later: &str| {
        let library: Vec<Series> =
            (1..=nights).map(|day| night(day, if day <= 10 { "[10]-" } else { later })).collect();
        let transfer =
            Transfer::all(&profile, &Vec::from_iter(&library), &Filter::standard(Some(name("A"))))
                .remove(0);
        (transfer.in_games().map(|rate| rate.made), transfer.answer().headline)
    };
    assert_eq!(
        said(20, "[10]/"),
        ([0, 90], "You make the 10 more often since you began to practise it.".into())
    );
    assert!(
        said(20, "[10]-").1.contains("may still be luck")
            && said(11, "[10]/").1.contains("too soon")
    );
}

#[test]
fn the_classic_look_alikes_are_called_in_the_same_round() {
    let mut profile = newcomer();
    let rounds: Vec<_> = (0..6)
        .map(|_| play(&mut profile, Programme::Drill(Drill::Call), DAY_ONE, |_| false))
        .collect();
    let asked = |round: &Vec<Card>, leave| round.iter().any(|card| card.leave == pins(leave));
    assert!(rounds.iter().any(|round| asked(round, "2-8") && asked(round, "5-6")));
    for (one, other) in [("3-6-10", "3-10"), ("1-2-4", "1-2-4-10")] {
        assert_eq!(newcomer().look_alikes(pins(one)).next(), Some(pins(other)));
        assert!([one, other].iter().all(|leave| rounds.iter().any(|round| asked(round, leave))));
    }
}

#[test]
fn a_left_hander_gets_the_mirror_image() {
    let mut lefty = newcomer();
    lefty.hand = Hand::Left;
    let leaves =
        |profile: &mut Profile| play(profile, Programme::Drill(Drill::Set), DAY_ONE, |_| false);
    assert!(leaves(&mut newcomer()).iter().any(|card| card.leave == pins("3-6-10")));
    assert!(leaves(&mut lefty).iter().any(|card| card.leave == pins("2-4-7")));
}

#[test]
fn asked_by_name_either_side_is_right() {
    let card = Card { drill: Drill::Set, leave: pins("3-10") };
    let prompt = Prompt {
        card,
        answer: Answer::Pins(card.leave),
        choices: Vec::new(),
        by_name: Some("baby split"),
        shot: None,
    };
    assert!(
        prompt.accepts(Answer::Pins(pins("2-7"))) && !prompt.accepts(Answer::Pins(pins("7-10")))
    );
}

#[test]
fn a_lesson_gives_the_reason_the_odds_and_the_move() {
    assert_eq!(
        explain(pins("3-10"), Hand::Right),
        [
            "A split: the head pin is down, and no pin leads into the 3 or the 10.",
            "Two college squads made 25 of 73 (34%).",
        ]
    );
    for (leave, advice) in [
        ("1-3", "stay"),
        ("8", "3 boards right"),
        ("6-10", "6 boards left"),
        ("7", "9 boards right"),
    ] {
        assert!(
            Aim::at(pins(leave), Hand::Right).in_words(Hand::Right)[1].contains(advice),
            "{leave}"
        );
    }
}

#[test]
fn a_mistake_is_named() {
    let words = |stood, said| difference(pins(stood), pins(said));
    assert_eq!(
        words("2-8", "2"),
        "You left out the 8. The 8 hides behind the 2: look for a second head."
    );
    assert_eq!(
        [words("6", "6-9-10"), words("6-10", "3-10")],
        ["You added the 9 and 10.", "You took the 6 for the 3."]
    );
    assert!(words("4-7", "6-10").contains("mirror image"));
}

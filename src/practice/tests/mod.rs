//! Tests that play rounds of practice, and read the lessons.

mod course;
mod learners;

use std::time::Duration;

use fastrand::Rng;
use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{dealing::deal_round, lesson::has_sleeper, *};
use crate::{
    rules::{LeaveKind, Pins},
    series::{
        Hand, Series,
        fixtures::{name, on, team},
    },
    stats::{Filter, LeaveRow, Rate, college_record},
};

const DAY_ONE: Date = date(2026, 3, 2);
/// An answer time that is neither quick nor slow.
const STEADY: Duration = Duration::from_secs(2);

fn answer_on(day: Date, round: &mut PracticeRound, profile: &mut Profile, answer: DrillAnswer) {
    for edit in round.answer(profile, answer, STEADY) {
        profile.apply(edit, day);
    }
}

fn pins(text: &str) -> Pins {
    text.parse().unwrap()
}

fn newcomer() -> Profile {
    Profile::new(name("A"))
}

/// A leave that the bowler has had so many times in games.
fn game_leave(leave: &str, times_left: u32) -> LeaveRow {
    LeaveRow {
        pins: pins(leave),
        kind: pins(leave).kind().unwrap(),
        times_left,
        rate: Rate::default(),
        pins_lost_per_game: 1.0,
    }
}

fn dealt(
    profile: &Profile,
    round_kind: RoundKind,
    game_leaves: &[LeaveRow],
    seed: u64,
) -> Vec<Card> {
    let cards = deal_round(profile, round_kind, game_leaves, DAY_ONE, &mut Rng::with_seed(seed));
    assert_eq!(cards.len(), CARDS_IN_A_ROUND);
    cards
}

/// Plays a round, getting wrong the cards that `is_missed` picks. Returns the cards asked.
fn play(
    profile: &mut Profile,
    round_kind: RoundKind,
    day: Date,
    is_missed: impl Fn(Card) -> bool,
) -> Vec<Card> {
    let mut round = PracticeRound::new(profile, round_kind, &[], day, day.day() as u64);
    while let Some(prompt) = round.prompt() {
        let answer =
            if is_missed(prompt.card) { DrillAnswer::Pins(Pins::ALL) } else { prompt.answer };
        answer_on(day, &mut round, profile, answer);
    }
    round.log().iter().map(|marked| marked.card).collect()
}

#[test]
fn a_miss_returns_a_few_cards_later_and_the_next_day() {
    let mut profile = newcomer();
    let mut round = PracticeRound::new(&profile, RoundKind::Drill(Drill::Read), &[], DAY_ONE, 1);
    let missed = round.prompt().unwrap().card;
    answer_on(DAY_ONE, &mut round, &mut profile, DrillAnswer::Pins(Pins::ALL));
    while let Some(answer) = round.prompt().map(|prompt| prompt.answer) {
        answer_on(DAY_ONE, &mut round, &mut profile, answer);
    }
    assert_eq!(round.log()[4].card, missed);
    assert_eq!((round.accuracy().made, round.accuracy().chances), (14, 15));
    assert_eq!(profile.most_confused(), [((missed.leave, TakenFor::Leave(Pins::ALL)), 1)]);
    let next_day = play(&mut profile, RoundKind::Drill(Drill::Read), DAY_ONE + 1.day(), |_| false);
    assert!(next_day.contains(&missed));
}

#[test]
fn a_round_ends_however_badly_it_goes() {
    // Each card has three tries, and its confusion is shown side by side at most once.
    let asked = play(&mut newcomer(), RoundKind::Today, DAY_ONE, |_| true).len();
    assert!((3 * CARDS_IN_A_ROUND..=4 * CARDS_IN_A_ROUND).contains(&asked), "{asked}");
}

#[test]
fn over_ten_weeks_known_cards_space_out_and_a_hard_one_does_not() {
    let known = Card { drill: Drill::Read, leave: pins("10") };
    let hard = Card { drill: Drill::Read, leave: pins("7") };
    let mut profile = newcomer();
    let mut known_waits = Vec::new();
    let mut hard_days = 0;
    for day in 0..70 {
        let asked =
            play(&mut profile, RoundKind::Drill(Drill::Read), DAY_ONE + day.days(), |card| {
                card == hard
            });
        if asked.contains(&known) {
            let due = profile.due_date(known).unwrap();
            known_waits.push((due - DAY_ONE).get_days() - day);
        }
        if asked.contains(&hard) {
            hard_days += 1;
        }
    }
    // A card that is not due still fills a round when the common leaves run out, so it is the wait
    // until it is due that must grow.
    assert!(known_waits.is_sorted() && known_waits.first() < known_waits.last(), "{known_waits:?}");
    assert!(hard_days > 2 * known_waits.len(), "{hard_days} {known_waits:?}");
    assert!(profile.due_date(known) > Some(DAY_ONE + 100.days()));
    assert!(hard_days > 45, "{hard_days}");
    assert_eq!([69, 70, 71].map(|day| profile.days_in_a_row(DAY_ONE + day.days())), [70, 70, 0]);
    assert_eq!(profile.days[&DAY_ONE].mean_time(), Some(STEADY));
    let mastery = profile.mastery_by_leave(&[]);
    assert!(mastery.contains(&(known.leave, Mastery::Known)));
    assert!(mastery.contains(&(hard.leave, Mastery::Missed)));
}

/// When a new card is next due, after a right answer that took so many milliseconds.
fn due_after_answer_in(millis: u64) -> Option<Date> {
    let card = Card { drill: Drill::Call, leave: pins("5-6") };
    let took = Duration::from_millis(millis);
    let mut profile = newcomer();
    profile.apply(PracticeEdit::Review { card, is_right: true, took }, DAY_ONE);
    profile.due_date(card)
}

#[test]
fn a_quick_answer_waits_longer_than_a_slow_one() {
    assert!(due_after_answer_in(800) > due_after_answer_in(2500));
    assert!(due_after_answer_in(2500) > due_after_answer_in(9000));
}

#[test]
fn the_glance_shortens_with_success() {
    let mut always_right = newcomer();
    play(&mut always_right, RoundKind::Drill(Drill::Read), DAY_ONE, |_| false);
    assert!(always_right.level.glance() < newcomer().level.glance());

    let mut always_wrong = newcomer();
    play(&mut always_wrong, RoundKind::Drill(Drill::Read), DAY_ONE, |_| true);
    assert_eq!(always_wrong.level, newcomer().level);
}

#[test]
fn no_fixed_call_scores_over_half_whatever_the_pool() {
    for pool in [Pool::Common, Pool::All, Pool::Costly] {
        for round_kind in [RoundKind::Today, RoundKind::Drill(Drill::Call)] {
            let profile = Profile {
                settings: PracticeSettings { pool, ..PracticeSettings::default() },
                ..newcomer()
            };
            let mut cards =
                dealt(&profile, round_kind, &[game_leave("10", 30), game_leave("7", 9)], 2);
            cards.retain(|card| card.drill == Drill::Call);
            for kind in LeaveKind::ALL {
                let right = cards.iter().filter(|card| card.leave.kind() == Some(kind)).count();
                assert!(right > 0 && right * 2 <= cards.len());
            }
        }
    }
}

/// Deals twenty rounds of today's practice, checks that none has an odd leave, and counts the 8 pins.
fn count_8_pin_cards(game_leaves: &[LeaveRow]) -> usize {
    let cards: Vec<_> =
        (0..20).flat_map(|seed| dealt(&newcomer(), RoundKind::Today, game_leaves, seed)).collect();
    for card in &cards {
        let (times_in_college, _) = college_record(card.leave);
        assert!(times_in_college >= 3, "{card:?}");
    }
    cards.iter().filter(|card| card.leave == pins("8")).count()
}

#[test]
fn todays_practice_follows_the_leaves_that_a_bowler_gets_and_has_no_oddities() {
    let without_games = count_8_pin_cards(&[]);
    let with_games =
        count_8_pin_cards(&[game_leave("8", 40), game_leave("10", 40), game_leave("1-7-8-9", 1)]);
    // The 8 is half of this bowler's leaves, so it comes more than twice in a round.
    assert!(with_games > 2 * 20, "{with_games}");
    assert!(with_games > 4 * without_games, "{without_games} {with_games}");
}

#[test]
fn todays_practice_asks_what_is_due_in_any_drill() {
    let mut profile = newcomer();
    let missed_cards =
        [Drill::Set, Drill::Shoot, Drill::Call].map(|drill| Card { drill, leave: pins("5-7-10") });
    for &card in &missed_cards {
        profile
            .apply(PracticeEdit::Review { card, is_right: false, took: STEADY }, DAY_ONE - 1.day());
    }
    let cards = dealt(&profile, RoundKind::Today, &[], 1);
    assert!(missed_cards.iter().all(|card| cards.contains(card)));
}

#[test]
fn good_rounds_bring_the_approach_sleepers_and_look_alikes_and_a_bad_one_goes_back() {
    let mut profile = newcomer();
    for level in [Level::default(), Level::APPROACH, Level::SLEEPERS, Level::LOOK_ALIKES] {
        assert_eq!(profile.level, level);
        let round = PracticeRound::new(&profile, RoundKind::Today, &[], DAY_ONE, 1);
        assert_eq!(round.view == Viewpoint::Approach, level >= Level::APPROACH);
        let cards = play(&mut profile, RoundKind::Today, DAY_ONE, |_| false);
        assert_eq!(cards.iter().any(|card| card.drill == Drill::Spot), level == Level::LOOK_ALIKES);
        if level >= Level::SLEEPERS {
            assert!(cards.iter().filter(|card| has_sleeper(card.leave)).count() >= 2);
        }
    }
    play(&mut profile, RoundKind::Today, DAY_ONE, |_| true);
    assert!(profile.level < Level::SLEEPERS);
}

#[test]
fn a_round_on_one_leave_is_mostly_that_leave() {
    for leave in ["10", "7-10", "1-2-9", "1-2-3-4-5-6-7-8-9-10"].map(pins) {
        let cards = dealt(&newcomer(), RoundKind::Leave(leave), &[], 1);
        assert_eq!(cards.iter().filter(|card| card.leave == leave).count(), 10);
    }
}

#[test]
fn no_card_gives_its_answer_away() {
    let profile = newcomer();
    let mut rng = Rng::with_seed(1);
    let mut times_answer_is_on_the_left = 0;
    let mut times_answer_is_the_cards_leave = 0;
    for leave in Pins::leaves().filter(|&leave| leave != Pins::ALL) {
        let [shoot, spot, name] = [Drill::Shoot, Drill::Spot, Drill::Name]
            .map(|drill| Prompt::new(Card { drill, leave }, &profile, &mut rng));

        let (_, first_aim) = shoot.shot.unwrap();
        assert!(shoot.accepts(shoot.answer), "{leave}");
        assert!(!shoot.accepts(DrillAnswer::Aim(first_aim)), "{leave}");

        assert!(matches!(
            spot.choices[..],
            [DrillAnswer::Pins(left), DrillAnswer::Pins(right)] if left != right && left.count() == right.count()
        ));
        if spot.answer == spot.choices[0] {
            times_answer_is_on_the_left += 1;
        }
        if spot.answer == DrillAnswer::Pins(leave) {
            times_answer_is_the_cards_leave += 1;
        }

        let right_names = name.choices.iter().filter(|&&choice| name.accepts(choice)).count();
        assert_eq!(right_names, if leave.name().is_some() { 1 } else { 0 });
    }
    for times in [times_answer_is_on_the_left, times_answer_is_the_cards_leave] {
        assert!((460..562).contains(&times), "{times} is not about half");
    }
}

/// The 10 pin's record for a bowler who misses it on ten nights, practises it on the tenth, and
/// bowls `later_frame` on the rest of so many `nights`.
fn practise_the_10_pin(nights: i8, later_frame: &str) -> CarryOver {
    let mut profile = newcomer();
    profile.lane.record(pins("10"), date(2026, 3, 10), LaneAttempt::Made);
    let mut library: Vec<Series> = Vec::new();
    for day in 1..=nights {
        let frame = if day <= 10 { "[10]-" } else { later_frame };
        let nine_frames = format!("{frame} ").repeat(9);
        library.push(on(day, vec![team("", &[&format!("A: {nine_frames}X X X")])]));
    }
    let library: Vec<_> = library.iter().collect();
    CarryOver::all(&profile, &library, &Filter::standard(Some(name("A")))).remove(0)
}

#[test]
fn practice_is_said_to_have_worked_only_when_games_show_it() {
    let improved = practise_the_10_pin(20, "[10]/");
    assert_eq!(improved.in_games().map(|rate| rate.made), [0, 90]);
    assert_eq!(
        improved.conclusion().headline,
        "You make the 10 more often since you began to practise it."
    );
    assert!(practise_the_10_pin(20, "[10]-").conclusion().headline.contains("may still be luck"));
    assert!(practise_the_10_pin(11, "[10]/").conclusion().headline.contains("too soon"));
}

fn has_leave(cards: &[Card], leave: &str) -> bool {
    cards.iter().any(|card| card.leave == pins(leave))
}

#[test]
fn the_classic_look_alikes_are_called_in_the_same_round() {
    let mut profile = newcomer();
    let mut rounds = Vec::new();
    for _ in 0..6 {
        rounds.push(play(&mut profile, RoundKind::Drill(Drill::Call), DAY_ONE, |_| false));
    }
    assert!(rounds.iter().any(|round| has_leave(round, "2-8") && has_leave(round, "5-6")));
    let all_cards = rounds.concat();
    for (leave, trap) in [("3-6-10", "3-10"), ("1-2-4", "1-2-4-10")] {
        assert_eq!(newcomer().look_alikes(pins(leave)).next(), Some(pins(trap)));
        assert!(has_leave(&all_cards, leave) && has_leave(&all_cards, trap));
    }
}

#[test]
fn a_left_hander_gets_the_mirror_image() {
    for (hand, leave) in [(Hand::Right, "3-6-10"), (Hand::Left, "2-4-7")] {
        let mut profile = Profile { hand, ..newcomer() };
        let cards = play(&mut profile, RoundKind::Drill(Drill::Set), DAY_ONE, |_| false);
        assert!(has_leave(&cards, leave));
    }
}

#[test]
fn asked_by_name_either_side_is_right() {
    let card = Card { drill: Drill::Set, leave: pins("3-10") };
    let prompt = Prompt {
        card,
        answer: DrillAnswer::Pins(card.leave),
        choices: Vec::new(),
        leave_name: Some("baby split"),
        shot: None,
        sight: Sight::default(),
    };
    assert!(prompt.accepts(DrillAnswer::Pins(pins("2-7"))));
    assert!(!prompt.accepts(DrillAnswer::Pins(pins("7-10"))));
}

#[test]
fn a_lesson_gives_the_reason_the_odds_and_the_move() {
    assert_eq!(
        explain_leave(pins("3-10"), Hand::Right),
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
        let [_, where_to_stand] = Aim::at(pins(leave), Hand::Right).instructions(Hand::Right);
        assert!(where_to_stand.contains(advice), "{leave}");
    }
}

#[test]
fn a_mistake_is_named() {
    for (stood, answered, explanation) in [
        ("2-8", "2", "You left out the 8. The 8 hides behind the 2: look for a second head."),
        ("6", "6-9-10", "You added the 9 and 10."),
        ("6-10", "3-10", "You took the 6 for the 3."),
    ] {
        assert_eq!(explain_misreading(pins(stood), pins(answered)), explanation);
    }
    assert!(explain_misreading(pins("4-7"), pins("6-10")).contains("mirror image"));
}

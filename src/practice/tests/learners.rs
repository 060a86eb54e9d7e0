//! Simulated learners, to see whether the drills keep up with them.

use std::{collections::BTreeMap, time::Duration};

use fastrand::Rng;
use jiff::{
    ToSpan,
    civil::{Date, date},
};

use crate::{
    practice::{lesson::sleepers, *},
    rules::Pins,
    series::fixtures::name,
    stats::Rate,
};

/// A model of somebody who practises.
///
/// Their skill is in log odds of a right answer. It grows with practice, and with each sight of a leave.
struct Learner {
    talent: f64,
    cards_answered: f64,
    times_seen: BTreeMap<Pins, f64>,
}

impl Learner {
    fn chance_of_right_answer(
        &self,
        prompt: &Prompt,
        view: Viewpoint,
        glance: Option<Duration>,
    ) -> f64 {
        let leave = prompt.card.leave;
        let skill = self.talent
            + 0.7 * (self.cards_answered / 30.0).ln_1p()
            + 0.5 * self.times_seen.get(&leave).unwrap_or(&0.0).ln_1p();
        let hurry = glance.map_or(0.0, |glance| 1.5 * (2.5 / glance.as_secs_f64()).ln().max(0.0));
        let hidden_pins = if view == Viewpoint::Approach {
            0.4 + 0.5 * sleepers(leave).count() as f64
        } else {
            0.0
        };
        let difficulty = 0.35 * f64::from(leave.count().get()) + hurry + hidden_pins;
        let lucky_guess =
            if prompt.choices.is_empty() { 0.0 } else { 1.0 / prompt.choices.len() as f64 };
        lucky_guess + (1.0 - lucky_guess) / (1.0 + (difficulty - skill).exp())
    }

    /// Plays one round of today's practice, and returns its accuracy.
    fn play_round(&mut self, profile: &mut Profile, day: Date, rng: &mut Rng) -> Rate {
        let mut round = PracticeRound::new(profile, RoundKind::Today, &[], day, rng.u64(..));
        while let Some(prompt) = round.prompt() {
            let glance = profile.level.glance_in(prompt.card.drill);
            let chance = self.chance_of_right_answer(prompt, round.view, glance);
            self.cards_answered += 1.0;
            *self.times_seen.entry(prompt.card.leave).or_default() += 1.0;
            let answer =
                if rng.f64() < chance { prompt.answer } else { DrillAnswer::Pins(Pins::NONE) };
            for edit in round.answer(profile, answer, Duration::from_secs(3)) {
                profile.apply(edit, day);
            }
        }
        round.accuracy()
    }
}

/// How a week of practice went.
struct WeekOfPractice {
    accuracy: Rate,
    level_at_end: u16,
}

/// Plays two rounds a day for four weeks.
fn play_month(talent: f64, seed: u64) -> Vec<WeekOfPractice> {
    let mut rng = Rng::with_seed(seed);
    let mut profile = Profile::new(name("A"));
    let mut learner = Learner { talent, cards_answered: 0.0, times_seen: BTreeMap::new() };
    let mut weeks = Vec::new();
    for week in 0..4 {
        let mut accuracy = Rate::default();
        for weekday in 0..7 {
            let day = date(2026, 3, 2) + (7 * week + weekday).days();
            accuracy += learner.play_round(&mut profile, day, &mut rng);
            accuracy += learner.play_round(&mut profile, day, &mut rng);
        }
        weeks.push(WeekOfPractice { accuracy, level_at_end: profile.level.number() });
    }
    weeks
}

/// The same week of several months, with their answers added up and their levels averaged.
fn pool_week(months: &[Vec<WeekOfPractice>], week_index: usize) -> WeekOfPractice {
    let mut accuracy = Rate::default();
    let mut sum_of_levels = 0;
    for month in months {
        accuracy += month[week_index].accuracy;
        sum_of_levels += month[week_index].level_at_end;
    }
    WeekOfPractice { accuracy, level_at_end: sum_of_levels / months.len() as u16 }
}

#[test]
fn about_four_answers_in_five_are_right_in_week_four_as_in_week_one() {
    for (who, talent) in [("beginner", 1.5), ("league bowler", 2.5), ("expert", 4.0)] {
        let months = [1, 2, 3].map(|seed| play_month(talent, seed));
        let first = pool_week(&months, 0);
        let last = pool_week(&months, 3);
        for (week, result) in [("one", &first), ("four", &last)] {
            println!("{who}, week {week}: {}, level {}", result.accuracy, result.level_at_end);
        }
        assert!((0.76..0.93).contains(&first.accuracy.share().unwrap()));
        assert!((0.76..0.85).contains(&last.accuracy.share().unwrap()));
        assert!(last.level_at_end > first.level_at_end);
    }
}

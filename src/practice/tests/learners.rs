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
        // These learners are bowlers, who know the pins' numbers.
        if prompt.card.drill == Drill::Number {
            return 1.0;
        }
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

    /// Plays one round of this kind, and returns its accuracy.
    fn play_round(
        &mut self,
        kind: RoundKind,
        profile: &mut Profile,
        day: Date,
        rng: &mut Rng,
    ) -> Rate {
        let mut round = PracticeRound::new(profile, kind, &[], day, rng.u64(..));
        while let Some(prompt) = round.prompt() {
            let glance = round.glance(profile);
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

/// How a fortnight of practice went.
struct Fortnight {
    accuracy: Rate,
    level_at_end: u16,
}

/// Finds the learner's level, and then plays a round a day for two fortnights.
fn play_month(talent: f64) -> [Fortnight; 2] {
    let first_day = date(2026, 3, 2);
    let mut rng = Rng::with_seed(1);
    let mut profile = Profile::new(name("A"));
    let mut learner = Learner { talent, cards_answered: 0.0, times_seen: BTreeMap::new() };
    learner.play_round(RoundKind::Placement, &mut profile, first_day, &mut rng);
    [0..14, 14..28].map(|days| {
        let mut accuracy = Rate::default();
        for day in days {
            let day = first_day + day.days();
            accuracy += learner.play_round(RoundKind::Today, &mut profile, day, &mut rng);
        }
        Fortnight { accuracy, level_at_end: profile.level.number() }
    })
}

#[test]
fn about_four_answers_in_five_are_right_in_the_second_fortnight_as_in_the_first() {
    let mut levels = Vec::new();
    for (who, talent) in [("beginner", 1.5), ("league bowler", 2.5), ("expert", 4.0)] {
        let month = play_month(talent);
        for Fortnight { accuracy, level_at_end } in &month {
            println!("{who}: {accuracy}, level {level_at_end}");
            assert!((0.74..0.9).contains(&accuracy.share().unwrap()));
        }
        levels.push(month[1].level_at_end);
    }
    assert!(levels.is_sorted_by(|weaker, stronger| weaker < stronger), "{levels:?}");
}

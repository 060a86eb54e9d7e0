//! Simulated learners, to see whether the drills keep up with them.

use std::{collections::BTreeMap, time::Duration};

use fastrand::Rng;
use jiff::{ToSpan, civil::date};

use super::{lesson::sleepers, *};
use crate::{rules::Pins, series::fixtures::name, stats::Rate};

/// Skill is in log odds of a right answer. It grows with practice, and with each sight of a leave.
struct Learner {
    talent: f64,
    answered: f64,
    seen: BTreeMap<Pins, f64>,
}

impl Learner {
    fn chance(&self, prompt: &Prompt, view: View, glance: Option<Duration>) -> f64 {
        let leave = prompt.card.leave;
        let skill = self.talent
            + 0.7 * (self.answered / 30.0).ln_1p()
            + 0.5 * self.seen.get(&leave).unwrap_or(&0.0).ln_1p();
        let hurry = glance.map_or(0.0, |glance| 1.5 * (2.5 / glance.as_secs_f64()).ln().max(0.0));
        let hidden =
            if view == View::Approach { 0.4 + 0.5 * sleepers(leave).count() as f64 } else { 0.0 };
        let load = 0.35 * f64::from(leave.count().get()) + hurry + hidden;
        let guess = if prompt.choices.is_empty() { 0.0 } else { 1.0 / prompt.choices.len() as f64 };
        guess + (1.0 - guess) / (1.0 + (load - skill).exp())
    }
}

/// Two rounds a day for four weeks: each week's accuracy, and the level at its end.
fn month(talent: f64, seed: u64) -> [(Rate, u16); 4] {
    let (mut rng, mut profile) = (Rng::with_seed(seed), Profile::new(name("A")));
    let mut learner = Learner { talent, answered: 0.0, seen: BTreeMap::new() };
    [0, 1, 2, 3].map(|week| {
        let mut accuracy = Rate::default();
        for day in (0..14).map(|round| date(2026, 3, 2) + (7 * week + round / 2).days()) {
            let mut round = Round::new(&profile, Programme::Today, &[], day, rng.u64(..));
            while let Some(prompt) = round.prompt() {
                let chance =
                    learner.chance(prompt, round.view, profile.level.glance_in(prompt.card.drill));
                learner.answered += 1.0;
                *learner.seen.entry(prompt.card.leave).or_default() += 1.0;
                let answer =
                    if rng.f64() < chance { prompt.answer } else { Answer::Pins(Pins::NONE) };
                let edits = round.answer(&profile, answer, Duration::from_secs(3));
                edits.into_iter().for_each(|edit| profile.apply(edit, day));
            }
            accuracy += round.accuracy();
        }
        (accuracy, profile.level.number())
    })
}

#[test]
fn about_four_answers_in_five_are_right_in_week_four_as_in_week_one() {
    for (who, talent) in [("beginner", 1.5), ("league bowler", 2.5), ("expert", 4.0)] {
        let months = [1, 2, 3].map(|seed| month(talent, seed));
        let [first, last] = [0, 3].map(|week| {
            let accuracy = months.iter().fold(Rate::default(), |sum, month| sum + month[week].0);
            (accuracy.share().unwrap(), months.iter().map(|month| month[week].1).sum::<u16>() / 3)
        });
        println!("{who}: {first:.2?} in week one, {last:.2?} in week four");
        assert!(
            (0.76..0.93).contains(&first.0) && (0.76..0.85).contains(&last.0) && last.1 > first.1
        );
    }
}

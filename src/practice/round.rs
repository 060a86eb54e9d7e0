//! A round in play, and its results.

use std::{collections::VecDeque, time::Duration};

use fastrand::Rng;
use jiff::civil::Date;

use super::{
    Answer, Card, Drill, Focus, Profile, Prompt,
    deck::{deal, look_alikes},
};
use crate::{rules::Pins, stats::Rate};

/// A miss returns after this many other cards.
const RETURNS_AFTER: usize = 3;
/// One card is asked at most this often, so that a round stays short.
const MOST_TRIES: usize = 3;

pub struct Round {
    /// Each card still to ask, and how often it has been missed.
    waiting: VecDeque<(Prompt, usize)>,
    log: Vec<Marked>,
    rng: Rng,
}

/// An answer, and what was made of it.
#[derive(Clone, Debug)]
pub struct Marked {
    pub card: Card,
    pub given: Answer,
    pub right: bool,
    pub took: Duration,
    /// The card had come back after a miss.
    pub retry: bool,
}

impl Round {
    /// One drill or, with `None`, a mix.
    pub fn new(
        profile: &Profile,
        drill: Option<Drill>,
        focus: &Focus,
        today: Date,
        seed: u64,
    ) -> Round {
        let mut rng = Rng::with_seed(seed);
        let cards = deal(profile, drill, focus, today, &mut rng);
        let waiting = cards.into_iter().map(|card| (card.prompt(&mut rng), 0)).collect();
        Round { waiting, log: Vec::new(), rng }
    }

    /// `None` once the round is over.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.waiting.front().map(|(prompt, _)| prompt)
    }

    pub fn remaining(&self) -> usize {
        self.waiting.len()
    }

    pub fn log(&self) -> &[Marked] {
        &self.log
    }

    /// Marks the answer to the current card. Only a first attempt moves the schedule.
    pub fn answer(&mut self, profile: &mut Profile, given: Answer, took: Duration, today: Date) {
        let Some((prompt, misses)) = self.waiting.pop_front() else { return };
        let (mut card, right) = (prompt.card, prompt.accepts(given));
        if misses == 0 {
            profile.review(card, right, took, today);
        }
        if !right && misses + 1 < MOST_TRIES {
            let again = (card.prompt(&mut self.rng), misses + 1);
            self.waiting.insert(RETURNS_AFTER.min(self.waiting.len()), again);
        }
        if let (true, Answer::Pins(pins)) = (right, given) {
            card.leave = pins;
        }
        self.log.push(Marked { card, given, right, took, retry: misses > 0 });
    }

    fn first_attempts(&self) -> impl Iterator<Item = &Marked> {
        self.log.iter().filter(|marked| !marked.retry)
    }

    pub fn accuracy(&self) -> Rate {
        let mut rate = Rate::default();
        self.first_attempts().for_each(|marked| rate.record(marked.right));
        rate
    }

    /// The quickest, median and slowest first attempts.
    pub fn times(&self) -> Option<[Duration; 3]> {
        let mut times: Vec<_> = self.first_attempts().map(|marked| marked.took).collect();
        times.sort();
        Some([*times.first()?, times[times.len() / 2], *times.last()?])
    }

    /// Each missed leave with what it was taken for and how often, the most frequent first.
    pub fn confusions(&self) -> Vec<(Pins, Answer, usize)> {
        let mut confusions: Vec<(Pins, Answer, usize)> = Vec::new();
        for Marked { card, given, .. } in self.log.iter().filter(|marked| !marked.right) {
            match confusions
                .iter_mut()
                .find(|(leave, answer, _)| *leave == card.leave && answer == given)
            {
                Some((.., times)) => *times += 1,
                None => confusions.push((card.leave, *given, 1)),
            }
        }
        confusions.sort_by_key(|&(.., times)| std::cmp::Reverse(times));
        confusions
    }
}

impl Profile {
    /// The leaves most easily taken for this one.
    pub fn look_alikes(&self, leave: Pins) -> impl Iterator<Item = Pins> + use<> {
        look_alikes(leave, self.hand).into_iter().take(3)
    }
}

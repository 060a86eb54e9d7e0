//! A round in play, and its results.

use std::{collections::VecDeque, time::Duration};

use fastrand::Rng;
use jiff::civil::Date;

use super::{
    Answer, Card, Drill, Level, PracticeEdit, Profile, Programme, Prompt, TakenFor, View,
    deck::deal,
};
use crate::{
    rules::Pins,
    stats::{LeaveRow, Rate},
};

/// A miss returns after this many other cards.
const RETURNS_AFTER: usize = 3;
/// One card is asked at most this often, so that a round stays short.
const MOST_TRIES: usize = 3;

pub struct Round {
    pub programme: Programme,
    pub view: View,
    /// The bowler's, when it began.
    pub level: Level,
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
    pub wanted: Answer,
    pub right: bool,
    pub took: Duration,
    /// The card had come back after a miss.
    pub retry: bool,
}

impl Marked {
    /// What a missed leave was seen as. A wrong shot is no mistake in seeing.
    pub fn taken_for(&self) -> Option<TakenFor> {
        let distance = |other: &Pins| (*other ^ self.card.leave).count();
        match self.given {
            _ if self.right => None,
            Answer::Pins(pins) => Some(TakenFor::Leave(pins)),
            Answer::Name(name) => {
                Pins::named(name).into_iter().min_by_key(distance).map(TakenFor::Leave)
            }
            Answer::Kind(kind) => Some(TakenFor::Kind(kind)),
            Answer::Aim(_) => None,
        }
    }
}

impl Round {
    /// `own` are the leaves of the bowler's games.
    pub fn new(
        profile: &Profile,
        programme: Programme,
        own: &[LeaveRow],
        today: Date,
        seed: u64,
    ) -> Round {
        let mut rng = Rng::with_seed(seed);
        let level = profile.level;
        let cards = deal(profile, programme, own, today, &mut rng);
        let waiting = cards.into_iter().map(|card| (card.prompt(profile, &mut rng), 0)).collect();
        let has_moved_up = level >= Level::APPROACH && !matches!(programme, Programme::Drill(_));
        let view = if has_moved_up { View::Approach } else { profile.plan.view };
        Round { programme, view, level, waiting, log: Vec::new(), rng }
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

    /// Marks the answer to the current card, and returns what that changes in the bowler's practice.
    /// Only a first attempt moves the schedule.
    pub fn answer(
        &mut self,
        profile: &Profile,
        given: Answer,
        took: Duration,
    ) -> Vec<PracticeEdit> {
        let Some((prompt, misses)) = self.waiting.pop_front() else { return Vec::new() };
        let mut card = prompt.card;
        let right = prompt.accepts(given);
        let mut edits =
            Vec::from_iter((misses == 0).then_some(PracticeEdit::Review { card, right, took }));
        if !right && misses + 1 < MOST_TRIES {
            let again = (card.prompt(profile, &mut self.rng), misses + 1);
            self.waiting.insert(RETURNS_AFTER.min(self.waiting.len()), again);
        }
        if let Answer::Pins(pins) = if right { given } else { prompt.answer } {
            card.leave = pins;
        }
        let marked = Marked { card, given, wanted: prompt.answer, right, took, retry: misses > 0 };
        edits.extend(marked.taken_for().map(|other| PracticeEdit::Confuse(card.leave, other)));
        self.log.push(marked);
        if let Programme::Leave(leave) = self.programme {
            edits.push(PracticeEdit::SingleOut(leave));
        }
        if misses == 0 && matches!(self.programme, Programme::Today | Programme::Drill(Drill::Read))
        {
            edits.push(PracticeEdit::Climb(right));
        }
        edits
    }

    fn first_attempts(&self) -> impl Iterator<Item = &Marked> {
        self.log.iter().filter(|marked| !marked.retry)
    }

    pub fn accuracy(&self) -> Rate {
        let mut rate = Rate::default();
        for marked in self.first_attempts() {
            rate.record(marked.right);
        }
        rate
    }

    /// Of the first attempts.
    pub fn median_time(&self) -> Option<Duration> {
        let mut times: Vec<_> = self.first_attempts().map(|marked| marked.took).collect();
        times.sort();
        times.get(times.len() / 2).copied()
    }

    pub fn misses(&self) -> impl Iterator<Item = &Marked> {
        self.first_attempts().filter(|marked| !marked.right)
    }
}

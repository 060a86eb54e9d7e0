//! A round of cards in play, and its results.

use std::{collections::VecDeque, time::Duration};

use fastrand::Rng;
use jiff::civil::Date;

use super::{
    Card, Drill, DrillAnswer, Level, PracticeEdit, Profile, Prompt, RoundKind, TakenFor, Viewpoint,
    dealing::deal_round,
};
use crate::{
    rules::Pins,
    stats::{LeaveRow, Rate},
};

/// A missed card returns after this many others.
const CARDS_BEFORE_A_RETRY: usize = 3;
/// One card is asked at most this often, so that a round stays short.
const MOST_TRIES: usize = 3;

/// A round of cards: those that are still to be asked, and the answers so far.
pub struct PracticeRound {
    pub kind: RoundKind,
    pub view: Viewpoint,
    /// The bowler's level when the round began.
    pub level: Level,
    waiting: VecDeque<WaitingCard>,
    log: Vec<MarkedAnswer>,
    rng: Rng,
}

/// A card that is still to be asked.
struct WaitingCard {
    prompt: Prompt,
    times_missed: usize,
}

/// An answer, and what was made of it.
#[derive(Clone, Debug)]
pub struct MarkedAnswer {
    /// The card, with the leave that was really asked for or rightly given.
    pub card: Card,
    pub given: DrillAnswer,
    pub wanted: DrillAnswer,
    pub is_right: bool,
    pub took: Duration,
    /// Whether the card had come back after a miss.
    pub is_retry: bool,
}

impl MarkedAnswer {
    /// What a missed leave was seen as. A wrong shot is no mistake in seeing, so it gives `None`.
    pub fn taken_for(&self) -> Option<TakenFor> {
        if self.is_right {
            return None;
        }
        match self.given {
            DrillAnswer::Pins(pins) => Some(TakenFor::Leave(pins)),
            DrillAnswer::Name(name) => {
                let namesakes = Pins::named(name).into_iter();
                let nearest = namesakes.min_by_key(|&leave| (leave ^ self.card.leave).count())?;
                Some(TakenFor::Leave(nearest))
            }
            DrillAnswer::Kind(kind) => Some(TakenFor::Kind(kind)),
            DrillAnswer::Aim(_) => None,
        }
    }
}

impl PracticeRound {
    /// Deals a round. `game_leaves` are the leaves that the bowler has had in games.
    pub fn new(
        profile: &Profile,
        kind: RoundKind,
        game_leaves: &[LeaveRow],
        today: Date,
        seed: u64,
    ) -> PracticeRound {
        let mut rng = Rng::with_seed(seed);
        let mut waiting = VecDeque::new();
        for card in deal_round(profile, kind, game_leaves, today, &mut rng) {
            let prompt = Prompt::new(card, profile, &mut rng);
            waiting.push_back(WaitingCard { prompt, times_missed: 0 });
        }
        // A single drill is seen as the bowler chooses. In other rounds the level may decide.
        let is_single_drill = matches!(kind, RoundKind::Drill(_));
        let view = if profile.level >= Level::APPROACH && !is_single_drill {
            Viewpoint::Approach
        } else {
            profile.settings.view
        };
        PracticeRound { kind, view, level: profile.level, waiting, log: Vec::new(), rng }
    }

    /// The card that is being asked, or `None` once the round is over.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.waiting.front().map(|waiting| &waiting.prompt)
    }

    /// How many cards are still to be answered.
    pub fn remaining(&self) -> usize {
        self.waiting.len()
    }

    /// The answers so far, in order.
    pub fn log(&self) -> &[MarkedAnswer] {
        &self.log
    }

    /// Marks the answer to the current card, and returns what that changes in the bowler's practice.
    pub fn answer(
        &mut self,
        profile: &Profile,
        given: DrillAnswer,
        took: Duration,
    ) -> Vec<PracticeEdit> {
        let Some(WaitingCard { prompt, times_missed }) = self.waiting.pop_front() else {
            return Vec::new();
        };
        let is_right = prompt.accepts(given);
        if !is_right {
            self.ask_again(prompt.card, times_missed + 1, profile);
        }

        // *Spot it* may ask for the leave's twin, and *Set it* takes any leave of the same name.
        let right_answer = if is_right { given } else { prompt.answer };
        let card = match right_answer {
            DrillAnswer::Pins(leave) => Card { leave, ..prompt.card },
            _ => prompt.card,
        };
        let is_retry = times_missed > 0;
        let marked = MarkedAnswer { card, given, wanted: prompt.answer, is_right, took, is_retry };

        let edits = self.edits_for(prompt.card, &marked);
        self.log.push(marked);
        edits
    }

    /// Puts a missed card back a few places later, unless it has had all its tries.
    fn ask_again(&mut self, card: Card, times_missed: usize, profile: &Profile) {
        if times_missed < MOST_TRIES {
            let prompt = Prompt::new(card, profile, &mut self.rng);
            let position = CARDS_BEFORE_A_RETRY.min(self.waiting.len());
            self.waiting.insert(position, WaitingCard { prompt, times_missed });
        }
    }

    /// What an answer to the `dealt` card changes. Only a first attempt moves the schedule or the level.
    fn edits_for(&self, dealt: Card, marked: &MarkedAnswer) -> Vec<PracticeEdit> {
        let is_right = marked.is_right;
        let mut edits = Vec::new();
        if !marked.is_retry {
            edits.push(PracticeEdit::Review { card: dealt, is_right, took: marked.took });
        }
        if let Some(taken_for) = marked.taken_for() {
            edits.push(PracticeEdit::Confuse { leave: marked.card.leave, taken_for });
        }
        if let RoundKind::Leave(leave) = self.kind {
            edits.push(PracticeEdit::SingleOut(leave));
        }
        let counts_toward_level =
            matches!(self.kind, RoundKind::Today | RoundKind::Drill(Drill::Read));
        if counts_toward_level && !marked.is_retry {
            edits.push(PracticeEdit::MoveLevel { is_right });
        }
        edits
    }

    fn first_attempts(&self) -> impl Iterator<Item = &MarkedAnswer> {
        self.log.iter().filter(|marked| !marked.is_retry)
    }

    /// How many of the first attempts were right.
    pub fn accuracy(&self) -> Rate {
        let mut rate = Rate::default();
        for marked in self.first_attempts() {
            rate.record(marked.is_right);
        }
        rate
    }

    /// The median time that the first attempts took.
    pub fn median_time(&self) -> Option<Duration> {
        let mut times: Vec<_> = self.first_attempts().map(|marked| marked.took).collect();
        times.sort();
        times.get(times.len() / 2).copied()
    }

    /// The first attempts that were wrong.
    pub fn misses(&self) -> impl Iterator<Item = &MarkedAnswer> {
        self.first_attempts().filter(|marked| !marked.is_right)
    }
}

//! One question: a drill and a leave.

use std::{collections::BTreeSet, fmt, time::Duration};

use fastrand::Rng;

use super::{Aim, Profile, aim::FootMove};
use crate::{
    rules::{LeaveKind, Pins},
    series::Hand,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drill {
    /// A rack is shown, then hidden: mark what stood.
    Read,
    /// Split, washout or makeable?
    Call,
    /// Set the pins from their numbers or name.
    Set,
    /// Pick the leave's name.
    Name,
    /// Say where to hit it or, if that is plain, how to move.
    Shoot,
    /// Tell it from a look-alike beside it.
    Spot,
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Drill::Read => "Read it",
            Drill::Call => "Call it",
            Drill::Set => "Set it",
            Drill::Name => "Name it",
            Drill::Shoot => "Shoot it",
            Drill::Spot => "Spot it",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub drill: Drill,
    pub leave: Pins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Pins(Pins),
    Kind(LeaveKind),
    Name(&'static str),
    Aim(Aim),
    FootMove(FootMove),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Pins(pins) => pins.fmt(f),
            Answer::Kind(kind) => kind.fmt(f),
            Answer::Name(name) => name.fmt(f),
            Answer::Aim(aim) => aim.fmt(f),
            Answer::FootMove(step) => step.fmt(f),
        }
    }
}

/// A card as it is asked this time.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub card: Card,
    pub answer: Answer,
    /// What to pick from. Empty when the answer is pins.
    pub choices: Vec<Answer>,
    /// The name to set the pins from, in place of their numbers.
    pub by_name: Option<&'static str>,
}

impl Card {
    pub(super) fn prompt(self, profile: &Profile, rng: &mut Rng) -> Prompt {
        let answer = self.answer(profile.hand, rng);
        let mut others: Vec<_> = match (self.drill, answer) {
            (Drill::Spot, _) => profile.look_alikes(self.leave).take(1).map(Answer::Pins).collect(),
            (_, Answer::Name(_)) => {
                let names: BTreeSet<_> = Pins::leaves().filter_map(Pins::name).collect();
                names.into_iter().map(Answer::Name).collect()
            }
            (_, Answer::Aim(aim)) => aim
                .wrong_ones(self.leave, profile.hand)
                .into_iter()
                .take(3)
                .map(Answer::Aim)
                .collect(),
            (_, Answer::FootMove(_)) => FootMove::all().map(Answer::FootMove).collect(),
            (_, Answer::Kind(_) | Answer::Pins(_)) => Vec::new(),
        };
        others.retain(|&other| other != answer);
        rng.shuffle(&mut others);
        let choices = match self.drill {
            Drill::Read | Drill::Set => Vec::new(),
            Drill::Call => LeaveKind::ALL.into_iter().rev().map(Answer::Kind).collect(),
            Drill::Name | Drill::Shoot | Drill::Spot => {
                others.truncate(3);
                others.insert(rng.usize(..=others.len()), answer);
                others
            }
        };
        let by_name = if self.drill == Drill::Set && rng.bool() { self.leave.name() } else { None };
        Prompt { card: self, answer, choices, by_name }
    }

    fn answer(self, hand: Hand, rng: &mut Rng) -> Answer {
        match (self.drill, self.leave.kind(), self.leave.name()) {
            (Drill::Call, Some(kind), _) => Answer::Kind(kind),
            (Drill::Name, _, Some(name)) => Answer::Name(name),
            (Drill::Shoot, ..) => match Aim::at(self.leave, hand) {
                aim @ Aim::Full(_) => Answer::FootMove(aim.foot_move(hand)),
                aim @ Aim::Between(..) if rng.bool() => Answer::FootMove(aim.foot_move(hand)),
                aim => Answer::Aim(aim),
            },
            _ => Answer::Pins(self.leave),
        }
    }

    /// How long a sure answer takes, allowing for the keys that it needs.
    pub(super) fn par(self) -> Duration {
        let pins = u64::from(self.leave.count().get());
        Duration::from_millis(match self.drill {
            Drill::Read => 1500 + 500 * pins,
            Drill::Call => 2500,
            Drill::Set => 1500 + 1200 * pins,
            Drill::Name | Drill::Spot => 4000,
            Drill::Shoot => 6000,
        })
    }
}

impl Prompt {
    /// Asked by name, any leave of that name is right.
    pub fn accepts(&self, answer: Answer) -> bool {
        match (answer, self.by_name) {
            (Answer::Pins(pins), Some(name)) => pins.name() == Some(name),
            _ => answer == self.answer,
        }
    }
}

//! One question: a drill and a leave.

use std::{fmt, time::Duration};

use fastrand::Rng;

use crate::rules::{LeaveKind, Pins};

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
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Drill::Read => "Read it",
            Drill::Call => "Call it",
            Drill::Set => "Set it",
            Drill::Name => "Name it",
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
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Pins(pins) => pins.fmt(f),
            Answer::Kind(kind) => kind.fmt(f),
            Answer::Name(name) => name.fmt(f),
        }
    }
}

/// A card as it is asked this time.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub card: Card,
    /// What to pick from. Empty when the answer is pins.
    pub choices: Vec<Answer>,
    /// The name to set the pins from, in place of their numbers.
    pub by_name: Option<&'static str>,
}

impl Card {
    pub(super) fn prompt(self, rng: &mut Rng) -> Prompt {
        let choices = match self.drill {
            Drill::Call => LeaveKind::ALL.into_iter().rev().map(Answer::Kind).collect(),
            Drill::Name => {
                let mut others: Vec<_> = Pins::leaves().filter_map(Pins::name).collect();
                others.retain(|&name| Some(name) != self.leave.name());
                others.sort_unstable();
                others.dedup();
                rng.shuffle(&mut others);
                let mut choices: Vec<_> = others.into_iter().take(3).map(Answer::Name).collect();
                choices.insert(rng.usize(..=choices.len()), self.answer());
                choices
            }
            Drill::Read | Drill::Set => Vec::new(),
        };
        let by_name = match self.leave.name() {
            Some(name) if self.drill == Drill::Set && rng.bool() => Some(name),
            _ => None,
        };
        Prompt { card: self, choices, by_name }
    }

    pub fn answer(self) -> Answer {
        match (self.drill, self.leave.kind(), self.leave.name()) {
            (Drill::Call, Some(kind), _) => Answer::Kind(kind),
            (Drill::Name, _, Some(name)) => Answer::Name(name),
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
            Drill::Name => 4000,
        })
    }
}

impl Prompt {
    /// Asked by name, any leave of that name is right.
    pub fn accepts(&self, answer: Answer) -> bool {
        match (answer, self.by_name) {
            (Answer::Pins(pins), Some(name)) => pins.name() == Some(name),
            _ => answer == self.card.answer(),
        }
    }
}

//! One question: a drill and a leave.

use std::{collections::BTreeSet, fmt, time::Duration};

use fastrand::Rng;

use super::{Profile, SpareShot};
use crate::{
    rules::{LeaveKind, Pins},
    simulation::Board,
    text::counted,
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
    /// Aim the ball, and roll it.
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
    Aim(Board),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Pins(pins) => pins.fmt(f),
            Answer::Kind(kind) => kind.fmt(f),
            Answer::Name(name) => name.fmt(f),
            Answer::Aim(board) => match board.right_of(Board::default()) {
                0 => f.write_str("down the middle"),
                boards => write!(
                    f,
                    "{} {} of centre",
                    counted(boards.unsigned_abs(), "board"),
                    if boards > 0 { "right" } else { "left" }
                ),
            },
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
    /// In *Shoot it*, the shot and where the aim starts.
    pub shot: Option<(SpareShot, Board)>,
}

impl Card {
    pub(super) fn prompt(self, profile: &Profile, rng: &mut Rng) -> Prompt {
        let leave = self.leave;
        let plain = Prompt {
            card: self,
            answer: Answer::Pins(leave),
            choices: Vec::new(),
            by_name: None,
            shot: None,
        };
        match (self.drill, leave.kind(), leave.name()) {
            (Drill::Call, Some(kind), _) => {
                let choices = LeaveKind::ALL.into_iter().rev().map(Answer::Kind).collect();
                Prompt { answer: Answer::Kind(kind), choices, ..plain }
            }
            (Drill::Name, _, Some(name)) => {
                let mut choices =
                    Vec::from_iter(nearest_names(leave).into_iter().take(4).map(Answer::Name));
                rng.shuffle(&mut choices);
                Prompt { answer: Answer::Name(name), choices, ..plain }
            }
            (Drill::Spot, ..) => {
                // Either may be asked for, so the one that looks more familiar is no better a guess.
                let mut choices = [leave, profile.twin(leave, rng)].map(Answer::Pins);
                rng.shuffle(&mut choices);
                Prompt { answer: choices[rng.usize(..2)], choices: choices.into(), ..plain }
            }
            (Drill::Shoot, ..) => {
                let shot = SpareShot::at(leave, profile.hand);
                let start =
                    rng.choice(Vec::from_iter(Board::all().filter(|&board| !shot.is_good(board))));
                Prompt {
                    answer: Answer::Aim(shot.advised),
                    shot: Some((shot, start.unwrap_or_default())),
                    ..plain
                }
            }
            (Drill::Set, _, name) => Prompt { by_name: name.filter(|_| rng.bool()), ..plain },
            _ => plain,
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
            Drill::Shoot => 7000,
        })
    }
}

impl Prompt {
    /// Asked by name, any leave of that name is right. So is any aim that does as well as the advised one.
    pub fn accepts(&self, answer: Answer) -> bool {
        match (answer, self.by_name, self.shot) {
            (Answer::Pins(pins), Some(name), _) => pins.name() == Some(name),
            (Answer::Aim(board), _, Some((shot, _))) => shot.is_good(board),
            _ => answer == self.answer,
        }
    }
}

/// Its own, and then those of the leaves most like it.
fn nearest_names(leave: Pins) -> Vec<&'static str> {
    let mut named = Vec::from_iter(
        Pins::leaves().filter_map(|other| Some(((other ^ leave).count(), other.name()?))),
    );
    named.sort();
    let mut seen = BTreeSet::new();
    named.into_iter().map(|(_, name)| name).filter(|&name| seen.insert(name)).collect()
}

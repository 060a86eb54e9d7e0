//! A round, card by card.

use jiff::Timestamp;

use super::{Stage, keys::Reply};
use crate::{
    practice::{Answer, Drill, Profile, Round},
    rules::{Pin, Pins},
    tui::{context::Context, keymap::Key, widgets::marks::Marks},
};

pub struct Play {
    pub round: Round,
    pub phase: Phase,
    pub marks: Marks,
    /// The pin that the arrow keys are on.
    pub cursor: Pin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The rack is in view until then or, untimed, until a key.
    Showing(Option<Timestamp>),
    /// Since then.
    Answering(Timestamp),
    Feedback,
}

/// Applies a reply that marks pins.
pub fn mark(marks: &mut Marks, reply: Reply) {
    // Every pin is in play, so none can be refused.
    match reply {
        Reply::Digit(digit) => drop(marks.type_digit(digit, Pins::ALL)),
        Reply::Pin(pin) => drop(marks.toggle(pin, Pins::ALL)),
        Reply::Unmark => marks.unmark_last(),
        Reply::Invert => marks.invert(Pins::ALL),
        Reply::Clear => *marks = Marks::default(),
        _ => {}
    }
}

/// The pin that an arrow key leads to. Up and down keep toward the middle.
fn neighbour(pin: Pin, arrow: Key) -> Pin {
    let lies_that_way = |other: &Pin| match arrow {
        Key::Left => other.row() == pin.row() && other.column() < pin.column(),
        Key::Right => other.row() == pin.row() && other.column() > pin.column(),
        Key::Up => other.row() == pin.row() + 1,
        _ => other.row() + 1 == pin.row(),
    };
    let distance =
        |other: &Pin| (other.column().abs_diff(pin.column()), other.column().abs_diff(3));
    Pins::ALL.iter().filter(lies_that_way).min_by_key(distance).unwrap_or(pin)
}

impl Play {
    /// Asks the round's current card, or ends it.
    pub fn next(round: Round, profile: &Profile, now: Timestamp) -> Stage {
        let phase = match round.prompt().map(|prompt| prompt.card.drill) {
            None => return Stage::Results(round),
            Some(Drill::Read) => Phase::Showing(
                now.checked_add(profile.glance()).ok().filter(|_| !profile.plan.untimed),
            ),
            Some(_) => Phase::Answering(now),
        };
        Stage::Playing(Play {
            round,
            phase,
            marks: Marks::default(),
            cursor: Pin::new(5).unwrap_or(Pin::HEAD),
        })
    }

    pub fn tick(&mut self, now: Timestamp) {
        if matches!(self.phase, Phase::Showing(Some(until)) if until <= now) {
            self.phase = Phase::Answering(now);
        }
    }

    pub fn update(mut self, reply: Reply, profile: &mut Profile, cx: &mut Context) -> Stage {
        let since = match (self.phase, reply) {
            (Phase::Feedback, Reply::Proceed) => return Play::next(self.round, profile, cx.now),
            (Phase::Feedback, _) => return Stage::Playing(self),
            (Phase::Answering(since), _) => since,
            // Starting to answer hides the rack.
            (Phase::Showing(_), _) => {
                self.phase = Phase::Answering(cx.now);
                mark(&mut self.marks, reply);
                return Stage::Playing(self);
            }
        };
        let choices = self.round.prompt().map_or(&[][..], |prompt| &prompt.choices);
        let answer = match reply {
            Reply::Choose(index) => choices.get(index).copied(),
            Reply::Call(kind) => Some(Answer::Kind(kind)).filter(|answer| choices.contains(answer)),
            Reply::Proceed if self.marks.pins().is_empty() => {
                cx.warn("Mark the pins first.");
                None
            }
            Reply::Proceed => Some(Answer::Pins(self.marks.pins())),
            Reply::Move(arrow) => {
                self.cursor = neighbour(self.cursor, arrow);
                None
            }
            _ => {
                mark(
                    &mut self.marks,
                    if reply == Reply::Toggle { Reply::Pin(self.cursor) } else { reply },
                );
                None
            }
        };
        if let Some(answer) = answer {
            let took = cx.now.duration_since(since).try_into().unwrap_or_default();
            self.round.answer(profile, answer, took, cx.today());
            self.phase = Phase::Feedback;
        }
        Stage::Playing(self)
    }
}

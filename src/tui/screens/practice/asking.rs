//! One card of a round, from the glance at its rack until it has been answered.

use std::time::Duration;

use jiff::Timestamp;

use super::{reply::Reply, saving::save_practice};
use crate::{
    practice::{Drill, DrillAnswer, PracticeRound, Profile, Viewpoint},
    rules::{Pin, Pins},
    simulation::Board,
    tui::{commands::Command, context::Context, dialogs::Host, widgets::marks::MarkedPins},
};

/// How long a question is up before its glance, and how long if it has a leave's numbers to read.
const CUE: Duration = Duration::from_millis(900);
const CUE_WITH_A_LEAVE: Duration = Duration::from_millis(1800);

/// A round, and the answer so far to its current card.
pub struct Asking {
    pub round: PracticeRound,
    pub phase: Phase,
    /// The pins that the bowler has marked.
    pub marks: MarkedPins,
    /// The pin that the arrow keys are on.
    pub cursor: Pin,
    pub aim: Board,
    /// Whether the picture goes once it has been shown.
    pub is_glanced: bool,
    /// How long the rack is shown for, unless it stays until a key is pressed.
    glance: Option<Duration>,
    /// When the rack came into view. An answer is timed from then.
    shown: Timestamp,
}

/// How far a card has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The question is up, and the rack is about to be.
    Ready {
        until: Timestamp,
    },
    /// The rack is in view for a glance. In an untimed round it stays until a key is pressed.
    Showing {
        until: Option<Timestamp>,
    },
    Answering,
    /// The answer was wrong, and the eye is rising over the deck.
    Rising,
    /// The answer has been marked.
    Feedback,
}

impl Asking {
    /// Starts on the round's current card, which is of this drill and has this starting aim.
    pub fn new(
        round: PracticeRound,
        drill: Drill,
        aim: Board,
        profile: &Profile,
        now: Timestamp,
    ) -> Asking {
        let glance = round.glance(profile);
        let cue = if drill == Drill::Spot { CUE_WITH_A_LEAVE } else { CUE };
        let phase = match glance {
            Some(_) => Phase::Ready { until: now.checked_add(cue).unwrap_or(now) },
            None if drill == Drill::Read => Phase::Showing { until: None },
            None => Phase::Answering,
        };
        // The 5 pin is in the middle of the rack.
        let cursor = Pin::new(5).unwrap_or(Pin::HEAD);
        let is_glanced = phase != Phase::Answering;
        let marks = MarkedPins::default();
        Asking { round, phase, marks, cursor, aim, is_glanced, glance, shown: now }
    }

    /// Whether the card has had its answer.
    pub fn is_answered(&self) -> bool {
        matches!(self.phase, Phase::Rising | Phase::Feedback)
    }

    /// The drill of the round's current card, if it has one left.
    pub fn drill(&self) -> Option<Drill> {
        self.round.prompt().map(|prompt| prompt.card.drill)
    }

    /// Whether the rack is up for a glance.
    pub fn is_showing_rack(&self) -> bool {
        matches!(self.phase, Phase::Showing { .. })
    }

    /// Moves on from a cue, a glance or a rise whose time is up.
    pub fn keep_time(&mut self, context: &Context) {
        let now = context.scorebook.clock.now;
        match self.phase {
            Phase::Ready { until } if until <= now => self.show_rack(now),
            Phase::Showing { until: Some(until) } if until <= now => self.phase = Phase::Answering,
            Phase::Rising if context.roll_animation.progress(now).is_none() => {
                self.phase = Phase::Feedback;
            }
            _ => {}
        }
    }

    fn show_rack(&mut self, now: Timestamp) {
        self.shown = now;
        let until = self.glance.and_then(|glance| now.checked_add(glance).ok());
        self.phase = Phase::Showing { until };
    }

    /// Takes a step toward the answer. If that completes it, the answer is marked and saved.
    pub fn take_reply(&mut self, reply: Reply, profile: &Profile, context: &mut Context) {
        let now = context.scorebook.clock.now;
        match (self.phase, reply) {
            (Phase::Ready { .. }, Reply::Proceed) => self.show_rack(now),
            (Phase::Ready { .. } | Phase::Rising | Phase::Feedback, _) => {}
            (Phase::Answering, _) | (_, Reply::Choose(_) | Reply::Call(_)) => {
                if let Some(answer) = self.answer_from(reply, context) {
                    self.give(answer, profile, context);
                }
            }
            // Starting to answer hides the rack.
            (Phase::Showing { .. }, _) => {
                self.phase = Phase::Answering;
                reply.apply_to_marks(&mut self.marks);
            }
        }
    }

    fn answer_from(&mut self, reply: Reply, context: &mut Context) -> Option<DrillAnswer> {
        let card = self.round.prompt()?.card;
        match card.drill {
            Drill::Shoot => self.answer_by_aim(reply),
            Drill::Number => self.answer_by_number(reply, card.leave),
            _ => self.answer_by_pins_or_choice(reply, context),
        }
    }

    fn give(&mut self, answer: DrillAnswer, profile: &Profile, context: &mut Context) {
        let took = context.scorebook.clock.now.duration_since(self.shown);
        let edits = self.round.answer(profile, answer, took.try_into().unwrap_or_default());
        save_practice(&profile.bowler, edits, context);
        let Some(marked) = self.round.log().last() else { return };
        let rises = marked.taken_for().is_some() && marked.view == Viewpoint::Approach;
        self.phase = if rises { Phase::Rising } else { Phase::Feedback };
        if rises || marked.card.drill == Drill::Shoot {
            context.start_roll();
        }
    }

    /// One key gives a pin's number, except that the 10 may be typed in full.
    fn answer_by_number(&mut self, reply: Reply, asked: Pins) -> Option<DrillAnswer> {
        let has_typed_a_one = !self.marks.pins().is_empty();
        match reply {
            Reply::TypePin(Pin::HEAD) if asked.contains(Pin::TEN) && !has_typed_a_one => {
                reply.apply_to_marks(&mut self.marks);
                None
            }
            Reply::TypePin(pin) => Some(DrillAnswer::Pins(Pins::NONE | pin)),
            Reply::Proceed if has_typed_a_one => Some(DrillAnswer::Pins(self.marks.pins())),
            _ => None,
        }
    }

    /// Moves the aim, or returns it as the answer when the ball is rolled.
    fn answer_by_aim(&mut self, reply: Reply) -> Option<DrillAnswer> {
        if reply == Reply::Proceed {
            return Some(DrillAnswer::Aim(self.aim));
        }
        if let Some(aim) = reply.moved_aim(self.aim) {
            self.aim = aim;
        }
        None
    }

    /// Moves the cursor or the marks, or returns the answer if the reply gives one.
    fn answer_by_pins_or_choice(
        &mut self,
        reply: Reply,
        context: &mut Context,
    ) -> Option<DrillAnswer> {
        match reply {
            Reply::Choose(index) => return self.choices().get(index).copied(),
            Reply::Call(kind) if self.choices().contains(&DrillAnswer::Kind(kind)) => {
                return Some(DrillAnswer::Kind(kind));
            }
            Reply::Call(_) => {}
            Reply::Proceed if self.marks.pins().is_empty() => self.ask_for_marks(context),
            Reply::Proceed => return Some(DrillAnswer::Pins(self.marks.pins())),
            Reply::Move(arrow) => self.cursor = arrow.next_pin(self.cursor),
            Reply::ToggleAtCursor => Reply::TogglePin(self.cursor).apply_to_marks(&mut self.marks),
            _ => reply.apply_to_marks(&mut self.marks),
        }
        None
    }

    fn choices(&self) -> &[DrillAnswer] {
        self.round.prompt().map_or(&[], |prompt| &prompt.choices)
    }

    /// Says how to mark pins, to someone who has answered with none.
    fn ask_for_marks(&self, context: &mut Context) {
        let keys = if self.drill() == Some(Drill::Set) {
            format!("the arrows and {}", context.key_label(Command::TogglePin))
        } else {
            "their numbers".into()
        };
        context.warn(format_args!("Mark the pins first, with {keys} or the mouse."));
    }
}

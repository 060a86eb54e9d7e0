//! One card of a round, from the glance at its rack until it has been answered.

use jiff::Timestamp;

use super::{reply::Reply, saving::save_practice};
use crate::{
    practice::{Drill, DrillAnswer, PracticeRound, Profile},
    rules::Pin,
    simulation::Board,
    tui::{commands::Command, context::Context, dialogs::Host, widgets::marks::MarkedPins},
};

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
    /// When the card came up.
    asked: Timestamp,
}

/// How far a card has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The rack is in view for a glance. In an untimed round it stays until a key is pressed.
    Showing {
        until: Option<Timestamp>,
    },
    Answering {
        since: Timestamp,
    },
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
        let glance = if profile.settings.untimed { None } else { profile.level.glance_in(drill) };
        let phase = match glance {
            Some(duration) => Phase::Showing { until: now.checked_add(duration).ok() },
            None if drill == Drill::Read => Phase::Showing { until: None },
            None => Phase::Answering { since: now },
        };
        // The 5 pin is in the middle of the rack.
        let cursor = Pin::new(5).unwrap_or(Pin::HEAD);
        let is_glanced = matches!(phase, Phase::Showing { .. });
        Asking { round, phase, marks: MarkedPins::default(), cursor, aim, is_glanced, asked: now }
    }

    /// The drill of the round's current card, if it has one left.
    pub fn drill(&self) -> Option<Drill> {
        self.round.prompt().map(|prompt| prompt.card.drill)
    }

    /// Whether the rack is up for a glance.
    pub fn is_showing_rack(&self) -> bool {
        matches!(self.phase, Phase::Showing { .. })
    }

    pub fn end_glance_if_due(&mut self, now: Timestamp) {
        if let Phase::Showing { until: Some(until) } = self.phase
            && until <= now
        {
            self.phase = Phase::Answering { since: now };
        }
    }

    /// Takes a step toward the answer. If that completes it, the answer is marked and saved.
    pub fn take_reply(&mut self, reply: Reply, profile: &Profile, context: &mut Context) {
        let now = context.scorebook.clock.now;
        let timed_from = match (self.phase, reply) {
            (Phase::Feedback, _) => return,
            // A choice can be made during the glance, so the glance is part of its time.
            (_, Reply::Choose(_) | Reply::Call(_)) => self.asked,
            (Phase::Answering { since }, _) => since,
            // Starting to answer hides the rack.
            (Phase::Showing { .. }, _) => {
                self.phase = Phase::Answering { since: now };
                reply.apply_to_marks(&mut self.marks);
                return;
            }
        };
        let is_aiming = self.round.prompt().is_some_and(|prompt| prompt.shot.is_some());
        let answer = if is_aiming {
            self.answer_by_aim(reply)
        } else {
            self.answer_by_pins_or_choice(reply, context)
        };
        if let Some(answer) = answer {
            let time_taken = now.duration_since(timed_from).try_into().unwrap_or_default();
            let edits = self.round.answer(profile, answer, time_taken);
            save_practice(&profile.bowler, edits, context);
            self.phase = Phase::Feedback;
            context.start_roll();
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

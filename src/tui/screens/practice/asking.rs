//! A round, card by card.

use jiff::Timestamp;

use super::{Stage, practise};
use crate::{
    practice::{Answer, Drill, Profile, Round},
    rules::{LeaveKind, Pin, Pins},
    simulation::Board,
    tui::{commands::Command, context::Context, dialogs::Host, widgets::marks::Marks},
};

pub struct Asking {
    pub round: Round,
    pub phase: Phase,
    pub marks: Marks,
    /// The pin that the arrow keys are on.
    pub cursor: Pin,
    pub aim: Board,
    /// Whether the picture goes once it has been shown.
    pub is_glanced: bool,
    asked: Timestamp,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The rack is in view until then or, untimed, until a key.
    Showing(Option<Timestamp>),
    /// Since then.
    Answering(Timestamp),
    Feedback,
}

/// A step toward answering a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Digit(Pin),
    Pin(Pin),
    Unmark,
    Invert,
    Clear,
    /// An arrow, for the cursor or the aim.
    Move(Command),
    Aim(Board),
    Toggle,
    /// By its place among the choices.
    Choose(usize),
    Call(LeaveKind),
    /// Hides the rack, gives the answer, or goes on to the next card.
    Proceed,
}

pub const ANSWERS: [Command; 4] =
    [Command::Answer1, Command::Answer2, Command::Answer3, Command::Answer4];
pub const CALLS: [(Command, LeaveKind); 3] = [
    (Command::CallSplit, LeaveKind::Split),
    (Command::CallWashout, LeaveKind::Washout),
    (Command::CallMakeable, LeaveKind::Makeable),
];

impl Reply {
    pub fn of(command: Command) -> Option<Reply> {
        Some(match command {
            Command::Unmark => Reply::Unmark,
            Command::Invert => Reply::Invert,
            Command::Clear | Command::StartOver => Reply::Clear,
            Command::Left | Command::Right | Command::Up | Command::Down => Reply::Move(command),
            Command::SetPin => Reply::Toggle,
            Command::Proceed | Command::GiveAnswer => Reply::Proceed,
            _ if let Some(index) = ANSWERS.iter().position(|&own| own == command) => {
                Reply::Choose(index)
            }
            _ if let Some(&(_, kind)) = CALLS.iter().find(|&&(own, _)| own == command) => {
                Reply::Call(kind)
            }
            _ => Reply::Digit(command.pin()?),
        })
    }
}

/// Applies a reply that marks pins.
pub fn mark(marks: &mut Marks, reply: Reply) {
    // Every pin is in play, so none can be refused.
    match reply {
        Reply::Digit(pin) => drop(marks.type_pin(pin, Pins::ALL)),
        Reply::Pin(pin) => drop(marks.toggle(pin, Pins::ALL)),
        Reply::Unmark => marks.unmark_last(),
        Reply::Invert => marks.invert(Pins::ALL),
        Reply::Clear => *marks = Marks::default(),
        _ => {}
    }
}

/// Where the aim is after a reply, if that moves it.
pub fn moved_aim(aim: Board, reply: Reply) -> Option<Board> {
    match reply {
        Reply::Aim(board) => Some(board),
        Reply::Move(Command::Left) => Some(aim.moved(-1)),
        Reply::Move(Command::Right) => Some(aim.moved(1)),
        Reply::Move(Command::Up) => Some(aim.moved(-5)),
        Reply::Move(_) => Some(aim.moved(5)),
        _ => None,
    }
}

/// The pin that an arrow key leads to. Up and down keep toward the middle.
fn neighbour(pin: Pin, arrow: Command) -> Pin {
    let lies_that_way = |other: &Pin| match arrow {
        Command::Left => other.row() == pin.row() && other.column() < pin.column(),
        Command::Right => other.row() == pin.row() && other.column() > pin.column(),
        Command::Up => other.row() == pin.row() + 1,
        _ => other.row() + 1 == pin.row(),
    };
    let distance =
        |other: &Pin| (other.column().abs_diff(pin.column()), other.column().abs_diff(3));
    Pins::ALL.iter().filter(lies_that_way).min_by_key(distance).unwrap_or(pin)
}

impl Asking {
    /// Asks the round's current card, or ends it.
    pub fn next(round: Round, profile: &Profile, now: Timestamp) -> Stage {
        let Some(prompt) = round.prompt() else { return Stage::Results(round) };
        let (drill, aim) =
            (prompt.card.drill, prompt.shot.map(|(_, start)| start).unwrap_or_default());
        let phase = match profile.level.glance_in(drill).filter(|_| !profile.plan.untimed) {
            Some(glance) => Phase::Showing(now.checked_add(glance).ok()),
            None if drill == Drill::Read => Phase::Showing(None),
            None => Phase::Answering(now),
        };
        Stage::Playing(Asking {
            round,
            phase,
            aim,
            is_glanced: matches!(phase, Phase::Showing(_)),
            asked: now,
            marks: Marks::default(),
            cursor: Pin::new(5).unwrap_or(Pin::HEAD),
        })
    }

    pub fn tick(&mut self, now: Timestamp) {
        if matches!(self.phase, Phase::Showing(Some(until)) if until <= now) {
            self.phase = Phase::Answering(now);
        }
    }

    pub fn update(mut self, reply: Reply, profile: &Profile, cx: &mut Context) -> Stage {
        let since = match (self.phase, reply) {
            (Phase::Feedback, Reply::Proceed) => {
                return Asking::next(self.round, profile, cx.book.clock.now);
            }
            (Phase::Feedback, _) => return Stage::Playing(self),
            (_, Reply::Choose(_) | Reply::Call(_)) => self.asked,
            (Phase::Answering(since), _) => since,
            // Starting to answer hides the rack.
            (Phase::Showing(_), _) => {
                self.phase = Phase::Answering(cx.book.clock.now);
                mark(&mut self.marks, reply);
                return Stage::Playing(self);
            }
        };
        let choices = self.round.prompt().map_or(&[][..], |prompt| &prompt.choices);
        let is_aiming = self.round.prompt().is_some_and(|prompt| prompt.shot.is_some());
        let answer = match reply {
            Reply::Proceed if is_aiming => Some(Answer::Aim(self.aim)),
            _ if is_aiming => {
                self.aim = moved_aim(self.aim, reply).unwrap_or(self.aim);
                None
            }
            Reply::Choose(index) => choices.get(index).copied(),
            Reply::Call(kind) => Some(Answer::Kind(kind)).filter(|answer| choices.contains(answer)),
            Reply::Proceed if self.marks.pins().is_empty() => {
                let is_by_arrows =
                    self.round.prompt().is_some_and(|prompt| prompt.card.drill == Drill::Set);
                let how = if is_by_arrows {
                    format!("the arrows and {}", cx.key(Command::SetPin))
                } else {
                    "their numbers".into()
                };
                cx.warn(format_args!("Mark the pins first, with {how} or the mouse."));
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
            let took = cx.book.clock.now.duration_since(since).try_into().unwrap_or_default();
            practise(&profile.bowler, self.round.answer(profile, answer, took), cx);
            self.phase = Phase::Feedback;
            cx.roll();
        }
        Stage::Playing(self)
    }
}

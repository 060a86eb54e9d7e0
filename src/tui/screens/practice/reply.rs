//! What a key or a click means on a card or in Explore, and how it moves the marks and the aim.

use crate::{
    rules::{LeaveKind, Pin, Pins},
    simulation::Board,
    tui::{commands::Command, widgets::marks::MarkedPins},
};

/// The commands that pick a card's choices, in order.
pub const CHOICE_COMMANDS: [Command; 4] =
    [Command::Answer1, Command::Answer2, Command::Answer3, Command::Answer4];

/// The commands that call a leave's kind.
pub const CALL_COMMANDS: [(Command, LeaveKind); 3] = [
    (Command::CallSplit, LeaveKind::Split),
    (Command::CallWashout, LeaveKind::Washout),
    (Command::CallMakeable, LeaveKind::Makeable),
];

/// A step toward answering a card.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// A pin's number was typed.
    TypePin(Pin),
    /// A pin was clicked.
    TogglePin(Pin),
    /// Marks or unmarks the pin that the cursor is on.
    ToggleAtCursor,
    UnmarkLast,
    Invert,
    Clear,
    /// Moves the cursor or the aim.
    Move(Arrow),
    /// A board was clicked.
    Aim(Board),
    /// Picks the choice with this index.
    Choose(usize),
    Call(LeaveKind),
    /// Hides the rack, gives the answer, or goes on to the next card.
    Proceed,
}

/// One of the arrow keys.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Reply {
    pub fn from_command(command: Command) -> Option<Reply> {
        if let Some(index) = CHOICE_COMMANDS.iter().position(|&choice| choice == command) {
            return Some(Reply::Choose(index));
        }
        if let Some(&(_, kind)) = CALL_COMMANDS.iter().find(|&&(call, _)| call == command) {
            return Some(Reply::Call(kind));
        }
        let reply = match command {
            Command::Unmark => Reply::UnmarkLast,
            Command::Invert => Reply::Invert,
            Command::Clear | Command::StartOver => Reply::Clear,
            Command::Left => Reply::Move(Arrow::Left),
            Command::Right => Reply::Move(Arrow::Right),
            Command::Up => Reply::Move(Arrow::Up),
            Command::Down => Reply::Move(Arrow::Down),
            Command::TogglePin => Reply::ToggleAtCursor,
            Command::Proceed | Command::GiveAnswer => Reply::Proceed,
            _ => Reply::TypePin(command.pin()?),
        };
        Some(reply)
    }

    /// Changes the marks, if this is a reply that marks pins.
    pub fn apply_to_marks(self, marks: &mut MarkedPins) {
        // Every pin is in play, so none can be refused.
        match self {
            Reply::TypePin(pin) => {
                let _ = marks.type_pin(pin, Pins::ALL);
            }
            Reply::TogglePin(pin) => {
                let _ = marks.toggle(pin, Pins::ALL);
            }
            Reply::UnmarkLast => marks.unmark_last(),
            Reply::Invert => marks.invert(Pins::ALL),
            Reply::Clear => *marks = MarkedPins::default(),
            _ => {}
        }
    }

    /// The new aim, if this is a reply that moves it. Up and down move it five boards at a time.
    pub fn moved_aim(self, aim: Board) -> Option<Board> {
        match self {
            Reply::Aim(board) => Some(board),
            Reply::Move(Arrow::Left) => Some(aim.moved_right(-1)),
            Reply::Move(Arrow::Right) => Some(aim.moved_right(1)),
            Reply::Move(Arrow::Up) => Some(aim.moved_right(-5)),
            Reply::Move(Arrow::Down) => Some(aim.moved_right(5)),
            _ => None,
        }
    }
}

impl Arrow {
    /// The pin that this arrow leads to, or the same pin at the edge of the rack.
    pub fn next_pin(self, from: Pin) -> Pin {
        let candidates = Pins::ALL.iter().filter(|&to| self.points_toward(from, to));
        let nearest = candidates.min_by_key(|to| {
            let from_cursor = to.column().abs_diff(from.column());
            // Up and down have two pins that are equally near, and keep toward the middle.
            let from_middle = to.column().abs_diff(Pin::HEAD.column());
            (from_cursor, from_middle)
        });
        nearest.unwrap_or(from)
    }

    /// Whether `to` lies this way from `from`: along its row, or in the next row up or down.
    fn points_toward(self, from: Pin, to: Pin) -> bool {
        match self {
            Arrow::Left => to.row() == from.row() && to.column() < from.column(),
            Arrow::Right => to.row() == from.row() && to.column() > from.column(),
            Arrow::Up => to.row() == from.row() + 1,
            Arrow::Down => to.row() + 1 == from.row(),
        }
    }
}

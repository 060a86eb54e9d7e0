//! What can be done on the Practice screen, and the keys for it.

use crate::{
    practice::Drill,
    rules::{LeaveKind, Pin},
    tui::keymap::{self, Binding, DIGITS, Key, Key::Char, Keymap, bind},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// One drill, or a mix.
    Start(Option<Drill>),
    Again,
    Explore,
    Bowler,
    Hand,
    View,
    Timed,
    Pool,
    Reply(Reply),
    Stop,
}

/// A step toward answering a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Digit(u8),
    Pin(Pin),
    Unmark,
    Invert,
    Clear,
    /// An arrow key, in *Set it*.
    Move(Key),
    Toggle,
    /// By its place among the choices.
    Choose(usize),
    Call(LeaveKind),
    /// Hides the rack, gives the answer, or goes on to the next card.
    Proceed,
}

impl From<Reply> for keymap::Action {
    fn from(reply: Reply) -> keymap::Action {
        Action::Reply(reply).into()
    }
}

pub const KEYMAPS: [&Keymap; 6] = [&HOME, &READ, &CHOOSE, &SET, &FEEDBACK, &EXPLORE];

const STOP: Binding = bind(&[Key::Esc], |_| Action::Stop.into(), "Esc", "stop", "stop");
const MARK: Binding = bind(
    DIGITS,
    |key| Reply::Digit(key.digit()).into(),
    "1-0",
    "",
    "mark or unmark a pin, as on the Score screen",
);
const UNMARK: Binding =
    bind(&[Key::Backspace], |_| Reply::Unmark.into(), "Backspace", "unmark", "unmark the last pin");
const INVERT: Binding =
    bind(&[Char('i')], |_| Reply::Invert.into(), "i", "invert", "invert the marks");
const VIEW: Binding = bind(
    &[Char('v')],
    |_| Action::View.into(),
    "v",
    "view",
    "see racks from above, or from the approach",
);

#[rustfmt::skip]
pub const HOME: Keymap = Keymap {
    title: "Practice",
    bindings: &[
        bind(&[Key::Enter], |_| Action::Again.into(), "Enter", "same drill as last time", "a round of the drill played last"),
        bind(&[Char('1'), Char('2'), Char('3'), Char('4')], |key| Action::Start(Drill::ALL.get(usize::from(key.digit()) - 1).copied()).into(), "1-4", "", "a round of Read it, Call it, Set it or Name it"),
        bind(&[Char('m')], |_| Action::Start(None).into(), "m", "", "a mixed round"),
        bind(&[Char('e')], |_| Action::Explore.into(), "e", "", "explore any leave"),
        bind(&[Char('b')], |_| Action::Bowler.into(), "b", "", "another bowler"),
        bind(&[Char('h')], |_| Action::Hand.into(), "h", "", "right- or left-handed"),
        bind(&[Char('l')], |_| Action::Pool.into(), "l", "", "which leaves: common, own most costly, or all"),
        bind(&[Char('t')], |_| Action::Timed.into(), "t", "", "timed or untimed"),
        VIEW,
        STOP,
    ],
};

#[rustfmt::skip]
pub const READ: Keymap = Keymap {
    title: "Read it",
    bindings: &[
        MARK,
        bind(&[Key::Enter, Char(' ')], |_| Reply::Proceed.into(), "Enter", "answer", "hide the rack; then, answer"),
        UNMARK, INVERT, VIEW, STOP,
    ],
};

#[rustfmt::skip]
pub const CHOOSE: Keymap = Keymap {
    title: "Call it and Name it",
    bindings: &[
        bind(&[Char('s'), Char('w'), Char('m')], |key| Reply::Call(match key { Char('s') => LeaveKind::Split, Char('w') => LeaveKind::Washout, _ => LeaveKind::Makeable }).into(), "s w m", "", "split, washout, makeable"),
        bind(&[Char('1'), Char('2'), Char('3'), Char('4')], |key| Reply::Choose(usize::from(key.digit()) - 1).into(), "1-4", "", "choose an answer"),
        VIEW, STOP,
    ],
};

#[rustfmt::skip]
pub const SET: Keymap = Keymap {
    title: "Set it",
    bindings: &[
        bind(&[Key::Right, Key::Left, Key::Up, Key::Down], |key| Reply::Move(key).into(), "←↑↓→", "move", "move to a pin"),
        bind(&[Char(' ')], |_| Reply::Toggle.into(), "Space", "set", "set or clear it, as a click does"),
        bind(&[Key::Enter], |_| Reply::Proceed.into(), "Enter", "answer", "answer"),
        UNMARK, STOP,
    ],
};

#[rustfmt::skip]
pub const FEEDBACK: Keymap = Keymap {
    title: "After an answer",
    bindings: &[bind(&[Key::Enter, Char(' ')], |_| Reply::Proceed.into(), "Enter", "next", "the next card"), STOP],
};

#[rustfmt::skip]
pub const EXPLORE: Keymap = Keymap {
    title: "Explore",
    bindings: &[
        MARK,
        bind(&[Key::Delete, Key::Enter], |_| Reply::Clear.into(), "Delete", "clear", "clear the rack"),
        UNMARK, INVERT, STOP,
    ],
};

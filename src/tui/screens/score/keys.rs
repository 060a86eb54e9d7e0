//! What can be done on the Score screen, and the keys for it.

use crate::{
    rules::{Count, LeaveKind, Pin, Place},
    series::{Seat, Side},
    tui::{
        app,
        keymap::{self, DIGITS, Key, Key::Char, Keymap, Motion, bind},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Enter(Entry),
    CountMode,
    Escape,
    Step(Motion),
    Clear,
    Bowler(Motion),
    /// A click on a name, or on a box.
    Point(Seat, Option<Place>),
    Lane(Side),
    Game(Motion),
    Add,
    Details,
    League,
    Total,
    More,
    Move,
    Recap,
    New,
    OpenOffered,
}

/// A step toward recording a throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Digit(u8),
    Pin(Pin),
    Count(Count),
    Record,
    Strike,
    Spare,
    Miss,
    /// The `-` key: a miss, or the dash in a leave.
    Dash,
    Foul,
    Gap,
    Invert,
    Unmark,
    Kind(LeaveKind),
}

impl From<Entry> for keymap::Action {
    fn from(entry: Entry) -> keymap::Action {
        Action::Enter(entry).into()
    }
}

#[rustfmt::skip]
pub const KEYS: Keymap = Keymap {
    title: "Score",
    bindings: &[
        bind(DIGITS, |key| Entry::Digit(key.digit()).into(), "1-0", "", "mark or unmark a standing pin, as a click does; 0 or 10 is the ten pin, so the 1-10 is 110 or 01"),
        bind(&[Key::Enter], |_| Entry::Record.into(), "Enter", "", "record the marked pins"),
        bind(&[Char('x'), Char('*')], |_| Entry::Strike.into(), "x *", "", "a strike, or a spare on a spare attempt"),
        bind(&[Char('/')], |_| Entry::Spare.into(), "/", "", "a spare; with pins marked on a first throw, that leave and its spare"),
        bind(&[Char('-')], |_| Entry::Dash.into(), "-", "", "a miss or gutter ball; with pins marked, only the dash in 3-10"),
        bind(&[Char('f')], |_| Entry::Foul.into(), "f", "", "a foul"),
        bind(&[Char('.')], |_| Entry::Gap.into(), ".", "", "a throw that nobody saw: a gap, to fill later"),
        bind(&[Char('i')], |_| Entry::Invert.into(), "i", "", "invert the marks, for a throw that took few pins"),
        bind(&[Key::Backspace], |_| Entry::Unmark.into(), "Backspace", "", "unmark the last pin"),
        bind(&[Char('c')], |_| Action::CountMode.into(), "c", "", "count mode on or off: a digit is then the pins knocked down"),
        bind(&[Char('s'), Char('w')], |key| Entry::Kind(if key == Char('s') { LeaveKind::Split } else { LeaveKind::Washout }).into(), "s w", "", "in count mode, mark the next count as a split or a washout"),
        bind(&[Key::Esc], |_| Action::Escape.into(), "Esc", "cancel", "drop the marks, or return to the live throw"),
        bind(&[Key::Delete], |_| Action::Clear.into(), "Delete", "clear", "clear the selected throw"),
        bind(&[Char('m')], |_| Action::Move.into(), "m", "move", "move the selected frame, or a run from it, to another row"),
        bind(&[Char('p')], |_| Action::Recap.into(), "p", "recap", "a recap to paste into a chat"),
        bind(&[Char('o')], |_| Action::OpenOffered.into(), "o", "open it", "open the unfinished series that is offered at the start"),
        bind(&[Char('u')], |_| app::Action::Undo.into(), "u", "", "undo, without limit"),
        bind(&[Char('r')], |_| app::Action::Redo.into(), "r", "redo", "redo"),
        bind(&[Key::Left, Key::Right], |key| Action::Step(key.motion()).into(), "←→", "correct", "select a throw to correct, as a click on the sheet does"),
        bind(&[Key::Down, Key::Up], |key| Action::Bowler(key.motion()).into(), "↑↓", "bowler", "another bowler, as a click on a name does"),
        bind(&[Char('j'), Char('k')], |key| Action::Lane(if key == Char('j') { Side::Left } else { Side::Right }).into(), "j k", "", "with two teams, whoever is next on the left lane, or the right"),
        bind(&[Char('a')], |_| Action::Add.into(), "a", "add bowler", "add a bowler"),
        bind(&[Char('e')], |_| Action::Details.into(), "e", "names", "edit names and details"),
        bind(&[Char('b')], |_| Action::More.into(), "b", "more", "more for this bowler: ball, notes, scoring format, absent, late, substitute"),
        bind(&[Char(']'), Char('[')], |key| Action::Game(key.motion()).into(), "[]", "game", "previous game; next game, starting it if this is the last"),
        bind(&[Char('n')], |_| Action::New.into(), "n", "new series", "a new series"),
        bind(&[Char('t')], |_| Action::Total.into(), "t", "", "enter this bowler's game as a total only"),
        bind(&[Char('l')], |_| Action::League.into(), "l", "", "league set-up: teams, handicap and points"),
    ],
};

//! What can be done on the Games screen, and the keys for it.

use crate::{
    rules::Place,
    series::Seat,
    tui::{
        app,
        keymap::{Key, Key::Char, Keymap, Motion, THROUGH_A_LIST, bind},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Move(Motion),
    /// A click on a row: the first selects it, and the second opens it.
    Click(usize),
    Open,
    /// A click on a scoresheet.
    Point(Seat, Option<Place>),
    Game(Motion),
    Step(Motion),
    Row(Motion),
    Back,
    Search,
    Filter,
    ShowBin,
    Import,
    Recap,
    Continue,
    Correct,
    Details,
    Rename,
    Delete,
}

#[rustfmt::skip]
pub const LIST_KEYS: Keymap = Keymap {
    title: "Games",
    bindings: &[
        bind(THROUGH_A_LIST, |key| Action::Move(key.motion()).into(), "↑↓", "", "choose a series; also Page Up, Page Down, Home and End"),
        bind(&[Key::Right, Key::Left], |key| Action::Game(key.motion()).into(), "←→", "", "another game in the preview"),
        bind(&[Key::Esc], |_| Action::Back.into(), "Esc", "show all", "drop the search and the filter, and leave the bin"),
        bind(&[Key::Enter], |_| Action::Open.into(), "Enter", "replay", "step through it throw by throw"),
        bind(&[Char('c')], |_| Action::Continue.into(), "c", "continue", "continue or correct it on the Score screen"),
        bind(&[Char('e')], |_| Action::Details.into(), "e", "edit", "edit its names and details"),
        bind(&[Char('n')], |_| Action::Rename.into(), "n", "rename", "rename one of its bowlers everywhere, or merge two spellings"),
        bind(&[Char('d'), Key::Delete], |_| Action::Delete.into(), "d", "delete/restore", "delete it to the bin; in the bin, restore it"),
        bind(&[Char('u')], |_| app::Action::Undo.into(), "u", "undo", "undo"),
        bind(&[Char('r')], |_| app::Action::Redo.into(), "r", "", "redo"),
        bind(&[Char('p')], |_| Action::Recap.into(), "p", "recap", "a recap to paste into a chat"),
        bind(&[Char('/')], |_| Action::Search.into(), "/", "", "search names, dates, places, balls and notes"),
        bind(&[Char('f')], |_| Action::Filter.into(), "f", "", "filter"),
        bind(&[Char('b')], |_| Action::ShowBin.into(), "b", "", "look in the bin, or leave it"),
        bind(&[Char('i')], |_| Action::Import.into(), "i", "", "import a file"),
    ],
};

#[rustfmt::skip]
pub const REPLAY_KEYS: Keymap = Keymap {
    title: "Replay",
    bindings: &[
        bind(&[Key::Right, Key::Left, Char(' '), Key::Home, Key::End], |key| Action::Step(key.motion()).into(), "←→", "throw", "the throw before or after; also Space, Home and End"),
        bind(&[Key::Down, Key::Up], |key| Action::Row(key.motion()).into(), "↑↓", "row", "another row"),
        bind(&[Char(']'), Char('[')], |key| Action::Game(key.motion()).into(), "[]", "game", "the game before or after"),
        bind(&[Char('c')], |_| Action::Correct.into(), "c", "correct", "correct this throw on the Score screen"),
        bind(&[Char('p')], |_| Action::Recap.into(), "p", "recap", "a recap to paste into a chat"),
        bind(&[Key::Esc], |_| Action::Back.into(), "Esc", "back", "go back"),
    ],
};

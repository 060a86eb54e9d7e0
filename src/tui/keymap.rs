//! Keys, actions, and the tables between them.
//!
//! Each screen declares its [`Binding`]s once. They drive dispatch, the hints, the help page and
//! `docs/keys.md`.

use super::{
    app, dialogs,
    screens::{games, practice, score, stats},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

pub const DIGITS: &[Key] = &{
    let (mut keys, mut digit) = ([Key::Esc; 10], 0);
    while digit < 10 {
        keys[digit as usize] = Key::Char((b'0' + digit) as char);
        digit += 1;
    }
    keys
};
pub const THROUGH_A_LIST: &[Key] =
    &[Key::Down, Key::Up, Key::PageUp, Key::PageDown, Key::Home, Key::End];

/// A move through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Back,
    Forward,
    PageBack,
    PageForward,
    First,
    Last,
    To(usize),
}

impl Key {
    pub fn digit(self) -> u8 {
        match self {
            Key::Char(digit @ '0'..='9') => digit as u8 - b'0',
            _ => 0,
        }
    }

    pub fn motion(self) -> Motion {
        match self {
            Key::Left | Key::Up | Key::BackTab | Key::Char('[') => Motion::Back,
            Key::PageUp => Motion::PageBack,
            Key::PageDown => Motion::PageForward,
            Key::Home => Motion::First,
            Key::End => Motion::Last,
            _ => Motion::Forward,
        }
    }

    /// Letters work in either case.
    pub fn folded(self) -> Key {
        match self {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            other => other,
        }
    }
}

impl Motion {
    /// Where it leads from `index` in a list of `length`, stopping at the ends.
    pub fn from(self, index: usize, length: usize) -> usize {
        let to = match self {
            Motion::Back => index.saturating_sub(1),
            Motion::Forward => index + 1,
            Motion::PageBack => index.saturating_sub(10),
            Motion::PageForward => index + 10,
            Motion::First => 0,
            Motion::Last => usize::MAX,
            Motion::To(index) => index,
        };
        to.min(length.saturating_sub(1))
    }

    /// As [`Motion::from`], but a single step goes round the ends.
    pub fn around(self, index: usize, length: usize) -> usize {
        match self {
            Motion::Back if index == 0 => length.saturating_sub(1),
            Motion::Forward if index + 1 >= length => 0,
            _ => self.from(index, length),
        }
    }
}

macro_rules! actions {
    ($($owner:ident($module:ident)),*) => {
        /// What a key or a click asks for.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Action {
            $($owner($module::Action)),*
        }

        $(impl From<$module::Action> for Action {
            fn from(action: $module::Action) -> Action {
                Action::$owner(action)
            }
        })*
    };
}
actions!(App(app), Dialog(dialogs), Score(score), Games(games), Stats(stats), Practice(practice));

pub struct Binding {
    pub keys: &'static [Key],
    pub action: fn(Key) -> Action,
    /// The keys as they are written.
    pub shown: &'static str,
    /// A word or two for the foot of the screen, or nothing to keep it off.
    pub hint: &'static str,
    pub help: &'static str,
}

pub const fn bind(
    keys: &'static [Key],
    action: fn(Key) -> Action,
    shown: &'static str,
    hint: &'static str,
    help: &'static str,
) -> Binding {
    Binding { keys, action, shown, hint, help }
}

impl Binding {
    /// What clicking its hint does.
    pub fn first_action(&self) -> Action {
        (self.action)(self.keys[0])
    }
}

pub struct Keymap {
    pub title: &'static str,
    pub bindings: &'static [Binding],
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        let key = key.folded();
        let binding = self.bindings.iter().find(|binding| binding.keys.contains(&key))?;
        Some((binding.action)(key))
    }
}

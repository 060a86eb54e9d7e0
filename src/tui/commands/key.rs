//! A key on the keyboard, and how it is written in the settings and shown on the screen.

use std::{fmt, str::FromStr};

use crate::text::join;

/// A key that has been pressed, or that is bound to a command.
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

/// The keys that are written by name.
const KEY_NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

/// Text in the settings that names no key.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not a key: use one character, Ctrl- and a letter, or {names}",
    names = join(KEY_NAMES.map(|(_, name)| name), ", ")
)]
pub struct NotAKey(String);

impl Key {
    /// The same key with any letter in lower case, because bindings work in either case.
    pub fn to_lowercase(self) -> Key {
        match self {
            Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    fn name(self) -> Option<&'static str> {
        KEY_NAMES.iter().find(|&&(key, _)| key == self).map(|&(_, name)| name)
    }
}

impl FromStr for Key {
    type Err = NotAKey;

    fn from_str(text: &str) -> Result<Key, NotAKey> {
        if let Some(&(key, _)) = KEY_NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text))
        {
            return Ok(key);
        }
        if let Some(after_ctrl) = text.to_lowercase().strip_prefix("ctrl-")
            && let Ok(letter @ 'a'..='z') = after_ctrl.parse::<char>()
        {
            return Ok(Key::Ctrl(letter));
        }
        match text.parse::<char>() {
            Ok(character) if !character.is_control() => Ok(Key::Char(character).to_lowercase()),
            _ => Err(NotAKey(text.into())),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Key::Left => f.pad("←"),
            Key::Right => f.pad("→"),
            Key::Up => f.pad("↑"),
            Key::Down => f.pad("↓"),
            Key::Ctrl(letter) => f.pad(&format!("Ctrl-{}", letter.to_ascii_uppercase())),
            Key::Char(character) if character != ' ' => fmt::Display::fmt(&character, f),
            named_key => f.pad(named_key.name().unwrap_or_default()),
        }
    }
}

//! A key, as it is pressed, written in the settings and shown.

use std::{fmt, str::FromStr};

use crate::text::listed;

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

const NAMED: [(Key, &str); 15] = [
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

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not a key: use one character, Ctrl- and a letter, or {names}",
    names = listed(NAMED.map(|(_, name)| name), ", ")
)]
pub struct NotAKey(String);

impl Key {
    /// Letters work in either case.
    pub fn folded(self) -> Key {
        match self {
            Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }
}

impl FromStr for Key {
    type Err = NotAKey;

    fn from_str(text: &str) -> Result<Key, NotAKey> {
        let lower = text.to_lowercase();
        let letter = |text: &str| text.parse::<char>().ok().filter(|letter| !letter.is_control());
        let named = NAMED.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        let control = lower.strip_prefix("ctrl-").and_then(letter).filter(char::is_ascii_lowercase);
        let key =
            named.map(|&(key, _)| key).or(control.map(Key::Ctrl)).or(letter(text).map(Key::Char));
        key.map(Key::folded).ok_or_else(|| NotAKey(text.into()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self, NAMED.iter().find(|(key, _)| key == self)) {
            (Key::Left, _) => f.pad("←"),
            (Key::Right, _) => f.pad("→"),
            (Key::Up, _) => f.pad("↑"),
            (Key::Down, _) => f.pad("↓"),
            (_, Some((_, name))) => f.pad(name),
            (Key::Ctrl(letter), _) => f.pad(&format!("Ctrl-{}", letter.to_ascii_uppercase())),
            (Key::Char(letter), _) => letter.fmt(f),
            _ => Ok(()),
        }
    }
}

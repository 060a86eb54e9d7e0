//! The notation in which tests write the keys that they press.

use crate::tui::commands::Key;

/// Reads a script such as `x0/<enter><ctrl-r>`. A letter is itself, and other keys are named in
/// angle brackets.
pub fn parse_keys(mut script: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    while let Some(letter) = script.chars().next() {
        script = &script[letter.len_utf8()..];
        if letter == '<'
            && let Some((name, rest)) = script.split_once('>')
        {
            keys.push(named_key(name));
            script = rest;
        } else {
            keys.push(Key::Char(letter));
        }
    }
    keys
}

fn named_key(name: &str) -> Key {
    match name {
        "enter" => Key::Enter,
        "esc" => Key::Esc,
        "tab" => Key::Tab,
        "backtab" => Key::BackTab,
        "bs" => Key::Backspace,
        "del" => Key::Delete,
        "left" => Key::Left,
        "right" => Key::Right,
        "up" => Key::Up,
        "down" => Key::Down,
        "end" => Key::End,
        _ => Key::Ctrl(name.strip_prefix("ctrl-").unwrap().parse().unwrap()),
    }
}

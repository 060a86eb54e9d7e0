//! Keeping control characters and invisible characters out of what is shown and saved.

use std::{borrow::Cow, sync::Arc};

use unicode_normalization::UnicodeNormalization;

/// Arabic starts here. No script that comes before it in Unicode needs joiners.
const FIRST_JOINING_LETTER: char = '\u{600}';

/// Puts a space in place of anything that could command a terminal or reorder a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.replace(is_unprintable, " ").into()
    } else {
        text.into()
    }
}

fn is_unprintable(character: char) -> bool {
    let breaks_or_reorders_a_line =
        matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_byte_order_mark_or_noncharacter =
        matches!(character, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    character.is_control() || breaks_or_reorders_a_line || is_byte_order_mark_or_noncharacter
}

/// Cleans up a name or a note, so that it is printable, has its accents composed, and has single
/// spaces between its words. Returns `None` if nothing is left.
pub(super) fn tidy(text: &str) -> Option<Arc<str>> {
    let is_plain_ascii = text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic());
    let tidied: Arc<str> = if is_plain_ascii && !text.contains("  ") {
        text.trim().into()
    } else {
        let composed: String = without_invisibles(&printable(text)).nfc().collect();
        let words: Vec<_> = composed.split_whitespace().collect();
        words.join(" ").into()
    };
    if tidied.is_empty() { None } else { Some(tidied) }
}

/// Removes the characters that cannot be seen, since they would make two bowlers who look alike.
/// A joiner stays if it is between letters of a script that needs one.
fn without_invisibles(text: &str) -> String {
    let characters: Vec<_> = text.chars().collect();
    let mut visible = String::with_capacity(text.len());
    for (index, &character) in characters.iter().enumerate() {
        let is_kept = if is_joiner(character) {
            is_between_joining_letters(&characters, index)
        } else {
            !is_invisible(character)
        };
        if is_kept {
            visible.push(character);
        }
    }
    visible
}

/// Whether this is the zero-width joiner or non-joiner.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

fn is_between_joining_letters(characters: &[char], index: usize) -> bool {
    if index == 0 {
        return false;
    }
    let Some(&next) = characters.get(index + 1) else { return false };
    characters[index - 1] >= FIRST_JOINING_LETTER && next >= FIRST_JOINING_LETTER
}

/// Whether this is a soft hyphen, a mark of direction, or a space or an operator that has no width.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
        || ('\u{2060}'..='\u{2064}').contains(&character)
}

//! Names and notes. Neither can be blank or hold a control character.

use std::{fmt, str::FromStr, sync::Arc};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{printable, serde_as_text};

/// The name of a bowler, team, event, centre, pattern or ball.
///
/// `==` compares spellings. [`Name::is`] asks whether two spellings name the same thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

/// A remark on a series, game or frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(Arc<str>);

#[derive(Debug, thiserror::Error)]
#[error("this cannot be blank")]
pub struct Blank;

fn tidy(text: &str) -> Option<Arc<str>> {
    let plain = text.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic());
    let tidied: Arc<str> = if plain && !text.contains("  ") {
        text.trim().into()
    } else {
        let composed: String = without_invisibles(&printable(text)).nfc().collect();
        composed.split_whitespace().collect::<Vec<_>>().join(" ").into()
    };
    (!tidied.is_empty()).then_some(tidied)
}

/// Such characters make two bowlers who look alike. A joiner between letters of a script that needs
/// one stays.
fn without_invisibles(text: &str) -> String {
    let letters: Vec<_> = text.chars().collect();
    let joins = |at: usize| {
        at > 0
            && [at - 1, at + 1]
                .iter()
                .all(|&beside| letters.get(beside).is_some_and(|c| *c > '\u{5ff}'))
    };
    let is_seen = |&at: &usize| match letters[at] {
        '\u{200c}' | '\u{200d}' => joins(at),
        other => !matches!(
            other,
            '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'
                ..='\u{2064}'
        ),
    };
    (0..letters.len()).filter(is_seen).map(|at| letters[at]).collect()
}

/// `text` as it is compared: normalised and without case.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Going through upper case makes ß equal ss.
    text.nfkc().collect::<String>().to_uppercase().to_lowercase()
}

/// `text` as it is searched: also without accents.
pub fn searchable(text: &str) -> String {
    let folded = fold(text);
    if folded.is_ascii() {
        folded
    } else {
        folded.nfd().filter(|&c| !is_combining_mark(c)).collect()
    }
}

impl Name {
    pub fn new(text: &str) -> Option<Name> {
        tidy(text).map(Name)
    }

    /// A name that the program makes up, such as `Bowler 2`.
    pub fn numbered(noun: &str, index: usize) -> Name {
        Name(format!("{noun} {}", index + 1).into())
    }

    /// What a lone bowler is called until they give a name.
    pub fn unnamed_bowler() -> Name {
        Name::numbered("Bowler", 0)
    }

    pub fn vacancy() -> Name {
        Name("Vacant".into())
    }

    /// Stands for the opponents of a team that has none.
    pub fn bye() -> Name {
        Name("Bye".into())
    }

    /// Whether it is a bowler's that the program made up.
    pub fn is_made_up(&self) -> bool {
        self.0.strip_prefix("Bowler ").is_some_and(|number| number.parse::<u16>().is_ok())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for all spellings of one name.
    pub fn key(&self) -> String {
        fold(&self.0)
    }

    /// The order of their keys.
    pub fn order(&self, other: &Name) -> std::cmp::Ordering {
        if self.0.is_ascii() && other.0.is_ascii() {
            let (ours, theirs) = (self.0.as_bytes(), other.0.as_bytes());
            let mut pairs = ours.iter().zip(theirs);
            match pairs.find(|(a, b)| a != b && !a.eq_ignore_ascii_case(b)) {
                Some((a, b)) => a.to_ascii_lowercase().cmp(&b.to_ascii_lowercase()),
                None => ours.len().cmp(&theirs.len()),
            }
        } else {
            self.key().cmp(&other.key())
        }
    }

    pub fn is(&self, other: &Name) -> bool {
        self == other
            || self.0.eq_ignore_ascii_case(&other.0)
            || !(self.0.is_ascii() && other.0.is_ascii()) && self.key() == other.key()
    }
}

impl Note {
    pub fn new(text: &str) -> Option<Note> {
        tidy(text).map(Note)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

macro_rules! as_text {
    ($($kind:ident),*) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }

        impl FromStr for $kind {
            type Err = Blank;

            fn from_str(text: &str) -> Result<$kind, Blank> {
                $kind::new(text).ok_or(Blank)
            }
        }

        serde_as_text!($kind);
    )*};
}
as_text!(Name, Note);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_the_same_bowler() {
        let name = |text| Name::new(text).unwrap();
        assert!(name(" zoe\u{308}  ANN").is(&name("Zoë Ann")));
        assert!(name("Strauß").is(&name("STRAUSS")));
        assert!(!name("Zoe").is(&name("Zoë")));
    }

    #[test]
    fn control_characters_do_not_get_in() {
        assert_eq!(Note::new("a\x1b[2J\r\nb\u{202e}c\u{9b}").unwrap().as_str(), "a [2J b c");
        assert_eq!(Name::new("\t\x07"), None);
    }
}

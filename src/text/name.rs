//! Names and notes. Neither can be blank or hold a control character.

use std::{cmp::Ordering, fmt, str::FromStr, sync::Arc};

use super::{fold_case, sanitize::tidy, serde_as_text};

/// The name of a bowler, team, event, centre, pattern or ball.
///
/// `==` compares spellings. [`Name::is_same_as`] asks whether two spellings name the same thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

/// A remark on a series, game or frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(Arc<str>);

/// The error for a name or a note that has nothing in it.
#[derive(Debug, thiserror::Error)]
#[error("this cannot be blank")]
pub struct BlankText;

impl Name {
    /// Tidies `text`, and returns `None` if that leaves it blank.
    pub fn new(text: &str) -> Option<Name> {
        tidy(text).map(Name)
    }

    /// A name that the program makes up, such as `Bowler 2` for index 1.
    pub fn numbered(noun: &str, index: usize) -> Name {
        Name(format!("{noun} {}", index + 1).into())
    }

    /// What a lone bowler is called until they give a name.
    pub fn unnamed_bowler() -> Name {
        Name::numbered("Bowler", 0)
    }

    /// Stands for the bowler in a place that nobody fills.
    pub fn vacancy() -> Name {
        Name("Vacant".into())
    }

    /// Stands for the opponents of a team that has none.
    pub fn bye() -> Name {
        Name("Bye".into())
    }

    /// Whether it is one that the program made up for a bowler, such as `Bowler 2`.
    pub fn is_placeholder(&self) -> bool {
        self.0.strip_prefix("Bowler ").is_some_and(|number| number.parse::<u16>().is_ok())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Text that is equal for all spellings of one name.
    pub fn key(&self) -> String {
        fold_case(&self.0)
    }

    /// Compares two names by their [keys](Name::key), which is how lists of names are sorted.
    pub fn compare(&self, other: &Name) -> Ordering {
        if self.0.is_ascii() && other.0.is_ascii() {
            compare_ignoring_ascii_case(self.0.as_bytes(), other.0.as_bytes())
        } else {
            self.key().cmp(&other.key())
        }
    }

    /// Whether the two are spellings of one name.
    pub fn is_same_as(&self, other: &Name) -> bool {
        if self == other || self.0.eq_ignore_ascii_case(&other.0) {
            return true;
        }
        // Making a key allocates, and would say nothing new about two ASCII names.
        let both_are_ascii = self.0.is_ascii() && other.0.is_ascii();
        !both_are_ascii && self.key() == other.key()
    }
}

/// Gives the order that the two keys would have, without allocating them.
fn compare_ignoring_ascii_case(left: &[u8], right: &[u8]) -> Ordering {
    for (left_byte, right_byte) in left.iter().zip(right) {
        if left_byte != right_byte && !left_byte.eq_ignore_ascii_case(right_byte) {
            return left_byte.to_ascii_lowercase().cmp(&right_byte.to_ascii_lowercase());
        }
    }
    left.len().cmp(&right.len())
}

impl Note {
    /// Tidies `text`, and returns `None` if that leaves it blank.
    pub fn new(text: &str) -> Option<Note> {
        tidy(text).map(Note)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Name {
    type Err = BlankText;

    fn from_str(text: &str) -> Result<Name, BlankText> {
        Name::new(text).ok_or(BlankText)
    }
}

serde_as_text!(Name);

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Note {
    type Err = BlankText;

    fn from_str(text: &str) -> Result<Note, BlankText> {
        Note::new(text).ok_or(BlankText)
    }
}

serde_as_text!(Note);

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        Name::new(text).unwrap()
    }

    #[test]
    fn spellings_of_one_name_are_the_same_bowler() {
        assert!(name(" zoe\u{308}  ANN").is_same_as(&name("Zoë Ann")));
        assert!(name("Strauß").is_same_as(&name("STRAUSS")));
        assert!(!name("Zoe").is_same_as(&name("Zoë")));
    }

    #[test]
    fn control_characters_do_not_get_in() {
        assert_eq!(Note::new("a\x1b[2J\r\nb\u{202e}c\u{9b}").unwrap().as_str(), "a [2J b c");
        assert_eq!(Name::new("\t\x07"), None);
    }
}

//! The words that an import knows, from `assets/words.ron`, and splitting text into words.

use std::sync::LazyLock;

use serde::Deserialize;

use super::columns::role::Role;
use crate::text::fold_for_search;

/// A month or a weekday may be cut short to this many letters.
const SHORTEST_PREFIX: usize = 3;

const MOST_WORDS_IN_A_NAME: usize = 4;
const PUNCTUATION_IN_NAMES: &str = " .'’-,";
/// A word about bowling that has at most this many letters may still be one part of a name.
const SHORT_WORD: usize = 3;

/// Nearly every test of import fails if the file does not parse.
pub static VOCABULARY: LazyLock<Vocabulary> =
    LazyLock::new(|| ron::from_str(include_str!("../../../assets/words.ron")).unwrap_or_default());

/// Some words in lower case and without accents. The file has them as one string.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct WordList(Vec<String>);

/// The contents of `assets/words.ron`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    /// The headers for each role, without their spaces.
    pub roles: Vec<(Role, WordList)>,
    /// Headers that have other meanings too, and give way to those in `roles`.
    pub loose_roles: Vec<(Role, WordList)>,
    /// Each usual word, with the others that say the same.
    synonyms: Vec<(String, WordList)>,
    /// A header means the same without these.
    pub neutral: WordList,
    pub yes: WordList,
    pub no: WordList,
    /// These stand in place of a game that was not bowled.
    pub not_bowled: WordList,
    /// These stand in place of a bowler who was not there.
    pub nobody: WordList,
    /// These label a total or an average.
    pub sums: WordList,
    /// A label that has only words such as these is a summary's.
    pub figures: WordList,
    /// These may label a summary, and may be people's names.
    pub doubtful: WordList,
    /// These label a figure, and are in nobody's name.
    pub label_words: WordList,
    /// A cell or a title that says one of these is not about finished scratch games.
    pub not_games: WordList,
    /// These head a column of first names.
    pub first_names: WordList,
    /// A column or a sheet with one of these in its title is not named after a bowler.
    not_names: WordList,
    /// The names of each month, from January.
    months: Vec<WordList>,
    pub weekdays: WordList,
}

impl From<String> for WordList {
    fn from(text: String) -> WordList {
        WordList(text.split_whitespace().map(String::from).collect())
    }
}

impl WordList {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|known| known == word)
    }

    /// Tells whether `prefix` is one of the words, or its first three letters or more.
    pub fn has_prefix(&self, prefix: &str) -> bool {
        prefix.len() >= SHORTEST_PREFIX && self.0.iter().any(|known| known.starts_with(prefix))
    }
}

impl Vocabulary {
    /// Returns the usual word for a synonym, such as `bowler` for `player`, or else the word itself.
    pub fn usual_word<'a>(&'a self, word: &'a str) -> &'a str {
        match self.synonyms.iter().find(|(_, synonyms)| synonyms.has(word)) {
            Some((usual, _)) => usual,
            None => word,
        }
    }

    /// Returns the number of the month that a word names or abbreviates, from 1.
    pub fn month_number(&self, word: &str) -> Option<i8> {
        let index = self.months.iter().position(|names| names.has_prefix(word))?;
        Some(index as i8 + 1)
    }

    pub fn is_yes_or_no(&self, cell: &str) -> bool {
        let word = fold_for_search(cell);
        self.yes.has(&word) || self.no.has(&word)
    }

    /// Tells whether some text is a few words of letters, of which none is about bowling.
    pub fn could_be_a_name(&self, text: &str) -> bool {
        if !text.chars().all(|c| c.is_alphabetic() || PUNCTUATION_IN_NAMES.contains(c)) {
            return false;
        }
        let text = fold_for_search(text);
        let words = split_words(&text);
        match words[..] {
            [] => false,
            // Somebody may be called Ann Day, but hardly just Day.
            [word] => !self.is_about_bowling(word),
            _ if words.len() > MOST_WORDS_IN_A_NAME => false,
            _ => !words.iter().any(|word| word.len() > SHORT_WORD && self.is_about_bowling(word)),
        }
    }

    fn is_about_bowling(&self, word: &str) -> bool {
        let word = self.usual_word(word);
        let labels = [&self.sums, &self.figures, &self.not_names, &self.weekdays, &self.nobody];
        let headers = self.roles.iter().chain(&self.loose_roles).map(|(_, headers)| headers);
        word.len() > 1 && labels.into_iter().chain(headers).any(|list| list.has(word))
    }
}

/// Splits text into runs of letters and runs of digits, without the suffixes of `1st` and its kind.
pub fn split_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| !c.is_alphanumeric()) {
        let mut follows_digits = false;
        while let Some(first) = rest.chars().next() {
            let is_number = first.is_ascii_digit();
            let end = rest.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(rest.len());
            let word = &rest[..end];
            let is_ordinal_suffix = follows_digits && matches!(word, "st" | "nd" | "rd" | "th");
            if !is_ordinal_suffix {
                words.push(word);
            }
            follows_digits = is_number;
            rest = &rest[end..];
        }
    }
    words
}

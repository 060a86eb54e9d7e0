//! The words that an import knows, from `assets/words.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::columns::headers::Role;
use crate::text::searchable;

#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct WordList(Vec<String>);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub roles: Vec<(Role, WordList)>,
    pub loose: Vec<(Role, WordList)>,
    synonyms: Vec<(String, WordList)>,
    pub neutral: WordList,
    pub yes: WordList,
    pub no: WordList,
    pub not_bowled: WordList,
    pub nobody: WordList,
    pub sums: WordList,
    pub figures: WordList,
    pub doubtful: WordList,
    pub not_games: WordList,
    pub first_names: WordList,
    not_names: WordList,
    pub months: Vec<WordList>,
    pub weekdays: WordList,
}

/// Nearly every test of import fails if this does not read.
pub static KNOWN: LazyLock<Vocabulary> =
    LazyLock::new(|| ron::from_str(include_str!("../../../assets/words.ron")).unwrap_or_default());

impl From<String> for WordList {
    fn from(words: String) -> WordList {
        WordList(words.split_whitespace().map(String::from).collect())
    }
}

impl WordList {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|known| known == word)
    }

    /// Whether `word` is one of them, or its first three letters or more.
    pub fn has_start(&self, word: &str) -> bool {
        word.len() >= 3 && self.0.iter().any(|own| own.starts_with(word))
    }
}

impl Vocabulary {
    pub fn plainest<'a>(&'a self, word: &'a str) -> &'a str {
        self.synonyms.iter().find(|(_, others)| others.has(word)).map_or(word, |(plain, _)| plain)
    }

    pub fn is_yes_or_no(&self, cell: &str) -> bool {
        [&self.yes, &self.no].iter().any(|list| list.has(&searchable(cell)))
    }

    /// Whether some text could be a person's name: a few words of letters, and none about bowling.
    pub fn could_be_a_name(&self, text: &str) -> bool {
        let folded = searchable(text);
        let is_about_bowling = |word: &str| {
            let word = self.plainest(word);
            let lists = [&self.sums, &self.figures, &self.not_names, &self.weekdays, &self.nobody];
            word.len() > 1
                && (lists.iter().any(|list| list.has(word))
                    || self.roles.iter().chain(&self.loose).any(|(_, names)| names.has(word)))
        };
        let words = words(&folded);
        let is_plain = text.chars().all(|c| c.is_alphabetic() || " .'’-,".contains(c));
        // Somebody may be called Ann Day, but hardly just Day.
        let is_telling =
            |word: &&str| (words.len() == 1 || word.len() > 3) && is_about_bowling(word);
        is_plain && (1..=4).contains(&words.len()) && !words.iter().any(is_telling)
    }
}

/// Runs of letters and runs of digits, without the endings of `1st` and its kind.
pub fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| !c.is_alphanumeric()) {
        let mut after_digits = false;
        while let Some(first) = rest.chars().next() {
            let digits = first.is_ascii_digit();
            let end = rest.find(|c: char| c.is_ascii_digit() != digits).unwrap_or(rest.len());
            let word;
            (word, rest) = rest.split_at(end);
            if !(after_digits && matches!(word, "st" | "nd" | "rd" | "th")) {
                words.push(word);
            }
            after_digits = digits;
        }
    }
    words
}

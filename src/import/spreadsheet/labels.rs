//! Labels that say that some figures are no games, or that nobody bowled them.
//!
//! Only a whole cell can say so: never arithmetic, or part of a name.

use super::vocabulary::{VOCABULARY, split_words};
use crate::text::fold_for_search;

/// No word for a missing bowler is shorter than `blind`.
const SHORTEST_WORD_FOR_NOBODY: usize = 5;

/// What a cell says about the figures beside it.
#[derive(Clone, Copy, PartialEq)]
pub enum LabelKind {
    /// It has only a summary's words, as `Total` and `Team average` do.
    Summary,
    /// It has a summary's word beside others, as `Ann total` does.
    PartlySummary,
    /// It could be a summary's label or a name, as `Max` and `Dev Best` could.
    Doubtful,
    /// It is blank, or has nothing of a summary about it.
    Ordinary,
}

pub fn label_kind(cell: &str) -> LabelKind {
    let text = fold_for_search(cell);
    let words = split_words(&text);
    if words.is_empty() {
        return LabelKind::Ordinary;
    }
    if words.iter().all(|word| VOCABULARY.doubtful.has(word)) {
        return LabelKind::Doubtful;
    }
    if words.iter().all(|word| is_summary_word(word)) {
        return LabelKind::Summary;
    }
    match words[..] {
        [.., word] | [word, "for" | "of" | "per" | "de", ..] if VOCABULARY.sums.has(word) => {
            LabelKind::PartlySummary
        }
        _ => LabelKind::Ordinary,
    }
}

fn is_summary_word(word: &str) -> bool {
    VOCABULARY.sums.has(word) || VOCABULARY.figures.has(word) || VOCABULARY.doubtful.has(word)
}

/// Tells whether a title says that its table has no scratch games. `Averages` and `Scores with
/// handicap` do, and `Tuesday Handicap League` does not.
pub fn is_title_of_other_figures(title: &str) -> bool {
    let text = fold_for_search(title);
    let words = split_words(&text);
    label_kind(title) == LabelKind::Summary
        && words.iter().any(|word| VOCABULARY.not_games.has(word))
        && !words.contains(&"scratch")
}

/// Tells whether a cell says something such as `Handicap`, `Average` or `In progress`.
pub fn says_not_a_game(cell: &str) -> bool {
    let without_spaces = split_words(&fold_for_search(cell)).concat();
    VOCABULARY.not_games.has(&without_spaces)
}

/// Tells whether a cell says something such as `Vacant`, `Blind` or `Vacant 2`.
pub fn says_nobody(cell: &str) -> bool {
    cell.len() >= SHORTEST_WORD_FOR_NOBODY
        && VOCABULARY
            .nobody
            .has(fold_for_search(cell).trim_end_matches(|c: char| !c.is_alphabetic()))
}

/// Tells whether a name is marked as in `Bo (absent)`.
pub fn has_absence_in_brackets(cell: &str) -> bool {
    cell.rsplit_once(['(', '[']).is_some_and(|(_, in_brackets)| says_nobody(in_brackets))
}

//! Reducing text to the form in which it is compared or searched.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Normalises `text` and puts it in lower case, so that all spellings of it are equal.
pub fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Going through upper case makes ß equal ss.
    text.nfkc().collect::<String>().to_uppercase().to_lowercase()
}

/// Does what [`fold_case`] does and also removes accents, so that a search for `zoe` finds `Zoë`.
pub fn fold_for_search(text: &str) -> String {
    let folded = fold_case(text);
    if folded.is_ascii() {
        folded
    } else {
        folded.nfd().filter(|&character| !is_combining_mark(character)).collect()
    }
}

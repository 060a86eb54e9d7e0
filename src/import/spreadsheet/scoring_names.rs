//! Finding a way of scoring in free text, such as the name of a league.

use super::vocabulary::split_words;
use crate::rules::{NoTap, Scoring};

/// Returns the scoring that some text names, as `9 pin no-tap` does.
pub fn scoring_named_in(text: &str) -> Option<Scoring> {
    let text = text.to_lowercase();
    let words = split_words(&text);
    if has_phrase(&words, ["current", "frame"]) {
        return Some(Scoring::CurrentFrame);
    }
    if !has_phrase(&words, ["no", "tap"]) {
        return None;
    }
    for (count, no_tap) in [("7", NoTap::Seven), ("8", NoTap::Eight)] {
        let phrases = [[count, "pin"], [count, "no"], ["tap", count]];
        if phrases.into_iter().any(|phrase| has_phrase(&words, phrase)) {
            return Some(Scoring::NoTap(no_tap));
        }
    }
    Some(Scoring::NoTap(NoTap::Nine))
}

/// Tells whether two words stand side by side, or are written as one.
fn has_phrase(words: &[&str], phrase: [&str; 2]) -> bool {
    words.windows(2).any(|pair| pair == phrase) || words.contains(&phrase.concat().as_str())
}

//! Small pieces of English: capitals, numbers, plurals and lists.

use std::fmt::Display;

/// Makes the first character a capital, if it is an ASCII letter.
pub fn capitalize(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Writes a number with commas between its thousands, as in `12,345`.
pub fn with_commas(number: usize) -> String {
    let mut leading = number;
    let mut groups = String::new();
    while leading >= 1000 {
        groups = format!(",{:03}{groups}", leading % 1000);
        leading /= 1000;
    }
    format!("{leading}{groups}")
}

/// Writes a number and its noun, as in `1 game`, `3 games`, `2 matches` or `2 series`.
pub fn pluralize<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let suffix = if number == N::from(1) || noun.ends_with('s') {
        ""
    } else if noun.ends_with("ch") {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{suffix}")
}

/// Joins the items with a separator between them.
pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// Joins the items as a sentence does: `a, b and c`.
pub fn join_with_and(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.to_string(),
        [earlier @ .., last] => format!("{} and {last}", join(earlier, ", ")),
    }
}

/// Writes a value, or nothing where there is none.
pub fn or_blank(value: Option<impl Display>) -> String {
    match value {
        Some(value) => value.to_string(),
        None => String::new(),
    }
}

/// Writes a figure, or a dash where there is none.
pub fn or_dash(figure: Option<impl Display>) -> String {
    match figure {
        Some(figure) => figure.to_string(),
        None => "–".into(),
    }
}

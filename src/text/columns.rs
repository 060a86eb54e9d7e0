//! Measuring text in a terminal's columns, and making it fit them.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The columns that a wide letter takes. No line is wrapped to fewer.
const WIDE_LETTER: usize = 2;

/// How many columns `text` takes.
pub fn display_width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The longest start of `text` that fits in `columns`.
fn prefix_that_fits(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (index, letter) in text.grapheme_indices(true) {
        used += letter.width();
        if used > columns {
            return &text[..index];
        }
    }
    text
}

/// Cuts `text` to fit in `columns`, and ends it with an ellipsis if anything was cut.
pub fn clip_to_width(text: &str, columns: usize) -> Cow<'_, str> {
    if display_width(text) <= columns {
        text.into()
    } else if columns == 0 {
        "".into()
    } else {
        format!("{}…", prefix_that_fits(text, columns - 1)).into()
    }
}

/// Cuts `text`, or adds spaces after it, so that it takes exactly `columns`.
pub fn pad_to_width(text: &str, columns: usize) -> String {
    let text = clip_to_width(text, columns);
    let padding = " ".repeat(columns.saturating_sub(display_width(&text)));
    format!("{text}{padding}")
}

/// Breaks `text` into lines of at most `columns`, at spaces where it can.
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    loop {
        let prefix = prefix_that_fits(text, columns.max(WIDE_LETTER));
        if prefix.len() == text.len() || prefix.is_empty() {
            lines.push(text);
            return lines;
        }
        let cuts_a_word = !text[prefix.len()..].starts_with(' ');
        let line_end = match prefix.rfind(' ') {
            Some(last_space) if cuts_a_word && last_space > 0 => last_space,
            _ => prefix.len(),
        };
        let (line, rest) = text.split_at(line_end);
        lines.push(line);
        text = rest.trim_start();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_are_measured_in_columns() {
        assert_eq!(pad_to_width("田中太郎", 6), "田中… ");
        assert_eq!(pad_to_width("Zoë", 4), "Zoë ");
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere() {
        assert_eq!(wrap("a ten pin unconverted", 5), ["a ten", "pin", "uncon", "verte", "d"]);
    }
}

//! Making text safe for a terminal, and fitting it to columns.

use std::{borrow::Cow, fmt::Display};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Which symbols the terminal can be trusted to draw one cell wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    Ascii,
}

impl Charset {
    /// Swaps each of the program's own symbols for one as wide. Letters in names stay.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if self == Charset::Unicode || text.is_ascii() {
            return text.into();
        }
        text.chars().map(plain).collect()
    }
}

fn plain(symbol: char) -> char {
    match symbol {
        '─' | '╌' | '–' | '—' | '━' => '-',
        '│' | '┃' | '┊' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '▀' => '"',
        '▁' | '▂' => '_',
        '▃' | '▄' => 'o',
        '░' => '.',
        '▒' => ':',
        '▓' => '%',
        '\u{2580}'..='\u{259f}' => '#',
        '\u{2800}'..='\u{28ff}' if (symbol as u8).count_ones() < 2 => '.',
        '\u{2800}'..='\u{28ff}' | '★' => '*',
        '▶' | '▷' | '→' | '›' => '>',
        '←' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '●' | '•' | '◆' => '*',
        '±' => '~',
        '○' => 'o',
        '·' => '.',
        '˙' => '\'',
        '…' => '~',
        '✓' => '+',
        '✗' | '×' => 'x',
        other => other,
    }
}

/// `text` with a space for anything that could command a terminal or reorder a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let commands = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    if text.contains(commands) { text.replace(commands, " ").into() } else { text.into() }
}

/// The columns that `text` takes.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The longest start of `text` that fits in `columns`.
fn head(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let over = text.grapheme_indices(true).find(|(_, letter)| {
        used += letter.width();
        used > columns
    });
    over.map_or(text, |(at, _)| &text[..at])
}

/// `text`, ending in an ellipsis if it had to be cut to fit.
pub fn clip(text: &str, columns: usize) -> Cow<'_, str> {
    match columns {
        _ if width(text) <= columns => text.into(),
        0 => "".into(),
        _ => format!("{}…", head(text, columns - 1)).into(),
    }
}

/// `text`, cut or filled to exactly `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    let text = clip(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(&text))))
}

/// `text` as lines of at most `columns`, broken at spaces where it can be.
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    loop {
        let fits = head(text, columns.max(2));
        if fits.len() == text.len() || fits.is_empty() {
            lines.push(text);
            return lines;
        }
        let space = if text[fits.len()..].starts_with(' ') { None } else { fits.rfind(' ') };
        let (line, rest) = text.split_at(space.filter(|&at| at > 0).unwrap_or(fits.len()));
        lines.push(line);
        text = rest.trim_start();
    }
}

/// `text` with a capital.
pub fn sentence(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `12,345`.
pub fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `1 game`, `3 games`.
pub fn counted<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = if number == N::from(1) || noun.ends_with('s') {
        ""
    } else if noun.ends_with("ch") {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

/// The items with `between` between them.
pub fn listed(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// `a, b and c`.
pub fn listed_with_and(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match &items[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} and {last}", listed(earlier, ", "))
        }
        few => listed(few, ""),
    }
}

/// A figure, or a dash where there is none.
pub fn or_dash(figure: Option<impl Display>) -> String {
    figure.map_or("–".into(), |figure| figure.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_are_measured_in_columns() {
        assert_eq!(pad("田中太郎", 6), "田中… ");
        assert_eq!(pad("Zoë", 4), "Zoë ");
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere() {
        assert_eq!(wrap("a ten pin unconverted", 5), ["a ten", "pin", "uncon", "verte", "d"]);
    }
}

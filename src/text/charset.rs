//! Drawing the program's symbols on a terminal that has only ASCII.

use std::borrow::Cow;

/// Which symbols the terminal can be trusted to draw one cell wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    Ascii,
}

impl Charset {
    /// Swaps each of the program's symbols for one in this set that is as wide. Letters in names stay.
    pub fn substitute_symbols(self, text: &str) -> Cow<'_, str> {
        if self == Charset::Unicode || text.is_ascii() {
            return text.into();
        }
        text.chars().map(ascii_substitute).collect()
    }
}

/// The ASCII character that stands in for a symbol. Anything else is returned as it is.
fn ascii_substitute(symbol: char) -> char {
    match symbol {
        '─' | '╌' | '–' | '—' | '━' => '-',
        '│' | '┃' | '┊' => '|',
        // The rest of the box-drawing characters.
        '\u{2500}'..='\u{257f}' => '+',
        '▀' => '"',
        '▁' | '▂' => '_',
        '▃' | '▄' => 'o',
        '░' => '.',
        '▒' => ':',
        '▓' => '%',
        // The rest of the block elements.
        '\u{2580}'..='\u{259f}' => '#',
        // A Braille pattern's low byte has one bit for each of its dots.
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

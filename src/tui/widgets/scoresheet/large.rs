//! Marks and running totals three rows tall, to be read from the approach.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Styled},
    widgets::Widget,
};

use crate::{rules::Mark, text::Charset, tui::ui::width_in_cells};

pub const GLYPH_HEIGHT: u16 = 3;
const GLYPH_WIDTH: u16 = 3;

/// The characters that have a glyph, in the order of the fonts. There a blank follows each glyph.
const CHARACTERS: &str = "0123456789X/-F?wx+_";
const UNICODE_FONT: [&str; 3] = [
    "┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ▚ ▞   ▞     ┏━╸ ┏━┓                ",
    "┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫  █   ▞  ╺━╸ ┣━   ┏┛ ╻╻╻      +     ",
    "┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ▞ ▚ ▞       ╹    ╹  ┗┻┛   x     ╺━╸",
];
const ASCII_FONT: [&str; 3] = [
    r" _       _   _       _   _   _   _   _  \ /   /      _   _                 ",
    r"| |   |  _|  _| |_| |_  |_    | |_| |_|  X   /  --- |_   _)          +     ",
    r"|_|   | |_   _|   |  _| |_|   | |_|  _| / \ /       |    .    w   x     ___",
];

/// Whether a bowler's row is tall enough for large marks above large running totals.
pub fn is_large_row(area: Rect) -> bool {
    area.height >= 2 * GLYPH_HEIGHT
}

/// Text in the large glyphs.
pub struct LargeText {
    rows: [String; 3],
}

impl LargeText {
    /// Any character that has no glyph is left out.
    pub fn new(text: &str, charset: Charset) -> LargeText {
        let font = match charset {
            Charset::Unicode => UNICODE_FONT,
            Charset::Ascii => ASCII_FONT,
        };
        let glyph_width = usize::from(GLYPH_WIDTH);
        let mut rows: [String; 3] = Default::default();
        for glyph_index in text.chars().filter_map(|character| CHARACTERS.find(character)) {
            let glyph_start = glyph_index * (glyph_width + 1);
            for (row, font_row) in rows.iter_mut().zip(font) {
                row.extend(font_row.chars().skip(glyph_start).take(glyph_width));
            }
        }
        LargeText { rows }
    }

    /// A throw's mark. A split's count has a circle round it.
    pub fn of_mark(mark: Mark, charset: Charset) -> LargeText {
        let Mark::Split(count) = mark else { return LargeText::new(&mark.to_string(), charset) };
        let [top, centre, bottom] = LargeText::new(&count.to_string(), charset).rows;
        let rows = match charset {
            Charset::Unicode => [format!("╭{top}╮"), format!("│{centre}│"), format!("╰{bottom}╯")],
            Charset::Ascii => [format!("/{top}\\"), format!("|{centre}|"), format!("\\{bottom}/")],
        };
        LargeText { rows }
    }

    /// Even empty text is as wide as one glyph.
    pub fn width(&self) -> u16 {
        width_in_cells(&self.rows[0]).max(GLYPH_WIDTH)
    }

    pub fn render(self, style: Style, area: Rect, buf: &mut Buffer) {
        for (row, row_area) in self.rows.into_iter().zip(area.rows()) {
            row.set_style(style).render(row_area, buf);
        }
    }
}

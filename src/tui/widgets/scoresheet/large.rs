//! Marks and running totals three rows tall, to be read from the approach.

use crate::{rules::Mark, text::Charset, tui::ui::*};

pub const ROWS: u16 = 3;

const LETTERS: &str = "0123456789X/-F?wx+_";
#[rustfmt::skip]
const UNICODE: [&str; 3] = [
    "┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ▚ ▞   ▞     ┏━╸ ┏━┓                ",
    "┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫  █   ▞  ╺━╸ ┣━   ┏┛ ╻╻╻      +     ",
    "┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ▞ ▚ ▞       ╹    ╹  ┗┻┛   x     ╺━╸",
];
#[rustfmt::skip]
const ASCII: [&str; 3] = [
    r" _       _   _       _   _   _   _   _  \ /   /      _   _                 ",
    r"| |   |  _|  _| |_| |_  |_    | |_| |_|  X   /  --- |_   _)          +     ",
    r"|_|   | |_   _|   |  _| |_|   | |_|  _| / \ /       |    .    w   x     ___",
];

/// Text in the large letters, a line for each row.
#[derive(Default)]
pub struct Large([String; 3]);

impl Large {
    pub fn text(text: &str, charset: Charset) -> Large {
        let font = if charset == Charset::Ascii { ASCII } else { UNICODE };
        let starts = || text.chars().filter_map(|letter| Some(4 * LETTERS.find(letter)?));
        Large(font.map(|row| starts().flat_map(|start| row.chars().skip(start).take(3)).collect()))
    }

    /// A split's count has its circle.
    pub fn mark(mark: Mark, charset: Charset) -> Large {
        let Mark::Split(count) = mark else { return Large::text(&mark.to_string(), charset) };
        let Large([top, centre, foot]) = Large::text(&count.to_string(), charset);
        Large(match charset {
            Charset::Unicode => [format!("╭{top}╮"), format!("│{centre}│"), format!("╰{foot}╯")],
            Charset::Ascii => [format!("/{top}\\"), format!("|{centre}|"), format!("\\{foot}/")],
        })
    }

    pub fn width(&self) -> u16 {
        columns(&self.0[0]).max(3)
    }

    pub fn render(self, style: Style, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.0.into_iter().zip(area.rows()) {
            line.set_style(style).render(row, buf);
        }
    }
}

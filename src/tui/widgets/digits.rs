//! Numbers and names as large as there is room for.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};

use crate::{text::Charset, tui::ui::*};

/// Three dots wide and five tall, one octal digit for each row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const PLUS: u16 = 0o02720;

/// Text as columns of dots, the top dot being the lowest bit.
pub struct Dots {
    columns: Vec<u8>,
    height: u16,
}

impl Dots {
    pub fn number(text: &str) -> Dots {
        let shape = |letter: char| letter.to_digit(10).map_or(PLUS, |digit| DIGITS[digit as usize]);
        let column = |shape: u16, x: u16| {
            (0..5).fold(0, |dots, y| dots | ((shape >> (3 * (4 - y) + 2 - x)) as u8 & 1) << y)
        };
        let mut columns: Vec<u8> = text
            .chars()
            .map(shape)
            .flat_map(|shape| [column(shape, 0), column(shape, 1), column(shape, 2), 0])
            .collect();
        columns.pop();
        Dots { columns, height: 5 }
    }

    /// In capitals. `None` if it has a letter that the font lacks.
    pub fn name(text: &str) -> Option<Dots> {
        let mut columns = Vec::new();
        for letter in text.to_uppercase().chars() {
            let rows = BASIC_FONTS.get(letter).or(LATIN_FONTS.get(letter))?;
            let all = (0..8).map(|x| (0..8).fold(0, |dots, y| dots | (rows[y] >> x & 1) << y));
            let inked: Vec<u8> = all.filter(|&dots| dots != 0).collect();
            columns.extend(if inked.is_empty() { vec![0; 2] } else { inked });
            columns.push(0);
        }
        columns.pop();
        Some(Dots { columns, height: 8 })
    }

    /// How many columns wide a dot can be in `area`. It is as many half rows tall.
    pub fn scale_in(&self, area: Rect) -> u16 {
        (area.width / cells(self.columns.len()).max(1)).min(2 * area.height / self.height)
    }

    pub fn rows_at(&self, scale: u16) -> u16 {
        (self.height * scale).div_ceil(2)
    }

    /// Draws in the middle of `area`.
    pub fn render(&self, ui: &Ui, scale: u16, style: Style, area: Rect, buf: &mut Buffer) {
        // ASCII has no half blocks.
        let scale =
            if ui.charset == Charset::Ascii && scale > 2 { scale & !1 } else { scale.max(1) };
        let area =
            middle(area, cells(self.columns.len()).saturating_mul(scale), self.rows_at(scale));
        for at in area.positions() {
            let dots = u16::from(self.columns[usize::from((at.x - area.x) / scale)]);
            let symbol = match [0, 1].map(|half| dots >> ((2 * (at.y - area.y) + half) / scale) & 1)
            {
                [1, 1] => '█',
                [1, _] => '▀',
                [_, 1] => '▄',
                _ => continue,
            };
            dot(at.x, at.y, buf, symbol, style);
        }
    }
}

/// A number as large as `widest` could be, or in ordinary digits if nothing larger fits.
pub struct LargeNumber<'a> {
    pub ui: &'a Ui<'a>,
    pub text: Span<'a>,
    pub widest: &'a str,
}

impl Widget for LargeNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let dots = Dots::number(&self.text.content);
        match Dots::number(self.widest).scale_in(area).min(dots.scale_in(area)) {
            0 => self.text.into_centered_line().render(middle(area, area.width, 1), buf),
            scale => dots.render(self.ui, scale, self.text.style.not_bold(), area, buf),
        }
    }
}

//! Numbers and names drawn in blocks, as large as there is room for.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use crate::{
    text::Charset,
    tui::ui::{Ui, centered_rect, saturating_u16, set_cell},
};

const DIGIT_WIDTH: u16 = 3;
const DIGIT_HEIGHT: u16 = 5;
/// The shapes of 0 to 9. Each octal digit is a row of three dots, from the top.
const DIGIT_SHAPES: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const PLUS_SHAPE: u16 = 0o02720;

const LETTER_SIZE: usize = 8;
const BLANK_COLUMN: u8 = 0;

/// Text in a font of square dots. At the smallest scale a dot is one column wide and half a row tall.
pub struct DotText {
    /// Each column has a bit for each dot, and the lowest bit is the top dot.
    dot_columns: Vec<u8>,
    height_in_dots: u16,
}

impl DotText {
    /// A number in a small font. Any character but a digit is drawn as a plus sign.
    pub fn number(text: &str) -> DotText {
        let mut dot_columns = Vec::new();
        for character in text.chars() {
            let shape =
                character.to_digit(10).map_or(PLUS_SHAPE, |digit| DIGIT_SHAPES[digit as usize]);
            dot_columns.extend((0..DIGIT_WIDTH).map(|x| digit_column(shape, x)));
            dot_columns.push(BLANK_COLUMN);
        }
        dot_columns.pop();
        DotText { dot_columns, height_in_dots: DIGIT_HEIGHT }
    }

    /// A name in capitals, or `None` if it has a letter that the font lacks.
    pub fn name(text: &str) -> Option<DotText> {
        let mut dot_columns = Vec::new();
        for letter in text.to_uppercase().chars() {
            let rows = BASIC_FONTS.get(letter).or(LATIN_FONTS.get(letter))?;
            let is_a_space = rows == [0; LETTER_SIZE];
            if is_a_space {
                dot_columns.extend([BLANK_COLUMN; 2]);
            } else {
                // Each letter is only as wide as its dots.
                let letter_columns = (0..LETTER_SIZE).map(|x| letter_column(rows, x));
                dot_columns.extend(letter_columns.filter(|&column| column != BLANK_COLUMN));
            }
            dot_columns.push(BLANK_COLUMN);
        }
        dot_columns.pop();
        Some(DotText { dot_columns, height_in_dots: saturating_u16(LETTER_SIZE) })
    }

    /// The largest scale at which the text fits in `area`, or 0 if it does not fit. The scale is how
    /// many columns wide a dot is, and how many half rows tall.
    pub fn largest_scale_in(&self, area: Rect) -> u16 {
        let by_width = area.width / self.width_in_dots().max(1);
        let by_height = 2 * area.height / self.height_in_dots;
        by_width.min(by_height)
    }

    /// Draws the text in the middle of `area`.
    pub fn render(&self, ui: &Ui, scale: u16, style: Style, area: Rect, buf: &mut Buffer) {
        // ASCII has no half blocks, so there a large dot has to be a whole number of rows.
        let scale = if ui.charset == Charset::Ascii && scale > 2 {
            scale - scale % 2
        } else {
            scale.max(1)
        };
        let width = self.width_in_dots().saturating_mul(scale);
        let height = (self.height_in_dots * scale).div_ceil(2);
        let area = centered_rect(area, width, height);
        for position in area.positions() {
            let dot_x = (position.x - area.x) / scale;
            let half_rows_above = 2 * (position.y - area.y);
            let has_upper_half = self.has_dot(dot_x, half_rows_above / scale);
            let has_lower_half = self.has_dot(dot_x, (half_rows_above + 1) / scale);
            let symbol = match (has_upper_half, has_lower_half) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            set_cell(position.x, position.y, buf, symbol, style);
        }
    }

    fn width_in_dots(&self) -> u16 {
        saturating_u16(self.dot_columns.len())
    }

    fn has_dot(&self, x: u16, y: u16) -> bool {
        let column = u16::from(self.dot_columns[usize::from(x)]);
        (column >> y) & 1 == 1
    }
}

/// Column `x` of one of the [`DIGIT_SHAPES`], whose highest bit is its top left dot.
fn digit_column(shape: u16, x: u16) -> u8 {
    let mut column = BLANK_COLUMN;
    for y in 0..DIGIT_HEIGHT {
        let bit = DIGIT_WIDTH * (DIGIT_HEIGHT - 1 - y) + (DIGIT_WIDTH - 1 - x);
        if (shape >> bit) & 1 == 1 {
            column |= 1 << y;
        }
    }
    column
}

/// Column `x` of a letter that is given as rows, in each of which the lowest bit is the left dot.
fn letter_column(rows: [u8; LETTER_SIZE], x: usize) -> u8 {
    let mut column = BLANK_COLUMN;
    for (y, row) in rows.into_iter().enumerate() {
        if (row >> x) & 1 == 1 {
            column |= 1 << y;
        }
    }
    column
}

/// A number in large digits, or in ordinary digits if nothing larger fits.
pub struct LargeNumber<'a> {
    pub ui: &'a Ui<'a>,
    pub text: Span<'a>,
    /// The number is drawn no larger than this text could be, so that it keeps its size as it grows.
    pub widest: &'a str,
}

impl Widget for LargeNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let number = DotText::number(&self.text.content);
        let scale =
            number.largest_scale_in(area).min(DotText::number(self.widest).largest_scale_in(area));
        if scale == 0 {
            self.text.into_centered_line().render(centered_rect(area, area.width, 1), buf);
        } else {
            number.render(self.ui, scale, self.text.style.not_bold(), area, buf);
        }
    }
}

//! Turns each four pixels into the symbol and the two colours that best show them.

use super::{
    canvas::{Canvas, Pixel, Rgb, Surface},
    look::{Colours, Look, TerminalColour},
};
use crate::text::Charset;

/// The index of each symbol has a bit for each quarter that it fills, in reading order.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
const ASCII_QUADRANTS: [char; 16] =
    [' ', '\'', '\'', '"', '.', ')', '/', 'P', '.', '\\', '(', 'Y', 'o', 'b', 'd', '#'];
const LOWER_HALF: usize = 0b1100;
/// Every way to part a cell in two, each given by one of its parts.
const PARTINGS: [usize; 7] = [LOWER_HALF, 0b0101, 0b0001, 0b0010, 0b0100, 0b1000, 0b0110];
/// Two pixels side by side are shown as one if their colours differ by less than this.
const LEAST_DIFFERENCE: f32 = 600.0;

/// One cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureCell {
    pub symbol: char,
    /// The symbol's colour and its background's, unless the terminal's own are to be used.
    pub colours: Option<(TerminalColour, TerminalColour)>,
}

pub(super) fn from_canvas(canvas: &Canvas, look: Look) -> Vec<Vec<PictureCell>> {
    let mut rows = Vec::new();
    for pair in canvas.rows.chunks_exact(2) {
        let (upper, lower) = (pair[0].as_slice(), pair[1].as_slice());
        let mut cells = Vec::with_capacity(upper.len() / 2);
        for column in 0..upper.len() / 2 {
            let (left, right) = (2 * column, 2 * column + 1);
            cells.push(cell_for(&[upper[left], upper[right], lower[left], lower[right]], look));
        }
        rows.push(cells);
    }
    rows
}

fn cell_for(pixels: &[Pixel; 4], look: Look) -> PictureCell {
    let (symbol, front, back) = match (look.colours, look.charset) {
        (Colours::None, charset) => {
            return PictureCell { symbol: symbol_by_surface(pixels, charset), colours: None };
        }
        (_, Charset::Unicode) => shaded_quadrant(pixels),
        (_, Charset::Ascii) => coloured_letter(pixels),
    };
    let front = TerminalColour::nearest(front, look.colours);
    let back = TerminalColour::nearest(back, look.colours);
    PictureCell { symbol, colours: Some((front, back)) }
}

/// An ASCII symbol, its colour and its background's. Pins are drawn on the dark, to be legible.
fn coloured_letter(pixels: &[Pixel; 4]) -> (char, Rgb, Rgb) {
    let mut foremost = pixels[0];
    for &pixel in pixels {
        if (pixel.surface, pixel.colour.brightness())
            > (foremost.surface, foremost.colour.brightness())
        {
            foremost = pixel;
        }
    }
    if foremost.surface < Surface::Ghost {
        return (' ', foremost.colour, foremost.colour);
    }
    (symbol_by_surface(pixels, Charset::Ascii), foremost.colour, foremost.colour.lit(0.15))
}

/// The quadrant, its colour and its background's colour that differ least from the pixels.
fn shaded_quadrant(pixels: &[Pixel; 4]) -> (char, Rgb, Rgb) {
    let [first, second, third, fourth] = pixels;
    if first.colour.difference(second.colour) < LEAST_DIFFERENCE
        && third.colour.difference(fourth.colour) < LEAST_DIFFERENCE
    {
        let lower = third.colour.mixed(fourth.colour, 0.5);
        return (QUADRANTS[LOWER_HALF], lower, first.colour.mixed(second.colour, 0.5));
    }
    let mut best = (' ', first.colour, first.colour);
    let mut most_contrast = 0.0;
    for quarters in PARTINGS {
        let (front, back) = (mean_of(pixels, quarters), mean_of(pixels, !quarters));
        // The more of the pixels' variance lies between the parts, the less is lost within them.
        let count = quarters.count_ones() as f32;
        let contrast = front.difference(back) * count * (4.0 - count);
        if contrast > most_contrast {
            (best, most_contrast) = ((QUADRANTS[quarters], front, back), contrast);
        }
    }
    best
}

/// The mean colour of the pixels whose bits are set in `quarters`.
fn mean_of(pixels: &[Pixel; 4], quarters: usize) -> Rgb {
    let (mut mean, mut count, mut bit) = (Rgb::default(), 0.0, 1);
    for pixel in pixels {
        if quarters & bit != 0 {
            count += 1.0;
            mean = mean.mixed(pixel.colour, 1.0 / count);
        }
        bit <<= 1;
    }
    mean
}

/// A symbol that needs no colour: a pin's shape, or a texture for anything that must be told from it.
fn symbol_by_surface(pixels: &[Pixel; 4], charset: Charset) -> char {
    let mut counts = [0; Surface::Stripe as usize + 1];
    let mut pin = 0;
    for (quarter, pixel) in pixels.iter().enumerate() {
        counts[pixel.surface as usize] += 1;
        if pixel.surface == Surface::Pin {
            pin |= 1 << quarter;
        }
    }
    let count = |surface: Surface| counts[surface as usize];
    let solid = count(Surface::Pin) + count(Surface::Stripe);
    let shows = |surface| count(surface) > 0 && count(surface) >= solid;
    let (unicode, ascii) = if shows(Surface::MarkedPin) {
        ('▓', '@')
    } else if shows(Surface::Sleeper) {
        ('▒', '*')
    } else if shows(Surface::Ghost) {
        (':', ':')
    } else if count(Surface::Stripe) > 0 {
        (QUADRANTS[pin], '=')
    } else if pin == 0 && count(Surface::Gutter) >= 2 {
        ('░', '.')
    } else if pin == 0 && count(Surface::DeckEnd) > 0 {
        ('─', '-')
    } else {
        (QUADRANTS[pin], ASCII_QUADRANTS[pin])
    };
    if charset == Charset::Ascii { ascii } else { unicode }
}

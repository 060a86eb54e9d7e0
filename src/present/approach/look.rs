//! What a terminal can show, and the nearest that it has to a colour.

use super::canvas::Rgb;
use crate::text::Charset;

/// The woods, reds and blues that suit the picture, among the terminal's 256 colours. With all of
/// them to choose from, shaded wood would turn olive and pink.
const TINTS: [(u8, Rgb); 14] = [
    (137, Rgb(175.0, 135.0, 95.0)),
    (180, Rgb(215.0, 175.0, 135.0)),
    (223, Rgb(255.0, 215.0, 175.0)),
    (88, Rgb(135.0, 0.0, 0.0)),
    (124, Rgb(175.0, 0.0, 0.0)),
    (160, Rgb(215.0, 0.0, 0.0)),
    (167, Rgb(215.0, 95.0, 95.0)),
    (217, Rgb(255.0, 175.0, 175.0)),
    (17, Rgb(0.0, 0.0, 95.0)),
    (24, Rgb(0.0, 95.0, 135.0)),
    (25, Rgb(0.0, 95.0, 175.0)),
    (68, Rgb(95.0, 135.0, 215.0)),
    (75, Rgb(95.0, 175.0, 255.0)),
    (117, Rgb(135.0, 215.0, 255.0)),
];
/// A colour whose red and blue are closer than this is taken for a grey.
const LEAST_TINT: f32 = 40.0;
const DARKEST_GREY: u8 = 232;
const WHITE: u8 = 231;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    /// The usual 256.
    Indexed,
    True,
}

/// What a picture may be drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub charset: Charset,
}

impl Look {
    /// Whether a pixel can be partly lit, and so show something smaller than itself.
    pub(super) fn has_shades(self) -> bool {
        self.colours != Colours::None && self.charset == Charset::Unicode
    }
}

/// A colour as a terminal is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalColour {
    Indexed(u8),
    Rgb(u8, u8, u8),
}

impl TerminalColour {
    pub(super) fn nearest(colour: Rgb, colours: Colours) -> TerminalColour {
        match colours {
            Colours::True => TerminalColour::Rgb(colour.0 as u8, colour.1 as u8, colour.2 as u8),
            Colours::Indexed | Colours::None => TerminalColour::Indexed(nearest_index(colour)),
        }
    }
}

fn nearest_index(colour: Rgb) -> u8 {
    // The 24 greys run from 8 to 238, in tens.
    let brightness = colour.brightness();
    let step = ((brightness - 3.0) / 10.0) as u8;
    let mut nearest = if step < 24 { DARKEST_GREY + step } else { WHITE };
    if (colour.0 - colour.2).abs() < LEAST_TINT {
        return nearest;
    }
    let mut least_difference = colour.difference(Rgb(brightness, brightness, brightness));
    for &(index, tint) in &TINTS {
        let difference = colour.difference(tint);
        if difference < least_difference {
            (nearest, least_difference) = (index, difference);
        }
    }
    nearest
}

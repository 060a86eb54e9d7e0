//! The pixels that the picture is painted on. Each is a quarter of a cell.

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(pub f32, pub f32, pub f32);

impl Rgb {
    /// The colour that is `share` of the way to `other`.
    pub fn mixed(self, other: Rgb, share: f32) -> Rgb {
        Rgb(
            self.0 + (other.0 - self.0) * share,
            self.1 + (other.1 - self.1) * share,
            self.2 + (other.2 - self.2) * share,
        )
    }

    /// The colour under a light of this strength, where 1 changes nothing.
    pub fn lit(self, light: f32) -> Rgb {
        Rgb(self.0 * light, self.1 * light, self.2 * light)
    }

    pub fn brightness(self) -> f32 {
        (self.0 + self.1 + self.2) / 3.0
    }

    /// The square of the distance between two colours.
    pub fn difference(self, other: Rgb) -> f32 {
        let (red, green, blue) = (self.0 - other.0, self.1 - other.1, self.2 - other.2);
        red * red + green * green + blue * blue
    }
}

/// What fills most of a pixel, for a picture that cannot say it with colour. The parts of pins
/// come last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    #[default]
    Background,
    /// The far edge of the lane.
    DeckEnd,
    Gutter,
    /// A marked pin that is down.
    Ghost,
    /// A pin that is partly behind another.
    Sleeper,
    MarkedPin,
    Pin,
    Stripe,
}

#[derive(Clone, Copy, Default)]
pub struct Pixel {
    pub colour: Rgb,
    pub surface: Surface,
}

/// Rows of pixels, from the top. A pixel is twice as tall as it is wide, as a cell is.
pub struct Canvas {
    pub rows: Vec<Vec<Pixel>>,
}

impl Canvas {
    pub fn for_cells(columns: u16, rows: u16) -> Canvas {
        let row = vec![Pixel::default(); 2 * usize::from(columns)];
        Canvas { rows: vec![row; 2 * usize::from(rows)] }
    }
}

/// Limits a share to between none and all.
pub fn saturated(share: f32) -> f32 {
    if share >= 1.0 {
        1.0
    } else if share > 0.0 {
        share
    } else {
        0.0
    }
}

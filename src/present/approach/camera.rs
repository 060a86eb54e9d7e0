//! Where the eye is, and where on the canvas it sees each thing. Lengths are in inches.

use super::look::Look;
use crate::{
    practice::Sight,
    simulation::{LANE_LENGTH, ROW_SPACING},
};

pub const PIN_HEIGHT: f32 = 15.0;
/// How far the back row is behind the head pin.
pub const RACK_DEPTH: f32 = 3.0 * ROW_SPACING as f32;
/// How far a sleeper is behind the pin that hides it.
const SLEEPER_DEPTH: f32 = 2.0 * ROW_SPACING as f32;

const AT_THE_FOUL_LINE: Eye = Eye { across: 0.0, height: 64.0, distance: LANE_LENGTH as f32 };
const OVER_THE_DECK: Eye = Eye { across: 0.0, height: 215.0, distance: 220.0 };

/// The width and height that the picture takes in when the rack is at its nearest.
const NEAREST_VIEW: (f32, f32) = (58.0, 28.0);
/// The least width that holds the rack.
const RACK_WIDTH: f32 = 42.0;
/// The least height that is left over, above and below the rack together.
const MARGIN: f32 = 2.8;
/// How large the furthest rack looks beside the nearest.
const FURTHEST_SIZE: f32 = 0.55;
/// The lane takes this share of the height that the rack leaves.
const LANE_SHARE: f32 = 0.68;
/// How many rows of pixels a sleeper must show above the pin in front, with shades and without.
const SHADED_CROWN: f32 = 1.5;
const UNSHADED_CROWN: f32 = 2.0;

#[derive(Clone, Copy)]
struct Eye {
    /// How far it is to the right of the middle of the lane.
    across: f32,
    height: f32,
    /// How far it is short of the head pin.
    distance: f32,
}

impl Eye {
    /// How large a thing looks that is so far behind the head pin, beside its size at the head pin.
    fn size_at(self, along: f32) -> f32 {
        self.distance / (self.distance + along)
    }

    /// What is left of a height when the eye looks down on it.
    fn foreshortening(self) -> f32 {
        self.distance / self.distance.hypot(self.height)
    }

    /// How far above the head pin's base the top of a pin looks.
    fn top_of_pin(self, along: f32) -> f32 {
        (self.height + (PIN_HEIGHT - self.height) * self.size_at(along)) * self.foreshortening()
    }

    /// The eye after it has walked up the lane, if it must, until a sleeper shows by so much.
    fn showing_crown(self, crown: f32) -> Eye {
        let distance = SLEEPER_DEPTH * ((self.height - PIN_HEIGHT) / crown - 1.0);
        Eye { distance: distance.clamp(OVER_THE_DECK.distance, self.distance), ..self }
    }

    /// The eye that is `share` of the way to `other`, as the picture changes evenly.
    fn towards(self, other: Eye, share: f32) -> Eye {
        let between = |from: f32, to: f32| from + (to - from) * share;
        let distance = between(self.distance.recip(), other.distance.recip()).recip();
        let slope = between(self.height / self.distance, other.height / other.distance);
        Eye { across: between(self.across, other.across), height: slope * distance, distance }
    }
}

/// How an upright plane across the lane lies on the canvas. Its measures are in pixels.
#[derive(Clone, Copy)]
pub struct Plane {
    /// The column of the middle of the lane.
    pub middle: f32,
    /// The row of the lane's surface.
    pub floor: f32,
    pub columns_per_inch: f32,
    pub rows_per_inch: f32,
}

/// An eye, and the part of what it sees that fills the canvas.
pub struct Camera {
    eye: Eye,
    at_head_pin: Plane,
}

impl Camera {
    /// Frames the rack as `sight` asks, or closer where that would lose a sleeper.
    pub fn framing(sight: Sight, columns: u16, rows: u16, look: Look) -> Camera {
        // A zoom is so many rows of pixels to the inch. A cell is one such row wide, and two tall.
        let (width, height) = (f32::from(columns), 2.0 * f32::from(rows));
        let tightest_zoom =
            |eye: Eye| (width / RACK_WIDTH).min(height / (eye.top_of_pin(RACK_DEPTH) + MARGIN));
        let nearest_zoom = (width / NEAREST_VIEW.0).min(height / NEAREST_VIEW.1);
        let wanted_zoom = nearest_zoom * FURTHEST_SIZE.powf(sight.remoteness);

        let standing = Eye { across: sight.stance, ..AT_THE_FOUL_LINE };
        let crown = standing.top_of_pin(SLEEPER_DEPTH) - standing.top_of_pin(0.0);
        let crown_rows = if look.has_shades() { SHADED_CROWN } else { UNSHADED_CROWN };
        let first_zoom = wanted_zoom.max(crown_rows / crown).min(tightest_zoom(standing));

        let eye =
            standing.showing_crown(crown_rows / first_zoom).towards(OVER_THE_DECK, sight.rise);
        let last_zoom = nearest_zoom.max(first_zoom);
        let zoom = (first_zoom + (last_zoom - first_zoom) * sight.rise).min(tightest_zoom(eye));
        let spare_rows = height - eye.top_of_pin(RACK_DEPTH) * zoom;
        let at_head_pin = Plane {
            middle: width,
            floor: height - spare_rows * LANE_SHARE,
            columns_per_inch: 2.0 * zoom,
            rows_per_inch: zoom * eye.foreshortening(),
        };
        Camera { eye, at_head_pin }
    }

    /// The plane that is so far behind the head pin.
    pub fn plane_at(&self, along: f32) -> Plane {
        let Plane { middle, floor, columns_per_inch, rows_per_inch } = self.at_head_pin;
        let size = self.eye.size_at(along);
        Plane {
            middle: middle + self.eye.across * (1.0 - size) * columns_per_inch,
            floor: floor - self.eye.height * (1.0 - size) * rows_per_inch,
            columns_per_inch: columns_per_inch * size,
            rows_per_inch: rows_per_inch * size,
        }
    }

    /// How far behind the head pin the lane is seen at a row, which must be below the horizon.
    pub fn along_at(&self, row: f32) -> f32 {
        let rise = (self.at_head_pin.floor - row) / self.at_head_pin.rows_per_inch;
        self.eye.distance * rise / (self.eye.height - rise)
    }

    /// How many inches the line of sight falls in each inch along the lane.
    pub fn slope(&self) -> f32 {
        self.eye.height / self.eye.distance
    }
}

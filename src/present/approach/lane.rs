//! Paints all but the pins: the masking unit, the pit, and the lane between its gutters.

use super::{
    camera::{Camera, PIN_HEIGHT, Plane, RACK_DEPTH},
    canvas::{Canvas, Pixel, Rgb, Surface, saturated},
    look::Colours,
};
use crate::simulation::{BOARD_WIDTH, HALF_LANE_WIDTH};

const LANE_EDGE: f32 = HALF_LANE_WIDTH as f32;
const GUTTER_WIDTH: f32 = 9.25;
/// The width of the rail beyond each gutter.
const CAPPING_WIDTH: f32 = 2.0;
/// How far the deck reaches behind the head pin.
const DECK_DEPTH: f32 = RACK_DEPTH + 5.0;
/// How far above the back row the masking unit begins. It lifts away as the eye rises.
const HEADROOM: f32 = 2.2;
/// The height of the bright trim along the bottom of the masking unit.
const TRIM_HEIGHT: f32 = 0.6;

const DARK: Rgb = Rgb(8.0, 8.0, 13.0);
const CURTAIN: Rgb = Rgb(24.0, 22.0, 30.0);
const MASKING_UNIT: Rgb = Rgb(36.0, 38.0, 74.0);
const TRIM: Rgb = Rgb(96.0, 98.0, 134.0);
const GUTTER: Rgb = Rgb(62.0, 63.0, 74.0);
const CAPPING: Rgb = Rgb(88.0, 88.0, 102.0);
const MAPLE: Rgb = Rgb(218.0, 166.0, 102.0);
/// The wood among 256 colours, which have too few browns for boards and shading.
const PLAIN_WOOD: Rgb = Rgb(175.0, 135.0, 95.0);
/// How light each board is. The pattern repeats.
const BOARD_TONES: [f32; 13] =
    [1.0, 0.93, 1.02, 0.96, 0.9, 1.0, 0.95, 1.03, 0.92, 0.99, 0.94, 1.02, 0.95];

pub fn paint(canvas: &mut Canvas, camera: &Camera, colours: Colours) {
    let deck_end = camera.plane_at(DECK_DEPTH).floor.round();
    let back_row = camera.plane_at(RACK_DEPTH);
    for (index, pixels) in canvas.rows.iter_mut().enumerate() {
        let row = index as f32 + 0.5;
        let colour = backdrop_at(row, back_row);
        pixels.fill(Pixel { colour, surface: Surface::Background });
        if row > deck_end {
            let wood = if row < deck_end + 1.0 { Surface::DeckEnd } else { Surface::Background };
            paint_floor(pixels, camera, row, wood, colours);
        }
    }
}

/// The colour of the masking unit or the pit, at a row.
fn backdrop_at(row: f32, back_row: Plane) -> Rgb {
    let height = (back_row.floor - row) / back_row.rows_per_inch;
    let share_above = |edge: f32| saturated((height - edge) * back_row.rows_per_inch + 0.5);
    let opening = PIN_HEIGHT + HEADROOM;
    let pit = CURTAIN.mixed(DARK, saturated(height.abs() / 10.0));
    let masking_unit = MASKING_UNIT.mixed(DARK, saturated((height - opening) / 16.0));
    pit.mixed(TRIM, share_above(opening)).mixed(masking_unit, share_above(opening + TRIM_HEIGHT))
}

/// Paints the lane and the gutters across one row. The lane counts as the surface `wood`.
fn paint_floor(pixels: &mut [Pixel], camera: &Camera, row: f32, wood: Surface, colours: Colours) {
    let along = camera.along_at(row);
    let plane = camera.plane_at(along);
    // The lamp is over the deck, and its light fades towards the bowler.
    let light = 0.5 + 0.5 / (1.0 + (along.min(0.0) / 70.0).powi(2));
    // From above there is less glare, so the pins stand out against the wood.
    let light = light * (1.0 - 0.2 * camera.slope());
    // An edge slants, so within one row it is spread over more than a pixel.
    let sharpness = plane.columns_per_inch / 1.4;
    let gutter_edge = LANE_EDGE + GUTTER_WIDTH;
    let outer_edge = gutter_edge + CAPPING_WIDTH;

    let first = (plane.middle - outer_edge * plane.columns_per_inch - 1.0) as usize;
    let last = (plane.middle + outer_edge * plane.columns_per_inch + 2.0) as usize;
    for (column, pixel) in pixels.iter_mut().enumerate().take(last).skip(first) {
        let across = (column as f32 + 0.5 - plane.middle) / plane.columns_per_inch;
        let outwards = across.abs();
        let share_beyond = |edge: f32| saturated((outwards - edge) * sharpness + 0.5);
        let mut colour = if colours == Colours::True { wood_at(across, light) } else { PLAIN_WOOD };
        if outwards > LANE_EDGE - 1.0 {
            // A gutter is a trough, in the lane's shadow on its inner side.
            let crossed = saturated((outwards - LANE_EDGE) / GUTTER_WIDTH);
            let side = GUTTER.lit(0.55 + 0.45 * crossed * crossed);
            let side = side.mixed(CAPPING, share_beyond(gutter_edge)).lit(light);
            colour = colour.mixed(side, share_beyond(LANE_EDGE));
            colour = colour.mixed(pixel.colour, share_beyond(outer_edge));
        }
        pixel.colour = colour;
        if outwards < gutter_edge {
            pixel.surface = if outwards < LANE_EDGE { wood } else { Surface::Gutter };
        }
    }
}

/// The colour of the boards, which have a sheen down the middle of the lane.
fn wood_at(across: f32, light: f32) -> Rgb {
    let board = (across + LANE_EDGE) / BOARD_WIDTH as f32;
    let index = board as usize;
    let tone = BOARD_TONES[index % BOARD_TONES.len()];
    let next_tone = BOARD_TONES[(index + 1) % BOARD_TONES.len()];
    let blended_tone = tone + (next_tone - tone) * saturated(2.0 * (board - index as f32) - 1.0);
    let outwards = across / LANE_EDGE;
    MAPLE.lit(light * blended_tone * (1.0 - 0.16 * outwards * outwards))
}

//! Paints the pins from the back row to the front, over their reflections in the lane.

use std::ops::Range;

use super::{
    camera::{Camera, PIN_HEIGHT, Plane},
    canvas::{Canvas, Rgb, Surface, saturated},
};
use crate::{
    rules::{Pin, Pins},
    simulation::LanePoint,
};

/// Pairs of a height and the pin's radius at that height, in inches, from its base to its crown.
const PROFILE: [(f32, f32); 16] = [
    (0.0, 1.02),
    (0.75, 1.41),
    (2.25, 1.95),
    (3.4, 2.26),
    (4.5, 2.38),
    (5.9, 2.28),
    (7.25, 1.85),
    (8.4, 1.24),
    (9.4, 0.95),
    (10.0, 0.9),
    (10.9, 0.94),
    (12.6, 1.2),
    (13.5, 1.27),
    (14.2, 1.16),
    (14.7, 0.85),
    (PIN_HEIGHT, 0.35),
];
/// The heights of the two stripes round the neck.
const STRIPES: [Range<f32>; 2] = [9.0..9.8, 10.4..11.2];
/// With fewer rows than this to the inch two stripes would blur, so they are painted as one.
const ROWS_FOR_TWO_STRIPES: f32 = 2.0;
const SINGLE_STRIPE: [Range<f32>; 1] = [Range { start: 9.4, end: 10.9 }];
/// A pin's outline is measured at so many heights in each row of pixels.
const SCANLINES: usize = 4;
/// A pixel counts as part of a pin that covers this much of it.
const LEAST_COVER: f32 = 0.4;

const WHITE: Rgb = Rgb(255.0, 253.0, 247.0);
const RED: Rgb = Rgb(220.0, 26.0, 38.0);
const BLUE: Rgb = Rgb(70.0, 170.0, 255.0);
/// Each row gets this much less light than the one in front, and less so from above.
const DIMMING: f32 = 0.1;
/// A sleeper loses this much more in the shadow of the pin in front, which tells the two apart.
const SHADOW: f32 = 0.2;
const GHOST_OPACITY: f32 = 0.48;
const REFLECTION_OPACITY: f32 = 0.42;
/// A reflection has faded away at this height on its pin.
const REFLECTED_HEIGHT: f32 = 13.0;

/// One pin, placed on the canvas.
struct PlacedPin {
    plane: Plane,
    /// The column of its axis.
    axis: f32,
    /// How steeply the eye looks down on it.
    slope: f32,
    colour: Rgb,
    light: f32,
    surface: Surface,
}

pub fn paint(canvas: &mut Canvas, camera: &Camera, standing: Pins, marked: Pins) {
    // The pins' numbers run from the front to the back.
    for pin in (standing | marked).iter().rev() {
        PlacedPin::new(pin, camera, standing, marked).paint(canvas);
    }
}

pub fn paint_reflections(canvas: &mut Canvas, camera: &Camera, standing: Pins, marked: Pins) {
    for pin in standing.iter().rev() {
        PlacedPin::new(pin, camera, standing, marked).paint_reflection(canvas);
    }
}

impl PlacedPin {
    fn new(pin: Pin, camera: &Camera, standing: Pins, marked: Pins) -> PlacedPin {
        let plane = plane_of(pin, camera);
        let mut hidden_share = 0.0;
        if let Some(front) =
            standing.iter().find(|&other| other < pin && other.column() == pin.column())
        {
            let front = plane_of(front, camera);
            let rise = (front.floor - plane.floor) / front.rows_per_inch;
            hidden_share = saturated(1.0 - rise / PIN_HEIGHT);
        }
        let dimming = DIMMING * f32::from(pin.row()) * (1.0 - 0.6 * camera.slope());
        let light = (1.0 - dimming) * (1.0 - SHADOW * hidden_share);
        let surface = if !standing.contains(pin) {
            Surface::Ghost
        } else if marked.contains(pin) {
            Surface::MarkedPin
        } else if hidden_share > 0.0 {
            Surface::Sleeper
        } else {
            Surface::Pin
        };
        PlacedPin {
            plane,
            axis: plane.middle + LanePoint::of_pin(pin).across as f32 * plane.columns_per_inch,
            slope: camera.slope(),
            colour: if marked.contains(pin) { BLUE } else { WHITE },
            light: if marked.contains(pin) { 1.0 } else { light },
            surface,
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        let Plane { floor, rows_per_inch, columns_per_inch, .. } = self.plane;
        let opacity = if self.surface == Surface::Ghost { GHOST_OPACITY } else { 1.0 };
        let top = (floor - PIN_HEIGHT * rows_per_inch).round() as usize;
        let bottom = (floor + self.slope * rows_per_inch + 2.0) as usize;
        for (row, pixels) in canvas.rows.iter_mut().enumerate().take(bottom).skip(top) {
            let height_at = |down: f32| (floor - row as f32 - down) / rows_per_inch;
            let half_widths: [f32; SCANLINES] = std::array::from_fn(|line| {
                self.outline_at(height_at((line as f32 + 0.5) / SCANLINES as f32))
                    * columns_per_inch
            });
            let half_width = half_widths.into_iter().fold(0.0, f32::max);
            let height = height_at(0.5);
            let radius = half_width / columns_per_inch;
            // Where a pin narrows it faces the lamp above, and where it widens it is in shade.
            let upwards = (radius_at(height - 0.5) - radius_at(height + 0.5)).clamp(-0.6, 0.3);

            for column in self.columns_within(half_width, pixels.len()) {
                let offset = column as f32 + 0.5 - self.axis;
                let cover = cover_at(offset, &half_widths);
                if cover == 0.0 {
                    continue;
                }
                let sideways = (offset / half_width).clamp(-1.0, 1.0);
                let facing = (1.0 - sideways * sideways).sqrt();
                let light = 0.54 + 0.44 * facing - 0.12 * sideways + 0.22 * upwards;
                // Seen from above, a ring round the pin dips where it is nearest.
                let stripe = self.stripe_share(height + self.slope * radius * facing);
                let colour = self.colour.mixed(RED, stripe).lit(light.min(1.0) * self.light);
                let pixel = &mut pixels[column];
                pixel.colour = pixel.colour.mixed(colour, cover * opacity);
                if cover >= LEAST_COVER {
                    let is_stripe = self.surface == Surface::Pin && stripe > 0.5;
                    pixel.surface = if is_stripe { Surface::Stripe } else { self.surface };
                }
            }
        }
    }

    /// Paints the pin upside down in the lane's polish, blurred, and fainter as the eye rises.
    fn paint_reflection(&self, canvas: &mut Canvas) {
        let Plane { floor, rows_per_inch, columns_per_inch, .. } = self.plane;
        let strength = REFLECTION_OPACITY * self.light * saturated(1.0 - self.slope);
        let bottom = (floor + REFLECTED_HEIGHT * rows_per_inch) as usize;
        let top = floor.round() as usize;
        for (row, pixels) in canvas.rows.iter_mut().enumerate().take(bottom).skip(top) {
            let height = (row as f32 + 0.5 - floor) / rows_per_inch;
            let half_width = radius_at(height) * columns_per_inch;
            let blur = 0.6 * columns_per_inch;
            let opacity = strength * saturated(1.0 - height / REFLECTED_HEIGHT);
            let colour = self.colour.mixed(RED, self.stripe_share(height));
            // The lane is in shadow right under the pin, which sets the pin on it.
            let colour = colour.lit(saturated(height / 2.0));
            for column in self.columns_within(half_width + blur, pixels.len()) {
                let offset = (column as f32 + 0.5 - self.axis).abs();
                let cover = saturated((half_width - offset) / (2.0 * blur) + 0.5);
                pixels[column].colour = pixels[column].colour.mixed(colour, cover * opacity);
            }
        }
    }

    /// The columns of a canvas so wide that are within `reach` of the axis.
    fn columns_within(&self, reach: f32, width: usize) -> Range<usize> {
        (self.axis - reach) as usize..((self.axis + reach + 1.0) as usize).min(width)
    }

    /// The radius of the outline at a height. Below the base it is that of the base's near edge.
    fn outline_at(&self, height: f32) -> f32 {
        let base_radius = PROFILE[0].1;
        if height >= 0.0 {
            return radius_at(height);
        }
        let forwards = height / self.slope;
        (base_radius * base_radius - forwards * forwards).max(0.0).sqrt()
    }

    /// How much of a pixel that is centred at this height is stripe.
    fn stripe_share(&self, height: f32) -> f32 {
        let rows_per_inch = self.plane.rows_per_inch;
        let stripes: &[_] =
            if rows_per_inch < ROWS_FOR_TWO_STRIPES { &SINGLE_STRIPE } else { &STRIPES };
        let mut share = 0.0;
        for stripe in stripes {
            share += saturated((height - stripe.start) * rows_per_inch + 0.5)
                - saturated((height - stripe.end) * rows_per_inch + 0.5);
        }
        share
    }
}

/// A pin's plane, stretched so that its crown ends on a whole row. A row that was half lit would
/// look like the crown of a sleeper.
fn plane_of(pin: Pin, camera: &Camera) -> Plane {
    let plane = camera.plane_at(LanePoint::of_pin(pin).along as f32);
    let top = (plane.floor - PIN_HEIGHT * plane.rows_per_inch).round();
    Plane { rows_per_inch: (plane.floor - top).max(1.0) / PIN_HEIGHT, ..plane }
}

/// How much of a pixel a pin covers, given how many columns the pixel's centre is from its axis.
fn cover_at(offset: f32, half_widths: &[f32; SCANLINES]) -> f32 {
    let mut cover = 0.0;
    for half_width in half_widths {
        cover += saturated(half_width - offset + 0.5) - saturated(-half_width - offset + 0.5);
    }
    cover / SCANLINES as f32
}

/// This is 0 below a pin's base and above its crown.
fn radius_at(height: f32) -> f32 {
    let mut below = PROFILE[0];
    for &above in &PROFILE[1..] {
        if below.0 <= height && height <= above.0 {
            return below.1 + (above.1 - below.1) * (height - below.0) / (above.0 - below.0);
        }
        below = above;
    }
    0.0
}

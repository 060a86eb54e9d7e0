//! The rack as it is seen from the approach: upright pins in perspective.
//!
//! The picture is made by asking what is seen at the centre of each quarter of each cell. All
//! lengths are in inches.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    widgets::Widget,
};

use crate::{
    practice::Sight,
    rules::{Pin, Pins},
    simulation::{HALF_LANE_WIDTH, LanePoint, ROW_SPACING},
    tui::{
        theme::{PLAIN, Theme},
        ui::{Ui, centered_rect, set_cell},
    },
};

/// Pairs of a height and the pin's radius at that height, from its base to its crown.
const PIN_PROFILE: [(f32, f32); 13] = [
    (0.0, 1.1),
    (2.2, 1.95),
    (3.4, 2.3),
    (4.5, 2.4),
    (5.9, 2.3),
    (7.3, 1.8),
    (8.6, 1.15),
    (9.6, 0.8),
    (11.0, 0.8),
    (12.2, 1.2),
    (13.5, 1.35),
    (14.4, 1.15),
    (15.0, 0.6),
];
/// The heights between which a pin has the stripe round its neck.
const STRIPE_HEIGHTS: Range<f32> = 9.5..10.9;
/// The radius of the spot on which a pin stands.
const SPOT_RADIUS: f32 = 1.2;
/// How far the deck reaches behind the head pin.
const DECK_DEPTH: f32 = 3.8 * ROW_SPACING as f32;

const PICTURE_WIDTH: f32 = 45.0;
const PICTURE_HEIGHT: f32 = 19.5;
/// How much of the picture is below the head pin's base.
const FOREGROUND_HEIGHT: f32 = 1.3;

/// The eye is this high above the lane, and this far from the head pin. So each row stands less
/// than an inch higher than the one before, and only the crown of a sleeper shows.
const EYE_HEIGHT: f32 = 66.0;
const EYE_DISTANCE: f32 = 732.0;

/// The centres of a cell's quarters from its top left corner, in cell widths. A cell is two tall.
const QUARTER_CENTRES: [(f32, f32); 4] = [(0.25, 0.5), (0.75, 0.5), (0.25, 1.5), (0.75, 1.5)];
/// The index of each symbol has a bit for each quarter that it fills, in the order above.
const QUADRANT_SYMBOLS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// What is seen in a quarter of a cell. Where a cell cannot show them all, later kinds win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Surface {
    Pit,
    Lane,
    /// Where a pin would stand.
    Spot,
    Pin,
    Stripe,
    MarkedPin,
}

impl Surface {
    fn is_part_of_a_pin(self) -> bool {
        self >= Surface::Pin
    }

    /// This is `None` if the theme has no colour for it.
    fn colour(self, theme: &Theme) -> Option<Color> {
        let style = match self {
            Surface::Pit => theme.pit,
            Surface::Lane => theme.lane,
            Surface::Spot => theme.gutter,
            Surface::Pin => theme.white,
            Surface::Stripe => theme.stripe,
            Surface::MarkedPin => theme.accent,
        };
        style.fg.filter(|&colour| colour != Color::Reset)
    }
}

/// A point of the picture, measured from the middle of the head pin's base.
#[derive(Clone, Copy)]
struct ViewPoint {
    across: f32,
    up: f32,
}

/// The pins as the eye sees them, at one resolution.
struct Perspective {
    standing: Pins,
    marked: Pins,
    /// The width of a cell, which is also half of its height.
    cell_width: f32,
}

impl Perspective {
    fn surface_at(&self, point: ViewPoint) -> Surface {
        if let Some(surface) = self.pin_surface_at(point) {
            surface
        } else if Pins::ALL.iter().any(|pin| self.is_on_spot_of(pin, point)) {
            Surface::Spot
        } else if is_on_deck(point) {
            Surface::Lane
        } else {
            Surface::Pit
        }
    }

    /// The part of the nearest pin that is seen at `point`, if any is.
    fn pin_surface_at(&self, point: ViewPoint) -> Option<Surface> {
        let outline_width = self.cell_width * 0.6;
        // The pins' numbers run from the front to the back.
        for pin in self.standing.iter() {
            match self.height_on_pin(pin, point, 0.0) {
                Some(_) if self.marked.contains(pin) => return Some(Surface::MarkedPin),
                Some(height) if STRIPE_HEIGHTS.contains(&height) => return Some(Surface::Stripe),
                Some(_) => return Some(Surface::Pin),
                None => {}
            }
            // A pin has a blank outline, to part it from a sleeper that it hides.
            if self.height_on_pin(pin, point, outline_width).is_some() && self.has_sleeper(pin) {
                return None;
            }
        }
        None
    }

    /// Whether another pin stands directly behind `pin`.
    fn has_sleeper(&self, pin: Pin) -> bool {
        self.standing.iter().any(|other| other > pin && other.column() == pin.column())
    }

    /// How high up `pin` a point is, if it is on the pin or within `margin` of it.
    fn height_on_pin(&self, pin: Pin, point: ViewPoint, margin: f32) -> Option<f32> {
        let base = self.base_of(pin);
        let scale = apparent_scale(pin);
        let height = (point.up - base.up) / scale;
        let radius = pin_radius_at(height).or(pin_radius_at(height - margin))?;
        let reach = (radius * scale + margin).max(self.cell_width / 2.0);
        let is_within_reach = (point.across - base.across).abs() <= reach;
        if is_within_reach { Some(height) } else { None }
    }

    fn is_on_spot_of(&self, pin: Pin, point: ViewPoint) -> bool {
        let base = self.base_of(pin);
        (point.across - base.across).abs() < SPOT_RADIUS
            && (0.0..self.cell_width).contains(&(point.up - base.up))
    }

    /// Where the middle of a pin's base is seen.
    fn base_of(&self, pin: Pin) -> ViewPoint {
        let scale = apparent_scale(pin);
        ViewPoint {
            across: self.snap_to_grid(LanePoint::of_pin(pin).across as f32 * scale),
            up: self.snap_to_grid(EYE_HEIGHT * (1.0 - scale)),
        }
    }

    /// Rounds a length to whole cell widths, so that the pins of a row are alike and symmetrical.
    fn snap_to_grid(&self, length: f32) -> f32 {
        (length / self.cell_width).round() * self.cell_width
    }
}

/// How large a pin looks, as a fraction of how large the head pin looks.
fn apparent_scale(pin: Pin) -> f32 {
    EYE_DISTANCE / (EYE_DISTANCE + LanePoint::of_pin(pin).along as f32)
}

/// This is `None` below a pin's base and above its crown.
fn pin_radius_at(height: f32) -> Option<f32> {
    for pair in PIN_PROFILE.windows(2) {
        let (bottom, bottom_radius) = pair[0];
        let (top, top_radius) = pair[1];
        if (bottom..=top).contains(&height) {
            let growth = (top_radius - bottom_radius) * (height - bottom) / (top - bottom);
            return Some(bottom_radius + growth);
        }
    }
    None
}

fn is_on_deck(point: ViewPoint) -> bool {
    let scale = 1.0 - point.up / EYE_HEIGHT;
    let distance_behind_head_pin = EYE_DISTANCE / scale - EYE_DISTANCE;
    distance_behind_head_pin < DECK_DEPTH && point.across.abs() < HALF_LANE_WIDTH as f32 * scale
}

/// The symbol and style that best show a cell's four quarters, given that a cell has two colours.
fn cell_for(quarters: [Surface; 4], theme: &Theme) -> (char, Style) {
    let front = quarters.into_iter().fold(Surface::Pit, Surface::max);
    let back = background_of(quarters, front);
    let (Some(foreground), Some(background)) = (front.colour(theme), back.colour(theme)) else {
        return match front {
            Surface::MarkedPin => ('▒', PLAIN),
            Surface::Spot => ('▒', theme.faint),
            Surface::Lane => ('░', theme.faint),
            _ => (quadrant_symbol(quarters, |surface| surface == Surface::Pin), PLAIN),
        };
    };
    if front == back && !front.is_part_of_a_pin() {
        return (' ', PLAIN.bg(background));
    }
    // At a pin's edge, every part of the pin takes the front colour, so that its shape is kept.
    let symbol = if front.is_part_of_a_pin() && !back.is_part_of_a_pin() {
        quadrant_symbol(quarters, Surface::is_part_of_a_pin)
    } else {
        quadrant_symbol(quarters, |surface| surface == front)
    };
    (symbol, PLAIN.fg(foreground).bg(background))
}

/// The commonest surface behind `front`. That is only part of a pin if the whole cell is.
fn background_of(quarters: [Surface; 4], front: Surface) -> Surface {
    let is_all_pin = quarters.into_iter().all(Surface::is_part_of_a_pin);
    quarters
        .into_iter()
        .filter(|&surface| surface < front)
        .filter(|surface| is_all_pin || !surface.is_part_of_a_pin())
        .max_by_key(|&surface| {
            let count = quarters.iter().filter(|&&quarter| quarter == surface).count();
            (count, surface)
        })
        .unwrap_or(front)
}

fn quadrant_symbol(quarters: [Surface; 4], is_filled: impl Fn(Surface) -> bool) -> char {
    let mut bits = 0;
    for (index, surface) in quarters.into_iter().enumerate() {
        if is_filled(surface) {
            bits |= 1 << index;
        }
    }
    QUADRANT_SYMBOLS[bits]
}

/// A widget that draws the standing pins from the approach.
pub struct Approach<'a> {
    pub ui: &'a Ui<'a>,
    pub standing: Pins,
    /// These are picked out from the other standing pins.
    pub marked: Pins,
    pub sight: Sight,
}

impl Widget for Approach<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Approach { ui, standing, marked, .. } = self;
        let cell_width_to_fit_across = PICTURE_WIDTH / f32::from(area.width.max(1));
        let cell_width_to_fit_down = PICTURE_HEIGHT / f32::from(2 * area.height.max(1));
        let cell_width = cell_width_to_fit_across.max(cell_width_to_fit_down);
        let perspective = Perspective { standing, marked, cell_width };

        // With an even number of columns, the lane's centre falls between two of them.
        let width = (PICTURE_WIDTH / cell_width) as u16;
        let height = (PICTURE_HEIGHT / cell_width / 2.0).ceil() as u16;
        let picture = centered_rect(area, width - width % 2, height);
        let foreground_height = perspective.snap_to_grid(FOREGROUND_HEIGHT);

        for cell in picture.positions() {
            let left = (f32::from(cell.x - picture.x) - f32::from(picture.width / 2)) * cell_width;
            let top = f32::from(picture.bottom() - cell.y) * 2.0 * cell_width - foreground_height;
            let quarters = QUARTER_CENTRES.map(|(right, down)| {
                let across = left + right * cell_width;
                let up = top - down * cell_width;
                perspective.surface_at(ViewPoint { across, up })
            });
            let (symbol, style) = cell_for(quarters, &ui.theme);
            set_cell(cell.x, cell.y, buf, symbol, style);
        }
    }
}

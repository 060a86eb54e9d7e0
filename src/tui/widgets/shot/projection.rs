//! Converting between inches on the pin deck and cells on the screen, and shapes that are drawn so.

use std::ops::Range;

use ratatui::{
    layout::{Position, Rect, Size},
    style::Color,
    widgets::canvas::{Painter, Shape},
};

use crate::simulation::{COLUMN_SPACING, LanePoint, ROW_SPACING};

/// How large the deck is drawn.
#[derive(Clone, Copy)]
pub struct DeckScale {
    /// The screen rows from one row of pins to the next.
    row_pitch: u16,
}

impl DeckScale {
    pub const SMALLEST: DeckScale = DeckScale { row_pitch: 2 };
    const LARGEST: DeckScale = DeckScale { row_pitch: 9 };

    /// The largest scale that fits, or else the smallest.
    pub fn fitting(width: u16, height: u16) -> DeckScale {
        (Self::SMALLEST.row_pitch..=Self::LARGEST.row_pitch)
            .rev()
            .map(|row_pitch| DeckScale { row_pitch })
            .find(|scale| scale.min_size().width <= width && scale.min_size().height <= height)
            .unwrap_or(Self::SMALLEST)
    }

    /// The screen columns from one column of pins to the next. This puts each pin in the middle of
    /// a cell, and makes an inch about as long either way.
    fn column_pitch(self) -> u16 {
        self.row_pitch + 1
    }

    /// The room for the pins and the edges of the gutters. A large picture needs some lane too.
    pub fn min_size(self) -> Size {
        let is_large = self.row_pitch > 4;
        let height = if is_large { 5 * self.row_pitch } else { 4 * self.row_pitch + 1 };
        Size::new(8 * self.column_pitch(), height)
    }

    /// The room for the whole gutters, and two feet of lane.
    pub fn max_size(self) -> Size {
        Size::new(10 * self.column_pitch() + 1, 6 * self.row_pitch)
    }
}

/// A place in the picture, in cells and fractions of a cell from its top left corner.
#[derive(Clone, Copy)]
pub struct PicturePoint {
    pub x: f64,
    pub y: f64,
}

/// Where on the screen each point of the deck is.
#[derive(Clone, Copy)]
pub struct Projection {
    pub area: Rect,
    /// The inches that one cell covers.
    pub cell_size: LanePoint,
    head_pin: PicturePoint,
}

impl Projection {
    pub fn new(scale: DeckScale, area: Rect) -> Projection {
        let row_pitch = scale.row_pitch;
        let has_spare_rows = area.height > 4 * row_pitch + 3;
        let rows_behind_pins =
            if has_spare_rows { row_pitch / 2 + 1 } else { row_pitch.div_ceil(4) };
        Projection {
            area,
            cell_size: LanePoint {
                across: COLUMN_SPACING / f64::from(scale.column_pitch()),
                along: ROW_SPACING / f64::from(row_pitch),
            },
            head_pin: PicturePoint {
                x: f64::from(area.width / 2) + 0.5,
                y: f64::from(3 * row_pitch + rows_behind_pins) + 0.5,
            },
        }
    }

    /// The point of the deck that is drawn at `point`.
    pub fn on_deck(&self, point: PicturePoint) -> LanePoint {
        LanePoint {
            across: (point.x - self.head_pin.x) * self.cell_size.across,
            along: (self.head_pin.y - point.y) * self.cell_size.along,
        }
    }

    /// Where a point of the deck is drawn.
    pub fn in_picture(&self, point: LanePoint) -> PicturePoint {
        PicturePoint {
            x: self.head_pin.x + point.across / self.cell_size.across,
            y: self.head_pin.y - point.along / self.cell_size.along,
        }
    }

    /// The point of the deck that is in the middle of a cell of the screen.
    pub fn centre_of_cell(&self, cell: Position) -> LanePoint {
        self.on_deck(PicturePoint {
            x: f64::from(cell.x - self.area.x) + 0.5,
            y: f64::from(cell.y - self.area.y) + 0.5,
        })
    }
}

/// One dot of a track, for a Braille canvas. That has two dots across a cell and four down it.
pub struct TrackDot<'a> {
    pub projection: &'a Projection,
    pub point: LanePoint,
    pub colour: Color,
}

impl Shape for TrackDot<'_> {
    fn draw(&self, painter: &mut Painter) {
        let area = self.projection.area;
        let PicturePoint { x, y } = self.projection.in_picture(self.point);
        let is_in_picture =
            (0.0..f64::from(area.width)).contains(&x) && (0.0..f64::from(area.height)).contains(&y);
        if is_in_picture {
            painter.paint((2.0 * x) as usize, (4.0 * y) as usize, self.colour);
        }
    }
}

/// The ball or a pin, for a canvas of quadrants. That has two dots across a cell and two down it.
pub struct FilledCircle<'a> {
    pub projection: &'a Projection,
    pub centre: LanePoint,
    pub radius: f64,
    pub colour: Color,
}

impl Shape for FilledCircle<'_> {
    fn draw(&self, painter: &mut Painter) {
        let FilledCircle { projection, centre, radius, colour } = *self;
        let to_top_left = LanePoint { across: -radius, along: radius };
        let top_left = projection.in_picture(centre + to_top_left);
        let bottom_right = projection.in_picture(centre - to_top_left);
        for x in half_cells_between(top_left.x, bottom_right.x, projection.area.width) {
            for y in half_cells_between(top_left.y, bottom_right.y, projection.area.height) {
                let dot_centre =
                    PicturePoint { x: (x as f64 + 0.5) / 2.0, y: (y as f64 + 0.5) / 2.0 };
                if (projection.on_deck(dot_centre) - centre).length() <= radius {
                    painter.paint(x, y, colour);
                }
            }
        }
    }
}

/// The halves of cells that the stretch from `start` to `end` touches, within `cell_count` cells.
fn half_cells_between(start: f64, end: f64, cell_count: u16) -> Range<usize> {
    let first = (2.0 * start) as usize;
    let after_last = (2.0 * end).ceil() as usize;
    first..after_last.min(2 * usize::from(cell_count))
}

//! A rack as the eye sees it from the approach, in the cells of a terminal.
//!
//! A `Camera` frames the rack, the lane and then the pins are painted on a `Canvas`, and each four
//! of its pixels become a cell.

mod camera;
mod canvas;
mod cells;
mod lane;
mod look;
mod pins;

pub use cells::PictureCell;
pub use look::{Colours, Look, TerminalColour};

use self::{camera::Camera, canvas::Canvas};
use crate::{practice::Sight, rules::Pins};

/// What a picture from the approach shows.
#[derive(Clone, Copy)]
pub struct RackPicture {
    pub standing: Pins,
    /// These are picked out. One that is not standing shows as a ghost.
    pub marked: Pins,
    pub sight: Sight,
}

impl RackPicture {
    /// The rows of cells that fill so many columns and rows, from the top.
    pub fn draw(self, columns: u16, rows: u16, look: Look) -> Vec<Vec<PictureCell>> {
        if columns == 0 || rows == 0 {
            return Vec::new();
        }
        let camera = Camera::framing(self.sight, columns, rows, look);
        let mut canvas = Canvas::for_cells(columns, rows);
        lane::paint(&mut canvas, &camera, look.colours);
        // In 256 colours a reflection would be a blot.
        if look.colours == Colours::True && look.has_shades() {
            pins::paint_reflections(&mut canvas, &camera, self.standing, self.marked);
        }
        pins::paint(&mut canvas, &camera, self.standing, self.marked);
        cells::from_canvas(&canvas, look)
    }
}

#[cfg(test)]
mod tests;

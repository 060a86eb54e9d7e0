//! A straight ball and the pins, as discs seen from above, moved from one collision to the next.
//!
//! Lengths are in inches: across from the middle of the lane to the right, and along it from the
//! head pin to the pit. Times are in seconds.

mod disc;
mod lane;
mod path;
mod roll;

pub use disc::Disc;
pub use lane::{
    BALL_RADIUS, BOARD_WIDTH, Board, COLUMN, HALF_LANE, LANE_LENGTH, PIN_RADIUS, Point, ROW,
};
pub use path::Line;
pub use roll::Roll;

#[cfg(test)]
mod tests;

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
    ARROWS_DISTANCE, BALL_RADIUS, BOARD_WIDTH, Board, COLUMN_SPACING, HALF_LANE_WIDTH, LANE_LENGTH,
    LanePoint, PIN_RADIUS, ROW_SPACING,
};
pub use path::BallPath;
pub use roll::{Bounce, Roll};

#[cfg(test)]
mod tests;

//! The straight path on which the ball is rolled.

use super::{LANE_LENGTH, Point};

/// The ball's straight path down the lane.
#[derive(Clone, Copy, Debug, PartialEq)]
// RENAME: BallPath
pub struct Line {
    /// How far right of the middle of the lane the ball is laid down.
    pub at_foul_line: f64,
    /// The point among the pins that it is aimed through.
    pub through: Point,
}

impl Line {
    /// The point of the path that is `along` inches beyond the head pin.
    // RENAME: point_at
    pub fn at(self, along: f64) -> Point {
        let progress = (along + LANE_LENGTH) / (self.through.along + LANE_LENGTH);
        let across = self.at_foul_line + (self.through.across - self.at_foul_line) * progress;
        Point { across, along }
    }

    /// The path from the same start, aimed at another distance across the lane.
    // RENAME: aimed_at
    pub fn aimed(self, across: f64) -> Line {
        Line { through: Point { across, ..self.through }, ..self }
    }
}

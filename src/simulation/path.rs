//! The straight path on which the ball is rolled.

use super::{LANE_LENGTH, LanePoint};

/// The ball's straight path down the lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallPath {
    /// How far right of the middle of the lane the ball is laid down.
    pub at_foul_line: f64,
    /// The point among the pins that it is aimed through.
    pub through: LanePoint,
}

impl BallPath {
    /// The point of the path that is `along` inches beyond the head pin.
    pub fn point_at(self, along: f64) -> LanePoint {
        let progress = (along + LANE_LENGTH) / (self.through.along + LANE_LENGTH);
        let across = self.at_foul_line + (self.through.across - self.at_foul_line) * progress;
        LanePoint { across, along }
    }

    /// The path from the same start, aimed at another distance across the lane.
    pub fn aimed_at(self, across: f64) -> BallPath {
        BallPath { through: LanePoint { across, ..self.through }, ..self }
    }
}

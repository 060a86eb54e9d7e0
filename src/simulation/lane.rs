//! The lane's measurements from the rule book, in inches, and positions on the lane.

use std::ops::{Add, Mul, Sub};

use crate::rules::Pin;

pub const PIN_RADIUS: f64 = 4.766 / 2.0;
pub const BALL_RADIUS: f64 = 8.58 / 2.0;
/// The distance from the middle of the lane to a gutter.
pub const HALF_LANE_WIDTH: f64 = LANE_WIDTH / 2.0;
pub const BOARD_WIDTH: f64 = LANE_WIDTH / 39.0;
const LANE_WIDTH: f64 = 41.5;
/// The distance from the foul line to the head pin.
pub const LANE_LENGTH: f64 = 720.0;
/// The distance from the foul line to the arrows.
pub const ARROWS_DISTANCE: f64 = 180.0;
/// Pins are a foot apart, which puts their columns this far apart.
pub const COLUMN_SPACING: f64 = 6.0;
/// Pins are a foot apart, which puts their rows this far apart.
pub const ROW_SPACING: f64 = 10.392;

/// A position on the lane. It also serves for the difference of two, and for a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LanePoint {
    /// How far it is to the right of the middle of the lane.
    pub across: f64,
    /// How far it is beyond the head pin.
    pub along: f64,
}

/// One of the lane's 39 boards, counted to the right from the middle one, which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board(i8);

impl Board {
    const OUTERMOST: i8 = 19;

    /// Every board, from left to right.
    pub fn all() -> impl DoubleEndedIterator<Item = Board> {
        (-Board::OUTERMOST..=Board::OUTERMOST).map(Board)
    }

    /// The board nearest to a point that is `across` inches right of the middle.
    pub fn nearest(across: f64) -> Board {
        Board::default().moved_right((across / BOARD_WIDTH).round() as i8)
    }

    /// The board that is so many to the right, or to the left if that is negative. It stops at the
    /// edge of the lane.
    pub fn moved_right(self, boards: i8) -> Board {
        Board(self.0.saturating_add(boards).clamp(-Board::OUTERMOST, Board::OUTERMOST))
    }

    /// How many boards it is to the right of `other`. To the left is negative.
    pub fn boards_right_of(self, other: Board) -> i8 {
        self.0 - other.0
    }

    /// How many inches its centre is to the right of the lane's.
    pub fn inches_right_of_middle(self) -> f64 {
        f64::from(self.0) * BOARD_WIDTH
    }
}

impl LanePoint {
    /// Where a pin stands.
    pub fn of_pin(pin: Pin) -> LanePoint {
        let columns_right = f64::from(pin.column()) - f64::from(Pin::HEAD.column());
        LanePoint {
            across: columns_right * COLUMN_SPACING,
            along: f64::from(pin.row()) * ROW_SPACING,
        }
    }

    /// The dot product of the two, taken as vectors.
    pub fn dot(self, other: LanePoint) -> f64 {
        self.across * other.across + self.along * other.along
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Add for LanePoint {
    type Output = LanePoint;

    fn add(self, other: LanePoint) -> LanePoint {
        LanePoint { across: self.across + other.across, along: self.along + other.along }
    }
}

impl Sub for LanePoint {
    type Output = LanePoint;

    fn sub(self, other: LanePoint) -> LanePoint {
        LanePoint { across: self.across - other.across, along: self.along - other.along }
    }
}

impl Mul<f64> for LanePoint {
    type Output = LanePoint;

    fn mul(self, factor: f64) -> LanePoint {
        LanePoint { across: self.across * factor, along: self.along * factor }
    }
}

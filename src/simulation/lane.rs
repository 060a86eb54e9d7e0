//! The lane's measurements, from the rule book.

use std::ops::{Add, Mul, Sub};

use crate::rules::Pin;

pub const PIN_RADIUS: f64 = 4.766 / 2.0;
pub const BALL_RADIUS: f64 = 8.58 / 2.0;
pub const HALF_LANE: f64 = 41.5 / 2.0;
pub const BOARD_WIDTH: f64 = 41.5 / 39.0;
/// From the foul line to the head pin.
pub const LANE_LENGTH: f64 = 720.0;
/// Pins are a foot apart, which puts their columns and their rows this far apart.
pub const COLUMN: f64 = 6.0;
pub const ROW: f64 = 10.392;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub across: f64,
    pub along: f64,
}

/// One of the 39, counted to the right from the middle one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board(i8);

impl Board {
    const OUTERMOST: i8 = 19;

    pub fn all() -> impl DoubleEndedIterator<Item = Board> {
        (-Board::OUTERMOST..=Board::OUTERMOST).map(Board)
    }

    pub fn nearest(across: f64) -> Board {
        Board::default().moved((across / BOARD_WIDTH).round() as i8)
    }

    /// To the right, as far as the lane goes.
    pub fn moved(self, boards: i8) -> Board {
        Board(self.0.saturating_add(boards).clamp(-Board::OUTERMOST, Board::OUTERMOST))
    }

    pub fn right_of(self, other: Board) -> i8 {
        self.0 - other.0
    }

    pub fn across(self) -> f64 {
        f64::from(self.0) * BOARD_WIDTH
    }
}

impl Point {
    /// Where a pin stands.
    pub fn of(pin: Pin) -> Point {
        Point {
            across: (f64::from(pin.column()) - 3.0) * COLUMN,
            along: f64::from(pin.row()) * ROW,
        }
    }

    pub fn dot(self, other: Point) -> f64 {
        self.across * other.across + self.along * other.along
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { across: self.across + other.across, along: self.along + other.along }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { across: self.across - other.across, along: self.along - other.along }
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, times: f64) -> Point {
        Point { across: self.across * times, along: self.along * times }
    }
}

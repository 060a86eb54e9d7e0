//! One value of a table, which knows what it is.

use std::fmt;

use crate::{series::Points, stats::Rate};

/// A value in a table. It keeps its type, so that each way of showing it can choose its own form.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Nothing belongs here.
    Empty,
    /// A figure that there is none of, shown as a dash.
    Missing,
    Text(String),
    Whole(i64),
    /// A number, and the places that it is shown to.
    Decimal {
        number: f64,
        places: usize,
    },
    /// A share of 1. A thin one rests on too few chances to mean much, and is starred.
    Percent {
        share: f64,
        is_thin: bool,
    },
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Cell::Empty => Ok(()),
            Cell::Missing => f.write_str("–"),
            Cell::Text(ref text) => f.write_str(text),
            Cell::Whole(number) => write!(f, "{number}"),
            Cell::Decimal { number, places } => write!(f, "{number:.places$}"),
            Cell::Percent { share, is_thin } => {
                let star = if is_thin { "*" } else { "" };
                write!(f, "{:.0}%{star}", 100.0 * share)
            }
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        Cell::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.into())
    }
}

impl From<u16> for Cell {
    fn from(number: u16) -> Cell {
        Cell::Whole(number.into())
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Cell {
        Cell::Whole(number.into())
    }
}

impl From<i32> for Cell {
    fn from(number: i32) -> Cell {
        Cell::Whole(number.into())
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Cell {
        Cell::Whole(number)
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Cell {
        Cell::Whole(number as i64)
    }
}

/// Points have a decimal place only if they are not whole.
impl From<Points> for Cell {
    fn from(points: Points) -> Cell {
        let number = f64::from(points);
        let places = if number.fract() > 0.0 { 1 } else { 0 };
        Cell::Decimal { number, places }
    }
}

impl From<Rate> for Cell {
    fn from(rate: Rate) -> Cell {
        match rate.share() {
            Some(share) => Cell::Percent { share, is_thin: rate.is_thin() },
            None => Cell::Missing,
        }
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map_or(Cell::Missing, Into::into)
    }
}

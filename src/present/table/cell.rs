//! One value of a table, which knows what it is.

use std::fmt;

use crate::{series::Points, stats::Rate};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    /// A figure that there is none of, shown as a dash.
    Missing,
    Text(String),
    Whole(i64),
    /// A number, and the places that it is shown to.
    Decimal(f64, usize),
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
            Cell::Decimal(number, places) => write!(f, "{number:.places$}"),
            Cell::Percent { share, is_thin } => {
                write!(f, "{:.0}%{}", 100.0 * share, if is_thin { "*" } else { "" })
            }
        }
    }
}

macro_rules! cell_from {
    ($($($kind:ty),+ => $make:expr;)*) => {$($(
        impl From<$kind> for Cell {
            fn from(value: $kind) -> Cell {
                let make: fn($kind) -> Cell = $make;
                make(value)
            }
        }
    )+)*};
}

cell_from! {
    String => Cell::Text;
    &str => |text| Cell::Text(text.into());
    u16, u32, i32, usize => |number| Cell::Whole(number as i64);
    i64 => Cell::Whole;
    Points => |points| Cell::Decimal(points.into(), (f64::from(points).fract() > 0.0).into());
    Rate => |rate| rate.share().map(|share| Cell::Percent { share, is_thin: rate.is_thin() }).into();
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map_or(Cell::Missing, Into::into)
    }
}

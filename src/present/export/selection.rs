//! The games that are chosen for export.

use crate::series::{Seat, Series};

/// A series, and those of its seats that are wanted, in order.
pub type Selection<'a> = (&'a Series, Vec<Seat>);

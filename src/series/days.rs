//! The time between two outings.

use jiff::civil::Date;

/// Negative if `to` is the earlier.
pub fn days_between(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

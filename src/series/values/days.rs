//! The time between two outings.

use jiff::civil::Date;

const HOURS_IN_A_DAY: i64 = 24;

/// Counts the days from one date to another. The count is negative if `to` is the earlier.
pub fn days_between(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / HOURS_IN_A_DAY
}

//! A small generated season, compiled in, for screens that would otherwise be empty.

use super::formats::read_series;
use crate::series::Series;

/// Includes the example file of each of these weeks.
macro_rules! include_weeks {
    ($($week:literal)*) => {
        &[$(include_bytes!(concat!("../../saves/examples/week-", $week, ".ron"))),*]
    };
}

const WEEK_FILES: &[&[u8]] =
    include_weeks!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24);

/// Returns the example series, oldest first. They are never part of the library.
pub fn examples() -> Vec<Series> {
    WEEK_FILES.iter().filter_map(|bytes| read_series(bytes).ok()).collect()
}

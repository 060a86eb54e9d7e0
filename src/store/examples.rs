//! A small generated season, compiled in, for screens that would otherwise be empty.

use super::read_series;
use crate::series::Series;

const FILES: [&[u8]; 8] = [
    include_bytes!("../../saves/examples/week-1.ron"),
    include_bytes!("../../saves/examples/week-2.ron"),
    include_bytes!("../../saves/examples/week-3.ron"),
    include_bytes!("../../saves/examples/week-4.ron"),
    include_bytes!("../../saves/examples/week-5.ron"),
    include_bytes!("../../saves/examples/week-6.ron"),
    include_bytes!("../../saves/examples/week-7.ron"),
    include_bytes!("../../saves/examples/week-8.ron"),
];

/// Oldest first. They are never part of the library.
pub fn examples() -> Vec<Series> {
    FILES.into_iter().filter_map(|bytes| read_series(bytes).ok()).collect()
}

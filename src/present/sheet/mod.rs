//! The scoresheet as rows and cells, with its remarks, results and recap. The screen, plain text
//! and SVG all draw from these.

mod recap;
mod remarks;
mod results;
mod row;
mod text;

pub use recap::{gap_in_words, margin, recap, scores_in_brief, winner};
pub use remarks::{remarks, sum, tag};
pub use results::{Results, RowKind};
pub use row::{Body, Cell, Row, glyph};
pub(super) use text::is_whole_series;
pub use text::{grid, series_text};

#[cfg(test)]
mod tests;

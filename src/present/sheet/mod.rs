//! The scoresheet as rows and cells, with its remarks, results and recap. The screen, plain text
//! and SVG all draw from these.

mod recap;
mod remarks;
mod results;
mod row;
mod text;

pub use recap::{describe_gap, describe_contest, recap, scores_in_brief, describe_winner};
pub use remarks::{remarks, format_totals, game_tags};
pub use results::{ResultsTable, RowKind};
pub use row::{RowBody, FrameCell, ScoresheetRow, mark_glyph};
pub(super) use text::is_whole_series;
pub use text::{text_grid, series_text};

#[cfg(test)]
mod tests;

//! The scoresheet as rows and cells, with its remarks, results and recap. The screen, plain text
//! and SVG all draw from these.

mod recap;
mod remarks;
mod results;
mod row;
mod text;

pub use recap::{
    describe_contest, describe_gap, describe_points, describe_winner, recap, scores_in_brief,
};
pub use remarks::{format_totals, game_tags, remarks, remarks_without_lines};
pub use results::{ResultsTable, RowKind};
pub use row::{FrameCell, RowBody, ScoresheetRow, mark_glyph};
pub(super) use text::is_whole_series;
pub use text::{series_text, text_grid};

#[cfg(test)]
mod tests;

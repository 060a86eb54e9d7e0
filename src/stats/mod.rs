//! Figures derived from series, and what they say. `docs/methods.md` defines each one.

mod baker;
mod change;
mod college;
mod comparison;
mod counts;
mod figures;
mod filter;
mod groups;
mod highs;
mod leaves;
mod left_out;

mod measure;
mod noise;
mod outing;
mod plot;
mod recent;
mod summary;
mod trend;

pub use baker::BakerGames;
pub use change::Changes;
pub use college::college;
pub use comparison::{Aspect, Comparison};
pub use counts::{Attempts, Counts, Rate};
pub use figures::{Figures, Night, Scored};
pub use filter::{Filter, Wanted};
pub use groups::{Group, Grouping};
pub use highs::Ranking;
pub use leaves::{LeaveRow, opens, rate_in, record_with};
pub use left_out::LeftOut;
pub use measure::Measure;
pub use noise::{Difference, Sample, Verdict};
pub use outing::{Highlight, Outing};
pub use plot::{Plot, Point};
pub use recent::{average_before, last_note, recent_average};
pub use summary::{Conclusion, FEW_CHANCES, FEW_GAMES, Line};
pub use trend::Trend;

#[cfg(test)]
mod tests;

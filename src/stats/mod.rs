//! Figures derived from series, and what they say. `docs/reference/methods.md` defines each one.
//!
//! A `library` here is a list of series from the oldest to the newest. A [`Filter`] chooses games
//! from it, and `counting` adds them up into [`Figures`]. Then `over_time` and `comparing` look for
//! differences, and `noise` says whether a difference is more than luck.

mod college;
mod comparing;
mod conclusion;
mod counting;
mod filter;
mod line_book;
mod moves;
mod noise;
mod outing;
mod over_time;
mod plot;
mod rate;
mod recent;
mod spare_plan;

pub use college::college_record;
pub use comparing::{Aspect, Group, GroupComparison, Grouping};
pub use conclusion::Conclusion;
pub use counting::{
    BakerGames, Counts, FEW_GAMES, FigureLine, Figures, LeaveOccurrence, LeaveRow, LeftOut,
    MissPattern, MissSide, MissSides, Ranking, RecordedScore, SeriesCounts, WhereToLook,
    explain_star, leave_occurrences, leave_rate_in, missed_spares,
};
pub use filter::{Filter, NameQuery};
pub use line_book::{LineBook, LineBookPage, LineNight};
pub use moves::{LaneMoves, Stay};
pub use noise::{Difference, Sample, Verdict};
pub use outing::{Highlight, OutingSummary};
pub use over_time::{FigureChanges, Measure, Trend};
pub use plot::{AxisScale, Plot, PlotPoint};
pub use rate::{FEW_CHANCES, Rate};
pub use recent::{games_before, last_note, recent_average, recent_games};
pub use spare_plan::{FEWEST_CHANCES_FOR_ADVICE, MissHabit, SpareFamily, SpareTarget};

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::lines::night_with_moves;

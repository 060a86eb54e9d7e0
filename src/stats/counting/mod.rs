//! Adding games up, and the lists and headline figures that are read from the sums.

mod attempt;
mod baker;
mod counts;
mod figures;
mod highs;
mod leave_records;
mod leaves;
mod left_out;
mod lines;
mod misses;
mod seats;

#[cfg(test)]
pub use attempt::SpareAttempt;
pub use baker::BakerGames;
pub use counts::Counts;
pub use figures::{Figures, GamePart, RecordedScore, SERIES_PER_THREAD, SeriesCounts};
pub use highs::Ranking;
pub use leaves::{LeaveOccurrence, LeaveRow, leave_occurrences, leave_rate_in, missed_spares};
pub use left_out::{LeftOut, WhereToLook};
pub use lines::{FEW_GAMES, FigureLine, explain_star};
pub use misses::{MissPattern, MissSide, MissSides};
pub use seats::counted_seats;

//! What is worked out from a series' games: averages, handicap, totals, the match and its points,
//! and what looks like a mistake. None of it is stored, so a correction leaves nothing stale.

mod averages;
mod contest;
mod duels;
mod handicap;
mod match_result;
mod needs;
mod progress;
mod prospect;
mod slips;
mod totals;

pub use contest::{Contest, Terms};
pub use match_result::MatchResult;
pub use progress::Progress;
pub use prospect::Prospect;
pub use slips::Slip;
pub use totals::Totals;

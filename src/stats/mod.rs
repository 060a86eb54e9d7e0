//! Figures derived from series. `docs/statistics.md` defines each one.

mod college;
mod figures;
mod filter;
mod leaves;
mod recent;
mod summary;

pub use college::college;
pub use figures::{Figures, Rate};
pub use filter::{Filter, Wanted};
pub use leaves::{LeaveRow, record_with};
pub use recent::{last_note, recent_average};
pub use summary::{FEW_CHANCES, Line, decimal};

#[cfg(test)]
mod tests;

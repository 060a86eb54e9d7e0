//! The most of anything that pindeck takes in, far above real use. `docs/reference/save-format.md` has them.
//!
//! The limits hold for what is typed, pasted or imported. A save is held only to [`SAVED_ITEMS`]
//! and [`SAVE`].

use std::fmt;

use crate::text::with_commas;

const MEGABYTE: usize = 1 << 20;

pub const NAME: Limit = Limit::items(200, "letters in a name");
pub const CELL: Limit = Limit::items(10_000, "letters in a cell or a note");
pub const LINE: Limit = Limit::bytes(100_000, "in a line or a paste");
pub const COLUMNS: Limit = Limit::items(2_000, "columns");
pub const ROWS: Limit = Limit::items(500_000, "rows");
pub const CELLS: Limit = Limit::items(30_000_000, "cells");
pub const IMPORTED_GAMES: Limit = Limit::items(200_000, "games");
pub const IMPORTED_TEXT: Limit = Limit::bytes(100_000_000, "of text");
pub const IMPORTED_FILE: Limit = Limit::bytes(100 * MEGABYTE, "in a file");
pub const UNPACKED_WORKBOOK: Limit =
    Limit::bytes(500 * MEGABYTE, "in a workbook once it is unpacked");
pub const WEB_PAGE: Limit = Limit::bytes(10 * MEGABYTE, "in a web page");
pub const TEAMS: Limit = Limit::items(500, "teams in a schedule");
pub const SERIES: Limit = Limit::items(5_000, "games in a series");
/// Each game and team in a save opens a bracket, and takes some hundreds of bytes of memory.
pub const SAVED_ITEMS: Limit = Limit::items(1_100_000, "brackets in a save");
pub const SAVE: Limit = Limit::bytes(64 * MEGABYTE, "in a save");

/// The most that there may be of something. It displays as in `200 letters in a name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub max: usize,
    unit: LimitUnit,
}

/// What a limit counts, with the text that names it in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LimitUnit {
    /// The text follows the number, as `rows` does.
    Items(&'static str),
    /// The text follows `bytes` or `MB`, as `in a file` does.
    Bytes(&'static str),
}

/// The error for input that is over a limit. Its message completes "that is" or "it is".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("over the limit of {0}")]
pub struct OverLimit(pub Limit);

impl Limit {
    const fn items(max: usize, description: &'static str) -> Limit {
        Limit { max, unit: LimitUnit::Items(description) }
    }

    const fn bytes(max: usize, description: &'static str) -> Limit {
        Limit { max, unit: LimitUnit::Bytes(description) }
    }

    /// Refuses a count that is over the limit.
    pub fn check(self, count: usize) -> Result<(), OverLimit> {
        if count <= self.max { Ok(()) } else { Err(OverLimit(self)) }
    }

    /// Refuses text that has more characters than the limit.
    pub fn check_letters(self, text: &str) -> Result<(), OverLimit> {
        // Text has no more characters than bytes, so short text need not be counted.
        if text.len() <= self.max {
            return Ok(());
        }
        self.check(text.chars().take(self.max + 1).count())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.unit {
            LimitUnit::Items(description) => write!(f, "{} {description}", with_commas(self.max)),
            LimitUnit::Bytes(description) if self.max.is_multiple_of(MEGABYTE) => {
                write!(f, "{} MB {description}", self.max / MEGABYTE)
            }
            LimitUnit::Bytes(description) => {
                write!(f, "{} bytes {description}", with_commas(self.max))
            }
        }
    }
}

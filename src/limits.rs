//! The most of anything that pindeck takes in, far above real use. `docs/save-format.md` has them.
//!
//! They hold for what is typed, pasted or imported. A save is held only to the last two.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub most: usize,
    what: &'static str,
}

const fn limit(most: usize, what: &'static str) -> Limit {
    Limit { most, what }
}

pub const NAME: Limit = limit(200, "letters in a name");
pub const CELL: Limit = limit(10_000, "letters in a cell or a note");
pub const LINE: Limit = limit(100_000, "bytes in a line or a paste");
pub const COLUMNS: Limit = limit(2_000, "columns");
pub const ROWS: Limit = limit(500_000, "rows");
pub const CELLS: Limit = limit(30_000_000, "cells");
pub const IMPORTED_GAMES: Limit = limit(200_000, "games");
pub const IMPORTED_TEXT: Limit = limit(100_000_000, "bytes of text");
pub const IMPORTED_FILE: Limit = limit(100 << 20, "bytes in a file");
pub const UNPACKED_WORKBOOK: Limit = limit(500 << 20, "bytes in a workbook once it is unpacked");
pub const WEB_PAGE: Limit = limit(10 << 20, "bytes in a web page");
pub const TEAMS: Limit = limit(500, "teams in a schedule");
pub const SERIES: Limit = limit(5_000, "games in a series");
/// Each game and team in a save has one, and takes some hundreds of bytes of memory.
pub const SAVED_ITEMS: Limit = limit(1_100_000, "brackets in a save");
pub const SAVE: Limit = limit(64 << 20, "bytes in a save");

/// Completes "that is" or "it is".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("over the limit of {0}")]
pub struct Excess(pub Limit);

impl Limit {
    pub fn check(self, count: usize) -> Result<(), Excess> {
        if count <= self.most { Ok(()) } else { Err(Excess(self)) }
    }

    pub fn check_letters(self, text: &str) -> Result<(), Excess> {
        self.check(text.len()).or_else(|_| self.check(text.chars().take(self.most + 1).count()))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.what.strip_prefix("bytes") {
            Some(rest) if self.most.is_multiple_of(1 << 20) => {
                write!(f, "{} MB{rest}", self.most >> 20)
            }
            _ => write!(f, "{} {}", crate::text::thousands(self.most), self.what),
        }
    }
}

//! The brief acknowledgement of a good throw.

use jiff::Timestamp;

use crate::{stats::Highlight, text::Name};

/// What the last throw did that deserves a word, and whose it was.
pub struct Cheer {
    pub bowler: Name,
    pub highlight: Highlight,
    /// When it leaves the screen, unless a key comes sooner.
    pub until: Timestamp,
}

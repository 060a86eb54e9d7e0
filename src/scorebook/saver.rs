//! What a scorebook remembers about its saving.

use std::io;

use jiff::Timestamp;

use crate::store::{Pointer, Problem, Recovery};

/// The state of saving, which lasts from one change to the next.
pub(super) struct Saver {
    pub failure: Option<FailedSave>,
    /// A file that the last change has not reached yet, until the user has been told.
    pub unwritten_file: Option<Problem>,
    /// The record of which series to reopen at the next start, as it was last written.
    pub last_written_pointer: Option<Pointer>,
    /// The copies of unsaved changes that are kept elsewhere while saving fails.
    pub recovery_copies: Recovery,
}

/// Why the last save failed, and when.
pub(super) struct FailedSave {
    pub error: io::Error,
    pub time: Timestamp,
}

impl Saver {
    pub fn new(recovery_copies: Recovery) -> Saver {
        Saver { failure: None, unwritten_file: None, last_written_pointer: None, recovery_copies }
    }
}

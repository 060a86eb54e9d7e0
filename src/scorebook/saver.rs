//! What a scorebook remembers about its saving.

use std::io;

use jiff::Timestamp;

use crate::store::{Pointer, Problem, Recovery};

/// The state of saving, which lasts from one change to the next.
pub(super) struct Saver {
    pub failure: Option<FailedSave>,
    /// A file that the last change has not reached yet, until the user has been told.
    pub held_up: Option<Problem>,
    /// The pointer as it was last written.
    pub pointer: Option<Pointer>,
    pub recovery: Recovery,
}

/// Why the last save failed, and when.
pub(super) struct FailedSave {
    pub error: io::Error,
    pub time: Timestamp,
}

impl Saver {
    pub fn new(recovery: Recovery) -> Saver {
        Saver { failure: None, held_up: None, pointer: None, recovery }
    }
}

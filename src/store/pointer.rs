//! Which series was scored last, so that starting reads nothing else.

use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{disk, folder::Folder, formats};

const FILE: &str = ".last-scored";

/// Disposable: without it the program starts a new series, and no game is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    pub file: String,
    /// Kept here, since importing, syncing and cloning all change modification times.
    pub scored: Timestamp,
    /// Whether throws were being entered as counts.
    #[serde(default)]
    pub counting: bool,
    #[serde(default)]
    pub forecast_off: bool,
}

impl Pointer {
    pub fn read(folder: &Folder) -> Option<Pointer> {
        let mut bytes = Vec::new();
        disk::read_into(&folder.path().join(FILE), &mut bytes).ok()?;
        let pointer: Pointer = formats::read_unversioned(&bytes).ok()?;
        let names_another_folder = pointer.file.contains(['/', '\\']);
        if names_another_folder { None } else { Some(pointer) }
    }

    pub fn exists(folder: &Folder) -> bool {
        folder.path().join(FILE).exists()
    }

    pub fn write(&self, folder: &Folder) -> io::Result<()> {
        let text = formats::write("The series scored last. Safe to delete.", self, 1)?;
        folder.write(&folder.path().join(FILE), &text)
    }
}

//! What the user should know about a file.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::formats::FileFault;
use crate::text::{Name, pluralize};

/// How many of the lines in which two files differ are shown.
const MOST_LINES_SHOWN: usize = 20;

/// Something that is wrong with a file, which pindeck leaves as it is.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {trouble}", path.display())]
pub struct Problem {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Unreadable(#[from] FileFault),
    #[error("it is in iCloud and has not been downloaded, so it is not counted")]
    NotDownloaded,
    #[error("it is a copy of {} that differs, so it is not counted", file_name(.0))]
    Differs(PathBuf),
    #[error("it is the same match as {}, so it is not counted", file_name(.0))]
    SameMatch(PathBuf),
    #[error("its season, {season}, is not here ({} in all)", pluralize(*matches, "match"))]
    NoSeason { season: Name, matches: usize },
    /// The file is a journal, a step of the history or recovered work, and not a save.
    #[error("this working file cannot be read ({0}). If no sync is under way, delete it")]
    DamagedWorkingFile(FileFault),
    #[error(
        "only part of this change has arrived, so it waits. If no sync is under way, delete it"
    )]
    StillArriving,
    #[error(
        "the last change cannot be written here yet ({0}). pindeck finishes it as soon as it can"
    )]
    HeldUp(FileFault),
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Problem {
    pub(super) fn unreadable(path: impl Into<PathBuf>, fault: impl Into<FileFault>) -> Problem {
        Problem { path: path.into(), trouble: Trouble::Unreadable(fault.into()) }
    }

    pub(super) fn damaged_working_file(
        path: impl Into<PathBuf>,
        fault: impl Into<FileFault>,
    ) -> Problem {
        let fault = fault.into();
        // A newer pindeck's file is not damaged, and nobody should be told to delete it.
        if fault.is_from_a_newer_version() {
            return Problem::unreadable(path, fault);
        }
        Problem { path: path.into(), trouble: Trouble::DamagedWorkingFile(fault) }
    }

    pub(super) fn unwritten_file(path: impl Into<PathBuf>, error: io::Error) -> Problem {
        Problem { path: path.into(), trouble: Trouble::HeldUp(error.into()) }
    }

    /// The problem with the file's name alone, for a narrow line.
    pub fn in_brief(&self) -> String {
        format!("{}: {}", file_name(&self.path), self.trouble)
    }

    /// The two files to choose between, if there is a choice. The one that counts for now is first.
    pub fn rivals(&self) -> Option<[Rival; 2]> {
        let (Trouble::Differs(counted_path) | Trouble::SameMatch(counted_path)) = &self.trouble
        else {
            return None;
        };
        Some([Rival::read(counted_path, &self.path), Rival::read(&self.path, counted_path)])
    }
}

/// One of two files for the same thing.
pub struct Rival {
    pub path: PathBuf,
    /// The lines that the other file lacks.
    pub unshared_lines: Vec<String>,
}

impl Rival {
    /// Compares the file at `path` with another.
    pub(super) fn read(path: &Path, other_path: &Path) -> Rival {
        let text = fs::read_to_string(path).unwrap_or_default();
        let other_text = fs::read_to_string(other_path).unwrap_or_default();
        let mut unshared_lines = Vec::new();
        for line in text.lines().map(str::trim) {
            let is_shared = other_text.lines().any(|other_line| other_line.trim() == line);
            if !is_shared && !line.starts_with("revision:") {
                unshared_lines.push(line.to_string());
            }
            if unshared_lines.len() == MOST_LINES_SHOWN {
                break;
            }
        }
        Rival { path: path.into(), unshared_lines }
    }
}

//! What the user should know about a file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::formats::Fault;
use crate::text::{Name, counted};

/// The file is left as it is.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {trouble}", path.display())]
pub struct Problem {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Unreadable(#[from] Fault),
    #[error("it is in iCloud and has not been downloaded, so it is not counted")]
    NotDownloaded,
    #[error("it is a copy of {} that differs, so it is not counted", file_name(.0))]
    Differs(PathBuf),
    #[error("it is the same match as {}, so it is not counted", file_name(.0))]
    SameMatch(PathBuf),
    #[error("its season, {season}, is not here ({} in all)", counted(*matches, "match"))]
    NoSeason { season: Name, matches: usize },
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Problem {
    pub(super) fn unreadable(path: impl Into<PathBuf>, fault: impl Into<Fault>) -> Problem {
        Problem { path: path.into(), trouble: Trouble::Unreadable(fault.into()) }
    }

    /// With the file's name alone, for a narrow line.
    pub fn in_brief(&self) -> String {
        format!("{}: {}", file_name(&self.path), self.trouble)
    }

    /// The two files to choose between, if there is a choice. The one that counts for now is first.
    pub fn rivals(&self) -> Option<[Rival; 2]> {
        let (Trouble::Differs(counted) | Trouble::SameMatch(counted)) = &self.trouble else {
            return None;
        };
        let paths = [counted, &self.path];
        let [one, other] = paths.map(|path| fs::read_to_string(path).unwrap_or_default());
        Some([Rival::new(counted, &one, &other), Rival::new(&self.path, &other, &one)])
    }
}

/// One of two files for the same thing.
pub struct Rival {
    pub path: PathBuf,
    /// Those that the other lacks.
    pub own_lines: Vec<String>,
}

impl Rival {
    fn new(path: &Path, text: &str, other: &str) -> Rival {
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("revision:"));
        let own = lines.filter(|&line| !other.lines().any(|theirs| theirs.trim() == line));
        Rival { path: path.into(), own_lines: own.take(20).map(String::from).collect() }
    }
}

//! Where the saves are, and the lock that lets one pindeck at a time write there.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use etcetera::BaseStrategy;

use super::disk;
use crate::{
    series::Digest,
    text::{fold_case, join},
};

#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// How long to wait for the lock. A throw holds it for about a millisecond.
    patience: Duration,
}

/// Keeps other copies of the program from writing in a folder until it is dropped.
pub struct Locked {
    path: PathBuf,
    _lock_file: File,
}

#[derive(Debug, thiserror::Error)]
enum FolderError {
    #[error("there is no home folder: pass --saves")]
    NoHome,
    #[error("another pindeck has the folder locked")]
    Busy,
}

impl Folder {
    /// Returns the chosen folder, or else the platform's data folder.
    pub fn locate(chosen: Option<PathBuf>) -> io::Result<Folder> {
        if let Some(path) = chosen {
            return Ok(Folder::at(std::path::absolute(path)?));
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Ok(Folder::at(platform.data_dir().join("pindeck"))),
            Err(_) => Err(io::Error::other(FolderError::NoHome)),
        }
    }

    pub fn at(path: impl Into<PathBuf>) -> Folder {
        Folder { path: path.into(), patience: Duration::from_secs(1) }
    }

    /// The same folder, with another limit on how long [`lock`](Self::lock) waits.
    pub fn with_patience(&self, patience: Duration) -> Folder {
        Folder { patience, ..self.clone() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Waits for the folder's lock. The lock has a file of its own, since a lock on a save would
    /// be left behind when that save is replaced.
    pub fn lock(&self) -> io::Result<Locked> {
        fs::create_dir_all(&self.path)?;
        let file = open_lock_file(&self.path.join(".lock"))?;
        let began = Instant::now();
        // Any other error is from a network drive without locks, which is still worth writing to.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() >= self.patience {
                return Err(io::Error::new(ErrorKind::WouldBlock, FolderError::Busy));
            }
            let pause = began.elapsed() / 8;
            std::thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(50)));
        }
        Ok(Locked { path: self.path.clone(), _lock_file: file })
    }

    /// Replaces a file that holds no scores, such as a report.
    pub(super) fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let _lock = self.lock()?;
        disk::replace(path, text.as_bytes())
    }

    /// Where the screens put a report with this title. The path has no ending yet.
    pub fn report_path(&self, title: &str) -> PathBuf {
        let name = format!("pindeck-{}-{}", slug(title), Digest::derived([title]));
        self.path.join("reports").join(name)
    }

    /// Writes a report in place of any with the same title, and returns its path.
    pub fn write_report(&self, title: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.report_path(title).with_added_extension(extension);
        self.write(&path, text)?;
        Ok(path)
    }
}

impl Locked {
    /// The folder that is locked.
    pub(super) fn path(&self) -> &Path {
        &self.path
    }
}

/// Opens an empty file whose only use is to be locked.
pub(super) fn open_lock_file(path: &Path) -> io::Result<File> {
    // Windows cannot lock a file that is open only for appending.
    let opened = File::options().create(true).read(true).write(true).truncate(false).open(path);
    opened.map_err(|error| disk::error_about(path, error))
}

/// Makes a user's text fit to be part of a file name: a few words of letters and digits.
pub(super) fn slug(text: &str) -> String {
    let start: String = fold_case(text).chars().take(32).collect();
    let words = start.split(|letter: char| !letter.is_alphanumeric());
    join(words.filter(|word| !word.is_empty()), "-")
}

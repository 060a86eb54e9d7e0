//! Where the saves are, and the lock that lets one pindeck at a time write there.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use etcetera::BaseStrategy;

use super::journal::{self, Plan};
use crate::{
    limits,
    series::Digest,
    text::{fold, listed},
};

#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// How long to wait for the lock. A throw holds it for about a millisecond.
    patience: Duration,
}

/// Keeps other copies of the program from writing until it is dropped.
pub struct Locked {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// The chosen folder, or else the platform's data folder.
    pub fn locate(chosen: Option<PathBuf>) -> io::Result<Folder> {
        let standard = || {
            let base = etcetera::base_strategy::choose_native_strategy();
            let base =
                base.map_err(|_| io::Error::other("there is no home folder: pass --saves"))?;
            Ok(base.data_dir().join("pindeck"))
        };
        chosen.map_or_else(standard, std::path::absolute).map(Folder::at)
    }

    pub fn at(path: impl Into<PathBuf>) -> Folder {
        Folder { path: path.into(), patience: Duration::from_secs(1) }
    }

    pub fn waiting(&self, patience: Duration) -> Folder {
        Folder { patience, ..self.clone() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The lock has a file of its own, since one on a save would be left behind by a rename.
    pub fn lock(&self) -> io::Result<Locked> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(".lock");
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        let began = Instant::now();
        // Any other error is from a network drive without locks, which is still worth writing to.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() >= self.patience {
                let busy = "another pindeck has the folder locked";
                return Err(io::Error::new(ErrorKind::WouldBlock, busy));
            }
            let pause = began.elapsed() / 8;
            std::thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(50)));
        }
        journal::finish(&self.path)?;
        Ok(Locked { path: self.path.clone(), _lock: file })
    }

    /// Makes sure that no change is half made, without writing anything if none is.
    pub(super) fn finish_any_change(&self) -> io::Result<()> {
        if journal::is_unfinished(&self.path) { self.lock().map(drop) } else { Ok(()) }
    }

    pub(super) fn write(&self, path: PathBuf, text: String) -> io::Result<()> {
        let mut plan = Plan::default();
        plan.write(path, text);
        self.lock()?.carry_out(plan)
    }

    /// Where the screens put what they write under this title, short of an ending.
    pub fn report_path(&self, title: &str) -> PathBuf {
        self.path.join("reports").join(format!(
            "pindeck-{}-{}",
            slug(title),
            Digest::derived([title])
        ))
    }

    /// Writes into `reports`, in place of any file with the same title. Returns its path.
    pub fn write_report(&self, title: &str, ending: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.report_path(title).with_added_extension(ending);
        self.write(path.clone(), text.into()).map(|()| path)
    }
}

impl Locked {
    pub(super) fn carry_out(&self, plan: Plan) -> io::Result<()> {
        plan.carry_out(&self.path)
    }
}

/// Reads a file into `bytes`, which a caller can use again for the next. Of one that is past the
/// limit, it reads only enough to show that.
pub(super) fn read(path: &Path, bytes: &mut Vec<u8>) -> io::Result<Metadata> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    bytes.clear();
    bytes.reserve(8192);
    file.take(limits::SAVE.most as u64 + 1).read_to_end(bytes)?;
    Ok(metadata)
}

/// The files in a folder. One that is not there has none.
pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let (kind, path) = entry.map(|entry| (entry.file_type(), entry.path()))?;
        if kind.is_ok_and(|kind| kind.is_file()) || path.is_file() {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// A user's text as part of a file name: a few words of letters and digits.
pub(super) fn slug(text: &str) -> String {
    let short: String = fold(text).chars().take(32).collect();
    listed(short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()), "-")
}

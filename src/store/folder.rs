//! Writing to the saves folder without losing anything.

use std::{
    fs::{self, File, TryLockError},
    hash::{DefaultHasher, Hasher},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use etcetera::BaseStrategy;

use super::Fault;
use crate::{platform, text::fold};

/// Far above any real file: a league night takes about 5 KB.
const LARGEST_FILE: u64 = 64 << 20;
/// Another copy holds the lock for about a millisecond, unless it is suspended.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// A file that could not be used. It is left as it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct Problem {
    pub path: PathBuf,
    pub fault: Fault,
}

impl Problem {
    /// With the file's name alone, for a narrow line.
    pub fn in_brief(&self) -> String {
        format!("{}: {}", self.path.file_name().unwrap_or_default().display(), self.fault)
    }
}

/// Stands for a file's contents when it was last read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Fingerprint(hasher.finish())
    }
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
        chosen.map_or_else(standard, std::path::absolute).map(Folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Keeps other copies of the program from writing until the guard is dropped. The lock has a
    /// file of its own, since one on a save would be left behind by the first rename.
    pub(super) fn lock(&self) -> io::Result<Locked<'_>> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).append(true).open(self.0.join(".lock"))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() < PATIENCE => {
                    std::thread::sleep(Duration::from_micros(200));
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other("another pindeck has the folder locked"));
                }
                // Some network drives have no locks. Contents are still compared before writing.
                Ok(()) | Err(TryLockError::Error(_)) => {
                    return Ok(Locked { folder: self, _lock: file });
                }
            }
        }
    }
}

pub(super) struct Locked<'a> {
    folder: &'a Folder,
    _lock: File,
}

impl Locked<'_> {
    /// What the file holds, if it is there and is not what was last seen.
    pub fn changed(&self, path: &Path, seen: Option<Fingerprint>) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match read(path, &mut bytes) {
            Ok(()) => Ok((Some(Fingerprint::of(&bytes)) != seen).then_some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Replaces a file atomically, and returns once that is on the disk.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<Fingerprint> {
        // The lock makes one name enough, so a kill leaves no litter to pile up.
        let draft = self.folder.0.join(".saving");
        let _ = fs::remove_file(&draft);
        let mut file = File::create_new(&draft)?;
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        self.rename(&draft, path)?;
        Ok(Fingerprint::of(text.as_bytes()))
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let parent = to.parent().unwrap_or(&self.folder.0);
        if parent != self.folder.0 {
            fs::create_dir_all(parent)?;
        }
        fs::rename(from, to)?;
        platform::sync_folder(parent)
    }
}

/// Reads a file into `bytes`, which a caller can use again for the next.
pub(super) fn read(path: &Path, bytes: &mut Vec<u8>) -> io::Result<()> {
    bytes.clear();
    bytes.reserve(8192);
    if File::open(path)?.take(LARGEST_FILE).read_to_end(bytes)? as u64 == LARGEST_FILE {
        return Err(io::Error::other("larger than 64 MB, which no pindeck file is"));
    }
    Ok(())
}

/// The RON files in a folder. One that is not there has none.
pub(super) fn ron_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        let (entry, path) = entry.map(|entry| (entry.file_type(), entry.path()))?;
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        if ron && !hidden && (entry.is_ok_and(|kind| kind.is_file()) || path.is_file()) {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// A path in `folder` that nothing has, named after `stem`.
pub(super) fn unused_path(folder: &Path, stem: &str) -> PathBuf {
    let first = folder.join(format!("{stem}.ron"));
    let later = (2..).map(|number| folder.join(format!("{stem}-{number}.ron")));
    [first.clone()].into_iter().chain(later).find(|path| !path.exists()).unwrap_or(first)
}

/// A user's text as part of a file name: a few words of letters and digits.
pub(super) fn slug(text: &str) -> String {
    let short: String = fold(text).chars().take(32).collect();
    crate::text::listed(short.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()), "-")
}

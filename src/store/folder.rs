//! Writing to the saves folder without losing anything.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

use etcetera::BaseStrategy;

use super::Fault;
use crate::{limits, platform, text::fold};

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

/// Tells cheaply that a file has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl From<fs::Metadata> for Stamp {
    fn from(file: fs::Metadata) -> Stamp {
        Stamp { length: file.len(), modified: file.modified().ok() }
    }
}

/// Keeps other copies of the program from importing, which could add the same games again.
pub struct ImportLock {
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
        chosen.map_or_else(standard, std::path::absolute).map(Folder)
    }

    pub(super) fn at(path: &Path) -> Folder {
        Folder(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Keeps other copies of the program from writing until the guard is dropped. The lock has a
    /// file of its own, since one on a save would be left behind by the first rename.
    pub(super) fn lock(&self) -> io::Result<Locked> {
        Ok(Locked { _lock: self.hold(".lock", PATIENCE)? })
    }

    /// Writes a web page into `reports`, in place of any with the same title. Returns its path.
    pub fn write_page(&self, title: &str, html: &str) -> io::Result<PathBuf> {
        let path = self.0.join("reports").join(format!("pindeck-{}.html", slug(title)));
        self.lock()?.write(&path, html).map(|()| path)
    }

    /// Waits this long for another import to end.
    pub fn lock_for_import(&self, patience: Duration) -> io::Result<ImportLock> {
        Ok(ImportLock { _lock: self.hold(".importing", patience)? })
    }

    fn hold(&self, name: &str, patience: Duration) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        // Windows cannot lock a file that is open only for appending.
        let file =
            File::options().create(true).write(true).truncate(false).open(self.0.join(name))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() < patience => {
                    std::thread::sleep(
                        (began.elapsed() / 8).clamp(Duration::from_micros(200), PATIENCE / 20),
                    );
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::new(
                        ErrorKind::WouldBlock,
                        "another pindeck has the folder locked",
                    ));
                }
                // Some network drives have no locks. Contents are still compared before writing.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
    }
}

pub(super) struct Locked {
    _lock: File,
}

impl Locked {
    /// Replaces a file atomically, and returns once that is on the disk. A link is written through.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let target = if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
        // Beside the file, since a rename cannot cross drives. The lock makes one name enough, so
        // a kill leaves no litter to pile up.
        let draft = target.with_file_name(".saving");
        let _ = fs::remove_file(&draft);
        let mut file = File::create_new(&draft)
            .or_else(|_| create_parent(&draft).and_then(|()| File::create_new(&draft)))?;
        if let Ok(old) = fs::metadata(&target) {
            // Some network drives have no permissions to set.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(text.as_bytes())?;
        platform::sync_file(&file)?;
        drop(file);
        platform::replace(&draft, &target)
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_parent(to)?;
        if from.is_symlink() {
            // A relative link would point elsewhere from its new folder.
            platform::link(&fs::canonicalize(from)?, to)?;
            return self.remove(from);
        }
        match platform::replace(from, to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                fs::copy(from, to)?;
                platform::sync_file(&File::options().write(true).open(to)?)?;
                self.remove(from)
            }
            outcome => outcome,
        }
    }

    pub fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Reads a file into `bytes`, which a caller can use again for the next. Of one that is past the
/// limit, it reads only enough to show that.
pub(super) fn read(path: &Path, bytes: &mut Vec<u8>) -> io::Result<Stamp> {
    let file = File::open(path)?;
    let stamp = file.metadata()?.into();
    bytes.clear();
    bytes.reserve(8192);
    file.take(limits::SAVE.most as u64 + 1).read_to_end(bytes)?;
    Ok(stamp)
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
    first_unused(first, later)
}

/// A path beside `path`, with another ending, that nothing has.
pub(super) fn aside(path: &Path, ending: &str) -> PathBuf {
    let first = path.with_extension(ending);
    let later = (2..).map(|number| path.with_extension(format!("{number}.{ending}")));
    first_unused(first, later)
}

fn first_unused(first: PathBuf, later: impl Iterator<Item = PathBuf>) -> PathBuf {
    let mut paths = std::iter::once(first.clone()).chain(later);
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or(first)
}

/// A user's text as part of a file name: a few words of letters and digits.
pub(super) fn slug(text: &str) -> String {
    let short: String = fold(text).chars().take(32).collect();
    crate::text::listed(short.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()), "-")
}

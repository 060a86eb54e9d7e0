//! Changing files, whole or not at all.
//!
//! One file is written aside and renamed. For more, the new files are written into `.journal`, and
//! then a list of the steps that move them in. Once that list is there the change has been made:
//! whoever next takes the lock finishes it. Without the list, they drop it.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Component, Path, PathBuf},
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::platform;

const JOURNAL: &str = ".journal";
const STEPS: &str = ".journal/steps.json";
/// The lock makes one name enough, so a kill leaves no litter to pile up.
const DRAFT: &str = ".saving";

/// Changes to files, to be made together.
#[derive(Default)]
pub struct Plan {
    steps: Vec<Step>,
    /// Each that it will make.
    paths: HashSet<PathBuf>,
    /// The last number that was tried after each stem.
    numbers: HashMap<PathBuf, usize>,
}

/// Taking one twice is the same as taking it once.
#[derive(Serialize, Deserialize)]
enum Step {
    /// In the journal, the text is in a file that has the step's number.
    Write(PathBuf, #[serde(skip)] String),
    Move(PathBuf, PathBuf),
    Remove(PathBuf),
}

impl Step {
    fn paths(&mut self) -> Vec<&mut PathBuf> {
        match self {
            Step::Write(path, _) | Step::Remove(path) => vec![path],
            Step::Move(from, to) => vec![from, to],
        }
    }
}

impl Plan {
    pub fn write(&mut self, path: PathBuf, text: String) {
        self.steps.push(Step::Write(path, text));
    }

    pub fn remove(&mut self, path: &Path) {
        self.steps.push(Step::Remove(path.into()));
    }

    /// Returns the file's new path.
    pub fn move_into(&mut self, folder: &Path, file: &Path) -> PathBuf {
        let to = self.unused(folder, &file.file_stem().unwrap_or_default().to_string_lossy());
        self.steps.push(Step::Move(file.into(), to.clone()));
        to
    }

    /// A path for a new save, named after `stem`.
    pub fn unused(&mut self, folder: &Path, stem: &str) -> PathBuf {
        let number = self.numbers.entry(folder.join(stem)).or_default();
        loop {
            *number += 1;
            let ending = if *number > 1 { format!("-{number}") } else { String::new() };
            let path = folder.join(format!("{stem}{ending}.ron"));
            if !exists(&path) && self.paths.insert(path.clone()) {
                return path;
            }
        }
    }

    /// The caller holds the lock of `saves`, which has every path in it.
    pub(super) fn carry_out(mut self, saves: &Path) -> io::Result<()> {
        match &self.steps[..] {
            [] => Ok(()),
            [Step::Write(path, text)] => write(path, text.as_bytes()),
            _ => {
                let staged = self.stage(saves);
                finish(saves).and(staged)
            }
        }
    }

    /// Does everything that needs room on the disk, or the right to write.
    fn stage(&mut self, saves: &Path) -> io::Result<()> {
        for folder in folders(&mut self.steps) {
            fs::create_dir_all(&folder)?;
            File::create(folder.join(DRAFT))?;
            fs::remove_file(folder.join(DRAFT))?;
        }
        let journal = saves.join(JOURNAL);
        fs::create_dir(&journal)?;
        self.steps.par_iter().enumerate().try_for_each(|(number, step)| match step {
            Step::Write(_, text) => create(&journal.join(number.to_string()), text.as_bytes()),
            _ => Ok(()),
        })?;
        // The folder may be somewhere else by the time that the journal is finished.
        for path in self.steps.iter_mut().flat_map(Step::paths) {
            *path = path.strip_prefix(saves).map_err(io::Error::other)?.into();
        }
        write(&saves.join(STEPS), &serde_json::to_vec(&self.steps)?)?;
        platform::sync_folder(saves)
    }
}

fn folders(steps: &mut [Step]) -> HashSet<PathBuf> {
    steps.iter_mut().flat_map(Step::paths).filter_map(|path| Some(path.parent()?.into())).collect()
}

pub fn is_unfinished(saves: &Path) -> bool {
    saves.join(STEPS).exists()
}

/// Finishes the change in the journal or, if that is not whole, drops it.
pub fn finish(saves: &Path) -> io::Result<()> {
    let journal = saves.join(JOURNAL);
    if !journal.exists() {
        return Ok(());
    }
    if is_unfinished(saves) {
        let mut steps: Vec<Step> = serde_json::from_slice(&fs::read(saves.join(STEPS))?)?;
        for path in steps.iter_mut().flat_map(Step::paths) {
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(io::Error::other(format!("{STEPS} names a file outside the folder")));
            }
            *path = saves.join(&path);
        }
        for (number, step) in steps.iter().enumerate() {
            let staged = journal.join(number.to_string());
            match step {
                Step::Write(path, _) if exists(&staged) => move_in(&staged, &followed(path)?)?,
                Step::Move(from, to) if exists(from) && !exists(to) => move_link_or_file(from, to)?,
                Step::Remove(path) if exists(path) => fs::remove_file(path)?,
                _ => {}
            }
        }
        folders(&mut steps).iter().try_for_each(|folder| platform::sync_folder(folder))?;
        fs::remove_file(saves.join(STEPS))?;
    }
    fs::remove_dir_all(journal)
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A link is written through.
fn followed(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.into()) }
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    platform::sync_file(&file)
}

/// Replaces one file, and returns once that is on the disk.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = followed(path)?;
    let (draft, folder) = (target.with_file_name(DRAFT), target.parent().unwrap_or(&target));
    let _ = fs::remove_file(&draft);
    fs::create_dir_all(folder)?;
    create(&draft, bytes)?;
    move_in(&draft, &target)?;
    platform::sync_folder(folder)
}

/// Renames a file over any other, whose permissions it takes.
fn move_in(from: &Path, to: &Path) -> io::Result<()> {
    if let Ok(old) = fs::metadata(to) {
        // Some network drives have no permissions to set.
        let _ = fs::set_permissions(from, old.permissions());
    }
    match platform::replace(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            write(to, &fs::read(from)?).and_then(|()| fs::remove_file(from))
        }
        outcome => outcome,
    }
}

fn move_link_or_file(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_symlink() {
        return move_in(from, to);
    }
    // A relative link would point elsewhere from its new folder.
    platform::link(&fs::canonicalize(from)?, to)?;
    fs::remove_file(from)
}

//! Each bowler's practice progress, one file each.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Fault, Folder, Problem,
    document::{self, Version},
    folder::{Fingerprint, read, ron_files, slug, unused_path},
};
use crate::{practice::Profile, text::Name};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfileFile<P> {
    version: Version,
    progress: P,
}

fn read_profile(bytes: &[u8]) -> Result<Profile, Fault> {
    document::read(bytes).map(|file: ProfileFile<Profile>| file.progress)
}

fn write_profile(progress: &Profile) -> io::Result<String> {
    let comment = "One bowler's practice in pindeck.";
    document::write(comment, &ProfileFile { version: Version, progress }, 3)
}

struct Kept {
    profile: Profile,
    file: Option<(PathBuf, Fingerprint)>,
    unsaved: bool,
}

pub struct Profiles {
    folder: Folder,
    kept: Vec<Kept>,
    problems: Vec<Problem>,
}

impl Profiles {
    pub fn load(folder: Folder) -> Profiles {
        let mut profiles = Profiles { folder, kept: Vec::new(), problems: Vec::new() };
        let path = profiles.home();
        let mut paths = ron_files(&path).unwrap_or_else(|error| {
            profiles.problems.push(Problem { path, fault: error.into() });
            Vec::new()
        });
        paths.sort();
        let mut bytes = Vec::new();
        for path in paths {
            match read(&path, &mut bytes).map_err(Fault::from).and_then(|()| read_profile(&bytes)) {
                Ok(profile) => {
                    let file = Some((path, Fingerprint::of(&bytes)));
                    profiles.kept.push(Kept { profile, file, unsaved: false });
                }
                Err(fault) => profiles.problems.push(Problem { path, fault }),
            }
        }
        // Of two files for one bowler, the one practised last is used.
        profiles.kept.sort_by_key(|kept| std::cmp::Reverse(kept.profile.practised));
        profiles
    }

    fn home(&self) -> PathBuf {
        self.folder.path().join("practice")
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Starting with the bowler who had practised last when the files were read.
    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        self.kept.iter().map(|kept| &kept.profile)
    }

    pub fn get(&self, bowler: &Name) -> Option<&Profile> {
        self.all().find(|profile| profile.bowler.is(bowler))
    }

    /// Gives a bowler's progress a new name, unless that name has progress of its own. Returns
    /// whether it did.
    pub fn rename(&mut self, from: &Name, to: &Name) -> bool {
        let taken = !to.is(from) && self.get(to).is_some();
        let own = self.kept.iter_mut().find(|kept| kept.profile.bowler.is(from) && !taken);
        let Some(kept) = own else { return false };
        (kept.profile.bowler, kept.unsaved) = (to.clone(), true);
        true
    }

    /// Replaces a bowler's progress, to be written by [`save`](Self::save).
    pub fn put(&mut self, profile: Profile) {
        match self.kept.iter_mut().find(|kept| kept.profile.bowler.is(&profile.bowler)) {
            Some(kept) => (kept.profile, kept.unsaved) = (profile, true),
            None => self.kept.push(Kept { profile, file: None, unsaved: true }),
        }
    }

    /// Each unsaved profile as its file would be.
    pub fn unsaved(&self) -> impl Iterator<Item = io::Result<String>> {
        self.kept.iter().filter(|kept| kept.unsaved).map(|kept| write_profile(&kept.profile))
    }

    /// Writes what has changed. A file that was changed from outside is left alone, and this
    /// version goes beside it. The result is then what to tell the user.
    pub fn save(&mut self) -> io::Result<Option<String>> {
        let (home, mut news) = (self.home(), None);
        for kept in self.kept.iter_mut().filter(|kept| kept.unsaved) {
            let disk = self.folder.lock()?;
            let beside =
                || unused_path(&home, &format!("bowler-{}", slug(kept.profile.bowler.as_str())));
            let path = match &kept.file {
                Some((path, seen)) if disk.changed(path, Some(*seen))?.is_none() => path.clone(),
                Some((path, _)) => {
                    let name = Path::new(path.file_name().unwrap_or_default()).display();
                    news = Some(format!("{name} was changed elsewhere. Both versions are kept."));
                    beside()
                }
                None => beside(),
            };
            let fingerprint = disk.write(&path, &write_profile(&kept.profile)?)?;
            (kept.file, kept.unsaved) = (Some((path, fingerprint)), false);
        }
        Ok(news)
    }
}

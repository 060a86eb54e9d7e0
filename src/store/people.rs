//! Each bowler's record and practice progress.

use std::{io, path::PathBuf};

use super::{
    Fault, Folder, Problem,
    drawer::{Drawer, Filed},
    formats,
};
use crate::{practice::Profile, series::Bowler, text::Name};

pub struct People {
    records: Drawer<Bowler>,
    profiles: Drawer<Profile>,
}

impl People {
    pub fn load(folder: &Folder) -> People {
        People { records: Drawer::load(folder.clone()), profiles: Drawer::load(folder.clone()) }
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.records.problems().iter().chain(self.profiles.problems())
    }

    pub fn owner(&self) -> Option<&Name> {
        self.records.all().find(|record| record.owner).map(|record| &record.name)
    }

    /// Before there were records, a bowler's hand was kept with their practice.
    pub fn record(&self, name: &Name) -> Bowler {
        self.records.get(name).cloned().unwrap_or_else(|| {
            let hand = self.profiles.get(name).map(|profile| profile.hand).unwrap_or_default();
            Bowler { hand, ..Bowler::new(name.clone()) }
        })
    }

    pub fn has_record(&self, name: &Name) -> bool {
        self.records.get(name).is_some()
    }

    pub fn put_record(&mut self, record: Bowler) {
        self.records.put(record);
    }

    pub fn profiles(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.all()
    }

    pub fn profile(&self, name: &Name) -> Profile {
        let kept = self.profiles.get(name).cloned().unwrap_or_else(|| Profile::new(name.clone()));
        Profile { hand: self.record(name).hand, ..kept }
    }

    pub fn put_profile(&mut self, profile: Profile) {
        self.profiles.put(profile);
    }

    /// Gives a bowler's record a new name, unless that has one. Returns whether it did.
    pub fn rename_record(&mut self, from: &Name, to: &Name) -> bool {
        rename(&mut self.records, from, to, |record| &mut record.name)
    }

    /// Gives a bowler's progress a new name, unless that has some. Returns whether it did.
    pub fn rename_profile(&mut self, from: &Name, to: &Name) -> bool {
        rename(&mut self.profiles, from, to, |profile| &mut profile.bowler)
    }

    /// Each thing that is unsaved, as a file with a path within a saves folder.
    pub fn unsaved(&self) -> impl Iterator<Item = (PathBuf, io::Result<String>)> {
        self.records.unsaved().chain(self.profiles.unsaved())
    }

    /// Joins others to these. Returns the files that they came from.
    pub(super) fn take_in(&mut self, others: People) -> Vec<PathBuf> {
        [self.records.take_from(others.records), self.profiles.take_from(others.profiles)].concat()
    }

    pub fn refresh(&mut self) {
        self.records.refresh();
        self.profiles.refresh();
    }

    pub fn save(&mut self) -> io::Result<()> {
        self.records.save()?;
        self.profiles.save()
    }
}

fn rename<T: Filed>(
    drawer: &mut Drawer<T>,
    from: &Name,
    to: &Name,
    name_of: fn(&mut T) -> &mut Name,
) -> bool {
    let taken = !to.is(from) && drawer.get(to).is_some();
    match drawer.get(from).cloned() {
        Some(mut value) if !taken => {
            *name_of(&mut value) = to.clone();
            drawer.replace(from, value);
            true
        }
        _ => false,
    }
}

impl Filed for Bowler {
    const FOLDER: &str = "bowlers";
    const PREFIX: &str = "bowler";

    fn name(&self) -> &Name {
        &self.name
    }

    fn read(bytes: &[u8]) -> Result<Bowler, Fault> {
        formats::read_bowler(bytes)
    }

    fn write(&self) -> io::Result<String> {
        formats::write_bowler(self)
    }

    /// Each part is ours if we changed it.
    fn joined(self, theirs: Bowler, base: Option<&Bowler>) -> Bowler {
        let blank = Bowler::new(self.name.clone());
        let base = base.unwrap_or(&blank);
        Bowler {
            hand: if self.hand == base.hand { theirs.hand } else { self.hand },
            bag: if self.bag == base.bag { theirs.bag } else { self.bag },
            owner: if self.owner == base.owner { theirs.owner } else { self.owner },
            name: self.name,
        }
    }
}

impl Filed for Profile {
    const FOLDER: &str = "practice";
    const PREFIX: &str = "bowler";

    fn name(&self) -> &Name {
        &self.bowler
    }

    fn read(bytes: &[u8]) -> Result<Profile, Fault> {
        formats::read_profile(bytes)
    }

    fn write(&self) -> io::Result<String> {
        formats::write_profile(self)
    }

    fn joined(self, theirs: Profile, base: Option<&Profile>) -> Profile {
        self.together_with(theirs, base)
    }
}

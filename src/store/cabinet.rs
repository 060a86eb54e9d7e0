//! The drawers: each bowler's record and practice, the seasons, and readings of spreadsheets.

use std::{io, path::PathBuf};

use super::{
    Fault, Folder, KeptReading, Problem,
    drawer::{Drawer, Filed},
    formats,
};
use crate::{practice::Profile, season::Season, series::Bowler, text::Name};

pub struct Cabinet {
    records: Drawer<Bowler>,
    profiles: Drawer<Profile>,
    pub seasons: Drawer<Season>,
    pub readings: Drawer<KeptReading>,
}

pub struct News {
    pub records: Vec<Name>,
    pub seasons: Vec<Name>,
}

impl Cabinet {
    pub fn load(folder: &Folder) -> Cabinet {
        Cabinet {
            records: Drawer::load(folder.clone()),
            profiles: Drawer::load(folder.clone()),
            seasons: Drawer::load(folder.clone()),
            readings: Drawer::load(folder.clone()),
        }
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.records
            .problems()
            .iter()
            .chain(self.profiles.problems())
            .chain(self.seasons.problems())
            .chain(self.readings.problems())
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

    pub fn has_profile(&self, name: &Name) -> bool {
        self.profiles.get(name).is_some()
    }

    pub fn remove_profile(&mut self, name: &Name) -> Option<Profile> {
        let profile = self.profiles.get(name)?.clone();
        self.profiles.remove(name);
        Some(profile)
    }

    /// Gives a bowler's record a new name, unless that has one. Returns whether it did.
    pub fn rename_record(&mut self, from: &Name, to: &Name) -> bool {
        rename(&mut self.records, from, to, |record| &mut record.name)
    }

    /// Gives a bowler's practice a new name, unless that has some. Returns whether it did.
    pub fn rename_profile(&mut self, from: &Name, to: &Name) -> bool {
        rename(&mut self.profiles, from, to, |profile| &mut profile.bowler)
    }

    /// Each record, profile and season that is unsaved, as a file with a path within a saves folder.
    pub fn unsaved(&self) -> impl Iterator<Item = (PathBuf, io::Result<String>)> {
        self.records.unsaved().chain(self.profiles.unsaved()).chain(self.seasons.unsaved())
    }

    /// Joins others to these. Returns the files that they came from.
    pub(super) fn take_in(&mut self, others: Cabinet) -> Vec<PathBuf> {
        [
            self.records.take_from(others.records),
            self.profiles.take_from(others.profiles),
            self.seasons.take_from(others.seasons),
        ]
        .concat()
    }

    pub fn refresh(&mut self) {
        self.records.refresh();
        self.profiles.refresh();
        self.seasons.refresh();
        self.readings.refresh();
    }

    /// The names of what has been changed from outside since this was last asked.
    pub fn take_news(&mut self) -> News {
        // Practice and readings are in no step that could overwrite them.
        self.profiles.take_news();
        self.readings.take_news();
        News { records: self.records.take_news(), seasons: self.seasons.take_news() }
    }

    pub fn save(&mut self) -> io::Result<()> {
        self.records.save()?;
        self.seasons.save()?;
        self.readings.save()?;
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

    fn joined(self, theirs: Bowler, base: Option<&Bowler>) -> Bowler {
        self.together_with(theirs, base)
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

impl Filed for Season {
    const FOLDER: &str = "seasons";
    const PREFIX: &str = "season";

    fn name(&self) -> &Name {
        &self.name
    }

    fn read(bytes: &[u8]) -> Result<Season, Fault> {
        formats::read_season(bytes)
    }

    fn write(&self) -> io::Result<String> {
        formats::write_season(self)
    }

    fn joined(self, theirs: Season, base: Option<&Season>) -> Season {
        self.together_with(theirs, base)
    }
}

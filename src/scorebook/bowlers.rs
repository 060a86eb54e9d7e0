//! Changes to a bowler, which may reach every file.

use std::path::Path;

use super::{Refused, Scorebook};
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, BowlerEdit, Edit, Hand},
    store::Shelf,
    text::{Name, pluralize},
};

impl Scorebook {
    /// Changes a bowler's record, and returns a description of the change.
    pub(super) fn edit_bowler(&mut self, name: &Name, edit: BowlerEdit) -> String {
        let library = &mut self.library;
        // A laptop has one owner.
        if let (BowlerEdit::Owner(true), Some(former)) = (&edit, library.owner()) {
            library.put_record(library.record(former).edited(BowlerEdit::Owner(false)));
        }
        library.put_record(library.record(name).edited(edit));
        format!("changed {name}'s record")
    }

    /// Whether a series or a roster has this name.
    pub(super) fn is_in_use(&self, name: &Name) -> bool {
        self.library.series.all().any(|series| series.has_name(name))
            || self
                .library
                .seasons
                .all()
                .flat_map(|season| season.members())
                .any(|member| member.name.is_same_as(name))
    }

    /// Whether anything in the library has this name, even if it is only practice or a record.
    pub(super) fn is_known(&self, name: &Name) -> bool {
        let key = name.key();
        self.is_in_use(name)
            || self.library.bowlers.get(&key).is_some()
            || self.library.practice.get(&key).is_some()
    }

    /// Each former name that nobody has now, with what it became. The file `chosen` does not count
    /// as having a name if its rival shows that the rename passed it by.
    pub(super) fn completed_renames(&self, chosen: Option<&Path>) -> Vec<(Name, Name)> {
        let mut renames = Vec::new();
        for record in self.library.bowlers.on(Shelf::Open) {
            for former in &record.former_names {
                if !self.is_in_use(former)
                    || chosen.is_some_and(|path| self.missed_a_rename(path, former, &record.name))
                {
                    renames.push((former.clone(), record.name.clone()));
                }
            }
        }
        renames
    }

    /// Whether `path` is the only series with a former name, and has a copy with the current one.
    fn missed_a_rename(&self, path: &Path, former: &Name, current: &Name) -> bool {
        let all_series = &self.library.series;
        let mut with_former = all_series.all().filter(|series| series.has_name(former));
        let (Some(series), None) = (with_former.next(), with_former.next()) else { return false };
        all_series.path(&series.id()) == Some(path)
            && all_series
                .rival_copies(&series.id())
                .any(|copy| copy.has_name(current) && !copy.has_name(former))
    }

    /// Makes renames again, after a version from before them has come to count.
    pub(super) fn repeat_renames(&mut self, renames: Vec<(Name, Name)>) -> Result<(), Refused> {
        for (former, current) in renames {
            if self.is_in_use(&former) {
                self.rename_bowler(&former, &current)?;
            }
        }
        Ok(())
    }

    /// Renames a bowler in every series, season, record and practice file. If `to` is a bowler
    /// already, the two are merged.
    pub(super) fn rename_bowler(&mut self, from: &Name, to: &Name) -> Result<String, Refused> {
        if !self.is_known(from) {
            return Err(Refused::NoSuchBowler(from.clone()));
        }
        let library = &mut self.library;
        let key = from.key();

        let their_series: Vec<_> =
            library.series.all().filter(|series| series.has_name(from)).cloned().collect();
        for series in &their_series {
            let renamed = series.edited([Edit::Rename { from: from.clone(), to: to.clone() }]);
            library.series.update(renamed.map_err(|_| Refused::SideBySide)?);
        }
        let seasons: Vec<_> = library.seasons.all().map(|season| Season::clone(season)).collect();
        for mut season in seasons {
            if season.are_on_different_teams(from, to) {
                return Err(Refused::OnTwoTeams(season.name));
            }
            season.rename_bowler(from, to);
            library.seasons.update(season);
        }
        let record =
            Bowler { name: to.clone(), ..library.record(to) }.merged_with(library.record(from));
        library.bowlers.shelve(&key, Shelf::Absent);
        library.put_record(record);
        self.move_practice(from, to);
        Ok(format!("renamed {from} to {to} in {}", pluralize(their_series.len(), "series")))
    }

    /// Gives the unnamed bowler's practice to `bowler`. If it was bowled left-handed, their record
    /// says so too.
    pub(super) fn claim_practice(&mut self, bowler: &Name) -> String {
        let from = Name::unnamed_bowler();
        if self.library.record(&from).hand == Hand::Left {
            self.edit_bowler(bowler, BowlerEdit::Hand(Hand::Left));
        }
        self.move_practice(&from, bowler);
        format!("gave {from}'s practice to {bowler}")
    }

    /// Adds one bowler's practice to another's, and removes the first one's file.
    fn move_practice(&mut self, from: &Name, to: &Name) {
        let library = &mut self.library;
        if library.practice.get(&from.key()).is_some() {
            let moved = library.profile(from);
            library.practice.shelve(&from.key(), Shelf::Absent);
            library
                .practice
                .put(Profile { bowler: to.clone(), ..library.profile(to) }.merged_with(moved));
        }
    }
}

//! Changes to a bowler, which may reach every file.

use super::{Refused, Scorebook};
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, BowlerEdit, Edit, Hand},
    store::Shelf,
    text::{Name, counted},
};

impl Scorebook {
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
            || self.library.seasons.all().flat_map(|own| own.members()).any(|own| own.name.is(name))
    }

    /// Each former name that nobody has now, with what it became.
    pub(super) fn names_given_up(&self) -> Vec<(Name, Name)> {
        let records = self.library.bowlers.on(Shelf::Open);
        let all = records
            .flat_map(|own| own.formerly.iter().map(|former| (former.clone(), own.name.clone())));
        all.filter(|(former, _)| !self.is_in_use(former)).collect()
    }

    pub(super) fn rename_bowler(&mut self, from: &Name, to: &Name) -> Result<String, Refused> {
        let is_in_use = self.is_in_use(from);
        let library = &mut self.library;
        let key = from.key();
        let is_known = is_in_use
            || library.bowlers.get(&key).is_some()
            || library.practice.get(&key).is_some();
        if !is_known {
            return Err(Refused::NoSuchBowler(from.clone()));
        }

        let theirs: Vec<_> =
            library.series.all().filter(|own| own.has_name(from)).cloned().collect();
        for series in &theirs {
            let renamed = series.edited([Edit::Rename { from: from.clone(), to: to.clone() }]);
            library.series.update(renamed.map_err(|_| Refused::SideBySide)?);
        }
        for mut season in library.seasons.all().map(|own| Season::clone(own)).collect::<Vec<_>>() {
            if season.keeps_apart(from, to) {
                return Err(Refused::OnTwoTeams(season.name));
            }
            season.rename_bowler(from, to);
            library.seasons.update(season);
        }
        let record =
            Bowler { name: to.clone(), ..library.record(to) }.taking_in(library.record(from));
        library.bowlers.shelve(&key, Shelf::Absent);
        library.put_record(record);
        self.move_practice(from, to);
        Ok(format!("renamed {from} to {to} in {}", counted(theirs.len(), "series")))
    }

    /// A left hand comes with it.
    pub(super) fn claim_practice(&mut self, bowler: &Name) -> String {
        let from = Name::unnamed_bowler();
        if self.library.record(&from).hand == Hand::Left {
            self.edit_bowler(bowler, BowlerEdit::Hand(Hand::Left));
        }
        self.move_practice(&from, bowler);
        format!("gave {from}'s practice to {bowler}")
    }

    fn move_practice(&mut self, from: &Name, to: &Name) {
        let library = &mut self.library;
        if library.practice.get(&from.key()).is_some() {
            let moved = library.profile(from);
            library.practice.shelve(&from.key(), Shelf::Absent);
            library.practice.put(Profile { bowler: to.clone(), ..library.profile(to) }.plus(moved));
        }
    }
}

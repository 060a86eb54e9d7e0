//! Refusing an undo or a redo that other files have come to rely on.
//!
//! A diff checks the files that it touches. These checks are for the files that it does not.

use std::collections::BTreeSet;

use super::{Scorebook, refused::Obstacle};
use crate::{
    series::{Series, SeriesId},
    store::{Collection, Diff, Direction, Renaming, Shelf, Stored, Swaps},
    text::Name,
};

impl Scorebook {
    /// Applies the diff that undoes or redoes a step, which made these `renamings`. After an error,
    /// the caller rolls back.
    pub(super) fn apply_unless_relied_on(
        &mut self,
        diff: &Diff,
        renamings: &[Renaming],
        direction: Direction,
    ) -> Result<(), Obstacle> {
        for renaming in renamings {
            self.check_nobody_is_split(renaming, diff, direction)?;
        }
        let completed_renames = self.completed_renames(None);
        let already_out_of_step = self.matches_out_of_step(diff);

        self.library.apply(diff)?;

        for (former, current) in completed_renames {
            let is_this_steps = renamings.iter().any(|renaming| renaming.from.is_same_as(&former));
            let still_stands = self.library.record(&current).former_names.contains(&former);
            if still_stands && !is_this_steps && self.is_in_use(&former) {
                return Err(Obstacle::RenamedSince { former, current });
            }
        }
        if let Some(&id) = self.matches_out_of_step(diff).difference(&already_out_of_step).next() {
            return Err(Obstacle::LaterMatch {
                file: self.library.series.file_name_of(&self.library[id]),
            });
        }
        Ok(())
    }

    /// A rename is undone or redone only if that takes every use of the one name with it.
    fn check_nobody_is_split(
        &self,
        renaming: &Renaming,
        diff: &Diff,
        direction: Direction,
    ) -> Result<(), Obstacle> {
        let (name, other) = match direction {
            // The two were two bowlers before the merge, and undoing it is meant to part them.
            Direction::Undo if renaming.is_a_merge => return Ok(()),
            Direction::Undo => (&renaming.to, &renaming.from),
            Direction::Redo => (&renaming.from, &renaming.to),
        };
        if name.is_same_as(other) {
            return Ok(());
        }
        match self.untouched_file_with(name, diff) {
            Some(file) => {
                Err(Obstacle::NameInUse { name: name.clone(), other: other.clone(), file })
            }
            None => Ok(()),
        }
    }

    fn untouched_file_with(&self, name: &Name, diff: &Diff) -> Option<String> {
        let library = &self.library;
        untouched_file(&library.series, &diff.series, |series| series.has_name(name))
            .or_else(|| {
                untouched_file(&library.seasons, &diff.seasons, |season| {
                    season.member(name).is_some()
                })
            })
            .or_else(|| {
                untouched_file(&library.practice, &diff.practice, |profile| {
                    profile.bowler.is_same_as(name)
                })
            })
    }

    /// The matches of the seasons in `diff` that it does not touch, and that lack their season, a
    /// team of it, or its present names.
    fn matches_out_of_step(&self, diff: &Diff) -> BTreeSet<SeriesId> {
        let (seasons, touched) = (diff.seasons.ids(), diff.series.ids());
        let mut out_of_step = BTreeSet::new();
        for series in self.library.series.on(Shelf::Open) {
            let is_of_those_seasons =
                series.fixture().is_some_and(|fixture| seasons.contains(&fixture.season));
            if is_of_those_seasons
                && !touched.contains(&series.id())
                && !self.agrees_with_its_season(series)
            {
                out_of_step.insert(series.id());
            }
        }
        out_of_step
    }

    fn agrees_with_its_season(&self, series: &Series) -> bool {
        let Some(fixture) = series.fixture() else { return true };
        if self.library.seasons.shelf(&fixture.season) == Shelf::Absent {
            return false;
        }
        let season = &self.library.seasons[&fixture.season];
        let teams_agree = series.teams().iter().all(|team| match team.roster {
            Some(id) => {
                season.roster(id).is_some_and(|roster| team.name.as_ref() == Some(&roster.name))
            }
            None => true,
        });
        teams_agree && fixture.label == season.name
    }
}

/// The name of the first file that `swaps` do not touch, and whose item passes `test`.
fn untouched_file<T: Stored>(
    collection: &Collection<T>,
    swaps: &Swaps<T>,
    test: impl Fn(&T) -> bool,
) -> Option<String> {
    let touched = swaps.ids();
    let found = collection.all().find(|value| !touched.contains(&value.id()) && test(value))?;
    Some(collection.file_name_of(found))
}

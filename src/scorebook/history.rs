//! Undo and redo, as snapshots.

use std::sync::Arc;

use super::{Live, Scorebook};
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, Seat, Series},
    store::{SeriesKey, Shelf},
    text::Name,
};

/// One thing that a step puts in place. Once it has, this is what would put it back.
pub(super) enum Change {
    Series(SeriesKey, Arc<Series>, Shelf),
    /// A series comes whole, from an import. Undone, it leaves nothing behind.
    Arrival(SeriesKey),
    Departure(SeriesKey),
    Record(Bowler),
    /// What takes the place of the season with this name.
    Season(Name, Option<Box<Season>>),
    RecordName {
        from: Name,
        to: Name,
    },
    /// One bowler's practice becomes another's, and is added to any that they have.
    ProgressName {
        from: Name,
        to: Name,
    },
    /// Two bowlers' practice is parted again. What has been practised since stays with the second.
    ProgressParted(Box<MergedProgress>),
}

pub(super) struct MergedProgress {
    from: Profile,
    to: Profile,
    together: Profile,
}

pub(super) struct Step {
    pub words: String,
    pub changes: Vec<Change>,
    pub before: Live,
    pub after: Live,
    /// The row that it entered a score on.
    pub scored: Option<Seat>,
}

/// A step that has been undone or redone.
pub struct Taken {
    pub words: String,
    /// The row that has its throw to enter again.
    pub returns_to: Option<Seat>,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl Scorebook {
    /// A step that leaves the live series where it is.
    pub(super) fn step(&self, words: String, changes: Vec<Change>) -> Step {
        Step { words, changes, before: self.live, after: self.live, scored: None }
    }

    pub(super) fn take(&mut self, mut step: Step) {
        step.changes = self.exchange(step.changes);
        self.live = step.after;
        self.history.done.push(step);
        self.history.undone.clear();
        self.keep_live_in_view();
    }

    /// Makes the changes, and returns those that would take them back.
    fn exchange(&mut self, changes: Vec<Change>) -> Vec<Change> {
        let mut back: Vec<_> = changes.into_iter().filter_map(|change| self.make(change)).collect();
        back.reverse();
        back
    }

    fn make(&mut self, change: Change) -> Option<Change> {
        let (library, cabinet) = (&mut self.library, &mut self.cabinet);
        match change {
            Change::Series(key, series, shelf) => {
                let back = Change::Series(key, library[key].clone(), library.shelf(key));
                library.put(key, series, shelf);
                Some(back)
            }
            Change::Arrival(key) => {
                library.put(key, library[key].clone(), Shelf::Open);
                Some(Change::Departure(key))
            }
            Change::Departure(key) => {
                library.discard(key);
                Some(Change::Arrival(key))
            }
            Change::Record(record) => {
                let back = Change::Record(cabinet.record(&record.name));
                cabinet.put_record(record);
                Some(back)
            }
            Change::Season(name, season) => {
                let back = Change::Season(
                    season.as_ref().map_or(&name, |season| &season.name).clone(),
                    cabinet.seasons.get(&name).cloned().map(Box::new),
                );
                match season {
                    Some(season) => cabinet.seasons.replace(&name, *season),
                    None => cabinet.seasons.remove(&name),
                }
                Some(back)
            }
            Change::RecordName { from, to } => cabinet
                .rename_record(&from, &to)
                .then_some(Change::RecordName { from: to, to: from }),
            Change::ProgressName { from, to } if cabinet.rename_profile(&from, &to) => {
                Some(Change::ProgressName { from: to, to: from })
            }
            Change::ProgressName { from, to } => {
                let (from, to) = (cabinet.remove_profile(&from)?, cabinet.profile(&to));
                let nothing_shared = Profile::new(to.bowler.clone());
                let together = Profile {
                    bowler: to.bowler.clone(),
                    hand: to.hand,
                    ..to.clone().together_with(from.clone(), Some(&nothing_shared))
                };
                cabinet.put_profile(together.clone());
                Some(Change::ProgressParted(Box::new(MergedProgress { from, to, together })))
            }
            Change::ProgressParted(merged) => {
                let MergedProgress { from, to, together } = *merged;
                let back =
                    Change::ProgressName { from: from.bowler.clone(), to: to.bowler.clone() };
                let now = cabinet.profile(&to.bowler);
                cabinet.put_profile(if now == together {
                    to
                } else {
                    now.together_with(to, Some(&together))
                });
                cabinet.put_profile(from);
                Some(back)
            }
        }
    }

    pub fn undo(&mut self) -> Option<Taken> {
        let mut step = self.history.done.pop()?;
        step.changes = self.exchange(step.changes);
        self.return_to(step.before);
        let taken = Taken { words: format!("Undid: {}", step.words), returns_to: step.scored };
        self.history.undone.push(step);
        Some(taken)
    }

    pub fn redo(&mut self) -> Option<Taken> {
        let mut step = self.history.undone.pop()?;
        step.changes = self.exchange(step.changes);
        self.return_to(step.after);
        let taken = Taken { words: format!("Redid: {}", step.words), returns_to: None };
        self.history.done.push(step);
        Some(taken)
    }

    fn return_to(&mut self, live: Live) {
        let same_series = std::mem::replace(&mut self.live, live).series == live.series;
        let should_resume = if same_series {
            self.scored.is_some()
        } else {
            self.series().date == Some(self.clock.today())
        };
        self.scored = should_resume.then_some(self.clock.now);
        self.attended = self.clock.now;
        self.keep_live_in_view();
    }

    /// What the last step did, if there is one to undo.
    pub fn last_step(&self) -> Option<&str> {
        self.history.done.last().map(|step| step.words.as_str())
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Forgets the steps that could overwrite what has been changed from outside, and with them
    /// those that would have to be taken first.
    pub(super) fn forget_steps_for(&mut self, changed: &[SeriesKey]) {
        if changed.is_empty() {
            return;
        }
        let touches = |step: &Step| {
            step.changes.iter().any(|change| match change {
                Change::Series(key, ..) | Change::Arrival(key) | Change::Departure(key) => {
                    changed.contains(key)
                }
                _ => false,
            })
        };
        for steps in [&mut self.history.done, &mut self.history.undone] {
            steps.drain(..steps.iter().rposition(touches).map_or(0, |last| last + 1));
        }
    }
}

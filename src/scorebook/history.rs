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
    /// A bowler's practice goes by another name.
    PracticeName {
        from: Name,
        to: Name,
    },
    /// One bowler's practice is added to another's.
    PracticeMerged {
        from: Name,
        to: Name,
    },
    /// They are parted again. What has been practised since stays under the name that it was done in.
    PracticeParted(Box<MergedPractice>),
}

pub(super) struct MergedPractice {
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
            Change::PracticeName { from, to } if from.is(&to) || !cabinet.has_profile(&to) => {
                cabinet.rename_profile(&from, &to);
                self.renames.push((from.clone(), to.clone()));
                Some(Change::PracticeName { from: to, to: from })
            }
            Change::PracticeName { from, to } | Change::PracticeMerged { from, to } => {
                self.renames.push((from.clone(), to.clone()));
                let from = cabinet.remove_profile(&from)?;
                let to = cabinet.profile(&to);
                let together = to.clone().plus(from.clone());
                cabinet.put_profile(together.clone());
                Some(Change::PracticeParted(Box::new(MergedPractice { from, to, together })))
            }
            Change::PracticeParted(merged) => {
                let MergedPractice { from, to, together } = *merged;
                let back =
                    Change::PracticeMerged { from: from.bowler.clone(), to: to.bowler.clone() };
                let now = cabinet.profile(&to.bowler);
                cabinet.put_profile(if now == together {
                    to
                } else {
                    now.together_with(to, Some(&together))
                });
                let since = cabinet.profile(&from.bowler);
                cabinet.put_profile(from.plus(since));
                Some(back)
            }
        }
    }

    /// Each name whose practice has gone to another since this was last asked, in order.
    pub fn take_renames(&mut self) -> Vec<(Name, Name)> {
        std::mem::take(&mut self.renames)
    }

    /// Whether the last step gave practice to a bowler, and changed no game.
    pub fn has_just_moved_practice(&self) -> bool {
        let changes = self.history.done.last().map_or(&[][..], |step| &step.changes);
        changes.iter().any(|change| matches!(change, Change::PracticeParted(_)))
            && !changes.iter().any(|change| matches!(change, Change::Series(..)))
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
        let news = self.cabinet.take_news();
        if changed.is_empty() && news.records.is_empty() && news.seasons.is_empty() {
            return;
        }
        let touches = |step: &Step| {
            step.changes.iter().any(|change| match change {
                Change::Series(key, ..) | Change::Arrival(key) | Change::Departure(key) => {
                    changed.contains(key)
                }
                Change::Record(record) => news.records.iter().any(|name| name.is(&record.name)),
                Change::Season(season, _) => news.seasons.iter().any(|name| name.is(season)),
                _ => false,
            })
        };
        for steps in [&mut self.history.done, &mut self.history.undone] {
            steps.drain(..steps.iter().rposition(touches).map_or(0, |last| last + 1));
        }
    }
}

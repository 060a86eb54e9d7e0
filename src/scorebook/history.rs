//! Undo and redo: of this run's steps, and of the larger changes that the folder keeps.

use super::{Live, Refused, Scorebook, transaction::Direction};
use crate::{
    series::Seat,
    store::{Diff, Entry, EntryId},
};

pub(super) struct Step {
    words: String,
    /// What it changed or, once it has been undone, what undoing it changed.
    diff: Diff,
    /// What was live before that, and after.
    live: [Live; 2],
    /// The row that it entered a score on.
    pub scored: Option<Seat>,
    /// Its entry in the folder's history, if it is a step that has one while it is done.
    pub kept: Option<EntryId>,
}

/// A step that has been undone or redone.
pub struct Taken {
    pub words: String,
    /// The row that has its throw to enter again.
    pub returns_to: Option<Seat>,
}

impl Scorebook {
    pub(super) fn record(&mut self, words: String, diff: Diff, before: Live) -> &mut Step {
        self.undone.clear();
        self.done.push_mut(Step {
            words,
            diff,
            live: [before, self.live],
            scored: None,
            kept: None,
        })
    }

    /// Adds a change to the folder's history. One that is too large to be saved is taken back.
    pub(super) fn keep(&mut self, words: &str, diff: &Diff) -> Result<Option<EntryId>, Refused> {
        let entry = Entry { words: words.into(), made: self.clock.now, diff: diff.clone() };
        let kept = self.library.history.push(&entry).inspect_err(|_| {
            let _ = self.library.revert(diff);
            self.library.take_diff();
        });
        Ok(Some(kept?))
    }

    /// Takes back this run's last step.
    pub fn undo(&mut self) -> Result<Taken, Refused> {
        self.take_step(Direction::Undo)
    }

    pub fn redo(&mut self) -> Result<Taken, Refused> {
        self.take_step(Direction::Redo)
    }

    /// Takes back the last change that the folder has kept, whichever run made it.
    pub fn take_back(&mut self) -> Result<Taken, Refused> {
        let latest = self.library.history.latest()?;
        let (id, Entry { words, diff, .. }) = latest.ok_or(Refused::NoStep(Direction::Undo))?;
        self.done.push(Step { words, diff, live: [self.live; 2], scored: None, kept: Some(id) });
        self.undo().inspect_err(|_| drop(self.done.pop()))
    }

    fn steps(&mut self, direction: Direction) -> &mut Vec<Step> {
        if direction == Direction::Undo { &mut self.done } else { &mut self.undone }
    }

    fn take_step(&mut self, direction: Direction) -> Result<Taken, Refused> {
        let mut step = self.steps(direction).pop().ok_or(Refused::NoStep(direction))?;
        if let Err(refusal) = self.reverse(&mut step, direction) {
            self.steps(direction).push(step);
            return Err(refusal);
        }
        let (did, returns_to, others) = match direction {
            Direction::Undo => ("Undid", step.scored, &mut self.undone),
            Direction::Redo => ("Redid", None, &mut self.done),
        };
        Ok(Taken { words: format!("{did}: {}", others.push_mut(step).words), returns_to })
    }

    /// Commits the opposite of a step, and turns the step round.
    fn reverse(&mut self, step: &mut Step, direction: Direction) -> Result<(), Refused> {
        let lock = self.begin(step.kept.is_none().then_some(&step.diff.series_ids()))?;
        if let Err(file) = self.library.revert(&step.diff) {
            self.library.roll_back();
            return Err(Refused::LaterWork { direction, words: step.words.clone(), file });
        }
        self.library.take_diff();
        let diff = step.diff.reversed();
        match (step.kept, direction) {
            (Some(id), Direction::Undo) => self.library.history.remove(id),
            (Some(_), Direction::Redo) => step.kept = self.keep(&step.words, &diff)?,
            (None, _) => {}
        }
        step.diff = diff;
        self.return_to(step.live[0]);
        step.live.reverse();
        self.write(lock);
        Ok(())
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
        self.done.last().map(|step| step.words.as_str())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether the last step gave practice to a bowler, and changed no game.
    pub fn has_just_moved_practice(&self) -> bool {
        self.done.last().is_some_and(|step| step.diff.only_moves_practice())
    }
}

//! Undo and redo.
//!
//! Every change is a step, with a diff. The folder's history has the steps that are larger than
//! scoring, and any step that takes a score away, which an undo of a throw does. So a throw itself
//! costs one write, and nothing that was ever saved is lost. This run also keeps its own steps in
//! order, so that one key undoes them without asking.

use super::{
    Scorebook,
    reach::Reach,
    refused::{Obstacle, Refused},
    run_step::RunStep,
    session::Live,
    transaction::TransactionKind,
};
use crate::{
    series::{Seat, SeriesId},
    store::{Diff, Direction, Renaming, Shelf, Step, StepId, StepKind, Timeline},
};

/// What an undo or a redo did.
pub struct TakenStep {
    pub message: String,
    /// The row that has its throw to enter again.
    pub returns_to: Option<Seat>,
}

impl Scorebook {
    /// Adds a step whose change has just been made. One that is too large to save is taken back.
    pub(super) fn add_step(
        &mut self,
        mut step: RunStep,
        kind: TransactionKind,
        renamings: &[Renaming],
    ) -> Result<(), Refused> {
        let is_large = kind == TransactionKind::Library;
        if is_large || step.diff.takes_away_a_score() {
            let kind = if is_large { StepKind::Library } else { StepKind::Scoring };
            let new = Step { renamings: renamings.to_vec(), ..self.history_step_for(&step, kind) };
            if let Err(error) = self.library.history.add_step(&new, &step.diff) {
                let _ = self.library.apply(&step.diff.reversed());
                self.library.take_diff();
                return Err(error.into());
            }
            step.in_history = Some(new);
        }
        self.push_step(step);
        Ok(())
    }

    /// Adds a step to this run's own.
    pub(super) fn push_step(&mut self, step: RunStep) {
        self.undone.clear();
        self.done.push(step);
    }

    fn history_step_for(&self, step: &RunStep, kind: StepKind) -> Step {
        Step {
            id: self.library.history.next_id(self.clock.now),
            description: step.description.clone(),
            made: self.clock.now,
            kind,
            renamings: Vec::new(),
            is_undone: false,
        }
    }

    /// This run's steps that can be taken in `direction`, with the next one last.
    fn run_steps(&mut self, direction: Direction) -> &mut Vec<RunStep> {
        match direction {
            Direction::Undo => &mut self.done,
            Direction::Redo => &mut self.undone,
        }
    }

    /// Undoes the last step of this run, or redoes the last that it undid.
    pub fn take_run_step(&mut self, direction: Direction) -> Result<TakenStep, Refused> {
        let next = self.run_steps(direction).last().ok_or(Refused::NoStep(direction))?;
        let reach = match next.kind() {
            StepKind::Scoring => Reach::Series(next.diff.series.ids()),
            StepKind::Library => Reach::Everything,
        };
        let lock = self.lock_and_reread(&reach)?;
        let mut step = self.run_steps(direction).pop().ok_or(Refused::NoStep(direction))?;
        if let Err(refusal) = self.apply_step(&mut step, direction) {
            // If another pindeck has taken it already, the steps before it are next.
            if let Some(id) = step.id() {
                let timeline = self.library.history.timeline();
                if let Some(current) = timeline.step(id) {
                    check_direction(current, direction)?;
                }
            }
            self.run_steps(direction).push(step);
            return Err(refusal);
        }
        self.write(lock);
        Ok(self.push_taken_step(step, direction))
    }

    /// Undoes or redoes one step of the folder's history: the one with this id or, without one,
    /// the first that [`offered_steps`](Self::offered_steps) has for that direction.
    pub fn take_folder_step(
        &mut self,
        id: Option<StepId>,
        direction: Direction,
    ) -> Result<TakenStep, Refused> {
        let lock = self.lock_and_reread(&Reach::Everything)?;
        let timeline = self.library.history.timeline();
        let chosen = match id {
            Some(id) => timeline.step(id).cloned().ok_or(Refused::StepGone)?,
            None => self.next_folder_step(&timeline, direction)?,
        };
        check_direction(&chosen, direction)?;
        let diff = self.library.history.diff(chosen.id)?;
        let mut step = RunStep::new(&chosen.description, diff, self.live, self.live);
        let (id, kind) = (chosen.id, chosen.kind);
        step.in_history = Some(chosen);

        match self.apply_step(&mut step, direction) {
            Ok(()) => {
                self.run_steps(direction).retain(|other| other.id() != Some(id));
                self.write(lock);
                Ok(self.push_taken_step(step, direction))
            }
            Err(Refused::Unsafe { .. }) if kind == StepKind::Scoring => {
                self.keep_copy_in_bin(&step.diff_to(direction), id);
                self.write(lock);
                let message = "That series has been changed since, so the version that you asked for \
                               is in the bin, as a copy";
                Ok(TakenStep { message: message.into(), returns_to: None })
            }
            Err(refusal) => Err(refusal),
        }
    }

    fn next_folder_step(
        &mut self,
        timeline: &Timeline,
        direction: Direction,
    ) -> Result<Step, Refused> {
        let next =
            self.offered_steps(timeline).into_iter().find(|step| step.direction() == direction);
        if let Some(problem) = timeline.problem_after(next.as_ref()) {
            return Err(problem.clone().into());
        }
        next.ok_or(Refused::NoStep(direction))
    }

    /// The steps that are offered to undo or redo, the latest first: all that are larger than
    /// scoring, and the scoring that was undone last, unless it has been bowled over since.
    pub fn offered_steps(&mut self, timeline: &Timeline) -> Vec<Step> {
        let mut scoring = timeline.steps.iter().filter(|step| step.kind == StepKind::Scoring);
        let mut redoable = scoring.find(|step| step.is_undone).map(|step| step.id);
        redoable.take_if(|id| !self.can_apply_step(*id));
        let is_offered = |step: &&Step| step.kind == StepKind::Library || Some(step.id) == redoable;
        timeline.steps.iter().filter(is_offered).cloned().collect()
    }

    fn can_apply_step(&mut self, id: StepId) -> bool {
        let Ok(diff) = self.library.history.diff(id) else { return false };
        let fits = self.library.apply(&diff).is_ok();
        self.library.roll_back();
        fits
    }

    /// Undoes or redoes a step in memory, and notes that in the folder's history.
    fn apply_step(&mut self, step: &mut RunStep, direction: Direction) -> Result<(), Refused> {
        let diff = step.diff_to(direction);
        let applied = match &step.in_history {
            Some(kept) if kept.kind == StepKind::Library => {
                self.apply_unless_relied_on(&diff, &kept.renamings, direction)
            }
            _ => self.library.apply(&diff).map_err(Obstacle::from),
        };
        if let Err(obstacle) = applied {
            self.library.roll_back();
            return Err(Refused::Unsafe {
                direction,
                description: step.description.clone(),
                obstacle,
            });
        }
        if let Err(error) = self.record_in_history(step, direction) {
            self.library.roll_back();
            return Err(error.into());
        }
        self.library.take_diff();
        self.return_to(match direction {
            Direction::Undo => step.live_before,
            Direction::Redo => step.live_after,
        });
        Ok(())
    }

    /// Notes an undo or a redo in the folder's history, adding the step if it is not there yet.
    fn record_in_history(
        &mut self,
        step: &mut RunStep,
        direction: Direction,
    ) -> std::io::Result<()> {
        if let Some(id) = step.id() {
            return self.library.history.add_turn(id, direction, self.clock.now);
        }
        if !step.diff.is_empty() {
            let new = Step { is_undone: true, ..self.history_step_for(step, StepKind::Scoring) };
            self.library.history.add_step(&new, &step.diff)?;
            step.in_history = Some(new);
        }
        Ok(())
    }

    /// Puts a step that has just been taken among those that can be taken the other way.
    fn push_taken_step(&mut self, step: RunStep, direction: Direction) -> TakenStep {
        let description = &step.description;
        match direction {
            Direction::Undo => {
                let taken = TakenStep {
                    message: format!("Undid: {description}"),
                    returns_to: step.scored_seat,
                };
                self.undone.push(step);
                taken
            }
            Direction::Redo => {
                let taken =
                    TakenStep { message: format!("Redid: {description}"), returns_to: None };
                self.done.push(step);
                taken
            }
        }
    }

    /// Keeps both versions of a series that a step of scoring no longer fits.
    fn keep_copy_in_bin(&mut self, diff: &Diff, step: StepId) {
        for swap in diff.series.items.iter().filter(|swap| swap.after.shelf != Shelf::Absent) {
            let series = &swap.after.value;
            let copy = series.copy_with_id(SeriesId::derived([series.id().as_str(), &step.code()]));
            if self.library.is_draft(copy.id()) {
                self.library.series.put_in_bin(copy);
            }
        }
        self.library.take_diff();
    }

    /// Makes a series the live one again, after an undo or a redo.
    fn return_to(&mut self, live: Live) {
        let is_the_same_series = self.live.series == live.series;
        self.live = live;
        let should_resume = if is_the_same_series {
            self.last_scored.is_some()
        } else {
            self.series().date() == Some(self.clock.today())
        };
        self.last_scored = if should_resume { Some(self.clock.now) } else { None };
        self.last_active = self.clock.now;
        self.keep_live_in_view();
    }

    /// The description of this run's last step, if it has one to undo.
    pub fn last_step(&self) -> Option<&str> {
        self.done.last().map(|step| step.description.as_str())
    }

    /// Whether this run has a step of its own to take in `direction`.
    pub fn has_run_step(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.done.is_empty(),
            Direction::Redo => !self.undone.is_empty(),
        }
    }

    /// Whether the last step gave practice to a bowler, and changed no game.
    pub fn has_just_moved_practice(&self) -> bool {
        self.done.last().is_some_and(|step| step.diff.only_moves_practice())
    }
}

fn check_direction(step: &Step, direction: Direction) -> Result<(), Refused> {
    if step.direction() == direction {
        Ok(())
    } else {
        Err(Refused::AlreadyTaken { direction, description: step.description.clone() })
    }
}

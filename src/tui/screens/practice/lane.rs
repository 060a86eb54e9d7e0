//! Spare shooting at the lane: which leave is selected, and the attempts of this visit.

use super::saving::save_practice;
use crate::{
    practice::{LaneAttempt, PracticeEdit, Profile},
    rules::Pins,
    stats::LeaveRow,
    text::Name,
    tui::{context::Context, motion::Motion},
};

/// One visit to the lane.
pub struct Shooting {
    /// The leave that the bowler came here for, from a drill or from Explore.
    requested: Option<Pins>,
    /// This is a leave rather than a row, so that it stays put if the list changes.
    selected: Option<Pins>,
    /// The leave of each attempt of this visit, to undo them in order.
    recorded: Vec<Pins>,
    /// The attempts that can be redone, the latest to be undone last.
    undone: Vec<(Pins, LaneAttempt)>,
}

/// The leaves on offer, of which there is always at least one.
pub struct LeaveList {
    pub leaves: Vec<Pins>,
    /// The row of the leave that attempts are counted for.
    pub selected_row: usize,
}

impl LeaveList {
    pub fn selected_leave(&self) -> Option<Pins> {
        self.leaves.get(self.selected_row).copied()
    }
}

impl Shooting {
    /// Starts a visit, with the requested leave selected.
    pub fn new(requested: Option<Pins>) -> Shooting {
        Shooting { requested, selected: requested, recorded: Vec::new(), undone: Vec::new() }
    }

    /// The bowler's own list, after the requested leave if the list lacks that.
    pub fn list(&self, profile: &Profile, game_leaves: &[LeaveRow]) -> LeaveList {
        let mut leaves = profile.leaves_to_shoot(game_leaves);
        if let Some(requested) = self.requested
            && !leaves.contains(&requested)
        {
            leaves.insert(0, requested);
        }
        let selected_row =
            leaves.iter().position(|&leave| Some(leave) == self.selected).unwrap_or(0);
        LeaveList { leaves, selected_row }
    }

    pub fn select_row(&mut self, row: usize, profile: &Profile, game_leaves: &[LeaveRow]) {
        self.selected = self.list(profile, game_leaves).leaves.get(row).copied();
    }

    pub fn move_selection(&mut self, motion: Motion, profile: &Profile, game_leaves: &[LeaveRow]) {
        let list = self.list(profile, game_leaves);
        let row = motion.move_clamped(list.selected_row, list.leaves.len());
        self.selected = list.leaves.get(row).copied();
    }

    /// Records an attempt at the selected leave.
    pub fn record(
        &mut self,
        attempt: LaneAttempt,
        profile: &Profile,
        game_leaves: &[LeaveRow],
        context: &mut Context,
    ) {
        self.selected = self.list(profile, game_leaves).selected_leave();
        if let Some(leave) = self.selected {
            self.undone.clear();
            self.save_attempt(&profile.bowler, leave, attempt, context);
        }
    }

    /// Takes back this visit's last attempt or, after those, today's last at the selected leave.
    pub fn undo(&mut self, profile: &Profile, game_leaves: &[LeaveRow], context: &mut Context) {
        self.selected = self.list(profile, game_leaves).selected_leave();
        let Some(leave) = self.recorded.pop().or(self.selected) else { return };
        let today = context.scorebook.clock.today();
        let Some(&attempt) = profile.lane.attempts(leave, today).last() else {
            context.inform(format_args!("There is no attempt at the {leave} today."));
            return;
        };
        save_practice(&profile.bowler, [PracticeEdit::TakeBack(leave)], context);
        self.selected = Some(leave);
        self.undone.push((leave, attempt));
        context.inform(format_args!("Took back the last attempt at the {leave}."));
    }

    /// Records again the attempt that was last taken back.
    pub fn redo(&mut self, bowler: &Name, context: &mut Context) {
        match self.undone.pop() {
            Some((leave, attempt)) => self.save_attempt(bowler, leave, attempt, context),
            None => context.inform("Nothing to redo"),
        }
    }

    fn save_attempt(
        &mut self,
        bowler: &Name,
        leave: Pins,
        attempt: LaneAttempt,
        context: &mut Context,
    ) {
        save_practice(bowler, [PracticeEdit::Shoot { leave, attempt }], context);
        self.selected = Some(leave);
        self.recorded.push(leave);
    }
}

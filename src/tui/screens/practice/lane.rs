//! Spare shooting at the lane: which leave is selected, and the attempts of this visit.

use super::saving::save_practice;
use crate::{
    practice::{LaneAttempt, LaneLeaves, PracticeEdit, Profile},
    rules::Pins,
    stats::LeaveRow,
    text::Name,
    tui::{context::Context, motion::Motion},
};

/// One visit to the lane.
pub struct Shooting {
    /// The leaves that the bowler came here for, from a drill, from Explore or from Stats.
    requested: Vec<Pins>,
    /// This is a leave rather than a row, so that it stays put if the list changes.
    selected: Option<Pins>,
    /// The leave of each attempt of this visit, to undo them in order.
    recorded: Vec<Pins>,
    /// The attempts that can be redone, the latest to be undone last.
    undone: Vec<(Pins, LaneAttempt)>,
}

/// The leaves on offer, of which there is always at least one.
pub struct LeaveList {
    pub title: &'static str,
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
    /// Starts a visit, with the first of the requested leaves selected.
    pub fn new(requested: impl IntoIterator<Item = Pins>) -> Shooting {
        let requested = Vec::from_iter(requested);
        let selected = requested.first().copied();
        Shooting { requested, selected, recorded: Vec::new(), undone: Vec::new() }
    }

    /// The bowler's own list, after any requested leaves that it lacks.
    pub fn list(&self, profile: &Profile, game_leaves: &[LeaveRow]) -> LeaveList {
        let offered = LaneLeaves::new(&profile.settings.lane_leaves, game_leaves, profile.hand);
        let mut leaves = self.requested.clone();
        leaves.retain(|leave| !offered.leaves.contains(leave));
        let title = if leaves.is_empty() { offered.title } else { "Leaves to shoot" };
        leaves.extend(offered.leaves);
        let selected_row =
            leaves.iter().position(|&leave| Some(leave) == self.selected).unwrap_or(0);
        LeaveList { title, leaves, selected_row }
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

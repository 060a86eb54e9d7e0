//! What a coach has chosen on the Lineup page: who is there, and how many are to bowl.

use std::collections::BTreeSet;

use crate::coach::{Candidate, Lineup, TEAM_SIZES, USUAL_TEAM_SIZE};

/// Everybody is there until they are marked as away.
#[derive(Clone, PartialEq)]
pub struct Attendance {
    /// The keys of their names.
    away: BTreeSet<String>,
    team_size: usize,
}

impl Default for Attendance {
    fn default() -> Attendance {
        Attendance { away: BTreeSet::new(), team_size: USUAL_TEAM_SIZE }
    }
}

impl Attendance {
    pub fn is_present(&self, bowler: &Candidate) -> bool {
        !self.away.contains(&bowler.name.key())
    }

    pub fn toggle(&mut self, bowler: &Candidate) {
        if self.is_present(bowler) {
            self.away.insert(bowler.name.key());
        } else {
            self.away.remove(&bowler.name.key());
        }
    }

    /// Marks everybody as there or, if they all are, as away.
    pub fn toggle_everybody(&mut self, bowlers: &[Candidate]) {
        if self.away.is_empty() {
            self.away = bowlers.iter().map(|bowler| bowler.name.key()).collect();
        } else {
            self.away.clear();
        }
    }

    /// Makes the team one smaller. After the smallest size comes the largest.
    pub fn cycle_team_size(&mut self) {
        if self.team_size > *TEAM_SIZES.start() {
            self.team_size -= 1;
        } else {
            self.team_size = *TEAM_SIZES.end();
        }
    }

    /// Picks a lineup from those of `bowlers` who are there.
    pub fn pick_lineup(&self, bowlers: &[Candidate]) -> Option<Lineup> {
        let present: Vec<_> =
            bowlers.iter().filter(|bowler| self.is_present(bowler)).cloned().collect();
        Lineup::of(&present, self.team_size)
    }
}

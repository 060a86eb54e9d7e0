//! From one season to the next.

use super::{Member, Reports, Roster, Schedule, Season, Standings};
use crate::{
    series::{Score, SeasonId, Start},
    text::Name,
};

impl Reports<'_> {
    pub fn final_standings(&self) -> Standings {
        let scheduled = self.ledger.season.schedule.0.last().map(|last| last.week);
        self.standings(self.matches.last().map(|last| last.week).max(scheduled).unwrap_or_default())
    }

    /// The same rules and rosters, with each bowler entering at their final average. One who did
    /// not bowl keeps the average that they came with.
    pub fn next_season(&self, id: SeasonId, name: Name) -> Season {
        let (old, finals) = (self.ledger.season, self.final_standings());
        let entering = |member: &Member| {
            let line = finals.bowlers.iter().find(|line| line.name.is(&member.name));
            let average = line.and_then(|line| line.tally.average().or(line.average));
            Member { start: average.map(Score::clamped).map(Start::Entering), ..member.clone() }
        };
        let (staying, gone): (Vec<_>, Vec<_>) =
            old.teams.iter().partition(|team| team.withdrawn.is_none());
        let teams = staying.into_iter().map(|team| Roster {
            bowlers: team.bowlers.iter().map(entering).collect(),
            carried: Default::default(),
            former: Vec::new(),
            ..team.clone()
        });
        let others = old.substitutes.iter().chain(gone.into_iter().flat_map(|team| &team.bowlers));
        Season {
            id,
            name,
            teams: teams.collect(),
            substitutes: others.map(entering).collect(),
            schedule: Schedule::default(),
            ..old.clone()
        }
    }
}

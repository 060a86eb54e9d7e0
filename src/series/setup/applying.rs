//! Changing a series to agree with a set-up that has been filled in.

use std::collections::HashSet;

use crate::{
    series::{EditError, GameNumber, Series, SetUp, TeamId, TeamSetUp},
    text::Name,
};

impl Series {
    pub(in crate::series) fn apply_set_up(&mut self, set_up: SetUp) -> Result<(), EditError> {
        let before = self.set_up();
        // A series saved with two of one name can still be edited.
        if let Some(name) = set_up.shared_name()
            && before.shared_name() != Some(name)
        {
            return Err(EditError::SameName(name.clone()));
        }

        self.set_date(set_up.date);
        self.set_details(set_up.details);
        self.set_league(set_up.league);
        self.change_teams(&before.teams, &set_up.teams)?;
        for entrant in set_up.teams.iter().flat_map(TeamSetUp::entrants) {
            self.set_book(&entrant.name, entrant.book);
        }
        self.forget_unused_books();
        Ok(())
    }

    /// Adds, changes and removes teams, to turn the lineups `before` into those that are wanted.
    fn change_teams(
        &mut self,
        before: &[TeamSetUp],
        wanted_teams: &[TeamSetUp],
    ) -> Result<(), EditError> {
        let mut teams_to_remove = Vec::new();
        for (team, wanted) in TeamId::first(wanted_teams.len()).zip(wanted_teams) {
            let Some(current) = before.get(team.index()) else {
                self.teams_mut().extend(wanted.to_team(team));
                continue;
            };
            if self.is_past_its_start(team) {
                self.retype_team(team, current, wanted)?;
                continue;
            }
            if current == wanted {
                continue;
            }
            match wanted.to_team(team) {
                Some(mut rebuilt) => {
                    if current.name == wanted.name {
                        rebuilt.roster = self.team(team).roster;
                    }
                    *self.team_mut(team) = rebuilt;
                }
                None => teams_to_remove.push(team),
            }
        }

        if !self.has_begun() {
            let left_out = TeamId::first(before.len()).skip(wanted_teams.len());
            teams_to_remove.extend(left_out);
        }
        // The last goes first, since removing a team renumbers those after it.
        for team in teams_to_remove.into_iter().rev() {
            self.teams_mut().remove(team.index());
        }
        if self.teams().is_empty() {
            return Err(EditError::LastBowler);
        }
        Ok(())
    }

    /// Whether a team has a score or a second game, so that it cannot just be built again.
    fn is_past_its_start(&self, team: TeamId) -> bool {
        let team = self.team(team);
        team.game_count() > 1 || team.has_begun(GameNumber::FIRST)
    }

    /// Drops the books of the names that neither a row nor a bowler has any longer.
    fn forget_unused_books(&mut self) {
        let row_names = self.starters().map(|seat| &self.slot(seat).name);
        let keys_in_use: HashSet<String> = row_names.chain(self.bowlers()).map(Name::key).collect();
        self.retain_books(|name| keys_in_use.contains(&name.key()));
    }
}

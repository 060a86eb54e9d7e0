//! A bye: the kind of match in which one team has a score to beat, and no opponents.
//!
//! The empty side is kept as a team in which nobody bowls, so that a bye has lanes, points and a
//! ruling as any match does. Its rows are never shown, typed or exported.

use crate::{
    series::{Away, Entry, Play, Series, Slot, Team, TeamId, is_vacancy},
    text::Name,
};

/// Whether a team's name says that there is no team.
pub fn is_a_bye(team: &Name) -> bool {
    team.key() == "bye" || is_vacancy(team)
}

impl Team {
    /// Makes the empty side of a bye, for a team that has started so many games.
    pub fn bye(game_count: usize) -> Team {
        let games = vec![Entry::from(Play::Away(Away::Vacant)); game_count.max(1)];
        Team::new(Some(Name::bye()), vec![Slot { name: Name::vacancy(), games }])
    }

    fn is_nobody(&self) -> bool {
        self.slots().flat_map(|slot| &slot.games).all(Entry::is_away)
            && self.name.as_ref().is_some_and(is_a_bye)
    }
}

impl Series {
    /// Returns the side that is empty, if the match is a bye.
    pub fn bye(&self) -> Option<TeamId> {
        if !self.is_match() {
            return None;
        }
        self.team_ids().rfind(|&team| self.team(team).is_nobody())
    }

    /// Returns the teams that have rows to show. That is all but the empty side of a bye.
    pub fn bowling_teams(&self) -> impl Iterator<Item = TeamId> + Clone + use<> {
        let bye = self.bye();
        self.team_ids().filter(move |&team| Some(team) != bye)
    }

    /// Makes a bye of a series that has one team. Any other stays as it is.
    pub fn with_bye(self) -> Series {
        let [team] = self.teams() else { return self };
        let teams = vec![team.clone(), Team::bye(team.game_count())];
        self.with_teams(teams)
    }
}

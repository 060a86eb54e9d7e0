//! What a series and its teams are called in headings and messages.

use crate::{
    series::{Lanes, Series, TeamId},
    text::{Name, join},
};

impl Series {
    /// Returns the team's name or, if it has none, one such as `Team 2`.
    pub fn team_name(&self, team: TeamId) -> Name {
        match &self.team(team).name {
            Some(name) => name.clone(),
            None => Name::numbered("Team", team.index()),
        }
    }

    /// Returns the date, or `no date`.
    pub fn date_label(&self) -> String {
        match self.date() {
            Some(date) => date.to_string(),
            None => "no date".into(),
        }
    }

    /// Names the teams, as in `Pin Pals v Gutter Gang`.
    pub fn teams_label(&self) -> String {
        join(self.team_ids().map(|team| self.team_name(team)), " v ")
    }

    /// Lists the date, event, week, centre, lanes and pattern, as far as they are known.
    pub fn heading(&self) -> String {
        let details = self.details();
        let mut parts = vec![self.date_label()];
        parts.extend(details.event.as_ref().map(Name::to_string));
        parts.extend(self.fixture().map(|fixture| format!("week {}", fixture.week)));
        parts.extend(details.centre.as_ref().map(Name::to_string));
        parts.extend(details.lanes.map(Lanes::label));
        parts.extend(details.pattern.as_ref().map(Name::to_string));
        if details.uncounted {
            parts.push("does not count".into());
        }
        parts.join(" · ")
    }
}

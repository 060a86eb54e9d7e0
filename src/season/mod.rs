//! A league's season: its rules and rosters, and the standings that follow from its matches.
//!
//! A [`Season`] holds no scores. A match is an ordinary series that names its season and week, and
//! keeps the rules and averages that it was bowled with. A [`Ledger`] puts the two together.

mod averages;
mod awards;
mod check;
mod corrections;
mod edit;
mod ending;
mod gather;
mod highs;
mod ledger;
mod membership;
mod night;
mod now;
mod places;
mod programme;
mod report;
mod roster;
mod round_robin;
mod rules;
mod schedule;
mod standings;
mod week_plan;
mod year_end;

pub use awards::Honour;
pub use check::SeasonError;
pub use corrections::{Correction, Rescoring};
pub use edit::SeasonEdit;
pub use ending::{Ending, RollOff};
pub use highs::{HighList, HighScore};
pub use ledger::{Amendment, Ledger, is_same_match};
pub use night::{Pairing, edits_to_forfeit, edits_to_take_in};
pub use now::SeasonNow;
pub use places::OverfullTeam;
pub use report::{BowlerNight, MatchReport, MatchState, Reports, ScoreToBeat, TeamReport};
pub use roster::{Leaver, Member, Roster, TeamRecord, is_placeholder_name};
pub use round_robin::SeasonCalendar;
pub use rules::{GroupHandicap, SeasonRules};
pub use schedule::{Meeting, Schedule, ScheduleError, ScheduledWeek};
pub use standings::{BowlerLine, Standings, TeamLine};
pub use week_plan::{MatchListing, WeekPlan};

pub use crate::series::is_a_bye;
use crate::{
    series::{Basis, Edit, Fixture, RosterId, SeasonId, Series, Team, Week, is_vacancy},
    text::{Name, Note},
};

/// One year of a league: its rules, its teams and its schedule.
#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub id: SeasonId,
    pub name: Name,
    pub rules: SeasonRules,
    pub teams: Vec<Roster>,
    /// The bowlers who are on no roster, and have an entering average or have bowled.
    pub substitutes: Vec<Member>,
    /// The groups that have a percentage and basis of their own.
    pub group_handicaps: Vec<GroupHandicap>,
    pub schedule: Schedule,
    /// What the secretary has to say on the latest sheet.
    pub announcement: Option<Note>,
}

impl Season {
    /// Makes a season that has no teams and no schedule yet.
    pub fn new(id: SeasonId, name: Name, rules: SeasonRules) -> Season {
        Season {
            id,
            name,
            rules,
            teams: Vec::new(),
            substitutes: Vec::new(),
            group_handicaps: Vec::new(),
            schedule: Schedule::default(),
            announcement: None,
        }
    }

    /// Returns what a series keeps to say that it is this season's match of `week`.
    pub fn fixture(&self, week: Week) -> Fixture {
        Fixture { season: self.id, label: self.name.clone(), week }
    }

    /// Adds a team without bowlers, under an id that no other team has.
    fn add_team(&mut self, name: Name) -> &Roster {
        let id = RosterId::first_free_for(&name, |id| self.roster(id).is_some());
        self.teams.push_mut(Roster::new(id, name))
    }

    /// Finds the roster of a match's team by its id or, failing that, by a name that it has or had.
    pub fn roster_of(&self, team: &Team) -> Option<&Roster> {
        let name = team.name.as_ref()?;
        team.roster
            .and_then(|id| self.roster(id))
            .or_else(|| self.team(name))
            .or_else(|| self.teams.iter().rfind(|roster| roster.was_called(name)))
    }

    /// Returns what a match's team is called now.
    pub fn current_name_of<'a>(&'a self, team: &'a Team) -> Option<&'a Name> {
        match self.roster_of(team) {
            Some(roster) => Some(&roster.name),
            None => team.name.as_ref(),
        }
    }

    /// Whether a match's two teams have the same roster, as they would if they were merged.
    pub fn has_one_roster_for_both_teams(&self, series: &Series) -> bool {
        let [first, second] = series.teams() else { return false };
        let first_roster = self.roster_of(first);
        first_roster.is_some() && first_roster == self.roster_of(second)
    }

    /// Returns the edits that make a series this season's match of `week`, under today's names.
    pub fn edits_to_claim(&self, series: &Series, week: Week) -> Vec<Edit> {
        let mut edits = Vec::new();
        for team in series.team_ids() {
            if let Some(roster) = self.roster_of(series.team(team)) {
                edits.push(Edit::Identify { team, roster: roster.id, name: roster.name.clone() });
            }
        }
        edits.push(Edit::SetFixture(Some(self.fixture(week))));
        edits
    }

    /// Finds a team by the name that it has now.
    pub fn team(&self, name: &Name) -> Option<&Roster> {
        self.teams.iter().find(|team| team.name.is_same_as(name))
    }

    /// Finds a team by its id.
    pub fn roster(&self, id: RosterId) -> Option<&Roster> {
        self.teams.iter().find(|team| team.id == id)
    }

    /// Returns a team's number. Teams are numbered from 1 in the order that they were added, but a
    /// team with a name such as `Team 3` has the number in its name.
    pub fn team_number(&self, team: &Name) -> Option<usize> {
        let index = self.teams.iter().position(|roster| roster.name.is_same_as(team))?;
        let in_name = team.key().strip_prefix("team ").and_then(|number| number.parse().ok());
        Some(in_name.unwrap_or(index + 1))
    }

    /// Finds a team from what the user typed, which is its name or its number.
    pub fn team_by_name_or_number(&self, text: &Name) -> Option<&Roster> {
        if let Some(team) = self.team(text) {
            return Some(team);
        }
        let number: usize = text.as_str().parse().ok()?;
        let index = number.checked_sub(1)?;
        let numbered_name = format!("team {number}");
        self.teams.iter().find(|team| team.name.key() == numbered_name).or(self.teams.get(index))
    }

    /// Finds a bowler on a roster or among the substitutes.
    pub fn member(&self, bowler: &Name) -> Option<&Member> {
        self.members().find(|member| member.name.is_same_as(bowler))
    }

    /// Returns the percentage and basis of a member's group, if the group has a handicap of its own.
    pub fn group_basis_of(&self, member: &Member) -> Option<Basis> {
        let group = member.group.as_ref()?;
        let handicap =
            self.group_handicaps.iter().find(|handicap| handicap.group.is_same_as(group))?;
        Some(handicap.basis)
    }

    /// Finds the team that a bowler is on. A substitute is on none.
    pub fn team_of(&self, bowler: &Name) -> Option<&Roster> {
        self.teams
            .iter()
            .find(|team| team.bowlers.iter().any(|member| member.name.is_same_as(bowler)))
    }

    /// Returns each roster's bowlers and then the substitutes, without vacancies.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        let on_rosters = self.teams.iter().flat_map(|team| &team.bowlers);
        on_rosters.chain(&self.substitutes).filter(|member| !is_vacancy(&member.name))
    }

    /// Returns each roster's bowlers and then the substitutes. This includes vacancies.
    pub fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.member_lists_mut().flatten()
    }

    /// Returns each roster's list of bowlers, and then the list of substitutes.
    fn member_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Member>> {
        self.teams.iter_mut().map(|team| &mut team.bowlers).chain([&mut self.substitutes])
    }

    /// Whether two bowlers are on the rosters of different teams.
    pub fn are_on_different_teams(&self, first: &Name, second: &Name) -> bool {
        match (self.team_of(first), self.team_of(second)) {
            (Some(first_team), Some(second_team)) => first_team.name != second_team.name,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests;

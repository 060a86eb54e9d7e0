//! What must hold in every season, and the errors for when it does not.

use std::collections::HashSet;

use super::{Schedule, ScheduleError, ScheduledWeek, Season};
use crate::text::Name;

/// Why a season cannot be changed as asked, or cannot be read from its file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SeasonError {
    #[error("the season has no team {0}")]
    NoSuchTeam(Name),
    #[error("there are two teams called {0}")]
    TeamTwice(Name),
    #[error("{0} has the id of another team")]
    IdTwice(Name),
    #[error("{0} is in the season twice: tell two people apart with an initial")]
    BowlerTwice(Name),
    #[error("the season has no bowler {0}")]
    NoSuchBowler(Name),
    #[error(transparent)]
    Schedule(#[from] ScheduleError),
}

impl Season {
    /// Checks that no team or bowler is in the season twice, and that its schedule can be bowled.
    pub fn check(&self) -> Result<(), SeasonError> {
        let mut team_names = HashSet::new();
        for team in &self.teams {
            if !team_names.insert(team.name.key()) {
                return Err(SeasonError::TeamTwice(team.name.clone()));
            }
        }
        let mut team_ids = HashSet::new();
        for team in &self.teams {
            if !team_ids.insert(team.id) {
                return Err(SeasonError::IdTwice(team.name.clone()));
            }
        }
        let mut bowler_names = HashSet::new();
        for member in self.members() {
            if !bowler_names.insert(member.name.key()) {
                return Err(SeasonError::BowlerTwice(member.name.clone()));
            }
        }
        Ok(self.schedule.check(self)?)
    }
}

impl Schedule {
    /// Checks that the weeks and their dates are in order, and that each week can be bowled.
    pub fn check(&self, season: &Season) -> Result<(), ScheduleError> {
        for [earlier, later] in self.weeks().array_windows() {
            let date_goes_back = match (earlier.date, later.date) {
                (Some(earlier_date), Some(later_date)) => later_date < earlier_date,
                _ => false,
            };
            if later.week <= earlier.week || date_goes_back {
                return Err(ScheduleError::OutOfOrder { week: later.week, previous: earlier.week });
            }
        }
        for week in self.weeks() {
            week.check(season)?;
        }
        Ok(())
    }
}

impl ScheduledWeek {
    /// Checks that each team is the season's and bowls once, and that no lane has two matches on
    /// one day.
    pub fn check(&self, season: &Season) -> Result<(), ScheduleError> {
        let week = self.week;
        let mut teams_bowling = HashSet::new();
        let mut lanes_in_use = HashSet::new();
        for meeting in &self.meetings {
            for team_or_bye in meeting.teams {
                // A bye has no team to check.
                let Some(id) = team_or_bye else { continue };
                let roster = season.roster(id).ok_or(ScheduleError::NoSuchTeam(week))?;
                if !teams_bowling.insert(id) {
                    return Err(ScheduleError::TeamTwice { team: roster.name.clone(), week });
                }
            }
            let day = meeting.date.or(self.date);
            for lane in meeting.lanes.numbers() {
                if !lanes_in_use.insert((day, lane.get())) {
                    return Err(ScheduleError::LaneTwice { lane, week });
                }
            }
        }
        Ok(())
    }
}

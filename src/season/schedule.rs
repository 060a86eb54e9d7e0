//! Who is to bowl whom, when and where.

use std::collections::HashSet;

use jiff::civil::Date;

use super::Season;
use crate::{
    series::{Lane, Lanes, RosterId, Week},
    text::Name,
};

/// In order of week. A season need not have one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule(pub Vec<ScheduledWeek>);

#[derive(Clone, Debug, PartialEq)]
pub struct ScheduledWeek {
    pub week: Week,
    pub date: Option<Date>,
    /// Its meetings follow from the standings, until somebody changes one.
    pub is_position_round: bool,
    pub meetings: Vec<Meeting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub lanes: Lanes,
    /// The team on the odd lane first. `None` is a bye.
    pub teams: [Option<RosterId>; 2],
    /// The day that it has been moved to.
    pub date: Option<Date>,
    pub is_postponed: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScheduleError {
    #[error("{0} bowls twice in week {1}")]
    TeamTwice(Name, Week),
    #[error("lane {0} has two matches in week {1}")]
    LaneTwice(Lane, Week),
    #[error("week {0} names a team that the season does not have")]
    NoSuchTeam(Week),
    #[error("week {0} does not come after week {1}")]
    OutOfOrder(Week, Week),
    #[error("a schedule needs two teams")]
    TooFewTeams,
    #[error("it has {weeks} weeks, so week {0} cannot be a position round", weeks = .1)]
    NoSuchWeek(Week, Week),
    #[error("week 1 cannot be a position round, as there are no standings yet")]
    NoStandings,
    #[error("{0} is not one of its nights, so it cannot be skipped")]
    NotANight(Date),
    #[error("the first lane must be an odd one, with enough lanes after it")]
    FirstLane,
}

impl Meeting {
    pub fn new(lanes: Lanes, teams: [Option<RosterId>; 2]) -> Meeting {
        Meeting { lanes, teams, date: None, is_postponed: false }
    }
}

impl ScheduledWeek {
    pub fn check(&self, season: &Season) -> Result<(), ScheduleError> {
        let (mut teams, mut lanes) = (HashSet::new(), HashSet::new());
        for meeting in &self.meetings {
            for &id in meeting.teams.iter().flatten() {
                let roster = season.roster(id).ok_or(ScheduleError::NoSuchTeam(self.week))?;
                if !teams.insert(id) {
                    return Err(ScheduleError::TeamTwice(roster.name.clone(), self.week));
                }
            }
            let day = meeting.date.or(self.date);
            if let Some(lane) = meeting.lanes.each().find(|lane| !lanes.insert((day, lane.get()))) {
                return Err(ScheduleError::LaneTwice(lane, self.week));
            }
        }
        Ok(())
    }

    /// Changes one meeting. Whoever had its new teams or lanes gets its old ones.
    pub fn rearrange(&mut self, at: usize, new: Meeting) {
        let Some(old) = self.meetings.get(at).copied() else { return };
        let mut freed = old.teams.into_iter().filter(|team| !new.teams.contains(team));
        for (_, other) in self.meetings.iter_mut().enumerate().filter(|&(own, _)| own != at) {
            for team in other
                .teams
                .iter_mut()
                .filter(|team| new.teams.contains(team) && !old.teams.contains(team))
            {
                *team = freed.next().flatten();
            }
            if other.lanes == new.lanes && other.date == new.date {
                other.lanes = old.lanes;
            }
        }
        self.meetings[at] = new;
        self.meetings.retain(|meeting| meeting.teams != [None; 2]);
        self.meetings.sort_by_key(|meeting| meeting.lanes.lowest());
    }
}

impl Schedule {
    pub fn week(&self, week: Week) -> Option<&ScheduledWeek> {
        self.0.iter().find(|own| own.week == week)
    }

    pub fn put(&mut self, week: ScheduledWeek) {
        self.0.retain(|own| own.week != week.week);
        self.0.insert(self.0.partition_point(|own| own.week < week.week), week);
    }

    pub fn check(&self, season: &Season) -> Result<(), ScheduleError> {
        for [before, after] in self.0.array_windows() {
            if before.week >= after.week || after.date.is_some() && after.date < before.date {
                return Err(ScheduleError::OutOfOrder(after.week, before.week));
            }
        }
        self.0.iter().try_for_each(|week| week.check(season))
    }

    /// The pairs of lanes that it uses, in order.
    pub fn lanes(&self) -> Vec<Lanes> {
        let mut all: Vec<_> =
            self.0.iter().flat_map(|week| &week.meetings).map(|own| own.lanes).collect();
        all.sort_by_key(|lanes| lanes.lowest());
        all.dedup_by_key(|lanes| lanes.lowest());
        all
    }

    pub(super) fn replace_team(&mut self, gone: RosterId, kept: RosterId) {
        let meetings = self.0.iter_mut().flat_map(|week| &mut week.meetings);
        let teams = meetings.flat_map(|meeting| &mut meeting.teams).flatten();
        teams.filter(|team| **team == gone).for_each(|team| *team = kept);
    }
}

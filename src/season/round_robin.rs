//! Making a schedule in which every two teams meet.

use jiff::{ToSpan, civil::Date};

use super::{Ledger, Meeting, Schedule, ScheduleError, ScheduledWeek, Season, is_a_bye};
use crate::series::{Lane, Lanes, Week};

/// Found by search: no team is on one pair more than twice (three times, with six teams) or two
/// weeks running, and each starts about equally often on the odd lane.
const TABLES: &str = include_str!("../../assets/round-robins.tsv");

/// Each pair of lanes' teams, counted from 0, with the one on the odd lane first.
type Round = Vec<[usize; 2]>;

pub struct Calendar {
    pub last_week: Week,
    pub start: Date,
    pub first_lane: Lane,
    pub holidays: Vec<Date>,
    pub position_rounds: Vec<Week>,
}

fn from_the_tables(teams: usize) -> Vec<Round> {
    let pair = |text: &str| {
        let (odd, even) = text.split_once('-')?;
        Some([odd.parse::<usize>().ok()? - 1, even.parse::<usize>().ok()? - 1])
    };
    let start = format!("{teams}\t");
    let lines = TABLES.lines().filter_map(|line| line.strip_prefix(&start)?.split_once('\t'));
    lines.map(|(_, round)| round.split(' ').filter_map(pair).collect()).collect()
}

/// One team stays where it is, and the others go round it.
fn by_rotation(teams: usize) -> Vec<Round> {
    let turning = teams - 1;
    let round = |week: usize| {
        let fixed = if week.is_multiple_of(2) { [turning, week] } else { [week, turning] };
        let others =
            (1..teams / 2).map(|at| [(week + at) % turning, (week + turning - at) % turning]);
        let mut round: Round = [fixed].into_iter().chain(others).collect();
        round.rotate_left(week % (teams / 2));
        round
    };
    (0..turning).map(round).collect()
}

/// The next time round. Teams change sides, and the pairs of lanes are dealt again so that, where
/// it can be, no team stays where it has just bowled.
fn round_again(before: &[Round]) -> Option<Vec<Round>> {
    let (mut next, closing) = (before.to_vec(), before.last()?);
    next.iter_mut().for_each(|round| round.rotate_left(1));
    next.iter_mut().flatten().for_each(|pair| pair.reverse());
    let stays = |pair: [usize; 2], at: usize| pair.iter().any(|team| closing[at].contains(team));
    for at in 0..closing.len() {
        let opening = &next[0];
        let suits_both = |&other: &usize| !stays(opening[at], other) && !stays(opening[other], at);
        if let Some(other) = (0..closing.len()).find(suits_both).filter(|_| stays(opening[at], at))
        {
            next.iter_mut().for_each(|round| round.swap(at, other));
        }
    }
    Some(next)
}

/// For an even number of teams, without end.
fn rounds(teams: usize) -> impl Iterator<Item = Round> {
    let first = Some(from_the_tables(teams)).filter(|rounds| !rounds.is_empty());
    let first = first.unwrap_or_else(|| by_rotation(teams));
    std::iter::successors(Some(first), |before| round_again(before)).flatten()
}

/// So many pairs of lanes, from an odd one on.
pub(super) fn pairs(first: Lane, count: usize) -> Option<Vec<Lanes>> {
    let lane = |step: usize| Lane::new((usize::from(first.get()) + step).try_into().ok()?);
    (0..count).map(|at| Some(Lanes::pair(lane(2 * at)?, lane(2 * at + 1)?))).collect()
}

impl Calendar {
    /// A week that has been bowled to the old schedule keeps its meetings.
    pub fn rescheduling(&self, ledger: &Ledger) -> Result<Schedule, ScheduleError> {
        let mut schedule = self.schedule(ledger.season)?;
        for new in &mut schedule.0 {
            if let Some(old) = ledger.season.schedule.week(new.week)
                && ledger.in_week(new.week).iter().any(|own| own.series.has_begun())
            {
                *new = ScheduledWeek { date: new.date, ..old.clone() };
            }
        }
        Ok(schedule)
    }

    pub(super) fn schedule(&self, season: &Season) -> Result<Schedule, ScheduleError> {
        let bowling =
            season.teams.iter().filter(|team| !is_a_bye(&team.name) && team.withdrawn.is_none());
        let mut teams: Vec<_> = bowling.collect();
        teams.sort_by_key(|team| season.number_of(&team.name));
        let places = teams.len().next_multiple_of(2);
        let lanes =
            pairs(self.first_lane, places / 2).filter(|_| !self.first_lane.get().is_multiple_of(2));
        let lanes = lanes.ok_or(ScheduleError::FirstLane)?;
        let is_a_night = |day: Date| day >= self.start && day.weekday() == self.start.weekday();
        if teams.len() < 2 {
            return Err(ScheduleError::TooFewTeams);
        } else if let Some(&day) = self.holidays.iter().find(|&&day| !is_a_night(day)) {
            return Err(ScheduleError::NotANight(day));
        } else if let Some(&week) = self.position_rounds.iter().find(|&&own| own > self.last_week) {
            return Err(ScheduleError::NoSuchWeek(week, self.last_week));
        } else if self.position_rounds.contains(&Week::default()) {
            return Err(ScheduleError::NoStandings);
        }

        let mut rounds = rounds(places);
        let nights = self.start.series(1.week()).filter(|day| !self.holidays.contains(day));
        let weeks = self.last_week.up_to().zip(nights).map(|(week, date)| {
            let is_position_round = self.position_rounds.contains(&week);
            let round = if is_position_round { None } else { rounds.next() };
            let meetings = round.into_iter().flatten().zip(&lanes).map(|(pair, &lanes)| {
                Meeting::new(lanes, pair.map(|at| teams.get(at).map(|team| team.id)))
            });
            ScheduledWeek {
                week,
                date: Some(date),
                is_position_round,
                meetings: meetings.collect(),
            }
        });
        Ok(Schedule(weeks.collect()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_two_teams_meet_once_each_time_round_and_then_change_sides() {
        for teams in (2..=40).step_by(2) {
            let all: Vec<_> = rounds(teams).take(2 * (teams - 1)).collect();
            for round in &all {
                assert_eq!(round.iter().flatten().collect::<HashSet<_>>().len(), teams);
            }
            assert_eq!(all.iter().flatten().collect::<HashSet<_>>().len(), teams * (teams - 1));
        }
    }

    #[test]
    fn no_team_stays_on_its_pair_even_as_the_schedule_goes_round_again() {
        for teams in (10..=32).step_by(2) {
            for [this, next] in rounds(teams).take(2 * teams).collect::<Vec<_>>().array_windows() {
                let stay =
                    this.iter().zip(next).any(|(a, b)| a.iter().any(|team| b.contains(team)));
                assert!(!stay, "{teams} teams");
            }
        }
    }
}

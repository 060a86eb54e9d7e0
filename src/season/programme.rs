//! The schedule, with what has become of each of its matches.

use std::{cmp::Reverse, fmt};

use jiff::civil::Date;

use super::{Meeting, Pairing, Reports, ScheduledWeek, is_a_bye, ledger::Ledger};
use crate::{
    series::{Away, Lanes, Play, Progress, Series, SeriesId, TeamId, Week},
    text::Name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchState {
    Scheduled,
    Unfinished,
    Finished,
    Postponed,
    Forfeited,
}

#[derive(Clone, Debug)]
pub struct WeekPlan {
    pub week: Week,
    pub date: Option<Date>,
    pub is_position_round: bool,
    /// In order of lanes.
    pub matches: Vec<Listing>,
}

/// A match that is on the schedule, or has been set up, or both.
#[derive(Clone, Debug)]
pub struct Listing {
    pub week: Week,
    pub date: Option<Date>,
    pub lanes: Option<Lanes>,
    /// `None` is a bye.
    pub teams: [Option<Name>; 2],
    pub state: MatchState,
    pub series: Option<SeriesId>,
    pub meeting: Option<Meeting>,
}

impl fmt::Display for MatchState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl MatchState {
    pub fn of(series: &Series) -> MatchState {
        // An empty place in the league is no forfeit.
        let forfeits = |team: TeamId| {
            let mut rows = series.lineup(team, Default::default());
            series.games().all(|game| series.forfeits(team, game))
                && rows.any(|seat| series[seat].play != Play::Away(Away::Vacant))
        };
        if series.is_match() && TeamId::PAIR.into_iter().any(forfeits) {
            MatchState::Forfeited
        } else if series.ruling.is_some() || series.progress() == Progress::Over {
            MatchState::Finished
        } else if series.has_begun() {
            MatchState::Unfinished
        } else {
            MatchState::Scheduled
        }
    }
}

impl Listing {
    pub fn has_team(&self, team: &Name) -> bool {
        self.teams.iter().flatten().any(|own| own.is(team))
    }

    pub fn names(&self) -> [Name; 2] {
        self.teams.clone().map(|team| team.unwrap_or_else(Name::bye))
    }

    /// `Owls v Foxes`.
    pub fn title(&self) -> String {
        crate::text::listed(self.names(), " v ")
    }

    /// Whether its scores are due in its own week.
    pub fn is_open(&self) -> bool {
        matches!(self.state, MatchState::Scheduled | MatchState::Unfinished)
    }

    pub fn is_a_bye(&self) -> bool {
        self.teams.contains(&None)
    }

    pub fn pairing(&self, date: Date) -> Pairing {
        Pairing { teams: self.names(), week: self.week, date, lanes: self.lanes }
    }
}

impl WeekPlan {
    /// As it would be stored, with a position round's meetings written out.
    pub fn as_scheduled(&self) -> ScheduledWeek {
        let WeekPlan { week, date, is_position_round, .. } = *self;
        let meetings = self.matches.iter().filter_map(|own| own.meeting).collect();
        ScheduledWeek { week, date, is_position_round, meetings }
    }

    /// Those that the schedule does not have.
    pub fn strays(&self) -> impl Iterator<Item = &Listing> {
        let is_scheduled = self.matches.iter().any(|own| own.meeting.is_some());
        self.matches.iter().filter(move |own| is_scheduled && own.meeting.is_none())
    }
}

impl Ledger<'_> {
    fn listing(&self, week: Week, series: &Series) -> Listing {
        let team = |team: TeamId| {
            let name = self.season.name_of(series.teams().get(team.index())?)?;
            (!is_a_bye(name)).then(|| name.clone())
        };
        Listing {
            week,
            date: series.date,
            lanes: series.details.lanes,
            teams: TeamId::PAIR.map(team),
            state: MatchState::of(series),
            series: Some(series.id),
            meeting: None,
        }
    }

    /// A week's matches, each with its meeting. A team that has withdrawn is a bye.
    fn plan(&self, week: Week, meetings: &[Meeting]) -> WeekPlan {
        let mut matches: Vec<_> =
            self.in_week(week).iter().map(|own| self.listing(week, own.series)).collect();
        let date = self.date_of(week);
        for &meeting in meetings {
            let teams = meeting.teams.map(|team| {
                let roster = self.season.roster(team?)?;
                let has_bowled = matches.iter().any(|own| own.has_team(&roster.name));
                (has_bowled || roster.withdrawn.is_none_or(|from| week < from))
                    .then(|| roster.name.clone())
            });
            let is_it = |own: &&mut Listing| {
                own.meeting.is_none()
                    && own.teams.iter().all(|team| teams.contains(team))
                    && own.teams[0] != own.teams[1]
            };
            let waiting =
                if meeting.is_postponed { MatchState::Postponed } else { MatchState::Scheduled };
            if let Some(own) = matches.iter_mut().find(is_it) {
                (own.teams, own.lanes, own.meeting) = (teams, Some(meeting.lanes), Some(meeting));
                if own.state == MatchState::Scheduled || own.is_open() && meeting.is_postponed {
                    own.state = waiting;
                }
            } else if teams != [None, None] {
                let date = meeting.date.or(date.filter(|_| !meeting.is_postponed));
                let (lanes, meeting) = (Some(meeting.lanes), Some(meeting));
                matches.push(Listing {
                    week,
                    date,
                    lanes,
                    teams,
                    state: waiting,
                    series: None,
                    meeting,
                });
            }
        }
        matches.sort_by_key(|own| own.lanes.map(Lanes::lowest));
        let is_position_round =
            self.season.schedule.week(week).is_some_and(|own| own.is_position_round);
        WeekPlan { week, date, is_position_round, matches }
    }
}

impl Reports<'_> {
    /// Every week that is scheduled, or has a match.
    pub fn programme(&self) -> Vec<WeekPlan> {
        let (ledger, schedule) = (&self.ledger, &self.ledger.season.schedule);
        let bowled = ledger.matches.iter().map(|own| own.week);
        let weeks: std::collections::BTreeSet<_> =
            schedule.0.iter().map(|own| own.week).chain(bowled).collect();
        let mut plans = Vec::<WeekPlan>::new();
        for week in weeks {
            let meetings = match schedule.week(week) {
                Some(own) if own.is_position_round && own.meetings.is_empty() => {
                    self.position_round(week, &plans)
                }
                Some(own) => own.meetings.clone(),
                None => Vec::new(),
            };
            plans.push(ledger.plan(week, &meetings));
        }
        plans
    }

    /// First meets second, third meets fourth and so on, with the bye for the last (USBC rule 107).
    /// It goes by what was bowled up to its own night, so a later make-up pairs nobody afresh.
    /// A match that has been set up stands, whatever has changed in the standings since.
    fn position_round(&self, week: Week, earlier: &[WeekPlan]) -> Vec<Meeting> {
        let season = self.ledger.season;
        // Weeks from before the season was kept here are not waited for.
        let kept =
            earlier.iter().skip_while(|plan| plan.matches.iter().all(|own| own.series.is_none()));
        let earlier: Vec<_> = kept.collect();
        let listings = || earlier.iter().flat_map(|plan| &plan.matches);
        let night = self.ledger.date_of(week);
        let is_later = |date: Option<Date>| night.is_some() && date > night;
        let is_awaited = |own: &Listing| own.is_open() && (own.series.is_some() || !own.is_a_bye());
        let is_too_early = earlier.is_empty()
            || earlier.iter().any(|plan| plan.matches.is_empty())
            || listings().any(is_awaited);
        if is_too_early {
            return Vec::new();
        }
        let has_later = listings().any(|own| is_later(own.date));
        let by_then =
            self.ledger.matches.iter().map(|own| own.series).filter(|own| !is_later(own.date));
        let then = has_later.then(|| Ledger::new(season, by_then).reports());
        let mut lines = then.as_ref().unwrap_or(self).team_lines(week.previous());
        if has_later || listings().any(|own| own.state == MatchState::Postponed) {
            let share =
                |points: crate::series::Award| (1e9 * points.share_won().unwrap_or(0.0)) as u64;
            lines.sort_by_key(|line| {
                Reverse((share(line.record.points), line.record.handicap_pins))
            });
        }
        let rosters = lines.iter().filter_map(|line| season.team(&line.name));
        let mut waiting: Vec<_> = rosters
            .filter(|team| team.withdrawn.is_none_or(|from| week < from))
            .map(|team| team.id)
            .collect();
        let begun: Vec<_> = self.ledger.plan(week, &[]).matches;
        let first_lane = season.schedule.lanes().first().map(|lanes| lanes.lowest());
        let count = waiting.len().div_ceil(2);
        let mut lanes = first_lane
            .and_then(|first| super::round_robin::pairs(first, count))
            .unwrap_or_default();
        let mut meetings = Vec::new();
        for own in begun {
            let teams = own.teams.map(|team| Some(season.team(&team?)?.id));
            if lanes.is_empty() || !teams.iter().flatten().all(|team| waiting.contains(team)) {
                continue;
            }

            let at =
                lanes.iter().position(|&pair| Some(pair.lowest()) == own.lanes.map(Lanes::lowest));
            waiting.retain(|team| !teams.contains(&Some(*team)));
            meetings.push(Meeting::new(lanes.remove(at.unwrap_or(0)), teams));
        }
        let pairs = waiting.chunks(2).map(|two| [Some(two[0]), two.get(1).copied()]);
        meetings.extend(pairs.zip(lanes).map(|(teams, lanes)| Meeting::new(lanes, teams)));
        meetings
    }
}

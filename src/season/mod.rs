//! A league's season: its rules and rosters, and the standings that follow from its matches.
//!
//! A [`Season`] holds no scores. A match is an ordinary series that names its season and week, and
//! keeps the rules and averages that it was bowled with. A [`Ledger`] puts the two together.

mod corrections;
mod edit;
mod gather;
mod ledger;
mod night;
mod programme;
mod report;
mod round_robin;
mod schedule;
mod standings;
mod weekly;
mod year_end;

use std::{collections::HashSet, num::NonZeroU8};

pub use corrections::{Correction, Rescoring};
pub use edit::{SeasonEdit, SeasonError};
pub use ledger::{Amendment, Ledger, is_same_match};
pub use night::{Pairing, forfeiting, taking_in};
pub use programme::{Listing, MatchState, WeekPlan};
pub use report::{BowlerNight, MatchReport, Reports};
pub use round_robin::Calendar;
pub use schedule::{Meeting, Schedule, ScheduleError, ScheduledWeek};
pub use standings::{BowlerLine, Standings, TeamLine};
pub use weekly::HighList;

use crate::{
    rules::Scoring,
    series::{
        Award, Away, Basis, Edit, Fixture, League, Play, RosterId, SeasonId, Series, Start, Team,
        Week, is_vacancy,
    },
    text::Name,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub id: SeasonId,
    pub name: Name,
    pub rules: SeasonRules,
    pub teams: Vec<Roster>,
    /// Those who are on no roster, and have an entering average or have bowled.
    pub substitutes: Vec<Member>,
    /// The groups that have a percentage and basis of their own.
    pub group_handicaps: Vec<GroupHandicap>,
    pub schedule: Schedule,
}

/// Written `Women=50/200`.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupHandicap {
    pub group: Name,
    pub basis: Basis,
}

impl std::str::FromStr for GroupHandicap {
    type Err = crate::series::ValueError;

    fn from_str(text: &str) -> Result<GroupHandicap, Self::Err> {
        let parts =
            text.rsplit_once('=').and_then(|(group, basis)| Some((Name::new(group)?, basis)));
        let (group, basis) = parts.ok_or_else(|| Self::Err::NotAGroupHandicap(text.into()))?;
        Ok(GroupHandicap { group, basis: basis.parse()? })
    }
}

impl std::fmt::Display for GroupHandicap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}={}", self.group, self.basis)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeasonRules {
    /// Copied into each match as it is set up.
    pub league: League,
    pub scoring: Scoring,
    /// How many games an entering average stands for.
    pub hold: NonZeroU8,
    /// How many bowl for a team each night, if that is not its whole roster.
    pub lineup: Option<NonZeroU8>,
    /// The week in which points start afresh.
    pub second_half: Option<Week>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub id: RosterId,
    pub name: Name,
    /// The names that it was renamed from, which a file to import may still use.
    pub formerly: Vec<Name>,
    /// In their usual order.
    pub bowlers: Vec<Member>,
    /// From the weeks before pindeck kept the season.
    pub carried: TeamRecord,
    /// Those who have left, each with their last week on it.
    pub former: Vec<(Name, Week)>,
    /// The first week that it does not bowl.
    pub withdrawn: Option<Week>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: Name,
    pub start: Option<Start>,
    /// Such as women or juniors.
    pub group: Option<Name>,
}

impl Member {
    pub fn new(name: Name, start: Option<Start>) -> Member {
        Member { name, start, group: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TeamRecord {
    pub points: Award,
    pub pins: i64,
    pub handicap_pins: i64,
}

impl Default for SeasonRules {
    fn default() -> SeasonRules {
        let league =
            League { games: League::USUAL_GAMES, fewest_bowlers: None, ..League::default() };
        SeasonRules {
            league,
            scoring: Scoring::Standard,
            hold: NonZeroU8::MIN.saturating_add(2),
            lineup: None,
            second_half: None,
        }
    }
}

/// Whether a team's name says that there is no team.
pub fn is_a_bye(team: &Name) -> bool {
    team.key() == "bye" || is_vacancy(team)
}

/// Whether a name only holds a place, as for opponents whose names are not known: `Pin Pals 2`.
pub fn is_stand_in(bowler: &Name, team: Option<&Name>) -> bool {
    let number =
        team.and_then(|team| bowler.as_str().strip_prefix(team.as_str())?.strip_prefix(' '));
    is_vacancy(bowler) || number.is_some_and(|number| number.parse::<u8>().is_ok())
}

impl Season {
    pub fn new(id: SeasonId, name: Name, rules: SeasonRules) -> Season {
        let (teams, substitutes, group_handicaps, schedule) = Default::default();
        Season { id, name, rules, teams, substitutes, group_handicaps, schedule }
    }

    pub fn fixture(&self, week: Week) -> Fixture {
        Fixture { season: self.id, label: self.name.clone(), week }
    }

    fn add_team(&mut self, name: Name) -> &Roster {
        let id = RosterId::named(&name, |id| self.teams.iter().any(|team| team.id == id));
        let (formerly, bowlers, carried, former, withdrawn) = Default::default();
        self.teams.push_mut(Roster { id, name, formerly, bowlers, carried, former, withdrawn })
    }

    /// The roster of a match's team: by its id or, without one, by a name that it has or had.
    pub fn roster_of(&self, team: &Team) -> Option<&Roster> {
        let name = team.name.as_ref()?;
        let by_id = self.teams.iter().find(|own| Some(own.id) == team.roster);
        let had_it = |own: &&Roster| own.formerly.iter().any(|former| former.is(name));
        by_id.or_else(|| self.team(name)).or_else(|| self.teams.iter().rfind(had_it))
    }

    /// What a match's team is called now.
    pub fn name_of<'a>(&'a self, team: &'a Team) -> Option<&'a Name> {
        self.roster_of(team).map(|roster| &roster.name).or(team.name.as_ref())
    }

    /// Whether both of a match's teams are one of the season's.
    pub fn bowls_itself(&self, series: &Series) -> bool {
        matches!(series.teams(), [one, other] if self.roster_of(one).is_some_and(|own| Some(own) == self.roster_of(other)))
    }

    /// The edits that make a series this season's match of `week`, under today's names.
    pub fn claiming(&self, series: &Series, week: Week) -> Vec<Edit> {
        let teams = series.team_ids().filter_map(|team| {
            let roster = self.roster_of(series.team(team))?;
            Some(Edit::Identify(team, roster.id, roster.name.clone()))
        });
        teams.chain([Edit::SetFixture(Some(self.fixture(week)))]).collect()
    }

    pub fn team(&self, name: &Name) -> Option<&Roster> {
        self.teams.iter().find(|team| team.name.is(name))
    }

    pub fn roster(&self, id: RosterId) -> Option<&Roster> {
        self.teams.iter().find(|team| team.id == id)
    }

    /// Teams are numbered from 1, in the order that they were added, unless called as in `Team 3`.
    pub fn number_of(&self, team: &Name) -> Option<usize> {
        let named = team.key().strip_prefix("team ").and_then(|number| number.parse().ok());
        let at = self.teams.iter().position(|own| own.name.is(team))?;
        Some(named.unwrap_or(at + 1))
    }

    /// A team by its name or its number.
    pub fn team_called(&self, text: &Name) -> Option<&Roster> {
        self.team(text).or_else(|| {
            let number = text.as_str().parse::<usize>().ok()?;
            let ends_with_it = |own: &&Roster| own.name.key() == format!("team {number}");
            self.teams.iter().find(ends_with_it).or(self.teams.get(number.checked_sub(1)?))
        })
    }

    pub fn member(&self, bowler: &Name) -> Option<&Member> {
        self.members().find(|member| member.name.is(bowler))
    }

    pub fn basis_of(&self, member: &Member) -> Option<Basis> {
        let group = member.group.as_ref()?;
        self.group_handicaps.iter().find(|own| own.group.is(group)).map(|own| own.basis)
    }

    pub fn team_of(&self, bowler: &Name) -> Option<&Roster> {
        self.teams.iter().find(|team| team.bowlers.iter().any(|member| member.name.is(bowler)))
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        let all = self.teams.iter().flat_map(|team| &team.bowlers).chain(&self.substitutes);
        all.filter(|member| !is_vacancy(&member.name))
    }

    pub fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.teams.iter_mut().flat_map(|team| &mut team.bowlers).chain(&mut self.substitutes)
    }

    /// Why it cannot be kept as it is, if there is a reason.
    pub fn check(&self) -> Result<(), SeasonError> {
        let (mut names, mut ids, mut bowlers) = (HashSet::new(), HashSet::new(), HashSet::new());
        if let Some(team) = self.teams.iter().find(|team| !names.insert(team.name.key())) {
            Err(SeasonError::TeamTwice(team.name.clone()))
        } else if let Some(team) = self.teams.iter().find(|team| !ids.insert(team.id)) {
            Err(SeasonError::IdTwice(team.name.clone()))
        } else if let Some(member) = self.members().find(|own| !bowlers.insert(own.name.key())) {
            Err(SeasonError::BowlerTwice(member.name.clone()))
        } else {
            Ok(self.schedule.check(self)?)
        }
    }

    /// Whether two bowlers are on the rosters of different teams.
    pub fn keeps_apart(&self, one: &Name, other: &Name) -> bool {
        self.team_of(one)
            .zip(self.team_of(other))
            .is_some_and(|(one, other)| one.name != other.name)
    }

    /// Two spellings of one bowler become one member, with the entering average of `to` if it has one.
    pub fn rename_bowler(&mut self, from: &Name, to: &Name) {
        let known = [to, from].map(|name| self.member(name));
        let start = known.iter().flatten().find_map(|member| member.start);
        let group = known.iter().flatten().find_map(|member| member.group.clone());
        for member in self.members_mut().filter(|member| member.name.is(from) || member.name.is(to))
        {
            *member = Member { name: to.clone(), start, group: group.clone() };
        }
        let former = self.teams.iter_mut().flat_map(|team| &mut team.former);
        former.filter(|(name, _)| name.is(from)).for_each(|(name, _)| *name = to.clone());
        let mut seen = false;
        for members in
            self.teams.iter_mut().map(|team| &mut team.bowlers).chain([&mut self.substitutes])
        {
            members.retain(|member| !member.name.is(to) || !std::mem::replace(&mut seen, true));
        }
    }

    /// Takes in the teams and bowlers of a match that it does not have yet. A newcomer joins a
    /// roster that is short of a lineup, and is otherwise a substitute.
    pub fn enrol(&mut self, series: &Series) {
        for seat in series.seats() {
            let (team, bowler) = (series.team(seat.team), series.bowler(seat));
            if let (Some(name), None) = (&team.name, self.roster_of(team)) {
                self.add_team(name.clone());
            }
            let id = self.roster_of(team).map(|roster| roster.id);
            if is_stand_in(bowler, team.name.as_ref()) {
                continue;
            }
            let bowls = |&own: &crate::series::Seat| series[own].play != Play::Away(Away::Out);
            let places = series.lineup(seat.team, Default::default()).filter(bowls).count();
            self.rules.lineup =
                self.rules.lineup.or(u8::try_from(places).ok().and_then(NonZeroU8::new));
            let start = series.book(bowler).start;
            if let Some(known) = self.members_mut().find(|member| member.name.is(bowler)) {
                known.start = known.start.or(start);
                continue;
            }
            let roster = self
                .teams
                .iter_mut()
                .find(|own| Some(own.id) == id)
                .map(|own| &mut own.bowlers)
                .filter(|roster| {
                    roster.len() < places
                        && series[seat].play != Play::Away(Away::Out)
                        && seat.game == Default::default()
                });
            roster.unwrap_or(&mut self.substitutes).push(Member::new(bowler.clone(), start));
        }
    }
}

#[cfg(test)]
mod tests;

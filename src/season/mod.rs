//! A league's season: its rules and rosters, and the standings that follow from its matches.
//!
//! A [`Season`] holds no scores. A match is an ordinary series that names its season and week, and
//! keeps the rules and averages that it was bowled with. A [`Ledger`] puts the two together.

mod corrections;
mod gather;
mod joining;
mod ledger;
mod night;
mod standings;
mod weekly;

use std::num::NonZeroU8;

pub use corrections::Rescoring;
pub use ledger::{Amendment, Ledger};
pub use night::{Pairing, taking_in};
pub use standings::{BowlerLine, Standings};
pub use weekly::HighList;

use crate::{
    rules::Scoring,
    series::{Award, League, Series, Start, Week, is_vacancy},
    text::Name,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub name: Name,
    pub rules: SeasonRules,
    pub teams: Vec<Roster>,
    /// Those who are on no roster, and have an entering average or have bowled.
    pub substitutes: Vec<Member>,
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
    pub name: Name,
    /// In their usual order.
    pub bowlers: Vec<Member>,
    /// From the weeks before pindeck kept the season.
    pub carried: TeamRecord,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: Name,
    pub start: Option<Start>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TeamRecord {
    pub points: Award,
    pub pins: i64,
    pub handicap_pins: i64,
}

impl Default for SeasonRules {
    fn default() -> SeasonRules {
        let league = League { games: League::USUAL_GAMES, ..League::default() };
        SeasonRules {
            league,
            scoring: Scoring::Standard,
            hold: NonZeroU8::MIN.saturating_add(2),
            lineup: None,
            second_half: None,
        }
    }
}

impl Roster {
    pub fn new(name: Name) -> Roster {
        Roster { name, bowlers: Vec::new(), carried: TeamRecord::default() }
    }
}

/// Whether a team's name says that there is no team.
pub fn is_a_bye(team: &Name) -> bool {
    team.key() == "bye" || is_vacancy(team)
}

/// Whether a name only holds a place, as for opponents whose names are not known: `Pin Pals 2`.
fn is_stand_in(bowler: &Name, team: Option<&Name>) -> bool {
    let number =
        team.and_then(|team| bowler.as_str().strip_prefix(team.as_str())?.strip_prefix(' '));
    is_vacancy(bowler) || number.is_some_and(|number| number.parse::<u8>().is_ok())
}

impl Season {
    pub fn new(name: Name, rules: SeasonRules) -> Season {
        Season { name, rules, teams: Vec::new(), substitutes: Vec::new() }
    }

    pub fn team(&self, name: &Name) -> Option<&Roster> {
        self.teams.iter().find(|team| team.name.is(name))
    }

    pub fn team_of(&self, bowler: &Name) -> Option<&Roster> {
        self.teams.iter().find(|team| team.bowlers.iter().any(|member| member.name.is(bowler)))
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        let all = self.teams.iter().flat_map(|team| &team.bowlers).chain(&self.substitutes);
        all.filter(|member| !is_vacancy(&member.name))
    }

    fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.teams.iter_mut().flat_map(|team| &mut team.bowlers).chain(&mut self.substitutes)
    }

    /// Why it cannot be kept as it is, if there is a reason.
    pub fn check(&self) -> Result<(), String> {
        let twice = |names: Vec<&Name>| {
            let mut seen = std::collections::HashSet::new();
            names.into_iter().find(|name| !seen.insert(name.key())).cloned()
        };
        if let Some(team) = twice(self.teams.iter().map(|team| &team.name).collect()) {
            Err(format!("there are two teams called {team}"))
        } else if let Some(bowler) = twice(self.members().map(|member| &member.name).collect()) {
            Err(format!("{bowler} is in the season twice: tell two people apart with an initial"))
        } else {
            Ok(())
        }
    }

    /// Adds a team, or puts it in place of the one called `was`. Its bowlers are substitutes no
    /// longer. One who has left it becomes a substitute, and so keeps their entering average.
    pub fn put_team(&mut self, was: Option<&Name>, mut roster: Roster) {
        for member in &mut roster.bowlers {
            let known = self.substitutes.extract_if(.., |other| other.name.is(&member.name)).next();
            member.start = member.start.or(known.and_then(|known| known.start));
        }
        let Some(own) = self.teams.iter_mut().find(|team| was.is_some_and(|was| team.name.is(was)))
        else {
            return self.teams.push(roster);
        };
        let former = std::mem::replace(own, roster).bowlers.into_iter();
        let left = former.filter(|old| {
            old.start.is_some() && !own.bowlers.iter().any(|new| new.name.is(&old.name))
        });
        self.substitutes.extend(left);
    }

    /// Whether two bowlers are on the rosters of different teams.
    pub fn keeps_apart(&self, one: &Name, other: &Name) -> bool {
        self.team_of(one)
            .zip(self.team_of(other))
            .is_some_and(|(one, other)| one.name != other.name)
    }

    /// Two spellings of one bowler become one member, with the entering average of `to` if it has one.
    pub fn rename_bowler(&mut self, from: &Name, to: &Name) {
        let start_of = |name| self.members().find(|member| member.name.is(name))?.start;
        let start = start_of(to).or(start_of(from));
        for member in self.members_mut().filter(|member| member.name.is(from) || member.name.is(to))
        {
            *member = Member { name: to.clone(), start };
        }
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
            let at = team.name.as_ref().map(|name| {
                self.teams.iter().position(|own| own.name.is(name)).unwrap_or_else(|| {
                    self.teams.push(Roster::new(name.clone()));
                    self.teams.len() - 1
                })
            });
            if is_stand_in(bowler, team.name.as_ref()) {
                continue;
            }
            self.rules.lineup = self
                .rules
                .lineup
                .or(u8::try_from(team.slots().len()).ok().and_then(NonZeroU8::new));
            let start = series.book(bowler).start;
            if let Some(known) = self.members_mut().find(|member| member.name.is(bowler)) {
                known.start = known.start.or(start);
                continue;
            }
            let roster = at
                .map(|at| &mut self.teams[at].bowlers)
                .filter(|roster| roster.len() < team.slots().len());
            roster.unwrap_or(&mut self.substitutes).push(Member { name: bowler.clone(), start });
        }
    }
}

#[cfg(test)]
mod tests;

//! Every change to a season, as a value.
//!
//! A form's edit says what the form showed as well as what was typed. Only the difference is made,
//! so what another pindeck has changed meanwhile stays.

use super::{
    GroupHandicap, Member, Schedule, ScheduleError, ScheduledWeek, Season, SeasonRules, TeamRecord,
};
use crate::{
    series::{League, Week},
    text::{Name, counted},
};

#[derive(Clone, Debug, PartialEq)]
pub enum SeasonEdit {
    Rename(Name),
    /// Matches that have begun keep their rules, unless they are in week `from` or later.
    Rules {
        was: SeasonRules,
        now: SeasonRules,
        from: Option<Week>,
    },
    AddTeam(Name),
    /// Another team's name merges the two.
    RenameTeam {
        from: Name,
        to: Name,
    },
    /// A team's bowlers or, with no team, the substitutes.
    Members {
        team: Option<Name>,
        was: Vec<Member>,
        now: Vec<Member>,
    },
    Carry(Name, TeamRecord),
    /// From this week on its opponents have a bye. With none, it is back.
    Withdraw(Name, Option<Week>),
    /// A bowler goes to another team's roster.
    Transfer {
        bowler: Name,
        to: Name,
    },
    /// These bowlers are in this group, or in none.
    Group(Option<Name>, Vec<Name>),
    GroupHandicaps(Vec<GroupHandicap>),
    Schedule(Schedule),
    Week(ScheduledWeek),
}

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

impl SeasonRules {
    fn change(&mut self, was: SeasonRules, now: SeasonRules) {
        // The patterns name every field, so that a new rule cannot be left out.
        macro_rules! each_changed {
            ($own:expr, $was:expr, $kind:ident { $($rule:ident),* $(; $part:ident)? } = $now:expr) => {
                let $kind { $($rule,)* $($part: _)? } = $now;
                $(if $rule != $was.$rule { $own.$rule = $rule; })*
            };
        }
        each_changed!(self, was, SeasonRules { scoring, hold, lineup, second_half; league } = now);
        each_changed!(
            self.league,
            was.league,
            League {
                games,
                handicap,
                absent_penalty,
                vacant_score,
                team_points,
                bowler_points,
                bye_margin,
                fewest_bowlers
            } = now.league
        );
    }
}

fn find<'a>(members: &'a [Member], wanted: &Member) -> Option<&'a Member> {
    members.iter().find(|member| member.name.is(&wanted.name))
}

impl Season {
    /// A copy with the edit made, and words for what it did.
    pub fn edited(&self, edit: SeasonEdit) -> Result<(Season, String), SeasonError> {
        let mut season = self.clone();
        let words = match edit {
            SeasonEdit::Rename(name) => {
                season.name = name;
                format!("renamed {} to {}", self.name, season.name)
            }
            SeasonEdit::Rules { was, now, .. } => {
                season.rules.change(was, now);
                format!("changed the rules of {}", self.name)
            }
            SeasonEdit::AddTeam(name) => format!("added {}", season.add_team(name).name),
            SeasonEdit::RenameTeam { from, to } => season.rename_team(&from, to)?,
            SeasonEdit::Members { team: Some(team), was, now } => {
                let bowlers = season.change_roster(&team, &was, now)?;
                format!("{team} has {}", counted(bowlers, "bowler"))
            }
            SeasonEdit::Members { team: None, was, now } => {
                season.substitutes = changed(&self.substitutes, &was, now);
                "changed the substitutes".into()
            }
            SeasonEdit::Carry(team, carried) => {
                season.teams[self.position(&team)?].carried = carried;
                format!("changed the record of {team}")
            }
            SeasonEdit::Withdraw(team, from) => {
                season.teams[self.position(&team)?].withdrawn = from;
                from.map_or(format!("{team} is back"), |week| {
                    format!("withdrew {team} from week {week}")
                })
            }
            SeasonEdit::Transfer { bowler, to } => {
                let member = self.member(&bowler).ok_or(SeasonError::NoSuchBowler(bowler))?;
                let lists = season.teams.iter_mut().map(|team| &mut team.bowlers);
                for members in lists.chain([&mut season.substitutes]) {
                    members.retain(|other| other != member);
                }
                season.teams[self.position(&to)?].bowlers.push(member.clone());
                format!("moved {} to {to}", member.name)
            }
            SeasonEdit::Group(group, bowlers) => {
                for bowler in &bowlers {
                    let member = season.members_mut().find(|member| member.name.is(bowler));
                    member.ok_or_else(|| SeasonError::NoSuchBowler(bowler.clone()))?.group =
                        group.clone();
                }
                let group = group.as_ref().map_or("no group", Name::as_str);
                format!("put {} in {group}", counted(bowlers.len(), "bowler"))
            }
            SeasonEdit::GroupHandicaps(all) => {
                season.group_handicaps = all;
                "changed the groups' handicaps".into()
            }
            SeasonEdit::Schedule(schedule) => {
                season.schedule = schedule;
                format!("scheduled {}", counted(season.schedule.0.len(), "week"))
            }
            SeasonEdit::Week(week) => {
                let words = format!("changed the schedule of week {}", week.week);
                season.schedule.put(week);
                words
            }
        };
        season.check().map(|()| (season, words))
    }

    /// Records who has left a roster since `old`, so that the sheets up to `week` keep them on it.
    pub fn remember_leavers(
        &mut self,
        old: &Season,
        week: Week,
        has_bowled: impl Fn(&Name) -> bool,
    ) {
        for team in &old.teams {
            let gone = team.bowlers.iter().filter(|member| has_bowled(&member.name));
            let gone: Vec<_> = gone
                .filter(|member| self.team_of(&member.name).is_none_or(|now| now.id != team.id))
                .collect();
            let unlisted: Vec<_> = gone
                .iter()
                .filter(|member| self.member(&member.name).is_none())
                .map(|&own| own.clone())
                .collect();
            if let Some(now) = self.teams.iter_mut().find(|now| now.id == team.id) {
                now.former.extend(gone.iter().map(|member| (member.name.clone(), week)));
                self.substitutes.extend(unlisted);
            }
        }
    }

    fn position(&self, team: &Name) -> Result<usize, SeasonError> {
        let position = self.teams.iter().position(|own| own.name.is(team));
        position.ok_or_else(|| SeasonError::NoSuchTeam(team.clone()))
    }

    fn rename_team(&mut self, from: &Name, to: Name) -> Result<String, SeasonError> {
        let mut at = self.position(from)?;
        let mut words = format!("renamed {} to {to}", self.teams[at].name);
        if !from.is(&to) && self.team(&to).is_some() {
            let gone = self.teams.remove(at);
            words = format!("merged {} into {to}", gone.name);
            at = self.position(&to)?;
            self.schedule.replace_team(gone.id, self.teams[at].id);
            let kept = &mut self.teams[at];
            kept.former.extend(gone.former);
            kept.bowlers.extend(gone.bowlers);
            kept.formerly.extend(gone.formerly);
            if kept.carried == TeamRecord::default() {
                kept.carried = gone.carried;
            }
        }
        let team = &mut self.teams[at];
        team.formerly.push(from.clone());
        team.formerly.retain(|name| !name.is(&to));
        team.name = to;
        Ok(words)
    }

    /// Those who join are substitutes no longer. One who leaves becomes a substitute, and so keeps
    /// their entering average. Returns how many the team has.
    fn change_roster(
        &mut self,
        team: &Name,
        was: &[Member],
        now: Vec<Member>,
    ) -> Result<usize, SeasonError> {
        let at = self.position(team)?;
        let mut bowlers = changed(&self.teams[at].bowlers, was, now);
        for member in &mut bowlers {
            let known = self.substitutes.extract_if(.., |other| other.name.is(&member.name)).next();
            if let Some(known) = known {
                (member.start, member.group) =
                    (member.start.or(known.start), member.group.take().or(known.group));
            }
        }
        let former = std::mem::replace(&mut self.teams[at].bowlers, bowlers);
        let bowlers = &self.teams[at].bowlers;
        let has_left = |old: &Member| {
            (old.start.is_some() || old.group.is_some()) && find(bowlers, old).is_none()
        };
        self.substitutes.extend(former.into_iter().filter(has_left));
        Ok(bowlers.len())
    }
}

/// `current`, with the changes that turn `was` into `now`.
fn changed(current: &[Member], was: &[Member], now: Vec<Member>) -> Vec<Member> {
    if was == now {
        return current.into();
    }
    let typed = now.iter().filter_map(|member| match find(was, member) {
        Some(shown) if shown == member => find(current, member),
        _ => Some(member),
    });
    let is_new = |member: &&Member| find(was, member).or(find(&now, member)).is_none();
    typed.chain(current.iter().filter(is_new)).cloned().collect()
}

//! Every change to a season, as a value.
//!
//! A form's edit says what the form showed as well as what was typed. Only the difference is made,
//! so what another pindeck has changed meanwhile stays.

use super::{
    GroupHandicap, Member, Roster, Schedule, ScheduledWeek, Season, SeasonError, SeasonRules,
    TeamRecord,
};
use crate::{
    series::Week,
    text::{Name, Note, pluralize},
};

/// One change to a season.
#[derive(Clone, Debug, PartialEq)]
pub enum SeasonEdit {
    /// Renames the season itself.
    Rename(Name),
    /// Changes the rules. Matches that have begun keep theirs, unless they are in week `from` or
    /// later.
    Rules { was: SeasonRules, now: SeasonRules, from: Option<Week> },
    /// Adds a team without bowlers.
    AddTeam(Name),
    /// Renames a team. Giving it another team's name merges the two.
    RenameTeam { from: Name, to: Name },
    /// Changes a team's bowlers or, with no team, the substitutes.
    Members { team: Option<Name>, was: Vec<Member>, now: Vec<Member> },
    /// Sets a team's record from the weeks before pindeck kept the season.
    Carry { team: Name, record: TeamRecord },
    /// Withdraws a team, so that its opponents have a bye from this week on. With no week, the team
    /// is back.
    Withdraw { team: Name, from: Option<Week> },
    /// Moves a bowler to another team's roster.
    Transfer { bowler: Name, to: Name },
    /// Puts these bowlers in this group, or in none.
    Group { group: Option<Name>, bowlers: Vec<Name> },
    /// Replaces the handicaps of all the groups.
    GroupHandicaps(Vec<GroupHandicap>),
    /// Sets the secretary's announcement, or takes it down.
    Announce(Option<Note>),
    /// Replaces the whole schedule.
    Schedule(Schedule),
    /// Adds or replaces one week of the schedule.
    Week(ScheduledWeek),
}

impl Season {
    /// Returns a copy with the edit made, and a description of what the edit did.
    pub fn edited(&self, edit: SeasonEdit) -> Result<(Season, String), SeasonError> {
        let mut season = self.clone();
        let description = season.apply(edit)?;
        season.check()?;
        Ok((season, description))
    }

    /// Makes an edit and returns its description. After an error, part of it may have been made.
    fn apply(&mut self, edit: SeasonEdit) -> Result<String, SeasonError> {
        match edit {
            SeasonEdit::Rename(name) => {
                let description = format!("renamed {} to {name}", self.name);
                self.name = name;
                Ok(description)
            }
            SeasonEdit::Rules { was, now, .. } => {
                self.rules.apply_difference(was, now);
                Ok(format!("changed the rules of {}", self.name))
            }
            SeasonEdit::AddTeam(name) => {
                let team = self.add_team(name);
                Ok(format!("added {}", team.name))
            }
            SeasonEdit::RenameTeam { from, to } => self.rename_team(&from, to),
            SeasonEdit::Members { team: Some(team), was, now } => {
                self.change_roster(&team, &was, &now)
            }
            SeasonEdit::Members { team: None, was, now } => {
                self.substitutes = with_difference(&self.substitutes, &was, &now);
                Ok("changed the substitutes".into())
            }
            SeasonEdit::Carry { team, record } => {
                self.team_mut(&team)?.carried_record = record;
                Ok(format!("changed the record of {team}"))
            }
            SeasonEdit::Withdraw { team, from } => {
                self.team_mut(&team)?.withdrawn_from = from;
                Ok(match from {
                    Some(week) => format!("withdrew {team} from week {week}"),
                    None => format!("{team} is back"),
                })
            }
            SeasonEdit::Transfer { bowler, to } => self.transfer(bowler, &to),
            SeasonEdit::Group { group, bowlers } => self.put_in_group(group.as_ref(), &bowlers),
            SeasonEdit::GroupHandicaps(handicaps) => {
                self.group_handicaps = handicaps;
                Ok("changed the groups' handicaps".into())
            }
            SeasonEdit::Announce(announcement) => {
                let verb = if announcement.is_some() { "set" } else { "took down" };
                self.announcement = announcement;
                Ok(format!("{verb} the announcement"))
            }
            SeasonEdit::Schedule(schedule) => {
                self.schedule = schedule;
                Ok(format!("scheduled {}", pluralize(self.schedule.weeks().len(), "week")))
            }
            SeasonEdit::Week(scheduled) => {
                let description = format!("changed the schedule of week {}", scheduled.week);
                self.schedule.put(scheduled);
                Ok(description)
            }
        }
    }

    fn team_index(&self, name: &Name) -> Result<usize, SeasonError> {
        let index = self.teams.iter().position(|team| team.name.is_same_as(name));
        index.ok_or_else(|| SeasonError::NoSuchTeam(name.clone()))
    }

    fn team_mut(&mut self, name: &Name) -> Result<&mut Roster, SeasonError> {
        let index = self.team_index(name)?;
        Ok(&mut self.teams[index])
    }

    fn transfer(&mut self, bowler: Name, team: &Name) -> Result<String, SeasonError> {
        let member = self.member(&bowler).cloned().ok_or(SeasonError::NoSuchBowler(bowler))?;
        for members in self.member_lists_mut() {
            members.retain(|other| *other != member);
        }
        let description = format!("moved {} to {team}", member.name);
        self.team_mut(team)?.bowlers.push(member);
        Ok(description)
    }

    fn put_in_group(
        &mut self,
        group: Option<&Name>,
        bowlers: &[Name],
    ) -> Result<String, SeasonError> {
        for bowler in bowlers {
            let Some(member) = self.members_mut().find(|member| member.name.is_same_as(bowler))
            else {
                return Err(SeasonError::NoSuchBowler(bowler.clone()));
            };
            member.group = group.cloned();
        }
        let group_name = group.map_or("no group", Name::as_str);
        Ok(format!("put {} in {group_name}", pluralize(bowlers.len(), "bowler")))
    }

    fn rename_team(&mut self, from: &Name, to: Name) -> Result<String, SeasonError> {
        let mut index = self.team_index(from)?;
        let is_a_merge = !from.is_same_as(&to) && self.team(&to).is_some();
        let description = if is_a_merge {
            let removed = self.teams.remove(index);
            let description = format!("merged {} into {to}", removed.name);
            index = self.team_index(&to)?;
            self.merge_team(removed, index);
            description
        } else {
            format!("renamed {} to {to}", self.teams[index].name)
        };

        let team = &mut self.teams[index];
        team.former_names.push(from.clone());
        team.former_names.retain(|name| !name.is_same_as(&to));
        team.name = to;
        Ok(description)
    }

    /// Gives the bowlers, history and scheduled matches of a removed team to the team that is kept.
    fn merge_team(&mut self, removed: Roster, kept_index: usize) {
        let kept = &mut self.teams[kept_index];
        self.schedule.replace_team(removed.id, kept.id);
        kept.leavers.extend(removed.leavers);
        kept.bowlers.extend(removed.bowlers);
        kept.former_names.extend(removed.former_names);
        if kept.carried_record == TeamRecord::default() {
            kept.carried_record = removed.carried_record;
        }
    }

    /// Changes a team's bowlers. Those who join are substitutes no longer. One who leaves becomes a
    /// substitute if that is needed to keep their entering average or their group.
    fn change_roster(
        &mut self,
        team: &Name,
        was: &[Member],
        now: &[Member],
    ) -> Result<String, SeasonError> {
        let index = self.team_index(team)?;
        let mut bowlers = with_difference(&self.teams[index].bowlers, was, now);
        for member in &mut bowlers {
            if let Some(substitute) = self.take_substitute(&member.name) {
                member.start = member.start.or(substitute.start);
                member.group = member.group.take().or(substitute.group);
            }
        }

        let old_bowlers = std::mem::replace(&mut self.teams[index].bowlers, bowlers);
        let bowlers = &self.teams[index].bowlers;
        for member in old_bowlers {
            let has_left = find_member(bowlers, &member.name).is_none();
            let has_something_to_keep = member.start.is_some() || member.group.is_some();
            if has_left && has_something_to_keep {
                self.substitutes.push(member);
            }
        }
        Ok(format!("{team} has {}", pluralize(bowlers.len(), "bowler")))
    }

    /// Removes a bowler from the substitutes and returns them, if they are there.
    fn take_substitute(&mut self, name: &Name) -> Option<Member> {
        let index =
            self.substitutes.iter().position(|substitute| substitute.name.is_same_as(name))?;
        Some(self.substitutes.remove(index))
    }
}

fn find_member<'a>(members: &'a [Member], name: &Name) -> Option<&'a Member> {
    members.iter().find(|member| member.name.is_same_as(name))
}

/// Returns `current` with the changes that turn `was` into `now`.
fn with_difference(current: &[Member], was: &[Member], now: &[Member]) -> Vec<Member> {
    if was == now {
        return current.to_vec();
    }
    let mut members = Vec::new();
    for typed in now {
        let is_untouched = find_member(was, &typed.name) == Some(typed);
        if is_untouched {
            // Another pindeck may have changed or removed this member meanwhile.
            members.extend(find_member(current, &typed.name).cloned());
        } else {
            members.push(typed.clone());
        }
    }
    for member in current {
        let was_added_meanwhile =
            find_member(was, &member.name).is_none() && find_member(now, &member.name).is_none();
        if was_added_meanwhile {
            members.push(member.clone());
        }
    }
    members
}

//! Every change to a season, as a value.
//!
//! A form's edit says what the form showed as well as what was typed. Only the difference is made,
//! so what another pindeck has changed meanwhile stays.

use super::{Member, Season, SeasonRules, TeamRecord};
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
        };
        season.check().map(|()| (season, words))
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
            let kept = &mut self.teams[at];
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
            member.start = member.start.or(known.and_then(|known| known.start));
        }
        let former = std::mem::replace(&mut self.teams[at].bowlers, bowlers);
        let bowlers = &self.teams[at].bowlers;
        let has_left = |old: &Member| old.start.is_some() && find(bowlers, old).is_none();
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

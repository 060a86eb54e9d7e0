//! Keeping a season's rosters in step with its matches, as bowlers come, go and are renamed.

use super::{Leaver, Member, Season, is_a_bye, is_placeholder_name};
use crate::{
    series::{GameNumber, Seat, Series, Week},
    text::Name,
};

impl Season {
    /// Renames a bowler. If `to` is a member too, the two spellings become one member, who has the
    /// entering average and the group of `to` where `to` has them.
    pub fn rename_bowler(&mut self, from: &Name, to: &Name) {
        let spellings = [self.member(to), self.member(from)];
        let start = spellings.iter().flatten().find_map(|member| member.start);
        let group = spellings.iter().flatten().find_map(|member| member.group.clone());
        let merged = Member { name: to.clone(), start, group };

        for member in self.members_mut() {
            if member.name.is_same_as(from) || member.name.is_same_as(to) {
                *member = merged.clone();
            }
        }
        for leaver in self.teams.iter_mut().flat_map(|team| &mut team.leavers) {
            if leaver.name.is_same_as(from) {
                leaver.name = to.clone();
            }
        }
        self.keep_only_first_place_of(to);
    }

    /// Removes a bowler from every place but the first that they have. Rosters come before the
    /// substitutes.
    fn keep_only_first_place_of(&mut self, bowler: &Name) {
        let mut places_seen = 0;
        for members in self.member_lists_mut() {
            members.retain(|member| {
                if !member.name.is_same_as(bowler) {
                    return true;
                }
                places_seen += 1;
                places_seen == 1
            });
        }
    }

    /// Takes in the teams and bowlers of a match that the season does not have yet. A bye is no
    /// team.
    pub fn enrol(&mut self, series: &Series) {
        for seat in series.seats() {
            let team = series.team(seat.team);
            if let Some(name) = &team.name
                && !is_a_bye(name)
                && self.roster_of(team).is_none()
            {
                self.add_team(name.clone());
            }
            if !is_placeholder_name(series.bowler(seat), team.name.as_ref()) {
                self.enrol_bowler(series, seat);
            }
        }
    }

    /// A newcomer who starts the night joins their team's roster if that is short of a lineup. Any
    /// other newcomer is a substitute.
    fn enrol_bowler(&mut self, series: &Series, seat: Seat) {
        let lineup_size = self.places_for(&[], Some(series));
        let bowler = series.bowler(seat);
        let start = series.book(bowler).start;
        if let Some(member) = self.members_mut().find(|member| member.name.is_same_as(bowler)) {
            member.start = member.start.or(start);
            return;
        }

        let newcomer = Member::new(bowler.clone(), start);
        let starts_the_night = seat.game == GameNumber::FIRST && !series[seat].is_sitting_out();
        let roster_id = self.roster_of(series.team(seat.team)).map(|roster| roster.id);
        match self.teams.iter_mut().find(|roster| Some(roster.id) == roster_id) {
            Some(roster) if starts_the_night && roster.bowlers.len() < lineup_size => {
                roster.bowlers.push(newcomer);
            }
            _ => self.substitutes.push(newcomer),
        }
    }

    /// Records who has left a roster since `old`, so that the weeks up to `last_week` keep them on
    /// it. A leaver who is on no roster now becomes a substitute.
    pub fn remember_leavers(
        &mut self,
        old: &Season,
        last_week: Week,
        has_bowled: impl Fn(&Name) -> bool,
    ) {
        for old_team in &old.teams {
            let mut leavers = Vec::new();
            let mut new_substitutes = Vec::new();
            for member in old_team.bowlers.iter().filter(|member| has_bowled(&member.name)) {
                if self.team_of(&member.name).is_some_and(|team| team.id == old_team.id) {
                    continue;
                }
                leavers.push(Leaver { name: member.name.clone(), last_week });
                if self.member(&member.name).is_none() {
                    new_substitutes.push(member.clone());
                }
            }
            if let Some(team) = self.teams.iter_mut().find(|team| team.id == old_team.id) {
                team.leavers.extend(leavers);
                self.substitutes.extend(new_substitutes);
            }
        }
    }
}

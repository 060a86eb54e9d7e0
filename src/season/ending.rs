//! How a season ends: who wins each half, who is champion, and who needs a roll-off.
//!
//! Pins order the table, but cannot settle first place. Nothing marks a series as a roll-off: it is
//! a match after the last scheduled week, between two teams that need one.

use std::cmp::Ordering;

use super::{
    BowlerLine, MatchListing, MatchReport, Reports, TeamLine,
    awards::{Awards, list_names},
};
use crate::{
    series::{Points, Week},
    text::Name,
};

/// What the last sheet of a season says.
pub struct Ending {
    /// Who has won the first half and the second, if the season has halves.
    halves: Option<[Title; 2]>,
    /// This is `None` until both halves have a winner.
    championship: Option<Title>,
    pub awards: Awards,
}

/// A roll-off that is still to be bowled or finished.
pub struct RollOff {
    pub week: Week,
    pub teams: [Name; 2],
}

/// First place in a half or in the season.
struct Title {
    /// The teams that had an equal claim before any roll-off.
    claimants: Vec<Name>,
    /// Those of them that have not lost a roll-off for it.
    unbeaten: Vec<Name>,
}

impl Title {
    fn among(claimants: Vec<Name>) -> Title {
        Title { unbeaten: claimants.clone(), claimants }
    }

    /// Returns the team that has it, unless that is still to be settled.
    fn winner(&self) -> Option<&Name> {
        match self.unbeaten.as_slice() {
            [winner] => Some(winner),
            _ => None,
        }
    }

    fn needs_a_roll_off(&self) -> bool {
        self.unbeaten.len() > 1
    }

    /// Puts out the loser of each roll-off between two claimants, until one team is left. Those
    /// roll-offs are taken out of `results`, since each settles only one title.
    fn settle(&mut self, results: &mut Vec<RollOffResult>) {
        results.retain(|result| {
            let is_for_this_title = self.needs_a_roll_off()
                && self.claimants.contains(result.winner)
                && self.unbeaten.contains(result.loser);
            if is_for_this_title {
                self.unbeaten.retain(|team| team != result.loser);
            }
            !is_for_this_title
        });
    }

    /// Says who has won `prize`, such as `the first half`, or who must roll off for it.
    fn sentence(&self, prize: &str) -> String {
        match self.winner() {
            Some(winner) if self.claimants.len() > 1 => {
                format!("{winner} won {prize} in a roll-off.")
            }
            Some(winner) => format!("{winner} won {prize}."),
            None => format!("{} need a roll-off for {prize}.", list_names(&self.unbeaten)),
        }
    }
}

/// A roll-off that one team has won on points.
struct RollOffResult<'a> {
    winner: &'a Name,
    loser: &'a Name,
}

impl<'a> RollOffResult<'a> {
    /// Returns `None` for a roll-off that is tied or unfinished.
    fn of(report: &MatchReport<'a>) -> Option<RollOffResult<'a>> {
        let [first, second] = report.sides.as_slice() else { return None };
        if !report.is_over {
            return None;
        }
        match first.points.won.cmp(&second.points.won) {
            Ordering::Greater => Some(RollOffResult { winner: first.name, loser: second.name }),
            Ordering::Less => Some(RollOffResult { winner: second.name, loser: first.name }),
            Ordering::Equal => None,
        }
    }
}

impl Ending {
    /// Returns the champion, once the season is decided.
    pub fn champion(&self) -> Option<&Name> {
        self.championship.as_ref()?.winner()
    }

    /// Returns the winner of each half, as far as that is settled, if the season has halves.
    pub fn half_winners(&self) -> Option<[Option<&Name>; 2]> {
        self.halves.as_ref().map(|halves| halves.each_ref().map(Title::winner))
    }

    /// Returns the teams that must meet next, if any must. The halves are settled first.
    pub fn roll_off(&self) -> &[Name] {
        let mut titles = self.halves.iter().flatten().chain(&self.championship);
        titles.find(|title| title.needs_a_roll_off()).map_or(&[], |title| &title.unbeaten)
    }

    /// Names the champion or the teams that need a roll-off, the winners of the halves, and the
    /// bowlers who have an award.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(championship) = &self.championship {
            sentences.push(championship.sentence("the championship"));
        }
        if let Some([first, second]) = &self.halves {
            sentences.push(first.sentence("the first half"));
            sentences.push(second.sentence("the second half"));
        }
        sentences.extend(self.awards.sentences());
        sentences
    }
}

impl Reports<'_> {
    /// Finds the roll-offs among the matches. Until there is one, a week after the schedule in
    /// which other teams bowl too only makes the season longer.
    pub(super) fn mark_roll_offs(&mut self) {
        let Some(last_scheduled) = self.last_scheduled_week() else { return };
        let mut start = self.up_to(last_scheduled).len();
        while let Some(first_match) = self.matches.get(start) {
            let week = first_match.week;
            let claimants = self.leaders_of_each_half(week.previous()).concat();
            let is_between_claimants = |report: &MatchReport| {
                report.sides.len() == 2
                    && report.sides.iter().all(|side| claimants.contains(side.name))
            };
            if self.in_week(week).iter().all(is_between_claimants) {
                for report in &mut self.matches[start..] {
                    report.is_roll_off = is_between_claimants(report);
                }
                return;
            }
            start = self.up_to(week).len();
        }
    }

    /// Returns how the season stands after `week`, if all of its schedule has been bowled by then.
    pub(super) fn ending(&self, week: Week, bowlers: &[BowlerLine]) -> Option<Ending> {
        if week < self.last_scheduled_week()? || self.first_match_owed(week).is_some() {
            return None;
        }
        let mut roll_offs: Vec<_> =
            self.up_to(week).iter().filter(|report| report.is_roll_off).collect();
        let last_week = roll_offs.first().map_or(week, |first| first.week.previous());
        roll_offs.sort_by_key(|report| (report.week, report.series.date()));
        let mut results = roll_offs.into_iter().filter_map(RollOffResult::of).collect();

        let mut titles = Vec::new();
        for leaders in self.leaders_of_each_half(last_week) {
            if leaders.is_empty() {
                continue;
            }
            titles.push_mut(Title::among(leaders)).settle(&mut results);
        }
        let (halves, championship) = match <[Title; 2]>::try_from(titles) {
            Ok(halves) => {
                let championship = championship_between(&halves, &mut results);
                (Some(halves), championship)
            }
            Err(mut titles) => (None, Some(titles.pop()?)),
        };
        Some(Ending { halves, championship, awards: Awards::new(self.ledger.season, bowlers) })
    }

    /// Returns the roll-off that is to be bowled next, if the season needs one. Where more than two
    /// teams are level, it is between the first two.
    pub fn roll_off_due(&self) -> Option<RollOff> {
        let last_match = self.matches.last()?;
        let ending = self.ending(last_match.week, &[])?;
        let [first, second, ..] = ending.roll_off() else { return None };
        let mut due = self.now().due.into_iter();
        let under_way = due.find(|listing| Some(listing.week) > self.last_scheduled_week());
        Some(match under_way {
            Some(listing) => RollOff { week: listing.week, teams: listing.team_names() },
            None => {
                RollOff { week: last_match.week.next(), teams: [first.clone(), second.clone()] }
            }
        })
    }

    /// Says which match the season's end is waiting for, if `week` should have been its last.
    pub(super) fn note_of_match_owed(&self, week: Week) -> Option<String> {
        if week < self.last_scheduled_week()? {
            return None;
        }
        let listing = self.first_match_owed(week)?;
        let (its_week, title) = (listing.week, listing.title());
        // The sheet shows its own week's matches anyway.
        (its_week < week).then(|| format!("The season ends once week {its_week}'s {title} is in."))
    }

    fn last_scheduled_week(&self) -> Option<Week> {
        self.ledger.season.schedule.weeks().last().map(|last| last.week)
    }

    /// Finds the first match up to `week` that has no result, other than a roll-off.
    fn first_match_owed(&self, week: Week) -> Option<MatchListing> {
        let first_roll_off = self.matches.iter().find(|report| report.is_roll_off);
        let last_week = first_roll_off.map_or(week, |first| first.week.previous().min(week));
        self.now().due.into_iter().find(|listing| listing.week <= last_week)
    }

    /// Returns the leaders of each half of a season that ends with `last_week`. A season without
    /// halves has one list.
    fn leaders_of_each_half(&self, last_week: Week) -> Vec<Vec<Name>> {
        let mut leaders = Vec::new();
        if let Some(start) = self.ledger.season.rules.second_half_containing(last_week)
            && start > Week::default()
        {
            leaders.push(self.leaders(&self.team_lines(start.previous())));
        }
        leaders.push(self.leaders(&self.team_lines(last_week)));
        leaders
    }

    /// Returns the teams that have won the most points, if any have won some. A team that has
    /// withdrawn has no claim.
    pub(super) fn leaders(&self, ranked: &[TeamLine]) -> Vec<Name> {
        let mut most = Points::default();
        let mut leaders = Vec::new();
        for line in ranked {
            let roster = self.ledger.season.team(&line.name);
            let has_withdrawn = roster.is_some_and(|roster| roster.withdrawn_from.is_some());
            let won = line.record.points.won;
            if !has_withdrawn && won > Points::default() && won >= most {
                most = won;
                leaders.push(line.name.clone());
            }
        }
        leaders
    }
}

/// Returns the title that the winners of the halves meet for, once there are winners of both.
fn championship_between(halves: &[Title; 2], results: &mut Vec<RollOffResult>) -> Option<Title> {
    let [first, second] = halves;
    let mut winners = vec![first.winner()?.clone(), second.winner()?.clone()];
    winners.dedup();
    let mut championship = Title::among(winners);
    championship.settle(results);
    Some(championship)
}

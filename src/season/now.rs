//! Which week it is, and what is due. The screens, the commands and the pages all ask here.

use jiff::civil::Date;

use super::{Ledger, MatchListing, MatchState, Reports, WeekPlan};
use crate::{
    series::{Series, Week},
    text::Name,
};

/// How far a season has got. It follows from the scores, and never from the clock.
#[derive(Clone, Debug)]
pub struct SeasonNow {
    /// The last week that has begun. There is none before opening night.
    pub latest_week: Option<Week>,
    /// The schedule's first week after that. A position round has no matches until it is settled.
    pub next: Option<WeekPlan>,
    /// The postponed and the unfinished matches of the weeks that have begun.
    pub overdue: Vec<MatchListing>,
    /// Every match whose scores are not all in, from the first week that is kept here.
    pub due: Vec<MatchListing>,
    /// The week that the season is in until one has begun.
    opening_week: Week,
}

impl SeasonNow {
    /// Returns the week whose sheet is the current one. Before opening night, it is the first.
    pub fn sheet_week(&self) -> Week {
        self.latest_week.unwrap_or(self.opening_week)
    }

    /// Returns the week that is to be bowled next, whether or not the schedule has it.
    pub fn next_week(&self) -> Week {
        match (&self.next, self.latest_week) {
            (Some(plan), _) => plan.week,
            (None, Some(latest)) => latest.next(),
            (None, None) => self.opening_week,
        }
    }

    /// Finds the match that a team bowls next. That is its first in a week still to come, unless a
    /// make-up has an earlier date. A postponed match without a date is not next.
    pub fn next_match_of(&self, team: &Name) -> Option<&MatchListing> {
        let its_matches = self.due.iter().filter(|listing| listing.has_team(team));
        let regular = its_matches.clone().find(|listing| {
            listing.state != MatchState::Postponed && Some(listing.week) > self.latest_week
        });
        let make_up = its_matches
            .filter(|listing| listing.state == MatchState::Postponed && listing.date.is_some())
            .min_by_key(|listing| listing.date);
        match (regular, make_up) {
            (Some(regular), Some(make_up)) if make_up.date < regular.date => Some(make_up),
            _ => regular.or(make_up),
        }
    }
}

impl Reports<'_> {
    /// Works out which week it is, and what is due.
    pub fn now(&self) -> SeasonNow {
        let programme = self.programme();
        let schedule = &self.ledger.season.schedule;
        let latest_week = self.ledger.latest_week(&programme);
        let next = programme
            .iter()
            .find(|plan| Some(plan.week) > latest_week && schedule.week(plan.week).is_some());

        // Weeks from before the season was kept here are not waited for.
        let first_kept = programme
            .iter()
            .position(|plan| plan.has_a_series() && Some(plan.week) <= latest_week)
            .unwrap_or(0);
        let listings = programme[first_kept..].iter().flat_map(|plan| &plan.matches);
        let due: Vec<_> = listings.filter(|listing| !listing.is_in()).cloned().collect();
        let overdue = due.iter().filter(|listing| {
            Some(listing.week) <= latest_week && listing.state != MatchState::Scheduled
        });
        SeasonNow {
            latest_week,
            next: next.cloned(),
            overdue: overdue.cloned().collect(),
            due,
            opening_week: programme.first().map(|plan| plan.week).unwrap_or_default(),
        }
    }
}

impl Ledger<'_> {
    /// Finds the last week that has begun. A week begins when one of its matches is bowled on or
    /// after its night. One that was all bowled ahead begins once the week before it has.
    fn latest_week(&self, programme: &[WeekPlan]) -> Option<Week> {
        let mut latest = None;
        let mut follows_on = true;
        for plan in programme {
            let has_begun = (follows_on && plan.is_all_in())
                || self.series_in(plan.week).any(|series| {
                    has_a_game_in(series) && !self.is_ahead_of(plan.week, series.date())
                });
            if has_begun {
                latest = Some(plan.week);
            }
            follows_on = has_begun;
        }
        latest
    }

    /// Whether `date` is before the night of a scheduled week. If the schedule gives no date, it is
    /// known only that the night is after that of the week before.
    fn is_ahead_of(&self, week: Week, date: Option<Date>) -> bool {
        let (Some(scheduled), Some(date)) = (self.season.schedule.week(week), date) else {
            return false;
        };
        match scheduled.date {
            Some(night) => date < night,
            None => week > Week::default() && Some(date) <= self.date_of(week.previous()),
        }
    }
}

/// Whether a match's first game is decided. One bowler's games, bowled ahead, decide nothing.
fn has_a_game_in(series: &Series) -> bool {
    match series.result() {
        Some(result) => result.games[0].is_decided(),
        None => series.has_begun(),
    }
}

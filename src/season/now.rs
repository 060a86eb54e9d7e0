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
    /// The other matches of those weeks.
    completed: Vec<MatchListing>,
    /// The first position round to come whose teams are not paired yet.
    unsettled_round: Option<Week>,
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

    /// Returns the week for a team's match that no schedule has: the one after its last. A team that
    /// has not bowled lately joins the week that the others are in.
    pub fn week_due_for(&self, team: &Name) -> Week {
        match self.completed.iter().rfind(|listing| listing.has_team(team)) {
            Some(last) => last.week.next().max(self.sheet_week()),
            None => self.sheet_week(),
        }
    }

    /// Finds the match that a team bowls next. That is its first in a week still to come, unless a
    /// make-up has an earlier date. It is not known while a position round has yet to be paired.
    pub fn next_match_of(&self, team: &Name) -> Option<&MatchListing> {
        let its_matches = self.due.iter().filter(|listing| listing.has_team(team));
        let regular = its_matches.clone().find(|listing| {
            listing.awaits_scores()
                && Some(listing.week) > self.latest_week
                && self.unsettled_round.is_none_or(|round| listing.week <= round)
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
        self.ledger.now_in(&self.programme())
    }
}

impl Ledger<'_> {
    /// Does the work of [`Reports::now`], for a caller that has the programme already.
    pub fn now_in(&self, programme: &[WeekPlan]) -> SeasonNow {
        let latest_week = self.latest_week(programme);
        let (so_far, to_come) =
            programme.split_at(programme.partition_point(|plan| Some(plan.week) <= latest_week));
        let next = to_come.iter().find(|plan| self.season.schedule.week(plan.week).is_some());

        // Weeks from before the season was kept here are not waited for.
        let first_kept = so_far.iter().position(WeekPlan::has_a_series).unwrap_or(0);
        let listings = programme[first_kept..].iter().flat_map(|plan| &plan.matches);
        let (completed, due): (Vec<_>, Vec<_>) = listings.cloned().partition(MatchListing::is_in);
        let overdue = due.iter().filter(|listing| {
            Some(listing.week) <= latest_week
                && matches!(listing.state, MatchState::Postponed | MatchState::Unfinished)
        });
        SeasonNow {
            latest_week,
            next: next.cloned(),
            overdue: overdue.cloned().collect(),
            due,
            completed,
            unsettled_round: to_come.iter().find(|plan| plan.is_unsettled()).map(|plan| plan.week),
            opening_week: programme.first().map(|plan| plan.week).unwrap_or_default(),
        }
    }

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

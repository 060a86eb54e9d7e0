//! Which of a season's matches each of a file's is.

use std::collections::HashSet;

use super::league::odd_lane;
use crate::{
    season::{Ledger, Season, is_same_match},
    series::{Series, Week},
    store::{Library, Shelf},
};

/// Each with the library's copy, which may be in the bin.
pub fn with_copies<'a>(
    all: &'a [Series],
    ledger: &Ledger<'a>,
    library: &'a Library,
) -> Vec<(&'a Series, Option<&'a Series>)> {
    let binned = Ledger::new(ledger.season, library.series.on(Shelf::Bin).map(|own| &**own));
    let copy = |theirs| copy_of(theirs, ledger).or_else(|| copy_of(theirs, &binned));
    let mut matches: Vec<_> = all.iter().map(|theirs| (theirs, copy(theirs))).collect();
    let mut unclaimed = Vec::from_iter(ledger.matches.iter().map(|own| own.series));
    let claimed: HashSet<_> = matches.iter().filter_map(|&(_, ours)| Some(ours?.id)).collect();
    unclaimed.retain(|own| !claimed.contains(&own.id));
    for (theirs, ours) in matches.iter_mut().filter(|(_, ours)| ours.is_none()) {
        let at = unclaimed.iter().position(|own| is_in_another_week(theirs, own, ledger));
        *ours = at.map(|at| unclaimed.remove(at));
    }
    matches
}

/// Whether one has every team of the other. Either may lack one of them.
fn have_the_same_teams(one: &Series, other: &Series, ledger: &Ledger) -> bool {
    let has_all_of = |one: &Series, other: &Series| {
        let mut names = other.teams().iter().filter_map(|team| ledger.season.name_of(team));
        names.all(|name| ledger.has_team(one, name))
    };
    has_all_of(one, other) || has_all_of(other, one)
}

/// The same teams bowled the same scores on the same day, so one of the two has the wrong week.
fn is_in_another_week(theirs: &Series, ours: &Series, ledger: &Ledger) -> bool {
    ours.date.is_some()
        && ours.date == theirs.date
        && ours.has_begun()
        && have_the_same_teams(ours, theirs, ledger)
        && is_same_match(ours, theirs)
}

/// Whether each has one team of a match: they share their lanes, or the schedule pairs them.
fn are_halves(one: &Series, other: &Series, week: Week, season: &Season) -> bool {
    let ([ours], [theirs]) = (one.teams(), other.teams()) else { return false };
    let teams = [ours, theirs].map(|team| season.roster_of(team).map(|own| own.id));
    let mut meetings = season.schedule.week(week).into_iter().flat_map(|own| &own.meetings);
    let [here, there] = [one, other].map(|own| own.details.lanes.and_then(odd_lane));
    here.is_some() && here == there
        || meetings.any(|own| teams.iter().all(|team| team.is_some() && own.teams.contains(team)))
}

/// The ledger's match of that week between those teams.
fn copy_of<'a>(theirs: &Series, ledger: &Ledger<'a>) -> Option<&'a Series> {
    let week = theirs.fixture.as_ref()?.week;
    let mut all = ledger.in_week(week).iter().map(|own| own.series);
    let fitting = all.clone().filter(|ours| have_the_same_teams(ours, theirs, ledger));
    fitting
        .min_by_key(|ours| (ours.date != theirs.date, ours.details.lanes != theirs.details.lanes))
        .or_else(|| all.find(|ours| are_halves(ours, theirs, week, ledger.season)))
}

//! Signs that a season's file cannot be taken as it stands.

use std::collections::HashMap;

use jiff::civil::Date;

use super::Refusal;
use crate::{
    season::{Ledger, is_stand_in},
    series::{Series, Week, days_between},
    text::Name,
};

/// A match can be moved by weeks, but not by this many days.
const HALF_A_YEAR: i64 = 180;
/// Fewer differing games than this are corrections, even if they are all that a file has.
const A_MATCHS_WORTH: usize = 6;

fn when(series: &Series) -> Option<(Week, Date)> {
    Some((series.fixture.as_ref()?.week, series.date?))
}

/// `matches` has each of the file's, with the library's copy.
pub fn check(matches: &[(&Series, Option<&Series>)], ledger: &Ledger) -> Result<(), Refusal> {
    let season = || ledger.season.name.clone();
    let scheduled = ledger.season.schedule.0.iter().filter_map(|own| Some((own.week, own.date?)));
    let weeks: HashMap<_, _> =
        ledger.matches.iter().filter_map(|own| when(own.series)).chain(scheduled).collect();
    let weeks_apart = |a: Week, b: Week| a.number() as i64 - b.number() as i64;
    let mut nearest = Vec::new();
    for (week, date) in matches.iter().filter_map(|(theirs, _)| when(theirs)) {
        let ours = weeks.iter().min_by_key(|&(&own, _)| (weeks_apart(week, own).abs(), own));
        nearest
            .extend(ours.map(|(&own, &day)| (weeks_apart(week, own), [(week, date), (own, day)])));
    }
    let least = nearest.iter().map(|(apart, _)| apart.abs()).min();
    for &(apart, [theirs, ours]) in nearest.iter().filter(|(apart, _)| Some(apart.abs()) == least) {
        if (days_between(ours.1, theirs.1) - 7 * apart).abs() > HALF_A_YEAR {
            return Err(Refusal::OtherYear { season: season(), theirs, ours });
        }
    }

    let (mut same, mut differing) = (0, 0);
    for (theirs, ours) in matches.iter().filter_map(|&(theirs, ours)| Some((theirs, ours?))) {
        for seat in theirs.seats().filter(|_| theirs.date.is_none() || theirs.date != ours.date) {
            let own =
                ours.seats_in(seat.game).find(|&own| ours.bowler(own).is(theirs.bowler(seat)));
            match theirs[seat].own_score().zip(own.and_then(|own| ours[own].own_score())) {
                Some((new, old)) if new == old => same += 1,
                Some(_) => differing += 1,
                None => {}
            }
        }
    }
    if differing > same && differing >= A_MATCHS_WORTH {
        return Err(Refusal::OtherScores { season: season(), differing });
    }
    check_names(matches, ledger)
}

/// Nobody bowls for two teams at once.
fn check_names(matches: &[(&Series, Option<&Series>)], ledger: &Ledger) -> Result<(), Refusal> {
    let resent: Vec<_> = matches.iter().filter_map(|(_, ours)| Some((*ours)?.id)).collect();
    let others =
        ledger.matches.iter().map(|own| own.series).filter(|own| !resent.contains(&own.id));
    let all = others.map(|own| (own, false)).chain(matches.iter().map(|&(own, _)| (own, true)));
    let mut teams = HashMap::<_, &Name>::new();
    for (series, is_in_the_file) in all {
        let Some(week) = series.fixture.as_ref().map(|fixture| fixture.week) else { continue };
        for seat in series.seats().filter(|&seat| series[seat].has_begun()) {
            let bowler = series.bowler(seat);
            let team = ledger.season.name_of(series.team(seat.team));
            let Some(team) = team.filter(|_| !is_stand_in(bowler, team)) else { continue };
            let other = *teams.entry((week, series.date, bowler.key())).or_insert(team);
            if is_in_the_file && !other.is(team) {
                let teams = [other.clone(), team.clone()];
                return Err(Refusal::TwoPeople { bowler: bowler.clone(), teams, week });
            }
        }
    }
    Ok(())
}

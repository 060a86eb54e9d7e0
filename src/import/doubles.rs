//! A season's file must not bring in games that are here already, in some other series.

use std::collections::{HashMap, HashSet};

use super::Refusal;
use crate::{
    season::Ledger,
    series::{Series, TeamId},
    store::Library,
};

/// Each finished game's bowler and score, by its team.
fn scores(series: &Series) -> impl Iterator<Item = (TeamId, (String, u16))> {
    series.seats().filter_map(|seat| {
        Some((seat.team, (series.bowler(seat).key(), series[seat].own_score()?)))
    })
}

/// One bowler's own record of the night is no reason to refuse their league's, and two games may be
/// the same by chance. So it takes all but a few of a team's games, of more than one bowler.
fn has_a_teams_games(other: &HashSet<(String, u16)>, theirs: &Series) -> bool {
    theirs.team_ids().any(|team| {
        let all =
            Vec::from_iter(scores(theirs).filter(|&(own, _)| own == team).map(|(_, game)| game));
        let shared = Vec::from_iter(all.iter().filter(|game| other.contains(game)));
        4 * shared.len() >= 3 * all.len() && shared.windows(2).any(|two| two[0].0 != two[1].0)
    })
}

/// `matches` has each of the file's, with the library's copy.
pub fn check(
    matches: &[(&Series, Option<&Series>)],
    ledger: &Ledger,
    library: &Library,
) -> Result<(), Refusal> {
    let copies: HashSet<_> = matches.iter().filter_map(|&(_, ours)| Some(ours?.id)).collect();
    let mut by_day = HashMap::<_, Vec<_>>::new();
    for own in library.counted().filter(|own| !copies.contains(&own.id)) {
        by_day.entry(own.date).or_default().push(own);
    }
    for &(theirs, ours) in matches {
        let Some(day) = theirs
            .date
            .filter(|_| ours.is_none_or(|ours| ours.teams().len() < theirs.teams().len()))
        else {
            continue;
        };
        for &other in by_day.get(&Some(day)).into_iter().flatten() {
            if has_a_teams_games(&scores(other).map(|(_, game)| game).collect(), theirs) {
                return Err(match library.season_of(other) {
                    Some(season) if season.id != ledger.season.id => {
                        Refusal::InAnotherSeason(day, season.name.clone())
                    }
                    Some(_) => Refusal::InAnotherMatch(other.heading()),
                    None => Refusal::InNoSeason(day),
                });
            }
        }
    }
    Ok(())
}

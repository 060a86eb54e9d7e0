//! The games of a series, and the throws of a game, that count under a filter.

use crate::{
    rules::Shot,
    series::{Seat, Series, Slot, Throwers},
    stats::Filter,
};

/// Returns the seats of a series that statistics may count, with each slot's games together.
pub fn counted_seats<'a>(
    series: &'a Series,
    filter: &'a Filter,
) -> impl Iterator<Item = Seat> + 'a {
    let is_counted = !series.details().uncounted && filter.admits_series(series);
    let starters = if is_counted { Some(series.starters()) } else { None };
    starters
        .into_iter()
        .flatten()
        .filter(move |&starter| may_have_the_bowler(series.slot(starter), filter))
        .flat_map(|starter| series.row(starter))
        .filter(|&seat| filter.admits_entry(series, seat))
}

/// Whether the filter's bowler may have thrown in a slot. In a league most slots are somebody
/// else's, which is quicker to tell of a slot than of each game.
fn may_have_the_bowler(slot: &Slot, filter: &Filter) -> bool {
    let Some(bowler) = &filter.bowler else { return true };
    slot.name.is_same_as(bowler)
        || slot.games.iter().any(|entry| entry.throwers != Throwers::default())
}

/// The throws of one game that a filter takes in. Each throw is its thrower's, and in a Baker game
/// it is also the team's.
pub(super) struct CreditedThrows<'a> {
    series: &'a Series,
    seat: Seat,
    filter: &'a Filter,
    /// Whether there is no need to ask who made each throw.
    takes_every_thrower: bool,
    /// Whether there is no need to ask for each throw's ball and lane.
    takes_every_ball_and_lane: bool,
}

impl<'a> CreditedThrows<'a> {
    /// Returns `None` if no throw of the game can count.
    pub fn of(series: &'a Series, seat: Seat, filter: &'a Filter) -> Option<CreditedThrows<'a>> {
        let entry = &series[seat];
        let is_owner = filter.admits_owner(series, seat);
        let is_shared = entry.is_baker() || entry.throwers.takeovers().next().is_some();
        if !is_owner && !is_shared {
            return None;
        }
        // A Baker game that is let in only for its throws counts for its bowlers, not for its team.
        if is_owner && filter.bowler.is_some() && !filter.admits_format(series, seat) {
            return None;
        }
        Some(CreditedThrows {
            series,
            seat,
            filter,
            takes_every_thrower: is_owner && (entry.is_baker() || !is_shared),
            takes_every_ball_and_lane: filter.ball.is_none() && filter.lane.is_none(),
        })
    }

    #[inline]
    pub fn contains(&self, shot: &Shot) -> bool {
        if !self.takes_every_thrower
            && let Some(bowler) = &self.filter.bowler
            && !self.series.thrower(self.seat, shot.place()).is_same_as(bowler)
        {
            return false;
        }
        self.takes_every_ball_and_lane
            || self.filter.admits_throw(self.series, self.seat, shot.due())
    }
}

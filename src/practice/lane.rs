//! Spare shooting at the lane: attempts that are in no game.

use std::{cmp::Reverse, collections::BTreeMap};

use jiff::civil::Date;

use super::pool::common_leaves;
use crate::{
    rules::{LeaveKind, Pins},
    series::Hand,
    stats::{LeaveRow, Rate, SpareTarget},
};

/// How many common leaves are offered to a bowler who has no plan yet.
const COMMON_LEAVES_OFFERED: usize = 5;

/// The leaves that are offered at the lane, and where they came from.
pub struct LaneLeaves {
    pub title: &'static str,
    pub leaves: Vec<Pins>,
}

impl LaneLeaves {
    /// Offers the leaves that the bowler chose, or else those of their plan, or else common ones.
    pub fn new(chosen: &[Pins], game_leaves: &[LeaveRow], hand: Hand) -> LaneLeaves {
        if !chosen.is_empty() {
            return LaneLeaves { title: "Your choice", leaves: chosen.to_vec() };
        }
        let targets = SpareTarget::choose(game_leaves);
        if !targets.is_empty() {
            let leaves = targets.iter().flat_map(SpareTarget::leaves_to_shoot).copied().collect();
            return LaneLeaves { title: "Your plan", leaves };
        }
        let mut leaves = common_leaves(hand);
        leaves.retain(|leave| leave.kind() == Some(LeaveKind::Makeable));
        leaves.truncate(COMMON_LEAVES_OFFERED);
        LaneLeaves { title: "Common leaves", leaves }
    }
}

/// How one practice ball at a leave went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneAttempt {
    Made,
    Missed,
}

/// Each day's attempts at each leave, in order. No list is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LaneLog(BTreeMap<(Pins, Date), Vec<LaneAttempt>>);

impl FromIterator<((Pins, Date), Vec<LaneAttempt>)> for LaneLog {
    fn from_iter<I: IntoIterator<Item = ((Pins, Date), Vec<LaneAttempt>)>>(days: I) -> LaneLog {
        LaneLog(days.into_iter().filter(|(_, attempts)| !attempts.is_empty()).collect())
    }
}

impl LaneLog {
    /// The attempts at each leave on each day, sorted by leave and then by date.
    pub fn iter(&self) -> impl Iterator<Item = ((Pins, Date), &[LaneAttempt])> {
        self.0.iter().map(|(&leave_and_date, attempts)| (leave_and_date, attempts.as_slice()))
    }

    pub fn record(&mut self, leave: Pins, date: Date, attempt: LaneAttempt) {
        self.0.entry((leave, date)).or_default().push(attempt);
    }

    /// Removes that day's last attempt at a leave, if there is one.
    pub(super) fn take_back(&mut self, leave: Pins, date: Date) {
        let Some(attempts) = self.0.get_mut(&(leave, date)) else { return };
        attempts.pop();
        if attempts.is_empty() {
            self.0.remove(&(leave, date));
        }
    }

    /// One day's attempts at a leave, in order.
    pub fn attempts(&self, leave: Pins, date: Date) -> &[LaneAttempt] {
        self.0.get(&(leave, date)).map_or(&[], Vec::as_slice)
    }

    /// How often a leave was made on one day.
    pub fn rate_on(&self, leave: Pins, date: Date) -> Rate {
        conversion_rate(self.attempts(leave, date))
    }

    /// How often a leave was made on each day that it was shot at, the oldest first.
    pub fn daily_rates(&self, leave: Pins) -> impl DoubleEndedIterator<Item = (Date, Rate)> {
        self.0
            .range((leave, Date::MIN)..=(leave, Date::MAX))
            .map(|(&(_, date), attempts)| (date, conversion_rate(attempts)))
    }

    /// How often a leave was made, over all days.
    pub fn rate(&self, leave: Pins) -> Rate {
        let mut total = Rate::default();
        for (_, rate) in self.daily_rates(leave) {
            total += rate;
        }
        total
    }

    /// The leaves that have been shot at, the most practised first.
    pub fn leaves(&self) -> Vec<Pins> {
        let mut leaves: Vec<_> = self.0.keys().map(|&(leave, _)| leave).collect();
        leaves.dedup();
        leaves.sort_by_cached_key(|&leave| Reverse(self.rate(leave).chances));
        leaves
    }
}

fn conversion_rate(attempts: &[LaneAttempt]) -> Rate {
    let mut rate = Rate::default();
    for &attempt in attempts {
        rate.record(attempt == LaneAttempt::Made);
    }
    rate
}

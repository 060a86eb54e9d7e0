//! Spare shooting at the lane: attempts that are in no game.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{
    Profile,
    pool::{common, costliest},
};
use crate::{
    rules::Pins,
    stats::{LeaveRow, Rate},
};

/// How many leaves are offered to a bowler who has chosen none.
const OFFERED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Made,
    Missed,
}

/// Each day's attempts at each leave, in order. No list is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LaneLog(BTreeMap<(Pins, Date), Vec<Attempt>>);

fn rate<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Rate {
    let mut rate = Rate::default();
    for &attempt in attempts {
        rate.record(attempt == Attempt::Made);
    }
    rate
}

impl FromIterator<((Pins, Date), Vec<Attempt>)> for LaneLog {
    fn from_iter<I: IntoIterator<Item = ((Pins, Date), Vec<Attempt>)>>(days: I) -> LaneLog {
        LaneLog(days.into_iter().filter(|(_, attempts)| !attempts.is_empty()).collect())
    }
}

impl LaneLog {
    pub fn iter(&self) -> impl Iterator<Item = ((Pins, Date), &[Attempt])> {
        self.0.iter().map(|(&key, attempts)| (key, &attempts[..]))
    }

    pub fn record(&mut self, leave: Pins, date: Date, attempt: Attempt) {
        self.0.entry((leave, date)).or_default().push(attempt);
    }

    /// Removes that day's last attempt.
    pub(super) fn take_back(&mut self, leave: Pins, date: Date) {
        self.0.entry((leave, date)).or_default().pop();
        self.0.retain(|_, attempts| !attempts.is_empty());
    }

    pub fn attempts(&self, leave: Pins, date: Date) -> &[Attempt] {
        self.0.get(&(leave, date)).map_or(&[], Vec::as_slice)
    }

    pub fn rate_on(&self, leave: Pins, date: Date) -> Rate {
        rate(self.attempts(leave, date))
    }

    /// The oldest first.
    pub fn days(&self, leave: Pins) -> impl DoubleEndedIterator<Item = (Date, Rate)> {
        self.0
            .range((leave, Date::MIN)..=(leave, Date::MAX))
            .map(|(&(_, date), attempts)| (date, rate(attempts)))
    }

    pub fn rate(&self, leave: Pins) -> Rate {
        rate(
            self.0
                .range((leave, Date::MIN)..=(leave, Date::MAX))
                .flat_map(|(_, attempts)| attempts),
        )
    }

    /// The most practised first.
    pub fn leaves(&self) -> Vec<Pins> {
        let mut leaves: Vec<_> = self.0.keys().map(|&(leave, _)| leave).collect();
        leaves.dedup();
        leaves.sort_by_cached_key(|&leave| std::cmp::Reverse(self.rate(leave).chances));
        leaves
    }
}

impl Profile {
    /// Those that were chosen; or else the bowler's costliest, and then common ones.
    pub fn leaves_to_shoot(&self, own: &[LeaveRow]) -> Vec<Pins> {
        if !self.plan.lane_leaves.is_empty() {
            return self.plan.lane_leaves.clone();
        }
        let mut seen = BTreeSet::new();
        costliest(own)
            .chain(common(self.hand))
            .filter(|&leave| leave.key_pin().is_some() && seen.insert(leave))
            .take(OFFERED)
            .collect()
    }
}

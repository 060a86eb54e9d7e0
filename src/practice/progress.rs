//! What a bowler has to show for their practice.

use std::{cmp::Reverse, collections::BTreeSet, time::Duration};

use jiff::civil::Date;

use super::{Card, Day, Profile, TakenFor, pool::usual_leaves};
use crate::{
    rules::Pins,
    stats::{LeaveRow, Rate},
};

/// A card that is due again within fewer days than this is not yet known.
const KNOWN_FOR: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    Known,
    /// One of its cards was missed, or slow, the last time.
    Weak,
    Unseen,
}

impl Day {
    pub fn accuracy(self) -> Rate {
        Rate { made: self.right, chances: self.asked }
    }

    pub fn mean_time(self) -> Option<Duration> {
        Duration::from_millis(self.millis.into()).checked_div(self.asked)
    }
}

impl Profile {
    pub fn has_practised(&self) -> bool {
        !self.days.is_empty() || self.lane.iter().next().is_some()
    }

    pub fn due_cards(&self, today: Date) -> impl Iterator<Item = Card> {
        self.cards.iter().filter(move |(_, memory)| memory.due <= today).map(|(&card, _)| card)
    }

    /// The leaves that the bowler gets, the most frequent first.
    pub fn map(&self, own: &[LeaveRow]) -> Vec<(Pins, Mastery)> {
        let seen: BTreeSet<_> = self.cards.keys().map(|card| card.leave).collect();
        let weak =
            self.cards.iter().filter(|(_, memory)| memory.missed || memory.stability < KNOWN_FOR);
        let weak: BTreeSet<_> = weak.map(|(card, _)| card.leave).collect();
        let mastery = |leave| match (seen.contains(&leave), weak.contains(&leave)) {
            (false, _) => Mastery::Unseen,
            (true, true) => Mastery::Weak,
            (true, false) => Mastery::Known,
        };
        usual_leaves(own, self.hand).into_iter().map(|(leave, _)| (leave, mastery(leave))).collect()
    }

    /// The most frequent first.
    pub fn most_confused(&self) -> Vec<((Pins, TakenFor), u32)> {
        let mut confusions: Vec<_> = self.confusions.clone().into_iter().collect();
        confusions.sort_by_key(|&(_, times)| Reverse(times));
        confusions
    }

    /// With drills or at the lane. Today does not break the run until it is over.
    pub fn days_in_a_row(&self, today: Date) -> usize {
        let days: BTreeSet<_> =
            self.days.keys().copied().chain(self.lane.iter().map(|((_, date), _)| date)).collect();
        let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        back.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
    }
}

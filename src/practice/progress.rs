//! What a bowler has to show for their practice.

use std::{cmp::Reverse, collections::BTreeSet, iter, time::Duration};

use jiff::civil::Date;

use super::{Card, PracticeDay, Profile, TakenFor, pool::usual_leaves};
use crate::{
    rules::Pins,
    stats::{LeaveRow, Rate},
};

/// A card that is due again within fewer days than this is not yet known.
const STABILITY_OF_A_KNOWN_CARD: f32 = 2.0;

/// How well a leave is known, over all the drills that it has been asked in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    Known,
    /// One of its cards was missed, or slow, the last time.
    Weak,
    Unseen,
}

impl PracticeDay {
    pub fn accuracy(self) -> Rate {
        Rate { made: self.right, chances: self.asked }
    }

    /// How long an answer took on average, or `None` if nothing was asked.
    pub fn mean_time(self) -> Option<Duration> {
        Duration::from_millis(self.millis.into()).checked_div(self.asked)
    }
}

impl Profile {
    /// Whether the bowler has ever answered a card or made an attempt at the lane.
    pub fn has_practised(&self) -> bool {
        !self.days.is_empty() || self.lane.iter().next().is_some()
    }

    /// The cards that are due today, or overdue.
    pub fn due_cards(&self, today: Date) -> impl Iterator<Item = Card> {
        self.cards.iter().filter(move |(_, memory)| memory.due <= today).map(|(&card, _)| card)
    }

    /// How well the bowler knows each leave that they are likely to get, the most frequent first.
    pub fn mastery_by_leave(&self, game_leaves: &[LeaveRow]) -> Vec<(Pins, Mastery)> {
        let mut seen = BTreeSet::new();
        let mut weak = BTreeSet::new();
        for (card, memory) in &self.cards {
            seen.insert(card.leave);
            if memory.missed || memory.stability < STABILITY_OF_A_KNOWN_CARD {
                weak.insert(card.leave);
            }
        }

        let mut mastery_by_leave = Vec::new();
        for (leave, _) in usual_leaves(game_leaves, self.hand) {
            let mastery = if weak.contains(&leave) {
                Mastery::Weak
            } else if seen.contains(&leave) {
                Mastery::Known
            } else {
                Mastery::Unseen
            };
            mastery_by_leave.push((leave, mastery));
        }
        mastery_by_leave
    }

    /// Each mistake with the times that it was made, the most frequent first.
    pub fn most_confused(&self) -> Vec<((Pins, TakenFor), u32)> {
        let mut confusions: Vec<_> = self.confusions.clone().into_iter().collect();
        confusions.sort_by_key(|&(_, times)| Reverse(times));
        confusions
    }

    /// How many days running the bowler has practised, with drills or at the lane.
    pub fn days_in_a_row(&self, today: Date) -> usize {
        let mut days_practised: BTreeSet<_> = self.days.keys().copied().collect();
        days_practised.extend(self.lane.iter().map(|((_, date), _)| date));

        // Today does not break the run until it is over.
        let last_day =
            if days_practised.contains(&today) { Some(today) } else { today.yesterday().ok() };
        iter::successors(last_day, |day| day.yesterday().ok())
            .take_while(|day| days_practised.contains(day))
            .count()
    }
}

//! What one bowler has practised, and when each card is next due.

use std::{collections::BTreeMap, fmt, time::Duration};

use fsrs::{FSRS, MemoryState};
use jiff::{SignedDuration, Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Card, Drill, Pool};
use crate::{
    rules::Pins,
    stats::Rate,
    text::{Name, Written},
};

/// Cards come back when the chance of knowing them has fallen to this.
const RETENTION: f32 = 0.9;
const GLANCE_MILLIS: std::ops::RangeInclusive<u32> = 150..=3000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub bowler: Name,
    pub practised: Timestamp,
    #[serde(default)]
    pub plan: Plan,
    /// How long *Read it* shows a rack.
    glance_millis: u32,
    #[serde(default)]
    days: BTreeMap<Date, Day>,
    #[serde(default)]
    cards: BTreeMap<(Drill, Written<Pins>), Memory>,
}

/// How a bowler likes to practise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub hand: Hand,
    /// `None` mixes them.
    pub drill: Option<Drill>,
    pub pool: Pool,
    pub view: View,
    pub untimed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Hand {
    #[default]
    Right,
    Left,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum View {
    #[default]
    Above,
    Approach,
}

/// One day's first attempts at cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Day {
    asked: u32,
    right: u32,
    millis: u32,
}

/// FSRS's state for a card, in our own type so that saves do not depend on the crate's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Memory {
    stability: f32,
    difficulty: f32,
    seen: Date,
    due: Date,
}

/// The practice of seven days.
pub struct Week {
    pub accuracy: Rate,
    pub mean_time: Option<Duration>,
}

impl Hand {
    /// A leave as a right-hander would have it, or the other way round.
    pub fn as_right_hander(self, leave: Pins) -> Pins {
        if self == Hand::Left { leave.mirrored() } else { leave }
    }
}

impl Profile {
    pub fn new(bowler: Name) -> Profile {
        let (practised, plan, days, cards) = Default::default();
        Profile { bowler, practised, plan, glance_millis: 1500, days, cards }
    }

    pub fn glance(&self) -> Duration {
        let millis = self.glance_millis.clamp(*GLANCE_MILLIS.start(), *GLANCE_MILLIS.end());
        Duration::from_millis(millis.into())
    }

    /// `None` for a card that has never been asked.
    pub fn due(&self, card: Card) -> Option<Date> {
        self.cards.get(&(card.drill, Written(card.leave))).map(|memory| memory.due)
    }

    /// How many cards have been seen, and how many of them are due.
    pub fn workload(&self, today: Date) -> (usize, usize) {
        (self.cards.len(), self.cards.values().filter(|memory| memory.due <= today).count())
    }

    /// The last `weeks` weeks up to today, oldest first.
    pub fn weeks(&self, today: Date, weeks: usize) -> Vec<Week> {
        let week = |back: i64| {
            let within = |date: &Date| days_between(*date, today).div_euclid(7) == back;
            let days = || self.days.iter().filter(|(date, _)| within(date)).map(|(_, day)| day);
            let sum = |part: fn(&Day) -> u32| days().map(part).fold(0, u32::saturating_add);
            let accuracy = Rate { made: sum(|day| day.right), chances: sum(|day| day.asked) };
            let time = Duration::from_millis(sum(|day| day.millis).into());
            Week { accuracy, mean_time: time.checked_div(accuracy.chances) }
        };
        (0..weeks as i64).rev().map(week).collect()
    }

    /// Takes in a first attempt at a card.
    pub(super) fn review(&mut self, card: Card, right: bool, took: Duration, today: Date) {
        let day = self.days.entry(today).or_default();
        day.asked = day.asked.saturating_add(1);
        day.right = day.right.saturating_add(right.into());
        // A pause for coffee says nothing of speed.
        day.millis = day.millis.saturating_add(took.as_millis().min(30_000) as u32);

        if card.drill == Drill::Read && !self.plan.untimed {
            // Down 5% and up 25% settles where about four answers in five are right.
            let millis = self.glance().as_millis() as u32 * if right { 95 } else { 125 } / 100;
            self.glance_millis = millis.clamp(*GLANCE_MILLIS.start(), *GLANCE_MILLIS.end());
        }

        let key = (card.drill, Written(card.leave));
        let known = self.cards.get(&key).map(|&Memory { stability, difficulty, seen, .. }| {
            (MemoryState { stability, difficulty }, days_between(seen, today).max(0) as u32)
        });
        let fsrs = FSRS::default();
        let next = fsrs.next_states(known.map(|k| k.0), RETENTION, known.map_or(0, |k| k.1));
        // A state that FSRS cannot use, from an edited file, starts over.
        let Ok(next) = next.or_else(|_| fsrs.next_states(None, RETENTION, 0)) else { return };
        let next = match took.div_duration_f32(card.par()) {
            _ if !right => next.again,
            ..0.5 => next.easy,
            ..1.5 => next.good,
            _ => next.hard,
        };
        let wait = SignedDuration::from_hours(24 * next.interval.round().clamp(1.0, 365.0) as i64);
        let MemoryState { stability, difficulty } = next.memory;
        let due = today.saturating_add(wait);
        self.cards.insert(key, Memory { stability, difficulty, seen: today, due });
    }
}

fn days_between(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Hand::Right => "right-handed",
            Hand::Left => "left-handed",
        })
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            View::Above => "from above",
            View::Approach => "from the approach",
        })
    }
}

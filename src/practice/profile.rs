//! What one bowler has practised, and when each card is next due.

use std::{collections::BTreeMap, fmt, time::Duration};

use jiff::{SignedDuration, Timestamp, civil::Date};

use super::{
    Attempt, Card, Drill, LaneLog, Level, Pool,
    schedule::{Grade, Strength},
};
use crate::{
    rules::{LeaveKind, Pins},
    series::{Hand, days_between},
    text::Name,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub bowler: Name,
    /// From the bowler's record.
    pub hand: Hand,
    pub practised: Timestamp,
    pub plan: Plan,
    pub level: Level,

    pub days: BTreeMap<Date, Day>,
    pub cards: BTreeMap<Card, Memory>,
    /// How often each leave has been taken for something else.
    pub confusions: BTreeMap<(Pins, TakenFor), u32>,
    pub lane: LaneLog,
    /// The day of the first round on each leave that has had one to itself.
    pub singled_out: BTreeMap<Pins, Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TakenFor {
    Leave(Pins),
    Kind(LeaveKind),
}

/// How a bowler likes to practise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The one played last. `None` is today's practice.
    pub drill: Option<Drill>,
    pub pool: Pool,
    pub view: View,
    pub untimed: bool,
    /// What to shoot at the lane. With none, the costliest are offered.
    pub lane_leaves: Vec<Pins>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Above,
    Approach,
}

/// One day's first attempts at cards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Day {
    pub asked: u32,
    pub right: u32,
    pub millis: u32,
}

/// How well a card is known, as FSRS models it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    pub seen: Date,
    pub due: Date,
    /// The last time that it was asked.
    pub missed: bool,
}

/// Every change to a bowler's practice.
#[derive(Clone, Debug, PartialEq)]
pub enum PracticeEdit {
    /// A first attempt at a card.
    Review {
        card: Card,
        right: bool,
        took: Duration,
    },
    Confuse(Pins, TakenFor),
    /// Whether an answer that counts toward the level was right.
    Climb(bool),
    Plan(Plan),
    /// A round on one leave.
    SingleOut(Pins),
    Shoot(Pins, Attempt),
    /// Today's last attempt at a leave did not happen.
    TakeBack(Pins),
}

impl Day {
    fn add(&mut self, more: Day) {
        self.asked = self.asked.saturating_add(more.asked);
        self.right = self.right.saturating_add(more.right);
        self.millis = self.millis.saturating_add(more.millis);
    }
}

impl Profile {
    pub fn new(bowler: Name) -> Profile {
        Profile {
            bowler,
            hand: Hand::default(),
            practised: Timestamp::default(),
            plan: Plan::default(),
            level: Level::default(),

            days: BTreeMap::new(),
            cards: BTreeMap::new(),
            confusions: BTreeMap::new(),
            lane: LaneLog::default(),
            singled_out: BTreeMap::new(),
        }
    }

    /// This practice and somebody else's, added up under this name.
    pub fn plus(self, other: Profile) -> Profile {
        let bowler = self.bowler.clone();
        let (mut later, earlier) =
            if other.practised > self.practised { (other, self) } else { (self, other) };
        for ((leave, date), attempts) in earlier.lane.iter() {
            attempts.iter().for_each(|&attempt| later.lane.record(leave, date, attempt));
        }
        for (confusion, times) in earlier.confusions {
            let own = later.confusions.entry(confusion).or_default();
            *own = own.saturating_add(times);
        }
        for (card, memory) in earlier.cards {
            let own = later.cards.entry(card).or_insert(memory);
            if memory.seen > own.seen {
                *own = memory;
            }
        }
        for (leave, date) in earlier.singled_out {
            let own = later.singled_out.entry(leave).or_insert(date);
            *own = date.min(*own);
        }
        for (date, day) in earlier.days {
            later.days.entry(date).or_default().add(day);
        }
        Profile { bowler, ..later }
    }

    pub fn apply(&mut self, edit: PracticeEdit, today: Date) {
        match edit {
            PracticeEdit::Review { card, right, took } => self.review(card, right, took, today),
            PracticeEdit::Confuse(leave, taken_for) => {
                let times = self.confusions.entry((leave, taken_for)).or_default();
                *times = times.saturating_add(1);
            }
            PracticeEdit::Climb(is_right) => self.level = self.level.after(is_right),
            PracticeEdit::Plan(plan) => self.plan = plan,
            PracticeEdit::SingleOut(leave) => _ = self.singled_out.entry(leave).or_insert(today),
            PracticeEdit::Shoot(leave, attempt) => self.lane.record(leave, today, attempt),
            PracticeEdit::TakeBack(leave) => self.lane.take_back(leave, today),
        }
    }

    /// `None` for a card that has never been asked.
    pub fn due(&self, card: Card) -> Option<Date> {
        self.cards.get(&card).map(|memory| memory.due)
    }

    fn review(&mut self, card: Card, right: bool, took: Duration, today: Date) {
        // A pause for coffee says nothing of speed.
        let millis = took.as_millis().min(30_000) as u32;
        self.days.entry(today).or_default().add(Day { asked: 1, right: right.into(), millis });

        let grade = match took.div_duration_f32(card.par()) {
            _ if !right => Grade::Wrong,
            ..0.5 => Grade::Easy,
            ..1.5 => Grade::Good,
            _ => Grade::Hard,
        };
        let Strength { stability, difficulty } = match self.cards.get(&card) {
            Some(&Memory { stability, difficulty, seen, .. }) => {
                Strength { stability, difficulty }.after(grade, days_between(seen, today) as f32)
            }
            None => Strength::first(grade),
        };
        let wait = SignedDuration::from_hours(24 * stability.round().clamp(1.0, 365.0) as i64);
        let due = today.saturating_add(wait);
        self.cards.insert(card, Memory { stability, difficulty, seen: today, due, missed: !right });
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

impl fmt::Display for TakenFor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TakenFor::Leave(leave) => leave.fmt(f),
            TakenFor::Kind(kind) => kind.fmt(f),
        }
    }
}

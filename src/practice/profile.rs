//! What one bowler has practised, and the edits that change it.

use std::{collections::BTreeMap, fmt, time::Duration};

use jiff::{Timestamp, civil::Date};

use super::{
    Card, CardMemory, LaneAttempt, LaneLog, Level, PracticeSettings, memory::grade_by_speed,
    schedule::Grade,
};
use crate::{
    rules::{LeaveKind, Pins},
    series::Hand,
    text::Name,
};

/// No answer is counted as taking longer than this, since a pause for coffee says nothing of speed.
const LONGEST_ANSWER: Duration = Duration::from_secs(30);

/// All of one bowler's practice.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub bowler: Name,
    /// The hand that the bowler's record gives.
    pub hand: Hand,
    /// When they last practised.
    pub last_practised: Timestamp,
    pub settings: PracticeSettings,
    pub level: Level,
    /// The best [reading speed](Profile::reading_speed) at the end of any round.
    pub best_reading_time: Option<Duration>,

    pub days: BTreeMap<Date, PracticeDay>,
    pub cards: BTreeMap<Card, CardMemory>,
    /// How often each leave has been taken for something else.
    pub confusions: BTreeMap<(Pins, TakenFor), u32>,
    pub lane: LaneLog,
    /// The day of the first round on each leave that has had one to itself.
    pub singled_out: BTreeMap<Pins, Date>,
}

/// What a leave was mistaken for: another leave, or another kind of leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TakenFor {
    Leave(Pins),
    Kind(LeaveKind),
}

/// One day's first attempts at cards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PracticeDay {
    pub asked: u32,
    pub right: u32,
    /// The time that all the answers took.
    pub millis: u32,
}

/// Every change to a bowler's practice.
#[derive(Clone, Debug, PartialEq)]
pub enum PracticeEdit {
    /// Records a first attempt at a card, and schedules the card again.
    Review { card: Card, is_right: bool, took: Duration },
    /// Counts one more time that a leave was mistaken for something else.
    Confuse { leave: Pins, taken_for: TakenFor },
    /// Moves the level up for a right answer, or down for a wrong one.
    MoveLevel { is_right: bool },
    /// Sets the level to the one that a test has found.
    Place(Level),
    /// Keeps a time for reading the bowler's common leaves, if it is their best.
    TimeReading(Duration),
    /// Replaces the bowler's settings.
    ChangeSettings(PracticeSettings),
    /// Notes that a leave has had a round to itself.
    SingleOut(Pins),
    /// Records an attempt at the lane.
    Shoot { leave: Pins, attempt: LaneAttempt },
    /// Removes today's last attempt at a leave.
    TakeBack(Pins),
}

impl PracticeDay {
    fn add(&mut self, other: PracticeDay) {
        self.asked = self.asked.saturating_add(other.asked);
        self.right = self.right.saturating_add(other.right);
        self.millis = self.millis.saturating_add(other.millis);
    }
}

impl Profile {
    /// The profile of a bowler who has never practised.
    pub fn new(bowler: Name) -> Profile {
        Profile {
            bowler,
            hand: Hand::default(),
            last_practised: Timestamp::default(),
            settings: PracticeSettings::default(),
            level: Level::default(),
            best_reading_time: None,

            days: BTreeMap::new(),
            cards: BTreeMap::new(),
            confusions: BTreeMap::new(),
            lane: LaneLog::default(),
            singled_out: BTreeMap::new(),
        }
    }

    /// This practice and somebody else's, added up under this bowler's name. The hand, the settings
    /// and the level are those of whoever practised last.
    pub fn merged_with(self, other: Profile) -> Profile {
        let bowler = self.bowler.clone();
        let (mut later, earlier) =
            if other.last_practised > self.last_practised { (other, self) } else { (self, other) };
        later.add_history_of(earlier);
        Profile { bowler, ..later }
    }

    fn add_history_of(&mut self, other: Profile) {
        if let Some(time) = other.best_reading_time {
            self.keep_if_best(time);
        }
        for ((leave, date), attempts) in other.lane.iter() {
            for &attempt in attempts {
                self.lane.record(leave, date, attempt);
            }
        }
        for ((leave, taken_for), times) in other.confusions {
            self.count_confusion(leave, taken_for, times);
        }
        for (card, memory) in other.cards {
            let latest = self.cards.entry(card).or_insert(memory);
            if memory.seen > latest.seen {
                *latest = memory;
            }
        }
        for (leave, date) in other.singled_out {
            let earliest = self.singled_out.entry(leave).or_insert(date);
            *earliest = date.min(*earliest);
        }
        for (date, day) in other.days {
            self.days.entry(date).or_default().add(day);
        }
    }

    pub fn apply(&mut self, edit: PracticeEdit, today: Date) {
        match edit {
            PracticeEdit::Review { card, is_right, took } => {
                self.review(card, is_right, took, today)
            }
            PracticeEdit::Confuse { leave, taken_for } => self.count_confusion(leave, taken_for, 1),
            PracticeEdit::MoveLevel { is_right: true } => {
                self.level = self.level.after_right_answer()
            }
            PracticeEdit::MoveLevel { is_right: false } => {
                self.level = self.level.after_wrong_answer()
            }
            PracticeEdit::Place(level) => self.level = level,
            PracticeEdit::TimeReading(time) => self.keep_if_best(time),
            PracticeEdit::ChangeSettings(settings) => self.settings = settings,
            PracticeEdit::SingleOut(leave) => {
                self.singled_out.entry(leave).or_insert(today);
            }
            PracticeEdit::Shoot { leave, attempt } => self.lane.record(leave, today, attempt),
            PracticeEdit::TakeBack(leave) => self.lane.take_back(leave, today),
        }
    }

    fn review(&mut self, card: Card, is_right: bool, took: Duration, today: Date) {
        let millis = took.min(LONGEST_ANSWER).as_millis() as u32;
        let took = Duration::from_millis(millis.into());
        let right = if is_right { 1 } else { 0 };
        self.days.entry(today).or_default().add(PracticeDay { asked: 1, right, millis });

        let grade = if is_right { grade_by_speed(card, took) } else { Grade::Wrong };
        let before = self.cards.get(&card).copied();
        self.cards.insert(card, CardMemory::after_answer(before, grade, took, today));
    }

    fn keep_if_best(&mut self, time: Duration) {
        self.best_reading_time = Some(self.best_reading_time.map_or(time, |best| best.min(time)));
    }

    /// Whether the last answer to a card was right and quick.
    pub(super) fn knows(&self, card: Card) -> bool {
        self.cards.get(&card).is_some_and(|memory| memory.is_known(card))
    }

    fn count_confusion(&mut self, leave: Pins, taken_for: TakenFor, times: u32) {
        let total = self.confusions.entry((leave, taken_for)).or_default();
        *total = total.saturating_add(times);
    }

    /// When a card is next due, or `None` if it has never been asked.
    pub fn due_date(&self, card: Card) -> Option<Date> {
        self.cards.get(&card).map(|memory| memory.due)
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

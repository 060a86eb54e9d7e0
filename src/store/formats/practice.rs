//! Practice progress, versions 2 to 4.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{
    bowler::HandFile,
    content_error::ContentError,
    practice_1::{DayFile, PoolFile, ViewFile, level_of_glance},
    same_variants::same_variants,
    values::UniqueKeyMap,
};
use crate::{
    practice::{Card, CardMemory, Drill, LaneAttempt, Level, PracticeSettings, Profile, TakenFor},
    rules::{LeaveKind, Pins},
    series::{Bowler, Hand},
    text::{AsText, Name},
};

pub const VERSION: u32 = 4;
/// Each day and each card takes one line.
pub const DEPTH: usize = 2;

/// One bowler's [`Profile`] as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Practice", deny_unknown_fields)]
pub struct PracticeFile {
    version: u32,
    bowler: Name,
    practised: Timestamp,
    #[serde(default)]
    plan: PlanFile,
    #[serde(default)]
    steps: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_reading_millis: Option<u32>,
    /// This and `glance_millis` are only in version 2.
    #[serde(default, skip_serializing)]
    level: LevelFile,
    #[serde(default, skip_serializing)]
    glance_millis: Option<u32>,
    #[serde(default)]
    days: UniqueKeyMap<Date, DayFile>,
    #[serde(default)]
    cards: UniqueKeyMap<(DrillFile, AsText<Pins>), MemoryFile>,
    #[serde(default)]
    confusions: UniqueKeyMap<(AsText<Pins>, TakenForFile), u32>,
    #[serde(default)]
    lane: UniqueKeyMap<(AsText<Pins>, Date), AttemptsFile>,
    #[serde(default)]
    singled_out: UniqueKeyMap<AsText<Pins>, Date>,
}

/// What the bowler has chosen to practise.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Plan", default, deny_unknown_fields)]
struct PlanFile {
    /// This is only in version 2: see [`left_handed_record`].
    #[serde(skip_serializing)]
    hand: HandFile,
    drill: Option<DrillFile>,
    pool: PoolFile,
    view: ViewFile,
    untimed: bool,
    lane_leaves: Vec<AsText<Pins>>,
}

/// A [`Drill`] as it is saved.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Drill")]
enum DrillFile {
    Read,
    Call,
    Set,
    Name,
    Shoot,
    Spot,
    Number,
}

/// The named levels of version 2.
#[derive(Default, Deserialize)]
#[serde(rename = "Level")]
enum LevelFile {
    #[default]
    Above,
    Approach,
    Sleepers,
    LookAlikes,
}

/// A [`LeaveKind`] as it is saved.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Kind")]
enum KindFile {
    Makeable,
    Washout,
    Split,
}

same_variants!(DrillFile, Drill: Read, Call, Set, Name, Shoot, Spot, Number);
same_variants!(KindFile, LeaveKind: Makeable, Washout, Split);

/// What a leave was mistaken for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "TakenFor")]
enum TakenForFile {
    Leave(AsText<Pins>),
    Kind(KindFile),
}

/// How well a card is remembered, and when it is due.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Memory", deny_unknown_fields)]
struct MemoryFile {
    stability: f32,
    difficulty: f32,
    seen: Date,
    due: Date,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    missed: bool,
    /// How long the last right answer took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    millis: Option<u32>,
}

/// Attempts at a spare, written as on a scoresheet: `/` for made and `-` for missed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct AttemptsFile(Vec<LaneAttempt>);

impl TryFrom<String> for AttemptsFile {
    type Error = ContentError;

    fn try_from(marks: String) -> Result<AttemptsFile, ContentError> {
        let attempts = marks.chars().map(parse_attempt).collect::<Result<_, _>>()?;
        Ok(AttemptsFile(attempts))
    }
}

fn parse_attempt(mark: char) -> Result<LaneAttempt, ContentError> {
    match mark {
        '/' => Ok(LaneAttempt::Made),
        '-' => Ok(LaneAttempt::Missed),
        _ => Err(ContentError::NotAnAttempt(mark)),
    }
}

impl From<AttemptsFile> for String {
    fn from(AttemptsFile(attempts): AttemptsFile) -> String {
        attempts
            .into_iter()
            .map(|attempt| if attempt == LaneAttempt::Made { '/' } else { '-' })
            .collect()
    }
}

/// Returns a record for the profile's bowler if they are left-handed. A practice file of version 1
/// or 2 may be the only place that says so, which is now for their record to say.
pub fn left_handed_record(profile: &Profile) -> Option<Bowler> {
    if profile.hand != Hand::Left {
        return None;
    }
    Some(Bowler { hand: Hand::Left, ..Bowler::new(profile.bowler.clone()) })
}

fn from_millis(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

fn to_millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl From<MemoryFile> for CardMemory {
    fn from(
        MemoryFile { stability, difficulty, seen, due, missed, millis }: MemoryFile,
    ) -> CardMemory {
        CardMemory { stability, difficulty, seen, due, missed, took: millis.map(from_millis) }
    }
}

impl From<CardMemory> for MemoryFile {
    fn from(
        CardMemory { stability, difficulty, seen, due, missed, took }: CardMemory,
    ) -> MemoryFile {
        MemoryFile { stability, difficulty, seen, due, missed, millis: took.map(to_millis) }
    }
}

impl From<TakenForFile> for TakenFor {
    fn from(file: TakenForFile) -> TakenFor {
        match file {
            TakenForFile::Leave(AsText(leave)) => TakenFor::Leave(leave),
            TakenForFile::Kind(kind) => TakenFor::Kind(kind.into()),
        }
    }
}

impl From<TakenFor> for TakenForFile {
    fn from(taken_for: TakenFor) -> TakenForFile {
        match taken_for {
            TakenFor::Leave(leave) => TakenForFile::Leave(AsText(leave)),
            TakenFor::Kind(kind) => TakenForFile::Kind(kind.into()),
        }
    }
}

impl PracticeFile {
    /// Returns the highest level that any version's fields give.
    fn level_reached(&self) -> Level {
        let named_level = match self.level {
            LevelFile::Above => Level::default(),
            LevelFile::Approach => Level::APPROACH,
            LevelFile::Sleepers => Level::SLEEPERS,
            LevelFile::LookAlikes => Level::LOOK_ALIKES,
        };
        let glance_level = self.glance_millis.map(level_of_glance).unwrap_or_default();
        Level::from_steps(self.steps).max(named_level).max(glance_level)
    }
}

impl From<PracticeFile> for Profile {
    fn from(file: PracticeFile) -> Profile {
        let level = file.level_reached();
        let PlanFile { hand, drill, pool, view, untimed, lane_leaves } = file.plan;
        let plan = PracticeSettings {
            drill: drill.map(Drill::from),
            pool: pool.into(),
            view: view.into(),
            untimed,
            lane_leaves: lane_leaves.into_iter().map(|AsText(leave)| leave).collect(),
        };
        let days = file.days.0.into_iter().map(|(date, day)| (date, day.into()));
        let cards = file.cards.0.into_iter().map(|((drill, AsText(leave)), memory)| {
            (Card { drill: drill.into(), leave }, memory.into())
        });
        let confusions = file
            .confusions
            .0
            .into_iter()
            .map(|((AsText(leave), taken_for), times)| ((leave, taken_for.into()), times));
        let lane_attempts = file
            .lane
            .0
            .into_iter()
            .map(|((AsText(leave), date), AttemptsFile(attempts))| ((leave, date), attempts));
        let singled_out = file.singled_out.0.into_iter().map(|(AsText(leave), date)| (leave, date));
        Profile {
            bowler: file.bowler,
            hand: hand.into(),
            last_practised: file.practised,
            settings: plan,
            level,
            best_reading_time: file.best_reading_millis.map(from_millis),
            days: days.collect(),
            cards: cards.collect(),
            confusions: confusions.collect(),
            lane: lane_attempts.collect(),
            singled_out: singled_out.collect(),
        }
    }
}

impl From<&Profile> for PracticeFile {
    fn from(profile: &Profile) -> PracticeFile {
        let Profile {
            bowler,
            hand,
            last_practised: practised,
            settings: plan,
            level,
            best_reading_time,
            days,
            cards,
            confusions,
            lane,
            singled_out,
        } = profile.clone();
        let plan_file = PlanFile {
            hand: hand.into(),
            drill: plan.drill.map(DrillFile::from),
            pool: plan.pool.into(),
            view: plan.view.into(),
            untimed: plan.untimed,
            lane_leaves: plan.lane_leaves.into_iter().map(AsText).collect(),
        };
        let days = days.into_iter().map(|(date, day)| (date, day.into()));
        let cards = cards
            .into_iter()
            .map(|(card, memory)| ((card.drill.into(), AsText(card.leave)), memory.into()));
        let confusions = confusions
            .into_iter()
            .map(|((leave, taken_for), times)| ((AsText(leave), taken_for.into()), times));
        let lane_attempts = lane.iter().map(|((leave, date), attempts)| {
            ((AsText(leave), date), AttemptsFile(attempts.to_vec()))
        });
        let singled_out = singled_out.into_iter().map(|(leave, date)| (AsText(leave), date));
        PracticeFile {
            version: VERSION,
            bowler,
            practised,
            plan: plan_file,
            steps: level.steps(),
            best_reading_millis: best_reading_time.map(to_millis),
            level: LevelFile::default(),
            glance_millis: None,
            days: days.collect(),
            cards: cards.collect(),
            confusions: confusions.collect(),
            lane: lane_attempts.collect(),
            singled_out: singled_out.collect(),
        }
    }
}

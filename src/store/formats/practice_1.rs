//! Practice progress, version 1. Released: it must not change.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{bowler::HandFile, same_variants::same_variants, values::UniqueKeyMap};
use crate::{
    practice::{
        Card, CardMemory, Drill, Level, Pool, PracticeDay, PracticeSettings, Profile, Viewpoint,
    },
    rules::Pins,
    text::{AsText, Name},
};

/// A whole practice file of version 1.
#[derive(Deserialize)]
#[serde(rename = "ProfileFile", deny_unknown_fields)]
pub struct PracticeV1 {
    #[serde(rename = "version")]
    _version: u32,
    progress: ProgressV1,
}

/// One bowler's progress.
#[derive(Deserialize)]
#[serde(rename = "Profile", deny_unknown_fields)]
struct ProgressV1 {
    bowler: Name,
    practised: Timestamp,
    #[serde(default)]
    plan: PlanV1,
    glance_millis: u32,
    #[serde(default)]
    days: UniqueKeyMap<Date, DayFile>,
    #[serde(default)]
    cards: UniqueKeyMap<(DrillV1, AsText<Pins>), MemoryV1>,
}

/// What the bowler has chosen to practise.
#[derive(Default, Deserialize)]
#[serde(rename = "Plan", default, deny_unknown_fields)]
struct PlanV1 {
    hand: HandFile,
    drill: Option<DrillV1>,
    pool: PoolFile,
    view: ViewFile,
    untimed: bool,
}

/// The four drills that version 1 knows.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename = "Drill")]
enum DrillV1 {
    Read,
    Call,
    Set,
    Name,
}

/// Which leaves are asked. Later versions share this type.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Pool")]
pub enum PoolFile {
    #[default]
    Common,
    Costly,
    All,
}

/// From where the pins are shown. Later versions share this type.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "View")]
pub enum ViewFile {
    #[default]
    Above,
    Approach,
}

impl From<DrillV1> for Drill {
    fn from(file: DrillV1) -> Drill {
        match file {
            DrillV1::Read => Drill::Read,
            DrillV1::Call => Drill::Call,
            DrillV1::Set => Drill::Set,
            DrillV1::Name => Drill::Name,
        }
    }
}

same_variants!(PoolFile, Pool: Common, Costly, All);
same_variants!(ViewFile, Viewpoint: Above, Approach);

/// One day's answers. Later versions share this type.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Day", deny_unknown_fields)]
pub struct DayFile {
    pub asked: u32,
    pub right: u32,
    pub millis: u32,
}

/// How well a card is remembered, and when it is due.
#[derive(Deserialize)]
#[serde(rename = "Memory", deny_unknown_fields)]
struct MemoryV1 {
    stability: f32,
    difficulty: f32,
    seen: Date,
    due: Date,
}

impl From<DayFile> for PracticeDay {
    fn from(DayFile { asked, right, millis }: DayFile) -> PracticeDay {
        PracticeDay { asked, right, millis }
    }
}

impl From<PracticeDay> for DayFile {
    fn from(PracticeDay { asked, right, millis }: PracticeDay) -> DayFile {
        DayFile { asked, right, millis }
    }
}

impl From<MemoryV1> for CardMemory {
    fn from(MemoryV1 { stability, difficulty, seen, due }: MemoryV1) -> CardMemory {
        // Only a miss leaves a card with less than a day.
        let missed = stability < 1.0;
        CardMemory { stability, difficulty, seen, due, missed, took: None }
    }
}

impl From<PracticeV1> for Profile {
    fn from(file: PracticeV1) -> Profile {
        let ProgressV1 { bowler, practised, plan, glance_millis, days, cards } = file.progress;
        let PlanV1 { hand, drill, pool, view, untimed } = plan;
        let days = days.0.into_iter().map(|(date, day)| (date, day.into()));
        let cards = cards.0.into_iter().map(|((drill, AsText(leave)), memory)| {
            (Card { drill: drill.into(), leave }, memory.into())
        });
        Profile {
            hand: hand.into(),
            last_practised: practised,
            settings: PracticeSettings {
                drill: drill.map(Drill::from),
                pool: pool.into(),
                view: view.into(),
                untimed,
                lane_leaves: Vec::new(),
            },
            level: level_of_glance(glance_millis),
            days: days.collect(),
            cards: cards.collect(),
            ..Profile::new(bowler)
        }
    }
}

const FIRST_GLANCE_MILLIS: u32 = 1500;

/// Returns the level that matches a glance, which is how long the pins are shown. Versions 1 and 2
/// keep a glance that starts at 1.5 seconds and shortens with right answers.
pub fn level_of_glance(millis: u32) -> Level {
    if millis < FIRST_GLANCE_MILLIS {
        Level::with_glance(Duration::from_millis(millis.into()))
    } else {
        Level::default()
    }
}

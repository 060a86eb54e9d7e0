//! Practice progress, version 1. Released: it must not change.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{bowler::HandFile, same_variants, values::Pairs};
use crate::{
    practice::{Card, Day, Drill, Level, Memory, Plan, Pool, Profile, View},
    rules::Pins,
    text::{Name, Written},
};

#[derive(Deserialize)]
#[serde(rename = "ProfileFile", deny_unknown_fields)]
pub struct PracticeFile {
    #[serde(rename = "version")]
    _version: u32,
    progress: ProgressFile,
}

#[derive(Deserialize)]
#[serde(rename = "Profile", deny_unknown_fields)]
struct ProgressFile {
    bowler: Name,
    practised: Timestamp,
    #[serde(default)]
    plan: PlanFile,
    glance_millis: u32,
    #[serde(default)]
    days: Pairs<Date, DayFile>,
    #[serde(default)]
    cards: Pairs<(DrillFile, Written<Pins>), MemoryFile>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Plan", default, deny_unknown_fields)]
struct PlanFile {
    hand: HandFile,
    drill: Option<DrillFile>,
    pool: PoolFile,
    view: ViewFile,
    untimed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename = "Drill")]
enum DrillFile {
    Read,
    Call,
    Set,
    Name,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Pool")]
pub enum PoolFile {
    #[default]
    Common,
    Costly,
    All,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "View")]
pub enum ViewFile {
    #[default]
    Above,
    Approach,
}

impl From<DrillFile> for Drill {
    fn from(file: DrillFile) -> Drill {
        match file {
            DrillFile::Read => Drill::Read,
            DrillFile::Call => Drill::Call,
            DrillFile::Set => Drill::Set,
            DrillFile::Name => Drill::Name,
        }
    }
}

same_variants!(PoolFile, Pool: Common, Costly, All);
same_variants!(ViewFile, View: Above, Approach);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Day", deny_unknown_fields)]
pub struct DayFile {
    pub asked: u32,
    pub right: u32,
    pub millis: u32,
}

#[derive(Deserialize)]
#[serde(rename = "Memory", deny_unknown_fields)]
struct MemoryFile {
    stability: f32,
    difficulty: f32,
    seen: Date,
    due: Date,
}

impl From<PracticeFile> for Profile {
    fn from(file: PracticeFile) -> Profile {
        let ProgressFile { bowler, practised, plan, glance_millis, days, cards } = file.progress;
        let PlanFile { hand, drill, pool, view, untimed } = plan;
        let day = |(date, DayFile { asked, right, millis })| (date, Day { asked, right, millis });
        let card = |((drill, Written(leave)), memory): ((DrillFile, _), _)| {
            let MemoryFile { stability, difficulty, seen, due } = memory;
            // Only a miss leaves a card with less than a day.
            (
                Card { drill: drill.into(), leave },
                Memory { stability, difficulty, seen, due, missed: stability < 1.0 },
            )
        };
        Profile {
            hand: hand.into(),
            practised,
            plan: Plan {
                drill: drill.map(Drill::from),
                pool: pool.into(),
                view: view.into(),
                untimed,
                lane_leaves: Vec::new(),
            },
            level: level_of_glance(glance_millis),
            days: days.0.into_iter().map(day).collect(),
            cards: cards.0.into_iter().map(card).collect(),
            ..Profile::new(bowler)
        }
    }
}

/// Versions 1 and 2 keep a glance, which starts at 1.5 seconds and shortens with right answers.
pub fn level_of_glance(millis: u32) -> Level {
    if millis < 1500 {
        Level::with_glance(Duration::from_millis(millis.into()))
    } else {
        Level::default()
    }
}

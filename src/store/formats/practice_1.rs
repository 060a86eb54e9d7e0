//! Practice progress, version 1. Released: it must not change.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{bowler_1::HandFile, same_variants, values::Pairs};
use crate::{
    practice::{Card, Day, Drill, Memory, Plan, Pool, Profile, View},
    rules::Pins,
    text::{Name, Written},
};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "ProfileFile", deny_unknown_fields)]
pub struct PracticeFile {
    version: u32,
    progress: ProgressFile,
}

#[derive(Serialize, Deserialize)]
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

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Plan", default, deny_unknown_fields)]
struct PlanFile {
    hand: HandFile,
    drill: Option<DrillFile>,
    pool: PoolFile,
    view: ViewFile,
    untimed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Drill")]
enum DrillFile {
    Read,
    Call,
    Set,
    Name,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Pool")]
enum PoolFile {
    #[default]
    Common,
    Costly,
    All,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "View")]
enum ViewFile {
    #[default]
    Above,
    Approach,
}

same_variants!(DrillFile, Drill: Read, Call, Set, Name);
same_variants!(PoolFile, Pool: Common, Costly, All);
same_variants!(ViewFile, View: Above, Approach);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Day", deny_unknown_fields)]
struct DayFile {
    asked: u32,
    right: u32,
    millis: u32,
}

#[derive(Serialize, Deserialize)]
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
            (Card { drill: drill.into(), leave }, Memory { stability, difficulty, seen, due })
        };
        Profile {
            bowler,
            hand: hand.into(),
            practised,
            plan: Plan {
                drill: drill.map(Drill::from),
                pool: pool.into(),
                view: view.into(),
                untimed,
            },
            glance_millis,
            days: days.0.into_iter().map(day).collect(),
            cards: cards.0.into_iter().map(card).collect(),
        }
    }
}

impl From<&Profile> for PracticeFile {
    fn from(profile: &Profile) -> PracticeFile {
        let Profile { bowler, hand, practised, plan, glance_millis, days, cards } = profile.clone();
        let day = |(date, Day { asked, right, millis })| (date, DayFile { asked, right, millis });
        let card = |(Card { drill, leave }, Memory { stability, difficulty, seen, due })| {
            ((drill.into(), Written(leave)), MemoryFile { stability, difficulty, seen, due })
        };
        let plan = PlanFile {
            hand: hand.into(),
            drill: plan.drill.map(DrillFile::from),
            pool: plan.pool.into(),
            view: plan.view.into(),
            untimed: plan.untimed,
        };
        let (days, cards) =
            (days.into_iter().map(day).collect(), cards.into_iter().map(card).collect());
        let progress = ProgressFile { bowler, practised, plan, glance_millis, days, cards };
        PracticeFile { version: VERSION, progress }
    }
}

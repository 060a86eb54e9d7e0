//! Practice progress, versions 2 and 3.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{
    bowler::HandFile,
    flaw::Flaw,
    practice_1::{DayFile, PoolFile, ViewFile, level_of_glance},
    same_variants,
    values::Pairs,
};
use crate::{
    practice::{Attempt, Card, Day, Drill, Level, Memory, Plan, Profile, TakenFor},
    rules::{LeaveKind, Pins},
    series::{Bowler, Hand},
    text::{Name, Written},
};

pub const VERSION: u32 = 3;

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
    /// These two are only in version 2.
    #[serde(default, skip_serializing)]
    level: LevelFile,
    #[serde(default, skip_serializing)]
    glance_millis: Option<u32>,
    #[serde(default)]
    days: Pairs<Date, DayFile>,
    #[serde(default)]
    cards: Pairs<(DrillFile, Written<Pins>), MemoryFile>,
    #[serde(default)]
    confusions: Pairs<(Written<Pins>, TakenForFile), u32>,
    #[serde(default)]
    lane: Pairs<(Written<Pins>, Date), AttemptsFile>,
    #[serde(default)]
    singled_out: Pairs<Written<Pins>, Date>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Plan", default, deny_unknown_fields)]
struct PlanFile {
    /// Only in version 2: see [`record_from`].
    #[serde(skip_serializing)]
    hand: HandFile,
    drill: Option<DrillFile>,
    pool: PoolFile,
    view: ViewFile,
    untimed: bool,
    lane_leaves: Vec<Written<Pins>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Drill")]
enum DrillFile {
    Read,
    Call,
    Set,
    Name,
    Shoot,
    Spot,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Level")]
enum LevelFile {
    #[default]
    Above,
    Approach,
    Sleepers,
    LookAlikes,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Kind")]
enum KindFile {
    Makeable,
    Washout,
    Split,
}

same_variants!(DrillFile, Drill: Read, Call, Set, Name, Shoot, Spot);
same_variants!(KindFile, LeaveKind: Makeable, Washout, Split);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "TakenFor")]
enum TakenForFile {
    Leave(Written<Pins>),
    Kind(KindFile),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Memory", deny_unknown_fields)]
struct MemoryFile {
    stability: f32,
    difficulty: f32,
    seen: Date,
    due: Date,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    missed: bool,
}

/// As on a scoresheet: `/` for each that was made, and `-` for each miss.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct AttemptsFile(Vec<Attempt>);

impl TryFrom<String> for AttemptsFile {
    type Error = Flaw;

    fn try_from(marks: String) -> Result<AttemptsFile, Flaw> {
        let attempt = |mark| match mark {
            '/' => Ok(Attempt::Made),
            '-' => Ok(Attempt::Missed),
            _ => Err(Flaw::NotAnAttempt(mark)),
        };
        marks.chars().map(attempt).collect::<Result<_, _>>().map(AttemptsFile)
    }
}

impl From<AttemptsFile> for String {
    fn from(AttemptsFile(attempts): AttemptsFile) -> String {
        attempts
            .into_iter()
            .map(|attempt| if attempt == Attempt::Made { '/' } else { '-' })
            .collect()
    }
}

/// Versions 1 and 2 may be the only place that says a bowler is left-handed, which is now for their
/// record to say.
pub fn record_from(profile: &Profile) -> Option<Bowler> {
    (profile.hand == Hand::Left)
        .then(|| Bowler { hand: Hand::Left, ..Bowler::new(profile.bowler.clone()) })
}

impl From<PracticeFile> for Profile {
    fn from(file: PracticeFile) -> Profile {
        let PlanFile { hand, drill, pool, view, untimed, lane_leaves } = file.plan;
        let day = |(date, DayFile { asked, right, millis })| (date, Day { asked, right, millis });
        let card =
            |((drill, Written(leave)), MemoryFile { stability, difficulty, seen, due, missed })| {
                (
                    Card { drill: Drill::from(drill), leave },
                    Memory { stability, difficulty, seen, due, missed },
                )
            };
        let confusion = |((Written(leave), taken_for), times)| match taken_for {
            TakenForFile::Leave(Written(other)) => ((leave, TakenFor::Leave(other)), times),
            TakenForFile::Kind(kind) => ((leave, TakenFor::Kind(kind.into())), times),
        };
        let attempts = |((Written(leave), date), AttemptsFile(attempts))| ((leave, date), attempts);
        let reached = match file.level {
            LevelFile::Above => Level::default(),
            LevelFile::Approach => Level::APPROACH,
            LevelFile::Sleepers => Level::SLEEPERS,
            LevelFile::LookAlikes => Level::LOOK_ALIKES,
        };
        let lane_leaves = lane_leaves.into_iter().map(|Written(leave)| leave).collect();
        Profile {
            bowler: file.bowler,
            hand: hand.into(),
            practised: file.practised,
            plan: Plan {
                drill: drill.map(Drill::from),
                pool: pool.into(),
                view: view.into(),
                untimed,
                lane_leaves,
            },
            level: Level::from_steps(file.steps)
                .max(reached)
                .max(file.glance_millis.map(level_of_glance).unwrap_or_default()),
            days: file.days.0.into_iter().map(day).collect(),
            cards: file.cards.0.into_iter().map(card).collect(),
            confusions: file.confusions.0.into_iter().map(confusion).collect(),
            lane: file.lane.0.into_iter().map(attempts).collect(),
            singled_out: file
                .singled_out
                .0
                .into_iter()
                .map(|(Written(leave), date)| (leave, date))
                .collect(),
        }
    }
}

impl From<&Profile> for PracticeFile {
    fn from(profile: &Profile) -> PracticeFile {
        let Profile {
            bowler,
            hand,
            practised,
            plan,
            level,
            days,
            cards,
            confusions,
            lane,
            singled_out,
        } = profile.clone();
        let day = |(date, Day { asked, right, millis })| (date, DayFile { asked, right, millis });
        let card =
            |(Card { drill, leave }, Memory { stability, difficulty, seen, due, missed })| {
                (
                    (drill.into(), Written(leave)),
                    MemoryFile { stability, difficulty, seen, due, missed },
                )
            };
        let confusion = |((leave, taken_for), times)| match taken_for {
            TakenFor::Leave(other) => {
                ((Written(leave), TakenForFile::Leave(Written(other))), times)
            }
            TakenFor::Kind(kind) => ((Written(leave), TakenForFile::Kind(kind.into())), times),
        };
        let attempts = |((leave, date), attempts): (_, &[Attempt])| {
            ((Written(leave), date), AttemptsFile(attempts.into()))
        };
        PracticeFile {
            version: VERSION,
            bowler,
            practised,
            plan: PlanFile {
                hand: hand.into(),
                drill: plan.drill.map(DrillFile::from),
                pool: plan.pool.into(),
                view: plan.view.into(),
                untimed: plan.untimed,
                lane_leaves: plan.lane_leaves.into_iter().map(Written).collect(),
            },
            steps: level.steps(),
            level: LevelFile::default(),
            glance_millis: None,
            days: days.into_iter().map(day).collect(),
            cards: cards.into_iter().map(card).collect(),
            confusions: confusions.into_iter().map(confusion).collect(),
            lane: lane.iter().map(attempts).collect(),
            singled_out: singled_out
                .into_iter()
                .map(|(leave, date)| (Written(leave), date))
                .collect(),
        }
    }
}

//! How hard the drills are for one bowler.

use std::{fmt, time::Duration};

use super::Drill;

const STEPS_UP: u16 = 2;
/// A wrong answer undoes four right ones, so the level settles where four in five are right.
const STEPS_DOWN: u16 = 4 * STEPS_UP;
const STEPS_IN_A_LEVEL: u16 = 15;
/// How many seconds a rack is shown for at the first level.
const LONGEST_GLANCE: f64 = 2.5;
/// Each level multiplies that time by this.
const GLANCE_FACTOR: f64 = 0.88;

/// How hard the drills are, counted in small steps from the easiest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u16);

impl Level {
    /// From here racks are seen from the approach.
    pub const APPROACH: Level = Level::numbered(3);
    /// From here today's practice has leaves with hidden pins.
    pub const SLEEPERS: Level = Level::numbered(5);
    /// From here today's practice has look-alikes side by side.
    pub const LOOK_ALIKES: Level = Level::numbered(7);
    /// From here every rack is only glanced at, and rarer leaves come in.
    pub const GLANCES: Level = Level::numbered(9);
    const TOP: Level = Level::numbered(30);

    /// The first step of the level with this number.
    pub(super) const fn numbered(number: u16) -> Level {
        Level((number - 1) * STEPS_IN_A_LEVEL)
    }

    /// The level that is so many steps from the easiest, or the top one if there are not that many.
    pub fn from_steps(steps: u16) -> Level {
        Level(steps).min(Level::TOP)
    }

    /// The level at which a rack is shown for this long.
    pub fn with_glance(glance: Duration) -> Level {
        let levels = (glance.as_secs_f64() / LONGEST_GLANCE).log(GLANCE_FACTOR);
        Level::from_steps((levels * f64::from(STEPS_IN_A_LEVEL)) as u16)
    }

    pub fn steps(self) -> u16 {
        self.0
    }

    /// The number that the bowler is shown, from 1 to 30.
    pub fn number(self) -> u16 {
        self.0 / STEPS_IN_A_LEVEL + 1
    }

    pub(super) fn after_right_answer(self) -> Level {
        Level::from_steps(self.0 + STEPS_UP)
    }

    pub(super) fn after_wrong_answer(self) -> Level {
        Level::from_steps(self.0.saturating_sub(STEPS_DOWN))
    }

    /// How long a rack is shown for at this level.
    pub fn glance(self) -> Duration {
        let levels = f64::from(self.0) / f64::from(STEPS_IN_A_LEVEL);
        Duration::from_secs_f64(LONGEST_GLANCE * GLANCE_FACTOR.powf(levels))
    }

    /// How long a drill's picture is shown for, or `None` if it stays in view.
    pub fn glance_in(self, drill: Drill) -> Option<Duration> {
        match drill {
            Drill::Read => Some(self.glance()),
            Drill::Call | Drill::Name if self >= Level::GLANCES => Some(self.glance()),
            Drill::Spot if self >= Level::GLANCES => Some(2 * self.glance()),
            _ => None,
        }
    }

    /// How far it has come on the way from `start` to the top, from 0 to 1.
    pub(super) fn progress_from(self, start: Level) -> f64 {
        f64::from(self.0.saturating_sub(start.0)) / f64::from(Level::TOP.0 - start.0)
    }
}

/// Names the latest thing that the level has brought into the drills.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self >= Level::GLANCES {
            write!(f, "rarer leaves, seen for {:.2} s", self.glance().as_secs_f32())
        } else if *self >= Level::LOOK_ALIKES {
            f.write_str("look-alikes side by side")
        } else if *self >= Level::SLEEPERS {
            f.write_str("hidden pins, from the approach")
        } else if *self >= Level::APPROACH {
            f.write_str("racks from the approach")
        } else {
            f.write_str("racks from above")
        }
    }
}

//! How hard the drills are for one bowler.

use std::{fmt, time::Duration};

use super::Drill;

/// A wrong answer undoes four right ones, so the level settles where four in five are right.
const UP: u16 = 2;
const DOWN: u16 = 4 * UP;
const STEPS_IN_A_LEVEL: u16 = 15;
const LEVELS: u16 = 30;
/// The glance at the first level, and what each level does to it.
const LONGEST_GLANCE: f64 = 2.5;
const SHORTENING: f64 = 0.88;

/// In steps from the easiest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u16);

impl Level {
    pub const APPROACH: Level = Level::numbered(3);
    pub const SLEEPERS: Level = Level::numbered(5);
    pub const LOOK_ALIKES: Level = Level::numbered(7);
    /// From here every rack is only glanced at, and rarer leaves come in.
    pub const GLANCES: Level = Level::numbered(9);

    const fn numbered(number: u16) -> Level {
        Level((number - 1) * STEPS_IN_A_LEVEL)
    }

    pub fn from_steps(steps: u16) -> Level {
        Level(steps).min(Level::numbered(LEVELS))
    }

    /// The one at which a rack is shown for this long.
    pub fn with_glance(glance: Duration) -> Level {
        let levels = (glance.as_secs_f64() / LONGEST_GLANCE).log(SHORTENING);
        Level::from_steps((levels * f64::from(STEPS_IN_A_LEVEL)) as u16)
    }

    pub fn steps(self) -> u16 {
        self.0
    }

    pub fn number(self) -> u16 {
        self.0 / STEPS_IN_A_LEVEL + 1
    }

    pub(super) fn after(self, is_right: bool) -> Level {
        Level::from_steps(if is_right { self.0 + UP } else { self.0.saturating_sub(DOWN) })
    }

    pub fn glance(self) -> Duration {
        Duration::from_secs_f64(
            LONGEST_GLANCE * SHORTENING.powf(f64::from(self.0) / f64::from(STEPS_IN_A_LEVEL)),
        )
    }

    /// How long a drill's picture is shown. `None` if it stays.
    pub fn glance_in(self, drill: Drill) -> Option<Duration> {
        match drill {
            Drill::Read => Some(self.glance()),
            Drill::Call | Drill::Name if self >= Level::GLANCES => Some(self.glance()),
            Drill::Spot if self >= Level::GLANCES => Some(2 * self.glance()),
            _ => None,
        }
    }

    /// How far it is from `start` to the top, from 0 to 1.
    pub(super) fn beyond(self, start: Level) -> f64 {
        f64::from(self.0.saturating_sub(start.0)) / f64::from(Level::numbered(LEVELS).0 - start.0)
    }
}

/// The latest thing that it has brought.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            level if level >= Level::GLANCES => {
                write!(f, "rarer leaves, seen for {:.2} s", level.glance().as_secs_f32())
            }
            level if level >= Level::LOOK_ALIKES => f.write_str("look-alikes side by side"),
            level if level >= Level::SLEEPERS => f.write_str("hidden pins, from the approach"),
            level if level >= Level::APPROACH => f.write_str("racks from the approach"),
            _ => f.write_str("racks from above"),
        }
    }
}

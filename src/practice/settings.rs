//! How a bowler likes to practise.

use std::fmt;

use super::{Drill, Pool};
use crate::rules::Pins;

/// The choices that a bowler has made about their practice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PracticeSettings {
    /// The drill that was played last, or `None` if that was today's practice.
    pub drill: Option<Drill>,
    pub pool: Pool,
    pub view: Viewpoint,
    /// Whether a rack stays in view until a key is pressed.
    pub untimed: bool,
    /// The leaves to shoot at the lane. If there are none, the costliest are offered.
    pub lane_leaves: Vec<Pins>,
}

/// Where a drill's rack is seen from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Viewpoint {
    #[default]
    Above,
    Approach,
}

impl fmt::Display for Viewpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Viewpoint::Above => "from above",
            Viewpoint::Approach => "from the approach",
        })
    }
}

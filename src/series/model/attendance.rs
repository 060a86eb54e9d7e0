//! Being away, coming late and going home.

use std::fmt;

use crate::{rules::FrameNumber, text::Name};

/// Why a slot bowls no frame of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Away {
    /// The slot scores its bowler's average less a penalty, for the team only.
    Absent,
    /// The slot scores the league's vacancy score, for the team only.
    Vacant,
    /// The slot takes no part in this game, and scores nothing.
    Out,
}

impl fmt::Display for Away {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Away::Absent => "absent",
            Away::Vacant => "vacant",
            Away::Out => "sitting out",
        })
    }
}

/// Whether this is what people call a slot that has no bowler. A series can have any number of
/// those.
pub fn is_vacancy(name: &Name) -> bool {
    matches!(name.key().as_str(), "vacant" | "vacancy")
}

/// How much of a game its bowler was there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    #[default]
    Throughout,
    /// The bowler was there from this frame on.
    Late(FrameNumber),
    /// The bowler left before the end, and may have come late too.
    WentHome { joined: Option<FrameNumber> },
}

impl Attendance {
    /// The bowler is there to the end, from the frame `joined` or else from the start.
    pub fn since(joined: Option<FrameNumber>) -> Attendance {
        joined.map_or(Attendance::Throughout, Attendance::Late)
    }

    /// Returns the frame that the bowler started in, if they came late.
    pub fn joined(self) -> Option<FrameNumber> {
        match self {
            Attendance::Throughout => None,
            Attendance::Late(frame) => Some(frame),
            Attendance::WentHome { joined } => joined,
        }
    }

    pub fn went_home(self) -> bool {
        matches!(self, Attendance::WentHome { .. })
    }
}

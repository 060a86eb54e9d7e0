//! The three kinds of leave, and the rule that tells them apart.

use std::fmt;

/// Split, washout or makeable.
///
/// A standing pin *covers* the two pins diagonally behind it and the one straight behind it. A
/// *front pin* is a standing pin that nothing covers. One ball can hit one front pin squarely,
/// so a leave with more is hard: this is the rule book's split (USBC rule 2h).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LeaveKind {
    /// One front pin.
    Makeable,
    /// Two or more front pins, with the head pin standing.
    Washout,
    /// Two or more front pins, with the head pin down.
    Split,
}

impl LeaveKind {
    pub(crate) const ALL: [LeaveKind; 3] = [Self::Makeable, Self::Washout, Self::Split];

    /// The kind of a leave that has this many front pins.
    pub(super) const fn classify(front_pin_count: usize, head_pin_stands: bool) -> LeaveKind {
        if front_pin_count <= 1 {
            LeaveKind::Makeable
        } else if head_pin_stands {
            LeaveKind::Washout
        } else {
            LeaveKind::Split
        }
    }
}

impl fmt::Display for LeaveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            LeaveKind::Makeable => "makeable",
            LeaveKind::Washout => "washout",
            LeaveKind::Split => "split",
        })
    }
}

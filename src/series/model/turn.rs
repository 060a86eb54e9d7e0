//! A team's turn. Each team has one, and only an edit moves it.
//!
//! A slot is a team's row on the sheet, and a turn's pace says when it passes to the next slot.

use crate::series::{GameNumber, SlotId};

/// The game that a team is on, and the slot that is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub game: GameNumber,
    pub slot: SlotId,
    pub pace: Pace,
}

/// When the turn passes to the next bowler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The turn passes at the end of each frame.
    #[default]
    InOrder,
    /// A late bowler keeps the turn until level with the others.
    CatchingUp,
}

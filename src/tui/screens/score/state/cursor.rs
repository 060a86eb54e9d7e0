//! Where the scorer is looking. Moving the cursor changes nothing in the series.

use crate::{rules::Place, series::Seat};

/// A box on the scoresheet: its row, and its place in that row's game.
pub type Spot = (Seat, Place);

/// The part of the scoresheet that the next key is for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cursor {
    /// It follows whoever is up.
    #[default]
    Turn,
    /// It is on another row, or in another game.
    Row(Seat),
    /// It is on a throw, to correct it.
    Throw { seat: Seat, place: Place },
}

impl Cursor {
    /// The cursor that selects `spot` or, given none, follows the turn.
    pub fn selecting(spot: Option<Spot>) -> Cursor {
        match spot {
            Some((seat, place)) => Cursor::Throw { seat, place },
            None => Cursor::Turn,
        }
    }

    /// The throw that is being corrected, if any is.
    pub fn selected(self) -> Option<Spot> {
        match self {
            Cursor::Throw { seat, place } => Some((seat, place)),
            Cursor::Turn | Cursor::Row(_) => None,
        }
    }
}

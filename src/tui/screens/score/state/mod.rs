//! What the scorer is in the middle of. Nothing here edits the series.

mod cheer;
mod cursor;
mod destination;
mod last_nights;
mod line_start;
mod navigation;
mod pending;
mod scorer;
mod subject;

pub use self::{
    cheer::Cheer,
    cursor::{Cursor, Spot},
    destination::Destination,
    last_nights::{LastNight, LastNights},
    line_start::LineStart,
    pending::{AmbiguousKey, Dash, PendingThrow, ThrowKey},
    scorer::{LastKey, Scorer},
    subject::Subject,
};

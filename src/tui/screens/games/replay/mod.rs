//! Going through a saved series throw by throw.

mod state;
mod throw_panel;
mod view;

pub use state::{SeriesReplay, seats_on_sheet};

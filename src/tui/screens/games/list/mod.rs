//! The list of saved series, with its search, filter and order, and the bin.

mod order;
mod preview;
mod query;
mod state;
mod view;

pub use state::SeriesList;

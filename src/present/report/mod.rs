//! Web pages to hand over. Each is one file, with no scripts, and nothing fetched from elsewhere.

mod bowlers;
mod parts;
mod weekly;

pub use bowlers::Report;
pub use weekly::weekly_sheet;

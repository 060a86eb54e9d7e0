//! Web pages to hand over. They have no scripts, and fetch nothing from elsewhere.

mod bowlers;
mod parts;
mod site;
mod weekly;

pub use bowlers::BowlerReport;
pub use site::site_pages;
pub use weekly::{blank_recaps, schedule_sheet, weekly_sheet};

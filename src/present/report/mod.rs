//! Web pages to hand over. They have no scripts, and fetch nothing from elsewhere.

mod bowlers;
mod league;
mod parts;
mod print;
mod site;

pub use bowlers::BowlerReport;
pub use print::{blank_recaps, schedule_sheet, weekly_sheet};
pub use site::site_pages;

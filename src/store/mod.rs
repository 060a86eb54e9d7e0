//! The saves folder: RON files, safe writes, and the library of series.
//!
//! ```text
//! 2026-03-17-tuesday-league-kqzvbnmwtr.ron   one series
//! bin/                                       deleted series
//! bowlers/                                   each bowler's record
//! practice/                                  each bowler's progress
//! seasons/                                   each season's rules and rosters
//! readings/                                  what spreadsheets' columns were said to be
//! reports/                                   web pages written from the screens
//! settings.ron                               optional
//! .last-scored  .lock  .importing            disposable
//! ```

mod cabinet;
mod drawer;
mod examples;
mod folder;
mod formats;
mod library;
mod pointer;
mod readings;
mod refuge;
mod scan;
mod settings;

pub use cabinet::Cabinet;
pub use examples::examples;
pub use folder::{Folder, ImportLock, Problem};
pub use formats::{Fault, read_series, write_series};
pub use library::{Library, SeriesKey, Shelf};
pub use pointer::Pointer;
pub use readings::{ColumnChoice, ColumnRole, KeptReading};
pub use refuge::Refuge;
pub use scan::{Scan, scan};
pub use settings::{Keyboard, Settings, ThemeName};

#[cfg(test)]
mod tests;

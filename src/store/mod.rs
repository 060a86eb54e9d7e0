//! The saves folder: what is in it, and how it is written without losing anything.
//!
//! ```text
//! 2026-03-17-tuesday-league-kqzvbnmwtr.ron   one series
//! bowlers/                                   each bowler's record
//! practice/                                  each bowler's progress
//! seasons/                                   each season's rules and rosters
//! readings/                                  what spreadsheets' columns were said to be
//! bin/                                       what was deleted, laid out the same way
//! reports/                                   web pages written from the screens
//! settings.ron                               optional
//! .history/                                  the last changes, for `pindeck undo`
//! .journal/                                  a change to many files, while it is being made
//! .last-scored  .lock                        disposable
//! ```

// Each module imports only from those below it.
mod recovery;

mod library;

mod history;

mod collection;

mod files;

mod examples;
mod pointer;
mod settings;
mod site;
mod stored;

mod folder;
mod problem;

mod formats;
mod journal;

mod readings;

pub use collection::Collection;
pub use examples::examples;
pub use files::Files;
pub use folder::{Folder, Locked};
pub use formats::{Fault, read_series, write_series};
pub use history::{Diff, Entry, EntryId};
pub use library::Library;
pub use pointer::Pointer;
pub use problem::{Problem, Rival, Trouble, file_name};
pub use readings::{ColumnChoice, ColumnRole, KeptReading};
pub use recovery::{Recovery, unsaved_files};
pub use settings::{Keyboard, Settings, ThemeName};
pub use site::write_site;
pub use stored::{Shelf, Stored};

#[cfg(test)]
mod tests;

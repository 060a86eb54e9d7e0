//! The saves folder: what is in it, and how it is written without losing anything.
//!
//! One rule holds throughout: pindeck replaces or removes only bytes that it has read, and can
//! bring back. When a file is no longer what was read, both versions are kept.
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
//! .history/                                  the steps that can be undone and redone
//! .journal/                                  a change to many files, while it is being made
//! .last-scored  .lock                        disposable
//! ```

mod collection;
mod disk;
mod examples;
mod folder;
mod formats;
mod history;
mod journal;
mod library;
mod output;
mod pointer;
mod problem;
mod readings;
mod recovery;
mod settings;
mod site;
mod stored;

pub use collection::{Collection, Files, Mismatch, Swaps};
pub use examples::examples;
pub use folder::{Folder, Locked};
pub use formats::{FileFault, read_series, write_series};
pub use history::{Diff, Direction, Renaming, Step, StepId, StepKind, Timeline};
#[cfg(test)]
pub use journal::mishaps;
pub use library::{BinContent, BinFile, Library};
pub use output::write_output;
pub use pointer::Pointer;
pub use problem::{Problem, Rival, Trouble, file_name};
pub use readings::{ColumnChoice, ColumnRole, KeptReading};
pub use recovery::{Recovery, unsaved_files};
pub use settings::{Keyboard, Settings, ThemeName};
pub use site::write_site;
pub use stored::{Shelf, Stored};

#[cfg(test)]
mod tests;

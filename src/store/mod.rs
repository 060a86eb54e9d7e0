//! The saves folder: RON files, safe writes, and the library of series.
//!
//! ```text
//! 2026-03-17-tuesday-league-kqzvbnmwtr.ron   one series
//! bin/                                       deleted series
//! practice/                                  each bowler's progress
//! settings.ron                               optional
//! .last-scored  .lock                        disposable
//! ```

mod document;
mod examples;
mod folder;
mod format;
mod library;
mod pointer;
mod profiles;
mod scan;
mod settings;

pub use document::Fault;
pub use examples::examples;
pub use folder::{Folder, Problem};
pub use format::{read_series, write_series};
pub use library::{Key, Library, Shelf};
pub use pointer::Pointer;
pub use profiles::Profiles;
pub use scan::{Scan, scan};
pub use settings::{Settings, ThemeName};

#[cfg(test)]
mod tests;

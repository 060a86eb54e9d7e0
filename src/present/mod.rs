//! Games and figures as people and programs read them: text, CSV, JSON, SVG and web pages.

pub mod approach;
pub mod export;
pub mod lines;
pub mod report;
pub mod sheet;
pub mod standings;
pub mod stats;
mod table;

pub use table::{Align, Cell, Table, TitledTable};

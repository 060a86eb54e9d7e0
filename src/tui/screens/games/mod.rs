//! The Games screen: finding, replaying and looking after saved series.
//!
//! It shows one of three things: the `list` of series, a `replay` of one of them, or the preview of
//! an `import`. `screen` holds those, and hands each command to the one in view.

mod hints;
mod import;
mod list;
mod manage;
mod replay;
mod screen;

pub use screen::GamesScreen;

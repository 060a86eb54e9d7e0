//! The Score screen: keeping score live.
//!
//! Each part imports only from those after it:
//!
//! - `screen` takes commands and clicks, and hands them on. `hints` and `greeting` are its texts.
//! - `view` draws the screen.
//! - `acting` turns keys, menus and forms into edits of the series.
//! - `facts` works out what the view shows beside the scores, once for each throw.
//! - `state` is what the scorer is in the middle of: the cursor, and the pins that are marked.

mod acting;
mod facts;
mod greeting;
mod hints;
mod screen;
mod state;
mod view;

pub use screen::ScoreScreen;

//! What wakes the loop.

use ratatui::layout::Position;

use super::{commands::Key, context::ImportJob, motion::Motion};
use crate::{import::ReadSource, series::Series, store::Files};

pub enum Event {
    Key(Key),
    Click(Position),
    Wheel(Motion),
    Paste(String),
    /// A deadline passed, or the terminal was resized.
    Tick,
    Loaded(Files<Series>),
    Read(Box<(ImportJob, ReadSource)>),
    /// A signal to stop, or the terminal closed.
    End,
}

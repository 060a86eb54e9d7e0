//! The events that wake the event loop.

use std::sync::mpsc::Sender;

use ratatui::layout::Position;

use super::{commands::Key, context::ImportJob, motion::Motion};
use crate::{import::ReadSource, series::Series, store::Files};

/// Something that the user, the clock, the system or a background thread has done.
pub enum Event {
    Key(Key),
    Click(Position),
    Wheel(Motion),
    Paste(String),
    /// A deadline passed, or the terminal was resized.
    Tick,
    /// The library's series have been read in the background.
    LibraryLoaded(Files<Series>),
    /// A file to import has been read in the background.
    ImportFileRead(Box<(ImportJob, ReadSource)>),
    /// A signal to stop arrived, or the terminal closed.
    Stop,
}

impl Event {
    /// Sends this to the event loop. Once the loop has ended, nothing needs the event any more.
    pub fn send_to(self, event_loop: &Sender<Event>) {
        let _ = event_loop.send(self);
    }
}

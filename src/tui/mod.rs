//! The full-screen interface.
//!
//! One loop waits on one channel. A key becomes a [`Command`](commands::Command), a screen runs it
//! on the scorebook, whatever changed is saved, and the view draws the result.

// Each module imports only from those below it.
mod event_loop;

mod app;
mod input;

mod terminal;

mod chrome;
mod help;

mod screens;

mod event;
mod forms;

mod context;

mod dialogs;

mod widgets;

mod memo;

mod motion;
mod roll_animation;
mod ui;

mod commands;
mod theme;

pub use self::event_loop::run;

#[cfg(test)]
mod tests;

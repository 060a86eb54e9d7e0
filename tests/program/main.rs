//! The real program, from the outside.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail as the test would")]

mod commands;
#[cfg(unix)]
mod faults;
mod generated;
mod layers;
mod league_night;
mod support;
#[cfg(unix)]
mod terminal;

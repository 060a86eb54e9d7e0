//! The real program, from the outside.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail as the test would")]

mod generated;
mod support;

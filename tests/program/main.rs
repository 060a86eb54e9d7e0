//! The real program, from the outside.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail as the test would")]

// A Windows console takes a script of keys for a paste, so most tests of the screens are not for it.
mod circles;
mod commands;
#[cfg(unix)]
mod faults;
mod generated;
mod help_pages;
mod keyboard;
mod layers;
#[cfg(unix)]
mod league_night;
mod limits;
mod locks;
mod manual;
mod places_and_byes;
mod schedules;
mod season_end;
mod seasons;
#[cfg(unix)]
mod seven_teams;
mod site_pages;
mod support;
#[cfg(unix)]
mod terminal;
mod undoing;

//! A ten-pin bowling scorekeeper for the terminal.
//!
//! The library's public part is [`rules`]: pins, leaves, throws, frames, games and their notation.
//! The rest is the `pindeck` program, which [`run`] starts.

// Each module imports only from those below it. The blank lines keep rustfmt from sorting the layers.
mod cli;
mod tui;

mod scorebook;

mod import;

mod present;

mod store;

mod coach;

mod forecast;
mod practice;
mod season;

mod stats;

mod series;
mod simulation;

pub mod rules;

mod limits;
mod platform;

mod text;

pub use cli::run;

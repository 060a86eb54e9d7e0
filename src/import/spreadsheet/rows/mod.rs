//! Reading one row: its cells by their roles, whether it is a summary, and its games.

pub mod absence;
pub mod data_rows;
pub mod fill_down;
pub mod games;
pub mod record;
pub mod repeats;
mod score_cells;
mod single_game;
mod throws;
pub mod warning;

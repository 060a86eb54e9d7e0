//! Reading one row: its cells by their roles, whether it is a summary, and its games.

pub mod games;
pub mod labels;
pub mod record;
pub mod repeats;
mod throws;

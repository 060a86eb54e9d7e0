//! Pieces that several screens draw.

pub mod approach;
pub mod buttons;
pub mod chart;
pub mod digits;
pub mod grid;
pub mod layout;
pub mod marks;
pub mod rack;
pub mod results;
pub mod scoresheet;
pub mod shot;
pub mod table;

//! The widgets that several screens draw.

pub mod approach;
pub mod buttons;
pub mod chart;
pub mod digits;
pub mod grid;
pub mod line_picture;
pub mod links;
pub mod list;
pub mod marks;
pub mod moves;
pub mod rack;
pub mod scoresheet;
pub mod shot;
pub mod table;

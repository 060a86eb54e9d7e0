//! A league's rules, as values: how it gives handicap, what an average rests on, and its points.

mod book;
mod handicap;
mod points;
mod rules;

pub use book::{Book, Books, StartingAverage};
pub use handicap::{Basis, HandicapRule, Percent};
pub use points::{Award, ContestOutcome, Points, Ruling};
pub use rules::{League, Stakes};

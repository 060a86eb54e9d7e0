//! Rules.
pub mod rules;

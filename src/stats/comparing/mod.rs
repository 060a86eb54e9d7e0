//! Sorting games into groups, and comparing the groups with each other.

mod comparison;
mod first_throws;
mod groups;
mod wording;

pub use comparison::{Aspect, GroupComparison};
pub use groups::{Group, Grouping};

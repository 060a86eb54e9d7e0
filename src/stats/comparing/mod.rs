//! Sorting games into groups, and comparing the groups with each other.

mod comparison;
mod groups;

pub use comparison::{Aspect, GroupComparison};
pub use groups::{Group, Grouping};

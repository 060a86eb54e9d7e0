//! Working out which column of a section has which role.
//!
//! `headers` reads one header, `mapping` makes a section's `map` from its headers and the user's
//! `choices`, and `doubts` says when that map cannot be relied on.

pub mod choices;
pub mod doubts;
pub mod frame_rows;
pub mod headers;
pub mod map;
pub mod mapping;
pub mod role;

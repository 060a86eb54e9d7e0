//! Games in and out, a file for each format.

pub mod export;
pub mod import;
pub mod report;

#[cfg(test)]
mod tests;

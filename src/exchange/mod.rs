//! Games in and out, a file for each format.

pub mod export;
pub mod import;

#[cfg(test)]
mod tests;

//! Games in and out, a file for each format.

pub mod export;
pub mod import;
mod own_csv;

#[cfg(test)]
mod tests;

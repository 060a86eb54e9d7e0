//! Where to hit a leave, and how to get the ball there.

mod choosing;
mod instructions;
mod target;

pub use target::Aim;

#[cfg(test)]
mod tests;

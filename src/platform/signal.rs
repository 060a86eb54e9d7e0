//! The signals that pindeck acts on.

/// What the system tells a running program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no signals"))]
pub enum Signal {
    /// The terminal has changed size.
    Resized,
    /// The program is asked to end.
    Stop,
}

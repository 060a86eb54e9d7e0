//! What the environment says about the terminal's colours.

use std::env;

/// Whether `NO_COLOR` is set.
pub fn wants_no_colour() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// Whether `COLORTERM` says that the terminal shows any colour, and not only the usual 256.
pub fn has_true_colour() -> bool {
    env::var_os("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit")
}

/// Asks the console to obey escape sequences, and returns whether it will.
#[cfg(windows)]
pub fn allow_escape_sequences() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// Returns whether the terminal obeys escape sequences. Here there is no need to ask it to.
#[cfg(not(windows))]
pub fn allow_escape_sequences() -> bool {
    env::var_os("TERM").is_none_or(|name| name != "dumb")
}

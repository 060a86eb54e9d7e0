//! Everything that differs between operating systems and terminals. Each system has a file with the
//! same functions.

mod colour;
mod signal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
pub use self::{
    colour::{allow_escape_sequences, has_true_colour, wants_no_colour},
    signal::Signal,
    system::{
        copy_to_clipboard, create_private_folder, create_symlink, is_owned_by_user, open_keyboard,
        replace_file, set_escape_sequence_input, suspend, sync_file, sync_folder, watch_signals,
    },
};

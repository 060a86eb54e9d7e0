//! What dialogs need from the rest of the program.

use crate::tui::commands::{Command, Keymap};

/// What a dialog acts on. This is a trait because the context that implements it holds dialogs.
pub trait Host {
    fn keymap(&self) -> &Keymap;

    fn run_command(&mut self, command: Command);

    fn copy_to_clipboard(&mut self, text: String);

    /// Sets the simulated ball rolling.
    fn start_roll(&mut self);
}

//! Everything that a key can do, declared once with a name and a sentence.
//!
//! A [`Scope`] says which commands work together, and a [`Keymap`] gives them keys. Dispatch,
//! buttons, hints, messages, menus, help, the palette and `docs/keys.md` all ask these.

mod command;
mod key;
mod keymap;
mod meaning;
mod offered;
mod scope;

pub use self::{
    command::Command,
    key::Key,
    keymap::Keymap,
    scope::{Scope, Tab},
};

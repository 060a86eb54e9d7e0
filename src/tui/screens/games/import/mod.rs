//! Importing from the screen.
//!
//! The `form` asks for a file, which is read in the background. The `outcome` of that is most often a
//! `preview`, from which the file is imported, or read again with a column explained.

mod file_menu;
mod form;
mod outcome;
mod preview;
mod reading;
mod view;

pub use self::{form::open_form, outcome::finish, preview::ImportPreview};

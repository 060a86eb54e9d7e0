//! How a command changes the library, and makes sure that the change was saved.

use super::{
    console::Console,
    failure::{CommandResult, Failure},
};
use crate::{
    scorebook::{Committed, Scorebook, Transaction},
    text::{capitalize, printable},
};

/// A command that changes nothing must not report a change, which `pindeck undo` would not find.
pub const NOTHING_TO_CHANGE: &str = "That is how it is already, so nothing was changed.";

/// Makes a change that has to reach the disk, since nothing else of a command outlives it.
pub fn commit(book: &mut Scorebook, change: impl Into<Transaction>) -> Result<Committed, Failure> {
    let committed = book.commit(change)?;
    check_saved(book)?;
    Ok(committed)
}

/// Makes a change, and prints what it did.
pub fn commit_and_print(
    console: &mut Console,
    book: &mut Scorebook,
    change: impl Into<Transaction>,
) -> CommandResult {
    let committed = commit(book, change)?;
    if committed.has_changed {
        console.print_line(printable(&capitalize(committed.description)) + ".")?;
    } else {
        console.print_line(NOTHING_TO_CHANGE)?;
    }
    Ok(())
}

/// Fails unless the last change is in all of its files.
pub fn check_saved(book: &mut Scorebook) -> CommandResult {
    if let Some(failure) = book.save_failure() {
        let folder = book.library().folder().path().display().to_string();
        return Err(Failure::NotSaved { folder, reason: failure.to_string() });
    }
    match book.take_unwritten_file_problem() {
        Some(problem) => Err(Failure::HeldUp(problem)),
        None => Ok(()),
    }
}

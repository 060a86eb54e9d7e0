//! `pindeck bin` and `restore`, which list the bin and bring a file back from it.

use std::path::PathBuf;

use super::{changes::commit_and_print, console::Console, failure::CommandResult};
use crate::{scorebook::Change, text::printable};

/// Prints each file in the bin, by its path inside the saves folder.
pub fn list(console: &mut Console) -> CommandResult {
    let library = console.open_library();
    let files = library.bin();
    if files.is_empty() {
        return Ok(console.print_line("The bin is empty.")?);
    }
    for file in files {
        let path = file.path.strip_prefix(library.folder().path()).unwrap_or(&file.path);
        console.print_line(printable(&format!("{}  {}", path.display(), file.description)))?;
    }
    Ok(console.print_line("\nBring one back with `pindeck restore FILE`.")?)
}

/// Brings a file back. `wanted` is its name, or as much of its path as the user cares to give.
pub fn restore(console: &mut Console, wanted: PathBuf) -> CommandResult {
    let book = console.open_scorebook();
    let absolute_path = std::path::absolute(&wanted)?;
    let mut paths = book.library().bin().into_iter().map(|file| file.path);
    let found = paths.find(|path| path.ends_with(&wanted) || *path == absolute_path);
    // A path that is not in the bin is passed on, for the scorebook to refuse.
    commit_and_print(console, book, Change::Restore(found.unwrap_or(wanted)))
}

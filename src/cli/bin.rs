//! `pindeck bin` and `restore`.

use std::path::PathBuf;

use super::{Console, Outcome, manage::make};
use crate::{scorebook::Change, text::printable};

pub fn list(console: &mut Console) -> Outcome {
    let library = console.library();
    let files = library.bin();
    if files.is_empty() {
        return Ok(console.line("The bin is empty.")?);
    }
    for file in files {
        let path = file.path.strip_prefix(library.folder().path()).unwrap_or(&file.path);
        console.line(printable(&format!("{}  {}", path.display(), file.description)))?;
    }
    Ok(console.line("\nBring one back with `pindeck restore FILE`.")?)
}

/// `wanted` is a file's name, or as much of its path as the user cares to give.
pub fn restore(console: &mut Console, wanted: PathBuf) -> Outcome {
    let book = console.book();
    let whole_path = std::path::absolute(&wanted)?;
    let mut paths = book.library().bin().into_iter().map(|file| file.path);
    let found = paths.find(|path| path.ends_with(&wanted) || *path == whole_path);
    make(console, book, Change::Restore(found.unwrap_or(wanted)))
}

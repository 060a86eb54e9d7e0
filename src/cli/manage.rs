//! `pindeck rename`, and `settle`, which chooses between two files that are rivals.

use std::{io, path::PathBuf};

use super::{
    args::RenameCommand, changes::commit_and_print, console::Console, failure::CommandResult,
    lookup::find_season,
};
use crate::{
    scorebook::Change,
    season::SeasonEdit,
    store::{Library, Problem, Rival, file_name},
    text::printable,
};

/// Renames a bowler, a team or a season.
pub fn rename(console: &mut Console, command: RenameCommand) -> CommandResult {
    let book = console.open_scorebook();
    let change = match command {
        RenameCommand::Bowler { old, new } => Change::RenameBowler { from: old, to: new },
        RenameCommand::Team { old, new, season } => {
            let season = find_season(book.library(), season.as_ref())?;
            Change::Season { id: season.id, edit: SeasonEdit::RenameTeam { from: old, to: new } }
        }
        RenameCommand::Season { old, new } => {
            let season = find_season(book.library(), Some(&old))?;
            Change::Season { id: season.id, edit: SeasonEdit::Rename(new) }
        }
    };
    commit_and_print(console, book, change)
}

/// Keeps one of two rival files, and sends the other to the bin. Its name is enough to find it.
pub fn settle(console: &mut Console, kept: PathBuf) -> CommandResult {
    let book = console.open_scorebook();
    let mut paths = rival_pairs(book.library()).into_iter().flatten().map(|rival| rival.path);
    let found = paths.find(|path| path.file_name() == kept.file_name());
    commit_and_print(console, book, Change::Choose(found.unwrap_or(kept)))
}

/// Prints how the files of each pair of rivals differ.
pub fn list_rivals(console: &mut Console) -> CommandResult {
    let pairs = rival_pairs(console.open_library());
    if pairs.is_empty() {
        return Ok(console.print_line("There is nothing to settle.")?);
    }
    for [counted, uncounted] in &pairs {
        print_rival(console, counted, "counts for now")?;
        print_rival(console, uncounted, "does not count")?;
        console.print_line("")?;
    }
    Ok(console.print_line("Keep one with `pindeck settle FILE`. The other goes to the bin.")?)
}

/// The pairs of files that wait to be settled. In each, the file that counts comes first.
fn rival_pairs(library: &Library) -> Vec<[Rival; 2]> {
    library.problems().iter().filter_map(Problem::rivals).collect()
}

fn print_rival(console: &mut Console, rival: &Rival, state: &str) -> io::Result<()> {
    console.print_line(printable(&format!("{} {state}. It alone has:", file_name(&rival.path))))?;
    for line in &rival.unshared_lines {
        console.print_line(format!("  {}", printable(line)))?;
    }
    Ok(())
}

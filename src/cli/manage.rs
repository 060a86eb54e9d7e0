//! `pindeck rename` and `settle`.

use std::path::PathBuf;

use clap::Subcommand;

use super::{Console, Outcome, args::name, commit, season::named};
use crate::{
    scorebook::{Change, Scorebook, Transaction},
    season::SeasonEdit,
    store::{Problem, file_name},
    text::{Name, printable, sentence},
};

/// A command that changes nothing must not report a change, which `pindeck undo` would not find.
pub const NOTHING_TO_CHANGE: &str = "That is how it is already, so nothing was changed.";

#[derive(Subcommand)]
pub enum RenameCommand {
    /// In every game, roster and practice. Another bowler's name merges the two
    Bowler {
        old: Name,
        #[arg(value_parser = name)]
        new: Name,
    },
    /// In its season and its matches. Another team's name merges the two
    Team {
        old: Name,
        #[arg(value_parser = name)]
        new: Name,
        /// [default: the only season]
        #[arg(long, value_name = "NAME")]
        season: Option<Name>,
    },
    /// And in its matches
    Season {
        old: Name,
        #[arg(value_parser = name)]
        new: Name,
    },
}

/// Makes a change, and says what it did.
pub fn make(
    console: &mut Console,
    book: &mut Scorebook,
    change: impl Into<Transaction>,
) -> Outcome {
    let committed = commit(book, change)?;
    if committed.has_changed {
        Ok(console.line(printable(&sentence(committed.description)) + ".")?)
    } else {
        Ok(console.line(NOTHING_TO_CHANGE)?)
    }
}

pub fn rename(console: &mut Console, command: RenameCommand) -> Outcome {
    let book = console.book();
    let change = match command {
        RenameCommand::Bowler { old, new } => Change::RenameBowler { from: old, to: new },
        RenameCommand::Team { old, new, season } => Change::Season(
            named(book.library(), season.as_ref())?.id,
            SeasonEdit::RenameTeam { from: old, to: new },
        ),
        RenameCommand::Season { old, new } => {
            Change::Season(named(book.library(), Some(&old))?.id, SeasonEdit::Rename(new))
        }
    };
    make(console, book, change)
}

pub fn settle(console: &mut Console, kept: Option<PathBuf>) -> Outcome {
    let book = console.book();
    let choices: Vec<_> = book.library().problems().iter().filter_map(Problem::rivals).collect();
    if let Some(kept) = kept {
        let mut paths = choices.into_iter().flatten().map(|rival| rival.path);
        let path = paths.find(|path| path.file_name() == kept.file_name());
        return make(console, book, Change::Choose(path.unwrap_or(kept)));
    }
    if choices.is_empty() {
        return Ok(console.line("There is nothing to settle.")?);
    }
    for pair in choices {
        for (rival, state) in pair.iter().zip(["counts for now", "does not count"]) {
            console
                .line(printable(&format!("{} {state}. It alone has:", file_name(&rival.path))))?;
            console
                .lines(rival.unshared_lines.iter().map(|line| format!("  {}", printable(line))))?;
        }
        console.line("")?;
    }
    Ok(console.line("Keep one with `pindeck settle FILE`. The other goes to the bin.")?)
}

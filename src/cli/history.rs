//! `pindeck undo`, `redo` and `history`, which work on the history that the saves folder keeps.

use super::{
    changes::check_saved,
    console::{Console, warn},
    failure::{CommandResult, Failure},
};
use crate::{
    store::{Direction, Library, StepId},
    text::printable,
};

/// Undoes or redoes the change with this code or, without one, the next in line.
pub fn take_step(
    console: &mut Console,
    code: Option<String>,
    direction: Direction,
) -> CommandResult {
    let book = console.open_scorebook();
    let id = match code {
        Some(code) => Some(find_step(book.library(), code)?),
        None => None,
    };
    let taken = book.take_folder_step(id, direction)?;
    check_saved(book)?;
    console.print_line(printable(&taken.message) + ".")?;
    if direction == Direction::Undo && book.has_run_step(Direction::Redo) {
        console.print_line("To bring it back: pindeck redo")?;
    }
    Ok(())
}

/// Finds a step by the letters that `pindeck history` prints for it.
fn find_step(library: &Library, code: String) -> Result<StepId, Failure> {
    let steps = library.history.timeline().steps;
    match steps.iter().find(|step| step.id.code().eq_ignore_ascii_case(&code)) {
        Some(step) => Ok(step.id),
        None => Err(Failure::NoSuchStep(code)),
    }
}

/// Prints the changes, the latest first. `include_throws` adds the corrected and undone throws.
pub fn list(console: &mut Console, include_throws: bool) -> CommandResult {
    let book = console.open_scorebook();
    let timeline = book.library().history.timeline();
    for problem in &timeline.problems {
        warn(problem);
    }
    let steps = if include_throws { timeline.steps } else { book.offered_steps(&timeline) };
    if steps.is_empty() {
        return Ok(console.print_line("There is nothing to undo or redo.")?);
    }
    for step in steps {
        let time = book.clock.zone().to_datetime(step.made).strftime("%Y-%m-%d %H:%M");
        let state = if step.is_undone { "undone" } else { "done" };
        let description = printable(&step.description);
        console.print_line(format!("{}  {time}  {state:6}  {description}", step.id.code()))?;
    }
    Ok(())
}

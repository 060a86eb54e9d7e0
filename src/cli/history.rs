//! `pindeck undo`, `redo` and `history`.

use super::{Console, Failure, Outcome, check_saved, warn};
use crate::{
    store::{Direction, Library, StepId},
    text::printable,
};

/// Undoes or redoes the change with this code or, without one, the next in line.
pub fn take_step(console: &mut Console, code: Option<String>, direction: Direction) -> Outcome {
    let book = console.book();
    let id = match code {
        Some(code) => Some(step_with_code(book.library(), code)?),
        None => None,
    };
    let taken = book.take_folder_step(id, direction)?;
    check_saved(book)?;
    console.line(printable(&taken.message) + ".")?;
    if direction == Direction::Undo && book.has_run_step(Direction::Redo) {
        console.line("To bring it back: pindeck redo")?;
    }
    Ok(())
}

fn step_with_code(library: &Library, code: String) -> Result<StepId, Failure> {
    let steps = library.history.timeline().steps;
    match steps.iter().find(|step| step.id.code().eq_ignore_ascii_case(&code)) {
        Some(step) => Ok(step.id),
        None => Err(Failure::NoSuchStep(code)),
    }
}

pub fn list(console: &mut Console, with_scoring: bool) -> Outcome {
    let book = console.book();
    let timeline = book.library().history.timeline();
    for problem in &timeline.problems {
        warn(problem);
    }
    let steps = if with_scoring { timeline.steps } else { book.offered_steps(&timeline) };
    if steps.is_empty() {
        return Ok(console.line("There is nothing to undo or redo.")?);
    }
    for step in steps {
        let made = book.clock.zone().to_datetime(step.made).strftime("%Y-%m-%d %H:%M");
        let state = if step.is_undone { "undone" } else { "done" };
        console.line(format!(
            "{}  {made}  {state:6}  {}",
            step.id.code(),
            printable(&step.description)
        ))?;
    }
    Ok(())
}

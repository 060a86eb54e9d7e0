//! The folder's history, as a menu from which one change is undone or redone.

use crate::{
    store::{Direction, StepId},
    text::{capitalize, clip_to_width},
    tui::{context::Context, dialogs::Menu},
};

/// The most columns that a description takes, so that a row fits the smallest screen.
const MAX_DESCRIPTION_WIDTH: usize = 58;

/// Opens a menu of the changes that can be taken in `direction` or, without one, of all of them.
pub fn open_menu(direction: Option<Direction>, context: &mut Context) {
    context.scorebook.refresh();
    let timeline = context.scorebook.library().history.timeline();
    let mut steps = context.scorebook.offered_steps(&timeline);
    if let Some(direction) = direction {
        steps.retain(|step| step.direction() == direction);
    }
    let (title, message_if_empty) = match direction {
        Some(Direction::Undo) => ("Undo which change?", "Nothing to undo"),
        Some(Direction::Redo) => ("Redo which change?", "Nothing to redo"),
        None => ("History: choose a change to undo or redo", "Nothing to undo or redo"),
    };
    if let Some(problem) = timeline.problems.last() {
        context.warn_of_problem(problem);
    } else if steps.is_empty() {
        context.inform(message_if_empty);
    }
    if steps.is_empty() {
        return;
    }

    let mut menu = Menu::new(title);
    for step in steps {
        let id = step.id;
        let direction = step.direction();
        let day = context.scorebook.clock.day_of(step.made);
        let description = capitalize(clip_to_width(&step.description, MAX_DESCRIPTION_WIDTH));
        let label = format!("{day}  {direction}  {description}");
        menu.add_item(label, move |context: &mut Context| undo_or_redo(id, direction, context));
    }
    context.open_dialog(menu);
}

fn undo_or_redo(id: StepId, direction: Direction, context: &mut Context) {
    match context.scorebook.take_folder_step(Some(id), direction) {
        Ok(step) => context.inform(step.message),
        Err(refusal) => context.warn(refusal),
    }
}

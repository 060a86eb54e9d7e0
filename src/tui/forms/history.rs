//! The folder's history, as a list from which one change is undone or redone.

use crate::{
    store::{Direction, StepId},
    text::{clip, sentence},
    tui::{context::Context, dialogs::Menu},
};

/// The most columns that a description takes, so that a row fits the smallest screen.
const WIDEST_DESCRIPTION: usize = 58;

/// Lists the changes that can be taken in `direction` or, without one, all of them.
pub fn offer(direction: Option<Direction>, cx: &mut Context) {
    cx.book.refresh();
    let timeline = cx.book.library().history.timeline();
    let mut steps = cx.book.offered_steps(&timeline);
    if let Some(direction) = direction {
        steps.retain(|step| step.direction() == direction);
    }
    let (title, nothing) = match direction {
        Some(Direction::Undo) => ("Undo which change?", "Nothing to undo"),
        Some(Direction::Redo) => ("Redo which change?", "Nothing to redo"),
        None => ("History: choose a change to undo or redo", "Nothing to undo or redo"),
    };
    if let Some(problem) = timeline.problems.last() {
        cx.warn_of(problem);
    } else if steps.is_empty() {
        cx.say(nothing);
    }
    if steps.is_empty() {
        return;
    }
    let mut menu = Menu::new(title);
    for step in steps {
        let (id, direction) = (step.id, step.direction());
        let day = cx.book.clock.day_of(step.made);
        let description = sentence(clip(&step.description, WIDEST_DESCRIPTION));
        let label = format!("{day}  {direction}  {description}");
        menu.item(label, move |cx: &mut Context| take_step(id, direction, cx));
    }
    cx.open(menu);
}

fn take_step(id: StepId, direction: Direction, cx: &mut Context) {
    match cx.book.take_folder_step(Some(id), direction) {
        Ok(taken) => cx.say(taken.message),
        Err(refusal) => cx.warn(refusal),
    }
}

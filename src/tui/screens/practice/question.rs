//! Drawing a card while it is asked: the question, the picture, and the buttons that answer.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    text::Line,
    widgets::{Padding, Widget},
};

use super::{
    asking::Asking,
    card::{LeavePurpose, card_area, pin_looks, render_leave},
    reply::{CALL_COMMANDS, CHOICE_COMMANDS},
};
use crate::{
    practice::{Drill, DrillAnswer, Prompt},
    rules::Pins,
    tui::{
        commands::Command,
        ui::{Ui, centered_rect, inset_sides, render_block, saturating_u16},
        widgets::{
            buttons::{Button, ButtonRow},
            links::Links,
            rack::{FROM_ABOVE, RackDiagram},
            shot::{ShotView, SimulatedThrow},
        },
    },
};

const BUTTON_HEIGHT: u16 = 3;
/// The most columns that a row of buttons takes: one button, the three calls, and other choices.
const ONE_BUTTON_WIDTH: u16 = 30;
const CALLS_WIDTH: u16 = 66;
const CHOICES_WIDTH: u16 = 128;
/// The most columns that the choices take as links, two to a line.
const LINKS_WIDTH: u16 = 72;
/// The columns for the line that takes the rack's place after a glance.
const REMINDER_WIDTH: u16 = 30;

pub fn render(ui: &Ui, asking: &Asking, prompt: &Prompt, screen: Rect, buf: &mut Buffer) {
    let card = card_area(screen);
    let panel = ui.panel(&prompt.card.drill.to_string()).padding(Padding::ZERO);
    let inner = render_block(panel, card, buf);
    let buttons_height = if prompt.shot.is_some() { 0 } else { BUTTON_HEIGHT };
    let [heading, picture, buttons] = vertical![==1, *=1, ==buttons_height].areas(inner);
    Line::styled(question_text(asking, prompt), ui.theme.accent).centered().render(heading, buf);

    if let Some((shot, _)) = prompt.shot {
        Links::new(ui).hint(Command::Proceed, "roll").render_on_bottom_border(card, buf);
        let throw = SimulatedThrow::Aimed(asking.aim);
        ShotView { ui, shot, throw, pins_are_clickable: false }.render(picture, buf);
    } else {
        render_buttons(ui, asking, prompt, buttons, buf);
        render_picture(ui, asking, prompt, picture, buf);
    }
}

fn question_text(asking: &Asking, prompt: &Prompt) -> String {
    match prompt.card.drill {
        Drill::Read if asking.is_showing_rack() => "Look…".into(),
        Drill::Read => "Which pins stood?".into(),
        Drill::Call => "Split, washout or makeable?".into(),
        Drill::Set => match prompt.leave_name {
            Some(name) => format!("Set the {name}"),
            None => format!("Set the {}", prompt.card.leave),
        },
        Drill::Name => "What is it called?".into(),
        Drill::Shoot => "Aim with the arrows, or click the lane".into(),
        Drill::Spot => format!("Which is the {}?", prompt.answer),
    }
}

/// Draws the buttons that answer the card, or links in their place if the buttons would not fit.
fn render_buttons(ui: &Ui, asking: &Asking, prompt: &Prompt, area: Rect, buf: &mut Buffer) {
    let buttons = answer_buttons(asking, prompt);
    let do_all_fit =
        buttons.iter().all(|button| button.width() * saturating_u16(buttons.len()) <= area.width);
    if !do_all_fit {
        render_choices_as_links(ui, prompt, area, buf);
        return;
    }
    let width = match prompt.card.drill {
        Drill::Call => CALLS_WIDTH,
        Drill::Spot | Drill::Name | Drill::Shoot => CHOICES_WIDTH,
        Drill::Read | Drill::Set => ONE_BUTTON_WIDTH,
    };
    ButtonRow(ui, &buttons).render(centered_rect(area, width, BUTTON_HEIGHT), buf);
}

fn answer_buttons(asking: &Asking, prompt: &Prompt) -> Vec<Button> {
    let has_marks = !asking.marks.pins().is_empty();
    match prompt.card.drill {
        Drill::Call | Drill::Name | Drill::Shoot => {
            let choices = prompt.choices.iter().zip(CHOICE_COMMANDS);
            choices.map(|(&choice, command)| choice_button(choice, command)).collect()
        }
        Drill::Spot => vec![
            Button::new(Command::Answer1, "the left"),
            Button::new(Command::Answer2, "the right"),
        ],
        Drill::Read if asking.is_showing_rack() => vec![Button::new(Command::Proceed, "Hide it")],
        Drill::Read => {
            vec![Button::new(Command::Proceed, "Answer").primary().dimmed_unless(has_marks)]
        }
        Drill::Set => {
            vec![Button::new(Command::GiveAnswer, "Answer").primary().dimmed_unless(has_marks)]
        }
    }
}

/// The button for a choice. A kind of leave has a command of its own, in place of the numbered one.
fn choice_button(choice: DrillAnswer, numbered: Command) -> Button {
    let call = CALL_COMMANDS.iter().find(|&&(_, kind)| choice == DrillAnswer::Kind(kind));
    let command = call.map_or(numbered, |&(command, _)| command);
    Button::new(command, choice.to_string())
}

fn render_choices_as_links(ui: &Ui, prompt: &Prompt, area: Rect, buf: &mut Buffer) {
    let lines: [Rect; 2] =
        vertical![==1, ==1].spacing(1).areas(centered_rect(area, LINKS_WIDTH, BUTTON_HEIGHT));
    let places = lines.map(|line| horizontal![*=1, *=1].areas::<2>(line));
    let choices = prompt.choices.iter().zip(CHOICE_COMMANDS);
    for ((choice, command), &place) in choices.zip(places.as_flattened()) {
        Links::new(ui).hint(command, &choice.to_string()).render(place, buf);
    }
}

/// Draws the leave that is asked about, or the rack on which the bowler marks the answer.
fn render_picture(ui: &Ui, asking: &Asking, prompt: &Prompt, area: Rect, buf: &mut Buffer) {
    let view = asking.round.view;
    let is_showing = asking.is_showing_rack();
    let marked_pins = &pin_looks(ui, asking.marks.pins(), Pins::NONE);
    match (prompt.card.drill, &prompt.choices[..]) {
        (Drill::Read, _) if !is_showing => {
            RackDiagram::new(ui, FROM_ABOVE, marked_pins).render(area, buf)
        }
        _ if asking.is_glanced && !is_showing => {
            let reminder = Line::styled("What did you see?", ui.theme.faint).centered();
            reminder.render(centered_rect(area, REMINDER_WIDTH, 1), buf);
        }
        (Drill::Set, _) => {
            let rack = RackDiagram::new(ui, FROM_ABOVE, marked_pins).unnumbered();
            RackDiagram { cursor: Some(asking.cursor), ..rack }.render(area, buf);
        }
        (Drill::Spot, &[DrillAnswer::Pins(left), DrillAnswer::Pins(right)]) => {
            let [left_half, right_half] = horizontal![*=1, *=1].areas(area);
            for (leave, half, command) in
                [(left, left_half, Command::Answer1), (right, right_half, Command::Answer2)]
            {
                render_leave(ui, leave, view, LeavePurpose::Question, inset_sides(half, 1), buf);
                ui.make_clickable(half, command);
            }
        }
        _ => render_leave(ui, prompt.card.leave, view, LeavePurpose::Question, area, buf),
    }
}

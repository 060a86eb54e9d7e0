//! Drawing a card while it is asked: the question, the picture, and the buttons that answer.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    macros::{horizontal, vertical},
    text::Line,
    widgets::{Padding, Widget},
};

use super::{
    asking::{Asking, Phase},
    card::{
        BUTTON_HEIGHT, LeavePurpose, ONE_BUTTON_WIDTH, card_area, card_rows, has_buttons,
        pin_looks, render_leave,
    },
    reply::{CALL_COMMANDS, CHOICE_COMMANDS},
};
use crate::{
    practice::{Drill, DrillAnswer, Prompt, RoundKind, Viewpoint},
    rules::Pins,
    tui::{
        commands::Command,
        ui::{Ui, centered_rect, render_block, rounded_block, saturating_u16},
        widgets::{
            buttons::{Button, ButtonRow},
            links::Links,
            rack::{FROM_ABOVE, RackDiagram},
            shot::{ShotView, SimulatedThrow},
        },
    },
};

/// The columns that the button of each pin's number takes.
const NUMBER_WIDTH: u16 = 7;
/// The most columns that a row of buttons takes: the three calls, and other choices.
const CALLS_WIDTH: u16 = 66;
const CHOICES_WIDTH: u16 = 128;
/// The most columns that the choices take as links, two to a line.
const LINKS_WIDTH: u16 = 72;
/// The columns for the line that takes the rack's place after a glance.
const REMINDER_WIDTH: u16 = 30;

pub fn render(ui: &Ui, asking: &Asking, prompt: &Prompt, screen: Rect, buf: &mut Buffer) {
    let drill = prompt.card.drill;
    let is_from_approach = asking.round.view == Viewpoint::Approach
        && matches!(drill, Drill::Read | Drill::Call | Drill::Name | Drill::Spot);
    let card = if is_from_approach { screen } else { card_area(screen) };
    let title = match asking.round.kind {
        RoundKind::Placement => "Finding your level".into(),
        _ => drill.to_string(),
    };
    let inner = render_block(ui.panel(&title).padding(Padding::ZERO), card, buf);
    let [heading, picture, buttons] = card_rows(drill, asking.round.view, inner);
    Line::styled(question_text(asking, prompt), ui.theme.accent).centered().render(heading, buf);

    if let Some((shot, _)) = prompt.shot {
        Links::new(ui).hint(Command::Proceed, "roll").render_on_bottom_border(card, buf);
        let throw = SimulatedThrow::Aimed(asking.aim);
        ShotView { ui, shot, throw, pins_are_clickable: false }.render(picture, buf);
        return;
    }
    if !has_buttons(drill, asking.round.view) {
        let mut links = Links::new(ui);
        for (command, label) in answers(asking, prompt) {
            links = links.hint(command, &label);
        }
        links.render_on_bottom_border(card, buf);
    } else if drill == Drill::Number {
        render_numbers(ui, buttons, buf);
    } else {
        render_buttons(ui, asking, prompt, buttons, buf);
    }
    render_picture(ui, asking, prompt, picture, buf);
}

fn question_text(asking: &Asking, prompt: &Prompt) -> String {
    match prompt.card.drill {
        Drill::Read if asking.phase == Phase::Answering => "Which pins stood?".into(),
        Drill::Read => "Which pins stand? Type them as soon as you know.".into(),
        Drill::Number => "What is this pin's number? Guess if you do not know.".into(),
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

/// Draws the ten numbers, each of which can be clicked.
fn render_numbers(ui: &Ui, area: Rect, buf: &mut Buffer) {
    let row =
        centered_rect(area, NUMBER_WIDTH * saturating_u16(Command::PINS.len()), BUTTON_HEIGHT);
    let places =
        Layout::horizontal(Command::PINS.map(|_| Constraint::Length(NUMBER_WIDTH))).split(row);
    for (command, &place) in Command::PINS.into_iter().zip(places.iter()) {
        let Some(pin) = command.pin() else { continue };
        let inner = render_block(
            rounded_block(ui.theme.faint, "", ui.theme.faint).padding(Padding::ZERO),
            place,
            buf,
        );
        Line::styled(pin.to_string(), ui.theme.strong).centered().render(inner, buf);
        ui.make_clickable(place, command);
    }
}

/// Draws the buttons that answer the card, or links in their place if the buttons would not fit.
fn render_buttons(ui: &Ui, asking: &Asking, prompt: &Prompt, area: Rect, buf: &mut Buffer) {
    let takes_marks = prompt.choices.is_empty() && asking.phase == Phase::Answering;
    let has_marks = !asking.marks.pins().is_empty();
    let mut buttons = Vec::new();
    for (command, label) in answers(asking, prompt) {
        let button = Button::new(command, label);
        buttons.push(if takes_marks { button.primary().dimmed_unless(has_marks) } else { button });
    }
    let do_all_fit =
        buttons.iter().all(|button| button.width() * saturating_u16(buttons.len()) <= area.width);
    if !do_all_fit {
        render_choices_as_links(ui, prompt, area, buf);
        return;
    }
    let width = match prompt.card.drill {
        Drill::Call => CALLS_WIDTH,
        Drill::Spot | Drill::Name => CHOICES_WIDTH,
        _ => ONE_BUTTON_WIDTH,
    };
    ButtonRow(ui, &buttons).render(centered_rect(area, width, BUTTON_HEIGHT), buf);
}

/// The commands that answer the card or move it on, each with its label.
fn answers(asking: &Asking, prompt: &Prompt) -> Vec<(Command, String)> {
    match (prompt.card.drill, asking.phase) {
        (Drill::Spot, _) => {
            vec![(Command::Answer1, "the left".into()), (Command::Answer2, "the right".into())]
        }
        (Drill::Read, Phase::Ready { .. }) => vec![(Command::Proceed, "Show it".into())],
        (Drill::Read, Phase::Showing { .. }) => vec![(Command::Proceed, "Hide it".into())],
        (Drill::Read, _) => vec![(Command::Proceed, "Answer".into())],
        (Drill::Set, _) => vec![(Command::GiveAnswer, "Answer".into())],
        _ => {
            let choices = prompt.choices.iter().zip(CHOICE_COMMANDS);
            choices
                .map(|(&choice, numbered)| (command_for(choice, numbered), choice.to_string()))
                .collect()
        }
    }
}

/// The command for a choice. A kind of leave has one of its own, in place of the numbered one.
fn command_for(choice: DrillAnswer, numbered: Command) -> Command {
    let call = CALL_COMMANDS.iter().find(|&&(_, kind)| choice == DrillAnswer::Kind(kind));
    call.map_or(numbered, |&(command, _)| command)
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
    let view = (asking.round.view, prompt.sight);
    let is_showing = asking.is_showing_rack();
    let marked_pins = &pin_looks(ui, asking.marks.pins(), Pins::NONE);
    match (prompt.card.drill, &prompt.choices[..]) {
        _ if matches!(asking.phase, Phase::Ready { .. }) => {
            // The cue is where the rack will be, so that the eye is there already.
            let cue = Line::styled("Ready…", ui.theme.strong).centered();
            cue.render(centered_rect(area, REMINDER_WIDTH, 1), buf);
        }
        (Drill::Number, _) => {
            let looks = &pin_looks(ui, Pins::NONE, prompt.card.leave);
            let label =
                &|pin| if prompt.card.leave.contains(pin) { "?".into() } else { String::new() };
            RackDiagram { label, ..RackDiagram::new(ui, FROM_ABOVE, looks) }.render(area, buf);
        }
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
            let [left_half, right_half] = horizontal![*=1, *=1].spacing(2).areas(area);
            for (leave, half, command) in
                [(left, left_half, Command::Answer1), (right, right_half, Command::Answer2)]
            {
                render_leave(ui, leave, view, LeavePurpose::Question, half, buf);
                ui.make_clickable(half, command);
            }
        }
        _ => render_leave(ui, prompt.card.leave, view, LeavePurpose::Question, area, buf),
    }
}

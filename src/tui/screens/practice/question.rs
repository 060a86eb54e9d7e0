//! Drawing a card while it is asked.

use super::play::{ANSWERS, Asking, CALLS, Phase};
use crate::{
    practice::{Answer, Drill, Prompt, View},
    rules::{Pin, Pins},
    tui::{
        commands::Command,
        ui::*,
        widgets::{
            approach::Approach,
            buttons::{Button, Buttons},
            links::Links,
            rack::{FROM_ABOVE, Look, Rack},
            shot::{ShotView, Throw},
        },
    },
};

/// The part of the screen that a card uses.
pub fn stage(area: Rect) -> Rect {
    middle(area, 140, 42)
}

fn look(ui: &Ui, standing: Pins, lit: Pins) -> impl Fn(Pin) -> Look {
    move |pin| match pin {
        _ if lit.contains(pin) => Look::Lit(ui.theme.accent),
        _ if standing.contains(pin) => Look::Standing,
        _ => Look::Fallen(ui.theme.faint),
    }
}

/// With `differing` it is an explanation: the pins have their numbers, and those are picked out.
pub fn render_leave(
    ui: &Ui,
    leave: Pins,
    view: View,
    differing: Option<Pins>,
    area: Rect,
    buf: &mut Buffer,
) {
    let marked = differing.unwrap_or_default();
    let look = &look(ui, leave, marked);
    match view {
        View::Approach => Approach { ui, standing: leave, marked }.render(area, buf),
        View::Above if differing.is_some() => Rack::new(ui, FROM_ABOVE, look).render(area, buf),
        View::Above => Rack::new(ui, FROM_ABOVE, look).unnumbered().render(area, buf),
    }
}

pub fn render(ui: &Ui, play: &Asking, prompt: &Prompt, area: Rect, buf: &mut Buffer) {
    let card = prompt.card;
    let showing = matches!(play.phase, Phase::Showing(_));
    let ask = match card.drill {
        Drill::Read if showing => "Look…".into(),
        Drill::Read => "Which pins stood?".into(),
        Drill::Call => "Split, washout or makeable?".into(),
        Drill::Set => {
            format!("Set the {}", prompt.by_name.map_or(card.leave.to_string(), String::from))
        }
        Drill::Name => "What is it called?".into(),
        Drill::Shoot => "Aim with the arrows, or click the lane".into(),
        Drill::Spot => format!("Which is the {}?", prompt.answer),
    };
    let inner = inside(ui.panel(&card.drill.to_string()).padding(Padding::ZERO), stage(area), buf);
    let [top, picture, foot] =
        vertical![==1, *=1, ==if prompt.shot.is_some() { 0 } else { 3 }].areas(inner);
    Line::styled(ask, ui.theme.accent).centered().render(top, buf);
    if let Some((shot, _)) = prompt.shot {
        Links::new(ui).hint(Command::Proceed, "roll").render_below(stage(area), buf);
        return ShotView { ui, shot, throw: Throw::Aimed(play.aim), takes_pins: false }
            .render(picture, buf);
    }
    let choice = |(&answer, command): (&Answer, Command)| {
        let call = CALLS.iter().find(|&&(_, kind)| answer == Answer::Kind(kind));
        Button::new(call.map_or(command, |&(call, _)| call), answer.to_string())
    };
    let choices: Vec<_> = prompt.choices.iter().zip(ANSWERS).map(choice).collect();
    let marked = play.marks.pins();
    let answer = if card.drill == Drill::Set { Command::GiveAnswer } else { Command::Proceed };
    let (buttons, width) = match card.drill {
        Drill::Call => (choices, 66),
        Drill::Spot => (
            vec![
                Button::new(Command::Answer1, "the left"),
                Button::new(Command::Answer2, "the right"),
            ],
            128,
        ),
        Drill::Name | Drill::Shoot => (choices, 128),
        Drill::Read if showing => (vec![Button::new(Command::Proceed, "Hide it")], 30),
        Drill::Read | Drill::Set => {
            (vec![Button::new(answer, "Answer").primary().when(!marked.is_empty())], 30)
        }
    };
    if buttons.iter().all(|button| button.width() * cells(buttons.len()) <= foot.width) {
        Buttons(ui, &buttons).render(middle(foot, width, 3), buf);
    } else {
        let lines: [Rect; 2] = vertical![==1, ==1].spacing(1).areas(middle(foot, 72, 3));
        let places = lines.map(|line| horizontal![*=1, *=1].areas::<2>(line));
        for ((answer, command), &place) in
            prompt.choices.iter().zip(ANSWERS).zip(places.as_flattened())
        {
            Links::new(ui).hint(command, &answer.to_string()).render(place, buf);
        }
    }
    let look = &look(ui, marked, Pins::NONE);
    match (card.drill, &prompt.choices[..]) {
        (Drill::Read, _) if !showing => Rack::new(ui, FROM_ABOVE, look).render(picture, buf),
        _ if play.is_glanced && !showing => Line::styled("What did you see?", ui.theme.faint)
            .centered()
            .render(middle(picture, 30, 1), buf),
        (Drill::Set, _) => {
            Rack { cursor: Some(play.cursor), ..Rack::new(ui, FROM_ABOVE, look).unnumbered() }
                .render(picture, buf)
        }
        (Drill::Spot, &[Answer::Pins(left), Answer::Pins(right)]) => {
            let halves: [Rect; 2] = horizontal![*=1, *=1].areas(picture);
            for ((half, leave), command) in halves.into_iter().zip([left, right]).zip(ANSWERS) {
                render_leave(ui, leave, play.round.view, None, inset(half, 1), buf);
                ui.target(half, command);
            }
        }
        _ => render_leave(ui, card.leave, play.round.view, None, picture, buf),
    }
}

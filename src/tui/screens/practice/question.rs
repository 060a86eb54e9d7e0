//! Drawing a card while it is asked.

use ratatui::layout::Rect;

use super::play::{ANSWERS, Asking, CALLS, Phase};
use crate::{
    practice::{Answer, Drill, Prompt, View},
    rules::{Pin, Pins},
    tui::{
        commands::Command,
        surface::{Cut, Surface},
        widgets::{
            approach,
            buttons::{self, Button},
            rack::{Look, RackView, numbered, unnumbered},
        },
    },
};

/// The part of the screen that a card uses.
pub fn stage(area: Rect) -> Rect {
    area.middle(132, 34)
}

fn draw_rack(
    s: &mut Surface,
    area: Rect,
    standing: Pins,
    label: fn(Pin) -> String,
    cursor: Option<Pin>,
) {
    let look = &|pin| Look::of(pin, Pins::ALL, standing);

    RackView { look, label: &label, cursor }.view(s, area);
}

/// With `differing` it is an explanation: the pins have their numbers, and those are picked out.
pub fn draw_leave(s: &mut Surface, area: Rect, leave: Pins, view: View, differing: Option<Pins>) {
    let marked = differing.unwrap_or_default();
    let accent = s.theme.accent;
    let look = &|pin| {
        if marked.contains(pin) { Look::Lit(accent) } else { Look::of(pin, Pins::ALL, leave) }
    };
    match view {
        View::Approach => approach::view(s, area, leave, marked),
        View::Above => RackView {
            look,
            label: if differing.is_some() { &numbered } else { &unnumbered },
            cursor: None,
        }
        .view(s, area),
    }
}

pub fn draw(s: &mut Surface, area: Rect, play: &Asking, prompt: &Prompt) {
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
        Drill::Shoot if matches!(prompt.answer, Answer::FootMove(_)) => {
            "How do you move your feet, by the 3-6-9 system?".into()
        }
        Drill::Shoot => "What is the best shot?".into(),
        Drill::Spot => format!("Which is the {}?", card.leave),
    };
    let mut inside = s.panel(stage(area), &card.drill.to_string());
    s.centred(inside.cut_top(1), &ask, s.theme.accent);
    let foot = inside.cut_bottom(3).middle(128, 3);
    let choice = |(&answer, command): (&Answer, Command)| {
        let call = CALLS.iter().find(|&&(_, kind)| answer == Answer::Kind(kind));
        Button::new(call.map_or(command, |&(call, _)| call), answer.to_string())
    };
    let choices: Vec<_> = prompt.choices.iter().zip(ANSWERS).map(choice).collect();
    let marked = play.marks.pins();
    match card.drill {
        Drill::Call => buttons::row(s, foot.middle(66, 3), &choices),
        Drill::Spot => buttons::row(
            s,
            foot,
            &[
                Button::new(Command::Answer1, "the left"),
                Button::new(Command::Answer2, "the right"),
            ],
        ),
        Drill::Name | Drill::Shoot
            if choices.iter().all(|choice| choice.width() <= foot.width / choices.len() as u16) =>
        {
            buttons::row(s, foot, &choices)
        }
        Drill::Name | Drill::Shoot => {
            // Two to a line, in columns.
            let mut lines = foot.middle(68, 3);
            for pair in prompt.choices.iter().zip(ANSWERS).collect::<Vec<_>>().chunks(2) {
                let mut line = lines.cut_top(2).cut_top(1);
                for &(answer, command) in pair {
                    s.pen(line.cut_left(36)).hint(command, &answer.to_string());
                }
            }
        }
        Drill::Read if showing => {
            buttons::row(s, foot.middle(30, 3), &[Button::new(Command::Proceed, "Hide it")])
        }
        Drill::Read | Drill::Set => {
            let answer = Button::new(
                if card.drill == Drill::Set { Command::GiveAnswer } else { Command::Proceed },
                "Answer",
            )
            .primary()
            .when(!marked.is_empty());
            buttons::row(s, foot.middle(30, 3), &[answer]);
        }
    }
    match (card.drill, &prompt.choices[..]) {
        (Drill::Read, _) if !showing => draw_rack(s, inside, marked, numbered, None),
        (Drill::Set, _) => draw_rack(s, inside, marked, unnumbered, Some(play.cursor)),
        (Drill::Spot, &[Answer::Pins(left), Answer::Pins(right)]) => {
            let halves = [inside.cut_left(inside.width / 2), inside];
            for ((half, leave), command) in halves.into_iter().zip([left, right]).zip(ANSWERS) {
                draw_leave(s, half.padded(1), leave, play.round.view, None);
                s.target(half, command);
            }
        }
        _ => draw_leave(s, inside, card.leave, play.round.view, None),
    }
}

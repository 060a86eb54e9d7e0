//! Drawing a card, its feedback, and Explore.

use ratatui::layout::Rect;

use super::play::{ANSWERS, Asking, CALLS, Phase};
use crate::{
    practice::{Answer, Drill, Marked, Profile, Prompt, View, explain},
    rules::{Pin, Pins},
    series::describe,
    stats::Figures,
    text::listed,
    tui::{
        commands::Command,
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::{
            approach,
            buttons::{self, Button},
            rack::{Look, RackView, numbered, thumbnail, unnumbered},
        },
    },
};

/// The part of the screen that a card uses.
fn stage(area: Rect) -> Rect {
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

pub fn card(s: &mut Surface, area: Rect, play: &Asking, profile: &Profile) {
    match (play.phase, play.round.prompt(), play.round.log().last()) {
        (Phase::Feedback, _, Some(marked)) => feedback(s, stage(area), marked, profile),
        (_, Some(prompt), _) => question(s, stage(area), play, prompt, profile),
        _ => {}
    }
}

fn question(s: &mut Surface, area: Rect, play: &Asking, prompt: &Prompt, profile: &Profile) {
    let (card, showing) = (prompt.card, matches!(play.phase, Phase::Showing(_)));
    let ask = match card.drill {
        Drill::Read if showing => "Look…".into(),
        Drill::Read => "Which pins stood?".into(),
        Drill::Call => "Split, washout or makeable?".into(),
        Drill::Set => {
            format!("Set the {}", prompt.by_name.map_or(card.leave.to_string(), String::from))
        }
        Drill::Name => "What is it called?".into(),
    };
    let mut inside = s.panel(area, &card.drill.to_string());
    s.centred(inside.cut_top(1), &ask, s.theme.accent);
    let foot = inside.cut_bottom(3).middle(104, 3);
    let choice = |(&answer, command): (&Answer, Command)| {
        let call = CALLS.iter().find(|&&(_, kind)| answer == Answer::Kind(kind));
        Button::new(call.map_or(command, |&(call, _)| call), answer.to_string())
    };
    let choices: Vec<_> = prompt.choices.iter().zip(ANSWERS).map(choice).collect();
    let marked = play.marks.pins();
    match card.drill {
        Drill::Call => buttons::row(s, foot.middle(66, 3), &choices),
        Drill::Name if foot.width >= 104 => buttons::row(s, foot, &choices),
        Drill::Name => {
            let mut rows = foot.middle(64, 3);
            choices.chunks(2).for_each(|pair| buttons::row(s, rows.cut_top(2).cut_top(1), pair));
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
    match (card.drill, profile.plan.view) {
        (Drill::Read, _) if !showing => draw_rack(s, inside, marked, numbered, None),
        (Drill::Set, _) => draw_rack(s, inside, marked, unnumbered, Some(play.cursor)),
        (_, View::Above) => draw_rack(s, inside, card.leave, unnumbered, None),
        (_, View::Approach) => approach::view(s, inside, card.leave),
    }
}

/// The triangle's box and the lesson's, side by side.
fn halves(mut area: Rect) -> [Rect; 2] {
    area = area.middle(area.width, 25);
    [area.cut_left(if area.width >= 110 { 65 } else { 37 }), area]
}

fn feedback(s: &mut Surface, area: Rect, marked: &Marked, profile: &Profile) {
    let (theme, leave, [left, right]) = (s.theme, marked.card.leave, halves(area));
    let mut inside = s.panel(left, &describe(leave));
    if let (Answer::Pins(given), false) = (marked.given, marked.right) {
        let mut yours = inside.cut_bottom(5).middle(20, 4);
        s.pen(yours.cut_left(12).middle(12, 1)).put("You marked", theme.bad);
        thumbnail(s, yours, given, given, theme.bad);
    }
    draw_rack(s, inside, leave, numbered, None);

    let (verdict, style) =
        if marked.right { ("✓ Right", theme.good) } else { ("✗ Not this time", theme.bad) };
    let mut inside = s
        .boxed(
            right,
            style.not_bold(),
            &format!("{verdict} · {:.1} s", marked.took.as_secs_f32()),
            style,
        )
        .padded(1);
    buttons::row(s, inside.cut_bottom(3), &[Button::new(Command::Proceed, "Next").primary()]);
    if !marked.right {
        s.line(&mut inside)
            .column(10, "Answer", theme.faint)
            .put(&marked.card.answer().to_string(), theme.good);
        s.line(&mut inside)
            .column(10, "You said", theme.faint)
            .put(&marked.given.to_string(), theme.bad);
    }
    lesson(s, &mut inside, leave, profile);
}

fn lesson(s: &mut Surface, area: &mut Rect, leave: Pins, profile: &Profile) {
    let roomy = area.height > 16;
    for (at, line) in explain(leave, profile.hand).iter().enumerate() {
        area.cut_top(u16::from(roomy || at == 0));
        s.paragraph(area, line, if at == 0 { s.theme.strong } else { PLAIN });
    }
}

pub fn explore(s: &mut Surface, area: Rect, leave: Pins, figures: &Figures, profile: &Profile) {
    let [left, right] = halves(stage(area));
    let inside = s.panel(left, "Explore: mark any pins");
    draw_rack(s, inside, leave, numbered, None);
    let mut inside = s.panel(right, &describe(leave)).padded(1);
    if leave.is_empty() {
        inside.cut_top(1);
        return s.paragraph(
            &mut inside,
            "Click pins, or type their numbers, to see all that is known of that leave.",
            PLAIN,
        );
    }
    lesson(s, &mut inside, leave, profile);
    inside.cut_top(1);
    if figures.rate_with(leave).chances > 0 {
        s.paragraph(
            &mut inside,
            &format!("{} in games: {}.", profile.bowler, figures.rate_with(leave)),
            PLAIN,
        );
    }
    let alike = format!("Look-alikes: {}.", listed(profile.look_alikes(leave), ", "));
    s.paragraph(&mut inside, &alike, s.theme.faint);
}

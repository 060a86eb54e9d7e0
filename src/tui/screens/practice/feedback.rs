//! Drawing what follows an answer, and Explore: the shot, and the mistake if there was one.

use super::question::{render_leave, stage};
use crate::{
    practice::{Aim, Answer, Drill, Marked, Profile, TakenFor, View, difference, explain},
    rules::Pins,
    series::describe,
    stats::LeaveRow,
    text::{listed, wrap},
    tui::{
        commands::Command,
        ui::*,
        widgets::{
            buttons::{Button, Buttons},
            shot::ShotView,
        },
    },
};

/// The triangle's box and the lesson's, side by side.
fn halves(area: Rect) -> [Rect; 2] {
    horizontal![==if area.width >= 110 { 65 } else { 37 }, *=1].areas(middle(
        stage(area),
        area.width,
        30,
    ))
}

/// The shot, and then the rest. It stops before a paragraph that would not fit.
fn lesson(
    ui: &Ui,
    first: Option<String>,
    leave: Pins,
    profile: &Profile,
    last: Vec<String>,
    area: Rect,
) -> Paragraph<'static> {
    let shot = Aim::at(leave, profile.hand).in_words(profile.hand).join(" ");
    let opening = first
        .map(|text| text.set_style(ui.theme.strong))
        .into_iter()
        .chain([shot.set_style(ui.theme.accent.not_bold())]);
    let (gap, mut rows) = (usize::from(area.height > 18), 0);
    let fitting = opening
        .chain(explain(leave, profile.hand).into_iter().chain(last).map(Span::from))
        .take_while(|text| {
            rows += wrap(&text.content, area.width.into()).len() + gap;
            rows <= usize::from(area.height) + gap
        });
    prose(fitting.flat_map(|text| [text, Span::default()].into_iter().take(1 + gap)))
}

fn verdict(ui: &Ui, marked: &Marked, area: Rect, buf: &mut Buffer) -> Rect {
    let (words, style) = if marked.right {
        ("✓ Right", ui.theme.good)
    } else {
        ("✗ Not this time", ui.theme.bad)
    };
    ui.target(area, Command::Proceed);
    inside(
        boxed(style.not_bold(), &format!("{words} · {:.1} s", marked.took.as_secs_f32()), style),
        area,
        buf,
    )
}

pub fn render(
    ui: &Ui,
    marked: &Marked,
    view: View,
    profile: &Profile,
    area: Rect,
    buf: &mut Buffer,
) {
    let (leave, [left, right]) = (marked.card.leave, halves(area));
    if let Some(taken_for) = marked.taken_for() {
        let view = if marked.card.drill == Drill::Set { View::Above } else { view };
        return render_misreading(ui, marked, taken_for, view, profile, stage(area), buf);
    }
    let inner = inside(ui.panel(&describe(leave)).padding(Padding::ZERO), left, buf);
    ShotView { ui, leave, hand: profile.hand }.render(inner, buf);
    let [words, button] = vertical![*=1, ==3].areas(verdict(ui, marked, right, buf));
    Buttons(ui, &[Button::new(Command::Proceed, "Next").primary()]).render(button, buf);
    let said = (!marked.right).then(|| format!("You said: {}.", marked.given));
    lesson(ui, said, leave, profile, Vec::new(), words).render(words, buf);
}

/// What stood, as it was shown, beside what was answered.
fn render_misreading(
    ui: &Ui,
    marked: &Marked,
    taken_for: TakenFor,
    view: View,
    profile: &Profile,
    area: Rect,
    buf: &mut Buffer,
) {
    let leave = marked.card.leave;
    let (other, title, mistake) = match taken_for {
        TakenFor::Leave(said) => {
            let named = if let Answer::Name(name) = marked.given {
                format!("{name}, {said}")
            } else {
                said.to_string()
            };
            (said, format!("You said: {named}"), difference(leave, said))
        }
        TakenFor::Kind(kind) => {
            let nearest = Pins::leaves()
                .filter(|other| other.kind() == Some(kind))
                .min_by_key(|&other| (other ^ leave).count());
            let other = profile
                .look_alikes(leave)
                .find(|other| other.kind() == Some(kind))
                .or(nearest)
                .unwrap_or(leave);
            (
                other,
                format!("You said {kind}, like the {other}"),
                explain(leave, profile.hand).swap_remove(0),
            )
        }
    };
    let [top, foot] = vertical![*=1, ==(area.height * 2 / 5).max(8)].areas(area);
    let wanted = if marked.card.drill == Drill::Set { "Wanted" } else { "It was" };
    let pictures = [
        (format!("{wanted}: {}", describe(leave)), ui.theme.good, leave, other),
        (title, ui.theme.bad, other, leave),
    ];
    for ((title, style, standing, others), half) in
        pictures.into_iter().zip(horizontal![*=1, *=1].areas::<2>(top))
    {
        let [caption, picture] = vertical![==1, *=1].areas(inset(half, 1));
        Line::styled(title, style).centered().render(caption, buf);
        render_leave(ui, standing, view, Some(standing - others), picture, buf);
    }
    let [shot, words] = horizontal![==if foot.width > 104 { 37 } else { 30 }, *=1]
        .areas(verdict(ui, marked, foot, buf));
    ShotView { ui, leave, hand: profile.hand }.render(shot, buf);
    lesson(ui, Some(mistake), leave, profile, Vec::new(), words).render(words, buf);
}

pub fn explore(
    ui: &Ui,
    leave: Pins,
    own: &[LeaveRow],
    profile: &Profile,
    area: Rect,
    buf: &mut Buffer,
) {
    let [left, right] = halves(area);
    let rack = inside(ui.panel("Explore: mark any pins").padding(Padding::ZERO), left, buf);
    ShotView { ui, leave, hand: profile.hand }.render(rack, buf);
    let inner = inside(ui.panel(&describe(leave)), right, buf);
    if leave.is_empty() {
        return prose(["Click pins, or type their numbers, to see how to shoot that leave."])
            .render(inner, buf);
    }
    let record = own.iter().find(|row| row.pins == leave && row.rate.chances > 0);
    let record = record.map(|row| format!("{} in games: {}.", profile.bowler, row.rate));
    let last = record
        .into_iter()
        .chain([format!("Look-alikes: {}.", listed(profile.look_alikes(leave), ", "))]);
    lesson(ui, None, leave, profile, last.collect(), inner).render(inner, buf);
}

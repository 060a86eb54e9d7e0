//! Drawing what follows an answer, and Explore: the shot, and the mistake if there was one.

use ratatui::{layout::Rect, style::Style};

use super::question::{draw_leave, stage};
use crate::{
    practice::{Aim, Answer, Drill, Marked, Profile, TakenFor, View, difference, explain},
    rules::Pins,
    series::describe,
    stats::LeaveRow,
    text::listed,
    tui::{
        commands::Command,
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::{
            buttons::{self, Button},
            shot::ShotView,
        },
    },
};

/// The triangle's box and the lesson's, side by side.
fn halves(area: Rect) -> [Rect; 2] {
    let mut area = stage(area).middle(area.width, 30);
    [area.cut_left(if area.width >= 110 { 65 } else { 37 }), area]
}

/// The shot, and then the rest. It stops before a paragraph that would not fit.
fn lesson(s: &mut Surface, area: &mut Rect, first: Option<String>, leave: Pins, profile: &Profile) {
    let theme = s.theme;
    let roomy = area.height > 18;
    let shot = Aim::at(leave, profile.hand).in_words(profile.hand).join(" ");
    let opening =
        first.map(|text| (text, theme.strong)).into_iter().chain([(shot, theme.accent.not_bold())]);
    for (text, style) in
        opening.chain(explain(leave, profile.hand).into_iter().map(|text| (text, PLAIN)))
    {
        if crate::text::wrap(&text, area.width.into()).len() > area.height.into() {
            return;
        }
        s.paragraph(area, &text, style);
        area.cut_top(roomy.into());
    }
}

fn verdict(s: &mut Surface, area: Rect, marked: &Marked) -> Rect {
    let (words, style) =
        if marked.right { ("✓ Right", s.theme.good) } else { ("✗ Not this time", s.theme.bad) };
    s.target(area, Command::Proceed);
    s.boxed(area, style.not_bold(), &format!("{words} · {:.1} s", marked.took.as_secs_f32()), style)
        .padded(1)
}

pub fn draw(s: &mut Surface, area: Rect, marked: &Marked, view: View, profile: &Profile) {
    let (leave, [left, right]) = (marked.card.leave, halves(area));
    if let Some(taken_for) = marked.taken_for() {
        let view = if marked.card.drill == Drill::Set { View::Above } else { view };
        return draw_misreading(s, stage(area), marked, taken_for, view, profile);
    }
    let inside = s.panel(left, &describe(leave));
    ShotView::of(leave, profile.hand, s).view(s, inside);
    let mut inside = verdict(s, right, marked);
    buttons::row(s, inside.cut_bottom(3), &[Button::new(Command::Proceed, "Next").primary()]);
    lesson(
        s,
        &mut inside,
        (!marked.right).then(|| format!("You said: {}.", marked.given)),
        leave,
        profile,
    );
}

/// What stood, as it was shown, beside what was answered.
fn draw_misreading(
    s: &mut Surface,
    mut area: Rect,
    marked: &Marked,
    taken_for: TakenFor,
    view: View,
    profile: &Profile,
) {
    let theme = s.theme;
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
    let mut foot = area.cut_bottom((area.height * 2 / 5).max(8));
    let mut picture = |mut area: Rect, title: &str, style: Style, standing: Pins, others: Pins| {
        s.centred(area.cut_top(1), title, style);
        draw_leave(s, area.padded(1), standing, view, Some(standing - others));
    };
    let wanted = if marked.card.drill == Drill::Set { "Wanted" } else { "It was" };
    picture(
        area.cut_left(area.width / 2),
        &format!("{wanted}: {}", describe(leave)),
        theme.good,
        leave,
        other,
    );
    picture(area, &title, theme.bad, other, leave);

    foot = verdict(s, foot, marked);
    ShotView::of(leave, profile.hand, s)
        .view(s, foot.cut_left(if foot.width > 100 { 37 } else { 30 }));
    lesson(s, &mut foot, Some(mistake), leave, profile);
}

pub fn explore(s: &mut Surface, area: Rect, leave: Pins, own: &[LeaveRow], profile: &Profile) {
    let [left, right] = halves(area);
    let rack = s.panel(left, "Explore: mark any pins");
    let mut inside = s.panel(right, &describe(leave)).padded(1);
    ShotView::of(leave, profile.hand, s).view(s, rack);
    if leave.is_empty() {
        return s.paragraph(
            &mut inside,
            "Click pins, or type their numbers, to see how to shoot that leave.",
            PLAIN,
        );
    }
    lesson(s, &mut inside, None, leave, profile);
    if let Some(row) = own.iter().find(|row| row.pins == leave && row.rate.chances > 0) {
        s.paragraph(&mut inside, &format!("{} in games: {}.", profile.bowler, row.rate), PLAIN);
    }
    s.paragraph(
        &mut inside,
        &format!("Look-alikes: {}.", listed(profile.look_alikes(leave), ", ")),
        s.theme.faint,
    );
}

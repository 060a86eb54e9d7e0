//! Drawing what follows an answer: the shot, and the mistake if there was one.

use super::question::{render_leave, stage};
use crate::{
    practice::{Aim, Answer, Drill, Marked, Profile, TakenFor, View, difference, explain, reason},
    rules::Pins,
    series::describe,
    text::{clip, listed, wrap},
    tui::{
        commands::Command,
        ui::*,
        widgets::{
            buttons::{Button, Buttons},
            shot::{ShotView, Throw},
        },
    },
};

/// The picture's box and the lesson's, side by side.
pub fn halves(area: Rect) -> [Rect; 2] {
    let area = stage(area);
    horizontal![*=1, ==(area.width * 3 / 8).min(44)].areas(area)
}

/// The shot, and then the rest. It stops before a paragraph that would not fit.
pub fn lesson(
    ui: &Ui,
    first: Option<String>,
    leave: Pins,
    profile: &Profile,
    last: Vec<String>,
    area: Rect,
) -> Paragraph<'static> {
    let shot = Aim::at(leave, profile.hand).in_words(profile.hand).join(" ");
    let opening = first
        .clone()
        .map(|text| text.set_style(ui.theme.strong))
        .into_iter()
        .chain([shot.set_style(ui.theme.accent.not_bold())]);
    let (gap, mut rows) = (usize::from(area.height > 18), 0);
    let fitting = opening
        .chain(
            explain(leave, profile.hand)
                .into_iter()
                .filter(|line| Some(line) != first.as_ref())
                .chain(last)
                .map(Span::from),
        )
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
    let advised = ShotView::advised(ui, leave, profile.hand);
    let (throw, said) = match marked.given {
        Answer::Aim(board) => (Throw::Rolled(board), Some(advised.shot.outcome(board))),
        _ => (Throw::Advised, None),
    };
    ShotView { throw, ..advised }.render(inner, buf);
    let [words, button] = vertical![*=1, ==3].areas(verdict(ui, marked, right, buf));
    Buttons(ui, &[Button::new(Command::Proceed, "Next").primary()]).render(button, buf);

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
        TakenFor::Leave(said) if let Answer::Name(name) = marked.given => {
            (said, format!("You said: {name}"), format!("\"{name}\" is the {said}."))
        }
        TakenFor::Leave(said) => (said, format!("You said: {said}"), difference(leave, said)),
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
                listed(
                    leave.kind().map(|kind| {
                        reason(kind, &Vec::from_iter(leave.front().iter()), leave.iter().count())
                    }),
                    "",
                ),
            )
        }
    };
    let [top, foot] = vertical![*=1, ==(area.height / 4).max(7)].areas(area);
    let wanted = if marked.card.drill == Drill::Set { "Wanted" } else { "It was" };
    let pictures = [
        (format!("{wanted}: {}", describe(leave)), ui.theme.good, leave, other),
        (title, ui.theme.bad, other, leave),
    ];
    for ((title, style, standing, others), half) in
        pictures.into_iter().zip(horizontal![*=1, *=1].areas::<2>(top))
    {
        let [caption, picture] = vertical![==1, *=1].areas(inset(half, 1));
        Line::styled(clip(&title, caption.width.into()), style).centered().render(caption, buf);
        render_leave(ui, standing, view, Some(standing - others), picture, buf);
    }
    let words = verdict(ui, marked, foot, buf);
    lesson(ui, Some(mistake), leave, profile, Vec::new(), words).render(words, buf);
}

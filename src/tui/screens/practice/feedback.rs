//! Drawing what follows an answer: the shot, and the mistake if there was one.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    text::Line,
    widgets::{Padding, Widget},
};

use super::card::{LeavePurpose, Lesson, card_area, picture_and_lesson_areas, render_leave};
use crate::{
    practice::{
        Drill, DrillAnswer, MarkedAnswer, Profile, TakenFor, Viewpoint, explain_kind,
        explain_misreading,
    },
    rules::{LeaveKind, Pins},
    series::describe_leave,
    text::clip_to_width,
    tui::{
        commands::Command,
        ui::{Ui, inset_sides, render_block, rounded_block},
        widgets::{
            buttons::{Button, ButtonRow},
            shot::{ShotView, SimulatedThrow},
        },
    },
};

/// The fewest rows for the box that explains a mistake, under its two pictures.
const LEAST_EXPLANATION_HEIGHT: u16 = 7;

/// A leave that was taken for another.
struct Mistake {
    /// The leave that the answer stands for.
    answered: Pins,
    /// What goes above the picture of that leave.
    caption: String,
    /// Why the answer was wrong.
    explanation: String,
}

pub fn render(
    ui: &Ui,
    marked: &MarkedAnswer,
    view: Viewpoint,
    profile: &Profile,
    screen: Rect,
    buf: &mut Buffer,
) {
    match marked.taken_for() {
        Some(taken_for) => {
            // Pins are always set on a rack that is seen from above.
            let view = if marked.card.drill == Drill::Set { Viewpoint::Above } else { view };
            let mistake = Mistake::new(marked, taken_for, profile);
            render_mistake(ui, marked, mistake, view, profile, card_area(screen), buf);
        }
        None => render_shot(ui, marked, profile, screen, buf),
    }
}

/// Draws the bowler's own shot if they aimed one, and otherwise the advised shot, beside the
/// lesson.
fn render_shot(ui: &Ui, marked: &MarkedAnswer, profile: &Profile, screen: Rect, buf: &mut Buffer) {
    let leave = marked.card.leave;
    let [left, right] = picture_and_lesson_areas(screen);
    let picture = render_block(ui.panel(&describe_leave(leave)).padding(Padding::ZERO), left, buf);
    let advised = ShotView::advised(ui, leave, profile.hand);
    let (throw, headline) = match marked.given {
        DrillAnswer::Aim(board) => {
            (SimulatedThrow::Rolled(board), Some(advised.shot.describe_outcome(board)))
        }
        _ => (SimulatedThrow::Advised, None),
    };
    ShotView { throw, ..advised }.render(picture, buf);

    let inner = render_verdict_box(ui, marked, right, buf);
    let [text, button] = vertical![*=1, ==3].areas(inner);
    ButtonRow(ui, &[Button::new(Command::Proceed, "Next").primary()]).render(button, buf);
    Lesson { headline, leave, hand: profile.hand, footnotes: Vec::new() }.render(ui, text, buf);
}

/// Draws what stood, as it was shown, beside what was answered. The lesson goes under them.
fn render_mistake(
    ui: &Ui,
    marked: &MarkedAnswer,
    mistake: Mistake,
    view: Viewpoint,
    profile: &Profile,
    area: Rect,
    buf: &mut Buffer,
) {
    let leave = marked.card.leave;
    let explanation_height = (area.height / 4).max(LEAST_EXPLANATION_HEIGHT);
    let [pictures, bottom] = vertical![*=1, ==explanation_height].areas(area);
    let [left, right] = horizontal![*=1, *=1].areas(pictures);

    let label = if marked.card.drill == Drill::Set { "Wanted" } else { "It was" };
    let caption = format!("{label}: {}", describe_leave(leave));
    for (half, caption, style, standing, compared_with) in [
        (left, caption, ui.theme.good, leave, mistake.answered),
        (right, mistake.caption, ui.theme.bad, mistake.answered, leave),
    ] {
        let [top, picture] = vertical![==1, *=1].areas(inset_sides(half, 1));
        Line::styled(clip_to_width(&caption, top.width.into()), style).centered().render(top, buf);
        let purpose = LeavePurpose::Explanation { differing: standing - compared_with };
        render_leave(ui, standing, view, purpose, picture, buf);
    }

    let text = render_verdict_box(ui, marked, bottom, buf);
    let headline = Some(mistake.explanation);
    Lesson { headline, leave, hand: profile.hand, footnotes: Vec::new() }.render(ui, text, buf);
}

/// Draws a box whose title says whether the answer was right, and returns what is inside it.
fn render_verdict_box(ui: &Ui, marked: &MarkedAnswer, area: Rect, buf: &mut Buffer) -> Rect {
    let (verdict, style) = if marked.is_right {
        ("✓ Right", ui.theme.good)
    } else {
        ("✗ Not this time", ui.theme.bad)
    };
    let title = format!("{verdict} · {:.1} s", marked.took.as_secs_f32());
    ui.make_clickable(area, Command::Proceed);
    render_block(rounded_block(style.not_bold(), &title, style), area, buf)
}

impl Mistake {
    fn new(marked: &MarkedAnswer, taken_for: TakenFor, profile: &Profile) -> Mistake {
        let leave = marked.card.leave;
        match (taken_for, marked.given) {
            (TakenFor::Leave(answered), DrillAnswer::Name(name)) => Mistake {
                answered,
                caption: format!("You said: {name}"),
                explanation: format!("\"{name}\" is the {answered}."),
            },
            (TakenFor::Leave(answered), _) => Mistake {
                answered,
                caption: format!("You said: {answered}"),
                explanation: explain_misreading(leave, answered),
            },
            (TakenFor::Kind(kind), _) => {
                let answered = similar_leave_of_kind(leave, kind, profile);
                Mistake {
                    answered,
                    caption: format!("You said {kind}, like the {answered}"),
                    explanation: explain_kind_of(leave),
                }
            }
        }
    }
}

/// A look-alike of `leave` that is of this kind, or else the one that differs in the fewest pins.
fn similar_leave_of_kind(leave: Pins, kind: LeaveKind, profile: &Profile) -> Pins {
    if let Some(look_alike) = profile.look_alikes(leave).find(|other| other.kind() == Some(kind)) {
        return look_alike;
    }
    let of_that_kind = Pins::leaves().filter(|other| other.kind() == Some(kind));
    of_that_kind.min_by_key(|&other| (other ^ leave).count()).unwrap_or(leave)
}

/// Says why a leave is a split, a washout or makeable.
fn explain_kind_of(leave: Pins) -> String {
    let Some(kind) = leave.kind() else { return String::new() };
    let front: Vec<_> = leave.front().iter().collect();
    explain_kind(kind, &front, leave.iter().count())
}

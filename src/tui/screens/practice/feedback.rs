//! Drawing what follows an answer: the rack again, the mistake, or the shot that was rolled.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    text::Line,
    widgets::{Block, Padding, Widget},
};

use super::card::{
    BUTTON_HEIGHT, LeavePurpose, Lesson, ONE_BUTTON_WIDTH, card_area_for, card_rows, has_buttons,
    picture_and_lesson_areas, render_leave,
};
use crate::{
    practice::{
        Drill, DrillAnswer, MarkedAnswer, Profile, TakenFor, Viewpoint, explain_kind,
        explain_misreading,
    },
    rules::{LeaveKind, Pins},
    series::describe_leave,
    simulation::Board,
    text::clip_to_width,
    tui::{
        commands::Command,
        ui::{Ui, centered_rect, inset_sides, render_block, rounded_block, wrapped_paragraph},
        widgets::{
            buttons::{Button, ButtonRow},
            shot::{ShotView, SimulatedThrow},
        },
    },
};

/// The rows for the box that explains a mistake, under its two pictures.
const EXPLANATION_HEIGHT: u16 = 4;
/// The share of the width that the view from the approach takes, beside the answer.
const APPROACH_PERCENT: u16 = 58;

/// A leave that was taken for another.
struct Mistake {
    /// The leave that the answer stands for.
    answered: Pins,
    /// What goes above the picture of that leave.
    caption: String,
    /// Why the answer was wrong.
    explanation: String,
}

pub fn render(ui: &Ui, marked: &MarkedAnswer, profile: &Profile, screen: Rect, buf: &mut Buffer) {
    let area = card_area_for(marked.view, screen);
    if let DrillAnswer::Aim(board) = marked.given {
        render_shot(ui, marked, board, profile, screen, buf);
    } else if let Some(taken_for) = marked.taken_for() {
        render_mistake(ui, marked, Mistake::new(marked, taken_for, profile), area, buf);
    } else {
        render_rack(ui, marked, area, buf);
    }
}

/// Draws the rack again, under one line that says what it is.
fn render_rack(ui: &Ui, marked: &MarkedAnswer, area: Rect, buf: &mut Buffer) {
    let leave = marked.card.leave;
    let inner = render_block(verdict_box(ui, marked).padding(Padding::ZERO), area, buf);
    let [heading, picture, buttons] = card_rows(marked.card.drill, marked.view, inner);
    if has_buttons(marked.card.drill, marked.view) {
        render_next_button(ui, centered_rect(buttons, ONE_BUTTON_WIDTH, BUTTON_HEIGHT), buf);
    }
    let text = match marked.wanted {
        _ if marked.card.drill == Drill::Number && !marked.is_right => {
            format!("That is the {leave}. Count from the front, each row from left to right.")
        }
        DrillAnswer::Kind(kind) => format!("{leave}: {kind}"),
        _ => describe_leave(leave),
    };
    Line::styled(text, ui.theme.strong).centered().render(heading, buf);
    let purpose = LeavePurpose::Explanation { differing: Pins::NONE };
    render_leave(ui, leave, (marked.view, marked.sight), purpose, picture, buf);
    ui.make_clickable(area, Command::Proceed);
}

fn render_next_button(ui: &Ui, area: Rect, buf: &mut Buffer) {
    ButtonRow(ui, &[Button::new(Command::Proceed, "Next").primary()]).render(area, buf);
}

/// Draws the bowler's shot beside what came of it. Only a miss has the lesson too.
fn render_shot(
    ui: &Ui,
    marked: &MarkedAnswer,
    aim: Board,
    profile: &Profile,
    screen: Rect,
    buf: &mut Buffer,
) {
    let leave = marked.card.leave;
    let [left, right] = picture_and_lesson_areas(screen);
    let picture = render_block(ui.panel(&describe_leave(leave)).padding(Padding::ZERO), left, buf);
    let advised = ShotView::advised(ui, leave, profile.hand);
    let outcome = advised.shot.describe_outcome(aim);
    ShotView { throw: SimulatedThrow::Rolled(aim), ..advised }.render(picture, buf);

    ui.make_clickable(right, Command::Proceed);
    let inner = render_block(verdict_box(ui, marked), right, buf);
    let [text, button] = vertical![*=1, ==BUTTON_HEIGHT].areas(inner);
    render_next_button(ui, button, buf);
    if marked.is_right {
        wrapped_paragraph([outcome]).render(text, buf);
    } else {
        let headline = Some(outcome);
        Lesson { headline, leave, hand: profile.hand, footnotes: Vec::new() }.render(ui, text, buf);
    }
}

/// Draws what stood beside what was answered, over the reason. From the approach, the eye rises
/// over what stood.
fn render_mistake(ui: &Ui, marked: &MarkedAnswer, mistake: Mistake, area: Rect, buf: &mut Buffer) {
    let leave = marked.card.leave;
    let [pictures, bottom] = vertical![*=1, ==EXPLANATION_HEIGHT].areas(area);
    let share = if marked.view == Viewpoint::Approach { APPROACH_PERCENT } else { 50 };
    let [left, right] = horizontal![==share%, *=1].areas(pictures);
    let sight = marked.sight.risen(ui.roll_progress.unwrap_or(1.0) as f32);

    let was_asked_for = matches!(marked.card.drill, Drill::Set | Drill::Spot);
    let label = if was_asked_for { "Wanted" } else { "It was" };
    let caption = format!("{label}: {}", describe_leave(leave));
    for (half, caption, style, view, standing, compared_with) in [
        (left, caption, ui.theme.good, marked.view, leave, mistake.answered),
        (right, mistake.caption, ui.theme.bad, Viewpoint::Above, mistake.answered, leave),
    ] {
        let [top, picture] = vertical![==1, *=1].areas(inset_sides(half, 1));
        Line::styled(clip_to_width(&caption, top.width.into()), style).centered().render(top, buf);
        let purpose = LeavePurpose::Explanation { differing: standing - compared_with };
        render_leave(ui, standing, (view, sight), purpose, picture, buf);
    }

    let text = render_block(verdict_box(ui, marked), bottom, buf);
    wrapped_paragraph([Line::styled(mistake.explanation, ui.theme.strong)]).render(text, buf);
    ui.make_clickable(area, Command::Proceed);
}

/// A box whose title says whether the answer was right, and how long it took.
fn verdict_box(ui: &Ui, marked: &MarkedAnswer) -> Block<'static> {
    let (verdict, style) = if marked.is_right {
        ("✓ Right", ui.theme.good)
    } else {
        ("✗ Not this time", ui.theme.bad)
    };
    let title = format!("{verdict} · {:.1} s", marked.took.as_secs_f32());
    rounded_block(style.not_bold(), &title, style)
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

//! Where a throw is marked: the triangle, or the count buttons.

use ratatui::{
    buffer::Buffer,
    layout::{Layout, Rect},
    style::Styled,
    text::Span,
    widgets::{Padding, Widget},
};

use super::scene::ScoreScene;
use crate::{
    rules::{Count, LeaveKind, Pins},
    text::clip_to_width,
    tui::{
        commands::Command,
        screens::score::state::{Destination, Subject},
        ui::{ClickTarget, Ui, centered_rect, inset_sides, render_block, rounded_block},
        widgets::{
            buttons::{Button, ButtonRow},
            links::Links,
            rack::{PinLook, RackDiagram, UPRIGHT},
        },
    },
};

/// How much less than half of the box the ball's name has, to keep it clear of the head pin.
const BALL_NAME_MARGIN: usize = 5;

const KEYPAD_WIDTH: u16 = 44;
const COUNTS_IN_A_ROW: usize = 4;
/// The keypad has three rows of counts, and one for the split and the washout.
const KEYPAD_ROWS: u16 = 4;

/// Draws the box in which a throw is entered, with the switch between the two modes under it.
pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let is_counting = scene.is_counting();
    let title = if is_counting { "How many pins fell?" } else { "Which pins are still standing?" };
    let border = if scene.is_correcting() { ui.theme.correcting } else { ui.theme.faint };
    let inner = render_block(
        rounded_block(border, title, ui.theme.strong).padding(Padding::ZERO),
        area,
        buf,
    );
    let switch = [
        ui.key_span(Command::CountMode),
        radio_button(ui, "pins left", !is_counting),
        radio_button(ui, "count", is_counting),
    ];
    Links::new(ui).link(Command::CountMode, switch).render_on_bottom_border(area, buf);
    if is_counting {
        render_keypad(scene, inner, buf);
    } else {
        render_triangle(scene, inner, buf);
        render_corners(scene, inner, buf);
    }
}

fn radio_button(ui: &Ui, label: &str, is_on: bool) -> Span<'static> {
    if is_on {
        format!(" ● {label} ").set_style(ui.theme.strong)
    } else {
        format!(" ○ {label} ").set_style(ui.theme.faint)
    }
}

/// Once any pin is marked as standing, those that are not marked are shown as fallen.
fn render_triangle(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let theme = scene.ui.theme;
    let standing = scene.destination.map_or(Pins::NONE, Destination::standing);
    let marked = scene.pending.marks.pins();
    RackDiagram::new(scene.ui, UPRIGHT, &|pin| {
        if !standing.contains(pin) {
            PinLook::Down
        } else if marked.contains(pin) {
            PinLook::Highlighted(theme.accent.not_bold())
        } else if marked.is_empty() {
            PinLook::Standing
        } else {
            PinLook::Fallen(theme.faint)
        }
    })
    .render(area, buf);
}

/// Puts the ball in use and the pins' keys in the corners on either side of the head pin.
fn render_corners(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let ScoreScene { ui, context, .. } = *scene;
    let Ok(destination) = scene.destination else { return };
    let Some(bottom_row) = inset_sides(area, 1).rows().next_back() else { return };
    let bag = Subject::at_cursor(scene.scorer, context).balls(context);
    let name_width = usize::from(bottom_row.width / 2).saturating_sub(BALL_NAME_MARGIN);
    let label = match bag.ball_for(destination.due.rack()) {
        Some(ball) => {
            format!(" {}", clip_to_width(ball.as_str(), name_width)).set_style(ui.theme.strong)
        }
        None => " ball".set_style(ui.theme.faint),
    };
    Links::new(ui)
        .link(Command::ChooseBall, [ui.key_span(Command::ChooseBall), label])
        .render(bottom_row, buf);
    if !scene.pending.has_marked_pins() {
        let keys =
            format!("keys {}", ui.keymap.group_label(&Command::PINS)).set_style(ui.theme.faint);
        keys.into_right_aligned_line().render(bottom_row, buf);
    }
}

fn render_keypad(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let count_buttons: Vec<_> = Count::all().map(|count| count_button(scene, count)).collect();
    let leave_kind_buttons = [
        leave_kind_button(scene, Command::MarkSplit, LeaveKind::Split),
        leave_kind_button(scene, Command::MarkWashout, LeaveKind::Washout),
    ];
    let (button_height, gap) = match area.height {
        12.. => (3, 0),
        7.. => (1, 1),
        _ => (1, 0),
    };
    let height = KEYPAD_ROWS * button_height + (KEYPAD_ROWS - 1) * gap;
    let keypad = inset_sides(centered_rect(area, KEYPAD_WIDTH, height), 1);
    let rows = Layout::vertical([button_height; KEYPAD_ROWS as usize]).spacing(gap).split(keypad);
    let button_rows = count_buttons.chunks(COUNTS_IN_A_ROW).chain([&leave_kind_buttons[..]]);
    for (buttons, &row) in button_rows.zip(rows.iter()) {
        ButtonRow(scene.ui, buttons).render(row, buf);
    }
}

/// The button for a count, which works if that many pins are standing.
fn count_button(scene: &ScoreScene, count: Count) -> Button {
    let is_possible = scene
        .destination
        .is_ok_and(|destination| count <= destination.due.rack().count().unwrap_or(Count::TEN));
    Button::new(ClickTarget::Count(count), "").dimmed_unless(is_possible)
}

fn leave_kind_button(scene: &ScoreScene, command: Command, kind: LeaveKind) -> Button {
    let button = Button::new(command, kind.to_string());
    if scene.pending.leave_kind == Some(kind) {
        button.primary()
    } else {
        button.dimmed_unless(scene.destination.is_ok_and(Destination::is_first_throw))
    }
}

//! What the dialogs have in common: the box around them, and the keys that move through their lists.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    macros::vertical,
    widgets::{Clear, Widget},
};

use crate::tui::{
    commands::{Command, Key, Keymap, Scope},
    motion::Motion,
    ui::{Ui, centered_rect, render_block, rounded_block, width_in_cells},
    widgets::links::Links,
};

/// What the box's borders and padding add to its contents.
const BORDER: Size = Size::new(4, 2);
/// The rows at the foot of the screen that stay free for a notice.
const NOTICE_ROWS: u16 = 2;
/// The rows of the screen that a dialog's contents can never have.
pub const RESERVED_ROWS: u16 = BORDER.height + NOTICE_ROWS;

/// Draws an empty box with room for `content_size`, or for as much as fits, and returns its inside.
/// The `hints` go on its bottom border.
pub fn render_popup(
    ui: &Ui,
    title: &str,
    content_size: Size,
    hints: Links,
    screen: Rect,
    buf: &mut Buffer,
) -> Rect {
    let [available, _] = vertical![*=1, ==NOTICE_ROWS].areas(screen);
    let width = content_size.width.saturating_add(BORDER.width);
    let height = content_size.height.saturating_add(BORDER.height);
    let area = centered_rect(available, width, height);
    Clear.render(area, buf);
    erase_wide_characters_left_of(area, buf);

    let block = rounded_block(ui.theme.accent.not_bold(), title, ui.theme.accent);
    let inner = render_block(block, area, buf);
    hints.render_on_bottom_border(area, buf);
    Links::new(ui)
        .hint(Command::Cancel, "close")
        .right_aligned()
        .render_on_bottom_border(area, buf);
    inner
}

/// A wide character just outside the box would reach into it.
fn erase_wide_characters_left_of(area: Rect, buf: &mut Buffer) {
    let column_to_the_left = Rect { x: area.x.saturating_sub(1), width: 1, ..area };
    for position in column_to_the_left.positions() {
        if width_in_cells(buf[position].symbol()) > 1 {
            buf[position].reset();
        }
    }
}

/// The move that a key makes in a dialog's list.
pub fn list_motion(key: Key, keymap: &Keymap) -> Option<Motion> {
    keymap.command_for(Scope::Page, key).and_then(Motion::from_command)
}

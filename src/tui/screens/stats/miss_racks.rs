//! Small racks of what stayed up after a miss.

use ratatui::{buffer::Buffer, layout::Rect, style::Styled, widgets::Widget};

use crate::{
    stats::MissPattern,
    tui::{theme::PLAIN, ui::Ui, widgets::rack::Thumbnail},
};

/// The room that a rack takes, with its count.
pub const RACK_WIDTH: u16 = 11;
pub const RACK_HEIGHT: u16 = 4;
/// A rack's count stands beside its head pin, so many columns in.
const COUNT_INDENT: u16 = 5;
pub const LEGEND: &str = "● stayed up  ○ fell";

/// Draws as many racks as fit whole, row by row, each with how often it happened.
pub fn render_miss_racks(ui: &Ui, patterns: &[MissPattern], area: Rect, buf: &mut Buffer) {
    let mut patterns = patterns.iter();
    for row in 0..(area.height + 1) / (RACK_HEIGHT + 1) {
        for column in 0..area.width / RACK_WIDTH {
            let Some(&MissPattern { leave, stayed, times }) = patterns.next() else { return };
            let x = area.x + column * RACK_WIDTH;
            let y = area.y + row * (RACK_HEIGHT + 1);
            Thumbnail { ui, leave, still_standing: stayed, style: PLAIN }
                .render(Rect::new(x, y, RACK_WIDTH, RACK_HEIGHT), buf);
            let count_area =
                Rect::new(x + COUNT_INDENT, y + RACK_HEIGHT - 1, RACK_WIDTH - COUNT_INDENT, 1);
            format!("x{times}").set_style(ui.theme.strong).render(count_area, buf);
        }
    }
}

//! A list that scrolls, and its scrollbar.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::{
        List, ListState, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
    },
};

use crate::tui::ui::{ClickTarget, Ui, visible_range};

/// A list whose rows can be clicked. Render it in the inside of a block: it spreads over the block's
/// padding, and has its scrollbar on the block's border.
pub struct ListView<'a, F> {
    pub ui: &'a Ui<'a>,
    pub length: usize,
    /// The index of the selected row.
    pub selected: usize,
    /// Makes the row at an index. This is only called for the rows in view.
    pub row: F,
}

impl<'line, F: Fn(usize) -> Line<'line>> Widget for ListView<'_, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.outer(Margin::new(1, 0));
        let visible = visible_range(self.length, self.selected, area.height.into());
        for (index, row_area) in visible.clone().zip(area.rows()) {
            self.ui.make_clickable(row_area, ClickTarget::Row(index));
        }
        let list = List::new(visible.clone().map(self.row))
            .highlight_symbol(" ")
            .highlight_style(self.ui.theme.selected);
        let mut state =
            ListState::default().with_selected(self.selected.checked_sub(visible.start));
        StatefulWidget::render(list, area, buf, &mut state);
        render_scrollbar(self.ui, visible, self.length, area, buf);
    }
}

/// Draws a scrollbar just to the right of `area`, unless all `length` rows are `visible`.
pub fn render_scrollbar(
    ui: &Ui,
    visible: Range<usize>,
    length: usize,
    area: Rect,
    buf: &mut Buffer,
) {
    let border = Rect { x: area.right(), width: 1, ..area }.intersection(buf.area);
    if visible.len() >= length || border.is_empty() {
        return;
    }
    let position_count = length - visible.len() + 1;
    let mut state = ScrollbarState::new(position_count).position(visible.start);
    let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .thumb_style(ui.theme.accent)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(None);
    StatefulWidget::render(bar, border, buf, &mut state);
}

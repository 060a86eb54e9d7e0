//! A list that scrolls, of which only the rows in view are made.

use std::ops::Range;

use ratatui::widgets::{self, List, ListState, Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::tui::ui::*;

/// It fills the inside of a box, margins included, and has its scrollbar on the border.
pub struct ListView<'a, F> {
    pub ui: &'a Ui<'a>,
    pub length: usize,
    pub selected: usize,
    pub row: F,
}

impl<'l, F: Fn(usize) -> Line<'l>> Widget for ListView<'_, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.outer(Margin::new(1, 0));
        let shown = window(self.length, self.selected, area.height.into());
        for (at, row) in shown.clone().zip(area.rows()) {
            self.ui.target(row, Target::Row(at));
        }
        let mut state = ListState::default().with_selected(self.selected.checked_sub(shown.start));
        let list = List::new(shown.clone().map(self.row)).highlight_symbol(" ");
        widgets::StatefulWidget::render(
            list.highlight_style(self.ui.theme.selected),
            area,
            buf,
            &mut state,
        );
        scrollbar(self.ui, shown, self.length, area, buf);
    }
}

/// Just to the right of `rows`, if some of them are out of sight.
pub fn scrollbar(ui: &Ui, shown: Range<usize>, length: usize, rows: Rect, buf: &mut Buffer) {
    let border = Rect { x: rows.right(), width: 1, ..rows }.intersection(buf.area);
    if shown.len() < length && !border.is_empty() {
        let mut state = ScrollbarState::new(length - shown.len() + 1).position(shown.start);
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).thumb_style(ui.theme.accent);
        let bar = bar.begin_symbol(None).end_symbol(None).track_symbol(None);
        widgets::StatefulWidget::render(bar, border, buf, &mut state);
    }
}

//! A night's moves, with the left lane beside the right.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    macros::vertical,
    style::Styled,
    text::{Line, Span, Text},
    widgets::Widget,
};

use crate::{
    rules::{Place, Shot},
    series::Seat,
    stats::{LaneMoves, Stay},
    tui::ui::{Ui, visible_range},
};

/// First throws that do not fit beside their line go below it, indented by this.
const INDENT: &str = "  ";

/// Each line with the game and frame in which it began, and the first throws that were made on it.
pub struct MovesView<'a> {
    pub ui: &'a Ui<'a>,
    pub lanes: &'a [LaneMoves],
    /// The throw that a replay is at. It is marked, and kept in view.
    pub cursor: Option<(Seat, Place)>,
}

impl MovesView<'_> {
    fn render_lane(&self, lane: &LaneMoves, area: Rect, buf: &mut Buffer) {
        let mut rows = Vec::new();
        let mut row_at_cursor = 0;
        for stay in &lane.stays {
            let mut row = self.heading(stay);
            let mut is_full = row.width() + stay.throws.len() > area.width.into();
            for &(seat, shot) in &stay.throws {
                if is_full {
                    rows.push(row);
                    row = Line::raw(INDENT);
                }
                row.push_span(self.mark(seat, shot));
                is_full = row.width() >= area.width.into();
                if self.is_reached(seat, shot) {
                    row_at_cursor = rows.len();
                }
            }
            rows.push(row);
        }

        let [title_area, rows_area] = vertical![==1, *=1].areas(area);
        let visible = visible_range(rows.len(), row_at_cursor, rows_area.height.into());
        let mut title = Line::from(lane.title().set_style(self.ui.theme.accent));
        if visible.start > 0 {
            title.push_span(" ↑".set_style(self.ui.theme.faint));
        }
        if visible.end < rows.len() {
            title.push_span(" ↓".set_style(self.ui.theme.faint));
        }
        title.render(title_area, buf);
        Text::from_iter(rows.drain(visible)).render(rows_area, buf);
    }

    /// Writes where a stay began and its line, such as `G1 F3 22/11`.
    fn heading(&self, stay: &Stay) -> Line<'static> {
        let mut heading = Line::default();
        if let Some((seat, shot)) = stay.throws.first() {
            let start = format!("G{} F{} ", seat.game, shot.place().frame);
            heading.push_span(start.set_style(self.ui.theme.faint));
        }
        heading.push_span(format!("{} ", stay.boards).set_style(self.ui.theme.strong));
        heading
    }

    /// Writes a first throw in one cell: `X`, or the pins that it took.
    fn mark(&self, seat: Seat, shot: Shot) -> Span<'static> {
        let text = match shot.count().map(|count| count.get()) {
            _ if shot.mark().is_strike() => "X".into(),
            Some(0) => "-".into(),
            Some(count) => count.to_string(),
            None => "?".into(),
        };
        if self.cursor == Some((seat, shot.place())) {
            text.set_style(self.ui.theme.selected)
        } else {
            text.set_style(self.ui.theme.mark_style(shot.mark()))
        }
    }

    /// Whether the replay has come as far as a throw.
    fn is_reached(&self, seat: Seat, shot: Shot) -> bool {
        self.cursor.is_some_and(|(cursor_seat, place)| {
            (seat.game, shot.place()) <= (cursor_seat.game, place)
        })
    }
}

impl Widget for MovesView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widths = self.lanes.iter().map(|_| Constraint::Fill(1));
        let columns = Layout::horizontal(widths).spacing(1).split(area);
        for (lane, &column) in self.lanes.iter().zip(columns.iter()) {
            self.render_lane(lane, column, buf);
        }
    }
}

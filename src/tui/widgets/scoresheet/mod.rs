//! The ten-frame scoresheet, on which a bowler takes from one row to seven. This file draws its
//! borders and stacks its rows.

mod bowler_row;
mod figures;
mod frame;
mod large;
mod layout;
mod sheet;
mod team_row;

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::horizontal,
    style::{Modifier, Style, Styled},
    widgets::Widget,
};

use self::layout::{
    BOTTOM_RULE, MIDDLE_RULE, SheetColumns, SheetFigure, TOP_RULE, column_in_rows, nth_row,
};
pub use self::sheet::Scoresheet;
use super::{
    grid::{BORDER_ROWS, Density, SheetSize},
    links::Links,
};
use crate::{
    rules::FrameNumber,
    series::Seat,
    text::clip_to_width,
    tui::{
        theme::PLAIN,
        ui::{self, ClickTarget, inset_sides, visible_range},
    },
};

/// One of the rows between the sheet's top and bottom borders.
#[derive(Clone, Copy, PartialEq)]
enum SheetRow {
    /// The rule above a team, which carries its name and totals. The seat is its first bowler's.
    Team(Seat),
    Bowler(Seat),
}

impl SheetRow {
    fn bowlers_seat(&self) -> Option<Seat> {
        match *self {
            SheetRow::Team(_) => None,
            SheetRow::Bowler(seat) => Some(seat),
        }
    }
}

impl Widget for Scoresheet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = SheetSize::of(self.series, self.seats);
        let density = Density::fitting(area, size, self.focus.is_some());
        let area = Rect { height: self.height(area), ..area };
        if area.height <= BORDER_ROWS {
            return;
        }
        let columns = SheetColumns::new(area, self.wanted_figures(), self.longest_name(), density);
        let top = nth_row(area, 0);
        let bottom = nth_row(area, area.height - 1);
        self.render_headings(&columns, top, buf);
        columns.render_rule(BOTTOM_RULE, self.ui.theme.faint, bottom, buf);

        let rows = self.rows(size);
        let visible = self.visible_rows(&rows, density, area);
        self.render_rows(&rows[visible.clone()], &columns, density, area, buf);

        let hidden_above = rows[..visible.start].iter().rev().filter_map(SheetRow::bowlers_seat);
        let hidden_below = rows[visible.end..].iter().filter_map(SheetRow::bowlers_seat);
        self.render_hidden_count('↑', hidden_above, column_in_rows(columns.name, top), buf);
        self.render_hidden_count('↓', hidden_below, column_in_rows(columns.name, bottom), buf);

        let footer_indent = if visible.end < rows.len() { columns.name.width + 1 } else { 0 };
        self.render_footer(footer_indent, bottom, buf);
    }
}

impl Scoresheet<'_> {
    fn longest_name(&self) -> u16 {
        let widths =
            self.seats.iter().map(|&seat| ui::width_in_cells(self.series.bowler(seat).as_str()));
        widths.max().unwrap_or(0)
    }

    fn rows(&self, size: SheetSize) -> Vec<SheetRow> {
        let mut rows = Vec::new();
        for lineup in self.seats.chunk_by(|above, below| above.team == below.team) {
            if size.headers > 0 {
                rows.push(SheetRow::Team(lineup[0]));
            }
            rows.extend(lineup.iter().copied().map(SheetRow::Bowler));
        }
        rows
    }

    /// The indexes of the rows in view. Only a sheet at its smallest can have too many to show.
    fn visible_rows(&self, rows: &[SheetRow], density: Density, area: Rect) -> Range<usize> {
        if density != Density::Marks {
            return 0..rows.len();
        }
        let mut row_count = area.height - BORDER_ROWS;
        let mut focused_index = 0;
        if let Some(seat) = self.focus {
            // The row in focus takes a second line, for its running totals.
            row_count -= 1;
            focused_index = rows.iter().position(|&row| row == SheetRow::Bowler(seat)).unwrap_or(0);
        }
        visible_range(rows.len(), focused_index, row_count.into())
    }

    /// Stacks `rows` under the top border of the sheet in `area`.
    fn render_rows(
        &self,
        rows: &[SheetRow],
        columns: &SheetColumns,
        density: Density,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let faint = self.ui.theme.faint;
        let mut y = area.y + 1;
        for (index, &row) in rows.iter().enumerate() {
            match row {
                SheetRow::Team(seat) => {
                    self.render_team_row(columns, seat, Rect { y, height: 1, ..area }, buf);
                    y += 1;
                }
                SheetRow::Bowler(seat) => {
                    let is_focused = self.focus == Some(seat);
                    let height = if is_focused {
                        density.focused_row_height()
                    } else {
                        density.row_height()
                    };
                    let row_area = Rect { y, height, ..area };
                    self.render_bowler_row(columns, seat, row_area, buf);
                    y += height;

                    let has_bowler_below = matches!(rows.get(index + 1), Some(SheetRow::Bowler(_)));
                    if has_bowler_below && density.is_ruled() {
                        columns.render_rule(MIDDLE_RULE, faint, Rect { y, height: 1, ..area }, buf);
                        y += 1;
                    } else if has_bowler_below {
                        underline(inset_sides(nth_row(row_area, height - 1), 1), faint, buf);
                    }
                }
            }
        }
    }

    /// Draws the top border, with the frames' numbers and the figures' headings on it.
    fn render_headings(&self, columns: &SheetColumns, row: Rect, buf: &mut Buffer) {
        let theme = self.ui.theme;
        columns.render_rule(TOP_RULE, theme.faint, row, buf);
        for (frame, column) in FrameNumber::all().zip(columns.frames) {
            let is_current = self.cursor.is_some_and(|(place, _)| place.frame == frame);
            let style = if is_current { theme.accent } else { theme.faint };
            let number = frame.to_string().set_style(style);
            number.into_centered_line().render(column_in_rows(column, row), buf);
        }
        for &(figure, column) in &columns.figures {
            let style = if figure == SheetFigure::Score { PLAIN } else { theme.faint };
            let heading = figure.heading().set_style(style);
            heading.into_right_aligned_line().render(column_in_rows(column, row), buf);
        }
    }

    /// Says how many bowlers are out of sight, if any are. A click leads to the first of `hidden`.
    fn render_hidden_count(
        &self,
        arrow: char,
        mut hidden: impl Iterator<Item = Seat>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let Some(nearest) = hidden.next() else { return };
        let count = 1 + hidden.count();
        let spans = [
            arrow.to_string().set_style(self.ui.theme.accent),
            format!(" {count} more").set_style(PLAIN),
        ];
        Links::new(self.ui).link(ClickTarget::Bowler(nearest), spans).render(area, buf);
    }

    /// Centres the footer on the bottom border, leaving `indent` columns free at its left.
    fn render_footer(&self, indent: u16, border: Rect, buf: &mut Buffer) {
        if self.footer.is_empty() {
            return;
        }
        let [_, area] = horizontal![==indent, *=1].areas(inset_sides(border, 1));
        let text = format!(" {} ", clip_to_width(self.footer, area.width.saturating_sub(2).into()));
        text.set_style(self.ui.theme.strong).into_centered_line().render(area, buf);
    }
}

/// Separates a row from the next, where there is no room for a rule. The line under blank cells
/// takes `blank_style`.
fn underline(row: Rect, blank_style: Style, buf: &mut Buffer) {
    for position in row.intersection(buf.area).positions() {
        let cell = &mut buf[position];
        if cell.symbol() == " " && cell.modifier.is_empty() {
            cell.set_style(blank_style);
        }
        cell.modifier |= Modifier::UNDERLINED;
    }
}

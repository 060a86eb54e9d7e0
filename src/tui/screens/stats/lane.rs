//! The Lane page: spare shooting in practice, beside the same leaves in games.

use ratatui::{
    buffer::Buffer, layout::Rect, macros::horizontal, style::Styled, text::Line, widgets::Widget,
};

use super::{panels::render_answer, state::StatsScreen};
use crate::{
    practice::CarryOver,
    present::Table,
    tui::{
        ui::{Ui, render_block},
        widgets::{chart::PlotView, table::TableView},
    },
};

const TABLE_WIDTH: u16 = 38;

impl StatsScreen {
    pub(super) fn render_lane(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let transfers = self.review().transfers();
        let Some(selected) = transfers.get(self.selected) else { return };
        let area = render_answer(ui, &selected.conclusion(), area, buf);
        let [table_area, chart_area] = horizontal![==TABLE_WIDTH, *=1].areas(area);

        let table = transfers_table(transfers);
        let inner = render_block(ui.panel("In practice, and in games"), table_area, buf);
        TableView::new(ui, &table).selecting(self.selected).render(inner, buf);
        render_transfer_chart(ui, selected, chart_area, buf);
    }
}

/// Makes a row for each leave: its rate in practice, and in games before and since practice began.
fn transfers_table(transfers: &[CarryOver]) -> Table {
    Table::of(transfers)
        .text_column("Leave", |transfer| transfer.leave)
        .figure_column("Practice", CarryOver::in_practice)
        .figure_column("Before", |transfer| transfer.in_games()[0])
        .figure_column("Since", |transfer| transfer.in_games()[1])
        .build()
}

fn render_transfer_chart(ui: &Ui, transfer: &CarryOver, area: Rect, buf: &mut Buffer) {
    let theme = ui.theme;
    let legend = Line::from_iter([
        " ◆ practice ".set_style(theme.good),
        " ─ games, by month ".set_style(theme.accent),
    ]);
    let block = ui.panel(&format!("The {}", transfer.leave)).title_bottom(legend);
    let inner = render_block(block, area, buf);
    let (plot, practice_days) = transfer.plot();
    let marks: Vec<_> = practice_days.into_iter().map(|day| (day, '◆', theme.good)).collect();
    PlotView { ui, plot: &plot, marks: &marks }.render(inner, buf);
}

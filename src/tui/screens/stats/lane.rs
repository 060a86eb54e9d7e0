//! Spare shooting in practice, beside the same leaves in games.

use super::{StatsScreen, render_answer};
use crate::{
    practice::Transfer,
    present::Table,
    tui::{
        ui::*,
        widgets::{chart::PlotView, table::TableView},
    },
};

impl StatsScreen {
    pub(super) fn render_lane(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let transfers = self.transfers();
        let Some(chosen) = transfers.get(self.selected) else { return };
        let [left, right] =
            horizontal![==38, *=1].areas(render_answer(ui, &chosen.answer(), area, buf));
        let table = Table::of(&transfers)
            .words("Leave", |transfer| transfer.leave)
            .figures("Practice", Transfer::in_practice)
            .figures("Before", |transfer| transfer.in_games()[0])
            .figures("Since", |transfer| transfer.in_games()[1])
            .build();
        let inner = inside(ui.panel("In practice, and in games"), left, buf);
        TableView::new(ui, &table).selecting(self.selected).render(inner, buf);

        let (plot, days) = chosen.plot();
        let legend = Line::from_iter([
            " ◆ practice ".set_style(theme.good),
            " ─ games, by month ".set_style(theme.accent),
        ]);
        let inner =
            inside(ui.panel(&format!("The {}", chosen.leave)).title_bottom(legend), right, buf);
        let marks: Vec<_> = days.into_iter().map(|day| (day, '◆', theme.good)).collect();
        PlotView { ui, plot: &plot, marks: &marks }.render(inner, buf);
    }
}

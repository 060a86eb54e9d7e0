//! Any figure over time.

use super::{StatsScreen, render_answer};
use crate::{
    stats::Measure,
    tui::{
        ui::*,
        widgets::{chart::PlotView, list::ListView},
    },
};

impl StatsScreen {
    pub(super) fn measures(&self) -> Vec<Measure> {
        Measure::ALL.into_iter().chain(self.followed.map(Measure::Leave)).collect()
    }

    pub(super) fn render_trends(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let measures = self.measures();
        let chosen = measures.get(self.selected).copied().unwrap_or_default();
        let [list, chart] = horizontal![==16, *=1].areas(render_answer(
            ui,
            &self.trend(chosen).answer(),
            area,
            buf,
        ));
        let row = |at: usize| Line::from(measures[at].to_string());
        ListView { ui, length: measures.len(), selected: self.selected, row }
            .render(inside(ui.panel("Figure"), list, buf), buf);
        self.render_trend(ui, chosen, chart, buf);
    }

    pub(super) fn render_trend(&self, ui: &Ui, measure: Measure, area: Rect, buf: &mut Buffer) {
        if !area.is_empty() {
            let trend = self.trend(measure);
            let dots = if measure == Measure::Average { "Each game" } else { "Each series" };
            let title = format!("{dots}, and a line for {} series at a time", trend.smoothing());
            PlotView { ui, plot: &trend.plot(), marks: &[] }
                .render(inside(ui.panel(&title), area, buf), buf);
        }
    }
}

//! Any figure over time.

use super::{StatsScreen, render_answer};
use crate::{
    stats::{Measure, Verdict},
    text::pad,
    tui::{
        ui::*,
        widgets::{chart::PlotView, list::ListView},
    },
};

impl StatsScreen {
    pub(super) fn render_trends(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let changes = self.changes();
        let chosen = changes.0.get(self.selected).map(|change| change.measure).unwrap_or_default();
        let [list, chart] =
            horizontal![==20, *=1].areas(render_answer(ui, &changes.answer(chosen), area, buf));
        let row = |at: usize| {
            let sign = match changes.0[at].verdict() {
                Verdict::Higher => "▲".set_style(ui.theme.good),
                Verdict::Lower => "▼".set_style(ui.theme.bad),
                _ => "".into(),
            };
            Line::from_iter([pad(&changes.0[at].measure.to_string(), 15).into(), sign])
        };
        ListView { ui, length: changes.0.len(), selected: self.selected, row }
            .render(inside(ui.panel("Figure"), list, buf), buf);
        self.render_trend(ui, chosen, chart, buf);
    }

    pub(super) fn render_trend(&self, ui: &Ui, measure: Measure, area: Rect, buf: &mut Buffer) {
        if !area.is_empty() {
            let trend = self.trend(measure);
            PlotView { ui, plot: &trend.plot(), marks: &[] }
                .render(inside(ui.panel(&trend.title()), area, buf), buf);
        }
    }
}

//! Any figure over time.

use ratatui::layout::Rect;

use super::{StatsScreen, draw_answer};
use crate::{
    stats::Measure,
    tui::{
        surface::{Cut, Surface, Target, window},
        theme::PLAIN,
        widgets::chart,
    },
};

impl StatsScreen {
    pub(super) fn measures(&self) -> Vec<Measure> {
        Measure::ALL.into_iter().chain(self.followed.map(Measure::Leave)).collect()
    }

    pub(super) fn draw_trends(&self, s: &mut Surface, mut area: Rect) {
        let measures = self.measures();
        let theme = s.theme;
        let chosen = measures.get(self.selected).copied().unwrap_or_default();
        draw_answer(s, &mut area, &self.trend(chosen).answer());
        let mut list = s.panel(area.cut_left(16), "Figure");
        for at in window(measures.len(), self.selected, list.height.into()) {
            let row = list.cut_top(1);
            s.pen(row).column(
                row.width,
                &format!(" {}", measures[at]),
                if at == self.selected { theme.selected } else { PLAIN },
            );
            s.target(row, Target::Row(at));
        }
        self.draw_trend(s, area, chosen);
    }

    pub(super) fn draw_trend(&self, s: &mut Surface, area: Rect, measure: Measure) {
        let trend = self.trend(measure);
        let dots = if measure == Measure::Average { "Each game" } else { "Each series" };
        let mut inside = s
            .panel(area, &format!("{dots}, and a line for {} series at a time", trend.smoothing()));
        inside.cut_right(1);
        chart::plot(s, inside, &trend.plot(), &[]);
    }
}

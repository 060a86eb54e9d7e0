//! The strike ball against the spares.

use ratatui::layout::Rect;

use super::{StatsScreen, draw_answer, overview::draw_lines};
use crate::{
    present::stats::misses_table,
    tui::{
        surface::{Cut, Surface},
        widgets::{chart, table::TableView},
    },
};

impl StatsScreen {
    pub(super) fn draw_misses(&self, s: &mut Surface, mut area: Rect) {
        let counts = &self.figures.counts;
        draw_answer(s, &mut area, &self.figures.blame());
        let inside = s.panel(area.cut_top(7), "What each kind of miss costs");
        let bars = TableView::new(&misses_table(counts)).view(s, inside).beside.padded(1);
        let costs = counts.misses().map(|(_, attempts)| counts.lost_a_game(attempts));
        let most = costs.into_iter().fold(f64::MIN_POSITIVE, f64::max);
        for (row, cost) in bars.rows().zip(costs) {
            chart::meter(s, row, cost / most);
        }

        let [strikes, ..] = self.figures.rate_lines();
        let lines: Vec<_> = [strikes].into_iter().chain(self.figures.strike_ball_lines()).collect();
        draw_lines(s, area.cut_top(7), "The strike ball", &lines);
        if area.height >= 9 {
            self.draw_heat(s, area.cut_right(if area.height >= 21 { 67 } else { 48 }));
            self.draw_costliest(s, area);
        }
    }
}

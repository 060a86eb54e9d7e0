//! The strike ball against the spares.

use super::{StatsScreen, overview::render_lines, render_answer};
use crate::{
    present::stats::misses_table,
    tui::{
        ui::*,
        widgets::{chart, table::TableView},
    },
};

impl StatsScreen {
    pub(super) fn render_misses(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let counts = &self.figures.counts;
        let [costs, strike_ball, rest] =
            vertical![==7, ==7, *=1].areas(render_answer(ui, &self.figures.blame(), area, buf));
        let (inner, table) =
            (inside(ui.panel("What each kind of miss costs"), costs, buf), misses_table(counts));
        let table = TableView::new(ui, &table);
        let (_, bars) = table.beside(inner);
        table.render(inner, buf);
        let costs = counts.misses().map(|(_, attempts)| counts.lost_a_game(attempts));
        let most = costs.into_iter().fold(f64::MIN_POSITIVE, f64::max);
        for (row, cost) in bars.rows().zip(costs) {
            chart::meter(ui, cost / most, row, buf);
        }

        let [strikes, ..] = self.figures.rate_lines();
        let lines: Vec<_> = [strikes].into_iter().chain(self.figures.strike_ball_lines()).collect();
        render_lines(ui, "The strike ball", &lines, strike_ball, buf);
        if rest.height >= 9 {
            let [leaves, heat] =
                horizontal![*=1, ==if rest.height >= 21 { 67 } else { 48 }].areas(rest);
            self.render_costliest(ui, leaves, buf);
            self.render_heat(ui, heat, buf);
        }
    }
}

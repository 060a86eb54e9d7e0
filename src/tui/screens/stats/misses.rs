//! The strike ball against the spares.

use super::{StatsScreen, overview::render_lines, render_answer};
use crate::{
    coach::Gains,
    present::stats::{leaves_table, misses_table, usual_table},
    tui::{
        ui::*,
        widgets::{chart, table::TableView},
    },
};

impl StatsScreen {
    pub(super) fn render_misses(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let counts = &self.figures.counts;
        let gains = self.gains();
        let [top, costs, rest] = vertical![==8, ==7, *=1].areas(render_answer(
            ui,
            &Gains::answer(gains.as_ref()),
            area,
            buf,
        ));
        let [usual, strike_ball] =
            horizontal![==if gains.is_some() { 41 } else { 0 }, *=1].areas(top);
        if let Some(gains) = &gains {
            let inner = inside(ui.panel("Beside others of your average"), usual, buf);
            TableView::new(ui, &usual_table(counts, gains)).render(inner, buf);
        }
        let (inner, table) =
            (inside(ui.panel("What each kind of miss costs"), costs, buf), misses_table(counts));
        let table = TableView::new(ui, &table);
        let (_, bars) = table.beside(inner);
        table.render(inner, buf);
        let costs = counts.by_kind().map(|(_, attempts)| counts.lost_a_game(attempts));
        let most = costs.into_iter().fold(f64::MIN_POSITIVE, f64::max);
        for (row, cost) in bars.rows().zip(costs) {
            chart::meter(ui, cost / most, row, buf);
        }

        let [strikes, ..] = self.figures.rate_lines();
        let lines: Vec<_> = [strikes].into_iter().chain(self.figures.strike_ball_lines()).collect();
        render_lines(ui, "The strike ball", &lines, strike_ball, buf);
        if rest.height >= 6 {
            let [leaves, heat] = horizontal![*=1, ==40].areas(rest);
            let table = leaves_table(&self.figures.costly_leaves(), self.hand());
            TableView::new(ui, &table)
                .render(inside(ui.panel("The costliest makeables"), leaves, buf), buf);
            self.render_heat(ui, heat, buf);
        }
    }
}

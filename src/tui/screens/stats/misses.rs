//! The Misses page: the strike ball against the spares.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    widgets::Widget,
};

use super::{
    panels::{
        HEAT_MAP_WIDTH, LEAST_PANEL_HEIGHT, render_answer, render_figure_lines, render_heat_map,
    },
    state::StatsScreen,
};
use crate::{
    coach::Gains,
    present::stats::{leaves_table, misses_table, usual_table},
    stats::{Counts, Figures},
    tui::{
        ui::{Ui, render_block},
        widgets::{chart, table::TableView},
    },
};

/// The width of the panel that sets the bowler beside the usual one.
const USUAL_WIDTH: u16 = 41;

impl StatsScreen {
    pub(super) fn render_misses(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let review = self.review();
        let figures = review.figures();
        let area = render_answer(ui, &Gains::answer(review.gains()), area, buf);
        let [top, costs_area, rest] = vertical![==8, ==7, *=1].areas(area);

        let usual_width = if review.gains().is_some() { USUAL_WIDTH } else { 0 };
        let [usual_area, strike_ball_area] = horizontal![==usual_width, *=1].areas(top);
        if let Some(gains) = review.gains() {
            let inner = render_block(ui.panel("Beside others of your average"), usual_area, buf);
            TableView::new(ui, &usual_table(&figures.counts, gains)).render(inner, buf);
        }
        render_costs(ui, &figures.counts, costs_area, buf);
        render_strike_ball(ui, figures, strike_ball_area, buf);

        if rest.height >= LEAST_PANEL_HEIGHT {
            let [leaves_area, heat_map_area] = horizontal![*=1, ==HEAT_MAP_WIDTH].areas(rest);
            let table = leaves_table(&review.missed_makeables(), review.hand());
            let inner = render_block(ui.panel("The costliest makeables"), leaves_area, buf);
            TableView::new(ui, &table).render(inner, buf);
            render_heat_map(ui, figures, heat_map_area, buf);
        }
    }
}

/// Draws the table of each kind of miss, with a bar for what it costs.
fn render_costs(ui: &Ui, counts: &Counts, area: Rect, buf: &mut Buffer) {
    let inner = render_block(ui.panel("What each kind of miss costs"), area, buf);
    let table = misses_table(counts);
    let view = TableView::new(ui, &table);
    let (_, bars_area) = view.visible_rows_and_free_area(inner);
    view.render(inner, buf);

    let costs = counts.by_kind().map(|(_, attempts)| counts.pins_lost_per_game(attempts));
    let greatest_cost = costs.into_iter().fold(f64::MIN_POSITIVE, f64::max);
    for (row, cost) in bars_area.rows().zip(costs) {
        chart::render_meter(ui, cost / greatest_cost, row, buf);
    }
}

fn render_strike_ball(ui: &Ui, figures: &Figures, area: Rect, buf: &mut Buffer) {
    let [strikes, ..] = figures.rate_lines();
    let mut lines = vec![strikes];
    lines.extend(figures.strike_ball_lines());
    render_figure_lines(ui, "The strike ball", &lines, area, buf);
}

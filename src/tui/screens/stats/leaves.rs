//! The Leaves page: every leave that has come up, and what each costs.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    widgets::Widget,
};

use super::state::StatsScreen;
use crate::{
    practice::{Aim, explain_leave},
    present::stats::leaves_table,
    rules::{LeaveKind, Pins},
    series::describe_leave,
    stats::FEW_CHANCES,
    tui::{
        screens::render_empty_message,
        ui::{Ui, centered_rect, render_block, wrapped_paragraph},
        widgets::{chart, rack::Thumbnail, shot::ShotView, table::TableView},
    },
};

const NO_PINS: &str = "Leaves appear once throws are entered by their pins rather than as counts.";
/// A page that is this wide shows the shot at the selected leave, and not only its pins.
const WIDTH_FOR_SHOT: u16 = 120;
const WIDTH_FOR_LARGE_SHOT: u16 = 160;
/// With fewer columns beside the table, the costs have no bars.
const NARROWEST_BARS: u16 = 10;

impl StatsScreen {
    pub(super) fn render_leaves(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let Some(selected) = self.review().leaves().get(self.selected) else {
            render_empty_message(ui, "No leaves yet.", NO_PINS, area, buf);
            return;
        };
        let side_width = match area.width {
            WIDTH_FOR_LARGE_SHOT.. => 65,
            WIDTH_FOR_SHOT.. => 44,
            _ => 15,
        };
        let [table_area, side_area] = horizontal![*=1, ==side_width].areas(area);
        if area.width >= WIDTH_FOR_SHOT {
            self.render_advised_shot(ui, selected.pins, side_area, buf);
        } else {
            self.render_small_rack(ui, selected.pins, side_area, buf);
        }
        self.render_leaves_table(ui, selected.kind, table_area, buf);
    }

    fn render_advised_shot(&self, ui: &Ui, leave: Pins, area: Rect, buf: &mut Buffer) {
        let hand = self.review().hand();
        let inner = render_block(ui.panel(&describe_leave(leave)), area, buf);
        let shot_height = inner.height.saturating_sub(10).min(25);
        let [shot_area, text_area] = vertical![==shot_height, *=1].spacing(1).areas(inner);
        ShotView::advised(ui, leave, hand).render(shot_area, buf);
        let aim = Aim::at(leave, hand).instructions(hand).into_iter();
        let advice = aim.chain(self.describe_practice(leave)).chain(explain_leave(leave, hand));
        wrapped_paragraph(advice).render(text_area, buf);
    }

    fn render_small_rack(&self, ui: &Ui, leave: Pins, area: Rect, buf: &mut Buffer) {
        let inner = render_block(ui.panel(""), area, buf);
        let [rack_area, text_area] = vertical![==5, *=1].areas(inner);
        Thumbnail::new(ui, leave, ui.theme.strong).render(centered_rect(rack_area, 7, 5), buf);
        let name = describe_leave(leave).set_style(ui.theme.strong);
        let practice = self.describe_practice(leave).unwrap_or_default();
        wrapped_paragraph([name, "".into(), practice.into()]).render(text_area, buf);
    }

    /// Says how the bowler has done at a leave in practice, if they have shot at it.
    fn describe_practice(&self, leave: Pins) -> Option<String> {
        let rate = self.review().profile()?.lane.rate(leave);
        if rate.chances > 0 { Some(format!("In practice: {rate}.")) } else { None }
    }

    /// Draws the table, with a bar for each cost. Its title has the kind of the selected leave.
    fn render_leaves_table(&self, ui: &Ui, kind: LeaveKind, area: Rect, buf: &mut Buffer) {
        let leaves = self.review().leaves();
        let footnote =
            format!(" {} of {} · * under {FEW_CHANCES} chances ", self.selected + 1, leaves.len());
        let block = ui
            .panel(&format!("Leaves by pins lost: {kind}s"))
            .title_bottom(footnote.set_style(ui.theme.faint).into_right_aligned_line());
        let inner = render_block(block, area, buf);
        let table = leaves_table(leaves, self.review().hand());
        let view = TableView::new(ui, &table).selecting(self.selected);
        let (visible_rows, bars_area) = view.visible_rows_and_free_area(inner);
        view.render(inner, buf);

        if bars_area.width >= NARROWEST_BARS {
            let greatest_cost = leaves
                .iter()
                .map(|leave| leave.pins_lost_per_game)
                .fold(f64::MIN_POSITIVE, f64::max);
            for (row, leave) in bars_area.rows().zip(&leaves[visible_rows]) {
                chart::render_meter(ui, leave.pins_lost_per_game / greatest_cost, row, buf);
            }
        }
    }
}

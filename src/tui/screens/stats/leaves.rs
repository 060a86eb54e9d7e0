//! The Leaves page: every leave that has come up, and what each costs.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    macros::{horizontal, vertical},
    style::Styled,
    widgets::Widget,
};

use super::{
    miss_racks::{LEGEND, RACK_HEIGHT, render_miss_racks},
    state::StatsScreen,
};
use crate::{
    practice::explain_leave,
    present::stats::leaves_table,
    rules::Pins,
    series::describe_leave,
    stats::{FEW_CHANCES, LeaveRow},
    text::capitalize,
    tui::{
        context::Context,
        screens::render_empty_message,
        ui::{Ui, centered_rect, render_block, saturating_u16, wrapped_paragraph},
        widgets::{chart, rack::Thumbnail, shot::ShotView, table::TableView},
    },
};

const NO_PINS: &str = "Leaves appear once throws are entered by their pins rather than as counts.";
/// A page that is this wide shows the shot at the selected leave, and not only its pins.
const WIDTH_FOR_SHOT: u16 = 120;
const WIDTH_FOR_LARGE_SHOT: u16 = 160;
/// With fewer columns beside the table, the costs have no bars.
const NARROWEST_BARS: u16 = 10;
/// The rows of a table that are no leave's: its borders and its headings.
const ROWS_BESIDES_LEAVES: u16 = 3;

impl StatsScreen {
    pub(super) fn render_leaves(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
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
            self.render_advised_shot(context, ui, selected.pins, side_area, buf);
        } else {
            self.render_small_rack(ui, selected.pins, side_area, buf);
        }
        self.render_kinds(ui, selected, table_area, buf);
    }

    fn render_advised_shot(
        &self,
        context: &Context,
        ui: &Ui,
        leave: Pins,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let review = self.review();
        let hand = review.hand();
        let inner = render_block(ui.panel(&describe_leave(leave)), area, buf);
        let patterns = review.figures().miss_patterns(|missed| missed == leave);
        let misses_height = if patterns.is_empty() { 0 } else { RACK_HEIGHT + 1 };
        let shot_height = inner.height.saturating_sub(10 + misses_height).min(25);
        let [shot_area, below] = vertical![==shot_height, *=1].spacing(1).areas(inner);
        let [text_area, misses_area] = vertical![*=1, ==misses_height].areas(below);
        ShotView::advised(ui, leave, hand).render(shot_area, buf);

        let mut advice = self.describe_aim(leave, context);
        advice.extend(review.plan().habit_at(leave).map(|habit| habit.to_string()));
        advice.extend(self.describe_practice(leave));
        advice.extend(explain_leave(leave, hand));
        wrapped_paragraph(advice).render(text_area, buf);

        let [heading_area, racks_area] = vertical![==1, *=1].areas(misses_area);
        format!("Misses: {LEGEND}").set_style(ui.theme.faint).render(heading_area, buf);
        render_miss_racks(ui, &patterns, racks_area, buf);
    }

    fn render_small_rack(&self, ui: &Ui, leave: Pins, area: Rect, buf: &mut Buffer) {
        let inner = render_block(ui.panel(""), area, buf);
        let patterns = self.review().figures().miss_patterns(|missed| missed == leave);
        let misses_height = saturating_u16(patterns.len().min(2)) * (RACK_HEIGHT + 1);
        let [rack_area, text_area, misses_area] =
            vertical![==RACK_HEIGHT, *=1, ==misses_height].areas(inner);
        Thumbnail::new(ui, leave, ui.theme.strong)
            .render(centered_rect(rack_area, 7, RACK_HEIGHT), buf);
        let name = describe_leave(leave).set_style(ui.theme.strong);
        let practice = self.describe_practice(leave).unwrap_or_default();
        wrapped_paragraph([name, practice.into()]).render(text_area, buf);

        let [heading_area, racks_area] = vertical![==1, *=1].areas(misses_area);
        "● stayed up".set_style(ui.theme.faint).render(heading_area, buf);
        render_miss_racks(ui, &patterns, racks_area, buf);
    }

    /// Says how the bowler has done at a leave in practice, if they have shot at it.
    fn describe_practice(&self, leave: Pins) -> Option<String> {
        let rate = self.review().profile()?.lane.rate(leave);
        if rate.chances > 0 { Some(format!("In practice: {rate}.")) } else { None }
    }

    /// Draws a table for each kind of leave. That of the selected leave has most of the room.
    fn render_kinds(&self, ui: &Ui, selected: &LeaveRow, area: Rect, buf: &mut Buffer) {
        let kinds: Vec<_> =
            self.review().leaves().chunk_by(|leave, next| leave.kind == next.kind).collect();
        let mut heights = Vec::new();
        for leaves in &kinds {
            heights.push(if leaves[0].kind == selected.kind {
                Constraint::Fill(1)
            } else {
                let shown = saturating_u16(leaves.len()).min(area.height / 12).max(1);
                Constraint::Length(shown + ROWS_BESIDES_LEAVES)
            });
        }
        // One selection runs through all the tables.
        let mut first_row = 0;
        for (leaves, &kind_area) in kinds.iter().zip(Layout::vertical(heights).split(area).iter()) {
            self.render_kind(ui, leaves, first_row, kind_area, buf);
            first_row += leaves.len();
        }
    }

    /// Draws some leaves of one kind, with a bar for each cost.
    fn render_kind(
        &self,
        ui: &Ui,
        leaves: &[LeaveRow],
        first_row: usize,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let selected = self.selected.checked_sub(first_row).filter(|&row| row < leaves.len());
        let mut block = ui.panel(&format!("{}s, by pins lost", capitalize(leaves[0].kind)));
        if let Some(row) = selected {
            let footnote =
                format!(" {} of {} · * under {FEW_CHANCES} chances ", row + 1, leaves.len());
            block =
                block.title_bottom(footnote.set_style(ui.theme.faint).into_right_aligned_line());
        }
        let inner = render_block(block, area, buf);
        let table = leaves_table(leaves, self.review().hand());
        let view =
            TableView { selected, first_row_target: Some(first_row), ..TableView::new(ui, &table) };
        let (visible_rows, bars_area) = view.visible_rows_and_free_area(inner);
        view.render(inner, buf);

        if bars_area.width >= NARROWEST_BARS {
            let greatest_cost = self
                .review()
                .leaves()
                .iter()
                .map(|leave| leave.pins_lost_per_game)
                .fold(f64::MIN_POSITIVE, f64::max);
            for (row, leave) in bars_area.rows().zip(&leaves[visible_rows]) {
                chart::render_meter(ui, leave.pins_lost_per_game / greatest_cost, row, buf);
            }
        }
    }
}

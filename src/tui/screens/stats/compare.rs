//! The Compare and Bowlers pages: groups of games, or bowlers, side by side.

use std::ops::RangeInclusive;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::Text,
    widgets::Widget,
};

use super::{
    panels::{render_answer, render_trend},
    reviews::SortedGroups,
    state::StatsScreen,
};
use crate::{
    stats::{Group, GroupComparison, Measure, Trend, Verdict},
    tui::{
        context::Context,
        theme::PLAIN,
        ui::{Ui, render_block, saturating_u16},
        widgets::{chart::Interval, table::TableView},
    },
};

/// With so many rows to spare, the selected group's games are charted.
const LEAST_CHART_HEIGHT: u16 = 10;
/// The rows of the table's box that are no group's: two borders, the headings, a gap and a caption.
const ROWS_BESIDES_GROUPS: usize = 5;
/// With fewer columns beside the table, the averages' ranges are not drawn there.
const NARROWEST_RANGES: u16 = 24;
/// The ends of the ranges' scale are rounded outward to a multiple of this.
const SCALE_STEP: f64 = 10.0;
const PERFECT_GAME: f64 = 300.0;

/// The figure that a group is judged by, and the range that it may really be in.
#[derive(Clone, Copy)]
struct Estimate {
    figure: f64,
    range: Option<[f64; 2]>,
}

impl Estimate {
    fn of_average(group: &Group) -> Option<Estimate> {
        let sample = group.figures.sample();
        let mean = sample.mean()?;
        let range = sample.margin().map(|margin| [mean - margin, mean + margin]);
        Some(Estimate { figure: mean, range })
    }

    /// Estimates the strike rate, as a percentage.
    fn of_strikes(group: &Group) -> Option<Estimate> {
        let strikes = group.figures.counts.strikes;
        let (low, high) = strikes.wilson_interval()?;
        Some(Estimate {
            figure: 100.0 * strikes.share()?,
            range: Some([100.0 * low, 100.0 * high]),
        })
    }
}

impl StatsScreen {
    /// Opens the list of the selected group's games.
    pub(super) fn open_group(&self, context: &mut Context) {
        let sorted = self.reviews.sorted_groups(self.grouping(), self.sorted_by);
        let Some(group) = self.selected_group(&sorted) else { return };
        if group.figures.scores.is_empty() {
            context.inform("That row has throws, but no whole games.");
        } else {
            context
                .open_dialog(self.games_menu(&self.grouping().label(group), &group.figures.scores));
        }
    }

    fn selected_group<'a>(&self, sorted: &'a SortedGroups) -> Option<&'a Group> {
        sorted.order.get(self.selected).map(|&index| &sorted.comparison.groups[index])
    }

    pub(super) fn render_comparison(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let sorted = self.reviews.sorted_groups(self.grouping(), self.sorted_by);
        let area = render_answer(ui, sorted.comparison.answer(), area, buf);

        // Each group has a row of the table, and a row for its range.
        let groups_height = saturating_u16(2 * sorted.order.len() + ROWS_BESIDES_GROUPS);
        let spare_height = area.height.saturating_sub(groups_height);
        let has_chart = spare_height >= LEAST_CHART_HEIGHT;
        let chart_height = if has_chart { spare_height } else { 0 };
        let [groups_area, chart_area] = vertical![*=1, ==chart_height].areas(area);
        if has_chart && let Some(group) = self.selected_group(&sorted) {
            let library = self.review().library();
            let measure = if sorted.comparison.is_of_first_throws() {
                Measure::Strikes
            } else {
                Measure::Average
            };
            let trend = Trend::of(measure, &group.figures, &library, self.filter());
            let title = format!("{} · {}", self.grouping().label(group), trend.title());
            render_trend(ui, &title, &trend, chart_area, buf);
        }
        self.render_groups(ui, &sorted, groups_area, buf);
    }

    /// Draws the table, with the range of each average below it or else beside it.
    fn render_groups(&self, ui: &Ui, sorted: &SortedGroups, area: Rect, buf: &mut Buffer) {
        let SortedGroups { comparison, order, table } = sorted;
        let footnote = " a margin needs 5 series · * under 12 games or 20 chances ";
        let block = ui
            .panel(&format!("By {}", comparison.grouping))
            .title_bottom(footnote.set_style(ui.theme.faint).into_right_aligned_line());
        let inner = render_block(block, area, buf);
        let view = TableView {
            sorted_column: self.sorted_column(),
            ..TableView::new(ui, table).selecting(self.selected)
        };
        let (visible_rows, beside_table) = view.visible_rows_and_free_area(inner);
        view.render(inner, buf);

        let visible_groups = &order[visible_rows];
        let has_room_below = usize::from(inner.height) > 2 * visible_groups.len() + 2;
        if has_room_below {
            let table_height = saturating_u16(visible_groups.len()) + 2;
            let [_, caption_area, below] = vertical![==table_height, ==1, *=1].areas(inner);
            let caption = if comparison.is_of_first_throws() {
                "Strikes in 100 first throws, and the range that they may really be in"
            } else {
                "Each average, and the range that it may really be in"
            };
            caption.set_style(ui.theme.faint).render(caption_area, buf);

            let names_width = saturating_u16(table.column_widths()[0]) + 2;
            let [names_area, ranges_area] = horizontal![==names_width, *=1].areas(below);
            let names =
                order.iter().map(|&index| comparison.grouping.label(&comparison.groups[index]));
            Text::from_iter(names).style(ui.theme.strong).render(names_area, buf);
            render_ranges(ui, comparison, visible_groups, ranges_area, buf);
        } else if beside_table.width >= NARROWEST_RANGES {
            render_ranges(ui, comparison, visible_groups, beside_table, buf);
        }
    }
}

/// Draws a row for each of the groups at `indices`, with its estimate.
fn render_ranges(
    ui: &Ui,
    comparison: &GroupComparison,
    indices: &[usize],
    area: Rect,
    buf: &mut Buffer,
) {
    let estimate_of =
        if comparison.is_of_first_throws() { Estimate::of_strikes } else { Estimate::of_average };
    let estimates: Vec<_> =
        indices.iter().map(|&index| estimate_of(&comparison.groups[index])).collect();
    let scale = scale_covering(&estimates);
    for ((row, &index), estimate) in area.rows().zip(indices).zip(estimates) {
        let Some(Estimate { figure, range }) = estimate else { continue };
        let style = match comparison.verdicts()[index] {
            Verdict::Higher => ui.theme.good,
            Verdict::Lower => ui.theme.bad,
            Verdict::WithinNoise | Verdict::TooFew => PLAIN,
        };
        Interval { ui, scale: &scale, figure, range, style }.render(row, buf);
    }
}

/// Returns a scale with round ends that covers each estimate and its range.
fn scale_covering(estimates: &[Option<Estimate>]) -> RangeInclusive<f64> {
    let mut lowest = PERFECT_GAME;
    let mut highest = 0.0_f64;
    for estimate in estimates.iter().flatten() {
        let [low, high] = estimate.range.unwrap_or([estimate.figure; 2]);
        lowest = lowest.min(low);
        highest = highest.max(high);
    }
    (lowest / SCALE_STEP).floor() * SCALE_STEP..=(highest / SCALE_STEP).ceil() * SCALE_STEP
}

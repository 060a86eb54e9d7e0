//! The summary for several bowlers in open play: their games, and how this one is likely to end.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Rect},
    macros::{horizontal, vertical},
    style::Styled,
    widgets::Widget,
};

use crate::{
    forecast::LikelyScore,
    present::sheet::{ResultsTable, RowKind},
    series::Seat,
    tui::{
        screens::score::view::scene::ScoreScene,
        ui::{centered_rect, saturating_u16, wrapped_paragraph},
        widgets::{
            chart::{Bars, Interval, LabelledBar},
            table::{results_widget, results_width},
        },
    },
};

const PLACEHOLDER_WIDTH: u16 = 36;
const MIN_CHART_HEIGHT: u16 = 5;
const MIN_RANGES_WIDTH: u16 = 24;

pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let table = ResultsTable::of_bowlers(scene.series, &scene.games_to_tabulate(scene.game()));
    if table.rows.is_empty() {
        wrapped_paragraph(["Each game's scores and its winner will be here."])
            .style(ui.theme.faint)
            .render(centered_rect(area, PLACEHOLDER_WIDTH, 2), buf);
        return;
    }
    // The table has a heading, and a blank row parts it from the chart.
    let table_height = saturating_u16(table.rows.len() + 1);
    let room_above = area.height.saturating_sub(table_height + 1);
    let chart_height = if room_above >= MIN_CHART_HEIGHT { room_above } else { 0 };
    let [chart_area, below] =
        vertical![==chart_height, ==table_height].flex(Flex::SpaceAround).areas(area);
    let bars: Vec<_> = scene.facts.seats.iter().map(|&seat| score_bar(scene, seat)).collect();
    Bars(ui, &bars).render(chart_area, buf);

    let table_width = results_width(&table).min(below.width);
    let [table_area, ranges_area] = horizontal![==table_width, *=1].spacing(2).areas(below);
    results_widget(ui, &table, table_area.width).render(table_area, buf);
    if ranges_area.width >= MIN_RANGES_WIDTH {
        render_likely_ranges(scene, &table, ranges_area, buf);
    }
}

fn score_bar(scene: &ScoreScene, seat: Seat) -> LabelledBar {
    let pins = scene.series.totals(seat).with_handicap().max(0);
    let label = scene.series.bowler(seat).to_string();
    LabelledBar { label, value: Some(pins.into()), text: pins.to_string() }
}

/// Draws each bowler's likely range of scores beside their row of `table`, all on one scale.
fn render_likely_ranges(scene: &ScoreScene, table: &ResultsTable, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let Some(outlook) = &scene.facts.outlook else { return };
    let ends = outlook.games.values().flat_map(|likely| [likely.low, likely.high]);
    let (Some(lowest), Some(highest)) = (ends.clone().min(), ends.max()) else { return };
    let scale = &(lowest.into()..=highest.into());
    "Likely to finish between".set_style(ui.theme.faint).render(area, buf);
    for (row, row_area) in table.rows.iter().zip(area.rows().skip(1)) {
        if let RowKind::Bowler(seat) = row.kind
            && let Some(LikelyScore { expected, low, high }) =
                scene.likely_score(Seat { game: scene.game(), ..seat })
        {
            let range = Some([low, high].map(f64::from));
            Interval { ui, scale, figure: expected.into(), range, style: ui.theme.accent }
                .render(row_area, buf);
        }
    }
}

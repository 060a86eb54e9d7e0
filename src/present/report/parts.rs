//! What the web pages are made of: the frame, tables, tiles and drawings. `maud` escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use crate::{
    present::{Align, Table},
    rules::{Pin, Pins},
    stats::{AxisScale, Conclusion, FigureLine, Figures, MissPattern, Plot, PlotPoint},
    text::{GENERATOR_TAG, join},
};

/// A chart's size, and the margins around its plot, in the units of its SVG.
const CHART_WIDTH: f64 = 720.0;
const CHART_HEIGHT: f64 = 280.0;
const LEFT_MARGIN: f64 = 50.0;
const RIGHT_MARGIN: f64 = 4.0;
const TOP_MARGIN: f64 = 26.0;
const BOTTOM_MARGIN: f64 = 30.0;
/// The lines of text that fit up a chart, which decides how close its ticks may be.
const CHART_ROWS: u16 = 14;
/// The letters that fit across a chart, in the larger type that a phone gets.
const CHART_LETTERS: usize = 56;
/// On a phone, a wider table has a few lines for each row.
const COLUMNS_ON_A_PHONE: usize = 8;
/// How opaque the pin that stands most often is drawn.
const DARKEST_HEAT: f64 = 0.65;

/// The style that every page has.
const PAGE_STYLE: &str = include_str!("../../../assets/page.css");

/// Writes a whole page. `style` is any CSS that it needs besides what every page has.
pub fn html_page(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                (PreEscaped(GENERATOR_TAG))
                title { (title) }
                style { (PreEscaped(PAGE_STYLE)) (PreEscaped(style)) }
            }
            (body)
        }
    };
    page.into_string() + "\n"
}

impl Render for Table {
    fn render(&self) -> Markup {
        let is_wide = self.columns.len() > COLUMNS_ON_A_PHONE;
        html! {
            .scroll {
                table.wide[is_wide] {
                    thead hidden[!self.has_headings()] {
                        tr {
                            @for column in &self.columns {
                                th.words[column.align == Align::Left] { (column.heading) }
                            }
                        }
                    }
                    tbody {
                        @for row in &self.rows {
                            tr {
                                @for (cell, column) in row.iter().zip(&self.columns) {
                                    // On a phone, a wide table repeats the heading beside each cell.
                                    @let heading = if is_wide { Some(&column.heading) } else { None };
                                    td.words[column.align == Align::Left] data-heading=[heading] { (cell) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn conclusion_paragraph(conclusion: &Conclusion) -> Markup {
    html! { p { b { (conclusion.headline) } " " (conclusion.detail) } }
}

/// Renders each figure as a tile, with its definition as a tooltip.
pub fn figure_tiles(lines: &[FigureLine]) -> Markup {
    html! {
        .tiles {
            @for line in lines {
                div title=(line.definition) {
                    small { (line.label) }
                    b { (line.value) @if line.is_thin { "*" } }
                    small { (line.detail) }
                }
            }
        }
    }
}

/// Draws a plot as SVG. The description is for a reader who cannot see it.
pub fn svg_chart(plot: &Plot, description: &str) -> Markup {
    let scale = plot.scale(CHART_ROWS);
    html! {
        svg.chart viewBox={ "0 0 " (CHART_WIDTH) " " (CHART_HEIGHT) } role="img" aria-label=(description) {
            @for tick in scale.ticks() {
                @let y = chart_y(tick, scale);
                line x1=(LEFT_MARGIN) x2=(CHART_WIDTH) y1=(y) y2=(y) {}
                text x=(LEFT_MARGIN - 6.0) y=(y + 5.0) text-anchor="end" { (tick) (plot.unit) }
            }
            @for label in plot.place_labels(CHART_LETTERS) {
                @let x = chart_x(label.start as f64 / CHART_LETTERS as f64);
                text x=(x) y=(CHART_HEIGHT - 6.0) { (label.text) }
            }
            @for (position, length) in &plot.breaks {
                @let x = chart_x(*position);
                line."break" x1=(x) x2=(x) y1=(TOP_MARGIN) y2=(CHART_HEIGHT - BOTTOM_MARGIN) {}
                text x=(x) y=(TOP_MARGIN - 8.0) text-anchor="middle" { (length) }
            }
            @for &(position, value) in &plot.dots {
                circle cx=(chart_x(position)) cy=(chart_y(value, scale)) r="2.5" {}
            }
            @for line in &plot.lines { polyline points=(polyline_points(line, scale)) {} }
        }
    }
}

fn chart_x(position: f64) -> f64 {
    (LEFT_MARGIN + position * (CHART_WIDTH - LEFT_MARGIN - RIGHT_MARGIN)).round()
}

fn chart_y(value: f64, scale: AxisScale) -> f64 {
    let foot = CHART_HEIGHT - BOTTOM_MARGIN;
    (foot - scale.height_of(value) * (foot - TOP_MARGIN)).round()
}

fn polyline_points(line: &[PlotPoint], scale: AxisScale) -> String {
    let points = line
        .iter()
        .map(|&(position, value)| format!("{},{}", chart_x(position), chart_y(value, scale)));
    join(points, " ")
}

/// Returns the x and y of a pin's centre, in a drawing of the rack that is 96 wide and 87 high.
fn pin_centre(pin: Pin) -> (u8, u8) {
    (12 + 12 * pin.column(), 75 - 21 * pin.row())
}

/// Draws the rack from above, with a leave standing.
pub fn rack_diagram(leave: Pins) -> Markup {
    html! {
        svg.rack viewBox="0 0 96 87" role="img" aria-label={ "The " (leave) } {
            @for pin in Pins::ALL.iter() {
                @let (x, y) = pin_centre(pin);
                circle.standing[leave.contains(pin)] cx=(x) cy=(y) r="9" {}
            }
        }
    }
}

/// Draws a miss: the pins that stayed up are solid, and those that fell are rings.
pub fn miss_diagram(pattern: MissPattern) -> Markup {
    html! {
        svg.rack.miss viewBox="0 0 96 87" role="img" aria-label={ "Left standing: " (pattern.describe()) } {
            @for pin in Pins::ALL.iter() {
                @let (x, y) = pin_centre(pin);
                @let has_stayed = pattern.stayed.contains(pin);
                @let has_fallen = pattern.leave.contains(pin) && !has_stayed;
                circle.standing[has_stayed].fell[has_fallen] cx=(x) cy=(y) r=(if pattern.leave.contains(pin) { 9 } else { 2 }) {}
            }
        }
    }
}

/// Draws the rack with how often each pin stands. The more often, the darker it is.
pub fn heat_map(figures: &Figures) -> Markup {
    let shares = Pins::ALL.iter().filter_map(|pin| figures.standing_rate(pin).share());
    let greatest_share = shares.fold(f64::MIN_POSITIVE, f64::max);
    html! {
        svg.heat viewBox="0 0 96 87" role="img" aria-label="How often each pin stands" {
            @for pin in Pins::ALL.iter() {
                @let (x, y) = pin_centre(pin);
                @let rate = figures.standing_rate(pin);
                @let opacity = DARKEST_HEAT * rate.share().unwrap_or(0.0) / greatest_share;
                circle cx=(x) cy=(y) r="10.5" stroke-width=".4" fill-opacity=(format!("{opacity:.2}")) {}
                text x=(x) y=(y + 3) { (rate.percent()) }
            }
        }
    }
}

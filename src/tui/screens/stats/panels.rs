//! The parts that several pages draw.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::Line,
    widgets::{Padding, Paragraph, Widget},
};

use crate::{
    rules::{Pin, Pins},
    stats::{Conclusion, FigureLine, Figures, Trend},
    text::pad_to_width,
    tui::{
        ui::{Ui, inset_sides, render_block, wrapped_paragraph},
        widgets::{
            chart::{self, PlotView},
            rack::{FROM_ABOVE, PinLook, RackDiagram},
        },
    },
};

/// A page that is this wide has room for more.
pub const WIDE_PAGE: u16 = 110;
/// A wide page that is also this tall has a blank row above its answer.
const TALL_PAGE: u16 = 28;
/// With fewer rows to spare, a page leaves out its last row of panels.
pub const LEAST_PANEL_HEIGHT: u16 = 6;
pub const HEAT_MAP_WIDTH: u16 = 40;
/// The columns that the label of a figure takes, and the label of a rate.
const LABEL_WIDTH: usize = 14;
const RATE_LABEL_WIDTH: usize = 12;
/// The columns that all of a rate's text takes, before its bar.
const RATE_TEXT_WIDTH: u16 = 29;

pub fn conclusion_paragraph<'a>(ui: &Ui, conclusion: &'a Conclusion) -> Paragraph<'a> {
    let headline = conclusion.headline.as_str().set_style(ui.theme.strong);
    wrapped_paragraph([headline, conclusion.detail.as_str().into()])
}

/// Draws a page's answer at its top, and returns what is left of `area`. That is the same whatever
/// the answer, so that nothing jumps.
pub fn render_answer(ui: &Ui, answer: &Conclusion, area: Rect, buf: &mut Buffer) -> Rect {
    let is_wide = area.width >= WIDE_PAGE;
    let top_margin = if is_wide && area.height >= TALL_PAGE { 1 } else { 0 };
    let text_height = if is_wide { 3 } else { 4 };
    let [_, text_area, rest] = vertical![==top_margin, ==text_height, *=1].areas(area);
    conclusion_paragraph(ui, answer).render(inset_sides(text_area, 1), buf);
    rest
}

/// Draws figures in a box. A rate has a bar, if there is room.
pub fn render_figure_lines(
    ui: &Ui,
    title: &str,
    lines: &[FigureLine],
    area: Rect,
    buf: &mut Buffer,
) {
    let theme = ui.theme;
    let inner = render_block(ui.panel(title), area, buf);
    for (line, row) in lines.iter().zip(inner.rows()) {
        let (label_width, text_width) = match line.rate {
            Some(_) => (RATE_LABEL_WIDTH, RATE_TEXT_WIDTH),
            None => (LABEL_WIDTH, row.width),
        };
        let [text_area, bar_area] = horizontal![==text_width, *=1].areas(row);
        let star = if line.is_thin { "* " } else { "  " };
        let text = Line::from_iter([
            pad_to_width(line.label, label_width).into(),
            format!("{:>4}", line.value).set_style(theme.strong),
            star.set_style(theme.correcting),
            line.detail.as_str().set_style(theme.faint),
        ]);
        text.render(text_area, buf);
        if let Some(share) = line.rate.and_then(|rate| rate.share()) {
            chart::render_meter(ui, share, bar_area, buf);
        }
    }
}

/// Draws the chart of a trend in a box.
pub fn render_trend(ui: &Ui, title: &str, trend: &Trend, area: Rect, buf: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let inner = render_block(ui.panel(title), area, buf);
    PlotView { ui, plot: &trend.plot(), marks: &[] }.render(inner, buf);
}

/// Draws the rack in a box, with how often each pin stands.
pub fn render_heat_map(ui: &Ui, figures: &Figures, area: Rect, buf: &mut Buffer) {
    let theme = ui.theme;
    let block = ui.panel("How often each pin stands");
    if figures.known_racks() == 0 {
        wrapped_paragraph(["No pins were recorded.".set_style(theme.faint)])
            .block(block)
            .render(area, buf);
        return;
    }
    let footnote = format!(" of {} first balls ", figures.known_racks()).set_style(theme.faint);
    let block = block.title_bottom(footnote.into_right_aligned_line()).padding(Padding::ZERO);
    let inner = render_block(block, area, buf);

    let shares: Vec<f64> =
        Pins::ALL.iter().map(|pin| figures.standing_rate(pin).share().unwrap_or(0.0)).collect();
    let greatest_share = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    RackDiagram {
        label: &|pin: Pin| format!("{:.0}%", shares[pin.index()] * 100.0),
        ..RackDiagram::new(ui, FROM_ABOVE, &|pin: Pin| {
            heat_look(ui, shares[pin.index()] / greatest_share)
        })
    }
    .render(inner, buf);
}

/// Chooses how a pin is drawn. `heat` is 1 for the pin that stands most often, and 0 for one that
/// never does.
fn heat_look(ui: &Ui, heat: f64) -> PinLook {
    match heat {
        0.85.. => PinLook::Highlighted(ui.theme.bad.not_bold()),
        0.55.. => PinLook::Highlighted(ui.theme.chart),
        0.3.. => PinLook::Fallen(ui.theme.chart),
        _ => PinLook::Fallen(ui.theme.faint),
    }
}

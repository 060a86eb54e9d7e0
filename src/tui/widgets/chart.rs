//! Small charts.

use std::ops::RangeInclusive;

use ratatui::{
    symbols::Marker,
    widgets::{
        Bar, BarChart,
        canvas::{self, Canvas, Points},
    },
};

use crate::{
    stats::{Plot, Point},
    tui::ui::*,
};

pub struct Reading {
    pub label: String,
    /// `None` leaves its place empty.
    pub value: Option<f64>,
    pub text: String,
}

/// Upright bars from zero, each with its figure in it and its label below.
pub struct Bars<'a>(pub &'a Ui<'a>, pub &'a [Reading]);

impl Widget for Bars<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, readings) = (self.0.theme, self.1);
        let pitch = ((area.width + 1) / cells(readings.len()).max(1)).clamp(2, 10);
        let bars = readings.iter().map(|Reading { label, value, text }| {
            let bar = Bar::with_label(label.as_str(), (value.unwrap_or(0.0) * 100.0) as u64);
            bar.text_value(if value.is_some() { text } else { "" })
        });
        let chart =
            BarChart::vertical(Vec::from_iter(bars)).bar_width(pitch - 1).bar_style(theme.chart);
        let chart = chart.value_style(theme.chart.reversed().bold()).label_style(theme.faint);
        chart.render(
            middle(area, (pitch * cells(readings.len())).saturating_sub(1), area.height),
            buf,
        );
    }
}

/// A bar along one row, as long as its share of the row.
pub fn meter(ui: &Ui, share: f64, row: Rect, buf: &mut Buffer) {
    let width = (share.clamp(0.0, 1.0) * f64::from(row.width)).round() as u16;
    fill(row, buf, '─', ui.theme.faint);
    fill(Rect { width, ..row }, buf, '━', ui.theme.chart.bold());
}

/// A figure as a dot and its range as a line, along a row that covers `scale`. The range's ends
/// are written beside it or, with no range, the figure.
pub struct Interval<'a> {
    pub ui: &'a Ui<'a>,
    pub scale: &'a RangeInclusive<f64>,
    pub figure: f64,
    pub range: Option<[f64; 2]>,
    pub style: Style,
}

impl Widget for Interval<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Interval { ui, scale, figure, range, style }, row) = (self, inset(area, 4));
        let x = |value: f64| {
            let along = (value - scale.start()) / (scale.end() - scale.start()).max(1.0);
            row.x + (along.clamp(0.0, 1.0) * f64::from(row.width.saturating_sub(1))).round() as u16
        };
        let [from, to] = range.unwrap_or([figure; 2]).map(x);
        fill(Rect { x: from, width: to - from + 1, ..row }, buf, '━', ui.theme.chart);
        fill(
            Rect { x: x(figure), width: 1, ..row },
            buf,
            if range.is_some() { '●' } else { '○' },
            style,
        );
        let written = range.map_or(vec![figure.floor()], Vec::from);
        for (end, x) in written.into_iter().zip([from.saturating_sub(4), to + 2]) {
            let text = format!("{:3.0}", end.clamp(0.0, 300.0)).set_style(ui.theme.faint);
            text.render(Rect { x, width: 3, ..row }, buf);
        }
    }
}

pub struct PlotView<'a> {
    pub ui: &'a Ui<'a>,
    pub plot: &'a Plot,
    /// Symbols for some points, on top of the rest.
    pub marks: &'a [(Point, char, Style)],
}

impl Widget for PlotView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (plot, marks, theme) = (self.plot, self.marks, self.ui.theme);
        let [upper, foot] = vertical![*=1, ==1].areas(area);
        let [axis, area] = horizontal![==5, *=1].areas(upper);
        if area.width < 2 || area.height < 2 {
            return;
        }
        let scale = plot.scale(area.height - 1);
        let rows = f64::from(area.height - 1);
        let x = |across: f64| area.x + (across * f64::from(area.width - 1)).round() as u16;
        let y = |up: f64| area.y + ((1.0 - scale.height_of(up)) * rows).round() as u16;
        fill(Rect { x: area.x - 1, width: 1, ..area }, buf, '│', theme.faint);
        for tick in scale.ticks() {
            let label = format!("{tick}{}┤", plot.unit).set_style(theme.faint);
            label.into_right_aligned_line().render(Rect { y: y(tick), height: 1, ..axis }, buf);
            if tick == 0.0 && scale.height_of(tick) > 0.0 {
                fill(Rect { y: y(tick), height: 1, ..area }, buf, '╌', theme.faint);
            }
        }
        for (start, label) in plot.labels_across(area.width.into()) {
            buf.set_string(area.x + cells(start), foot.y, label, theme.faint);
        }
        // The ends of the scale are at the middles of the end rows.
        let beyond = 0.375 / rows;
        let canvas = Canvas::default().marker(Marker::Braille).x_bounds([0.0, 1.0]);
        let canvas = canvas.y_bounds([-beyond, 1.0 + beyond]).paint(|canvas| {
            let dots: Vec<_> = plot.dots.iter().map(|&(x, up)| (x, scale.height_of(up))).collect();
            canvas.draw(&Points::new(&dots, Color::Reset));
            canvas.layer();
            for pair in plot.lines.iter().flat_map(|line| line.windows(2)) {
                let [(x1, y1), (x2, y2)] =
                    [pair[0], pair[1]].map(|(x, up)| (x, scale.height_of(up)));
                canvas.draw(&canvas::Line::new(
                    x1,
                    y1,
                    x2,
                    y2,
                    theme.accent.fg.unwrap_or_default(),
                ));
            }
        });
        canvas.render(area, buf);
        for (across, length) in &plot.breaks {
            let style = theme.correcting.not_bold();
            fill(Rect { x: x(*across), width: 1, ..area }, buf, '┊', style);
            let left = x(*across).saturating_sub(columns(length) / 2).max(area.x);
            buf.set_stringn(left, area.y, length, (area.right() - left).into(), style);
        }
        for &((across, up), symbol, style) in marks {
            dot(x(across), y(up), buf, symbol, style);
        }
    }
}

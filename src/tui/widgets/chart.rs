//! Small charts.

use std::{collections::HashMap, ops::RangeInclusive};

use ratatui::{
    layout::{Position, Rect},
    style::Style,
};

use crate::{
    stats::{Plot, Point},
    text::Charset,
    tui::{
        surface::{Cut, Surface, cells, span},
        theme::PLAIN,
    },
};

pub struct Bar {
    pub label: String,
    /// `None` leaves its place empty.
    pub value: Option<f64>,
    pub text: String,
}

/// Upright bars from zero, each with its figure above it and its label below.
pub fn bars(s: &mut Surface, mut area: Rect, bars: &[Bar]) {
    let theme = s.theme;
    let mut labels = area.cut_bottom(1);
    let pitch = (area.width / cells(bars.len()).max(1)).clamp(1, 10);
    let margin = area.width.saturating_sub(pitch * cells(bars.len())) / 2;
    area.cut_left(margin);
    labels.cut_left(margin);
    let most = bars.iter().filter_map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let tallest = f64::from(area.height.saturating_sub(1)) * 8.0;
    for bar in bars {
        let mut column = area.cut_left(pitch);
        column.cut_right(1);
        s.centred(Rect { width: column.width, ..labels.cut_left(pitch) }, &bar.label, theme.faint);
        let Some(value) = bar.value else { continue };
        let mut eighths = (value / most * tallest).ceil() as usize;
        while eighths > 0 {
            let symbol = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths.min(8) - 1];
            s.fill(column.cut_bottom(1), symbol, theme.chart);
            eighths = eighths.saturating_sub(8);
        }
        s.centred(column.cut_bottom(1), &bar.text, PLAIN);
    }
}

/// A bar along one row, as long as its `share` of the row.
pub fn meter(s: &mut Surface, mut row: Rect, share: f64) {
    s.fill(row, '─', s.theme.faint);
    s.fill(row.cut_left((share * f64::from(row.width)).round() as u16), '━', s.theme.chart.bold());
}

/// A figure as a dot and its range as a line, along a row that covers `scale`. The range's ends
/// are written beside it, for which the row needs four columns free on each side.
pub fn interval(
    s: &mut Surface,
    row: Rect,
    scale: &RangeInclusive<f64>,
    figure: f64,
    range: Option<[f64; 2]>,
    style: Style,
) {
    let along = |value: f64| {
        ((value - scale.start()) / (scale.end() - scale.start()).max(1.0)).clamp(0.0, 1.0)
    };
    let x =
        |value: f64| row.x + (along(value) * f64::from(row.width.saturating_sub(1))).round() as u16;
    let [from, to] = range.unwrap_or([figure; 2]).map(x);
    s.fill(Rect { x: from, width: to - from + 1, ..row }, '━', s.theme.chart);
    s.symbol(x(figure), row.y, if range.is_some() { '●' } else { '○' }, style);
    if let Some([low, high]) = range {
        let faint = s.theme.faint;
        s.flush_right(
            Rect { x: from.saturating_sub(4), width: 3, ..row },
            &format!("{:.0}", low.max(0.0)),
            faint,
        );
        s.pen(Rect { x: to + 2, width: 3, ..row }).put(&format!("{:.0}", high.min(300.0)), faint);
    }
}

/// An area as Braille dots, two across and four down in each cell.
struct Canvas {
    area: Rect,
    dots: HashMap<Position, u8>,
}

impl Canvas {
    /// Both parts of the point run from 0 to 1. The ends are at the middles of the end rows.
    fn locate(&self, (across, up): Point) -> [f64; 2] {
        let Rect { width, height, .. } = self.area;
        [across * f64::from(2 * width - 1), 1.5 + (1.0 - up) * f64::from(4 * (height - 1))]
    }

    fn cell(&self, [x, y]: [f64; 2]) -> (Position, u8) {
        const BITS: [[u8; 4]; 2] = [[1, 2, 4, 64], [8, 16, 32, 128]];
        let [x, y] = [x.round() as u16, y.round() as u16];
        (
            Position::new(self.area.x + x / 2, self.area.y + y / 4),
            BITS[usize::from(x % 2)][usize::from(y % 4)],
        )
    }

    fn join(&mut self, from: Point, to: Point) {
        let ([x, y], [end_x, end_y]) = (self.locate(from), self.locate(to));
        let steps = (end_x - x).abs().max((end_y - y).abs()).ceil().max(1.0);
        for part in (0..=steps as u16).map(|step| f64::from(step) / steps) {
            let (cell, bit) = self.cell([x + (end_x - x) * part, y + (end_y - y) * part]);
            *self.dots.entry(cell).or_default() |= bit;
        }
    }

    /// Draws the dots so far, and forgets them.
    fn show(&mut self, s: &mut Surface, in_ascii: char, style: Style) {
        for (at, dots) in self.dots.drain() {
            let symbol = match char::from_u32(0x2800 + u32::from(dots)) {
                Some(braille) if s.charset == Charset::Unicode => braille,
                _ => in_ascii,
            };
            s.symbol(at.x, at.y, symbol, style);
        }
    }
}

/// `marks` are symbols for some points, on top of the rest.
pub fn plot(s: &mut Surface, mut area: Rect, plot: &Plot, marks: &[(Point, char, Style)]) {
    let theme = s.theme;
    let mut foot = area.cut_bottom(1);
    let (axis, _) = (area.cut_left(5), foot.cut_left(5));
    if area.width < 2 || area.height < 2 {
        return;
    }
    let scale = plot.scale(area.height - 1);
    let mut canvas = Canvas { area, dots: HashMap::new() };
    let scaled = |&(across, up): &Point| (across, scale.height_of(up));
    s.fill(Rect { x: area.x - 1, width: 1, ..area }, '│', theme.faint);
    for tick in scale.ticks() {
        let y = canvas.cell(canvas.locate((0.0, scale.height_of(tick)))).0.y;
        s.flush_right(Rect { y, height: 1, ..axis }, &format!("{tick}{}┤", plot.unit), theme.faint);
        if tick == 0.0 && scale.height_of(tick) > 0.0 {
            s.fill(Rect { y, height: 1, ..area }, '╌', theme.faint);
        }
    }
    for (start, label) in plot.labels_across(foot.width.into()) {
        s.pen(Rect { x: foot.x + cells(start), width: span(label), ..foot })
            .put(label, theme.faint);
    }
    for dot in plot.dots.iter().map(scaled) {
        canvas.join(dot, dot);
    }
    canvas.show(s, '.', PLAIN);
    for line in &plot.lines {
        for (from, to) in line.iter().zip(line.iter().skip(1)) {
            canvas.join(scaled(from), scaled(to));
        }
    }
    canvas.show(s, '*', theme.accent);
    for (across, length) in &plot.breaks {
        let x = canvas.cell(canvas.locate((*across, 0.0))).0.x;
        s.fill(Rect { x, width: 1, ..area }, '┊', theme.correcting.not_bold());
        let label =
            Rect { x: x.saturating_sub(span(length) / 2).max(area.x), width: span(length), ..area };
        s.pen(label.intersection(area)).put(length, theme.correcting.not_bold());
    }
    for (point, symbol, style) in marks {
        let (at, _) = canvas.cell(canvas.locate(scaled(point)));
        s.symbol(at.x, at.y, *symbol, *style);
    }
}

//! Small charts.

use ratatui::layout::Rect;

use crate::tui::{
    surface::{Cut, Surface, cells, span},
    theme::PLAIN,
};

pub struct Bar {
    pub label: String,
    /// `None` leaves its place empty.
    pub value: Option<f64>,
    pub text: String,
}

/// Upright bars from zero, each with its figure above it and its label below.
pub fn bars(s: &mut Surface, mut area: Rect, bars: &[Bar]) {
    let (theme, mut labels) = (s.theme, area.cut_bottom(1));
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

/// Scores in order as dots, with their average over the last `window` as a line. With more scores
/// than columns, a column holds several.
pub fn trend(s: &mut Surface, mut area: Rect, scores: &[u16], window: usize, ends: [&str; 2]) {
    let (Some(&low), Some(&high)) = (scores.iter().min(), scores.iter().max()) else { return };
    let (theme, mut foot) = (s.theme, area.cut_bottom(1));
    let axis = area.cut_left(5);
    foot.cut_left(5);
    s.flush_right(foot.cut_right(span(ends[1])), ends[1], theme.faint);
    s.pen(foot).put(ends[0], theme.faint);
    if area.is_empty() {
        return;
    }
    // Each row is a whole number of pins.
    let (low, steps) = (low / 10 * 10, (area.height - 1).max(1));
    let least = (high - low).div_ceil(steps).max(1);
    let row_pins = if least > 10 { least.next_multiple_of(5) } else { least };
    let (range, steps) = (f64::from(row_pins) * f64::from(steps), f64::from(steps));
    let high = (f64::from(low) + range).min(range.max(300.0));
    let low = high - range;
    for row in 0..area.height {
        let value = high - (high - low) * f64::from(row) / steps;
        let label = if row % 2 == 0 { format!("{value:3.0} ┤") } else { "    │".into() };
        s.pen(Rect { y: axis.y + row, ..axis }).put(&label, theme.faint);
    }
    let y = |score: f64| {
        area.y + (((high - score) / (high - low) * steps).round() as u16).min(area.height - 1)
    };
    let x = |index: usize| {
        area.x + (index * usize::from(area.width - 1) / (scores.len() - 1).max(1)) as u16
    };
    let dots = |s: &mut Surface, dot| {
        (scores.iter().enumerate())
            .for_each(|(at, &score)| s.symbol(x(at), y(score.into()), dot, PLAIN));
    };
    // A crowd of scores goes behind the line, and a few in front of it.
    let crowded = scores.len() * 2 > area.width.into();
    if crowded {
        dots(s, '·');
    }
    let mut previous = None;
    for column in 0..if scores.len() > 1 { area.width } else { 0 } {
        let last = usize::from(column) * (scores.len() - 1) / usize::from(area.width - 1).max(1);
        let recent = &scores[(last + 1).saturating_sub(window)..=last];
        let now = y(recent.iter().copied().map(f64::from).sum::<f64>() / recent.len() as f64);
        let (x, before) = (area.x + column, previous.replace(now).unwrap_or(now));
        let (from, to) = if now < before { ('╯', '╭') } else { ('╮', '╰') };
        (now.min(before)..now.max(before)).for_each(|y| s.symbol(x, y, '│', theme.accent));
        s.symbol(x, before, from, theme.accent);
        s.symbol(x, now, if now == before { '─' } else { to }, theme.accent);
    }
    if !crowded {
        dots(s, '•');
    }
}

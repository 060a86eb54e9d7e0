//! The figures, the leaves to work on, and how often each pin stands.

use super::{StatsScreen, render_answer};
use crate::{
    rules::{Pin, Pins},
    stats::{self, Measure},
    text::pad,
    tui::{
        ui::*,
        widgets::{
            chart,
            rack::{FROM_ABOVE, Look, Rack},
        },
    },
};

/// How many leaves the overview shows.
pub const LEAVES: usize = 3;

impl StatsScreen {
    pub(super) fn render_overview(&self, ui: &Ui, mut area: Rect, buf: &mut Buffer) {
        if area.height >= 28 {
            area = render_answer(ui, &self.trend(Measure::Average).answer(), area, buf);
        }
        let trend = if area.height >= 35 { area.height - 23 } else { 0 };
        let [top, middle, trend] = vertical![==9, *=1, ==trend].areas(area);
        let [scoring, rates] = horizontal![==(top.width * 2 / 5).clamp(40, 48), *=1].areas(top);
        let [leaves, heat] =
            horizontal![*=1, ==if area.width >= 120 { 48 } else { 35 }].areas(middle);
        render_lines(ui, "Scoring", &self.figures.scoring_lines(), scoring, buf);
        render_lines(ui, "Rates", &self.figures.rate_lines(), rates, buf);
        self.render_costliest(ui, leaves, buf);
        self.render_heat(ui, heat, buf);
        self.render_trend(ui, Measure::Average, trend, buf);
    }

    pub(super) fn render_heat(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (theme, block) = (ui.theme, ui.panel("How often each pin stands"));
        let racks = self.figures.stands(Pin::HEAD).chances;
        if racks == 0 {
            return prose(["No pins were recorded.".set_style(theme.faint)])
                .block(block)
                .render(area, buf);
        }
        let foot =
            format!(" of {racks} first balls ").set_style(theme.faint).into_right_aligned_line();
        let inner = inside(block.title_bottom(foot).padding(Padding::ZERO), area, buf);
        let shares: Vec<_> =
            Pins::ALL.iter().map(|pin| self.figures.stands(pin).share().unwrap_or(0.0)).collect();
        let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let look = &|pin: Pin| match shares[pin.index()] / most {
            0.85.. => Look::Lit(theme.bad.not_bold()),
            0.55.. => Look::Lit(theme.chart),
            0.3.. => Look::Fallen(theme.chart),
            _ => Look::Fallen(theme.faint),
        };
        let label = &|pin: Pin| format!("{:.0}%", shares[pin.index()] * 100.0);
        Rack { label, ..Rack::new(ui, FROM_ABOVE, look) }.render(inner, buf);
    }
}

/// Figures in a box. A rate has a bar, if there is room.
pub fn render_lines(ui: &Ui, title: &str, lines: &[stats::Line], area: Rect, buf: &mut Buffer) {
    let theme = ui.theme;
    for (line, row) in lines.iter().zip(inside(ui.panel(title), area, buf).rows()) {
        let (label, whole) = if line.rate.is_some() { (12, 29) } else { (14, row.width) };
        let [words, bar] = horizontal![==whole, *=1].areas(row);
        Line::from_iter([
            pad(line.label, label).into(),
            format!("{:>4}", line.value).set_style(theme.strong),
            if line.thin { "* " } else { "  " }.set_style(theme.correcting),
            line.detail.as_str().set_style(theme.faint),
        ])
        .render(words, buf);
        if let Some(share) = line.rate.and_then(|rate| rate.share()) {
            chart::meter(ui, share, bar, buf);
        }
    }
}

//! The figures, the leaves to work on, and how often each pin stands.

use ratatui::layout::Rect;

use super::{StatsScreen, draw_answer};
use crate::{
    rules::{Pin, Pins},
    stats::{Line, Measure},
    tui::{
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::{
            chart,
            rack::{Look, RackView},
        },
    },
};

/// How many leaves the overview shows.
pub const LEAVES: usize = 3;

impl StatsScreen {
    pub(super) fn draw_overview(&self, s: &mut Surface, mut area: Rect) {
        if area.height >= 28 {
            draw_answer(s, &mut area, &self.trend(Measure::Average).answer());
        }
        let mut top = area.cut_top(9);
        draw_lines(
            s,
            top.cut_left((top.width * 2 / 5).clamp(40, 48)),
            "Scoring",
            &self.figures.scoring_lines(),
        );
        draw_lines(s, top, "Rates", &self.figures.rate_lines());
        if area.height >= 26 {
            self.draw_trend(s, area.cut_bottom(area.height - 14), Measure::Average);
        }
        self.draw_heat(s, area.cut_right(if area.width >= 120 { 48 } else { 35 }));
        self.draw_costliest(s, area);
    }

    pub(super) fn draw_heat(&self, s: &mut Surface, area: Rect) {
        let theme = s.theme;
        let racks = self.figures.stands(Pin::HEAD).chances;
        let mut inside = s.panel(area, "How often each pin stands");
        if racks == 0 {
            return s.paragraph(&mut inside, " No pins were recorded.", theme.faint);
        }
        s.flush_right(
            area.padded(1).cut_bottom(1),
            &format!(" of {racks} first balls "),
            theme.faint,
        );
        let shares: Vec<_> =
            Pins::ALL.iter().map(|pin| self.figures.stands(pin).share().unwrap_or(0.0)).collect();
        let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let look = &|pin: Pin| match shares[pin.index()] / most {
            0.85.. => Look::Lit(theme.bad.not_bold()),
            0.55.. => Look::Lit(theme.chart),
            0.3.. => Look::Outlined(theme.chart),
            _ => Look::Outlined(theme.faint),
        };
        let label = &|pin: Pin| format!("{:.0}%", shares[pin.index()] * 100.0);
        RackView { look, label, cursor: None }.view(s, inside);
    }
}

/// Figures in a box. A rate has a bar, if there is room.
pub fn draw_lines(s: &mut Surface, area: Rect, title: &str, lines: &[Line]) {
    let theme = s.theme;
    let mut inside = s.panel(area, title).padded(1);
    for line in lines {
        let mut row = inside.cut_top(1);
        let (label, value, whole) =
            if line.rate.is_some() { (12, 4, 29) } else { (14, 4, row.width) };
        s.pen(row.cut_left(whole))
            .column(label, line.label, PLAIN)
            .figure(value, &line.value, theme.strong)
            .column(1, if line.thin { "*" } else { "" }, theme.correcting)
            .gap(1)
            .put(&line.detail, theme.faint);
        if let Some(share) = line.rate.and_then(|rate| rate.share()) {
            chart::meter(s, row, share);
        }
    }
}

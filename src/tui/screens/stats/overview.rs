//! The figures, the leaves to work on, and how often each pin stands.

use ratatui::layout::Rect;

use super::StatsScreen;
use crate::{
    rules::Pins,
    stats::Line,
    tui::{
        surface::{Cut, Surface},
        theme::PLAIN,
        widgets::rack::{Look, RackView},
    },
};

/// How many leaves the overview shows.
pub const LEAVES: usize = 3;

impl StatsScreen {
    pub(super) fn draw_overview(&self, s: &mut Surface, mut area: Rect) {
        let (tall, mut top) = (area.height >= 34, area.cut_top(9));
        let summary = self.figures.summary();
        let (scores, rates) = summary.split_at(summary.len() / 2);
        let column = (top.width * 2 / 5).clamp(34, 48);
        figures(s, top.cut_left(column), "Scoring", scores, None);
        let shares = [
            self.figures.strikes,
            self.figures.spares(),
            self.figures.singles,
            self.figures.multis,
            self.figures.washouts,
            self.figures.splits,
            self.figures.clean,
        ];
        figures(s, top, "Rates", rates, Some(shares.map(|rate| rate.share())));

        let mut middle = area.cut_top(if tall { 16 } else { area.height });
        let pins = middle.cut_right(if middle.width >= 120 { 48 } else { 35 });
        let mut inside = s.panel(pins, "How often each pin stands");
        let racks = self.figures.stands(crate::rules::Pin::HEAD).chances;
        s.flush_right(
            pins.padded(1).cut_bottom(1),
            &format!(" of {racks} first balls "),
            s.theme.faint,
        );
        if racks == 0 {
            s.paragraph(&mut inside, " No pins were recorded.", s.theme.faint);
        } else {
            self.draw_heat(s, inside);
        }
        let inside = s.panel(middle, "Work on these: the costliest makeables");
        self.draw_costliest(s, inside);
        if tall {
            self.draw_scores_over_time(s, area);
        }
    }

    fn draw_heat(&self, s: &mut Surface, area: Rect) {
        let theme = s.theme;
        let shares: Vec<_> =
            Pins::ALL.iter().map(|pin| self.figures.stands(pin).share().unwrap_or(0.0)).collect();
        let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let look = &|pin: crate::rules::Pin| match shares[pin.index()] / most {
            0.85.. => Look::Shaded('█', theme.bad.not_bold()),
            0.6.. => Look::Shaded('▓', theme.chart),
            0.35.. => Look::Shaded('▒', theme.chart),
            _ => Look::Shaded('░', theme.chart),
        };
        let label = &|pin: crate::rules::Pin| format!("{:.0}%", shares[pin.index()] * 100.0);
        RackView { look, label, cursor: None }.view(s, area);
    }
}

fn figures(
    s: &mut Surface,
    area: Rect,
    title: &str,
    lines: &[Line],
    shares: Option<[Option<f64>; 7]>,
) {
    let (theme, mut inside) = (s.theme, s.panel(area, title).padded(1));
    for (at, line) in lines.iter().enumerate() {
        let mut row = inside.cut_top(1);
        let text = row.cut_left(if shares.is_some() { 31 } else { row.width });
        s.pen(text)
            .column(if shares.is_some() { 12 } else { 14 }, line.label, PLAIN)
            .figure(if shares.is_some() { 4 } else { 5 }, &line.value, theme.strong)
            .column(1, if line.thin { "*" } else { "" }, theme.correcting)
            .gap(1)
            .put(&line.detail, theme.faint);
        if let Some(share) = shares.and_then(|shares| shares[at]) {
            s.fill(row, '─', theme.faint);
            s.fill(
                row.cut_left((share * f64::from(row.width)).round() as u16),
                '━',
                theme.chart.bold(),
            );
        }
    }
}

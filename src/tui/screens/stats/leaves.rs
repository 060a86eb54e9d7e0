//! The leaves, each with its diagram and what it costs.

use ratatui::layout::Rect;

use super::{StatsScreen, overview::LEAVES};
use crate::{
    practice::explain,
    rules::{LeaveKind, Pins},
    series::describe,
    stats::{FEW_CHANCES, LeaveRow, Rate, college},
    tui::{
        surface::{Cut, Surface, Target, window},
        theme::PLAIN,
        widgets::rack::{Look, RackView, numbered, thumbnail},
    },
};

const NO_PINS: &str = "Leaves appear once throws are entered by their pins rather than as counts.";

/// A rate, starred if it rests on few chances.
fn starred(rate: Rate) -> String {
    format!("{rate}{}", if (1..FEW_CHANCES).contains(&rate.chances) { "*" } else { " " })
}

impl StatsScreen {
    fn college(&self, leave: Pins) -> Rate {
        college(self.hand.as_right_hander(leave)).1
    }

    /// Starts a leave's rows with the selection mark and the diagram.
    fn draw_start(&self, s: &mut Surface, rows: &mut Rect, index: usize) {
        let (theme, LeaveRow { pins, kind, .. }) = (s.theme, self.leaves[index]);
        s.target(*rows, Target::Row(index));
        s.pen(rows.cut_left(2)).put(if index == self.selected { "▶" } else { "" }, theme.accent);
        let style = match kind {
            LeaveKind::Makeable => PLAIN,
            LeaveKind::Washout => theme.washout,
            LeaveKind::Split => theme.split,
        };
        thumbnail(s, rows.cut_left(9), pins, pins, style);
    }

    pub(super) fn draw_costliest(&self, s: &mut Surface, mut area: Rect) {
        if self.leaves.is_empty() {
            return s.paragraph(&mut area.padded(1), NO_PINS, s.theme.faint);
        }
        let (theme, pitch) = (s.theme, if area.height >= 14 { 5 } else { 3 });
        for (index, row) in self.leaves.iter().enumerate().take(LEAVES) {
            let mut rows = area.cut_top(pitch);
            rows.height = rows.height.min(if pitch == 5 { 4 } else { 3 });
            self.draw_start(s, &mut rows, index);
            s.line(&mut rows).put(
                &describe(row.pins),
                if index == self.selected { theme.accent } else { theme.strong },
            );
            s.line(&mut rows).put(&format!("{:.1} pins lost a game", row.lost_a_game), PLAIN);
            let rates = format!("{} college {}", starred(row.rate), self.college(row.pins));
            s.line(&mut rows).put(&rates, theme.faint);
        }
    }

    pub(super) fn draw_leaves(&self, s: &mut Surface, mut area: Rect) {
        let theme = s.theme;
        let Some(chosen) = self.leaves.get(self.selected) else {
            return super::explain_emptiness(s, area, "No leaves yet.", NO_PINS);
        };
        if area.width >= 120 {
            let mut inside = s
                .panel(area.cut_right((area.width - 80).min(66)), &describe(chosen.pins))
                .padded(1);
            let look = &|pin| Look::of(pin, Pins::ALL, chosen.pins);
            RackView { look, label: &numbered, cursor: None }
                .view(s, inside.cut_top(inside.height.saturating_sub(11).min(19)));
            explain(chosen.pins, self.hand)
                .iter()
                .for_each(|line| s.paragraph(&mut inside, line, PLAIN));
        }
        let mut inside = s.panel(area, &format!("Leaves by pins lost: {}s", chosen.kind));
        let foot = format!(
            " {} of {} · * under {FEW_CHANCES} chances: too few to mean much ",
            self.selected + 1,
            self.leaves.len()
        );
        s.flush_right(area.padded(1).cut_bottom(1), &foot, theme.faint);
        let columns = |s: &mut Surface,
                       row: Rect,
                       name: &str,
                       figures: [&str; 4],
                       [first, rest, last]: [_; 3]| {
            let mut pen = s.pen(row);
            pen.column(row.width.saturating_sub(45), name, first).figure(5, figures[0], rest);
            pen.figure(15, figures[1], rest)
                .figure(14, figures[2], theme.faint)
                .figure(10, figures[3], last);
        };
        let mut heading = inside.cut_top(1);
        heading.cut_left(11);
        columns(s, heading, "leave", ["left", "made ", "college ", "lost/game"], [theme.faint; 3]);
        let (tall, pitch) = if inside.height >= 36 { (4, 5) } else { (2, 3) };
        for index in window(self.leaves.len(), self.selected, ((inside.height + 1) / pitch).into())
        {
            let (row, mut rows) = (self.leaves[index], inside.cut_top(pitch).cut_top(tall));
            self.draw_start(s, &mut rows, index);
            rows.cut_top(tall / 4);
            let figures = [
                row.left.to_string(),
                starred(row.rate),
                starred(self.college(row.pins)),
                format!("{:.2}", row.lost_a_game),
            ];
            let style = if index == self.selected { theme.accent } else { theme.strong };
            columns(
                s,
                rows.cut_top(1),
                &row.pins.to_string(),
                figures.each_ref().map(String::as_str),
                [style, PLAIN, style],
            );
            let kind = (row.kind != LeaveKind::Makeable).then(|| row.kind.to_string());
            s.pen(rows).put(row.pins.name().or(kind.as_deref()).unwrap_or_default(), theme.faint);
        }
    }
}

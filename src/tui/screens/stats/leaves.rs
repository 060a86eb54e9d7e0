//! The leaves, and what each costs.

use ratatui::layout::Rect;

use super::{StatsScreen, explain_emptiness, overview::LEAVES};
use crate::{
    practice::{Aim, explain},
    present::stats::leaves_table,
    series::describe,
    stats::{FEW_CHANCES, college},
    tui::{
        surface::{Cut, Surface, Target},
        theme::PLAIN,
        widgets::{
            chart,
            rack::thumbnail,
            shot::ShotView,
            table::{Drawn, TableView},
        },
    },
};

const NO_PINS: &str = "Leaves appear once throws are entered by their pins rather than as counts.";

impl StatsScreen {
    pub(super) fn draw_costliest(&self, s: &mut Surface, area: Rect) {
        let theme = s.theme;
        let mut inside = s.panel(area, "Work on these: the costliest makeables");
        if self.leaves.is_empty() {
            return s.paragraph(&mut inside.padded(1), NO_PINS, theme.faint);
        }
        let pitch = (inside.height / LEAVES as u16).clamp(3, 5);
        for (index, row) in self.leaves.iter().enumerate().take(LEAVES) {
            let mut rows = inside.cut_top(pitch).cut_top(4);
            let is_selected = self.leave() == Some(row.pins);
            s.target(rows, Target::Row(index));
            s.pen(rows.cut_left(2)).put(if is_selected { "▶" } else { "" }, theme.accent);
            thumbnail(s, rows.cut_left(9), row.pins, row.pins, PLAIN);
            s.line(&mut rows)
                .put(&describe(row.pins), if is_selected { theme.accent } else { theme.strong });
            s.line(&mut rows).put(&format!("{:.1} pins lost a game", row.lost_a_game), PLAIN);
            let (_, usual) = college(self.hand.as_right_hander(row.pins));
            s.line(&mut rows).put(&format!("{} college {usual}", row.rate.starred()), theme.faint);
        }
    }

    pub(super) fn draw_leaves(&self, s: &mut Surface, mut area: Rect) {
        let Some(chosen) = self.leaves.get(self.selected) else {
            return explain_emptiness(s, area, "No leaves yet.", NO_PINS);
        };
        let practised = self.lane.rate(chosen.pins);
        let in_practice = (practised.chances > 0).then(|| format!("In practice: {practised}."));
        if area.width >= 120 {
            let mut inside = s
                .panel(
                    area.cut_right(if area.width >= 160 { 65 } else { 40 }),
                    &describe(chosen.pins),
                )
                .padded(1);
            let rack = inside.cut_top(inside.height.saturating_sub(13).min(25));
            ShotView::of(chosen.pins, self.hand, s).view(s, rack);
            inside.cut_top(1);
            Aim::at(chosen.pins, self.hand)
                .in_words(self.hand)
                .iter()
                .chain(&in_practice)
                .chain(&explain(chosen.pins, self.hand))
                .for_each(|line| s.paragraph(&mut inside, line, PLAIN));
        } else {
            let mut inside = s.panel(area.cut_right(15), "").padded(1);
            thumbnail(s, inside.cut_top(5).middle(7, 5), chosen.pins, chosen.pins, s.theme.strong);
            s.paragraph(&mut inside, &describe(chosen.pins), s.theme.strong);
            inside.cut_top(1);
            if let Some(line) = &in_practice {
                s.paragraph(&mut inside, line, PLAIN);
            }
        }
        let inside = s.panel(area, &format!("Leaves by pins lost: {}s", chosen.kind));
        let foot = format!(
            " {} of {} · * under {FEW_CHANCES} chances ",
            self.selected + 1,
            self.leaves.len()
        );
        s.flush_right(area.padded(1).cut_bottom(1), &foot, s.theme.faint);
        let Drawn { rows, beside } =
            TableView::selecting(&leaves_table(&self.leaves, self.hand), self.selected)
                .view(s, inside);
        if beside.width < 12 {
            return;
        }
        let most = self.leaves.iter().map(|row| row.lost_a_game).fold(f64::MIN_POSITIVE, f64::max);
        for (line, row) in beside.padded(1).rows().zip(&self.leaves[rows]) {
            chart::meter(s, line, row.lost_a_game / most);
        }
    }
}

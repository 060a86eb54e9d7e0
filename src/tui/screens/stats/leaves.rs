//! The leaves, and what each costs.

use super::{StatsScreen, explain_emptiness, overview::LEAVES};
use crate::{
    practice::{Aim, explain},
    present::stats::leaves_table,
    series::describe,
    stats::{FEW_CHANCES, college},
    tui::{
        ui::*,
        widgets::{chart, rack::Thumbnail, shot::ShotView, table::TableView},
    },
};

const NO_PINS: &str = "Leaves appear once throws are entered by their pins rather than as counts.";

impl StatsScreen {
    pub(super) fn render_costliest(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let inner = inside(ui.panel("Work on these: the costliest makeables"), area, buf);
        if self.leaves.is_empty() {
            return prose([NO_PINS]).style(theme.faint).render(inner, buf);
        }
        let parts =
            Layout::vertical([(inner.height / LEAVES as u16).clamp(3, 5); LEAVES]).split(inner);
        for ((index, row), &part) in self.leaves.iter().enumerate().zip(&*parts) {
            let [marker, picture, words] = horizontal![==1, ==9, *=1].areas(part);
            let is_selected = self.leave() == Some(row.pins);
            ui.target(part, Target::Row(index));
            is_selected.then(|| "▶".set_style(theme.accent)).render(marker, buf);
            Thumbnail::new(ui, row.pins, PLAIN).render(picture, buf);
            let (_, usual) = college(self.hand.as_right_hander(row.pins));
            Text::from_iter([
                describe(row.pins).set_style(if is_selected { theme.accent } else { theme.strong }),
                format!("{:.1} pins lost a game", row.lost_a_game).into(),
                format!("{} college {usual}", row.rate.starred()).set_style(theme.faint),
            ])
            .render(words, buf);
        }
    }

    pub(super) fn render_leaves(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let Some(chosen) = self.leaves.get(self.selected) else {
            return explain_emptiness(ui, "No leaves yet.", NO_PINS, area, buf);
        };
        let (leave, hand, practised) = (chosen.pins, self.hand, self.lane.rate(chosen.pins));
        let in_practice = (practised.chances > 0).then(|| format!("In practice: {practised}."));
        let side = match area.width {
            160.. => 65,
            120.. => 40,
            _ => 15,
        };
        let [list, side] = horizontal![*=1, ==side].areas(area);
        if area.width >= 120 {
            let inner = inside(ui.panel(&describe(leave)), side, buf);
            let [rack, words] =
                vertical![==inner.height.saturating_sub(13).min(25), *=1].spacing(1).areas(inner);
            ShotView { ui, leave, hand }.render(rack, buf);
            let advice = Aim::at(leave, hand).in_words(hand).into_iter();
            prose(advice.chain(in_practice).chain(explain(leave, hand))).render(words, buf);
        } else {
            let [picture, words] = vertical![==5, *=1].areas(inside(ui.panel(""), side, buf));
            Thumbnail::new(ui, leave, ui.theme.strong).render(middle(picture, 7, 5), buf);
            let name = describe(leave).set_style(ui.theme.strong);
            prose([name, "".into(), in_practice.unwrap_or_default().into()]).render(words, buf);
        }
        let foot = format!(
            " {} of {} · * under {FEW_CHANCES} chances ",
            self.selected + 1,
            self.leaves.len()
        );
        let block = ui.panel(&format!("Leaves by pins lost: {}s", chosen.kind));
        let inner = inside(
            block.title_bottom(foot.set_style(ui.theme.faint).into_right_aligned_line()),
            list,
            buf,
        );
        let table = leaves_table(&self.leaves, hand);
        let table = TableView::new(ui, &table).selecting(self.selected);
        let (rows, beside) = table.beside(inner);
        table.render(inner, buf);
        let most = self.leaves.iter().map(|row| row.lost_a_game).fold(f64::MIN_POSITIVE, f64::max);
        for (line, row) in beside.rows().zip(&self.leaves[rows]).filter(|_| beside.width >= 10) {
            chart::meter(ui, row.lost_a_game / most, line, buf);
        }
    }
}

//! The leaves, and what each costs.

use super::{StatsScreen, explain_emptiness};
use crate::{
    practice::{Aim, explain},
    present::stats::leaves_table,
    series::describe,
    stats::FEW_CHANCES,
    tui::{
        ui::*,
        widgets::{chart, rack::Thumbnail, shot::ShotView, table::TableView},
    },
};

const NO_PINS: &str = "Leaves appear once throws are entered by their pins rather than as counts.";

impl StatsScreen {
    pub(super) fn render_leaves(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let Some(chosen) = self.leaves.get(self.selected) else {
            return explain_emptiness(ui, "No leaves yet.", NO_PINS, area, buf);
        };
        let (leave, hand) = (chosen.pins, self.hand());
        let practised = self.profile.as_ref().map(|own| own.lane.rate(leave)).unwrap_or_default();
        let in_practice = (practised.chances > 0).then(|| format!("In practice: {practised}."));
        let side = match area.width {
            160.. => 65,
            120.. => 44,
            _ => 15,
        };
        let [list, side] = horizontal![*=1, ==side].areas(area);
        if area.width >= 120 {
            let inner = inside(ui.panel(&describe(leave)), side, buf);
            let [rack, words] =
                vertical![==inner.height.saturating_sub(10).min(25), *=1].spacing(1).areas(inner);
            ShotView::advised(ui, leave, hand).render(rack, buf);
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

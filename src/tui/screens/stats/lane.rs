//! Spare shooting in practice, beside the same leaves in games.

use std::cell::RefMut;

use ratatui::layout::Rect;

use super::{StatsScreen, draw_answer};
use crate::{
    practice::Transfer,
    present::Table,
    tui::{
        surface::{Cut, Surface},
        widgets::{chart, table::TableView},
    },
};

impl StatsScreen {
    pub(super) fn transfers(&self) -> RefMut<'_, Vec<Transfer>> {
        self.transfers.get((), |_| {
            let library = self.library();
            self.lane
                .leaves()
                .into_iter()
                .filter_map(|leave| Transfer::of(leave, &self.lane, &library, &self.filter))
                .collect()
        })
    }

    pub(super) fn draw_lane(&self, s: &mut Surface, mut area: Rect) {
        let theme = s.theme;
        let transfers = self.transfers();
        let Some(chosen) = transfers.get(self.selected) else { return };
        draw_answer(s, &mut area, &chosen.answer());
        let table = Table::of(&transfers)
            .words("Leave", |transfer| transfer.leave)
            .figures("Practice", Transfer::in_practice)
            .figures("Before", |transfer| transfer.in_games()[0])
            .figures("Since", |transfer| transfer.in_games()[1])
            .build();
        let inside = s.panel(area.cut_left(38), "In practice, and in games");
        TableView::selecting(&table, self.selected).view(s, inside);

        let (plot, days) = chosen.plot();
        let mut inside = s.panel(area, &format!("The {}", chosen.leave));
        s.line(&mut inside)
            .gap(1)
            .put("◆ practice", theme.good)
            .gap(2)
            .put("─ games, by month", theme.accent);
        chart::plot(
            s,
            inside,
            &plot,
            &days.into_iter().map(|day| (day, '◆', theme.good)).collect::<Vec<_>>(),
        );
    }
}

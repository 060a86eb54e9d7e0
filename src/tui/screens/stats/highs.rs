//! The best and worst games and series, and how the rest are spread.

use std::cell::RefMut;

use super::StatsScreen;
use crate::{
    present::stats::scores_table,
    stats::{Ranking, Scored},
    tui::{
        context::Context,
        ui::*,
        widgets::{
            chart::{Bars, Reading},
            table::TableView,
        },
    },
};

const LENGTH: usize = 10;
/// Scores that the smallest screen shows of each list.
const FEWEST_SHOWN: u16 = 4;

/// Scores in bands, as narrow as there is room for.
fn distribution(games: &[Scored], most_bars: u16) -> Vec<Reading> {
    let scores = games.iter().map(|game| game.pins);
    let (low, high) = (scores.clone().min().unwrap_or(0), scores.clone().max().unwrap_or(0));
    let band = [10, 20, 25, 50]
        .into_iter()
        .find(|band| high / band - low / band < most_bars)
        .unwrap_or(100);
    let bar = |index: u16| {
        let games = scores.clone().filter(|score| score / band == index).count();
        Reading {
            label: (index * band).to_string(),
            value: (games > 0).then_some(games as f64),
            text: games.to_string(),
        }
    };
    (low / band..=high / band).map(bar).collect()
}

impl StatsScreen {
    pub(super) fn rankings(&self) -> RefMut<'_, [Ranking; 4]> {
        self.rankings.get((), |()| self.figures.rankings(LENGTH))
    }

    pub(super) fn open_high(&self, cx: &mut Context) {
        if let Some(&game) =
            self.rankings().iter().flat_map(|ranking| &ranking.scores).nth(self.selected)
        {
            cx.request(self.replay(game));
        }
    }

    pub(super) fn render_highs(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let height = (area.height / 3).clamp(FEWEST_SHOWN + 3, cells(LENGTH) + 3);
        let [games, series, spread] = vertical![==height, ==height, *=1].areas(area);
        let parts = [games, series].map(|row| horizontal![*=1, *=1].areas::<2>(row));
        let (library, mut first_row) = (self.library(), 0);
        for (ranking, &part) in self.rankings().iter().zip(parts.as_flattened()) {
            let inner = inside(ui.panel(ranking.title), part, buf);
            let table = scores_table(&ranking.scores, &library, false);
            let selected =
                self.selected.checked_sub(first_row).filter(|&row| row < table.rows.len());
            if table.rows.is_empty() {
                prose(["A series is three games in a row, with a date."])
                    .style(ui.theme.faint)
                    .render(inner, buf);
            } else {
                TableView { selected, first_row: Some(first_row), ..TableView::new(ui, &table) }
                    .render(inner, buf);
            }
            first_row += table.rows.len();
        }
        let inner = inside(ui.panel("Games by score"), spread, buf);
        Bars(ui, &distribution(&self.figures.scores, inner.width / 4)).render(inner, buf);
    }
}

//! The best and worst games and series, and how the rest are spread.

use std::cell::RefMut;

use ratatui::layout::Rect;

use super::StatsScreen;
use crate::{
    present::stats::scores_table,
    stats::{Ranking, Scored},
    tui::{
        context::Context,
        surface::{Cut, Surface, cells},
        widgets::{
            chart::{self, Bar},
            table::TableView,
        },
    },
};

const LENGTH: usize = 10;
/// Scores that the smallest screen shows of each list.
const FEWEST_SHOWN: u16 = 4;

/// Scores in bands, as narrow as there is room for.
fn distribution(games: &[Scored], most_bars: u16) -> Vec<Bar> {
    let scores = games.iter().map(|game| game.pins);
    let (low, high) = (scores.clone().min().unwrap_or(0), scores.clone().max().unwrap_or(0));
    let band = [10, 20, 25, 50]
        .into_iter()
        .find(|band| high / band - low / band < most_bars)
        .unwrap_or(100);
    let bar = |index: u16| {
        let games = scores.clone().filter(|score| score / band == index).count();
        Bar {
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

    pub(super) fn draw_highs(&self, s: &mut Surface, mut area: Rect) {
        let library = self.library();
        let mut first_row = 0;
        let height = (area.height / 3).clamp(FEWEST_SHOWN + 3, cells(LENGTH) + 3);
        for pair in self.rankings().chunks(2) {
            let mut right = area.cut_top(height);
            for (ranking, half) in pair.iter().zip([right.cut_left(right.width / 2), right]) {
                let inside = s.panel(half, ranking.title);
                let table = scores_table(&ranking.scores, &library, false);
                let selected =
                    self.selected.checked_sub(first_row).filter(|&row| row < table.rows.len());
                if table.rows.is_empty() {
                    s.paragraph(
                        &mut inside.padded(1),
                        "A series is three games in a row, with a date.",
                        s.theme.faint,
                    );
                } else {
                    TableView { selected, first_row: Some(first_row), ..TableView::new(&table) }
                        .view(s, inside);
                }
                first_row += table.rows.len();
            }
        }
        let inside = s.panel(area, "Games by score");
        chart::bars(s, inside, &distribution(&self.figures.scores, inside.width / 4));
    }
}

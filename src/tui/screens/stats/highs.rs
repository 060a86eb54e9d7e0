//! The Highs page: the best games and series, the worst games, and how the rest are spread.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    widgets::Widget,
};

use super::state::StatsScreen;
use crate::{
    present::stats::{GameColumn, scores_table},
    stats::{Ranking, RecordedScore},
    tui::{
        context::Context,
        ui::{Ui, render_block, saturating_u16, wrapped_paragraph},
        widgets::{
            chart::{Bars, LabelledBar},
            table::TableView,
        },
    },
};

/// The smallest screen shows so many scores of each list.
const FEWEST_SHOWN: u16 = 4;
/// The rows of a list that are no score's: its borders and its headings.
const ROWS_BESIDES_SCORES: u16 = 3;
/// The columns that a bar needs, for a label of three digits and a gap.
const NARROWEST_BAR: u16 = 4;
/// How many pins one bar may cover, and how many it covers if there is room for none of those.
const BAND_WIDTHS: [u16; 4] = [10, 20, 25, 50];
const WIDEST_BAND: u16 = 100;

impl StatsScreen {
    pub(super) fn replay_selected_score(&self, context: &mut Context) {
        let mut scores = self.review().rankings().iter().flat_map(|ranking| &ranking.scores);
        if let Some(&score) = scores.nth(self.selected) {
            context.request(self.replay_request(score));
        }
    }

    pub(super) fn render_highs(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let list_height = (area.height / 2).clamp(
            FEWEST_SHOWN + ROWS_BESIDES_SCORES,
            saturating_u16(Ranking::LENGTH) + ROWS_BESIDES_SCORES,
        );
        let [top, bottom] = vertical![==list_height, *=1].areas(area);
        let [best_games_area, best_series_area] = horizontal![*=1, *=1].areas(top);
        let [worst_area, bars_area] = horizontal![*=1, *=1].areas(bottom);
        let list_areas = [best_games_area, best_series_area, worst_area];

        // One selection runs through the three lists.
        let library = self.review().library();
        let mut first_row = 0;
        for (ranking, list_area) in self.review().rankings().iter().zip(list_areas) {
            let inner = render_block(ui.panel(ranking.title), list_area, buf);
            if ranking.scores.is_empty() {
                let explanation = "A series is three games in a row, with a date.";
                wrapped_paragraph([explanation]).style(ui.theme.faint).render(inner, buf);
                continue;
            }
            let table = scores_table(&ranking.scores, &library, GameColumn::Hidden);
            let selected =
                self.selected.checked_sub(first_row).filter(|&row| row < ranking.scores.len());
            TableView { selected, first_row_target: Some(first_row), ..TableView::new(ui, &table) }
                .render(inner, buf);
            first_row += ranking.scores.len();
        }

        let inner = render_block(ui.panel("Games by score"), bars_area, buf);
        let bars = histogram(&self.review().figures().scores, inner.width / NARROWEST_BAR);
        Bars(ui, &bars).render(inner, buf);
    }
}

/// Counts the games in bands of scores, which are as narrow as there is room for.
fn histogram(games: &[RecordedScore], most_bars: u16) -> Vec<LabelledBar> {
    let lowest = games.iter().map(|game| game.pins).min().unwrap_or(0);
    let highest = games.iter().map(|game| game.pins).max().unwrap_or(0);
    let band_width = BAND_WIDTHS
        .into_iter()
        .find(|width| highest / width - lowest / width < most_bars)
        .unwrap_or(WIDEST_BAND);
    let mut bars = Vec::new();
    for band in lowest / band_width..=highest / band_width {
        let count = games.iter().filter(|game| game.pins / band_width == band).count();
        bars.push(LabelledBar {
            label: (band * band_width).to_string(),
            value: if count > 0 { Some(count as f64) } else { None },
            text: count.to_string(),
        });
    }
    bars
}

//! The Lines page: the line book by centre and pattern, and the moves of the selected night.

use ratatui::{buffer::Buffer, layout::Rect, macros::vertical, style::Styled, widgets::Widget};

use super::state::StatsScreen;
use crate::{
    present::lines::nights_table,
    stats::{LineBookPage, LineNight},
    text::{join, or_dash},
    tui::{
        context::{Context, Request},
        ui::{Ui, render_block, saturating_u16},
        widgets::{moves::MovesView, table::TableView},
    },
};

/// The rows of a box that are no night's and no move's: its borders and its headings.
const ROWS_BESIDES_ENTRIES: usize = 3;

impl StatsScreen {
    fn selected_night(&self) -> Option<&LineNight> {
        self.review().line_book().nights().nth(self.selected)
    }

    pub(super) fn replay_selected_night(&self, context: &mut Context) {
        let Some(night) = self.selected_night() else { return };
        context.request(Request::Replay {
            shown: self.all_series[night.series_index].clone(),
            seat: night.first_throw.seat,
            place: night.first_throw.place,
        });
    }

    pub(super) fn render_lines(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let Some(night) = self.selected_night() else { return };
        let pages = &self.review().line_book().pages;
        let book_height = saturating_u16(pages.iter().map(page_height).sum());
        let book_height = book_height.min(area.height - area.height * 2 / 5);
        let [book_area, moves_area] = vertical![==book_height, *=1].areas(area);
        self.render_line_book(ui, pages, book_area, buf);

        let mut title = format!("Moves · {}", or_dash(night.date));
        if !night.balls.is_empty() {
            title = format!("{title} · {}", join(&night.balls, ", "));
        }
        let legend = " game and frame · feet/target · first throws ";
        let block = ui
            .panel(&title)
            .title_bottom(legend.set_style(ui.theme.faint).into_right_aligned_line());
        let inner = render_block(block, moves_area, buf);
        MovesView { ui, lanes: &night.moves, cursor: None }.render(inner, buf);
    }

    /// Draws as many pages as fit, one below another. One selection runs through them all.
    fn render_line_book(&self, ui: &Ui, pages: &[LineBookPage], mut area: Rect, buf: &mut Buffer) {
        let first_shown = first_page_shown(pages, self.selected, area.height.into());
        let mut first_row: usize = pages[..first_shown].iter().map(|page| page.nights.len()).sum();
        for (index, page) in pages.iter().enumerate().skip(first_shown) {
            if usize::from(area.height) <= ROWS_BESIDES_ENTRIES {
                break;
            }
            let [page_area, below] =
                vertical![==saturating_u16(page_height(page)), *=1].areas(area);
            let title = match self.filter().bowler {
                Some(_) => page.title(),
                None => format!("{} · {}", page.bowler, page.title()),
            };
            let mut block = ui.panel(&title);
            if pages.len() > 1 {
                let number = format!(" {} of {} ", index + 1, pages.len());
                block =
                    block.title_bottom(number.set_style(ui.theme.faint).into_right_aligned_line());
            }
            let inner = render_block(block, page_area, buf);
            let table = nights_table(&page.nights);
            let selected =
                self.selected.checked_sub(first_row).filter(|&row| row < page.nights.len());
            TableView { selected, first_row_target: Some(first_row), ..TableView::new(ui, &table) }
                .render(inner, buf);
            first_row += page.nights.len();
            area = below;
        }
    }
}

fn page_height(page: &LineBookPage) -> usize {
    page.nights.len() + ROWS_BESIDES_ENTRIES
}

/// Returns the earliest page to start from that leaves room for the page of the selected night.
fn first_page_shown(pages: &[LineBookPage], selected: usize, height: usize) -> usize {
    let mut first = 0;
    let mut nights_so_far = 0;
    let mut height_used = 0;
    for (index, page) in pages.iter().enumerate() {
        height_used += page_height(page);
        while height_used > height && first < index {
            height_used -= page_height(&pages[first]);
            first += 1;
        }
        nights_so_far += page.nights.len();
        if nights_so_far > selected {
            break;
        }
    }
    first
}

//! The row above every page: whose games they are, the filter, and the tabs.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    widgets::Widget,
};

use super::{state::StatsScreen, topic::Topic};
use crate::{
    series::GameFormat,
    text::clip_to_width,
    tui::{
        commands::Command,
        ui::{Ui, inset_sides},
        widgets::links::{Links, TabBar},
    },
};

const WIDEST_NAME: usize = 22;
/// The columns that the toolbar's margins and the gaps between its three parts take.
const SPACING: u16 = 6;

impl StatsScreen {
    /// Draws the toolbar, and returns what is left of `area`.
    pub(super) fn render_toolbar(&self, ui: &Ui, area: Rect, buf: &mut Buffer) -> Rect {
        let tabs = TabBar::new(ui, self.tabs(), &self.page.tab());
        let name = match &self.filter().bowler {
            Some(bowler) if self.page.tab() != Topic::Bowlers => {
                clip_to_width(bowler.as_str(), WIDEST_NAME)
            }
            _ => "Everyone".into(),
        };
        let name = format!(" {name}").set_style(ui.theme.strong);
        let bowler_link =
            Links::new(ui).link(Command::ChooseBowler, [ui.key_span(Command::ChooseBowler), name]);
        let filter_description = self.filter().describe(Some(GameFormat::Standard));
        let is_filtered = !filter_description.is_empty();
        let filter_link = Links::new(ui)
            .hint(Command::Filter, "filter ")
            .followed_by(filter_description.as_str().set_style(ui.theme.correcting));

        let full_width = bowler_link.width() + filter_link.width() + tabs.width() + SPACING;
        let needs_second_row = is_filtered && full_width > area.width;
        let second_row_height = if needs_second_row { 1 } else { 0 };
        let [first_row, second_row, page_area] =
            vertical![==1, ==second_row_height, *=1].areas(area);
        let [left, tabs_area] = horizontal![*=1, ==tabs.width()].areas(inset_sides(first_row, 1));
        let [bowler_area, beside_bowler] = horizontal![==bowler_link.width() + 2, *=1].areas(left);
        tabs.render(tabs_area, buf);
        bowler_link.render(bowler_area, buf);
        if needs_second_row {
            filter_link.render(inset_sides(second_row, 1), buf);
        } else if is_filtered {
            filter_link.render(beside_bowler, buf);
        }
        page_area
    }
}

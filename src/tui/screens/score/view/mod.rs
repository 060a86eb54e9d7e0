//! Drawing the Score screen: the sheet or the scoreboard, and the triangle and panel beside it.

mod layout;
mod odds_bar;
mod panel;
mod rack;
mod review;
mod scene;
mod scoreboard;
mod sheet;
mod summary;

use ratatui::{buffer::Buffer, layout::Rect, macros::vertical};

use self::layout::{MIN_SUMMARY_HEIGHT, ScoreAreas};
pub use self::scene::ScoreScene;
use crate::{series::NoThrowDue, tui::widgets::grid::SheetSize};

/// How the scores are shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ScoreView {
    /// Frame by frame.
    #[default]
    Sheet,
    /// As totals, in large digits.
    Scoreboard,
}

impl ScoreView {
    pub fn other(self) -> ScoreView {
        match self {
            ScoreView::Sheet => ScoreView::Scoreboard,
            ScoreView::Scoreboard => ScoreView::Sheet,
        }
    }
}

/// Draws the whole screen, laid out for a sheet of `size`.
pub fn render(scene: &ScoreScene, view: ScoreView, size: SheetSize, area: Rect, buf: &mut Buffer) {
    // A correction needs the sheet.
    if view == ScoreView::Scoreboard && !scene.is_correcting() {
        let areas = ScoreAreas::for_scoreboard(area);
        render_rack_or_review(scene, areas.rack, buf);
        panel::render(scene, areas.panel, buf);
        scoreboard::render(scene, areas.sheet, buf);
    } else {
        render_with_sheet(scene, &ScoreAreas::for_sheet(area, size), buf);
    }
}

fn render_with_sheet(scene: &ScoreScene, areas: &ScoreAreas, buf: &mut Buffer) {
    render_rack_or_review(scene, areas.rack, buf);
    let sheet_height = sheet::render(scene, areas.sheet, buf);
    let [_, below_sheet] = vertical![==sheet_height, *=1].areas(areas.sheet);
    let mut panel_area = areas.panel;
    if below_sheet.height >= MIN_SUMMARY_HEIGHT {
        summary::render(scene, below_sheet, buf);
        if let Some(unused) = areas.summary {
            panel_area = unused.union(panel_area);
        }
    } else if let Some(summary_area) = areas.summary {
        summary::render(scene, summary_area, buf);
    }
    panel::render(scene, panel_area, buf);
}

/// Once the series is over there are no pins to mark, and its review takes their place.
fn render_rack_or_review(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    if scene.is_between_games() && matches!(scene.destination, Err(NoThrowDue::NoMoreGames)) {
        review::render(scene, area, buf);
    } else {
        rack::render(scene, area, buf);
    }
}

//! Sharing the screen between the sheet, the triangle and the panel.

use ratatui::{
    layout::Rect,
    macros::{horizontal, vertical},
};

use crate::tui::{
    ui::centered_rect,
    widgets::{
        grid::{Density, SheetSize},
        rack::{PinShape, UPRIGHT},
    },
};

// The heights of the triangle's box, borders included.
const LARGE_RACK: u16 = 19;
const UPRIGHT_RACK: u16 = 14;
const SPACED_RACK: u16 = 9;
const COMPACT_RACK: u16 = 6;

/// The pairings of a rack's height with a sheet's density, from the best. Large marks come first,
/// and then large pins.
const PREFERRED_LAYOUTS: [(u16, Density); 6] = [
    (LARGE_RACK, Density::Large),
    (UPRIGHT_RACK, Density::Spotlight),
    (UPRIGHT_RACK, Density::Totals),
    (SPACED_RACK, Density::Totals),
    (COMPACT_RACK, Density::Totals),
    (SPACED_RACK, Density::Marks),
];

const MAX_CONTENT_WIDTH: u16 = 170;
const PANEL_WIDTH: u16 = 43;
const MIN_SHEET_WIDTH: u16 = 80;
const MIN_RACK_WIDTH: u16 = 37;
/// The columns that the rack's box gains where there is room.
const RACK_MARGIN: u16 = 4;
/// The columns or the rows that a box's borders take.
const BORDERS: u16 = 2;

const MIN_WIDTH_FOR_RACK_MARGIN: u16 = 100;
const MIN_WIDTH_FOR_LARGE_RACK: u16 = 110;
/// The panel can give up three columns to stand beside the sheet.
const MIN_WIDTH_FOR_SIDE_BY_SIDE: u16 = MIN_SHEET_WIDTH + PANEL_WIDTH - 3;
/// The width that the panel and the summary need to stand side by side at the foot.
const PANEL_AND_SUMMARY_WIDTH: u16 = 2 * PANEL_WIDTH + 10;
const MIN_SCOREBOARD_HEIGHT_FOR_SPACED_RACK: u16 = 40;

/// The fewest rows that a summary can use.
pub const MIN_SUMMARY_HEIGHT: u16 = 5;

/// Where each part of the Score screen goes.
pub struct ScoreAreas {
    /// What the sheet leaves of this is for a summary.
    pub sheet: Rect,
    pub rack: Rect,
    pub panel: Rect,
    /// This is for the summary, where it has a place of its own.
    pub summary: Option<Rect>,
}

impl ScoreAreas {
    /// The best layout that has room for a sheet of `size`.
    pub fn for_sheet(area: Rect, size: SheetSize) -> ScoreAreas {
        let content = centered_rect(area, MAX_CONTENT_WIDTH, area.height);
        let rack_height = best_rack_height(content, size);
        let fits_side_by_side =
            area.width >= MIN_WIDTH_FOR_SIDE_BY_SIDE && area.height >= UPRIGHT_RACK + SPACED_RACK;
        if rack_height < UPRIGHT_RACK && fits_side_by_side {
            return ScoreAreas::side_by_side(area);
        }
        let sheet = Rect { height: content.height - rack_height, ..content };
        let sheet_height = Density::fitting(sheet, size, true).sheet_height(size);
        let unused_rows = sheet.height.saturating_sub(sheet_height);
        // Too few rows for a summary are better spent at the foot.
        let extra_rows = if unused_rows < MIN_SUMMARY_HEIGHT { unused_rows } else { 0 };
        ScoreAreas::with_foot(content, rack_height, extra_rows)
    }

    /// A layout with as little as will do at the foot, since the scoreboard needs the rest.
    pub fn for_scoreboard(area: Rect) -> ScoreAreas {
        let is_tall = area.height >= MIN_SCOREBOARD_HEIGHT_FOR_SPACED_RACK;
        ScoreAreas::with_foot(area, if is_tall { SPACED_RACK } else { COMPACT_RACK }, 0)
    }

    /// The sheet is on the left, with the rack, the panel and the summary stacked on the right.
    fn side_by_side(area: Rect) -> ScoreAreas {
        let side_width = (area.width - MIN_SHEET_WIDTH).min(PANEL_WIDTH);
        let [sheet, side] = horizontal![*=1, ==side_width].areas(area);
        let summary_height = if side.height >= UPRIGHT_RACK + 2 * SPACED_RACK {
            // The summary has a little under half of what the rack leaves.
            (side.height - UPRIGHT_RACK) * 9 / 20
        } else {
            0
        };
        let [rack, panel, corner] = vertical![==UPRIGHT_RACK, *=1, ==summary_height].areas(side);
        let summary = if corner.is_empty() { None } else { Some(corner) };
        ScoreAreas { sheet, rack, panel, summary }
    }

    /// The sheet is on top, with the rack, the panel and the summary in a row under it.
    fn with_foot(area: Rect, rack_height: u16, extra_rows: u16) -> ScoreAreas {
        let [sheet, foot] = vertical![*=1, ==rack_height + extra_rows].areas(area);
        let triangle = PinShape::fitting(UPRIGHT, area.width, rack_height - BORDERS);
        let narrow_rack = (triangle.rack_width() + BORDERS).max(MIN_RACK_WIDTH);
        let wide_rack = narrow_rack + RACK_MARGIN;
        let rack_width =
            if area.width >= MIN_WIDTH_FOR_RACK_MARGIN { wide_rack } else { narrow_rack };
        let has_summary =
            rack_height >= UPRIGHT_RACK && area.width >= narrow_rack + PANEL_AND_SUMMARY_WIDTH;
        let summary_width = if has_summary { (area.width - wide_rack) / 2 } else { 0 };
        let [rack, panel, corner] = horizontal![==rack_width, *=1, ==summary_width].areas(foot);
        let summary = if has_summary { Some(corner) } else { None };
        ScoreAreas { sheet, rack, panel, summary }
    }
}

/// The rack's height in the first of the preferred layouts that fits.
fn best_rack_height(area: Rect, size: SheetSize) -> u16 {
    for (rack_height, density) in PREFERRED_LAYOUTS {
        let sheet = Rect { height: area.height.saturating_sub(rack_height), ..area };
        let sheet_fits = Density::fitting(sheet, size, true) >= density
            && density.sheet_height(size) <= sheet.height;
        let rack_fits = rack_height < LARGE_RACK || area.width >= MIN_WIDTH_FOR_LARGE_RACK;
        if sheet_fits && rack_fits {
            return rack_height;
        }
    }
    COMPACT_RACK
}

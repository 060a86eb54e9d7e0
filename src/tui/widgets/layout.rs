//! Sharing a screen between a sheet, the triangle and the panel.

use ratatui::layout::Rect;

use super::{
    grid::{Density, SheetSize},
    rack::Size,
};
use crate::tui::surface::Cut;

/// The heights of the triangle's box, borders included.
const LARGE: u16 = 19;
const ROUND: u16 = 14;
const SPACED: u16 = 9;
const COMPACT: u16 = 6;

const PANEL: u16 = 43;
const LARGE_RACK_WIDTH: u16 = 65;
const NARROWEST_SHEET: u16 = 80;
/// The fewest rows that a summary can use.
pub const SUMMARY: u16 = 5;

pub struct Layout {
    /// What the sheet leaves of this is for a summary.
    pub sheet: Rect,
    pub rack: Rect,
    pub panel: Rect,
    /// For the summary, where the sheet leaves it no room.
    pub corner: Option<Rect>,
}

impl Layout {
    pub fn new(area: Rect, size: SheetSize) -> Layout {
        if size.bowlers > 3
            && area.width >= NARROWEST_SHEET + PANEL - 3
            && area.height >= ROUND + SPACED
        {
            Layout::side_by_side(area, size)
        } else {
            Layout::stacked(area.middle(160, area.height), size)
        }
    }

    /// With as little as will do at the foot, for a view that needs the rest.
    pub fn with_a_low_foot(area: Rect) -> Layout {
        Layout::with_foot(area, if area.height >= 40 { SPACED } else { COMPACT })
    }

    fn side_by_side(mut area: Rect, size: SheetSize) -> Layout {
        let is_vast = area.width >= 180 && area.height >= LARGE + 2 * SPACED;
        let (columns, rack) = if is_vast {
            (LARGE_RACK_WIDTH, LARGE)
        } else {
            ((area.width - NARROWEST_SHEET).min(PANEL), ROUND)
        };
        let mut side = area.cut_right(columns);
        let rack = side.cut_top(rack);
        let has_room_below = Density::fitting(area, size).height(size) + SUMMARY + 3 <= area.height;
        let corner = (!has_room_below && side.height >= 2 * SPACED)
            .then(|| side.cut_bottom((side.height - 10).min(side.height * 9 / 20)));
        Layout { sheet: area, rack, panel: side, corner }
    }

    fn stacked(area: Rect, size: SheetSize) -> Layout {
        let fits = |&(rows, density): &(u16, Density)| {
            let sheet = Rect { height: area.height.saturating_sub(rows), ..area };
            Density::fitting(sheet, size) >= density
                && density.height(size) <= sheet.height
                && (rows < LARGE
                    || area.width >= LARGE_RACK_WIDTH + PANEL && area.height >= 2 * LARGE)
        };
        let best_first = [
            (LARGE, Density::Leaves),
            (ROUND, Density::Ruled),
            (ROUND, Density::Totals),
            (SPACED, Density::Totals),
            (COMPACT, Density::Totals),
            (SPACED, Density::Marks),
        ];
        Layout::with_foot(area, best_first.into_iter().find(fits).map_or(COMPACT, |(rows, _)| rows))
    }

    fn with_foot(mut area: Rect, rows: u16) -> Layout {
        let mut panel = area.cut_bottom(rows);
        let rack = Size::fitting(area.width, rows - 2).width() + 6;
        Layout {
            sheet: area,
            rack: panel.cut_left(rack.max(37).max(area.width * 2 / 5)),
            panel,
            corner: None,
        }
    }
}

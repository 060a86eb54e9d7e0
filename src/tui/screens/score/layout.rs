//! Sharing the screen between the sheet, the triangle and the panel.

use crate::tui::{
    ui::*,
    widgets::{
        grid::{Density, SheetSize},
        rack::{Shape, UPRIGHT},
    },
};

/// The heights of the triangle's box, borders included.
const LARGE: u16 = 19;
const UPRIGHT_PINS: u16 = 14;
const SPACED: u16 = 9;
const COMPACT: u16 = 6;

const PANEL: u16 = 43;
const NARROWEST_SHEET: u16 = 80;
/// The fewest rows that a summary can use.
pub const SUMMARY: u16 = 5;

pub struct Areas {
    /// What the sheet leaves of this is for a summary.
    pub sheet: Rect,
    pub rack: Rect,
    pub panel: Rect,
    /// For the summary, where it has a place of its own.
    pub summary: Option<Rect>,
}

impl Areas {
    /// Large marks come first, and then large pins.
    pub fn new(area: Rect, size: SheetSize) -> Areas {
        let centre = middle(area, 170, area.height);
        let fits = |&&(rows, density): &&(u16, Density)| {
            let sheet = Rect { height: centre.height.saturating_sub(rows), ..centre };
            Density::fitting(sheet, size, true) >= density
                && density.height(size) <= sheet.height
                && (rows < LARGE || centre.width >= 110)
        };
        let best_first = [
            (LARGE, Density::Large),
            (UPRIGHT_PINS, Density::Spotlight),
            (UPRIGHT_PINS, Density::Totals),
            (SPACED, Density::Totals),
            (COMPACT, Density::Totals),
            (SPACED, Density::Marks),
        ];
        let rows = best_first.iter().find(fits).map_or(COMPACT, |&(rows, _)| rows);
        if rows < UPRIGHT_PINS
            && area.width >= NARROWEST_SHEET + PANEL - 3
            && area.height >= UPRIGHT_PINS + SPACED
        {
            Areas::side_by_side(area)
        } else {
            // Too few rows for a summary are better spent at the foot.
            let sheet = Rect { height: centre.height - rows, ..centre };
            let spare =
                sheet.height.saturating_sub(Density::fitting(sheet, size, true).height(size));
            Areas::with_foot(centre, rows, if spare < SUMMARY { spare } else { 0 })
        }
    }

    /// With as little as will do at the foot, for a view that needs the rest.
    pub fn with_a_low_foot(area: Rect) -> Areas {
        Areas::with_foot(area, if area.height >= 40 { SPACED } else { COMPACT }, 0)
    }

    fn side_by_side(area: Rect) -> Areas {
        let [sheet, side] =
            horizontal![*=1, ==(area.width - NARROWEST_SHEET).min(PANEL)].areas(area);
        let corner = if side.height >= UPRIGHT_PINS + 2 * SPACED {
            (side.height - UPRIGHT_PINS) * 9 / 20
        } else {
            0
        };
        let [rack, panel, corner] = vertical![==UPRIGHT_PINS, *=1, ==corner].areas(side);
        Areas { sheet, rack, panel, summary: (!corner.is_empty()).then_some(corner) }
    }

    fn with_foot(area: Rect, rows: u16, spare: u16) -> Areas {
        let [sheet, foot] = vertical![*=1, ==rows + spare].areas(area);
        let pins = (Shape::fitting(UPRIGHT, area.width, rows - 2).width() + 2).max(37);
        let has_a_third = rows >= UPRIGHT_PINS && area.width >= pins + 2 * PANEL + 10;
        let third = if has_a_third { (area.width - pins - 4) / 2 } else { 0 };
        let rack = if area.width >= 100 { pins + 4 } else { pins };
        let [rack, panel, summary] = horizontal![==rack, *=1, ==third].areas(foot);
        Areas { sheet, rack, panel, summary: has_a_third.then_some(summary) }
    }
}

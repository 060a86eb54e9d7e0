//! Sharing a screen between a sheet, the triangle and the panel.

use ratatui::layout::Rect;

use crate::tui::{
    surface::Cut,
    widgets::{grid::Density, rack::Size},
};

/// The heights of the triangle's box, borders included.
const LARGE: u16 = 19;
const ROUND: u16 = 14;
const SPACED: u16 = 9;
const COMPACT: u16 = 6;

const NARROWEST_PANEL: u16 = 43;
const LARGE_RACK_WIDTH: u16 = 65;

pub struct Layout {
    pub sheet: Rect,
    pub rack: Rect,
    pub panel: Rect,
}

impl Layout {
    /// For this many bowlers under this many team headers.
    pub fn new(mut area: Rect, (bowlers, teams): (usize, usize)) -> Layout {
        if bowlers > 4 && area.width >= 170 && area.height >= LARGE + SPACED {
            let sheet = Density::fitting(area, bowlers, teams).height(bowlers, teams);
            area = area.middle(area.width, sheet.saturating_add(6).max(2 * LARGE));
            let mut side = area.cut_right(LARGE_RACK_WIDTH);
            return Layout { sheet: area, rack: side.cut_top(LARGE), panel: side };
        }
        area = area.middle(140, area.height);
        let fits = |&(rows, density): &(u16, Density)| {
            let sheet = Rect { height: area.height.saturating_sub(rows), ..area };
            Density::fitting(sheet, bowlers, teams) >= density
                && density.height(bowlers, teams) <= sheet.height
                && (rows < LARGE || area.width >= LARGE_RACK_WIDTH + NARROWEST_PANEL)
        };
        let best_first = [
            (LARGE, Density::Pins),
            (ROUND, Density::Pins),
            (LARGE, Density::Ruled),
            (ROUND, Density::Ruled),
            (ROUND, Density::Totals),
            (SPACED, Density::Totals),
            (ROUND, Density::Marks),
            (SPACED, Density::Marks),
        ];
        let rows = best_first.into_iter().find(fits).map_or(COMPACT, |(rows, _)| rows);
        // One bowler's earlier games stay in view, so allow for three.
        let tallest = Density::LargePins.height(if bowlers == 1 { 3 } else { bowlers }, teams);
        area = area.middle(area.width, tallest.saturating_add(rows));
        let mut panel = area.cut_bottom(rows);
        let rack = Size::fitting(area.width, rows - 2).width() + 6;
        Layout { sheet: area, rack: panel.cut_left(rack.max(37).max(area.width * 2 / 5)), panel }
    }
}

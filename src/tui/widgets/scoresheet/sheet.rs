//! What a scoresheet is to show, and how tall that makes it.

use ratatui::{layout::Rect, style::Style};

use crate::{
    forecast::Outlook,
    rules::Place,
    series::{MatchResult, Seat, Series},
    tui::{
        ui::Ui,
        widgets::grid::{Density, SheetSize},
    },
};

/// A widget that draws a scoresheet at the top of its area, as large as fits.
pub struct Scoresheet<'a> {
    pub ui: &'a Ui<'a>,
    pub series: &'a Series,
    /// The rows, which are a game's lineups or one bowler's games.
    pub seats: &'a [Seat],
    /// The row that stays large when the others shrink.
    pub focus: Option<Seat>,
    /// The other rows whose bowlers are up.
    pub also_up: &'a [Seat],
    /// The rows that need looking at.
    pub flagged: &'a [Seat],
    /// The box that is next or selected in the row in focus, and the style to show it in.
    pub cursor: Option<(Place, Style)>,
    /// The forecast, if it is to be shown.
    pub outlook: Option<&'a Outlook>,
    /// This is written on the bottom border.
    pub footer: &'a str,
    pub result: Option<&'a MatchResult>,
}

impl<'a> Scoresheet<'a> {
    /// A sheet with no focus, cursor, forecast or footer.
    pub fn new(
        ui: &'a Ui,
        series: &'a Series,
        seats: &'a [Seat],
        result: Option<&'a MatchResult>,
    ) -> Scoresheet<'a> {
        Scoresheet {
            ui,
            series,
            seats,
            focus: None,
            also_up: &[],
            flagged: &[],
            cursor: None,
            outlook: None,
            footer: "",
            result,
        }
    }

    /// How many rows of `area` the sheet takes.
    pub fn height(&self, area: Rect) -> u16 {
        let size = SheetSize::of(self.series, self.seats);
        let density = Density::fitting(area, size, self.focus.is_some());
        let mut height = density.sheet_height(size);
        if density == Density::Marks && self.focus.is_none() {
            // That height allowed for the running totals of a row in focus.
            height -= 1;
        }
        height.min(area.height)
    }
}

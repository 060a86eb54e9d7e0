//! What a picture of a shot is to show.

use ratatui::style::{Color, Style};

use crate::{practice::SpareShot, rules::Pins, series::Hand, simulation::Board, tui::ui::Ui};

/// Which ball the picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SimulatedThrow {
    /// The ball that pindeck advises.
    Advised,
    /// The user's ball before it is rolled. Nothing gives away how it would go.
    Aimed(Board),
    /// The user's ball, with its outcome.
    Rolled(Board),
}

/// A widget that draws a shot at a leave.
pub struct ShotView<'a> {
    pub ui: &'a Ui<'a>,
    pub shot: SpareShot,
    pub throw: SimulatedThrow,
    /// Whether a click on a pin is for the pin, rather than for the board under it.
    pub pins_are_clickable: bool,
}

impl<'a> ShotView<'a> {
    /// The shot that pindeck advises for a leave.
    pub fn advised(ui: &'a Ui, leave: Pins, hand: Hand) -> ShotView<'a> {
        ShotView {
            ui,
            shot: SpareShot::best_for(leave, hand),
            throw: SimulatedThrow::Advised,
            pins_are_clickable: false,
        }
    }

    /// The board that the ball is aimed at.
    pub(super) fn aim(&self) -> Board {
        match self.throw {
            SimulatedThrow::Advised => self.shot.advised,
            SimulatedThrow::Aimed(board) | SimulatedThrow::Rolled(board) => board,
        }
    }

    /// With no pins standing there is nothing to shoot at, so no ball is drawn.
    pub(super) fn has_ball(&self) -> bool {
        !self.shot.leave.is_empty()
    }

    /// Whether the picture shows what the ball does to the pins.
    pub(super) fn shows_outcome(&self) -> bool {
        self.has_ball() && !matches!(self.throw, SimulatedThrow::Aimed(_))
    }

    /// Whether the theme gives the lane a colour. If it does not, symbols stand in for colours.
    pub(super) fn has_colour(&self) -> bool {
        colour_of(self.ui.theme.lane) != Color::Reset
    }
}

/// A style's foreground colour, to paint with.
pub fn colour_of(style: Style) -> Color {
    style.fg.unwrap_or_default()
}

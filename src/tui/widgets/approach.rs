//! The rack as it is seen from the approach.

use ratatui::{buffer::Buffer, layout::Rect, style::Color, widgets::Widget};

use crate::{
    practice::Sight,
    present::approach::{Look, RackPicture, TerminalColour},
    rules::Pins,
    tui::{
        theme::PLAIN,
        ui::{Ui, set_cell},
    },
};

/// A widget that fills its area with the lane and the standing pins.
pub struct Approach<'a> {
    pub ui: &'a Ui<'a>,
    pub standing: Pins,
    /// These are picked out. One that is not standing shows as a ghost.
    pub marked: Pins,
    pub sight: Sight,
}

impl Widget for Approach<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Approach { ui, standing, marked, sight } = self;
        let look = Look { colours: ui.theme.colours(), charset: ui.charset };
        let rows = RackPicture { standing, marked, sight }.draw(area.width, area.height, look);
        for (y, cells) in (area.top()..area.bottom()).zip(rows) {
            for (x, cell) in (area.left()..area.right()).zip(cells) {
                let mut style = PLAIN;
                if let Some((front, back)) = cell.colours {
                    style.fg = Some(to_ratatui(front));
                    style.bg = Some(to_ratatui(back));
                }
                set_cell(x, y, buf, cell.symbol, style);
            }
        }
    }
}

fn to_ratatui(colour: TerminalColour) -> Color {
    match colour {
        TerminalColour::Indexed(index) => Color::Indexed(index),
        TerminalColour::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    }
}

//! All sixty feet, foreshortened, to show the ball's line across the lane.

use ratatui::{
    symbols::Marker,
    widgets::{
        Borders,
        canvas::{self, Canvas},
    },
};

use super::{ShotView, colour};
use crate::{
    simulation::{HALF_LANE, LANE_LENGTH},
    tui::ui::*,
};

pub struct WholeLane<'a>(pub &'a ShotView<'a>);

impl Widget for WholeLane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (view, theme) = (self.0, self.0.ui.theme);
        let [top, lane, foot] = vertical![==1, *=1, ==1].areas(area);
        Line::styled("pins", theme.faint).centered().render(top, buf);
        Line::styled("you", theme.faint).centered().render(foot, buf);
        let line = view.shot.line(view.aim());
        let canvas = Canvas::default().marker(Marker::Braille).background_color(colour(theme.lane));
        let canvas = canvas.x_bounds([-HALF_LANE, HALF_LANE]).y_bounds([-LANE_LENGTH, 0.0]).paint(
            |canvas| {
                if !view.shot.leave.is_empty() {
                    canvas.draw(&canvas::Line::new(
                        line.at_foul_line,
                        -LANE_LENGTH,
                        line.at(0.0).across,
                        0.0,
                        colour(theme.ball),
                    ));
                }
            },
        );
        let edges = if colour(theme.lane) == Color::Reset {
            Borders::LEFT | Borders::RIGHT
        } else {
            Borders::NONE
        };
        canvas.block(Block::new().borders(edges).border_style(theme.faint)).render(lane, buf);
    }
}

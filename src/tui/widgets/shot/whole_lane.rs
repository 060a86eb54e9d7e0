//! All sixty feet of the lane, foreshortened, to show the ball's line across it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::vertical,
    symbols::Marker,
    text::Line,
    widgets::{
        Block, Borders, Widget,
        canvas::{self, Canvas},
    },
};

use super::view::{ShotView, colour_of};
use crate::simulation::{HALF_LANE_WIDTH, LANE_LENGTH};

/// The lane from the foul line, at the bottom, to the head pin.
pub struct WholeLane<'a> {
    pub view: &'a ShotView<'a>,
}

impl Widget for WholeLane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view = self.view;
        let theme = view.ui.theme;
        let [top_row, lane_area, bottom_row] = vertical![==1, *=1, ==1].areas(area);
        Line::styled("pins", theme.faint).centered().render(top_row, buf);
        Line::styled("you", theme.faint).centered().render(bottom_row, buf);

        let line = view.shot.path_to(view.aim());
        let ball_path = canvas::Line {
            x1: line.at_foul_line,
            y1: -LANE_LENGTH,
            x2: line.point_at(0.0).across,
            y2: 0.0,
            color: colour_of(theme.ball),
        };
        let edges = if view.has_colour() { Borders::NONE } else { Borders::LEFT | Borders::RIGHT };
        Canvas::default()
            .block(Block::new().borders(edges).border_style(theme.faint))
            .marker(Marker::Braille)
            .background_color(colour_of(theme.lane))
            .x_bounds([-HALF_LANE_WIDTH, HALF_LANE_WIDTH])
            .y_bounds([-LANE_LENGTH, 0.0])
            .paint(|canvas| {
                if view.has_ball() {
                    canvas.draw(&ball_path);
                }
            })
            .render(lane_area, buf);
    }
}

//! All sixty feet of the lane, foreshortened: its arrows and boards, the ball's line across it,
//! and the move of the feet that the advice gives.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::vertical,
    style::{Style, Styled},
    symbols::Marker,
    text::Line,
    widgets::{
        Widget,
        canvas::{self, Canvas},
    },
};

use super::view::{ShotView, colour_of};
use crate::{
    practice::Stance,
    simulation::{ARROWS_DISTANCE, Board, HALF_LANE_WIDTH, LANE_LENGTH},
    text::pluralize,
    tui::ui::width_in_cells,
};

/// At this width the arrows are two cells apart, and the least move of the feet is one cell.
pub const NARROW_LANE_WIDTH: u16 = 15;
/// At this width each board has a cell.
pub const WIDE_LANE_WIDTH: u16 = 39;
/// The numbers of the boards that have arrows.
const ARROWS: [u8; 7] = [5, 10, 15, 20, 25, 30, 35];

/// The lane from the foul line, at the bottom, to the head pin.
pub struct WholeLane<'a> {
    pub view: &'a ShotView<'a>,
}

impl Widget for WholeLane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [lane, feet_row, numbers_row, move_row] = vertical![*=1, ==1, ==1, ==1].areas(area);
        self.render_ball_path(lane, buf);
        self.render_boards(lane, numbers_row, buf);
        // While the bowler aims, the move would give the answer away.
        if self.view.shows_outcome() {
            let description = self.render_stance(lane, feet_row, buf);
            Line::styled(description, self.view.ui.theme.accent).centered().render(move_row, buf);
        }
    }
}

impl WholeLane<'_> {
    fn render_ball_path(&self, lane: Rect, buf: &mut Buffer) {
        let view = self.view;
        let line = view.shot.path_to(view.aim());
        let ball_path = canvas::Line {
            x1: line.at_foul_line,
            y1: -LANE_LENGTH,
            x2: line.point_at(0.0).across.clamp(-HALF_LANE_WIDTH, HALF_LANE_WIDTH),
            y2: 0.0,
            color: colour_of(view.ui.theme.ball),
        };
        Canvas::default()
            .marker(Marker::Braille)
            .background_color(colour_of(view.ui.theme.lane))
            .x_bounds([-HALF_LANE_WIDTH, HALF_LANE_WIDTH])
            .y_bounds([-LANE_LENGTH, 0.0])
            .paint(|canvas| {
                if view.has_ball() {
                    canvas.draw(&ball_path);
                }
            })
            .render(lane, buf);
    }

    /// Draws the arrows and, for as many as there is room, their boards with a number under each.
    fn render_boards(&self, lane: Rect, numbers_row: Rect, buf: &mut Buffer) {
        let theme = self.view.ui.theme;
        let seam_style = if self.view.has_colour() { theme.board } else { theme.faint };
        for number in ARROWS {
            let board = self.view.shot.board_numbered(number.into());
            if lane.width >= WIDE_LANE_WIDTH || number % 10 == 0 {
                for y in lane.top()..lane.bottom() {
                    if let Some(cell) = buf.cell_mut((column_of(board, lane), y))
                        && cell.symbol() == " "
                    {
                        cell.set_char('│').set_style(seam_style);
                    }
                }
                render_on_board(&number.to_string(), theme.faint, board, numbers_row, buf);
            }
            render_on_board(
                "▲",
                Style::new().fg(colour_of(theme.pit)),
                board,
                arrows_row(lane),
                buf,
            );
        }
    }

    /// Marks the boards that the advice speaks of, and returns a few words to go under them.
    fn render_stance(&self, lane: Rect, feet_row: Rect, buf: &mut Buffer) -> String {
        let theme = self.view.ui.theme;
        let shot = self.view.shot;
        match shot.stance {
            Stance::Moved { from, to } => {
                render_on_board("○", theme.faint, from, feet_row, buf);
                render_on_board("●", theme.accent, to, feet_row, buf);
                describe_move(to.boards_right_of(from))
            }
            Stance::OwnLine(line) => {
                let feet = shot.board_numbered(line.feet.number());
                let target = shot.board_numbered(line.target.number());
                render_on_board("●", theme.accent, feet, feet_row, buf);
                render_on_board("◆", theme.ball, target, arrows_row(lane), buf);
                format!("line {line}")
            }
        }
    }
}

fn describe_move(boards_right: i8) -> String {
    let distance = pluralize(boards_right.unsigned_abs(), "board");
    match boards_right {
        0 => "strike line".into(),
        1.. => format!("{distance} right"),
        _ => format!("{distance} left"),
    }
}

fn arrows_row(lane: Rect) -> Rect {
    let rows_above = f64::from(lane.height) * (1.0 - ARROWS_DISTANCE / LANE_LENGTH);
    lane.rows().nth(rows_above as usize).unwrap_or_default()
}

/// The screen column of a board, in a picture that is as wide as the lane.
fn column_of(board: Board, area: Rect) -> u16 {
    let share = (board.inches_right_of_middle() + HALF_LANE_WIDTH) / (2.0 * HALF_LANE_WIDTH);
    area.x + (share * f64::from(area.width)) as u16
}

fn render_on_board(text: &str, style: Style, board: Board, row: Rect, buf: &mut Buffer) {
    let area = Rect { x: column_of(board, row), width: width_in_cells(text), ..row };
    text.set_style(style).render(area.intersection(row), buf);
}

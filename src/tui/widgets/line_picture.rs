//! A bowler's line as it is seen from the approach: the feet below, and the arrows above.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    text::Span,
    widgets::Widget,
};

use crate::{
    series::{Boards, FeetBoard, Hand, TargetBoard},
    tui::{
        theme::PLAIN,
        ui::{ClickTarget, Ui, centered_rect, fill_area, set_cell, width_in_cells},
    },
};

// The picture's rows, from the top.
const TARGET_LABEL_ROW: u16 = 0;
const LANE_NUMBERS_ROW: u16 = 1;
const ARROWS_ROW: u16 = 2;
const FOUL_LINE_ROW: u16 = 5;
const FEET_ROW: u16 = 6;
const APPROACH_NUMBERS_ROW: u16 = 7;
const FEET_LABEL_ROW: u16 = 8;

/// The approach is drawn up to this board, unless the feet are beyond it.
const USUAL_LAST_BOARD: u8 = 50;
/// There is an arrow, and a dot on the approach, on every fifth board.
const BOARDS_BETWEEN_MARKS: u8 = 5;

/// A widget that draws a line on the boards. A click on the lane is for the target, and a click on
/// the approach is for the feet.
pub struct LinePicture<'a> {
    pub ui: &'a Ui<'a>,
    pub boards: Option<Boards>,
    pub hand: Hand,
}

/// Where the boards lie on the screen. Board 0 stands for the gutter on the ball side.
struct BoardGrid {
    area: Rect,
    hand: Hand,
    last_board: u8,
    columns_per_board: u16,
}

impl BoardGrid {
    fn fitting(area: Rect, hand: Hand, last_board: u8) -> BoardGrid {
        let span = u16::from(last_board) + 1;
        let columns_per_board = if area.width > 2 * span { 2 } else { 1 };
        let area = centered_rect(area, span * columns_per_board + 1, LinePicture::HEIGHT);
        BoardGrid { area, hand, last_board, columns_per_board }
    }

    fn column_of(&self, board: impl Into<f64>) -> u16 {
        let from_gutter = (board.into() * f64::from(self.columns_per_board)) as u16;
        match self.hand {
            Hand::Left => self.area.x + from_gutter,
            Hand::Right => self.area.right().saturating_sub(from_gutter + 1),
        }
    }

    fn board_in(&self, column: u16) -> f64 {
        f64::from(column.abs_diff(self.column_of(0))) / f64::from(self.columns_per_board)
    }

    /// Returns these rows, from the gutter on the ball side to `board`.
    fn up_to(&self, board: u8, first_row: u16, last_row: u16) -> Rect {
        let gutter = self.column_of(0);
        let far_side = self.column_of(board);
        let width = gutter.abs_diff(far_side) + 1;
        Rect::new(gutter.min(far_side), self.area.y + first_row, width, last_row - first_row + 1)
            .intersection(self.area)
    }

    /// Writes `text` with its middle on a board, or as near to that as fits.
    fn write(&self, board: impl Into<f64>, row: u16, text: &str, style: Style, buf: &mut Buffer) {
        let width = width_in_cells(text);
        let centred = self.column_of(board).saturating_sub(width / 2);
        let x = centred.min(self.area.right().saturating_sub(width)).max(self.area.x);
        let area = Rect::new(x, self.area.y + row, width, 1).intersection(self.area);
        Span::styled(text, style).render(area, buf);
    }
}

impl LinePicture<'_> {
    pub const HEIGHT: u16 = FEET_LABEL_ROW + 1;
    /// The width in which every half board has a column of its own.
    pub const WIDTH_WITH_HALF_BOARDS: u16 = 2 * USUAL_LAST_BOARD as u16 + 3;

    fn render_floor(&self, grid: &BoardGrid, buf: &mut Buffer) {
        let theme = self.ui.theme;
        let (wood, markings) = match theme.lane.fg {
            Some(colour) if colour != Color::Reset => (PLAIN.bg(colour), theme.pit),
            _ => (PLAIN, theme.faint),
        };
        let far_gutter = TargetBoard::HIGHEST + 1;
        let approach_edge = grid.last_board + 1;
        fill_area(grid.up_to(far_gutter, LANE_NUMBERS_ROW, FOUL_LINE_ROW), buf, ' ', wood);
        fill_area(grid.up_to(approach_edge, FOUL_LINE_ROW, APPROACH_NUMBERS_ROW), buf, ' ', wood);
        fill_area(grid.up_to(approach_edge, FOUL_LINE_ROW, FOUL_LINE_ROW), buf, '─', markings);
        for row in LANE_NUMBERS_ROW..FOUL_LINE_ROW {
            grid.write(0, row, "┃", markings, buf);
            grid.write(far_gutter, row, "┃", markings, buf);
        }
        for board in (BOARDS_BETWEEN_MARKS..=grid.last_board).step_by(BOARDS_BETWEEN_MARKS.into()) {
            let number = board.to_string();
            grid.write(board, FEET_ROW, "·", markings, buf);
            grid.write(board, APPROACH_NUMBERS_ROW, &number, markings, buf);
            if board < far_gutter {
                grid.write(board, LANE_NUMBERS_ROW, &number, markings, buf);
                grid.write(board, ARROWS_ROW, "▲", markings, buf);
            }
        }
    }

    fn render_line(&self, grid: &BoardGrid, boards: Boards, buf: &mut Buffer) {
        let theme = self.ui.theme;
        let marker = theme.white.bold();
        let feet = boards.feet.number();
        let target = boards.target.number();
        for row in ARROWS_ROW + 1..FEET_ROW {
            let share = f64::from(row - ARROWS_ROW) / f64::from(FEET_ROW - ARROWS_ROW);
            // The ball stays on the lane, even when the feet start beyond it.
            let board = (target + share * (feet - target)).min(TargetBoard::HIGHEST.into());
            let column = grid.column_of(board);
            set_cell(column, grid.area.y + row, buf, '○', theme.white);
        }
        grid.write(target, ARROWS_ROW, "●", marker, buf);
        grid.write(feet, FEET_ROW, "█", marker, buf);
        grid.write(target, TARGET_LABEL_ROW, &format!("target {target}"), theme.accent, buf);
        grid.write(feet, FEET_LABEL_ROW, &format!("feet {feet}"), theme.accent, buf);
    }

    fn make_boards_clickable(&self, grid: &BoardGrid) {
        let lane = grid.up_to(TargetBoard::HIGHEST, TARGET_LABEL_ROW, FOUL_LINE_ROW - 1);
        for column in lane.columns() {
            let board = TargetBoard::nearest(grid.board_in(column.x));
            self.ui.make_clickable(column, ClickTarget::TargetBoard(board));
        }
        for column in grid.up_to(grid.last_board, FOUL_LINE_ROW, FEET_LABEL_ROW).columns() {
            let board = FeetBoard::nearest(grid.board_in(column.x));
            self.ui.make_clickable(column, ClickTarget::FeetBoard(board));
        }
    }
}

impl Widget for LinePicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_far_out =
            self.boards.is_some_and(|boards| boards.feet.number() > USUAL_LAST_BOARD.into());
        let last_board = if is_far_out { FeetBoard::HIGHEST } else { USUAL_LAST_BOARD };
        let grid = BoardGrid::fitting(area, self.hand, last_board);
        self.render_floor(&grid, buf);
        if let Some(boards) = self.boards {
            self.render_line(&grid, boards, buf);
        }
        self.make_boards_clickable(&grid);
    }
}

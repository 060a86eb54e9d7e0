//! Fitting the scoresheet's columns to its width, and drawing the rules between them.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use crate::tui::{
    ui::{fill_area, saturating_u16, set_cell},
    widgets::grid::Density,
};

const MIN_NAME_WIDTH: u16 = 9;
/// Frames stay as wide as they are until a name would have less than this.
const CRAMPED_NAME_WIDTH: u16 = 14;
const MAX_NAME_WIDTH: u16 = 22;
/// A name has a marker before it and a space after it.
const NAME_MARGINS: u16 = 2;

const MIN_FIGURE_WIDTH: u16 = 5;
const MAX_FIGURE_PADDING: u16 = 3;
/// A long name is cut short to keep this many figures. Any more are dropped to keep the name.
const ESSENTIAL_FIGURES: usize = 3;

/// The widths that each of the first nine frames can have.
const WIDEST_FRAME: u16 = 11;
const FRAME_FOR_LARGE_MARKS: u16 = 9;
const FRAME_FOR_LEAVES: u16 = 7;
const NARROW_FRAME: u16 = 5;
const NARROWEST_FRAME: u16 = 4;

/// The two borders, the rule after the name, and the rule after the tenth frame.
const OTHER_RULES: u16 = 4;

/// The symbols at a horizontal rule's left end, where it meets each column's rule, and at its right.
pub type RuleSymbols = [char; 3];
pub const TOP_RULE: RuleSymbols = ['╭', '┬', '╮'];
pub const MIDDLE_RULE: RuleSymbols = ['├', '┼', '┤'];
pub const BOTTOM_RULE: RuleSymbols = ['╰', '┴', '╯'];

/// A column of figures after the frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetFigure {
    Score,
    WithHandicap,
    /// The match points that have been won.
    Points,
    /// The forecast of the final score.
    Expected,
    /// The total of the series so far.
    Series,
    /// The most that the game can still be.
    Max,
}

impl SheetFigure {
    pub fn heading(self) -> &'static str {
        match self {
            SheetFigure::Score => "score",
            SheetFigure::WithHandicap => "+hcp",
            SheetFigure::Points => "pts",
            SheetFigure::Expected => "exp",
            SheetFigure::Series => "ser",
            SheetFigure::Max => "max",
        }
    }
}

/// Where the columns are. Each is the inside of its rules, and only its `x` and `width` matter.
pub struct SheetColumns {
    pub name: Rect,
    pub frames: [Rect; 10],
    /// There is always at least one, and they have no rules between them.
    pub figures: Vec<(SheetFigure, Rect)>,
}

impl SheetColumns {
    /// Keeps as many of `figures` as fit, and names up to `longest_name` whole if it can.
    pub fn new(
        area: Rect,
        mut figures: Vec<SheetFigure>,
        longest_name: u16,
        density: Density,
    ) -> SheetColumns {
        let wanted_name_width =
            longest_name.saturating_add(NAME_MARGINS).clamp(MIN_NAME_WIDTH, MAX_NAME_WIDTH);
        let frame_width = choose_frame_width(area.width, wanted_name_width, figures.len(), density);
        while figures.len() > 1 {
            let name_width =
                if figures.len() > ESSENTIAL_FIGURES { wanted_name_width } else { MIN_NAME_WIDTH };
            if name_width + width_without_name(frame_width, figures.len()) <= area.width {
                break;
            }
            figures.pop();
        }

        // The figures take some of any room that is over, and the name takes the rest.
        let figure_count = saturating_u16(figures.len());
        let fixed_width = width_without_name(frame_width, figures.len());
        let spare_width = area.width.saturating_sub(wanted_name_width + fixed_width);
        let padding = (spare_width / (figure_count + 1)).min(MAX_FIGURE_PADDING);
        let right_margin = padding.min(1);
        let name_width =
            area.width.saturating_sub(fixed_width + padding * figure_count + right_margin);

        let mut offset = 1;
        let name = column_at(area, offset, name_width);
        offset += name_width + 1;
        let mut frames = [Rect::ZERO; 10];
        for (index, frame) in frames.iter_mut().enumerate() {
            let width = if index == 9 { tenth_frame_width(frame_width) } else { frame_width };
            *frame = column_at(area, offset, width);
            offset += width + 1;
        }
        let mut figure_columns = Vec::new();
        for figure in figures {
            let width = MIN_FIGURE_WIDTH + padding;
            figure_columns.push((figure, column_at(area, offset, width)));
            offset += width;
        }
        SheetColumns { name, frames, figures: figure_columns }
    }

    /// The column of the first figure, which is the score.
    pub fn first_figure(&self) -> Rect {
        self.figures[0].1
    }

    /// All ten frames as one column.
    pub fn all_frames(&self) -> Rect {
        self.frames[0].union(self.frames[9])
    }

    /// Draws a horizontal rule across the sheet.
    pub fn render_rule(&self, symbols: RuleSymbols, style: Style, row: Rect, buf: &mut Buffer) {
        fill_area(row, buf, '─', style);
        self.render_crossings(symbols, style, row, buf);
    }

    /// Draws the borders and the rules between the columns, down all of `rows`.
    pub fn render_vertical_rules(&self, style: Style, rows: Rect, buf: &mut Buffer) {
        for row in rows.rows() {
            self.render_crossings(['│'; 3], style, row, buf);
        }
    }

    /// Draws the cells of `row` that the vertical rules pass through.
    fn render_crossings(&self, symbols: RuleSymbols, style: Style, row: Rect, buf: &mut Buffer) {
        let [left, crossing, right] = symbols;
        set_cell(self.name.right(), row.y, buf, crossing, style);
        for frame in &self.frames {
            set_cell(frame.right(), row.y, buf, crossing, style);
        }
        set_cell(row.x, row.y, buf, left, style);
        set_cell(row.right().saturating_sub(1), row.y, buf, right, style);
    }
}

/// The widest frame that leaves room for the name and the figures. A frame is never narrower than
/// `density` needs.
fn choose_frame_width(
    sheet_width: u16,
    name_width: u16,
    figure_count: usize,
    density: Density,
) -> u16 {
    for frame_width in [WIDEST_FRAME, FRAME_FOR_LARGE_MARKS, FRAME_FOR_LEAVES] {
        let is_needed = match frame_width {
            FRAME_FOR_LARGE_MARKS => density >= Density::Spotlight,
            FRAME_FOR_LEAVES => density >= Density::Leaves,
            _ => false,
        };
        let fits_with_room_to_spare =
            name_width + width_without_name(frame_width, figure_count) + 2 <= sheet_width;
        if is_needed || fits_with_room_to_spare {
            return frame_width;
        }
    }
    let cramped_width = name_width.min(CRAMPED_NAME_WIDTH)
        + width_without_name(NARROW_FRAME, figure_count.min(ESSENTIAL_FIGURES));
    if cramped_width <= sheet_width { NARROW_FRAME } else { NARROWEST_FRAME }
}

/// The tenth frame is wider than the others, because it has a third box.
fn tenth_frame_width(frame_width: u16) -> u16 {
    if frame_width >= WIDEST_FRAME { frame_width + 4 } else { (frame_width + 2).max(7) }
}

/// The width that the frames, the figures and all the rules need.
fn width_without_name(frame_width: u16, figure_count: usize) -> u16 {
    let nine_frames_with_rules = 9 * (frame_width + 1);
    let figures = MIN_FIGURE_WIDTH * saturating_u16(figure_count);
    OTHER_RULES + nine_frames_with_rules + tenth_frame_width(frame_width) + figures
}

fn column_at(area: Rect, offset: u16, width: u16) -> Rect {
    Rect { x: area.x + offset, width, ..area }.intersection(area)
}

/// The part of `column` that is level with `rows`.
pub fn column_in_rows(column: Rect, rows: Rect) -> Rect {
    Rect { y: rows.y, height: rows.height, ..column }
}

/// One row of `area`, counted from 0. It is empty if `area` has no such row.
pub fn nth_row(area: Rect, index: u16) -> Rect {
    let height = if index < area.height { 1 } else { 0 };
    Rect { y: area.y + index, height, ..area }
}
